/* Everything that a run depends on. A plain tape reads as a replay with nothing but its tape.
 *
 * A replay ends with a line `end`, and one without it is refused as cut short. */
#ifndef GULCH_DATA_REPLAY_H
#define GULCH_DATA_REPLAY_H

#include "data/library.h"
#include "data/tape.h"

typedef struct {
    int format; /* whose rules it plays by; 0 for today's */
    uint64_t seed;
    Physics physics;
    uint32_t physics_given; /* by row of PHYSICS_FIELDS: the ones that override the level's */
    bool moved;             /* the player starts at (start_x, start_y), as after a reload */
    double start_x, start_y;
    LIST(char *) signals; /* that are raised from the start, as after a reload */
    Text level;           /* its data is NULL in a plain tape */
    Library library;
    Tape tape;
} Replay;

/* Tells a replay or a tape, even a faulty one, from a level. */
bool replay_recognise(const Text *text);

/* On failure there is nothing to free. */
bool replay_parse(Replay *replay, const Text *text, Error *error);
bool replay_load(Replay *replay, const char *path, Error *error);

/* Reports every fault of a tape or replay, in order of line, and says whether it has none. */
bool replay_check(const Text *text, const Reporter *reporter);

/* `physics` is what was in force, or NULL to leave it to the level. */
void replay_write(const Replay *replay, const Physics *physics, Buffer *out);

/* All that a run starts from, with the first so many scripts and an empty tape. */
Replay replay_copy_start(const Replay *replay, int scripts);

/* A hash of the rules, the level and so many of its scripts, from the first. Saves store it. */
uint64_t replay_version(const Replay *replay, int scripts);

void replay_apply_physics(const Replay *replay, Physics *physics);
void replay_free(Replay *replay);

#endif
