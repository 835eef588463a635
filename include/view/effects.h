/* Dust, sparks, bursts and the rings of noises: what the world's events look like. */
#ifndef GULCH_VIEW_EFFECTS_H
#define GULCH_VIEW_EFFECTS_H

#include "view/stage.h"

enum { EFFECTS_MAX_PARTICLES = 128 };

typedef struct {
    Vec position, velocity;
    const struct Burst *burst;
    int age;
} Particle;

/* Zeroed to start. */
typedef struct {
    Particle particles[EFFECTS_MAX_PARTICLES];
    int count;
    int tick; /* whose events were the last to be shown */
    Random random;
} Effects;

/* Ages the particles, and makes new ones for the last step's events in or near the window. */
void effects_tick(Effects *effects, const World *world, Rect window);

/* A lean picture has no dust. */
void effects_draw(const Effects *effects, const Stage *stage);

#endif
