/* `expect` in tapes, `gulch test`, and where a pack's levels find their scripts. */
#include "base/buffer.h"
#include "base/memory.h"
#include "expect.h"
#include "support/scratch.h"

#define MAP "[legend]\ne = post\n[map]\n\n @   >      e\n##############\n"
#define POST(first) "enemy { body = 'fixed' }\nstate '" first "' {}\n"

static Outcome simulate(const char *level, const char *tape)
{
    scratch_write("post.lua", POST("idle"));
    scratch_write("a.level", level);
    scratch_write("t", tape);
    return GULCH("sim", "a.level", "--tape", "t");
}

static int winning_tick(void)
{
    Outcome outcome = simulate(MAP, "99 right\n");
    assert_contains(outcome.out, "\"won\"");
    int tick = (int)strtol(outcome.out + strlen("{\"tick\":"), NULL, 10);
    outcome_free(&outcome);
    return tick;
}

TEST(an_expectation_is_tried_after_the_ticks_above_it_and_changes_nothing)
{
    static const char *const LEVELS[] = {MAP, "format = 2\n" MAP};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Outcome plain = simulate(LEVELS[i], "5 right\n5 right\n");
        expect(simulate(LEVELS[i], "expect player.x == 1.5 # it's the start\n"
                                   "5 right\n"
                                   "  EXPECT #enemies(\"post\") == 1 and #'#' == 1 -- one\n"
                                   "expect(player.x > 1.5)\n"
                                   "expect#enemies('post') ~= 2# never\n"
                                   "expect [=[a]]#]=] .. #\"\\\"a#\" == 'a]]#3' # in strings\n"
                                   "5 right\n"),
               0, plain.out);
        outcome_free(&plain);
    }
}

TEST(every_failed_expectation_is_named)
{
    Outcome outcome =
        simulate(MAP, "expect false\n3\nexpect true\nexpect player.x == 9\nexpect )\n99 right\n"
                      "expect true\n1\n");
    assert_contains(outcome.err, "t:1: at tick 0 this is false");
    assert_null(strstr(outcome.err, "t:3:"));
    assert_contains(outcome.err, "t:4: at tick 3 this is false");
    assert_contains(outcome.err, "t:5: at tick 3 this cannot be tried");
    expect(outcome, 1, "t:7: the run was won at tick");
    scratch_write("t", "9\nexpect true\n");
    expect(GULCH("sim", "a.level", "--tape", "t", "--ticks", "8"), 1,
           "t:2: the run ended at tick 8");
    expect(simulate(MAP, "1\nexpect\n"), 1, "t:2: this expects nothing");
    expect(simulate(MAP, "expected 1\n"), 1, "'expected' is not a count");
}

TEST(the_tick_of_a_win_is_the_last_that_is_tried)
{
    int tick = winning_tick();
    for (int late = 0; late <= 1; late++) {
        char *tape = string_format("%d right\nexpect player.x > 4\n1\n", tick + late);
        expect(simulate(MAP, tape), late, late ? "t:2: the run was won" : "\"won\"");
        free(tape);
    }
}

TEST(lines_after_the_last_buttons_are_tried_on_the_won_world)
{
    expect(simulate(MAP, "300 right\nexpect player.x > 4\n"), 0, "\"won\"");
    expect(simulate(MAP, "300 right\nexpect true\nexpect player.x < 4\n"), 1, "t:3: at tick");
}

TEST(a_folder_is_tested_tape_by_tape)
{
    scratch_write("p/post.lua", POST("idle"));
    scratch_write("p/a.level", MAP);
    scratch_write("p/a.b.level", "[map]\n\n > @\n####\n");
    expect(GULCH("test", "p"), 1, "p: there are no tapes");
    expect(GULCH("test", "q"), 1, "q: no such folder");
    scratch_write("p/tapes/a.tape", "99 right\n");
    scratch_write("p/tapes/a.b.tape", "99 left\n");
    scratch_write("p/tapes/a.stands.still.tape", "9\nexpect player.x == 1.5\n");
    expect(GULCH("test", "p"), 0,
           "p/tapes/a.b.tape: ok\np/tapes/a.stands.still.tape: ok\np/tapes/a.tape: ok\n"
           "3 passed, 0 failed\n");
    static const char *const FAILURES[][2] = {
        {"9\n", "a.0.tape:1: the tape ends at tick 9 without a win"},
        {"expect false\n99 right\n", "a.0.tape:1: at tick 0 this is false"},
        {"9 rihgt\n", "a.0.tape:1: column 3: unknown button"},
    };
    for (int i = 0; i < COUNT_OF(FAILURES); i++) {
        scratch_write("p/tapes/a.0.tape", FAILURES[i][0]);
        Outcome outcome = GULCH("test", "p");
        assert_contains(outcome.out, "a.0.tape: FAILED\n");
        assert_contains(outcome.out, "3 passed, 1 failed\n");
        expect(outcome, 1, FAILURES[i][1]);
    }
    scratch_write("p/tapes/c.x.tape", "expect true\n");
    expect(GULCH("test", "p"), 1, "c.x.tape:1: there is no c.level in p");
    scratch_write("p/post.lua", "enemy {}\nstate 'a' { tick = function() error('ow') end }\n");
    expect(GULCH("test", "p"), 1, "p/tapes/a.tape: FAILED");
}

TEST(scripts_beside_a_level_come_before_ones_own)
{
    scratch_write("data/gulch/scripts/post.lua", POST("personal"));
    scratch_write("p/new.level", MAP);
    expect(GULCH("sim", "p/new.level"), 0, "personal");
    scratch_write("p/scripts/post.lua", POST("packed"));
    expect(GULCH("sim", "p/new.level"), 0, "packed");
    scratch_write("p/post.lua", POST("nearest"));
    expect(GULCH("sim", "p/new.level"), 0, "nearest");
    scratch_write("p/scripts/tall.lua", "enemy { extends = 'post' }\n");
    expect(GULCH("check", "p/scripts/tall.lua"), 0, "ok");
}

TEST(a_pack_with_an_id_skips_personal_scripts)
{
    scratch_write("data/gulch/scripts/post.lua", POST("personal"));
    scratch_write("p/a.level", MAP);
    scratch_write("p/campaign", "format = 2\nname = P\na\n");
    expect(GULCH("sim", "p/a.level"), 0, "personal");
    scratch_write("p/campaign", "format = 2\nid = p\na\n");
    expect(GULCH("sim", "p/a.level"), 1, "there is no script post.lua");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(an_expectation_is_tried_after_the_ticks_above_it_and_changes_nothing),
        scratch_test(every_failed_expectation_is_named),
        scratch_test(the_tick_of_a_win_is_the_last_that_is_tried),
        scratch_test(lines_after_the_last_buttons_are_tried_on_the_won_world),
        scratch_test(a_folder_is_tested_tape_by_tape),
        scratch_test(scripts_beside_a_level_come_before_ones_own),
        scratch_test(a_pack_with_an_id_skips_personal_scripts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
