/* The work of an analysis, and the messages in which it leaves the process that does it. */
#ifndef GULCH_EDIT_ANALYST_H
#define GULCH_EDIT_ANALYST_H

#include "edit/analysis.h"

/* Each carries the whole of the Analysis member that it is named for. */
typedef enum { SENT_REMARKS, SENT_BEATS, SENT_REACH, SENT_WIN, SENT_PROOF } Sent;

typedef struct {
    size_t size; /* of the bytes that follow */
    size_t sent; /* a Sent, as wide as to leave no padding */
} Envelope;

/* Writes messages to `out` until the last is a final proof, or nobody is left to read them. */
void analyst_work(FILE *out, const RunOptions *options, const LevelFile *file, const Buffer *bytes);

/* A run of a level that is not on disk, or not like this. `start` may be NULL. Unlike run_start,
 * it fails for a script that does not load. */
Run *analyst_open_run(const RunOptions *options, const LevelFile *file, const Buffer *bytes,
                      const Cell *start, Error *error);

#endif
