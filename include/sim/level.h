/* A level as its author wrote it. Worlds read it and never change it, so it is in no snapshot. */
#ifndef GULCH_SIM_LEVEL_H
#define GULCH_SIM_LEVEL_H

#include "base/memory.h"
#include "base/rules.h"
#include "sim/physics.h"
#include "sim/theme.h"
#include "sim/tile.h"
#include "sim/track.h"

enum {
    LEVEL_MAX_COLUMNS = 10000,
    LEVEL_MAX_ROWS = 2000,
    LEVEL_MAX_THINGS = 20000, /* each of enemies, platforms, gems, signs, gate tiles, waypoints */
    LEVEL_LETTERS = 52,
    LEVEL_DIGITS = 10,
};

/* One `key=value` of a legend line. */
typedef struct {
    char *key, *value;
    Place key_place, value_place;
} Setting;

/* What the legend says of a letter. */
typedef struct {
    char *name; /* of a script or a built-in; NULL if the letter is unused */
    Place place;
    LIST(Setting) settings;
} LegendEntry;

typedef struct {
    Cell cell;
    const LegendEntry *entry;
} Placement;

typedef struct {
    Cell cell;
    const char *text, *latched_text;
} Sign;

typedef struct {
    Cell cell;
    const char *signal, *close; /* that open and shut it; either may be NULL */
} Gate;

typedef LIST(Cell) CellList;

typedef struct {
    char *path, *name;
    const Rules *rules; /* today's, unless it comes from a replay */
    int theme;
    LegendEntry script; /* its name is NULL if the level has none */
    int pebbles;
    bool dark, mercy;
    char *goal; /* the signal that opens the exits, or NULL */
    int goal_line;
    double par; /* in seconds, or 0 */
    Physics physics;
    int map_line; /* the line in the file of row 0 */
    int columns, rows;
    uint8_t *tiles;
    Cell start;
    bool has_exit;
    LegendEntry legend[LEVEL_LETTERS];
    LIST(Placement) enemies; /* in reading order, which gives them their ids */
    TrackList tracks;
    LIST(Sign) signs;
    LIST(Gate) gates;
    CellList gems, waypoints[LEVEL_DIGITS];
    TrackIndex track_index;
} Level;

/* Builds the indexes, once everything else is filled in. */
void level_index(Level *level);
void level_free(Level *level);

/* False if the map has no such digit. */
bool level_nearest_waypoint(const Level *level, int digit, Vec point, Vec *waypoint);

/* Where the cell is in the level's file. */
Place level_place(const Level *level, Cell cell);

#endif
