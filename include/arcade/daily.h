/* An arcade's daily heists.
 *
 * A day's heist is stored with its scripts, so no upgrade changes it. Its ranked wins are ordinary
 * runs, on boards that are named after the day.
 *
 * Call those that take a database inside a transaction. */
#ifndef GULCH_ARCADE_DAILY_H
#define GULCH_ARCADE_DAILY_H

#include "arcade/course.h"
#include "arcade/database.h"
#include "base/day.h"

#define DAILY_NAME "daily"
#define DAILY_PREFIX DAILY_NAME "@"

/* Of the day's boards. Its name, daily@YYYY-MM-DD, is the level's too. */
Course daily_course(Day day);
bool daily_of_course(const Course *course, Day *day);

/* A seed that nobody can foretell, not even from those of other days. */
uint64_t daily_draw_secret(Database *database);

/* Does nothing if the day has one. The heist's tape is its proof. */
void daily_store(Database *database, Day day, uint64_t secret, const Replay *heist);

/* False if the day has none. */
bool daily_load(Database *database, Day day, Replay *heist);

/* The latest so many that have one, latest first. The caller's to free. */
typedef LIST(Day) Days;
Days daily_days_before(Database *database, Day day, int most);

#endif
