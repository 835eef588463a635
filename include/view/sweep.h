/* Finds the cells of a stage whose centres a cone sees: as cone_sees does, with far fewer rays. */
#ifndef GULCH_VIEW_SWEEP_H
#define GULCH_VIEW_SWEEP_H

#include "view/stage.h"

typedef struct {
    Cone cone;
    double unlit_range; /* beyond this it sees only what is lit */
    bool dots_only;     /* it skips the cells that are no dots */
    Light light;        /* one of these two is what it raises sites to */
    Sight sight;
} Sweep;

/* Dots are fixed to the map, so that a moving cone changes only at its edges. */
static inline bool sweep_is_dot(Cell cell)
{
    return (cell.column + 3 * cell.row) % 6 == 0;
}

/* False if none of the cone can be in the window. */
bool sweep_mark(const Stage *stage, const Sweep *sweep);

#endif
