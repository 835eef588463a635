/* The length of the route to a target from every cell of a chart, in every phase of a flight.
 *
 * A length is the number of cells crossed. The chart cannot know all that the real step allows, so
 * a jump from thin air is possible too, at the price of a very long walk. */
#ifndef GULCH_SOLVE_FLOOD_H
#define GULCH_SOLVE_FLOOD_H

#include "solve/chart.h"
#include "solve/flight.h"

typedef uint16_t Length;

enum { LENGTH_BOUNCE = 250, LENGTH_THIN_AIR = 500, LENGTH_NONE = UINT16_MAX };

typedef struct {
    bool exits; /* any of them, instead of the cells */
    Span cells;
    SignalSet shut;
} Destination;

typedef struct Flood Flood;

/* Starts to fill `lengths`, which has a run of all phases for each cell. The chart's marks are the
 * flood's until it is closed. */
Flood *flood_open(Chart *chart, const Flight *flight, Destination destination, Length *lengths);

/* Spreads for a millisecond or two, and says whether there is more to do. */
bool flood_work(Flood *flood);
void flood_close(Flood *flood);

#endif
