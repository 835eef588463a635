/* The state machine: rules, callbacks, handlers, parameters and inheritance. */
#include "scripted.h"

static void expect_after(const char *script, int ticks, const char *output)
{
    Run *run = scripted_script(script);
    scripted_wait(run, ticks);
    assert_string_equal(scripted_output(run), output);
    scripted_close(run);
}

TEST(a_transition_is_exit_enter_tick_run)
{
    expect_after(
        "enemy {} local function p(s) return function() print(s) end end\n"
        "state 'a' { after(1/60, 'b'), enter = p'enter a', tick = p'tick a', exit = p'exit a' }\n"
        "state 'b' { enter = p'enter b', tick = p'tick b', run = p'run b' }",
        3, "enter a\ntick a\nexit a\nenter b\ntick b\nrun b\ntick b\n");
}

TEST(there_is_one_transition_a_tick)
{
    Run *run = scripted_script("enemy {} state 'a' { tick = function() return 'b' end }\n"
                               "state 'b' { enter = function() return 'c' end }\n"
                               "state 'c' { tick = function() return 'a' end }");
    assert_int_equal(scripted_until(run, 1, "b", 0, 9), 1);
    assert_int_equal(scripted_until(run, 1, "c", 0, 9), 2);
    assert_int_equal(scripted_until(run, 1, "a", 0, 9), 3);
    assert_string_equal(scripted_enemy(run, 1)->notes.previous, "c");
    assert_int_equal(scripted_enemy(run, 1)->notes.cause_line, 3);
    scripted_close(run);
}

TEST(an_always_rule_that_names_the_state_holds_it_there)
{
    expect_after("enemy {} local function yes() return true end always { when(yes, 'a') }\n"
                 "state 'a' { when(yes, 'b'), enter = function() print 'a' end }\n"
                 "state 'b' { enter = function() print 'b' end }",
                 5, "a\n");
}

TEST(once_fires_once)
{
    expect_after("enemy {} always { once(function() return true end, 'b') } state 'a' {}\n"
                 "state 'b' { after(0.1, 'a'), enter = function() print 'b' end }",
                 60, "b\n");
}

TEST(wait_and_after_count_the_same_ticks)
{
    Run *run = scripted_script(
        "enemy {} state 'a' { run = function() wait(0.4) return 'b' end }\n"
        "state 'b' { after(0.4, 'c') }\n"
        "state 'c' { run = function() pcall(wait) wait() return 'd' end } state 'd' {}");
    assert_int_equal(scripted_until(run, 1, "b", 0, 99), 25);
    assert_int_equal(scripted_until(run, 1, "c", 0, 99), 49);
    assert_int_equal(scripted_until(run, 1, "d", 0, 99), 51);
    scripted_close(run);
}

TEST(a_rule_interrupts_run_and_it_starts_anew)
{
    expect_after(
        "enemy {} state 'a' { after(0.1, 'b'), run = function() print 'start' wait(1) print 'late' end }\n"
        "state 'b' { after(0, 'a') }",
        10, "start\nstart\n");
}

TEST(parameters_come_from_enemy_legend_state_and_assignment)
{
    scratch_write(
        "e.lua",
        "enemy { speed = 1, accel = 2, vars = { n = 1, deep = { 1 }, on = false } }\n"
        "local function show(me) print(me.speed, me.accel, me.vision.range) end\n"
        "state 'a' { after(1/60, 'b'), enter = function(me) show(me) me.accel = 7\n"
        "  me.vars.deep[1] = me.vars.deep[1] + 1 print(me.vars.n, me.vars.deep[1], me.vars.on) end }\n"
        "state 'b' { after(1/60, 'c'), speed = 9, vision = { range = 3 }, enter = show }\n"
        "state 'c' { enter = show }");
    Run *run = scripted_level(
        "[legend]\ne = e SPEED=4 vision.range=30 n=5 vars.on=true\nf = e\n[map]\n@ e f\n######\n");
    scripted_wait(run, 3);
    assert_string_equal(scripted_output(run),
                        "4 2 30\n5 2 true\n1 2 20\n1 2 false\n9 7 3\n9 7 3\n4 7 30\n1 7 20\n");
    scripted_close(run);
}

TEST(extends_inherits_and_overrides)
{
    scratch_write(
        "base.lua",
        "enemy { speed = 3, hp = 5, vars = { a = 1, b = 2 } }\n"
        "always { after(1, 'two') } state 'one' { enter = function(me) print(me.speed, me.hp, me.vars.a, me.vars.b) end }\n"
        "state 'two' {} state 'three' { enter = function() print 'old' end }");
    expect_after(
        "enemy { extends = 'base', hp = 1, vars = { b = 3 } } always { after(1, 'three') }\n"
        "state 'three' { enter = function() print 'new' end }",
        61, "3 1 1 3\nnew\n");
}

TEST(parameters_alone_adjust_an_inherited_state)
{
    Run *run = scripted_script("enemy { extends = 'beetle' } state 'patrol' { speed = 12 }");
    scripted_wait(run, 30);
    assert_near(scripted_enemy(run, 1)->body.velocity.x, 12, 0);
    scripted_close(run);
}

TEST(extending_ones_own_name_goes_down_the_search_path)
{
    scratch_write("guard.lua", "enemy { extends = 'guard', speed = 9 }");
    Run *run = scripted_level("[legend]\ne = guard\n" FLAT_MAP);
    assert_string_equal(scripted_enemy(run, 1)->state, "patrol");
    assert_near(scripted_enemy(run, 1)->params.speed, 9, 0);
    assert_near(scripted_enemy(run, 1)->params.vision.range, 24, 0);
    scripted_close(run);
}

TEST(a_message_is_a_copy_that_arrives_next_tick_within_its_radius)
{
    scratch_write(
        "e.lua",
        "enemy {} state 'a' { run = function(me) local data = { 1, { x = 2.5, who = me } }\n"
        "me:shout('hi', 10, data) data[1] = 'changed' end }");
    scratch_write(
        "f.lua",
        "enemy { on_message = function(me, name, data, sender)\n"
        "print(me.id, name, data[1], data[2].x, data[2].who == sender, sender.kind) end }");
    Run *run = scripted_level("[legend]\ne = e\nf = f\n[map]\n@ e         ff\n################\n");
    scripted_wait(run, 1);
    assert_string_equal(scripted_output(run), "");
    scripted_wait(run, 5);
    assert_string_equal(scripted_output(run), "2 hi 1 2.5 true e\n");
    scripted_close(run);
}

TEST(landings_and_shots_are_heard)
{
    scratch_write(
        "e.lua",
        "enemy { hearing = 10, on_hear = function(me, at) print(me.id, at.x) end }\n"
        "state 'a' { run = function(me) wait(2) if me.id == 2 then me:shoot { x = 99, y = 0 } end end }");
    Run *run = scripted_level("[legend]\ne = e\n[map]\n@       e       e\n####################\n");
    scene_play(run->world, "1 jump, 130");
    assert_string_equal(scripted_output(run), "1 0.5\n1 16.5\n");
    scripted_close(run);
}

TEST(a_stomp_calls_on_hurt_then_on_death_and_the_state_handler_wins)
{
    scratch_write(
        "e.lua",
        "enemy { on_hurt = function() print 'enemy' end, on_death = function(me) print('death', me.x, me.last_seen.x) end }\n"
        "state 'a' { on_hurt = function(me, amount) print('state', amount, me.hp) end }");
    Run *run = scripted_level("[legend]\ne = e\n[map]\n @\n\n\n e\n####\n");
    scripted_wait(run, 30);
    assert_string_equal(scripted_output(run), "state 1 0\ndeath 1.5 1.5\n");
    assert_int_equal(run->world->enemies.count, 0);
    scripted_close(run);
}

TEST(a_respawn_resets_the_scripts_own_variables)
{
    Run *run = scripted_script(
        "enemy {} local n = 0 state 'a' { enter = function() n = n + 1 print(n) end }");
    scene_play(run->world, "5, 1 retry, 5");
    assert_string_equal(scripted_output(run), "1\n1\n");
    scripted_close(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_transition_is_exit_enter_tick_run),
        scratch_test(there_is_one_transition_a_tick),
        scratch_test(an_always_rule_that_names_the_state_holds_it_there),
        scratch_test(once_fires_once),
        scratch_test(wait_and_after_count_the_same_ticks),
        scratch_test(a_rule_interrupts_run_and_it_starts_anew),
        scratch_test(parameters_come_from_enemy_legend_state_and_assignment),
        scratch_test(extends_inherits_and_overrides),
        scratch_test(parameters_alone_adjust_an_inherited_state),
        scratch_test(extending_ones_own_name_goes_down_the_search_path),
        scratch_test(a_message_is_a_copy_that_arrives_next_tick_within_its_radius),
        scratch_test(landings_and_shots_are_heard),
        scratch_test(a_stomp_calls_on_hurt_then_on_death_and_the_state_handler_wins),
        scratch_test(a_respawn_resets_the_scripts_own_variables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
