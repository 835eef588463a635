/* Keeps a flood of input cheap. No key is dropped: once input comes faster than anyone types, each
 * read is followed by a rest, which is long in proportion to the work that it caused.
 *
 * This module only decides; the time is an argument and the caller does the reading. */
#ifndef GULCH_TERM_THROTTLE_H
#define GULCH_TERM_THROTTLE_H

#include "input/key.h"

/* Zeroed to start. */
typedef struct {
    Millis typed_by; /* when a fast typist would have got through the input so far */
    Millis read_at, rest_end;
    bool working; /* on what was last read */
} Throttle;

void throttle_count_read(Throttle *throttle, Millis now);
void throttle_count_key(Throttle *throttle, Millis now);

/* When to read again. Call it once all that was read has been dealt with. */
Millis throttle_next_read(Throttle *throttle, Millis now);

#endif
