/* `gulch solve` against the stock bestiary. */
#include "support/check.h"
#include "support/command.h"
#include "support/scratch.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define LEVER                                                                                      \
    "thing { sprite = '/', vars = { opens = 'door' } }\n"                                          \
    "state 'up' { on_use = function() return 'down' end }\n"                                       \
    "state 'down' { enter = function(me) signal(me.vars.opens) end }\n"

/* With time to notice he could be drawn by a glimpse, which is a lure too. */
#define STARE                                                                                      \
    "[legend]\ng = guard speed=0 facing=left notice=0\n[map]\n"                                    \
    "##################################\n"                                                         \
    "#\n"                                                                                          \
    "#\n"                                                                                          \
    "#\n"                                                                                          \
    "#@ \"\"\"\"\"\"\"\"\"\"\"\"\"             g   >\n"                                            \
    "##################################\n"

#define STROLL "[map]\n\n @   $   >\n###########\n"

static bool has(const char *trace, const char *event)
{
    char quoted[32];
    snprintf(quoted, sizeof quoted, "\"%s\"", event);
    return strstr(trace, quoted) != NULL;
}

/* Returns the trace of a win that is unseen and verifies, for the caller to free. */
static char *sneak(const char *level)
{
    scratch_write("a.level", level);
    Outcome solved = GULCH("solve", "a.level", "--unseen", "--gems", "--pace", "12", "--sighted");
    assert_that(solved.status == 0, "%s", solved.err);
    scratch_write("a.replay", solved.out);
    Outcome verified = GULCH("replay", "--verify", "--trace", "a.replay");
    assert_that(verified.status == 0, "%s", verified.err);
    assert_contains(verified.out, "\"status\":\"won\",\"deaths\":0");
    assert_contains(verified.out, "\"spotted\":0");
    assert_null(strstr(verified.out, "\"spotted\":1"));
    outcome_free(&solved);
    free(verified.err);
    return verified.out;
}

static void assert_takes(const char *level, const char *event)
{
    char *trace = sneak(level);
    assert_that(has(trace, event), "the win has no %s", event);
    free(trace);
}

TEST(a_guard_who_stares_is_lured_with_a_pebble)
{
    char *trace = sneak(STARE);
    assert_true(has(trace, "throw") && has(trace, "curious"));
    free(trace);
}

TEST(without_pebbles_he_is_passed_only_by_being_seen)
{
    scratch_write("a.level", "pebbles = 0\n" STARE);
    Outcome unseen = GULCH("solve", "a.level", "--unseen", "--pace", "12");
    assert_int_equal(unseen.status, 1);
    assert_contains(unseen.err, "out of moves");
    Outcome seen = GULCH("solve", "a.level", "--pace", "12");
    assert_int_equal(seen.status, 0);
    outcome_free(&unseen);
    outcome_free(&seen);
}

TEST(a_keeper_who_cannot_be_stomped_is_taken_down)
{
    assert_takes("[legend]\nk = helmet route=1,2 signal=key\nD = gate open=key\n[map]\n"
                 "##########################################\n"
                 "#                                     D\n"
                 "#                                     D\n"
                 "#                                     D\n"
                 "#@\"\"\"     1        k             2    D  >\n"
                 "##########################################\n",
                 "use");
}

TEST(each_lever_is_pulled_for_its_gate)
{
    scratch_write("lever.lua", LEVER);
    assert_takes("[legend]\na = lever\nb = lever opens=back\n"
                 "D = gate open=door\nE = gate open=back\n[map]\n"
                 "##########################################\n"
                 "#         E                           D\n"
                 "#a        E         @          b      D  >\n"
                 "##########################################\n",
                 "use");
}

TEST(a_lamp_out_of_reach_is_broken_from_a_jump)
{
    char *trace = sneak("dark = true\n[legend]\nl = lamp crash=1\n"
                        "g = guard speed=0 facing=left hearing=0 notice=0 vision.dark=0\n[map]\n"
                        "##########################################\n"
                        "#\n"
                        "#                   l\n"
                        "#\n#\n#\n#\n"
                        "# @                               g      >\n"
                        "##########################################\n");
    assert_true(has(trace, "jump") && has(trace, "throw") && has(trace, "broken"));
    free(trace);
}

TEST(a_pebble_is_saved_for_where_nothing_else_will_do)
{
    char *trace = sneak("pebbles = 1\n[legend]\nw = helmet route=1,2 facing=left\n"
                        "g = helmet speed=0 facing=left notice=0\n[map]\n#\n#\n#\n#\n"
                        "#@\"\"\"\"\"\"\"\"   1           w         2                    "
                        "\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"             g   >\n"
                        "##################################################"
                        "###########################################\n");
    assert_true(has(trace, "throw"));
    free(trace);
}

TEST(a_script_gives_the_win_for_switches_far_apart)
{
    scratch_write("bell.lua",
                  "thing { sprite = 'A' }\n"
                  "state 'still' { on_use = function() return 'rung' end }\n"
                  "state 'rung' { enter = function() shared.rung = shared.rung + 1 end }\n");
    scratch_write("rules.lua", "level {}\nshared.rung, shared.ticks = 0, 0\n"
                               "state 'wait' { tick = function()\n"
                               "  shared.ticks = shared.ticks + 1\n"
                               "  if shared.rung == 2 then win() end\nend }\n");
    assert_takes("script = rules\n[legend]\nb = bell\n[map]\n\n"
                 " b                             @                             b\n"
                 "###############################################################\n",
                 "use");
}

TEST(a_script_gives_the_win_for_beating_its_waves)
{
    scratch_write("rules.lua", "level {}\nstate 'waves' { run = function()\n"
                               "  for wave = 1, 3 do\n"
                               "    spawn('beetle', waypoint(wave % 2 + 1))\n"
                               "    repeat wait(1) until #enemies('beetle') == 0\n"
                               "  end\n  win()\nend }\n");
    assert_takes("script = rules\n[map]\n#\n#\n#\n#\n"
                 "#  1                       @                       2  #\n"
                 "#######################################################\n",
                 "stomp");
}

TEST(a_script_gives_the_win_for_waiting)
{
    scratch_write("rules.lua", "level {}\nstate 'wait' { run = function() wait(20); win() end }\n");
    assert_takes("script = rules\n[map]\n###\n# #\n#@#\n###\n", "win");
}

TEST(a_folder_gets_a_line_for_each_level)
{
    scratch_write("pack/c.level", "par = 5\n" STROLL);
    scratch_write("pack/b.level", "[map]\n#######\n#   #\n# @ # >\n#######\n");
    scratch_write("pack/a.level", "[nonsense]\n");
    Outcome all = GULCH("solve", "pack");
    assert_int_equal(all.status, 1);
    const char *a = strstr(all.out, "pack/a.level: not won"),
               *b = strstr(all.out, "pack/b.level: not won"),
               *c = strstr(all.out, "pack/c.level: won in 0.");
    assert_that(a == all.out && b && c && b < c, "%s", all.out);
    assert_contains(c, "(par 5), gems 1/1, spotted 0, throws 0, uses 0");
    assert_contains(all.err, "pack/a.level:1:");
    assert_contains(all.err, "out of moves");

    scratch_write("pack/campaign", "c\n");
    Outcome listed = GULCH("solve", "pack");
    assert_int_equal(listed.status, 0);
    assert_contains(listed.out, "pack/c.level: won");
    assert_null(strstr(listed.out, "not won"));
    outcome_free(&all);
    outcome_free(&listed);
}

TEST(a_folder_without_levels_is_no_success)
{
    scratch_write("pack/notes.txt", "");
    Outcome outcome = GULCH("solve", "pack");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "no .level file");
    outcome_free(&outcome);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_guard_who_stares_is_lured_with_a_pebble),
        scratch_test(without_pebbles_he_is_passed_only_by_being_seen),
        scratch_test(a_keeper_who_cannot_be_stomped_is_taken_down),
        scratch_test(each_lever_is_pulled_for_its_gate),
        scratch_test(a_lamp_out_of_reach_is_broken_from_a_jump),
        scratch_test(a_pebble_is_saved_for_where_nothing_else_will_do),
        scratch_test(a_script_gives_the_win_for_switches_far_apart),
        scratch_test(a_script_gives_the_win_for_beating_its_waves),
        scratch_test(a_script_gives_the_win_for_waiting),
        scratch_test(a_folder_gets_a_line_for_each_level),
        scratch_test(a_folder_without_levels_is_no_success),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
