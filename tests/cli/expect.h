/* What a command should have done. */
#ifndef GULCH_TESTS_EXPECT_H
#define GULCH_TESTS_EXPECT_H

#include "support/check.h"
#include "support/command.h"

/* Checks the status, and that the text is in the output or the diagnostics. */
static inline void expect(Outcome outcome, int status, const char *text)
{
    assert_that(outcome.status == status &&
                    (strstr(outcome.out, text) || strstr(outcome.err, text)),
                "wanted %d and '%s', got %d:\n%s%s", status, text, outcome.status, outcome.out,
                outcome.err);
    outcome_free(&outcome);
}

#endif
