/* A part of the map and the canvas that shows it, so that layers can draw in the map's cells. */
#ifndef GULCH_VIEW_STAGE_H
#define GULCH_VIEW_STAGE_H

#include "base/buffer.h"
#include "sim/world.h"
#include "view/light_map.h"

/* In a sign or a speech, "{name}" reads as `value`. */
typedef struct {
    const char *name, *value;
} Placeholder;

/* What signs and speech leave open: the keys, and which controls the player has. */
typedef struct {
    const Placeholder *placeholders;
    int count;
    bool latched; /* signs say their latched text, if they have one */
} Wording;

typedef struct {
    Canvas *canvas; /* as large as the window */
    Rect window;
    const World *world;
    const Wording *wording;
    int top;             /* the first row of the canvas that the meters leave free */
    bool shaded;         /* the terminal has 256 colours, and so shows papers */
    bool lean;           /* draw less: for fewer colours, or the page camera of a slow link */
    bool ghostly;        /* the player is drawn as a ghost */
    LightMap *light_map; /* covers at least the window */
} Stage;

static inline CellLight *stage_light(const Stage *stage, Cell cell)
{
    return light_map_at(stage->light_map, cell);
}

/* The cell must be in the window. */
static inline Mark *stage_mark(const Stage *stage, Cell cell)
{
    return canvas_row(stage->canvas, cell.row - stage->window.top) + cell.column -
           stage->window.left;
}

/* Whether the cell is in the window, or no further than `margin` cells from it. */
static inline bool stage_near(const Stage *stage, Cell cell, int margin)
{
    return rect_contains(rect_grow(stage->window, margin, margin), cell.column, cell.row);
}

void stage_draw(const Stage *stage, Cell cell, uint32_t glyph, Pen pen);

/* Draws only if the cell is air. */
void stage_draw_behind(const Stage *stage, Cell cell, uint32_t glyph, Pen pen);

/* canvas_stamp, on air only, with the top left of the art at `corner`. */
void stage_stamp(const Stage *stage, Cell corner, const char *art, Pen pen);

/* Adds the text, which may be NULL, with its placeholders filled in. Braces that name no
 * placeholder stay as they are. */
void wording_expand(const Wording *wording, const char *text, Buffer *out);

/* The pen for a colour that a script names. */
Pen pen_of_color(int color);

static inline Cell cell_offset(Cell cell, int columns, int rows)
{
    return (Cell){cell.column + columns, cell.row + rows};
}

#endif
