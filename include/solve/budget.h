/* What a search may spend, and what it has spent. Every part of the solver charges one Budget. */
#ifndef GULCH_SOLVE_BUDGET_H
#define GULCH_SOLVE_BUDGET_H

#include "solve/solve.h"

typedef struct {
    const SolveOptions *options;
    SolveCounts counts;
    bool spent;
    SolveOutcome reason; /* once it is spent */
} Budget;

/* Reports progress, and says whether the work may go on. */
bool budget_lasts(Budget *budget);

bool budget_has_room(const Budget *budget, size_t bytes);

/* Without the room, it takes nothing and the budget is spent. */
bool budget_take(Budget *budget, size_t bytes);
void budget_return(Budget *budget, size_t bytes);

#endif
