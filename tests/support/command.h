/* Runs the built program, $GULCH, without a terminal. */
#ifndef GULCH_TESTS_COMMAND_H
#define GULCH_TESTS_COMMAND_H

#include <stddef.h>

typedef struct {
    int status;      /* 128 plus the signal, if one ended it */
    char *out, *err; /* all that it wrote */
} Outcome;

/* Its input is empty. A run that takes five minutes is ended by SIGALRM. */
#define GULCH(...) command_run((const char *const[]){__VA_ARGS__, NULL})
Outcome command_run(const char *const *arguments);
void outcome_free(Outcome *outcome);

#endif
