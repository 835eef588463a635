/* A world together with all that it was made from, and the tape of what has been pressed in it. */
#ifndef GULCH_RUN_RUN_H
#define GULCH_RUN_RUN_H

#include "data/replay.h"
#include "run/folders.h"
#include "script/scripts.h"

#include <stdio.h>

enum { RUN_LOG_LINES = 4, RUN_MAX_FAULTS = 100 };

typedef struct {
    Replay replay;
    Level *level;
    World *world;
    Scripts *scripts;
    int first_scripts; /* so many of the library's were loaded before the first tick */

    FILE *echo;               /* where prints and faults go as they happen, or NULL */
    bool muted;               /* they are dropped, as while seeking or searching */
    LIST(Error) faults;       /* each once */
    char *log[RUN_LOG_LINES]; /* the last prints, oldest first */
    int log_count;
    ScriptHooks hooks;
} Run;

/* What a run of that file starts from: its text, its search path and the seed.
 * For a race, it is what the rival started from. */
bool run_prepare(Replay *replay, const RunOptions *options, const LevelFile *file, Error *error);

/* Takes over the replay, also on failure. A script that does not load is a fault of the run, and no
 * failure here. */
Run *run_start(Replay *replay, FILE *echo, Error *error);

/* Prepares and starts a run of the file. */
Run *run_open(const RunOptions *options, const LevelFile *file, FILE *echo, Error *error);

/* Finds a level by the name that was given on the command line, and opens a run of it. */
Run *run_open_named(const RunOptions *options, const char *name, FILE *echo, Error *error);

/* As replay_parse, but it refuses a plain tape. */
bool run_read_replay(Replay *replay, const Text *text, Error *error);

/* From the text of a replay, with its tape still to be played. */
Run *run_open_replay(const Text *text, FILE *echo, Error *error);

/* As run_open_replay, but scripts in the folders of `options->mods` replace the replay's own. */
Run *run_open_modded_replay(const RunOptions *options, const Text *text, FILE *echo, Error *error);

void run_close(Run *run);

/* Steps with these buttons, and forgets any later part of the tape. */
void run_step(Run *run, Buttons buttons);

/* Steps with the tape's buttons. False, with no step, at its end. */
bool run_replay_step(Run *run);

#define RUN_DIVERGENCE_ADVICE "see REPLAYS in gulch-enemy(5)"

/* Fails if the tape has a check for this tick, and the world does not match it. */
bool run_verify(const Run *run, const char *path, Error *error);

/* The run up to the present tick, as a replay. */
void run_write(Run *run, Buffer *out);
bool run_save(Run *run, const char *path, Error *error);

/* The state on disk of the files that the run has read or looked for so far. */
typedef struct {
    uint64_t hash;
    int scripts;
} Stamp;

Stamp run_stamp(const Run *run);
bool run_changed_since(const Run *run, Stamp stamp);

#endif
