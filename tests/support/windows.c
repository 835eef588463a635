#include "support/windows.h"

enum {
    WINDOW = TICKS_PER_SECOND / 2,
    STRIDE = WINDOW / 2, /* between the starts that are tried */
    LONGEST_WAIT = 24 * TICKS_PER_SECOND,
    REST_EVERY = 45,       /* ticks between the places that are tried for a rest */
    REST = 2 * REST_EVERY, /* how long the player must be safe there */
    RESTS_KEPT = 3,        /* a stretch may be begun at any of the last so many */
};

static bool is_well(const World *world)
{
    return world->status != STATUS_DEAD && !world->tally.spotted;
}

/* Says whether the player is still there, and well. */
static bool stand(World *world, int ticks)
{
    Vec feet = world->player.body.position;
    for (int i = 0; i < ticks && is_well(world); i++)
        world_step(world, world->buttons & BUTTON_SNEAK);
    return is_well(world) && vec_distance(feet, world->player.body.position) < 1.5;
}

/* What a stretch must have done by its end. */
typedef struct {
    int tick, signals, takedowns;
    Vec feet;
} Outcome;

static Outcome outcome_of(const World *world)
{
    return (Outcome){world->tally.tick, world->signals.count, world->tally.takedowns,
                     world->player.body.position};
}

static bool repeats(World *world, const Tape *tape, int from, Outcome goal)
{
    for (int tick = from + 1; tick <= goal.tick && is_well(world); tick++)
        world_step(world, tape_buttons(tape, tick));
    Outcome got = outcome_of(world);
    return is_well(world) && got.signals == goal.signals && got.takedowns == goal.takedowns &&
           vec_distance(got.feet, goal.feet) < 12;
}

static bool has_window(World *world, const Tape *tape, const Snapshot *rest, Outcome goal)
{
    world_restore(world, rest);
    Player player = world->player;
    int from = world->tally.tick, opened = 0, late = 0;
    Snapshot waited = {0};
    while (late - opened < WINDOW && late < LONGEST_WAIT && stand(world, STRIDE)) {
        late += STRIDE;
        world_save(world, &waited);
        world->player = player;
        if (!repeats(world, tape, from, goal))
            opened = late + STRIDE;
        world_restore(world, &waited);
    }
    snapshot_free(&waited);
    return late - opened >= WINDOW;
}

int windows_find_narrow(World *world, const Tape *tape)
{
    Snapshot rests[RESTS_KEPT] = {0}, now = {0};
    int count = 0, last_rest = world->tally.tick, narrow = -1;
    world_save(world, &rests[count++]);
    for (bool over = false; !over && narrow < 0;) {
        world_step(world, tape_buttons(tape, world->tally.tick + 1));
        over = world->status != STATUS_PLAYING || world->tally.tick >= tape_length(tape);
        if (!over && (world->tally.tick % REST_EVERY || !world->player.body.on_ground))
            continue;
        Outcome goal = outcome_of(world);
        world_save(world, &now);
        if (over || stand(world, REST)) {
            bool wide = false;
            for (int back = 1; !wide && back <= int_min(count, RESTS_KEPT); back++)
                wide = has_window(world, tape, &rests[(count - back) % RESTS_KEPT], goal);
            narrow = wide ? -1 : last_rest;
            last_rest = goal.tick;
            world_restore(world, &now);
            world_save(world, &rests[count++ % RESTS_KEPT]);
        }
        world_restore(world, &now);
    }
    for (int i = 0; i < RESTS_KEPT; i++)
        snapshot_free(&rests[i]);
    snapshot_free(&now);
    return narrow;
}
