/* Format 2: scripts act on each other, on the player and on the level. */
#include "scripted.h"

#include "sim/roster.h"

#define HEAD "format = 2\n[legend]\ne = e\nf = f\n[map]\n\n\n\n\n\n"
#define EACH_TICK(statements) " state 'a' { tick = function(me) " statements " end }"

static Run *open_with(const char *e, const char *f, const char *row)
{
    scratch_write("e.lua", e);
    scratch_write("f.lua", f);
    char *level = string_format(HEAD "%s\n" FLAT_FLOOR, row);
    Run *run = scripted_level(level);
    free(level);
    return run;
}

static void expect_output(Run *run, int ticks, const char *expected)
{
    scripted_wait(run, ticks);
    assert_string_equal(scripted_output(run), expected);
    scripted_close(run);
}

TEST(touching_lists_the_bodies_that_overlap_in_order_of_id)
{
    expect_output(open_with("thing { width = 5 }" EACH_TICK(
                                "print(#me:touching(), table.unpack(me:touching 'f'))"),
                            "thing {}", "@        f  ffe f f"),
                  1, "3 f 2 f 3 f 5\n");
}

TEST(touching_follows_a_move_and_a_new_size_within_the_tick)
{
    expect_output(
        open_with(
            "thing {}" EACH_TICK(
                "print(#me:touching()) me:move_to { x = 40.5, y = 12 } print(#me:touching()) me.width = 30"),
            "thing {}" EACH_TICK("print(me:touching()[1])"),
            "@   e                                   f         f"),
        1, "0\n1\ne 1\ne 1\n");
}

TEST(a_hit_lands_after_every_turn_and_names_its_source)
{
    expect_output(
        open_with(
            "thing {} state 'a' { enter = function(me) me:hit(enemies('f')[1], 2) end }",
            "thing { hp = 3, on_hurt = function(me, amount, source) print(amount, source, me.hp) end }"
            "state 'a' { enter = function(me) print(me.hp) end }",
            "@   e   f"),
        2, "3\n2 e 1 1\n");
    Run *run = open_with("thing {}" EACH_TICK("me:hit(player)"), "thing {}", "@   e");
    scripted_wait(run, 1);
    assert_int_equal(run->world->status, STATUS_DEAD);
    scripted_close(run);
}

TEST(a_push_moves_a_body_for_one_tick_and_rock_stops_it)
{
    Run *run = open_with(
        "thing {}" EACH_TICK(
            "if time() <= 1 then push(player, { x = 6 }) end push(enemies('f')[1], { x = 900 })"),
        "enemy { touch = 'none' }", "@   e             f     #");
    scripted_wait(run, 90);
    assert_near(run->world->player.body.position.x, 6.5, 1e-9);
    assert_near(run->world->player.body.velocity.x, 0, 0);
    assert_near(scripted_enemy(run, 2)->body.position.x, 23.5, 1e-9);
    scripted_close(run);
}

#define LIFT                                                                                       \
    "thing { body = 'flyer', sprite = '=====', solid = 'top', touch = 'kill', stomp = 'hurt', on_stomp = error }"

TEST(a_solid_top_carries_its_rider_within_the_tick_and_is_not_touched)
{
    Run *run =
        open_with(LIFT EACH_TICK("if time() > 1 then me.vx, me.vy = 4, time() < 2 and -3 or 3 end"),
                  "thing {}", "          e   @");
    world_put_player(run->world, (Vec){10.5, 6});
    scripted_wait(run, 60);
    const Body *rider = &run->world->player.body, *lift = &scripted_enemy(run, 1)->body;
    for (int tick = 0; tick < 110; tick++) {
        scripted_wait(run, 1);
        assert_true(rider->on_ground);
        assert_near(rider->position.x, lift->position.x, 1e-9);
        assert_near(rider->position.y, lift->position.y - 2, 1e-9);
    }
    assert_true(lift->position.x > 17);
    assert_int_equal(run->world->tally.deaths, 0);
    assert_string_equal(scripted_output(run), "");
    scripted_close(run);
}

TEST(a_block_stops_shoves_and_crushes)
{
    Run *run = open_with(
        "thing { sprite = { '##', '##' }, solid = 'all', body = 'walker', touch = 'kill', on_touch = function() return 'b' end }"
        "state 'a' {} state 'b' { tick = function(me) me.vx = -8 end }",
        "enemy { sprite = 'f', touch = 'none' }", "#  f     @      e");
    const Body *player = &run->world->player.body;
    scripted_until(run, 2, "b", BUTTON_RIGHT, 60);
    assert_near(player->position.x, 15.15, 0.2);
    assert_int_equal(run->world->tally.deaths, 0);
    assert_true(scene_until(run->world, 0, EVENT_DEATH, 150) > 90);
    assert_near(player->position.x, 1.35, 0.2);
    scripted_wait(run, 10);
    assert_null(roster_find(run->world, 1));
    scripted_close(run);
}

TEST(a_rider_falls_when_its_carrier_goes_or_stops_being_solid)
{
    static const char *const ENDS[] = {"me:die()", "me:remove()", "me.solid = 'none'"};
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        char *script = string_format(
            "thing { sprite = '===', solid = 'all' } state 'a' { run = function(me) wait(1) %s end }",
            ENDS[i]);
        Run *run = open_with(script, "thing {}", "          e   @");
        world_put_player(run->world, (Vec){10.5, 6});
        scripted_wait(run, 55);
        assert_near(run->world->player.body.position.y, 10, 0);
        scripted_wait(run, 30);
        assert_near(run->world->player.body.position.y, 12, 0);
        assert_int_equal(run->world->terrain.decks.count, 0);
        scripted_close(run);
        free(script);
    }
}

TEST(stomps_and_bumps_are_told)
{
    Run *run = open_with(
        "enemy { stomp = 'bounce', on_stomp = function() print 'stomp' end, on_touch = error }",
        "enemy { on_bump = function(me, normal) print(normal.x, normal.y) return 'b' end }"
        "state 'a' { enter = function(me) me:jump(2) end, tick = function(me) me.vx = 20 end } state 'b' {}",
        "@   e            f  #");
    world_put_player(run->world, (Vec){4.5, 8});
    expect_output(run, 30, "-1 0\nstomp\n0 -1\n");
}

TEST(move_to_needs_room_and_touches_nothing_on_the_way)
{
    Run *run = open_with(
        "enemy {} state 'a' { enter = function(me) print(me:move_to { x = 9, y = 14 }, me:move_to { x = 2, y = 12 }, me.x) end }",
        "thing {}", "        @        e");
    scripted_wait(run, 2);
    assert_int_equal(run->world->tally.deaths, 0);
    expect_output(run, 0, "false true 2.0\n");
}

TEST(remove_leaves_no_death_and_no_signal)
{
    Run *run = open_with("enemy { signal = 'door', on_death = error }" EACH_TICK("me:remove()"),
                         "thing {}", "@   e");
    scripted_wait(run, 1);
    assert_false(world_happened(run->world, EVENT_KILL));
    assert_int_equal(run->world->enemies.count + run->world->signals.count, 0);
    expect_output(run, 1, "");
}

TEST(a_line_crosses_the_bodies_between_its_ends)
{
    expect_output(
        open_with(
            "thing {} state 'a' { enter = function(me) local f = enemies('f')[1]\n"
            "local function p(x, y) return { x = x, y = y } end\n"
            "print(crosses(me, p(20, 11), f), crosses(me, p(7.9, 11), f))\n"
            "print(crosses(p(0.8, 0), p(0.8, 20), player), crosses(p(0.9, 0), p(0.9, 20), player))\n"
            "print(crosses(p(7, 12), p(10, 9), f), crosses(p(6, 11), p(10, 7), f))\n"
            "crosses(me, f, me.home) end }",
            "thing {}", "@   e # f"),
        1,
        "true false\ntrue false\ntrue false\n"
        "e.lua:6: a line cannot cross a point (pass the player, or a handle to an enemy)\n");
}

TEST(after_asks_a_function_for_its_time)
{
    Run *run = open_with("thing {} state 'a' { after(function(me) return me.id / 2 end, 'b') }\n"
                         "state 'b' {}",
                         "thing {} state 'a' { after(0.5, 'b') }\n"
                         "state 'b' { after(function(me) return me.vars.rest end, 'a') }",
                         "@   e   e   f");
    int half_a_second = scripted_until(run, 3, "b", 0, 99);
    assert_int_equal(scripted_until(run, 1, "b", 0, 0), half_a_second);
    assert_int_equal(scripted_until(run, 2, "b", 0, 99), half_a_second + TICKS_PER_SECOND / 2);
    assert_contains(scripted_output(run), "f.lua:2: after's function gave no time");
    scripted_close(run);
}

TEST(a_thing_is_inert)
{
    Run *run = open_with("thing { on_hear = error }", "thing {}", "@   e");
    scene_play(run->world, "1 jump, 60, 30 right careful, 30 left");
    assert_int_equal(run->world->tally.deaths + run->world->tally.spotted, 0);
    assert_near(run->world->player.body.position.x, 0.9, 1);
    expect_output(run, 0, "");
}

TEST(drawings_last_for_one_tick_and_change_no_hash)
{
    Run *plain = open_with("thing {}" EACH_TICK(""), "thing {}", "@   e");
    scripted_wait(plain, 1);
    uint64_t hash = world_hash(plain->world);
    scripted_close(plain);
    Run *run = open_with(
        "thing {}" EACH_TICK(
            "if time() > 0.02 then return end draw_text(me, 'a\\27', 'red') draw_line(me, player) hud('Boss', 2, 5)"
            "for _ = 1, 509 do assert(hud 'x') end assert(not hud 'y')"),
        "thing {}", "@   e");
    scripted_wait(run, 1);
    const Drawing *drawings = run->world->drawings.items;
    assert_string_equal(drawings[0].text, "a\\x1b");
    assert_true(drawings[0].color == COLOR_RED && drawings[1].to.x == 0.5 && drawings[2].most == 5);
    assert_true(world_hash(run->world) == hash);
    scripted_wait(run, 1);
    assert_int_equal(run->world->drawings.count, 0);
    expect_output(run, 0, "");
}

TEST(a_levels_script_spawns_hears_and_wins)
{
    scratch_write(
        "e.lua",
        "thing { on_message = function(me, name) if name == 'go' then me:shout('bye', 0) me:die() end end }");
    scratch_write(
        "waves.lua",
        "level { vars = { left = 2 }, on_message = function(me, name, _, sender) print(name, sender) end }\n"
        "state 'send' { enter = function(me) spawn('e', waypoint(1)) me.vars.left = me.vars.left - 1 end, after(0.5, 'call') }\n"
        "state 'call' { enter = function(me) print(enemies()[1].x, waypoint(2)) me:shout 'go' end,\n"
        "tick = function(me) if #enemies() == 0 then return me.vars.left > 0 and 'send' or 'won' end end }\n"
        "state 'won' { enter = function() win() end }");
    Run *run = scripted_level("format = 2\nscript = waves\n[map]\n\n@       1\n" FLAT_FLOOR);
    assert_int_equal(scene_until(run->world, 0, EVENT_WIN, 100), 65);
    expect_output(run, 0, "8.5 nil\nbye e 1\n8.5 nil\nbye e 2\n");
}

TEST(tests_combine_and_states_inherit)
{
    expect_output(
        open_with(
            "enemy { extends = 'f' } local function yes() return 1 end local function no() end\n"
            "state 'a' { inherit = true, speed = 2, enter = function() print 'mine' end,\n"
            "when(any_of(no, all_of(yes, no), negate(yes)), 'b'), when(all_of(negate(no), any_of(no, function() return time() > 0.04 end)), 'c') }\n"
            "state 'c' { enter = function() print 'c' end }",
            "thing {} state 'a' { look = 9, enter = error, after(0.03, 'b'), tick = function(me) print(me.speed, me.look) end } state 'b' { enter = error }",
            "@   e"),
        5, "mine\n2 9\n2 9\nc\n");
}

TEST(a_made_test_gives_the_same_in_a_rule_in_a_call_and_however_deeply_it_is_nested)
{
    expect_output(
        open_with(
            "enemy { facing = 'left', notice = 1, touch = 'none' } local deep = has_var 'x'\n"
            "for _ = 1, 20 do deep = negate(negate(all_of(deep))) end\n"
            "local function tell(me) print(me.state, deep(me), suspects(0.05)(me), suspects(0.2)(me)) end\n"
            "state 'a' { enter = tell, when(deep, 'c'), when(suspects(0.05), 'b') }\n"
            "state 'b' { enter = function(me) tell(me) me.vars.x = 0 end, when(deep, 'c') }\n"
            "state 'c' { enter = tell }",
            "thing {}", "@   e"),
        9, "a false false false\nb false true false\nc true true false\n");
}

/* Each fails on line 2, with that in its message. */
static const char *const MISUSES[][2] = {
    {"me:hit(me.home)", "the one to hit cannot be a table (use player"},
    {"me:hit(player, -1)", "the amount is out of range"},
    {"push(player, 3)", "push needs a velocity"},
    {"push(player, { x = 1, z = 2 })", "unknown option 'z'"},
    {"push(player, { x = 0/0 })", "NaN"},
    {"me.solid = 'bottom'", "solid cannot be 'bottom'"},
    {"me.light.rnage = 1", "did you mean 'range'?"},
    {"me.x = 1", "use me:move_to"},
    {"print(me.gems)", "write player.gems"},
    {"waypoint(10)", "the digit is out of range"},
    {"spawn 'e'", "a target cannot be"},
    {"draw_text(me)", "the text is missing"},
    {"draw_line(me, player, 'ab')", "one character"},
    {"hud('x', 1, 2, 'pink')", "color cannot be 'pink'"},
    {"has_var(3)", "a var's name cannot be number"},
    {"suspects(2)", "the suspicion is out of range"},
    {"any_of(has_var)", "this test needs an argument"},
    {"local t = at_home for _ = 1, 2000 do t = negate(t) end t(me)", "stack overflow"},
    {"all_of(sees_player, true)", "a rule's test cannot be boolean"},
    {"negate(within)", "this test needs a number"},
    {"me:spawn 'f'", "f.lua is a level's script"},
    {"while true do push(player, {}) end", "too much work"},
    {"while true do me:touching() enemies() me:move_to(me) end", "too much work"},
};

TEST(a_misuse_gets_its_line_and_its_cure)
{
    for (int i = 0; i < COUNT_OF(MISUSES); i++) {
        char *script =
            string_format("enemy {} state 'a' { tick = function(me)\n%s end }", MISUSES[i][0]);
        Run *run = open_with(script, "level {}", "@   e");
        scripted_wait(run, 1);
        assert_that(strncmp(scripted_output(run), "e.lua:2: ", 9) == 0 &&
                        strstr(scripted_output(run), MISUSES[i][1]),
                    "%s\ngave: %s", MISUSES[i][0], scripted_output(run));
        scripted_close(run);
        free(script);
    }
}

TEST(a_levels_script_has_no_body)
{
    static const char *const SCRIPTS[] = {"level {\nspeed = 3 }",
                                          "level {\non_touch = print }",
                                          "level {}\n" EACH_TICK("me:seek(player)"),
                                          "level {}\n" EACH_TICK("print(me.x)"),
                                          "level {}\n" EACH_TICK("me.hp = 1"),
                                          "level {}\n" EACH_TICK("push(me, {})")};
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        scratch_write("s.lua", SCRIPTS[i]);
        Run *run = scripted_level("format = 2\nscript = s\n[map]\n\n@\n#\n");
        scripted_wait(run, 2);
        assert_contains(scripted_output(run), "s.lua:2: a level's script has no body");
        scripted_close(run);
    }
}

TEST(a_replay_of_the_first_format_has_none_of_this)
{
    static const char *const SCRIPTS[] = {
        "thing {}",
        "level {}",
        "enemy { solid = 'all' }",
        "enemy { light = {} }",
        "enemy { vision = { dark = 3 } }",
        "enemy { on_use = print }",
        "enemy {} state 'a' { inherit = true }",
        "enemy {} require 'f'",
        "enemy {} shared.x = 1",
        "enemy {} all_of(at_home)",
        "enemy {} state 'a' { after(function() return 1 end, 'a') }",
        "enemy {}" EACH_TICK("me.home = player"),
        "enemy {}" EACH_TICK("me:touching()"),
        "enemy {}" EACH_TICK("print(player.gems)"),
        "enemy {}" EACH_TICK("print(me.suspicion)"),
        "enemy {}" EACH_TICK("me.notice = 1"),
        "enemy {}" EACH_TICK("me:strike { up = 1 }"),
        "enemy {}" EACH_TICK("me:spawn('e', me, { solid = 'top' })"),
    };
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        scratch_write("e.lua", SCRIPTS[i]);
        Run *run = scripted_level_in(1, "[legend]\ne = e\n" FLAT_MAP);
        scripted_wait(run, 1);
        assert_that(scripted_enemy(run, 1)->failed, "%s", SCRIPTS[i]);
        scripted_close(run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(touching_lists_the_bodies_that_overlap_in_order_of_id),
        scratch_test(touching_follows_a_move_and_a_new_size_within_the_tick),
        scratch_test(a_hit_lands_after_every_turn_and_names_its_source),
        scratch_test(a_push_moves_a_body_for_one_tick_and_rock_stops_it),
        scratch_test(a_solid_top_carries_its_rider_within_the_tick_and_is_not_touched),
        scratch_test(a_block_stops_shoves_and_crushes),
        scratch_test(a_rider_falls_when_its_carrier_goes_or_stops_being_solid),
        scratch_test(stomps_and_bumps_are_told),
        scratch_test(move_to_needs_room_and_touches_nothing_on_the_way),
        scratch_test(remove_leaves_no_death_and_no_signal),
        scratch_test(a_line_crosses_the_bodies_between_its_ends),
        scratch_test(after_asks_a_function_for_its_time),
        scratch_test(a_thing_is_inert),
        scratch_test(drawings_last_for_one_tick_and_change_no_hash),
        scratch_test(a_levels_script_spawns_hears_and_wins),
        scratch_test(tests_combine_and_states_inherit),
        scratch_test(
            a_made_test_gives_the_same_in_a_rule_in_a_call_and_however_deeply_it_is_nested),
        scratch_test(a_misuse_gets_its_line_and_its_cure),
        scratch_test(a_levels_script_has_no_body),
        scratch_test(a_replay_of_the_first_format_has_none_of_this),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
