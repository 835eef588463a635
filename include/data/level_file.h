/* Reads the level format of gulch-level(5). */
#ifndef GULCH_DATA_LEVEL_FILE_H
#define GULCH_DATA_LEVEL_FILE_H

#include "sim/level.h"

enum { LEVEL_DEFAULT_PEBBLES = 2 };

/* The keys above the first heading. */
extern const Field LEVEL_FIELDS[];

/* Stops at the first fault. Scripts are not looked for: their settings stay text in the legend. */
Level *level_parse(const Text *text, Error *error);

/* As level_parse, for the level of a replay. */
Level *level_parse_by(const Rules *rules, const Text *text, Error *error);

/* Goes on past faults, and leaves out what is wrong. The result is fit for finding more faults in,
 * and is NULL if the reading did not reach the end of a map. */
Level *level_read(const Text *text, Faults *faults);

#endif
