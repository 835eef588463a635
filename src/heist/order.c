#include "heist/order.h"

HeistOrder heist_of_day(Day day)
{
    static const int GRADES_FROM_THURSDAY[] = {3, 3, 4, 5, 1, 2, 2};
    HeistOrder order = {.grade = GRADES_FROM_THURSDAY[day % COUNT_OF(GRADES_FROM_THURSDAY)]};
    DayText date = day_text(day);
    for (const char *at = date.text; *at; at++)
        if (*at != '-')
            order.seed = 10 * order.seed + (uint64_t)(*at - '0');
    return order;
}
