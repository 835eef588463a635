/* A level as routes see it: what each cell offers a player whose feet are in it.
 *
 * It knows the level's own tiles and which gates are shut, and nothing of what scripts build. */
#ifndef GULCH_SOLVE_CHART_H
#define GULCH_SOLVE_CHART_H

#include "sim/world.h"

enum {
    MARK_ROOM = 1 << 0,
    MARK_CRUMBLY = 1 << 1,  /* the room is there only once rock has crumbled */
    MARK_FOOTHOLD = 1 << 2, /* ground, a wall with grip, or a platform's path */
    MARK_SPRING = 1 << 3,
    MARK_BOUNCE = 1 << 4, /* an enemy's head may come by */
    MARK_PERCH = 1 << 5,  /* one stays here, and can be bounced off again and again */
    MARK_EXIT = 1 << 6,   /* the body can touch one */
};

enum { CHART_SKY_ROWS = 8, CHART_MAX_SIGNALS = 64 };

/* One bit for each of a chart's signals. Gates of any further signal count as open. */
typedef uint64_t SignalSet;

typedef struct {
    Span cells;
    uint8_t mark;
} Head;

typedef struct {
    const Level *level;
    int columns,
        rows; /* with the sky above, and a column of rock that parts each row from the next */
    uint8_t *marks;
    LIST(const char *) signals; /* that gates wait for */
    SignalSet closing;          /* of those, the ones that shut their gates */
    SignalSet goal;             /* the one that opens the exits, if any */
    LIST(Head) heads;
} Chart;

size_t chart_cells(const Level *level);
Chart chart_create(const World *world);
void chart_free(Chart *chart);

/* Fills in the marks, with the gates of those signals shut. */
void chart_mark(Chart *chart, SignalSet shut);

/* The marks that come of tiles alone, but for MARK_EXIT. */
uint8_t chart_marks_at(const Terrain *terrain, Cell cell);

/* All the space that a platform passes through. */
Box chart_sweep(const Track *track);

/* The signals that the world has not raised. */
SignalSet chart_shut_in(const Chart *chart, const World *world);

/* The index in `marks`, or -1. All of the sky higher than the chart is its top row. */
static inline int chart_index(const Chart *chart, Cell cell)
{
    int row = int_max(cell.row + CHART_SKY_ROWS, 0);
    bool inside = cell.column >= 0 && cell.column < chart->columns && row < chart->rows;
    return inside ? row * chart->columns + cell.column : -1;
}

/* The cells from which a body touches this one. */
static inline Span chart_touching(Cell cell)
{
    return (Span){cell, {cell.column, cell.row + 2}};
}

#endif
