/* A world's present tick as one line of JSON. gulch-level(5) lists the fields. */
#ifndef GULCH_RUN_TRACE_H
#define GULCH_RUN_TRACE_H

#include "sim/world.h"

#include <stdio.h>

void trace_print(const World *world, FILE *out);

#endif
