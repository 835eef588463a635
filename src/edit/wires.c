#include "edit/wires.h"

#include "edit/definition.h"

#include <stdio.h>
#include <string.h>

static void add_end(WireEnds *ends, Cell cell, const char *signal, SignalRole role)
{
    if (!signal || !*signal || ends->count == WIRES_MAX_ENDS)
        return;
    WireEnd end = {cell, .role = role};
    snprintf(end.signal, sizeof end.signal, "%s", signal);
    LIST_PUSH(*ends, end);
}

/* Gates are in reading order, so its neighbours above and to the left have come just before. */
static bool continues_a_gate(const Level *level, const Gate *gate)
{
    for (const Gate *other = gate; other > level->gates.items;) {
        other--;
        int across = gate->cell.column - other->cell.column,
            down = gate->cell.row - other->cell.row;
        if (down > 1)
            break;
        if (abs(across) + down == 1 && other->signal == gate->signal && other->close == gate->close)
            return true;
    }
    return false;
}

static void add_gates_and_exits(WireEnds *ends, const Level *level)
{
    LIST_EACH (const Gate, gate, level->gates) {
        if (!continues_a_gate(level, gate)) {
            add_end(ends, gate->cell, gate->signal, SIGNAL_AWAITED);
            add_end(ends, gate->cell, gate->close, SIGNAL_AWAITED);
        }
    }
    for (int i = 0; level->goal && i < level->columns * level->rows; i++)
        if (level->tiles[i] == TILE_EXIT)
            add_end(ends, (Cell){i % level->columns, i / level->columns}, level->goal,
                    SIGNAL_AWAITED);
}

static const char *value_of(const LegendEntry *entry, const Property *property)
{
    LIST_EACH (const Setting, setting, entry->settings)
        if (definition_keys_match(setting->key, property->key))
            return setting->value;
    return property->initial;
}

static bool is_awaited(const WireEnds *ends, const char *signal)
{
    LIST_EACH (const WireEnd, end, *ends)
        if (end->role == SIGNAL_AWAITED && strcmp(end->signal, signal) == 0)
            return true;
    return false;
}

static void add_enemy(WireEnds *ends, const Placement *placement, const CatalogEntry *kind)
{
    LIST_EACH (const Property, property, kind->properties)
        if (property->role != SIGNAL_NONE)
            add_end(ends, placement->cell, value_of(placement->entry, property), property->role);
    /* A script that works out which signal to raise may be told of it by any setting. */
    LIST_EACH (const Setting, setting, placement->entry->settings) {
        const Property *property = properties_find(&kind->properties, setting->key);
        if (kind->raises_others && (!property || property->role == SIGNAL_NONE) &&
            is_awaited(ends, setting->value))
            add_end(ends, placement->cell, setting->value, SIGNAL_RAISED);
    }
}

void wires_find(WireEnds *ends, const Level *level, const Catalog *catalog)
{
    bool is_scripted = level->script.name != NULL;
    ends->count = 0;
    add_gates_and_exits(ends, level);
    LIST_EACH (const Placement, placement, level->enemies) {
        const CatalogEntry *kind = catalog_find(catalog, placement->entry->name);
        if (kind && ends->count < WIRES_MAX_ENDS)
            add_enemy(ends, placement, kind);
        is_scripted |= kind && kind->raises_others;
    }
    LIST_EACH (WireEnd, end, *ends) {
        end->is_loose = !is_scripted && ends->count < WIRES_MAX_ENDS;
        LIST_EACH (const WireEnd, other, *ends)
            end->is_loose &= !wires_join(end, other) && !wires_join(other, end);
    }
}

bool wires_join(const WireEnd *from, const WireEnd *to)
{
    return from->role == SIGNAL_RAISED && to->role == SIGNAL_AWAITED &&
           strcmp(from->signal, to->signal) == 0;
}

const char *wires_spare_signal(const WireEnds *ends)
{
    const char *signal = NULL;
    LIST_EACH (const WireEnd, end, *ends)
        if (end->role == SIGNAL_RAISED && (!signal || end->is_loose))
            signal = end->signal;
    return signal;
}
