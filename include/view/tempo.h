/* How soon the picture needs drawing again. Waking for a frame costs more than ticking does.
 *
 * A character cell is too coarse to show more than every other tick. A runner enters a new column
 * only at every fourth, and is drawn at exactly those. */
#ifndef GULCH_VIEW_TEMPO_H
#define GULCH_VIEW_TEMPO_H

#include "sim/world.h"
#include "view/camera.h"

enum { TEMPO_QUICK = 2, TEMPO_STILL = 3, TEMPO_SLOWEST = 4 };

/* Ticks from this frame to the next, if no key comes first. */
int tempo_ticks(const Camera *camera, const World *world);

#endif
