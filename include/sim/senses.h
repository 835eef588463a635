/* What enemies see and hear, what light there is to see by, and how sure they are. */
#ifndef GULCH_SIM_SENSES_H
#define GULCH_SIM_SENSES_H

#include "sim/world.h"

/* Whether light reaches it. In a level that is not dark, it reaches everything. */
bool senses_lit(const World *world, Vec point);
bool senses_body_lit(const World *world, const Body *body);

/* Asks that of the body, or of the point if it is NULL. Adds what the beams that it followed cost
 * to `work`, in about the time of a Lua instruction. */
bool senses_find_light(const World *world, Vec point, const Body *body, double *work);

/* The range and the cone in which it sees something that is lit, or that is not. */
double senses_range(const Enemy *enemy, bool lit);
Cone senses_cone(const Enemy *enemy, bool lit);

/* Range, cone, line, light and cover. */
bool senses_see_player(const World *world, const Enemy *enemy);
bool senses_hear(const World *world, const Enemy *enemy, const Noise *noise);

/* Makes the noise of the player's feet in this tick, if there is any. Footsteps that nobody would
 * hear are left out. */
void senses_make_footsteps(World *world);

/* Sets last_seen. */
void senses_note_player(const World *world, Enemy *enemy, Vec position);

/* From 0 to 1. On reaching 1 it has spotted the player, which counts once until it is 0 again. */
void senses_set_suspicion(World *world, Enemy *enemy, double suspicion);

/* Its look for the player at the start of its turn. */
void senses_look(World *world, Enemy *enemy);

#endif
