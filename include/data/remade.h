/* The levels of gulch 1.0's campaign. They have been made anew under the same names, so the gems
 * and times that a save of format 1 has for them are an earlier version's. */
#ifndef GULCH_DATA_REMADE_H
#define GULCH_DATA_REMADE_H

#include <stdbool.h>

bool level_was_remade(const char *key);

#endif
