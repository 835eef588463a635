/* The boards of a campaign's levels as they are now. Finding them reads every level and script, so
 * the title does it ahead of the asking. */
#ifndef GULCH_SCREENS_COURSES_H
#define GULCH_SCREENS_COURSES_H

#include "screens/level_set.h"

typedef struct {
    const LevelSet *set;
    Board *boards; /* by level */
    int looked_at; /* so many, from the first */
} Courses;

Courses courses_open(const LevelSet *set);
void courses_close(Courses *courses);

/* Starts again: with all of them, or with only those that nobody had won. */
void courses_doubt(Courses *courses, bool all);

/* Works for a slice, and returns whether they are all known. */
bool courses_find(Courses *courses, const Ui *ui);

#endif
