/* A level's [map]. */
#ifndef GULCH_DATA_MAP_H
#define GULCH_DATA_MAP_H

#include "sim/level.h"

/* Reads the rest of the text, from the line after the heading. The legend is read already.
 * False if a fault has stopped it. */
bool map_read(Level *level, Reader *reader, Faults *faults);

#endif
