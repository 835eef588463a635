/* What decides a run besides its level and its buttons. */
#ifndef GULCH_RUN_OPTIONS_H
#define GULCH_RUN_OPTIONS_H

#include "data/library.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t seed;
    FolderList mods; /* more folders of scripts */
    bool guest;      /* no file of the user's is read or written */
} RunOptions;

#endif
