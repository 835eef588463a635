/* Format 2: pebbles, use, care, suspicion, noise and light, and paths among platforms. */
#include "scripted.h"

#include "sim/hands.h"

#define SKY "[map]\n\n\n\n\n\n"
#define LISTENER                                                                                   \
    "thing { hearing = 99, on_hear = function(_, at, kind) print(kind, math.floor(at.x), at.y) end }"

/* `head` goes between the format and the legend. */
static Run *open_with(const char *head, const char *e, const char *map)
{
    scratch_write("e.lua", e);
    char *level =
        string_format("format = 2\n%s\n[legend]\ne = e\nf = f\n%s\n" FLAT_FLOOR, head, map);
    Run *run = scripted_level(level);
    free(level);
    return run;
}

static void expect_output(Run *run, const char *tape, const char *expected)
{
    scene_play(run->world, tape);
    assert_string_equal(scripted_output(run), expected);
    scripted_close(run);
}

TEST(a_pebble_carries_14_columns_and_lands_where_it_was_foreseen)
{
    Run *run = open_with("", LISTENER, SKY "  @                              e");
    Forecast forecast = hands_forecast(run->world);
    assert_true(forecast.lands);
    assert_near(forecast.landing.x - 2.5, 14, 0.25);
    expect_output(run, "1 throw, 60", "pebble 16 12.0\n");
    expect_output(
        open_with("", LISTENER, "[map]\n\n\n       #\n       #\n       #\n  @    #      e"),
        "1 throw, 60", "pebble 6 12.0\n");
}

TEST(pebbles_run_out_and_are_refilled)
{
    Run *run = open_with("pebbles = 1", "thing {}", SKY "  @    !   e");
    scene_play(run->world, "5 throw");
    assert_int_equal(run->world->thrown.count, 1);
    scene_play(run->world, "1, 1 throw");
    assert_true(run->world->thrown.count == 1 && run->world->pebbles == 0);
    scene_play(run->world, "40 right");
    assert_int_equal(run->world->pebbles, 1);
    scene_play(run->world, "1 throw, 1 retry");
    assert_true(run->world->thrown.count == 0 && run->world->pebbles == 1);
    scripted_close(run);
}

TEST(a_pebble_hits_once_and_only_those_who_care)
{
    scratch_write("f.lua",
                  "thing { height = 9, on_pebble = function(me) print('hit', me.id) end }");
    expect_output(open_with("", LISTENER, SKY "  @  e  f  f"), "1 throw, 90",
                  "hit 2\npebble 7 12.0\n");
}

TEST(use_calls_the_nearest_in_reach_whose_state_takes_it)
{
    static const char LEVER[] =
        "thing {} state 'up' { on_use = function(me) print(me.id) return 'down' end } state 'down' {}";
    scratch_write("f.lua", "thing {}");
    expect_output(open_with("", LEVER, SKY "e  @fe    e"), "3 use, 1, 1 use, 1, 1 use", "3\n1\n");
    expect_output(open_with("", LEVER, "[map]\n\n\n\n\n    #\n   @#e"), "1 use", "");
}

TEST(care_halts_behind_the_unaware_within_reach_of_use)
{
    Run *run = open_with(
        "",
        "enemy { speed = 4, on_use = function() print 'down' end } state 'a' { tick = function(me) me:patrol() end }",
        SKY "  @       e");
    scene_play(run->world, "240 right careful");
    double gap = scripted_enemy(run, 1)->body.position.x - run->world->player.body.position.x;
    assert_true(gap > 2 && gap < 2.6 && run->world->player.body.position.x > 20);
    expect_output(run, "1 right careful use", "down\n");

    static const char *const RUN_INTO[][2] = {{"enemy {}", "120 right"},
                                              {"enemy { facing = -1 }", "120 right careful"}};
    for (int i = 0; i < COUNT_OF(RUN_INTO); i++) {
        run = open_with("", RUN_INTO[i][0], SKY "  @       e");
        scene_play(run->world, RUN_INTO[i][1]);
        assert_true(run->world->tally.deaths > 0);
        scripted_close(run);
    }
    run = open_with("", "enemy { facing = -1, vision = { range = 0 } }", SKY "  @       e");
    scene_play(run->world, "120 right careful");
    assert_int_equal(run->world->tally.deaths, 0);
    scripted_close(run);
}

#define WATCHER                                                                                    \
    "enemy { facing = -1, notice = 0.5, forget = 2 } state 'a' { when(spots_player, 'b') } state 'b' {}"

TEST(suspicion_fills_and_drains_and_spotting_counts_once)
{
    Run *run = open_with("", WATCHER, SKY "\"\"@          e");
    const Senses *senses = &scripted_enemy(run, 1)->senses;
    assert_int_equal(scene_until(run->world, 0, EVENT_SPOTTED, 99), 30);
    assert_string_equal(scripted_enemy(run, 1)->state, "b");
    world_put_player(run->world, (Vec){0.5, 12});
    scripted_wait(run, 60);
    assert_near(senses->suspicion, 0.5, 1e-9);
    world_put_player(run->world, (Vec){2.5, 12});
    scripted_wait(run, 30);
    assert_true(senses->suspicion == 1 && run->world->tally.spotted == 1);
    world_put_player(run->world, (Vec){0.5, 12});
    scripted_wait(run, 120);
    assert_true(senses->suspicion == 0);
    world_put_player(run->world, (Vec){2.5, 12});
    scripted_wait(run, 30);
    assert_int_equal(run->world->tally.spotted, 2);
    scripted_close(run);
}

TEST(a_retry_puts_the_count_back_to_the_checkpoints)
{
    Run *run = open_with("", WATCHER, SKY "  @ !        e");
    scene_play(run->world, "40, 1 retry");
    assert_int_equal(run->world->tally.spotted, 0);
    scene_play(run->world, "40, 15 right, 1 retry");
    assert_int_equal(run->world->tally.spotted, 1);
    scripted_close(run);
}

TEST(in_the_dark_only_the_lit_and_the_near_are_seen)
{
    static const char EYES[] = "enemy { facing = -1 } state 'a' { run = function(me) while true do"
                               " print(me:sees(player), player.lit, lit(me)) wait(1) end end }";
    scratch_write(
        "f.lua",
        "thing { light = { range = 5 } } state 'a' { after(0.5, 'off') } state 'off' { light = { range = 0 } }");
    expect_output(open_with("dark = true", EYES, SKY "f @         e"), "61",
                  "true true false\nfalse false false\n");
    expect_output(open_with("dark = true", EYES, "[map]\n\n\n\n\n #\nf#@         e"), "1",
                  "false false false\n");
    expect_output(open_with("dark = true", EYES, SKY "  @    e"), "1", "true false false\n");
    expect_output(open_with("", EYES, SKY "  @         e"), "1", "true true true\n");
}

TEST(a_scripts_noise_carries_as_far_as_it_says)
{
    scratch_write(
        "f.lua",
        "thing {} state 'a' { run = function(me) noise(me, 19) wait() noise(me) wait() noise(me, 20) end }");
    expect_output(
        open_with(
            "",
            "thing { hearing = 3, on_hear = function(_, _, kind) print(kind, time() * 60) end }",
            SKY "@ f                   e"),
        "9", "script 4.0\n");
}

#define WALKER                                                                                     \
    "enemy { touch = 'none', speed = 10 } local was state 'a' { tick = function(me) local way = me:navigate(player) if way ~= was then print(way) end was = way end }"

TEST(paths_go_over_and_round_platforms_that_stand_still)
{
    scratch_write("f.lua", "thing { solid = 'all', sprite = { '###', '###' } }");
    static const char *const MAPS[] = {"p = platform solid=true width=3\n" SKY
                                       "  e      p          @",
                                       SKY "  e      f          @"};
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        Run *run = open_with("", WALKER, MAPS[i]);
        scripted_wait(run, 240);
        assert_near(scripted_enemy(run, 1)->body.position.x, 20.5, 0.5);
        expect_output(run, "1", "true\n");
    }
    expect_output(
        open_with(
            "", WALKER,
            "p = platform solid=true width=3\n[map]\n         #\n         #\n         #\n         #\n         #\n  e      p          @"),
        "240", "false\n");
}

TEST(navigate_is_false_while_something_that_moves_is_in_the_way)
{
    Run *run = open_with("", WALKER,
                         "p = platform solid=true width=3 dy=-8 speed=40 pause=4 phase=0.53\n" SKY
                         "  e      p          @");
    scripted_wait(run, 420);
    assert_near(scripted_enemy(run, 1)->body.position.x, 20.5, 0.5);
    expect_output(run, "1", "true\nfalse\ntrue\n");
}

TEST(one_that_starts_asleep_does_not_see_in_its_first_tick)
{
    Run *run = open_with("", "enemy { facing = 'left' } state 'a' { vision = { range = 0 } }",
                         SKY "  @     e");
    scripted_wait(run, 1);
    assert_int_equal(run->world->tally.spotted, 0);
    expect_output(run, "1", "");
}

TEST(the_searches_of_a_tick_are_rationed_and_everyone_gets_a_turn)
{
    Run *run = open_with(
        "",
        "enemy { touch = 'none', body = 'flyer' } state 'a' { tick = function(me) if time() < 0.2 then me:spawn 'e' end"
        " me:navigate { x = math.random(59), y = math.random(10) } end }",
        SKY "@ e");
    for (int tick = 0; tick < 90; tick++) {
        scripted_wait(run, 1);
        assert_true(run->world->cells_searched < 2850);
    }
    assert_true(run->world->enemies.count > 300 && run->world->cells_searched > 1000);
    LIST_EACH (Enemy *, enemy, run->world->enemies)
        assert_true((*enemy)->journey.planned_tick > 45);
    expect_output(run, "1", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_pebble_carries_14_columns_and_lands_where_it_was_foreseen),
        scratch_test(pebbles_run_out_and_are_refilled),
        scratch_test(a_pebble_hits_once_and_only_those_who_care),
        scratch_test(use_calls_the_nearest_in_reach_whose_state_takes_it),
        scratch_test(care_halts_behind_the_unaware_within_reach_of_use),
        scratch_test(suspicion_fills_and_drains_and_spotting_counts_once),
        scratch_test(a_retry_puts_the_count_back_to_the_checkpoints),
        scratch_test(in_the_dark_only_the_lit_and_the_near_are_seen),
        scratch_test(a_scripts_noise_carries_as_far_as_it_says),
        scratch_test(paths_go_over_and_round_platforms_that_stand_still),
        scratch_test(navigate_is_false_while_something_that_moves_is_in_the_way),
        scratch_test(one_that_starts_asleep_does_not_see_in_its_first_tick),
        scratch_test(the_searches_of_a_tick_are_rationed_and_everyone_gets_a_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
