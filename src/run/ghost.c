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

static void start_ghost(Race *race)
{
    Replay buttons = {.seed = race->rival->seed};
    LIST_EACH (const Stretch, stretch, race->rival->tape.stretches)
        LIST_PUSH(buttons.tape.stretches, *stretch);
    ghost_open(&race->ghost, race->run, &buttons);
    replay_free(&buttons);
}

void race_open(Race *race, const Replay *rival, const Run *run)
{
    *race = (Race){rival, run};
    start_ghost(race);
}

void race_close(Race *race)
{
    ghost_close(&race->ghost);
}

bool race_settle(Race *race)
{
    if (race->state != RIVAL_RUNNING)
        return false;
    if (!race->ghost.run)
        start_ghost(race);
    if (ghost_step(&race->ghost))
        return true;
    const World *world = race->ghost.run ? race->ghost.run->world : NULL;
    race->state = world && world->status == STATUS_WON ? RIVAL_FINISHED : RIVAL_NEVER_FINISHES;
    race->ticks = world ? world->tally.tick : 0;
    ghost_close(&race->ghost);
    return false;
}
