/* Steering behaviours, after Craig Reynolds. Each adds the velocity that it wants to the enemy's
 * steering for this tick; enemy_move then accelerates towards the sum. */
#ifndef GULCH_SIM_STEER_H
#define GULCH_SIM_STEER_H

#include "sim/enemy.h"

typedef struct {
    double weight, speed, slow_radius, radius, distance, jitter, pause;
    bool drop;
} SteerOptions;

extern const Field STEER_FIELDS[];

SteerOptions steer_defaults(const Enemy *enemy);

typedef struct {
    Vec offset; /* from the enemy to it */
    Vec velocity;
} Target;

/* Bodies are measured centre to centre, and a plain point from the enemy's position. */
Target target_body(const Enemy *enemy, const Body *body, Vec velocity);
Target target_point(const Enemy *enemy, Vec point, Vec velocity);

/* Adds a velocity as it is. */
void steer_towards(Enemy *enemy, Vec velocity, const SteerOptions *options);

void steer_seek(Enemy *enemy, Target target, const SteerOptions *options);
void steer_flee(Enemy *enemy, Target target, const SteerOptions *options);
void steer_arrive(Enemy *enemy, Target target, const SteerOptions *options);
void steer_pursue(Enemy *enemy, Target target, const SteerOptions *options);
void steer_evade(Enemy *enemy, Target target, const SteerOptions *options);
void steer_wander(Enemy *enemy, const Terrain *terrain, const SteerOptions *options);
void steer_separate(Enemy *enemy, Enemy *const *others, int count, const SteerOptions *options);
void steer_patrol(Enemy *enemy, const Terrain *terrain, int tick, const SteerOptions *options);

#endif
