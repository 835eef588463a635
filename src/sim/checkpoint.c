#include "sim/checkpoint.h"

#include "sim/hands.h"
#include "sim/roster.h"
#include "sim/signals.h"
#include "sim/tile_changes.h"

#include <stdio.h>
#include <string.h>

void checkpoint_touch(World *world, Cell cell)
{
    Tally *tally = &world->tally;
    Vec feet = cell_feet(cell);
    bool is_new =
        !tally->has_checkpoint || tally->checkpoint.x != feet.x || tally->checkpoint.y != feet.y;
    if (is_new)
        world_emit(world, EVENT_CHECKPOINT, feet);
    world->pebbles = int_max(world->pebbles, world->level->pebbles);
    /* Someone who flees past it would otherwise be stuck with the spotting. */
    if (!is_new && tally->spotted > tally->kept_spotted &&
        !world->level->rules->checkpoint_keeps_all)
        return;
    tally->has_checkpoint = true;
    tally->checkpoint = feet;
    tally->kept_signals = world->signals.count;
    tally->kept_spotted = tally->spotted;
    tally->kept_takedowns = tally->takedowns;
    tally->kept_gems = tally->gems;
    tally->kept_pebbles = world->pebbles;
    tally->kept_air_jumps = world->player.air_jumps;
    tally->kept_held = world->held ? world->held->id : 0;
    snprintf(tally->kept_held_kind, sizeof tally->kept_held_kind, "%s",
             world->held ? world->held->kind->name : "");
}

static Tally tally_gone_back(const World *world)
{
    Tally tally = world->tally;
    tally.undone_spotted += tally.spotted - tally.kept_spotted;
    tally.spotted = tally.kept_spotted;
    tally.takedowns = tally.kept_takedowns;
    if (!world->level->rules->gems_outlast_death)
        tally.gems = tally.kept_gems;
    return tally;
}

/* One that a script spawned is not there after starting over, so it is made anew. */
static void hold_again(World *world)
{
    const Tally *tally = &world->tally;
    Enemy *thing = roster_find(world, tally->kept_held);
    if (!thing || strcmp(thing->kind->name, tally->kept_held_kind) != 0)
        thing = world->director.spawn(world->director.self, tally->kept_held_kind,
                                      world->player.body.position);
    if (thing)
        hands_take(world, thing);
}

/* Restoring the first snapshot also resets every script, down to its upvalues. */
void checkpoint_return(World *world)
{
    Tally tally = tally_gone_back(world);
    Buttons buttons = world->buttons;
    LIST(char *) signals = {0};
    IndexList gems = {0};
    for (int i = 0; i < tally.kept_signals; i++)
        LIST_PUSH(signals, memory_string(world->signals.items[i]));
    for (int i = 0; i < world->gems.count; i++)
        if (world->gems.items[i].collected && world->gems.items[i].collected <= tally.gems)
            LIST_PUSH(gems, i);

    world_restore(world, world->beginning);
    world->tally = tally;
    world->buttons = world->player.buttons = buttons;
    world->pebbles = tally.kept_pebbles;
    world->player.air_jumps = tally.kept_air_jumps;
    LIST_EACH (char *, signal, signals) {
        signal_raise(world, *signal);
        free(*signal);
    }
    LIST_EACH (int, gem, gems)
        gem_withhold(world, *gem, tally.gems);
    LIST_FREE(signals);
    LIST_FREE(gems);
    world_put_player(world, tally.checkpoint);
    roster_admit(world);
    gates_close(world);
    if (tally.kept_held)
        hold_again(world);
    world->events->count = 0;
    world_emit(world, EVENT_RESPAWN, tally.checkpoint);
}
