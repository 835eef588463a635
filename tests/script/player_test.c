/* The player as scripts and levels meet them: sneaking, throwing, reaching, gifts and checkpoints.
 */
#include "probes.h"

#include "run/headless.h"
#include "sim/hands.h"
#include "sim/reach.h"

#define ALL_EARS "on_hear = function(me, point, kind) print(kind) end"

TEST(a_sneak_is_slow_but_never_faster_than_a_run)
{
    static const struct {
        const char *physics;
        double speed;
    } CASES[] = {{"", 8}, {"sneak_speed = 3", 3}, {"sneak_speed = 40", 15}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *level = string_format("[physics]\n%s\n" MAP("@"), CASES[i].physics);
        Run *run = scripted_level(level);
        scene_play(run->world, "60 right sneak");
        assert_near(run->world->player.body.velocity.x, CASES[i].speed, 0.01);
        expect_that(run, "player.sneaking");
        scene_play(run->world, "60 right");
        expect_that(run, "player.vx > 14.9 and not player.sneaking");
        scripted_close(run);
        free(level);
    }
}

/* In a second of holding the buttons. Each must be both heard and an event, or neither. */
static int footsteps(const char *settings, const char *map, Buttons buttons)
{
    scratch_write("e.lua", "thing { hearing = 1, " ALL_EARS " }");
    char *level = string_format("[legend]\ne = e %s\n%s", settings, map);
    Run *run = scripted_level(level);
    int noises = 0;
    for (int tick = 0; tick < 60; tick++) {
        world_step(run->world, buttons);
        noises += world_happened(run->world, EVENT_NOISE);
    }
    assert_int_equal(strlen(scripted_output(run)), (size_t)noises * strlen("step\n"));
    scripted_close(run);
    free(level);
    return noises;
}

TEST(footsteps_are_made_only_for_one_who_can_hear_them)
{
    const char *open = MAP("@                   e");
    assert_int_equal(footsteps("step_hearing=30", open, BUTTON_RIGHT), 6);
    assert_int_equal(footsteps("step_hearing=10", open, BUTTON_RIGHT), 2);
    assert_int_equal(footsteps("step_hearing=30", open, BUTTON_RIGHT | BUTTON_SNEAK), 0);
    assert_int_equal(footsteps("step_hearing=30", open, 0), 0);
    assert_int_equal(footsteps("step_hearing=30 hearing=0", open, BUTTON_RIGHT), 0);
    assert_int_equal(footsteps("hearing=50", open, BUTTON_RIGHT), 0);
    assert_int_equal(footsteps("step_hearing=30",
                               "[map]\n                  #\n@                 # e\n" FLAT_FLOOR,
                               BUTTON_RIGHT),
                     0);
}

TEST(each_arc_carries_as_far_as_the_manual_says_and_as_it_was_forecast)
{
    static const struct {
        Buttons arc;
        double columns;
    } CASES[] = {{0, 14}, {BUTTON_NEAR, 7}, {BUTTON_FAR, 24}, {BUTTON_NEAR | BUTTON_FAR, 14}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = scene_open(MAP("@"));
        world_step(world, CASES[i].arc);
        Forecast forecast = hands_forecast(world);
        assert_true(scene_until(world, CASES[i].arc | BUTTON_THROW, EVENT_NOISE, 99));
        assert_near(round(world->noises.items[0].position.x - 0.5), CASES[i].columns, 0);
        assert_near(world->noises.items[0].position.x, forecast.landing.x, 0);
        scene_close(world);
    }
}

#define DIES_OF(handler) "{ touch = 'none', " handler " = function(me) me:die() end }"
#define ABOVE_E "[legend]\ne = e\n[map]\n\n  @\n\n\n\n  e\n" FLAT_FLOOR

static int takedowns(const char *script, const char *level, const char *tape)
{
    scratch_write("e.lua", script);
    Run *run = scripted_level(level);
    scene_play(run->world, tape);
    expect_that(run, "#enemies() == 0");
    int count = run->world->tally.takedowns;
    expect_that(run, count ? "player.takedowns == 1" : "player.takedowns == 0");
    char *line;
    size_t length;
    FILE *out = open_memstream(&line, &length);
    trace_print(run->world, out);
    fclose(out);
    assert_contains(line, count ? "\"takedowns\":1" : "\"takedowns\":0");
    free(line);
    scripted_close(run);
    return count;
}

TEST(a_takedown_is_an_enemy_that_a_use_or_a_stomp_killed)
{
    const char *beside = "[legend]\ne = e\n" MAP("@ e");
    assert_int_equal(takedowns("enemy " DIES_OF("on_use"), beside, "1 use"), 1);
    assert_int_equal(takedowns("thing " DIES_OF("on_use"), beside, "1 use"), 0);
    assert_int_equal(takedowns("enemy " DIES_OF("on_touch"), beside, "20 right"), 0);
    assert_int_equal(takedowns("enemy { on_use = function(me) me:remove() end }", beside, "1 use"),
                     0);
    assert_int_equal(takedowns("enemy {}", ABOVE_E, "40"), 1);
    assert_int_equal(
        takedowns("enemy { stomp = 'none', touch = 'none', on_stomp = function(me) me:die() end }",
                  ABOVE_E, "40"),
        1);
}

TEST(use_passes_by_one_that_refuses_it)
{
    scratch_write("e.lua", "thing { can_use = function(me) return me.id == 2 or time() > 1 end,"
                           "on_use = function(me) print(me.id) end }");
    Run *run = scripted_level("[legend]\ne = e\n" MAP("@ee"));
    scene_play(run->world, "1 use, 70, 1 use");
    assert_string_equal(scripted_output(run), "2\n1\n");
    scripted_close(run);
}

TEST(one_that_refuses_never_has_a_prompt_and_its_answer_is_no_state)
{
    scratch_write("e.lua", "thing { can_use = function() return time() > 1 and 'yes' end,"
                           "on_use = print }");
    Run *run = scripted_level("[legend]\ne = e\n" MAP("@e"));
    assert_null(reach_usable(run->world));
    scene_play(run->world, "70");
    assert_non_null(reach_usable(run->world));
    scene_play(run->world, "1 retry");
    assert_null(reach_usable(run->world));
    assert_string_equal(scripted_output(run), "");
    scripted_close(run);
}

/* Whether e printed anything, behind a door d that is `solid`. */
static bool reaches_past(const char *solid, const char *script, const char *tape)
{
    scratch_write("d.lua", "thing { height = 12 }");
    scratch_write("e.lua", script);
    char *level = string_format("[legend]\ne = e\nd = d solid=%s\n" MAP("@de"), solid);
    Run *run = scripted_level(level);
    scene_play(run->world, tape);
    bool printed = *scripted_output(run);
    scripted_close(run);
    free(level);
    return printed;
}

TEST(no_hand_or_blade_or_pebble_passes_what_is_solid)
{
    static const char *const CASES[][2] = {
        {"thing { on_use = print }", "1 use"},
        {"thing { facing = -1 } state 'a' { tick = function(me) if me:strike() then print() end end }",
         "1"},
        {"thing { height = 12, on_pebble = print }", "1 throw, 60"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(reaches_past("top", CASES[i][0], CASES[i][1]));
        assert_false(reaches_past("all", CASES[i][0], CASES[i][1]));
    }
}

TEST(a_body_that_sticks_out_through_a_wall_is_not_hit_or_touched_there)
{
    scratch_write("e.lua", "thing { width = 5, height = 8, on_pebble = print, on_touch = print }");
    const char *level =
        "[legend]\ne = e\n[map]\n     #\n     #\n     #\n     #\n @   #e\n#######\n";
    for (int format = 2; format <= FORMAT_NEWEST; format++) {
        Run *run = scripted_level_in(format, level);
        scene_play(run->world, "1 throw, 60, 30 right");
        assert_int_equal(*scripted_output(run) != '\0', format == 2);
        scripted_close(run);
    }
}

TEST(grass_has_no_holes_where_the_map_has_markers)
{
    scratch_write("e.lua", "thing {}");
    Run *run = scripted_level("[legend]\ne = e\n" MAP("\"@\"1\"e\"$\"!\"$$\"2$e!\"\"\"$ \""));
    while (run->world->player.body.position.x < 21) {
        expect_that(run, "player.hidden");
        world_step(run->world, BUTTON_RIGHT | BUTTON_SNEAK);
    }
    scene_play(run->world, "10 right sneak");
    expect_that(run, "player.x > 22 and player.x < 23 and not player.hidden");
    scripted_close(run);
}

TEST(a_suspicion_that_a_script_sets_is_seen_by_its_rules_and_then_drains)
{
    Run *run =
        scripted_script("enemy { vision = { range = 0 } } always { when(spots_player, 'c') }"
                        "state 'b' { run = function(me) me.suspicion = 1 end } state 'c' {}");
    scripted_wait(run, 2);
    expect_that(run, "enemies()[1].state == 'c' and player.spotted == 1");
    scripted_wait(run, 61);
    expect_that(run, "enemies()[1].suspicion == 0");
    scripted_close(run);
}

TEST(gifts_add_up_between_0_and_99)
{
    scripted_expect("give { pebbles = 3, air_jumps = -1 } print(player.pebbles, player.air_jumps)"
                    "give { pebbles = 99, air_jumps = 2 } print(player.pebbles, player.air_jumps)",
                    "5 0\n99 2\n");
}

TEST(there_are_so_many_air_jumps_after_each_landing)
{
    Run *run =
        scripted_script("thing {} state 'a' { enter = function() give { air_jumps = 2 } end }");
    for (int landing = 0; landing < 2; landing++) {
        int jumps = 0;
        for (int press = 0; press < 5; press++) {
            scripted_wait(run, 4);
            world_step(run->world, BUTTON_JUMP);
            jumps += world_happened(run->world, EVENT_JUMP);
        }
        assert_int_equal(jumps, 3);
        scripted_wait(run, 90);
    }
    scripted_close(run);
}

/* Each use of an e is one of everything that a checkpoint stores. */
static Run *open_hoard(void)
{
    scratch_write("e.lua", "enemy { touch = 'none', vision = { range = 0 }, on_use = function(me)"
                           "  give { pebbles = 1, air_jumps = 1 } signal('s' .. me.id)"
                           "  me.suspicion = 1 me:die() end }");
    return scripted_level("[legend]\ne = e\n" MAP("@e $   !      $e                ^"));
}

#define ONE_OF_EACH                                                                                \
    "player.gems == 1 and player.spotted == 1 and player.takedowns == 1 and player.pebbles == 3"   \
    " and player.air_jumps == 1 and signalled 's1' and not signalled 's2'"                         \
    " and tile_at { x = 3.5, y = 11 } == ' ' and tile_at { x = 14.5, y = 11 } == '$'"

TEST(a_death_or_a_retry_goes_back_to_the_checkpoint_whole)
{
    Run *run = open_hoard();
    scene_play(run->world, "1 use, 65 right, 1 use");
    expect_that(run, "player.gems == 2 and player.spotted == 2 and player.takedowns == 2");
    scene_play(run->world, "1 retry");
    expect_that(run, ONE_OF_EACH);
    scene_play(run->world, "35 right, 1 use");
    assert_true(scene_until(run->world, BUTTON_RIGHT, EVENT_RESPAWN, 200));
    expect_that(run, ONE_OF_EACH " and player.deaths == 1");
    scripted_close(run);
}

TEST(a_retry_before_any_checkpoint_keeps_nothing_but_the_clock)
{
    Run *run = open_hoard();
    scene_play(run->world, "1 use, 18 right");
    expect_that(run, ONE_OF_EACH);
    scene_play(run->world, "1 retry");
    expect_that(run, "player.gems + player.spotted + player.takedowns + player.air_jumps == 0"
                     " and player.pebbles == 2 and tile_at { x = 3.5, y = 11 } == '$'");
    assert_int_equal(run->world->tally.tick, 20);
    scripted_close(run);
}

TEST(passing_the_checkpoint_again_stores_nothing_after_a_spotting)
{
    Run *run = open_hoard();
    scene_play(run->world, "1 use, 65 right, 1 use, 55 left");
    expect_that(run, "player.x < 6 and player.gems == 2");
    scene_play(run->world, "1 retry");
    expect_that(run, ONE_OF_EACH);
    scene_play(run->world, "35 right, 55 left, 1 retry");
    expect_that(run, "player.gems == 2");
    scripted_close(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_sneak_is_slow_but_never_faster_than_a_run),
        scratch_test(footsteps_are_made_only_for_one_who_can_hear_them),
        scratch_test(each_arc_carries_as_far_as_the_manual_says_and_as_it_was_forecast),
        scratch_test(a_takedown_is_an_enemy_that_a_use_or_a_stomp_killed),
        scratch_test(use_passes_by_one_that_refuses_it),
        scratch_test(one_that_refuses_never_has_a_prompt_and_its_answer_is_no_state),
        scratch_test(no_hand_or_blade_or_pebble_passes_what_is_solid),
        scratch_test(a_body_that_sticks_out_through_a_wall_is_not_hit_or_touched_there),
        scratch_test(grass_has_no_holes_where_the_map_has_markers),
        scratch_test(a_suspicion_that_a_script_sets_is_seen_by_its_rules_and_then_drains),
        scratch_test(gifts_add_up_between_0_and_99),
        scratch_test(there_are_so_many_air_jumps_after_each_landing),
        scratch_test(a_death_or_a_retry_goes_back_to_the_checkpoint_whole),
        scratch_test(a_retry_before_any_checkpoint_keeps_nothing_but_the_clock),
        scratch_test(passing_the_checkpoint_again_stores_nothing_after_a_spotting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
