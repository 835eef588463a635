/* Races, and the start that a reload gives a run. */
#include "run/ghost.h"
#include "run/headless.h"
#include "support/check.h"
#include "support/scratch.h"

#include <unistd.h>

#define GATED                                                                                      \
    "[legend]\nD = gate open=door\nw = wisp\n[map]\n     D\n @   D  >         w\n####################\n"
#define WISP                                                                                       \
    "enemy { body = 'flyer', touch = 'none' } state 'a' { tick = function(me) me:wander() end }"

static char level_path[] = "a.level";

/* A run as after a reload, of which nothing is left but its replay. */
static Text record(const char *level, int ticks)
{
    static const char *const SIGNALS[] = {"door", " 100% #odd\n\xff = \xc2\xa0", ""};
    scratch_write(level_path, level);
    scratch_write("wisp.lua", WISP);
    Error error;
    Replay start;
    assert_true(run_prepare(&start, &(RunOptions){.seed = 7}, &(LevelFile){level_path}, &error));
    start.moved = true;
    start.start_x = 3.5;
    start.start_y = 4;
    start.physics.run_speed = 4;
    start.physics_given = 1U << (field_find(PHYSICS_FIELDS, "run_speed") - PHYSICS_FIELDS);
    for (int i = 0; i < COUNT_OF(SIGNALS); i++)
        LIST_PUSH(start.signals, memory_string(SIGNALS[i]));
    Run *run = run_start(&start, NULL, &error);
    assert_that(run, "%s", error.text);
    run_step(run, BUTTON_RETRY);
    assert_int_equal(run->world->signals.count, COUNT_OF(SIGNALS));
    for (int i = 0; i < ticks; i++)
        run_step(run, BUTTON_RIGHT);
    Text text;
    assert_true(run_save(run, "a.replay", &error));
    assert_true(text_load(&text, "a.replay", &error));
    run_close(run);
    assert_true(unlink(level_path) == 0 && unlink("wisp.lua") == 0);
    return text;
}

TEST(signals_that_are_raised_from_the_start_go_into_the_replay)
{
    static const char *const LEVELS[] = {GATED, "format = 2\n" GATED};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Text text = record(LEVELS[i], 200);
        Error error;
        Run *run = run_open_replay(&text, NULL, &error);
        assert_that(run && verify_replay(run, "a.replay", NULL, &error), "%s", error.text);
        assert_int_equal(run->world->status, STATUS_WON);
        run_close(run);
        text_free(&text);
    }
}

TEST(a_signal_that_cannot_be_read_is_refused)
{
    static char *const LINES[] = {"signal = a%\n", "signal = %4\n", "signal = %00\n",
                                  "signal = %xy\n"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Replay replay;
        Error error;
        assert_false(replay_parse(&replay, &(Text){"r", LINES[i]}, &error));
        assert_contains(error.text, "r:1: column 10: cannot read this signal");
    }
}

static void race_against(int ticks, RivalState ending)
{
    Text text = record(GATED, ticks);
    Replay rival;
    Error error;
    assert_true(replay_recognise(&text) && run_read_replay(&rival, &text, &error));
    Run *run = run_open(&(RunOptions){0}, &(LevelFile){.rival = &rival}, NULL, &error);
    Race race;
    race_open(&race, &rival, run);
    while (ghost_step(&race.ghost))
        run_step(run, tape_buttons(&rival.tape, run->world->tally.tick + 1));
    uint64_t recorded = LIST_LAST(rival.tape.checks).hash;
    assert_true(world_hash(run->world) == recorded &&
                world_hash(race.ghost.run->world) == recorded);
    ghost_close(&race.ghost);
    while (race_settle(&race))
        continue;
    assert_int_equal(race.state, ending);
    assert_int_equal(race.ticks, tape_length(&rival.tape));
    race_close(&race);
    run_close(run);
    replay_free(&rival);
    text_free(&text);
}

TEST(both_runners_start_from_the_replay_alone)
{
    race_against(200, RIVAL_FINISHED);
    race_against(10, RIVAL_NEVER_FINISHES);
}

TEST(a_level_is_no_replay_whatever_it_is_called)
{
    assert_false(replay_recognise(&(Text){"a.replay", "[map]\n| @\n"}));
    assert_false(replay_recognise(&(Text){"a.level", "name = Unfinished\n"}));
    assert_true(replay_recognise(&(Text){"a.replay", "format = 2\nseed = 0\n"}));
    assert_true(replay_recognise(&(Text){"a", "level = a.level\n| [map]\n"}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(signals_that_are_raised_from_the_start_go_into_the_replay),
        scratch_test(a_signal_that_cannot_be_read_is_refused),
        scratch_test(both_runners_start_from_the_replay_alone),
        scratch_test(a_level_is_no_replay_whatever_it_is_called),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
