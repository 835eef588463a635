/* Where a program looks for its levels and scripts. */
#include "run/folders.h"

#include "base/file.h"
#include "support/check.h"
#include "support/command.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <sys/stat.h>

/* The copy has a note that names an empty folder, lest it find an installed game's data. */
static const char LONE_COPY[] = "#!/bin/sh\n"
                                "mkdir -p lone && cp \"$BUILT\" lone/gulch || exit 99\n"
                                "echo \"$HOME/lone\" >lone/gulch.uninstalled\n"
                                "exec lone/gulch \"$@\"\n";

static void expect_told(Outcome outcome)
{
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "lone/levels: the game's own levels are missing (");
    outcome_free(&outcome);
}

TEST(a_program_without_its_data_says_so_when_that_matters)
{
    const char *built = getenv("GULCH");
    assert_that(built, "GULCH is not set (run this test through make check)");
    setenv("BUILT", built, 1);
    setenv("GULCH", "./copy", 1);
    scratch_write("copy", LONE_COPY);
    assert_int_equal(chmod("copy", 0700), 0);
    scratch_write("guarded.level", "[legend]\ng = guard\n[map]\n@ > g\n#####\n");
    scratch_write("empty.level", "[map]\n@ >\n###\n");
    expect_told(GULCH("--no-color"));
    expect_told(GULCH("sim", "lookout"));
    expect_told(GULCH("sim", "guarded.level"));
    Outcome outcome = GULCH("sim", "empty.level");
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    outcome_free(&outcome);
}

TEST(tests_read_the_source_tree_and_not_an_installed_game)
{
    char *found = folders_installed("scripts"), *wanted = source_path("scripts");
    assert_that(path_same(found, wanted), "%s is not %s", found, wanted);
    free(wanted);
    free(found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_program_without_its_data_says_so_when_that_matters),
        cmocka_unit_test(tests_read_the_source_tree_and_not_an_installed_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
