/* A world that is made to be looked into, and not played. Unlike a run, it is put together as far
 * as it can be from files with faults in them. */
#ifndef GULCH_RUN_CHECK_WORLD_H
#define GULCH_RUN_CHECK_WORLD_H

#include "run/findings.h"
#include "run/folders.h"
#include "script/scripts.h"

/* Zeroed to start, and never moved. */
typedef struct {
    bool spreads; /* scripts are loaded as scripts_graph needs them */
    bool muted;   /* faults and prints are dropped */

    Findings findings;
    Buffer printed; /* by scripts, as they load */
    Library library;
    Level *level;
    World *world;
    Scripts *scripts;
    ScriptHooks hooks;
    LIST(Text) spread; /* with the library's paths */
} CheckWorld;

/* False if the level is too far gone to make a world of. */
bool check_world_open_level(CheckWorld *check, const RunOptions *options, const LevelFile *file,
                            const Text *text);

/* Adds all else that `check` finds in a level that has opened. It leaves the world at no particular
 * tick. */
void check_world_examine(CheckWorld *check);

/* Makes a level with nothing but waypoints, in the folder of another file. Puts a
 * copy of the script first in its library. */
void check_world_open_beside(CheckWorld *check, const RunOptions *options, const char *neighbour,
                             const Text *script);

void check_world_close(CheckWorld *check);

#endif
