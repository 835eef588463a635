/* Checks one file of each kind. Faults and warnings go to standard error, and a line that says "ok"
 * to standard output. Each function returns an exit status. */
#ifndef GULCH_CLI_CHECK_H
#define GULCH_CLI_CHECK_H

#include "base/file.h"
#include "cli/options.h"
#include "run/findings.h"

/* What lasts through one command. Zeroed to start, but for `options`. */
typedef struct {
    const RunOptions *options;
    const char *campaign; /* of the pack whose scripts are being checked, or NULL */
    Table said;           /* so that a script that many levels use has its faults printed once */
    PathList passed;      /* the scripts of all that has passed */
} Checker;

int check_level(Checker *checker, const char *name);
int check_tape(Checker *checker, const char *path);
int check_config(Checker *checker, const char *path);

/* Each as an enemy, a level's script or a module, whichever it is. One that has passed as part of
 * something, where more is known of it, is not checked again; so modules go last. */
int check_scripts(Checker *checker, PathList paths);

void checker_free(Checker *checker);

#endif
