/* What `gulch review` says, in words and as JSON. */
#include "run/run.h"
#include "solve/review.h"
#include "support/check.h"
#include "support/command.h"
#include "support/scratch.h"

#define STROLL "[map]\n\n @   $   >\n###########\n"

/* The wall over its gate stops short of the sky, unless there is a roof. */
#define YARD(roof)                                                                                 \
    "[legend]\nl = lever\nD = gate open=door\n[map]\n" roof "\n"                                   \
    "                    #\n"                                                                      \
    "                    D\n"                                                                      \
    " l        @         D    >\n"                                                                 \
    "##########################\n"

/* The guard in the cellar, at line 11 and column 9, is walled in. */
#define CELLAR                                                                                     \
    "[legend]\ng = guard speed=0\n[map]\n\n\n"                                                     \
    " @            g           >\n"                                                                \
    "############################\n"                                                               \
    "############################\n"                                                               \
    "###             ############\n"                                                               \
    "###             ############\n"                                                               \
    "###     g       ############\n"                                                               \
    "############################\n"

static Outcome outcome;

static int leave(void **state)
{
    outcome_free(&outcome);
    outcome = (Outcome){0};
    return scratch_leave(state);
}

/* The output lasts until the next call. */
static const char *review(const char *level, const char *option, int status)
{
    scratch_write("a.level", level);
    outcome_free(&outcome);
    outcome = GULCH("review", "a.level", "--effort", "10", option);
    assert_that(outcome.status == status, "status %d: %s%s", outcome.status, outcome.out,
                outcome.err);
    assert_null(strstr(outcome.out, "impossible"));
    return outcome.out;
}

/* 0 for null. */
static int number(const char *json, const char *key)
{
    char *quoted = string_format("\"%s\":", key);
    assert_contains(json, quoted);
    int value = (int)strtol(strstr(json, quoted) + strlen(quoted), NULL, 10);
    free(quoted);
    return value;
}

TEST(a_stroll_is_won_in_every_way)
{
    const char *json = review(STROLL, "--json", 0);
    int ticks = number(json, "won");
    assert_in_range(ticks, 40, 55);
    char *whole = string_format(
        "{\"level\":\"a.level\",\"won\":%d,\"mercy\":%d,\"unseen\":%d,\"gems\":%d,\"unseen_gems\":%d,"
        "\"par\":5,\"shortcuts\":[],\"idle_guards\":[],\"missed_gems\":[]}\n",
        ticks, ticks, ticks, ticks, ticks);
    assert_string_equal(json, whole);
    assert_string_equal(outcome.err, "");
    free(whole);
}

TEST(the_par_leaves_time_for_the_gems)
{
    const char *json = review("[map]\n\n"
                              "$                                                   @  >\n"
                              "########################################################\n",
                              "--json", 0);
    assert_true(number(json, "gems") > 10 * number(json, "won"));
    assert_in_range(number(json, "gems"), 6 * TICKS_PER_SECOND, 8 * TICKS_PER_SECOND);
    assert_int_equal(number(json, "par"), 10);
}

TEST(the_route_is_drawn_among_the_gates_and_enemies)
{
    const char *words = review("par = 9\n[legend]\nl = lever\nD = gate open=door\n[map]\n"
                               "###################\n"
                               "              D\n"
                               " @  \"\"\"  l    D   >\n"
                               "###################\n",
                               NULL, 0);
    assert_contains(words, "              D\n @..:::..l....D...>\n");
    assert_contains(words, "  Unseen                  in 1.");
    assert_contains(words, "  Suggested par           5 s (the level says 9)\n");
    assert_null(strstr(words, "not found"));
}

TEST(a_way_over_a_gate_is_a_shortcut)
{
    assert_contains(review(YARD(""), "--json", 0), "\"shortcuts\":[\"door\"]");
    assert_contains(review(YARD(""), NULL, 0),
                    "a.level:7: column 21: shortcut: a win does without 'door'");
    assert_contains(review(YARD("##########################"), "--json", 0), "\"shortcuts\":[]");
}

TEST(a_shortcut_is_looked_for_though_no_quick_win_takes_it)
{
    const char *json = review(
        "[legend]\nt = beetle speed=0 signal=door\nD = gate open=door\n[map]\n"
        "############################################################################################\n\n\n"
        "     ##################################################################################\n"
        "                                                                                  D\n"
        "                                                                                  D\n"
        "                                                                      @     t     D      >\n"
        "############################################################################################\n",
        "--json", 0);
    assert_in_range(number(json, "won"), 1, 3 * TICKS_PER_SECOND);
    assert_contains(json, "\"shortcuts\":[\"door\"]");
    assert_true(number(json, "mercy") > 5 * TICKS_PER_SECOND);
}

TEST(what_is_not_found_is_null_and_may_still_be_there)
{
    const char *level =
        "[legend]\nD = gate open=door\n"
        "k = sentry facing=left from=0 to=0 vision.angle=180 notice=0 hearing=0 signal=door\n[map]\n"
        "####################\n#               D\n#               D\n#               D\n#               D\n"
        "#@       k      D  >\n####################\n";
    const char *json = review(level, "--json", 0);
    assert_true(number(json, "won") > 0);
    assert_contains(json, "\"mercy\":null,\"unseen\":null");
    const char *words = review(level, NULL, 0);
    assert_contains(words, "  With no takedown        not found");
    assert_contains(words, "may still be there");
}

TEST(a_level_that_is_not_won_fails_and_shows_how_far_the_search_got)
{
    const char *level = "[map]\n#########\n#   #\n# @ # >\n#########\n";
    assert_contains(
        review(level, "--json", 1),
        "\"won\":null,\"mercy\":null,\"unseen\":null,\"gems\":null,\"unseen_gems\":null,\"par\":null");
    const char *words = review(level, NULL, 1);
    assert_contains(words, "#.@?# >\n");
    assert_contains(words, "not found (the search ran out of moves)");
}

TEST(only_the_gems_out_of_reach_are_named)
{
    const char *level = "[map]\n"
                        "         $\n\n\n\n\n\n\n\n"
                        "                  ===\n"
                        "                  =$=\n"
                        "                  ===\n\n"
                        "$                                       @  >\n"
                        "============================================\n";
    scratch_write("a.level", level);
    outcome = GULCH("review", "a.level", "--effort", "40", "--json");
    assert_contains(outcome.out, "\"gems\":null");
    assert_contains(outcome.out,
                    "\"missed_gems\":[{\"line\":2,\"column\":10},{\"line\":11,\"column\":20}]");
    assert_contains(review(level, NULL, 0), "a.level:11: column 20: no search reached this gem\n");
}

TEST(a_guard_who_is_walled_in_makes_no_difference)
{
    assert_contains(review(CELLAR, "--json", 0),
                    "\"idle_guards\":[{\"line\":11,\"column\":9,\"kind\":\"guard\"}]");
    assert_contains(review(CELLAR, NULL, 0),
                    "a.level:11: column 9: this guard makes no difference");
}

TEST(a_guard_who_only_happens_to_look_away_makes_one)
{
    const char *json = review("[legend]\ng = gunner turn=8 hearing=0\n[map]\n\n\n"
                              " @     >            g\n#######################\n",
                              "--json", 0);
    assert_true(number(json, "unseen") > 0);
    assert_contains(json, "\"idle_guards\":[]");
}

TEST(so_does_one_who_is_avoided)
{
    /* Every win takes the long way by the roof, out of his reach. */
    const char *json = review("[legend]\nb = beetle speed=0 stomp=kill\n[map]\n\n\n\n"
                              "        ########################\n"
                              "        ########################\n"
                              "        ########################\n\n"
                              " @                  b                 >\n"
                              "#######################################\n",
                              "--json", 0);
    assert_true(number(json, "won") > 0);
    assert_contains(json, "\"idle_guards\":[]");
}

TEST(a_folder_gets_a_line_for_each_level_even_a_broken_one)
{
    scratch_write("pack/a.level", "[nonsense]\n");
    scratch_write("pack/b \"\x1b\\.level", STROLL);
    outcome = GULCH("review", "pack", "--json");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "pack/a.level:1:");
    assert_ptr_equal(strstr(outcome.out, "{\"level\":\"pack/a.level\",\"won\":null,"), outcome.out);
    assert_contains(outcome.out, "}\n{\"level\":\"pack/b \\\"\\\\x1b\\\\.level\",\"won\":4");
}

TEST(a_script_that_fails_on_the_way_fails_the_review)
{
    scratch_write("dud.lua",
                  "enemy {}\nstate 'a' { run = function() wait(0.1); error('oops') end }\n");
    review("[legend]\nd = dud\n[map]\n\n @   d   >\n###########\n", "--json", 1);
    assert_contains(outcome.err, "dud.lua:2:");
}

TEST(a_review_can_be_closed_at_any_point)
{
    scratch_write("a.level", CELLAR);
    Run *run = run_open_named(&(RunOptions){0}, "a.level", NULL, &(Error){0});
    assert_non_null(run);
    uint64_t before = world_hash(run->world);
    for (int works = 0, going = 1; going; works = 3 * works + 1) {
        Review *open = review_open(run->world, 10000, (size_t)64 << 20);
        for (int i = 0; i < works && going; i++)
            going = review_work(open);
        assert_int_equal(review_verdict(open)->progress == 1, !going);
        review_close(open);
        assert_true(world_hash(run->world) == before);
    }
    run_close(run);
}

#define review_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        review_test(a_stroll_is_won_in_every_way),
        review_test(the_par_leaves_time_for_the_gems),
        review_test(the_route_is_drawn_among_the_gates_and_enemies),
        review_test(a_way_over_a_gate_is_a_shortcut),
        review_test(a_shortcut_is_looked_for_though_no_quick_win_takes_it),
        review_test(what_is_not_found_is_null_and_may_still_be_there),
        review_test(a_level_that_is_not_won_fails_and_shows_how_far_the_search_got),
        review_test(only_the_gems_out_of_reach_are_named),
        review_test(a_guard_who_is_walled_in_makes_no_difference),
        review_test(a_guard_who_only_happens_to_look_away_makes_one),
        review_test(so_does_one_who_is_avoided),
        review_test(a_folder_gets_a_line_for_each_level_even_a_broken_one),
        review_test(a_script_that_fails_on_the_way_fails_the_review),
        review_test(a_review_can_be_closed_at_any_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
