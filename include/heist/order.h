/* What decides a heist. */
#ifndef GULCH_HEIST_ORDER_H
#define GULCH_HEIST_ORDER_H

#include "base/day.h"
#include "base/random.h"
#include "data/library.h"

#include <stdint.h>

enum { HEIST_GRADES = 5, HEIST_DEFAULT_GRADE = 2 };

typedef struct {
    uint64_t seed;
    int grade;        /* from 1 to HEIST_GRADES */
    FolderList rooms; /* more folders of rooms, or packs that have one */
} HeistOrder;

/* The seed is the date's digits, and the grade rises from Monday to Sunday. */
HeistOrder heist_of_day(Day day);

/* A seed that is drawn for the player is short enough to pass on. A fresh one is another each time.
 */
uint64_t heist_short_seed(Random *random);
uint64_t heist_fresh_seed(void);

#endif
