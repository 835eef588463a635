/* What is known of each cell in a part of the map: its tile, and the light and sight on it. */
#ifndef GULCH_VIEW_SURVEY_H
#define GULCH_VIEW_SURVEY_H

#include "sim/terrain.h"
#include "view/canvas.h"

enum { SURVEY_MARGIN = 3 };

/* A lean picture shows a light that may move by its dots alone. */
typedef enum { LIGHT_NONE, LIGHT_DOTTED, LIGHT_FULL } Light;

/* Each mood's cone has a brighter part, near the eye, which comes next. */
typedef enum { SIGHT_NONE, SIGHT_CALM, SIGHT_CURIOUS = 3, SIGHT_SEES = 5, SIGHT_COUNT = 7 } Sight;

static inline bool sight_is_near(Sight sight)
{
    return sight % 2 == 0;
}

typedef struct {
    uint8_t tile; /* rock in the map's bottom row, or in its roof, goes on without end */
    bool solid;
    uint8_t light; /* a Light, in a dark level */
    uint8_t sight; /* the greatest Sight of the enemies that see it */
} Site;

/* Zeroed to start. */
typedef struct {
    Rect area;
    Site *sites;       /* row by row */
    LIST(Cell) marked; /* those with any light or sight */
} Survey;

/* Of the window and SURVEY_MARGIN cells round it, with nothing marked. */
void survey_take(Survey *survey, const Terrain *terrain, Rect window);
void survey_unmark(Survey *survey);
void survey_free(Survey *survey);

/* The cell must be in the area. Its neighbours are 1 and `area.columns` away. */
static inline Site *survey_site(const Survey *survey, Cell cell)
{
    Rect area = survey->area;
    return survey->sites + (ptrdiff_t)(cell.row - area.top) * area.columns + cell.column -
           area.left;
}

#endif
