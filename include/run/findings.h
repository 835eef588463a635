/* What `check` has found, kept so that it can be printed in order of line, and each thing once. */
#ifndef GULCH_RUN_FINDINGS_H
#define GULCH_RUN_FINDINGS_H

#include "base/error.h"
#include "base/memory.h"
#include "base/table.h"

typedef struct {
    Error error;
    bool is_warning;
    int file, line, column, number; /* the order: `file` is the number of its file's first */
} Finding;

/* Zeroed to start. */
typedef struct {
    LIST(Finding) list;
    Table known;
    int errors;
} Findings;

Reporter findings_errors(Findings *findings);
Reporter findings_warnings(Findings *findings);
void findings_add_error(Findings *findings, const Error *error);

/* Prints those that are not in `said` yet, adds them to it, and frees them. */
void findings_print(Findings *findings, Table *said);
void findings_free(Findings *findings);

#endif
