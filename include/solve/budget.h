/* The memory that a search may use. Every part of the solver charges one Budget. */
#ifndef GULCH_SOLVE_BUDGET_H
#define GULCH_SOLVE_BUDGET_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t limit, used;
    bool spent; /* something that the search cannot do without did not fit */
} Budget;

static inline bool budget_has_room(const Budget *budget, size_t bytes)
{
    return bytes <= budget->limit - budget->used;
}

/* Without the room, it takes nothing and the budget is spent. */
static inline bool budget_take(Budget *budget, size_t bytes)
{
    bool fits = budget_has_room(budget, bytes);
    budget->used += fits ? bytes : 0;
    budget->spent |= !fits;
    return fits;
}

static inline void budget_return(Budget *budget, size_t bytes)
{
    budget->used -= bytes;
}

#endif
