/* A level's [legend]: what each letter of the map stands for. */
#ifndef GULCH_DATA_LEGEND_H
#define GULCH_DATA_LEGEND_H

#include "sim/level.h"

enum { LEGEND_MAX_SETTINGS = 256, LEGEND_MAX_SIGN = 1000 /* characters */ };

/* The letter's index among the level's roles, or -1 if it is no letter. */
int legend_index(uint32_t glyph);

/* Reads the reader's current line. A role that a fault has spoilt keeps its line, but no name. */
void legend_read(Level *level, Reader *reader, Faults *faults);

/* Puts what the role stands for in a cell of the map. */
void legend_put(Level *level, const Role *role, Cell cell);

#endif
