#include "base/day.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The library's calendar ends in 2038 where time_t has 32 bits. */
typedef struct {
    int year, month, day;
} Date;

enum { FIRST_YEAR = 1970, SECONDS_PER_DAY = 86400 };

static int leap_years_to(int year)
{
    return year / 4 - year / 100 + year / 400;
}

static Day day_of(Date date)
{
    static const int BEFORE_MONTH[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
    int leap_days = leap_years_to(date.year - (date.month <= 2)) - leap_years_to(FIRST_YEAR);
    return 365 * (date.year - FIRST_YEAR) + leap_days + BEFORE_MONTH[date.month - 1] + date.day - 1;
}

static Date date_of(Day day)
{
    Date date = {FIRST_YEAR + day / 365, 12, 1};
    while (day_of(date) > day)
        date = date.month > 1 ? (Date){date.year, date.month - 1, 1} : (Date){date.year - 1, 12, 1};
    date.day += day - day_of(date);
    return date;
}

Day day_today(void)
{
    return (Day)(time(NULL) / SECONDS_PER_DAY);
}

static int number_at(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

bool day_parse(const char *text, Day *day, Place place, Error *error)
{
    Date date = {0};
    if (fnmatch("[0-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]", text, 0) == 0)
        date = (Date){number_at(text), number_at(text + 5), number_at(text + 8)};
    if (date.year < FIRST_YEAR || date.month < 1 || date.month > 12 ||
        strcmp(day_text(day_of(date)).text, text) != 0)
        return FAIL(error, place, "there is no day '%.40s' (write YYYY-MM-DD, from 1970 on)", text);
    *day = day_of(date);
    return true;
}

DayText day_text(Day day)
{
    Date date = date_of(day);
    DayText text;
    snprintf(text.text, sizeof text.text, "%04u-%02u-%02u", (unsigned)date.year % 10000,
             (unsigned)date.month % 100, (unsigned)date.day % 100);
    return text;
}

int day_of_month(Day day)
{
    return date_of(day).day;
}
