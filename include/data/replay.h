/* Everything that a run depends on. A plain tape reads as a replay with nothing but its tape. */
#ifndef GULCH_DATA_REPLAY_H
#define GULCH_DATA_REPLAY_H

#include "data/library.h"
#include "data/tape.h"

typedef struct {
    int format; /* as declared; a replay is written in its level's */
    uint64_t seed;
    Physics physics;
    uint32_t physics_given; /* by row of PHYSICS_FIELDS: the ones that override the level's */
    bool moved;             /* the player starts at (start_x, start_y), as after a reload */
    double start_x, start_y;
    Text level; /* its data is NULL in a plain tape */
    Library library;
    Tape tape;
} Replay;

/* On failure there is nothing to free. */
bool replay_parse(Replay *replay, const Text *text, Error *error);
bool replay_load(Replay *replay, const char *path, Error *error);

/* `physics` is what was in force. */
void replay_write(const Replay *replay, const Physics *physics, Buffer *out);

void replay_apply_physics(const Replay *replay, Physics *physics);
void replay_free(Replay *replay);

#endif
