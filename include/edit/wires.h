/* Where a level's signals are raised, and where they are waited for. */
#ifndef GULCH_EDIT_WIRES_H
#define GULCH_EDIT_WIRES_H

#include "edit/catalog.h"

enum { WIRES_MAX_ENDS = 512 };

typedef struct {
    Cell cell; /* of a gate, its first */
    char signal[NAME_MAX_LENGTH + 1];
    SignalRole role;
    bool is_loose; /* nothing is at the other end, and no script seems to be */
} WireEnd;

typedef LIST(WireEnd) WireEnds;

/* Replaces what is in the list. */
void wires_find(WireEnds *ends, const Level *level, const Catalog *catalog);

/* Whether a wire runs from the first to the second. */
bool wires_join(const WireEnd *from, const WireEnd *to);

/* A signal for a new gate to wait for: the last that lacks one, or else the first that is raised.
 * NULL if none is. */
const char *wires_spare_signal(const WireEnds *ends);

#endif
