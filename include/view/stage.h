/* A window on a world and the canvas that shows it, so that layers can draw in the map's cells. */
#ifndef GULCH_VIEW_STAGE_H
#define GULCH_VIEW_STAGE_H

#include "sim/world.h"
#include "view/canvas.h"
#include "view/wording.h"

typedef struct {
    Canvas *canvas; /* as large as the window */
    Rect window;
    const World *world;
    const Wording *wording;
    int top;     /* the first row of the canvas that the meters leave free */
    bool roofed; /* see camera_roofed */
    bool shaded; /* see SceneOptions */
    bool frugal; /* pages are being turned, so the link is probably slow */
} Stage;

/* The tile to show. Rock in the map's bottom row, or in its roof, goes on without end. */
static inline Tile stage_tile(const Stage *stage, int column, int row)
{
    const Terrain *terrain = &stage->world->terrain;
    int last = terrain->level->rows - 1;
    if (row > last)
        return terrain_tile(terrain, column, last) == TILE_ROCK ? TILE_ROCK : TILE_AIR;
    return row < 0 && stage->roofed ? TILE_ROCK : terrain_tile(terrain, column, row);
}

/* Whether the cell is in the window, or no further than `margin` cells from it. */
bool stage_near(const Stage *stage, Cell cell, int margin);

void stage_draw(const Stage *stage, Cell cell, uint32_t glyph, Pen pen);

/* These draw only on air. The art is as for canvas_stamp, with its top left at `corner`. */
void stage_draw_behind(const Stage *stage, Cell cell, uint32_t glyph, Pen pen);
void stage_stamp(const Stage *stage, Cell corner, const char *art, Pen pen);

/* For a colour that a script names. */
Pen pen_of_color(int color);

static inline Cell cell_offset(Cell cell, int columns, int rows)
{
    return (Cell){cell.column + columns, cell.row + rows};
}

#endif
