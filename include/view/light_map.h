/* What is known of each cell in a part of the map: its tile, and the light and sight on it. */
#ifndef GULCH_VIEW_LIGHT_MAP_H
#define GULCH_VIEW_LIGHT_MAP_H

#include "sim/sight.h"
#include "sim/terrain.h"
#include "view/canvas.h"

enum { LIGHT_MAP_MARGIN = 3 };

/* A lean picture shows a light that may move by its dots alone. */
typedef enum { LIGHT_NONE, LIGHT_DOTTED, LIGHT_FULL } Light;

typedef enum { SIGHT_NONE, SIGHT_CALM, SIGHT_CURIOUS, SIGHT_SEES, SIGHT_COUNT } Sight;

typedef struct {
    uint8_t tile; /* rock in the map's bottom row, or in its roof, goes on without end */
    bool solid;
    uint8_t light; /* a Light, in a dark level */
    uint8_t sight; /* the greatest Sight of the enemies that see it */
} CellLight;

/* Zeroed to start. */
typedef struct {
    Rect area;
    CellLight *cells;  /* row by row */
    LIST(Cell) marked; /* the cells with any light or sight */
} LightMap;

/* Makes the map cover the window and LIGHT_MAP_MARGIN cells round it, with nothing marked. */
void light_map_reset(LightMap *map, const Terrain *terrain, Rect window);
void light_map_unmark(LightMap *map);
void light_map_free(LightMap *map);

/* The cell must be in the area. Its neighbours are 1 and `area.columns` away. */
static inline CellLight *light_map_at(const LightMap *map, Cell cell)
{
    Rect area = map->area;
    return map->cells + (ptrdiff_t)(cell.row - area.top) * area.columns + cell.column - area.left;
}

typedef struct {
    Cone cone;
    double unlit_range; /* beyond this it sees only what is lit */
    Light light;        /* for a lamp; if it is LIGHT_NONE, the cells get `sight` */
    Sight sight;
} Sweep;

/* Marks the cells in and beside the window whose centres the cone sees, as cone_sees would. False
 * if none of the cone can be there. */
bool light_map_sweep(LightMap *map, const Terrain *terrain, Rect window, const Sweep *sweep);

#endif
