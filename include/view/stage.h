/* A part of the map and the canvas that shows it, so that layers can draw in the map's cells. */
#ifndef GULCH_VIEW_STAGE_H
#define GULCH_VIEW_STAGE_H

#include "sim/world.h"
#include "view/survey.h"
#include "view/wording.h"

typedef struct {
    Canvas *canvas; /* as large as the window */
    Rect window;
    const World *world;
    const Wording *wording;
    int top;        /* the first row of the canvas that the meters leave free */
    bool shaded;    /* see SceneOptions */
    bool lean;      /* it is not, or else pages are being turned, so the link is probably slow */
    Survey *survey; /* of at least the window */
} Stage;

static inline Site *stage_site(const Stage *stage, Cell cell)
{
    return survey_site(stage->survey, cell);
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
