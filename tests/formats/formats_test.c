/* What was recorded with a released gulch plays the same in this one. */
#include "base/file.h"
#include "support/check.h"
#include "support/command.h"
#include "support/scratch.h"

#include <glob.h>
#include <stdlib.h>

/* Calls `try` with each file that matches, and expects so many. */
static void for_each(const char *pattern, size_t count, void (*try)(const char *path))
{
    char *whole = source_path(pattern);
    glob_t found;
    assert_int_equal(glob(whole, 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, count);
    for (size_t i = 0; i < found.gl_pathc; i++)
        try(found.gl_pathv[i]);
    globfree(&found);
    free(whole);
}

static void verify(const char *replay)
{
    Outcome outcome = GULCH("replay", "--verify", replay);
    assert_that(outcome.status == 0, "%s", outcome.err);
    outcome_free(&outcome);
}

TEST(the_wins_verify)
{
    for_each("tests/formats/1/save/best/*.replay", 18, verify);
}

TEST(every_lua_function_gives_what_it_gave)
{
    for_each("tests/formats/1/api/*.replay", 6, verify);
}

static void verify_failing(const char *replay)
{
    Outcome outcome = GULCH("replay", "--verify", replay);
    assert_that(outcome.status == 1 && !strstr(outcome.err, "diverges"), "%s", outcome.err);
    assert_contains(outcome.out, "{\"tick\":401,");
    assert_null(strstr(outcome.out, "\"failed\":false"));
    outcome_free(&outcome);
}

TEST(scripts_fail_as_they_failed)
{
    for_each("tests/formats/1/failing/*.replay", 2, verify_failing);
}

/* A replay brings its own scripts. This finds the stock ones, as a user's level would. */
static void play_as_own_file(const char *level)
{
    char *name = path_stem(level), *folder = source_path("tests/formats/1/save/best");
    char *replay = string_format("%s/%s.replay", folder, name);
    Outcome outcome = GULCH("sim", level, "--tape", replay, "--record", "again.replay");
    assert_that(outcome.status == 0, "%s", outcome.err);
    char *then = scratch_read(replay), *now = scratch_read("again.replay");
    assert_that(strcmp(then, now) == 0, "%s is recorded differently", name);
    outcome_free(&outcome);
    free(then);
    free(now);
    free(replay);
    free(folder);
    free(name);
}

TEST(the_levels_play_the_same_against_the_stock_scripts)
{
    for_each("tests/formats/1/levels/*.level", 18, play_as_own_file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_wins_verify),
        scratch_test(every_lua_function_gives_what_it_gave),
        scratch_test(scripts_fail_as_they_failed),
        scratch_test(the_levels_play_the_same_against_the_stock_scripts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
