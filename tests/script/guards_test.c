/* Every verb has its price with the stock guard, and he remembers. */
#include "scripted.h"

#include "sim/roster.h"

enum { SECOND = TICKS_PER_SECOND };

#define LONG_FLOOR "########################################" FLAT_FLOOR

static Run *open_room(const char *header, const char *legend, const char *row)
{
    char *level =
        string_format("%s\n[legend]\n%s\n[map]\n\n\n\n\n%s\n" LONG_FLOOR, header, legend, row);
    Run *run = scripted_level(level);
    free(level);
    return run;
}

static void close_room(Run *run)
{
    assert_string_equal(scripted_output(run), "");
    scripted_close(run);
}

static bool is_wary(const Enemy *enemy)
{
    Buffer vars = {0};
    scripts_vars_as_json(enemy, &vars);
    bool wary = strstr(vars.data, "\"wary\":true") != NULL;
    buffer_free(&vars);
    return wary;
}

#define FACING "g = guard facing=left speed=0"
#define OPEN "  @                                     g"
#define GRASSY "\"\"@\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"g\"\"\"\"\"\"\"\""

TEST(nobody_passes_through_him_unseen)
{
    for (int i = 0; i < 4; i++) {
        Run *run = open_room(i % 2 ? "" : "dark = true", FACING, i % 2 ? GRASSY : OPEN);
        Buttons buttons = BUTTON_RIGHT | BUTTON_ASSIST | (i / 2 ? BUTTON_SNEAK : 0);
        assert_true(scene_until(run->world, buttons, EVENT_SPOTTED, 10 * SECOND));
        assert_true(run->world->player.body.position.x < scripted_enemy(run, 1)->body.position.x);
        close_room(run);
    }
}

TEST(he_is_never_taken_down_by_running_at_his_face)
{
    static const char *const KINDS[] = {FACING, "g = guard facing=left",
                                        "g = gunner facing=left turn=0"};
    for (int i = 0; i < 3 * COUNT_OF(KINDS); i++) {
        Run *run =
            open_room(i % 3 == 1 ? "dark = true" : "", KINDS[i / 3], i % 3 == 2 ? GRASSY : OPEN);
        for (int phase = 0; phase < 2; phase++) {
            world_restore(run->world, run->world->beginning);
            for (int tick = 0; tick < 4 * SECOND; tick++)
                world_step(run->world,
                           BUTTON_RIGHT | BUTTON_ASSIST | (tick % 2 == phase ? BUTTON_USE : 0));
            assert_that(!run->world->tally.takedowns && run->world->tally.spotted, "case %d", i);
        }
        close_room(run);
    }
}

TEST(a_runner_cannot_jump_over_him_unseen_in_the_dark)
{
    Run *run = open_room("dark = true", "g = helmet facing=left speed=0", OPEN);
    for (int jump = 1; jump < 3 * SECOND; jump++) {
        world_restore(run->world, run->world->beginning);
        for (int tick = 0; tick < 4 * SECOND; tick++)
            world_step(run->world,
                       BUTTON_RIGHT | (tick >= jump && tick < jump + 25 ? BUTTON_JUMP : 0));
        assert_that(run->world->tally.spotted || run->world->tally.deaths, "a jump at tick %d",
                    jump);
    }
    close_room(run);
}

TEST(bursts_of_running_are_heard_and_single_steps_are_not)
{
    for (int burst = 4; burst <= 8; burst += 4) {
        for (int phase = 0; phase < 10; phase++) {
            Run *run = open_room("", "g = guard speed=0", "  @        g");
            scripted_wait(run, phase);
            scene_hold(run->world, BUTTON_RIGHT, burst);
            scripted_wait(run, 10);
            assert_int_equal(scripted_enemy(run, 1)->roused, burst == 8);
            close_room(run);
        }
    }
}

/* He walks on, stands, or is about to reach the end of his beat. */
static const char *const BACKS[][2] = {
    {"g = guard", "  @           g"},
    {"g = guard speed=0", "  @           g"},
    {"g = guard route=1,2", "2           @     g                1"},
};

TEST(running_up_to_his_back_turns_him)
{
    for (int i = 0; i < COUNT_OF(BACKS); i++) {
        Run *run = open_room("", BACKS[i][0], "2 @           g                                  1");
        for (int tick = 0; tick < 3 * SECOND; tick++)
            world_step(run->world,
                       BUTTON_RIGHT | BUTTON_CAREFUL | BUTTON_ASSIST | (tick % 2 ? BUTTON_USE : 0));
        assert_that(!run->world->tally.takedowns && run->world->tally.spotted, "case %d", i);
        close_room(run);
    }
}

TEST(sneaking_up_and_one_use_takes_him_down_whenever_it_comes)
{
    const Buttons creep = BUTTON_RIGHT | BUTTON_CAREFUL | BUTTON_SNEAK;
    for (int i = 0; i < COUNT_OF(BACKS); i++) {
        Run *run = open_room("", BACKS[i][0], BACKS[i][1]);
        World *world = run->world;
        for (int delay = 0; delay <= 2 * SECOND; delay++) {
            world_restore(world, world->beginning);
            while (!world->player.tailing && world->time < 10 * SECOND)
                world_step(world, creep);
            scene_hold(world, creep, delay);
            world_step(world, creep | BUTTON_USE);
            assert_that(world->tally.takedowns == 1 && !world->tally.spotted &&
                            !world->tally.deaths,
                        "level %d, after %d ticks", i, delay);
        }
        close_room(run);
    }
}

TEST(an_ambush_needs_cover_and_a_moment_of_keeping_still)
{
    for (int still = 2; still <= 40; still += 38) {
        Run *run = open_room("", FACING, GRASSY);
        const Enemy *guard = scripted_enemy(run, 1);
        while (guard->body.position.x - run->world->player.body.position.x > 3.5)
            world_step(run->world, BUTTON_RIGHT | BUTTON_SNEAK);
        scripted_wait(run, still + 3);
        world_step(run->world, BUTTON_USE);
        assert_int_equal(run->world->tally.takedowns, still > 2);
        assert_int_equal(run->world->tally.spotted, 0);
        close_room(run);
    }
}

TEST(a_sleeper_has_no_front)
{
    Run *run = open_room("", "g = hound facing=left", "  @         g");
    scene_play(run->world, "90 right careful sneak, 1 use");
    assert_int_equal(run->world->tally.takedowns, 1);
    close_room(run);
}

/* The second guard comes by later, and the player has hidden by then. */
static Run *leave_a_body(const char *row)
{
    Run *run = open_room("", "g = guard speed=0 hp=1\nh = guard route=2,1", row);
    scene_play(run->world, "80 right careful sneak, 1 use, 75 left sneak");
    assert_int_equal(run->world->tally.takedowns, 1);
    return run;
}

TEST(he_wakes_the_fallen_and_both_are_wary)
{
    Run *run = leave_a_body("\"\"@\"\"\"\"      g          1                        h   2");
    assert_null(roster_find(run->world, 1));
    scripted_wait(run, 40 * SECOND);
    assert_int_equal(run->world->enemies.count, 2);
    for (int id = 1; id <= 2; id++) {
        const Enemy *guard = scripted_enemy(run, id);
        assert_true(is_wary(guard) && !guard->roused);
        assert_true(guard->params.vision.range > 24 && guard->params.notice < 0.5);
        assert_true(guard->params.color != COLOR_YELLOW && guard->params.sprite->cells[1] == 'O');
    }
    assert_near(scripted_enemy(run, 1)->body.position.x, 13.5, 1);
    assert_int_equal(scripted_enemy(run, 1)->body.facing, 1);
    assert_int_equal(run->world->tally.spotted, 0);
    scene_play(run->world, "1 retry, 5");
    assert_false(is_wary(scripted_enemy(run, 1)) || is_wary(scripted_enemy(run, 2)));
    close_room(run);
}

TEST(a_body_in_grass_is_not_found)
{
    Run *run = leave_a_body("\"\"@\"\"\"\"    \"\"g\"\"        1                        h   2");
    scripted_wait(run, 40 * SECOND);
    assert_null(roster_find(run->world, 1));
    assert_false(is_wary(scripted_enemy(run, 2)));
    close_room(run);
}

TEST(a_perch_is_not_safe_and_there_is_a_second_to_move)
{
    static const char *const PERCHES[] = {
        "     @\n  -------\n\n\n\n\n\n                      g\n",
        "     @\n  #####\n  #####\n  #####\n  #####\n  #####\n  #####               g\n"};
    for (int i = 0; i < COUNT_OF(PERCHES); i++) {
        char *level = string_format(
            "[legend]\n" FACING " vision.angle=120\n[map]\n\n\n\n\n%s" FLAT_FLOOR, PERCHES[i]);
        Run *run = scripted_level(level);
        World *world = run->world;
        int marked = scripted_until(run, 1, "besiege", 0, 5 * SECOND);
        assert_true(scene_until(world, 0, EVENT_SHOT, 2 * SECOND));
        assert_true(world->tally.tick - marked >= SECOND && world->drawings.count);
        assert_that(scene_until(world, 0, EVENT_DEATH, 2 * SECOND), "perch %d is safe", i);
        world_restore(world, world->beginning);
        scripted_until(run, 1, "besiege", 0, 5 * SECOND);
        scene_play(world, "40, 11 left, 70");
        assert_int_equal(world->tally.deaths, 0);
        close_room(run);
        free(level);
    }
}

TEST(a_third_pebble_sends_him_to_where_it_came_from)
{
    Run *run = open_room("pebbles = 3", "g = guard speed=0", "\"\"@\"\"                       g");
    const Enemy *guard = scripted_enemy(run, 1);
    for (int pebble = 1; pebble <= 3; pebble++) {
        double nearest = INFINITY;
        world_step(run->world, BUTTON_THROW);
        for (int tick = 0; tick < 15 * SECOND; tick++, world_step(run->world, 0))
            nearest = lesser(nearest, guard->body.position.x);
        assert_near(nearest, pebble < 3 ? 16.5 : 2.5, 1.5);
    }
    close_room(run);
}

TEST(he_goes_home_however_far_it_is_and_faces_as_he_did)
{
    enum { COLUMNS = 6000 };
    char *level =
        string_format("[legend]\n" FACING "\n[map]\n\n\n@\"\"#            g\n%0*d\n", COLUMNS, 0);
    memset(strrchr(level, 'g') + 2, '#', COLUMNS);
    Run *run = scripted_level(level);
    Enemy *guard = scripted_enemy(run, 1);
    scripted_wait(run, 1);
    roster_move_to(run->world, guard, (Vec){COLUMNS - 500, 6});
    world_noise(run->world, (Noise){{COLUMNS - 495, 6}, NOISE_SCRIPT, 0, 99});
    scripted_until(run, 1, "return", 0, 10 * SECOND);
    scripted_until(run, 1, "patrol", 0, 800 * SECOND);
    scripted_wait(run, SECOND);
    assert_near(guard->body.position.x, 16.5, 1);
    assert_int_equal(guard->body.facing, -1);
    close_room(run);
    free(level);
}

TEST(guards_who_answered_an_alarm_face_as_they_did)
{
    Run *run = open_room(
        "", FACING "\nh = guard speed=0",
        "\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"    @            g               h");
    scene_play(run->world, "32, 110 left, 1500");
    assert_true(run->world->tally.spotted && !run->world->tally.deaths);
    for (int id = 1; id <= 2; id++) {
        const Enemy *guard = scripted_enemy(run, id);
        assert_true(!guard->roused && is_wary(guard));
        assert_near(guard->body.position.x, guard->home.x, 1);
        assert_int_equal(guard->body.facing, id == 1 ? -1 : 1);
    }
    close_room(run);
}

TEST(a_bucket_fools_him_unless_its_bearer_runs_or_jumps_or_he_is_wary_or_a_hound)
{
    static const struct {
        const char *enemy, *tape;
        bool spotted;
    } CASES[] = {
        {FACING, "1 use sneak, 420 right sneak assist", false},
        {FACING, "1 use, 420 right assist", true},
        {FACING, "1 use sneak, 200 right sneak, 40 jump sneak, 1 sneak, 40 jump sneak assist",
         true},
        {FACING " vars.wary=true", "1 use sneak, 420 right sneak assist", true},
        {"g = awake facing=left", "1 use sneak, 420 right sneak assist", true},
    };
    scratch_write("awake.lua",
                  "enemy { extends = 'hound' } state 'sleep' { vision = { range = 16 } }");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *legend = string_format("b = bucket\n%s", CASES[i].enemy);
        Run *run = open_room("", legend, "  @b                                    g");
        scene_play(run->world, CASES[i].tape);
        assert_that((run->world->tally.spotted > 0) == CASES[i].spotted, "case %d", i);
        assert_true(CASES[i].spotted || run->world->player.body.position.x > 50);
        close_room(run);
        free(legend);
    }
}

TEST(dust_blinds_him_for_a_while)
{
    Run *run = open_room("", "d = dust\n" FACING, "  @d                           g");
    scene_play(run->world, "1 use, 1 throw, 50, 50 right sneak, 240");
    assert_true(run->world->terrain.opaque.count == 1 && !run->world->tally.spotted);
    assert_int_equal(run->world->pebbles, 2);
    assert_true(scene_until(run->world, 0, EVENT_SPOTTED, 3 * SECOND));
    assert_int_equal(run->world->terrain.opaque.count, 0);
    close_room(run);
}

TEST(the_prize_opens_the_exit_and_stays_carried_past_a_checkpoint)
{
    Run *run = open_room("goal = taken", "p = prize", " > @     p    !");
    World *world = run->world;
    scene_play(world, "20 left, 40 right");
    assert_true(world->status == STATUS_PLAYING && world->signals.count == 1);
    scene_play(world, "1 retry, 2");
    assert_true(!world->signals.count && world->drawings.count == 1);
    assert_string_equal(world->drawings.items[0].text, "Steal the prize");
    scene_play(world, "60 right, 1 retry, 2");
    assert_int_equal(world->signals.count, 1);
    assert_string_equal(world->drawings.items[0].text, "Carrying the prize");
    assert_true(scene_until(world, BUTTON_LEFT, EVENT_WIN, 2 * SECOND));
    close_room(run);
}

TEST(he_spots_and_hunts_an_intruder)
{
    scratch_write(
        "ally.lua",
        "thing { hp = 1 } state 'a' { tick = function(me) me:shout('intruder', 40) end }");
    Run *run = open_room("", "a = ally\n" FACING, "\"@\"                  a                 g");
    assert_in_range(scene_until(run->world, 0, EVENT_SPOTTED, SECOND), 30, 35);
    assert_true(scene_until(run->world, 0, EVENT_KILL, 3 * SECOND));
    scripted_until(run, 2, "patrol", 0, 20 * SECOND);
    close_room(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(nobody_passes_through_him_unseen),
        scratch_test(he_is_never_taken_down_by_running_at_his_face),
        scratch_test(a_runner_cannot_jump_over_him_unseen_in_the_dark),
        scratch_test(bursts_of_running_are_heard_and_single_steps_are_not),
        scratch_test(running_up_to_his_back_turns_him),
        scratch_test(sneaking_up_and_one_use_takes_him_down_whenever_it_comes),
        scratch_test(an_ambush_needs_cover_and_a_moment_of_keeping_still),
        scratch_test(a_sleeper_has_no_front),
        scratch_test(he_wakes_the_fallen_and_both_are_wary),
        scratch_test(a_body_in_grass_is_not_found),
        scratch_test(a_perch_is_not_safe_and_there_is_a_second_to_move),
        scratch_test(a_third_pebble_sends_him_to_where_it_came_from),
        scratch_test(he_goes_home_however_far_it_is_and_faces_as_he_did),
        scratch_test(guards_who_answered_an_alarm_face_as_they_did),
        scratch_test(a_bucket_fools_him_unless_its_bearer_runs_or_jumps_or_he_is_wary_or_a_hound),
        scratch_test(dust_blinds_him_for_a_while),
        scratch_test(the_prize_opens_the_exit_and_stays_carried_past_a_checkpoint),
        scratch_test(he_spots_and_hunts_an_intruder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
