#include "run/ghost.h"

void ghost_open(Ghost *ghost, const Run *model, Replay *stored)
{
    ghost_close(ghost);
    Replay replay = replay_copy_start(&model->replay, model->first_scripts);
    replay.seed = stored->seed;
    replay.tape = stored->tape;
    stored->tape = (Tape){0};
    Error ignored;
    ghost->run = run_start(&replay, NULL, &ignored);
}

void ghost_close(Ghost *ghost)
{
    run_close(ghost->run);
    ghost->run = NULL;
}

bool ghost_step(Ghost *ghost)
{
    if (!ghost->run)
        return false;
    int tick = ghost->run->world->tally.tick;
    run_replay_step(ghost->run);
    return ghost->run->world->tally.tick > tick;
}
