/* A hint is a stored win of the level, from where it passes the player's last checkpoint.
 *
 * The wins are tapes/NAME.tape and tapes/NAME.mercy.tape beside the level's file, or the tape that
 * a made level came with. Each is played through first, and one that no longer wins is no hint. */
#ifndef GULCH_RUN_HINT_H
#define GULCH_RUN_HINT_H

#include "run/ghost.h"

/* A place in a win to start from. */
typedef struct {
    Ghost ghost; /* closed if there is none */
    int tick;
    double misfit; /* how unlike the player's checkpoint it is */
} Passage;

typedef struct {
    const LevelFile *file;
    const Run *played;
    int tried;     /* of the level's wins */
    Passage trial; /* the best so far of the one that is being tried */
    Passage best;  /* the result, with its run at the win */
} Hint;

/* Whether there is any win to try. */
bool hint_is_offered(const LevelFile *file);

/* `played` is a run of the file. Both must stay as they are until the work is done. */
void hint_open(Hint *hint, const LevelFile *file, const Run *played);
void hint_close(Hint *hint);

/* Plays one tick of a win. False once `best` is known. */
bool hint_work(Hint *hint);

#endif
