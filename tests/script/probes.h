/* Short ways to lay out a level, and to say what should hold of a scripted run. */
#ifndef GULCH_TESTS_PROBES_H
#define GULCH_TESTS_PROBES_H

#include "scripted.h"

/* The row stands on a floor at y = 12. */
#define MAP(row) "[map]\n\n\n\n\n\n" row "\n" FLAT_FLOOR

/* As an `expect` line of a tape. */
static inline void expect_that(Run *run, const char *expression)
{
    Error error;
    assert_that(scripts_expect(run->scripts, expression, (Place){"test.tape", 1}, &error),
                "%s\n%s%s", expression, scripted_output(run), error.text);
}

/* Waits, compares all that the scripts have printed, and closes the run. */
static inline void expect_output(Run *run, int ticks, const char *expected)
{
    scripted_wait(run, ticks);
    assert_string_equal(scripted_output(run), expected);
    scripted_close(run);
}

#endif
