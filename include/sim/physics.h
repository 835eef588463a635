/* The numbers that a level's physics runs on, and the arithmetic of a jump. */
#ifndef GULCH_SIM_PHYSICS_H
#define GULCH_SIM_PHYSICS_H

#include "base/field.h"

/* No body is faster than this on either axis. */
#define SPEED_LIMIT 1000.0

typedef enum { PRESET_DEFAULT, PRESET_CLASSIC } Preset;

typedef struct {
    int preset;
    double jump_height, jump_time; /* the step reads only the next two, which these can design */
    double gravity, jump_speed;
    double terminal_speed, run_speed, ground_accel, air_accel, hold_gravity;
    int hold_min_ticks, hold_max_ticks, coyote_ticks, buffer_ticks;
    double wall_slide_speed, wall_jump_speed;
    int wall_jump_ticks;
    double spring_height, ice_friction, crumble_time, regrow_time, sneak_speed;
} Physics;

extern const Field PHYSICS_FIELDS[];

/* The fields from here on are all that the step reads. */
extern const Field *const PHYSICS_FIELDS_IN_FORCE;

/* With both descriptions of the jump filled in. */
Physics physics_preset(Preset preset);

/* Sets gravity and jump_speed so that a held jump peaks within 1% of jump_height and lands within a
 * tick of jump_time. False if no such jump exists. */
bool physics_design_jump(Physics *physics);

/* The part of a jump in which gravity is reduced. */
typedef struct {
    bool active;
    int ticks;
} Hold;

/* Vertical speed after one tick of gravity; `hold` is NULL for a body that cannot hold a jump. */
double physics_fall(const Physics *physics, double speed, Hold *hold, bool button);

/* The upward speed that peaks at `height` under plain gravity. */
double physics_launch_speed(const Physics *physics, double height);

typedef struct {
    double height;
    double ticks; /* until the feet cross the height they left, with the fraction */
} Arc;

/* Follows a jump whose button is down for `held_ticks`, for at most `most_ticks`. */
Arc physics_measure_jump(const Physics *physics, int held_ticks, int most_ticks);

/* A jump that is held all the way. */
Arc physics_full_jump(const Physics *physics);

#endif
