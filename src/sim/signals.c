#include "sim/signals.h"

#include "sim/tile_changes.h"

#include <stdio.h>
#include <string.h>

bool signal_is_raised(const World *world, const char *name)
{
    LIST_EACH (const char *const, signal, world->signals)
        if (strcmp(*signal, name) == 0)
            return true;
    return false;
}

static bool is_shut(const World *world, const Gate *gate)
{
    return terrain_tile(&world->terrain, gate->cell.column, gate->cell.row) == TILE_GATE;
}

static bool is(const char *signal, const char *name)
{
    return signal && strcmp(signal, name) == 0;
}

/* Of a gate's two signals, the later has its way. */
static void move_gates(World *world, const char *name)
{
    int kept = 0;
    LIST_EACH (const Gate *, gate, world->closing)
        if (!is((*gate)->signal, name))
            world->closing.items[kept++] = *gate;
    world->closing.count = kept;
    LIST_EACH (const Gate, gate, world->level->gates) {
        if (is_shut(world, gate) && is(gate->signal, name)) {
            terrain_set(&world->terrain, world->arena, gate->cell, TILE_AIR);
            world_emit(world, EVENT_GATE, cell_centre(gate->cell));
        } else if (!is_shut(world, gate) && is(gate->close, name)) {
            ARENA_PUSH(world->arena, world->closing, gate);
        }
    }
}

bool signal_raise(World *world, const char *name)
{
    if (signal_is_raised(world, name))
        return true;
    if (world->signals.count == WORLD_MAX_SIGNALS)
        return false;
    const char *kept = arena_string(world->arena, name);
    ARENA_PUSH(world->arena, world->signals, kept);
    world_emit(world, EVENT_SIGNAL, world->player.body.position);
    move_gates(world, name);
    world->has_arrivals = true;
    return true;
}

void gates_close(World *world)
{
    int kept = 0;
    LIST_EACH (const Gate *, gate, world->closing) {
        if (tiles_set(world, (*gate)->cell, TILE_GATE, 0))
            world_emit(world, EVENT_GATE, cell_centre((*gate)->cell));
        else
            world->closing.items[kept++] = *gate;
    }
    world->closing.count = kept;
}

bool exits_are_open(const World *world)
{
    return !world->level->goal || signal_is_raised(world, world->level->goal);
}

SignMark sign_mark_at(const char *text)
{
    SignMark mark = {.is_after = strncmp(text, "{after ", strlen("{after ")) == 0};
    if (mark.is_after || strncmp(text, "{until ", strlen("{until ")) == 0)
        (void)sscanf(text, "%*s %63[^}]}%n", mark.signal, &mark.length);
    return mark;
}
