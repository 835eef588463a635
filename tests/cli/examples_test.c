/* The packs of examples and the stock bestiary are sound, and do what their tapes say. */
#include "base/buffer.h"
#include "base/memory.h"
#include "support/check.h"
#include "support/command.h"
#include "support/scratch.h"

#include <glob.h>
#include <stdbool.h>
#include <stdlib.h>

enum { LINES_OF_A_PAGE = 50 };

static void expect_silent_success(const char *command)
{
    static const char *const FOLDERS[] = {"examples/workshop", "examples/props", "examples/mint",
                                          "tests/bestiary"};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        char *folder = source_path(FOLDERS[i]);
        Outcome outcome = GULCH(command, folder);
        assert_that(outcome.status == 0 && !*outcome.err, "%s%s", outcome.out, outcome.err);
        outcome_free(&outcome);
        free(folder);
    }
}

TEST(the_checker_finds_nothing)
{
    expect_silent_success("check");
}

TEST(every_tape_passes)
{
    expect_silent_success("test");
}

TEST(the_campaigns_prizes_change_what_they_say)
{
    char *folder = source_path("tests/prizes"), *scripts = source_path("levels/scripts");
    Outcome outcome = GULCH("test", folder, "--mods", scripts);
    assert_that(outcome.status == 0 && !*outcome.err, "%s%s", outcome.out, outcome.err);
    outcome_free(&outcome);
    free(scripts);
    free(folder);
}

/* Takes over the pattern, which must match. */
static glob_t find(char *pattern)
{
    glob_t found;
    assert_that(glob(pattern, 0, NULL, &found) == 0, "there is no %s", pattern);
    free(pattern);
    return found;
}

static void expect_tapes(char *pattern, bool with_expectations)
{
    glob_t tapes = find(pattern);
    for (char **path = tapes.gl_pathv; *path; path++) {
        char *tape = scratch_read(*path);
        assert_that((strstr(tape, "\nexpect ") != NULL) == with_expectations, "%s has %s expect",
                    *path, with_expectations ? "no" : "an");
        free(tape);
    }
    globfree(&tapes);
}

TEST(every_level_has_a_win_and_a_proof)
{
    glob_t levels = find(source_path("examples/*/*.level"));
    for (char **path = levels.gl_pathv; *path; path++) {
        const char *name = strrchr(*path, '/') + 1;
        int length = (int)(strlen(name) - strlen(".level")), folder = (int)(name - *path);
        expect_tapes(string_format("%.*stapes/%.*s.tape", folder, *path, length, name), false);
        expect_tapes(string_format("%.*stapes/%.*s.*.tape", folder, *path, length, name), true);
    }
    globfree(&levels);
}

TEST(no_script_is_longer_than_a_page)
{
    glob_t scripts = find(source_path("examples/*/scripts/*.lua"));
    for (char **path = scripts.gl_pathv; *path; path++) {
        char *script = scratch_read(*path);
        int lines = 0;
        for (const char *at = script; *at; at++)
            lines += *at == '\n';
        assert_that(lines <= LINES_OF_A_PAGE, "%s has %d lines", *path, lines);
        free(script);
    }
    globfree(&scripts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_checker_finds_nothing),
        scratch_test(every_tape_passes),
        scratch_test(the_campaigns_prizes_change_what_they_say),
        scratch_test(every_level_has_a_win_and_a_proof),
        scratch_test(no_script_is_longer_than_a_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
