/* `gulch solve` from end to end, against enemies that run scripts. */
#include "support/check.h"
#include "support/command.h"
#include "support/scratch.h"

#include <stdlib.h>

#define GATEHOUSE(letter)                                                                          \
    "D = gate open=clear\n"                                                                        \
    "[map]\n"                                                                                      \
    "##################################################\n"                                         \
    "#                                           D\n"                                              \
    "#                                           D\n"                                              \
    "#                                           D\n"                                              \
    "#                                           D\n"                                              \
    "#                                           D\n"                                              \
    "#                                           D\n"                                              \
    "#                                           D\n"                                              \
    "#                                           D\n"                                              \
    "#    " letter "                      @               D   >\n"                                 \
    "##################################################\n"

/* Returns the last line of playing what was found, for the caller to free. */
static char *solve_and_play(const char *level)
{
    scratch_write("a.level", level);
    Outcome solved = GULCH("solve", "a.level", "--pace", "12");
    assert_that(solved.status == 0, "%s", solved.err);
    scratch_write("a.replay", solved.out);
    Outcome verified = GULCH("replay", "--verify", "a.replay");
    assert_that(verified.status == 0, "%s", verified.err);
    Outcome played = GULCH("sim", "a.level", "--tape", "a.replay");
    assert_contains(played.out, "\"status\":\"won\",\"deaths\":0");
    outcome_free(&solved);
    outcome_free(&verified);
    free(played.err);
    return played.out;
}

TEST(a_lever_is_pulled_for_its_gate)
{
    scratch_write("lever.lua", "enemy { sprite = { '/' }, body = 'fixed', touch = 'none',\n"
                               "  stomp = 'none', on_touch = function() signal('clear') end }\n"
                               "state 'idle' {}\n");
    char *end = solve_and_play("[legend]\nl = lever\n" GATEHOUSE("l"));
    assert_contains(end, "\"kind\":\"lever\"");
    free(end);
}

TEST(a_boss_is_beaten_for_its_gate)
{
    char *end = solve_and_play("[legend]\nw = warden signal=clear\n" GATEHOUSE("w"));
    assert_null(strstr(end, "warden"));
    free(end);
}

TEST(a_failure_is_drawn_and_never_called_impossible)
{
    scratch_write("a.level", "[map]\n#########\n#   #\n# @ # >\n#########\n");
    Outcome outcome = GULCH("solve", "a.level");
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, "#.@?# >\n");
    assert_contains(outcome.err, "not found");
    assert_contains(outcome.err, "out of moves");
    assert_null(strstr(outcome.err, "impossible"));
    outcome_free(&outcome);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_lever_is_pulled_for_its_gate),
        scratch_test(a_boss_is_beaten_for_its_gate),
        scratch_test(a_failure_is_drawn_and_never_called_impossible),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
