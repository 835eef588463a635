#include "solve/budget.h"

static bool spend(Budget *budget, SolveOutcome reason)
{
    if (!budget->spent)
        budget->reason = reason;
    budget->spent = true;
    return false;
}

bool budget_lasts(Budget *budget)
{
    const SolveOptions *options = budget->options;
    if (budget->spent)
        return false;
    return !options->progress || options->progress(options->context, &budget->counts) ||
           spend(budget, SOLVE_OUT_OF_TIME);
}

bool budget_has_room(const Budget *budget, size_t bytes)
{
    return bytes <= budget->options->memory - budget->counts.bytes;
}

bool budget_take(Budget *budget, size_t bytes)
{
    if (!budget_has_room(budget, bytes))
        return spend(budget, SOLVE_OUT_OF_MEMORY);
    budget->counts.bytes += bytes;
    return true;
}

void budget_return(Budget *budget, size_t bytes)
{
    budget->counts.bytes -= bytes;
}
