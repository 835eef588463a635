/* Each enemy that ships does what its first line says. */
#include "scripted.h"

#include "sim/signals.h"

#include <string.h>

static void finish(Run *run)
{
    assert_string_equal(scripted_output(run), "");
    scripted_close(run);
}

static void put_player(Run *run, double x, double y)
{
    world_put_player(run->world, (Vec){x, y});
}

static void stomp(Run *run, int id)
{
    const Body *body = &scripted_enemy(run, id)->body;
    put_player(run, body->position.x, body->position.y - body->height - 0.1);
    assert_true(scene_until(run->world, 0, EVENT_STOMP, 10));
}

TEST(the_guard_goes_through_all_seven_states)
{
    Run *run = scripted_level(
        "[legend]\ne = guard facing=left hp=2\n[map]\n\"\n#\n#\n#\n#\n#               @                           e\n" FLAT_FLOOR);
    int alerted = scripted_until(run, 1, "alert", 0, 120);
    assert_int_equal(scripted_until(run, 1, "chase", 0, 60), alerted + 24);
    scripted_until(run, 1, "attack", 0, 300);
    put_player(run, 0.5, 2);
    scripted_until(run, 1, "search", 0, 300);
    scripted_until(run, 1, "return", 0, 600);
    scripted_until(run, 1, "patrol", 0, 900);
    stomp(run, 1);
    put_player(run,
               scripted_enemy(run, 1)->body.position.x + 10 * scripted_enemy(run, 1)->body.facing,
               12);
    scripted_until(run, 1, "flee", 0, 5);
    put_player(run, 0.5, 2);
    scripted_until(run, 1, "search", 0, 300);
    assert_int_equal(run->world->tally.deaths, 0);
    finish(run);
}

TEST(the_guard_kills_a_player_who_stands_still)
{
    Run *run = scripted_level("[legend]\ne = guard facing=left\n" FLAT_MAP);
    assert_true(scene_until(run->world, 0, EVENT_DEATH, 400));
    finish(run);
}

TEST(the_beetle_turns_at_ledges)
{
    Run *run = scripted_level("[legend]\ne = beetle\n[map]\n@      e\n#   ########    #\n");
    int turns = 0;
    for (int tick = 0, facing = 1; tick < 600; tick++) {
        scripted_wait(run, 1);
        turns += scripted_enemy(run, 1)->body.facing != facing;
        facing = scripted_enemy(run, 1)->body.facing;
    }
    assert_in_range(turns, 6, 9);
    finish(run);
}

TEST(the_hound_wakes_at_a_landing_and_climbs_after_the_player)
{
    Run *run = scripted_level(
        "[legend]\ne = hound\n[map]\n\n  @\n######\n######\n######   e\n" FLAT_FLOOR);
    scripted_wait(run, 120);
    assert_string_equal(scripted_enemy(run, 1)->state, "sleep");
    scene_play(run->world, "1 jump");
    scripted_until(run, 1, "bark", 0, 240);
    assert_true(scene_until(run->world, 0, EVENT_DEATH, 200));
    finish(run);
}

TEST(the_bat_swoops_and_goes_home)
{
    Run *run =
        scripted_level("[legend]\ne = bat\n[map]\n\n                    e\n\n\n\n\n@\n" FLAT_FLOOR);
    scripted_wait(run, 600);
    assert_true(vec_distance(scripted_enemy(run, 1)->body.position, scripted_enemy(run, 1)->home) <
                9);
    put_player(run, 20.5, 14);
    scripted_until(run, 1, "swoop", 0, 600);
    scripted_until(run, 1, "climb", BUTTON_RIGHT, 120);
    assert_true(scripted_enemy(run, 1)->body.position.y > 12);
    scripted_until(run, 1, "roost", 0, 300);
    assert_int_equal(run->world->tally.deaths, 0);
    finish(run);
}

TEST(moths_keep_together_and_apart)
{
    Run *run = scripted_level(
        "[legend]\ne = moth\n[map]\n\n\n                                   eeeeee\n\n\n\n\n\n\n@\n" FLAT_FLOOR);
    scripted_wait(run, 600);
    for (int id = 2; id <= 6; id++) {
        double distance = vec_distance(scripted_enemy(run, 1)->body.position,
                                       scripted_enemy(run, id)->body.position);
        assert_that(distance > 0.5 && distance < 16, "moth %d is %g away", id, distance);
    }
    finish(run);
}

TEST(the_sentry_rouses_a_guard_that_cannot_see)
{
    Run *run = scripted_level(
        "[legend]\ns = sentry facing=left look=70 from=70 to=10\ng = guard\n[map]\n\n              s\n\n\n  @                           g\n" FLAT_FLOOR);
    scripted_wait(run, 1);
    assert_string_equal(scripted_enemy(run, 1)->state, "sweep");
    int alarm = scripted_until(run, 1, "alarm", 0, 200);
    assert_int_equal(scripted_until(run, 2, "alert", 0, 5), alarm + 1);
    assert_true(scene_until(run->world, 0, EVENT_DEATH, 600));
    finish(run);
}

TEST(the_thief_takes_a_gem_and_gives_it_up)
{
    Run *run = scripted_level(
        "[legend]\ne = thief facing=left\n[map]\n\n\n\n  @                 e         $\n" FLAT_FLOOR);
    scripted_until(run, 1, "flee", 0, 300);
    assert_int_equal(run->world->gems.items[0].holder, 1);
    scripted_until(run, 1, "gloat", 0, 300);
    scripted_wait(run, 30);
    stomp(run, 1);
    assert_true(run->world->tally.gems || scene_until(run->world, 0, EVENT_GEM, 120));
    scene_play(run->world, "1 retry");
    assert_true(!run->world->tally.gems && !run->world->gems.items[0].collected);
    finish(run);
}

TEST(the_gunner_leads_a_runner)
{
    Run *run = scripted_level(
        "[legend]\ne = gunner facing=left vision.angle=180 vision.range=60\n[map]\n\n                              e\n                             ---\n\n\n\n\n\n  @\n" FLAT_FLOOR);
    assert_true(scene_until(run->world, BUTTON_RIGHT, EVENT_DEATH, 120));
    finish(run);
}

TEST(the_warden_has_three_phases_and_opens_the_gate)
{
    static const char *const PHASES[] = {"stalk", "bombard", "leap"};
    Run *run = scripted_level(
        "[legend]\ne = warden facing=left signal=down\n[map]\n\n\n\n\n\n\n\n\n\n\n  @                 e\n" FLAT_FLOOR);
    for (int phase = 0; phase < COUNT_OF(PHASES); phase++) {
        scripted_until(run, 1, PHASES[phase], BUTTON_ASSIST, 600);
        scripted_until(run, 1, "dazed", BUTTON_ASSIST, 1800);
        assert_false(signal_is_raised(run->world, "down"));
        stomp(run, 1);
    }
    assert_true(signal_is_raised(run->world, "down"));
    finish(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_guard_goes_through_all_seven_states),
        scratch_test(the_guard_kills_a_player_who_stands_still),
        scratch_test(the_beetle_turns_at_ledges),
        scratch_test(the_hound_wakes_at_a_landing_and_climbs_after_the_player),
        scratch_test(the_bat_swoops_and_goes_home),
        scratch_test(moths_keep_together_and_apart),
        scratch_test(the_sentry_rouses_a_guard_that_cannot_see),
        scratch_test(the_thief_takes_a_gem_and_gives_it_up),
        scratch_test(the_gunner_leads_a_runner),
        scratch_test(the_warden_has_three_phases_and_opens_the_gate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
