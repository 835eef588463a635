#include "heist/order.h"

#include <time.h>
#include <unistd.h>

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

uint64_t heist_short_seed(Random *random)
{
    return (uint64_t)random_between(random, 100000, 999999);
}

uint64_t heist_fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Random random =
        random_stream(hash_int(hash_int(0, now.tv_sec), now.tv_nsec), (uint64_t)getpid());
    return heist_short_seed(&random);
}
