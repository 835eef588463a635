#include "run/race.h"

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
