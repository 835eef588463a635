/* What waits for a signal, and who comes and goes: goals, gates, `appears` and revive. */
#include "probes.h"

/* Each e raises the signal of its prompt when it is used. An f does nothing until it is used. */
static Run *open_level(const char *level)
{
    scratch_write("e.lua", "thing { on_use = function(me) signal(me.prompt) end }");
    scratch_write("f.lua", "thing { on_use = function(me) me:die() end }");
    return scripted_level(level);
}

/* The statements are the `run` of the level's script. */
static Run *open_staged(const char *statements, const char *level)
{
    char *script = string_format("level {} state 'a' { run = function(me) %s end }", statements);
    char *text = string_format("script = stage\n%s", level);
    scratch_write("stage.lua", script);
    Run *run = open_level(text);
    free(script);
    free(text);
    return run;
}

TEST(the_exits_are_shut_until_the_goal_is_raised)
{
    Run *run = open_level("goal = loot\n[legend]\ne = e prompt=loot\n" MAP("@  >      e"));
    scene_play(run->world, "45 right, 1 use, 1 retry, 45 right");
    assert_int_equal(run->world->status, STATUS_PLAYING);
    scene_play(run->world, "1 use, 45 left");
    assert_int_equal(run->world->status, STATUS_WON);
    scripted_close(run);
}

#define GATE_IS(glyph) "tile_at { x = 10.5, y = 11 } " glyph
#define OPEN GATE_IS("== ' '")
#define SHUT GATE_IS("~= ' '")

TEST(a_gate_shuts_once_no_body_is_in_the_way)
{
    Run *run = open_level("[legend]\ne = e prompt=x\nD = gate close=x\n" MAP("@         D e"));
    scene_play(run->world, "43 right, 9, 1 use, 30");
    expect_that(run, "signalled 'x' and math.abs(player.x - 10.5) < 0.8 and " OPEN);
    scene_play(run->world, "20 right");
    expect_that(run, SHUT);
    scene_play(run->world, "1 retry");
    expect_that(run, OPEN);
    scripted_close(run);

    run = open_staged("local f = spawn('f', { x = 10.5, y = 12 }, { body = 'walker' }) signal 'x'"
                      "wait(1) me:hit(f)",
                      "[legend]\nD = gate close=x\n" MAP("@         D"));
    scripted_wait(run, 60);
    expect_that(run, OPEN);
    scripted_wait(run, 1);
    expect_that(run, SHUT);
    scripted_close(run);
}

TEST(the_later_signal_has_its_way_with_a_gate_also_after_a_respawn)
{
    static const char *const CASES[][2] = {
        {"", SHUT},
        {"signal 'o'", OPEN},
        {"signal 'o' wait() signal 'c'", SHUT},
        {"signal 'o' signal 'c'", SHUT},
        {"signal 'c' signal 'o'", OPEN},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Run *run =
            open_staged(CASES[i][0], "[legend]\nD = gate open=o close=c\n" MAP("@  !      D"));
        scene_play(run->world, "20 right");
        expect_that(run, CASES[i][1]);
        scene_play(run->world, "1 retry");
        expect_that(run, CASES[i][1]);
        scripted_close(run);
    }
}

#define IDS(ids)                                                                                   \
    "(function(s) for _, e in ipairs(enemies()) do s = s .. e.id end return s end) '' == '" ids "'"

TEST(one_that_appears_has_its_id_and_follows_the_checkpoint)
{
    Run *run =
        open_level("[legend]\ne = e prompt=x\nf = f\ng = f appears=x\n" MAP("@e   !    g f"));
    expect_that(run, IDS("13"));
    scene_play(run->world, "1 use");
    expect_that(run, IDS("123"));
    scene_play(run->world, "1 retry");
    expect_that(run, IDS("13"));
    scene_play(run->world, "1 use, 25 right, 1 retry");
    expect_that(run, IDS("123"));
    scripted_close(run);
}

TEST(a_handle_to_one_that_is_absent_is_its_handle_when_it_appears)
{
    expect_output(
        open_staged("local f = spawn('f', player, { appears = 'x' }) shared.f = f wait()"
                    "print(f.alive, #enemies(), place(f, player), revive(f, player))"
                    "print(pcall(function() return f.x end))"
                    "signal 'x' wait() print(f.alive, f == enemies()[1], f == shared.f)",
                    MAP("@")),
        3,
        "false 0 false false\nfalse stage.lua:1: f 1 is yet to appear (check its .alive first)\n"
        "true true true\n");
}

TEST(something_solid_waits_to_appear_until_nobody_would_be_inside_it)
{
    Run *run = open_level(
        "[legend]\ne = e prompt=x\nf = f appears=x solid=all width=9 height=8\n" MAP("    e@f"));
    scene_play(run->world, "1 use, 30");
    expect_that(run, IDS("1"));
    scene_play(run->world, "30 left");
    expect_that(run, IDS("12") " and player.deaths == 0");
    scripted_close(run);
}

TEST(appears_is_refused_in_a_state)
{
    Run *run = scripted_script("thing {}\nstate 'a' { appears = 'x' }");
    assert_contains(scripted_output(run), "e.lua:2: whoever is in a state has appeared already");
    scripted_close(run);
}

TEST(a_carrier_of_a_signal_counts_once_it_is_due_to_appear)
{
    const char *level =
        "[legend]\nf = f signal=clear\ng = f signal=clear appears=x\n" MAP("@   f   g");
    expect_output(open_staged("me:hit(enemies()[1]) wait() print(signalled 'clear')", level), 2,
                  "true\n");
    expect_output(open_staged("me:hit(enemies()[1]) signal 'x' wait() print(signalled 'clear')"
                              "me:hit(enemies()[1]) wait() print(signalled 'clear')",
                              level),
                  3, "false\ntrue\n");
}

#define THREE "[legend]\nf = f hp=3 color=blue vars.n=7\n" MAP("@   f   f   f       #")

TEST(the_revived_has_its_id_home_and_legend_however_often_it_dies)
{
    Run *run = open_staged("local f = enemies()[2] while true do me:hit(f, 9) wait()"
                           "revive(f, { x = 30, y = 12 }) wait() end",
                           THREE);
    for (int life = 0; life < 3; life++) {
        scripted_wait(run, 1);
        expect_that(run, IDS("13"));
        scripted_wait(run, 1);
        expect_that(run, IDS("123") " and enemies()[2].x == 30 and enemies()[2].home.x == 8.5"
                                    " and enemies()[2].hp == 3 and enemies()[2].color == 'blue'");
    }
    scripted_close(run);

    scratch_write("g.lua",
                  "thing {} state 'a' { enter = function(me) print(me.vars.n) me.vars.n = 0"
                  " end }");
    expect_output(open_staged("local g = enemies()[1] me:hit(g) wait() revive(g, player)",
                              "[legend]\ng = g vars.n=7\n" MAP("@   g")),
                  3, "7\n7\n");
}

TEST(only_the_dead_are_revived_and_only_once_and_where_there_is_room)
{
    expect_output(
        open_staged("local f = enemies()[1] print(revive(f, player)) me:hit(f) wait()"
                    "print(revive(f, { x = 20.5, y = 12 }), revive(f, { x = -9, y = 12 }),"
                    "      revive(f, player), revive(f, player)) wait() print(#enemies())",
                    "[legend]\nf = f body=walker\n" MAP("@   f               #")),
        3, "false\nfalse false true false\n1\n");
}

TEST(old_handles_are_handles_to_the_revived)
{
    expect_output(
        open_staged(
            "local f = enemies()[1] local keyed = { [f] = 'key' } shared.f = f me:hit(f, 9)"
            "wait() local while_dead = shared.f revive(f, player) wait()"
            "local new = enemies()[1] print(f.alive, f == new, while_dead == new, keyed[new])",
            THREE),
        3, "true true true key\n");
}

TEST(of_the_spawned_only_the_last_are_remembered)
{
    expect_output(
        open_staged("local all, own = {}, enemies()[1] me:hit(own, 9)"
                    "for i = 1, 300 do all[i] = spawn('f', player) me:hit(all[i]) wait() end "
                    "print(revive(all[1], player), revive(all[100], player), "
                    "revive(own, player))",
                    THREE),
        301, "false true true\n");
}

TEST(the_map_as_drawn_outlasts_changes)
{
    expect_output(
        open_staged("local gem, gate = { x = 4.5, y = 11 }, { x = 8.5, y = 11 }"
                    "local shut = tile_at(gate) set_tile(gem, '^') signal 'x'"
                    "print(tile_at(gem), tile_at(gem, 'map'), tile_at(gate, 'map') == shut,"
                    "      tile_at(gate) == shut, tile_at({ x = -5, y = 0 }, 'map'))"
                    "print(find_tile('$', player), find_tile('$', player, 'map').x,"
                    "      find_tile('$', player, 2, 'map'), find_tile('^', player, 9, 'map'))",
                    "[legend]\nD = gate open=x\n" MAP("@   $   D")),
        1, "^ $ true false #\nnil 4.5 nil nil\n");
}

TEST(no_other_word_passes_for_map)
{
    scripted_expect("tile_at(me, 'mop')",
                    "e.lua:1: unknown word 'mop' (write \"map\", or leave it out)\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_exits_are_shut_until_the_goal_is_raised),
        scratch_test(a_gate_shuts_once_no_body_is_in_the_way),
        scratch_test(the_later_signal_has_its_way_with_a_gate_also_after_a_respawn),
        scratch_test(one_that_appears_has_its_id_and_follows_the_checkpoint),
        scratch_test(a_handle_to_one_that_is_absent_is_its_handle_when_it_appears),
        scratch_test(something_solid_waits_to_appear_until_nobody_would_be_inside_it),
        scratch_test(appears_is_refused_in_a_state),
        scratch_test(a_carrier_of_a_signal_counts_once_it_is_due_to_appear),
        scratch_test(the_revived_has_its_id_home_and_legend_however_often_it_dies),
        scratch_test(only_the_dead_are_revived_and_only_once_and_where_there_is_room),
        scratch_test(old_handles_are_handles_to_the_revived),
        scratch_test(of_the_spawned_only_the_last_are_remembered),
        scratch_test(the_map_as_drawn_outlasts_changes),
        scratch_test(no_other_word_passes_for_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
