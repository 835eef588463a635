/* Dijkstra's search, backwards from the target. Costs are small whole numbers, so the queue is a
 * ring with a list for each length. */
#include "solve/flood.h"

#include <string.h>

enum { LENGTH_CRUMBLING = 6, LENGTH_PERCH = 10, RING = 512, STATES_PER_WORK = 1 << 15 };
_Static_assert((int)RING > (int)LENGTH_THIN_AIR, "the dearest move must not wrap around the ring");

/* In place of a phase: the player comes to the cell in any phase, and jumps from it. */
enum { TAKE_OFF = -1 };

typedef struct {
    int cell, phase;
} State;

typedef LIST(State) StateList;

struct Flood {
    const Chart *chart;
    const Flight *flight;
    Length *lengths;
    StateList ring[RING];
    size_t waiting;
    int length; /* all that are shorter are settled */
};

static Length *length_of(const Flood *flood, State state)
{
    return &flood->lengths[(size_t)state.cell * (size_t)flood->flight->phases.count +
                           (size_t)state.phase];
}

static inline void enqueue(Flood *flood, State state, int length)
{
    StateList *list = &flood->ring[length % RING];
    if (list->count < list->capacity) /* which spares the hottest loop a call */
        list->items[list->count++] = state;
    else
        LIST_PUSH(*list, state);
    flood->waiting++;
}

static inline void offer(Flood *flood, int cell, int phase, int length)
{
    State state = {cell, phase};
    if (!(flood->chart->marks[cell] & MARK_ROOM) || length >= *length_of(flood, state))
        return;
    *length_of(flood, state) = (Length)length;
    enqueue(flood, state, length);
}

static void offer_phases(Flood *flood, int cell, int end, int length)
{
    for (int phase = 0; phase < end; phase++)
        offer(flood, cell, phase, length);
}

/* Offers the cells from which the move of `phase` leads into `cell`. */
static void offer_sources(Flood *flood, int cell, int phase, int length)
{
    const Chart *chart = flood->chart;
    Shift shift = flood->flight->phases.items[phase].shift;
    int onward = length + 1;
    if (chart->marks[cell] & MARK_CRUMBLY)
        onward = length + (shift == SHIFT_DOWN ? LENGTH_CRUMBLING : LENGTH_BOUNCE);
    if (shift == SHIFT_ACROSS) {
        offer(flood, cell, phase, length);
        if (cell > 0)
            offer(flood, cell - 1, phase, onward);
        offer(flood, cell + 1, phase, onward);
    } else if (shift == SHIFT_UP && cell + chart->columns < chart->columns * chart->rows) {
        offer(flood, cell + chart->columns, phase, onward);
    } else if (shift == SHIFT_DOWN && cell >= chart->columns) {
        offer(flood, cell - chart->columns, phase, onward);
    }
}

static int take_off_cost(uint8_t marks)
{
    if (marks & MARK_FOOTHOLD)
        return 0;
    if (marks & MARK_PERCH)
        return LENGTH_PERCH;
    return marks & MARK_BOUNCE ? LENGTH_BOUNCE : LENGTH_THIN_AIR;
}

static void settle(Flood *flood, State state, int length)
{
    const Flight *flight = flood->flight;
    int phases = flight->phases.count;
    uint8_t marks = flood->chart->marks[state.cell];
    if (state.phase == FLIGHT_JUMP)
        enqueue(flood, (State){state.cell, TAKE_OFF}, length + take_off_cost(marks));
    else
        offer_sources(flood, state.cell, state.phase - 1, length);
    if (state.phase == flight->spring && (marks & MARK_SPRING))
        offer_phases(flood, state.cell, phases, length);
    if (state.phase == flight->fall)
        offer_phases(flood, state.cell, flight->fall, length);
    if (state.phase == flight->loop)
        offer_sources(flood, state.cell, phases - 1, length);
    if (flight->phases.items[state.phase].repeats)
        offer_sources(flood, state.cell, state.phase, length);
}

static void seed(Flood *flood, Destination destination)
{
    const Chart *chart = flood->chart;
    int phases = flood->flight->phases.count;
    Span span = destination.cells;
    for (int cell = 0; destination.exits && cell < chart->columns * chart->rows; cell++)
        if (chart->marks[cell] & MARK_EXIT)
            offer_phases(flood, cell, phases, 0);
    for (Cell cell = span.first; !destination.exits && cell.row <= span.last.row; cell.row++)
        for (cell.column = span.first.column; cell.column <= span.last.column; cell.column++)
            if (chart_index(chart, cell) >= 0)
                offer_phases(flood, chart_index(chart, cell), phases, 0);
}

Flood *flood_open(Chart *chart, const Flight *flight, Destination destination, Length *lengths)
{
    Flood *flood = memory_zeroed(1, sizeof *flood);
    *flood = (Flood){chart, flight, .lengths = lengths};
    chart_mark(chart, destination.shut);
    memset(lengths, 0xff,
           chart_cells(chart->level) * (size_t)flight->phases.count * sizeof *lengths);
    seed(flood, destination);
    return flood;
}

bool flood_work(Flood *flood)
{
    for (int taken = 0; flood->waiting && taken < STATES_PER_WORK; flood->length++) {
        int length = flood->length;
        for (StateList *list = &flood->ring[length % RING]; list->count; taken++) {
            State state = list->items[--list->count];
            flood->waiting--;
            if (state.phase == TAKE_OFF)
                offer_phases(flood, state.cell, flood->flight->phases.count, length);
            else if (*length_of(flood, state) == length)
                settle(flood, state, length);
        }
    }
    return flood->waiting > 0;
}

void flood_close(Flood *flood)
{
    for (int i = 0; flood && i < RING; i++)
        free(flood->ring[i].items);
    free(flood);
}
