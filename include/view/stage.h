/* A part of the map and the canvas that shows it, so that layers can draw in the map's cells. */
#ifndef GULCH_VIEW_STAGE_H
#define GULCH_VIEW_STAGE_H

#include "sim/world.h"
#include "view/canvas.h"
#include "view/wording.h"

enum { STAGE_MARGIN = 3 };

/* A lean picture shows a light that may move by its dots alone. */
typedef enum { LIGHT_NONE, LIGHT_DOTTED, LIGHT_FULL } Light;

/* Each mood's cone has a brighter part, near the eye, which comes next. */
typedef enum { SIGHT_NONE, SIGHT_CALM, SIGHT_CURIOUS = 3, SIGHT_SEES = 5, SIGHT_COUNT = 7 } Sight;

static inline bool sight_is_near(Sight sight)
{
    return sight % 2 == 0;
}

/* What is known of a cell. */
typedef struct {
    uint8_t tile; /* rock in the map's bottom row, or in its roof, goes on without end */
    bool solid;
    uint8_t light; /* a Light, in a dark level */
    uint8_t sight; /* the greatest Sight of the enemies that see it */
} Site;

typedef struct {
    Canvas *canvas; /* as large as the window */
    Rect window;
    const World *world;
    const Wording *wording;
    int top;     /* the first row of the canvas that the meters leave free */
    bool shaded; /* see SceneOptions */
    bool lean;   /* it is not, or else pages are being turned, so the link is probably slow */
    Rect area;   /* the window and STAGE_MARGIN cells round it */
    Site *sites; /* of the area, row by row */
} Stage;

/* Fills in the area and the tiles of its sites. The caller frees `sites`. */
void stage_survey(Stage *stage);

/* The cell must be in the area. Its neighbours are 1 and `area.columns` away. */
static inline Site *stage_site(const Stage *stage, Cell cell)
{
    Rect area = stage->area;
    return stage->sites + (ptrdiff_t)(cell.row - area.top) * area.columns + cell.column - area.left;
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
