/* Who is worth showing, and where a window may stand so as to show them. */
#ifndef GULCH_VIEW_FRAMING_H
#define GULCH_VIEW_FRAMING_H

#include "sim/world.h"
#include "view/canvas.h"

/* The cell in which a body's feet are shown. */
Cell camera_cell(const Body *body);

/* Why an enemy matters, the most pressing first. */
typedef enum {
    CONCERN_SEES,      /* the player */
    CONCERN_COULD_SEE, /* after a turn or a few steps, or is suspicious and as near as that */
    CONCERN_NEXT,      /* it has eyes, and the player is heading for it */
    CONCERN_NONE
} Concern;

typedef struct {
    const Enemy *enemy;
    Concern concern;
    bool shown;
} Subject;

enum { MOST_SUBJECTS = 16 };

/* By concern. Within one, those that the window shows come first, so that two who do not fit
 * together cannot take turns. */
typedef struct {
    Subject items[MOST_SUBJECTS];
    int count;
} Subjects;

/* `heading` is the way that the player is going, -1 or 1. With 0 nobody is next, which is cheaper.
 */
Subjects framing_subjects(const World *world, Rect window, int heading);

/* Whether that part of the map is all rock or all air, and so not worth showing. */
bool framing_is_blank(const Terrain *terrain, Rect area);

/* 1 if the window has blank rows at its top and something to show just beyond its bottom, -1 for
 * the reverse, and otherwise 0. */
int framing_pull(const Terrain *terrain, Rect window);

typedef struct {
    int least, most;
} Range;

/* The places that are left for the top left corner of a window of this size. There is always one.
 */
typedef struct {
    int columns, rows;
    Range left, top;
} Leeway;

/* Narrows the leeway to the places that show all of the area, or else as much as any does. */
void leeway_show(Leeway *leeway, Rect area);

/* Does that for each subject of that concern, but passes over those whom no place shows. */
void leeway_show_subjects(Leeway *leeway, const Subjects *subjects, Concern concern);

/* The place that is nearest to `corner`. */
Cell leeway_nearest(Leeway leeway, Cell corner);

#endif
