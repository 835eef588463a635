#include "run/ghost.h"

#include <string.h>

typedef struct {
    Ghost *ghost;
    const Run *model;
    Replay *stored;
} Opening;

static bool release(void *context)
{
    Ghost *ghost = context;
    bool was_open = ghost->run != NULL;
    ghost_close(ghost);
    return was_open;
}

/* What is half built when memory runs out cannot be freed, so this is generous. */
static size_t memory_to_open(const Run *model)
{
    size_t cells = (size_t)model->level->columns * (size_t)model->level->rows;
    return 4 * (strlen(model->replay.level.data) + cells + model->world->beginning->size);
}

static void build(void *context)
{
    const Opening *opening = context;
    Replay replay = replay_copy_start(&opening->model->replay, opening->model->first_scripts);
    replay.seed = opening->stored->seed;
    replay.tape = opening->stored->tape;
    opening->stored->tape = (Tape){0};
    Error ignored;
    opening->ghost->run = run_start(&replay, NULL, &ignored);
}

void ghost_open(Ghost *ghost, const Run *model, Replay *stored)
{
    ghost_close(ghost);
    if (!memory_can_spare(memory_to_open(model)) ||
        !memory_attempt(build, &(Opening){ghost, model, stored}))
        return;
    ghost->spare = (Spare){release, ghost};
    memory_offer(&ghost->spare);
}

void ghost_close(Ghost *ghost)
{
    memory_withdraw(&ghost->spare);
    run_close(ghost->run);
    ghost->run = NULL;
}

static void step(void *run)
{
    run_replay_step(run);
}

bool ghost_step(Ghost *ghost)
{
    if (!ghost->run)
        return false;
    int tick = ghost->run->world->tally.tick;
    if (!memory_attempt(step, ghost->run))
        ghost_close(ghost);
    return ghost->run && ghost->run->world->tally.tick > tick;
}
