/* What a heist is called, and what is stolen from whom. */
#ifndef GULCH_HEIST_STORY_H
#define GULCH_HEIST_STORY_H

#include "base/random.h"

typedef struct {
    char name[40], line[160];
    const char *prize; /* such as "the payroll" */
} Story;

Story story_tell(int theme, Random *random);

#endif
