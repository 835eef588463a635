/* A level's [legend]: what each letter of the map stands for. */
#ifndef GULCH_DATA_LEGEND_H
#define GULCH_DATA_LEGEND_H

#include "sim/level.h"

enum { LEGEND_MAX_SETTINGS = 256, LEGEND_MAX_SIGN = 1000 /* characters */ };
enum { LEGEND_PLATFORM_WIDTH = 6 };

/* The letter's index among the legend's entries, or -1 if it is no letter. */
int legend_index(uint32_t glyph);

/* The settings of a platform, a sign or a gate; NULL for any other name. */
const Field *legend_built_in_fields(const char *name);

/* A platform without settings. */
extern const Track TRACK_DEFAULTS;

/* The value of the entry's setting of that key, or NULL. */
const char *legend_value(const LegendEntry *entry, const char *key);

/* Whether it stands for a platform, a sign or a gate, and not for a script. */
bool legend_is_built_in(const LegendEntry *entry);

/* Reads the reader's current line. An entry that a fault has spoilt keeps its line, but no name. */
void legend_read(Level *level, Reader *reader, Faults *faults);

/* Puts what the entry stands for in a cell of the map. */
void legend_put(Level *level, const LegendEntry *entry, Cell cell);

/* Reads a level's [map], from the line after its heading, once the legend is read. False if a
 * fault has stopped it. */
bool map_read(Level *level, Reader *reader, Faults *faults);

#endif
