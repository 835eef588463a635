/* Days of the calendar. They turn over in UTC, so everyone has the same one. */
#ifndef GULCH_BASE_DAY_H
#define GULCH_BASE_DAY_H

#include "base/error.h"

/* Since 1970-01-01, which is 0. */
typedef int Day;

Day day_today(void);

/* Reads YYYY-MM-DD, from the year 1970 on, and nothing else. */
bool day_parse(const char *text, Day *day, Place place, Error *error);

typedef struct {
    char text[11];
} DayText;

DayText day_text(Day day);

/* From 1. */
int day_of_month(Day day);

#endif
