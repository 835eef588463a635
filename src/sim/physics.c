#include "sim/physics.h"

#include "base/memory.h"
#include "sim/tile.h"

#define LEAST_GRAVITY 0.1
#define MOST_GRAVITY 1e5

enum { LONGEST_JUMP_TICKS = 600 * TICKS_PER_SECOND, BISECTIONS = 28 };

static const char *const PRESET_NAMES[] = {"default", "classic", NULL};

const Field PHYSICS_FIELDS[] = {
    CHOICE_FIELD(Physics, preset, PRESET_NAMES),
    NUMBER_FIELD(Physics, jump_height, 1, 60),
    NUMBER_FIELD(Physics, jump_time, 0.2, 3),
    NUMBER_FIELD(Physics, gravity, LEAST_GRAVITY, MOST_GRAVITY),
    NUMBER_FIELD(Physics, jump_speed, 0, SPEED_LIMIT),
    NUMBER_FIELD(Physics, terminal_speed, 1, SPEED_LIMIT),
    NUMBER_FIELD(Physics, run_speed, 0.1, SPEED_LIMIT),
    NUMBER_FIELD(Physics, ground_accel, 0.1, 1e5),
    NUMBER_FIELD(Physics, air_accel, 0, 1e5),
    NUMBER_FIELD(Physics, hold_gravity, 0, 1),
    WHOLE_FIELD(Physics, hold_min_ticks, 0, 120),
    WHOLE_FIELD(Physics, hold_max_ticks, 0, 120),
    WHOLE_FIELD(Physics, coyote_ticks, 0, 120),
    WHOLE_FIELD(Physics, buffer_ticks, 0, 120),
    NUMBER_FIELD(Physics, wall_slide_speed, 0, SPEED_LIMIT),
    NUMBER_FIELD(Physics, wall_jump_speed, 0, SPEED_LIMIT),
    WHOLE_FIELD(Physics, wall_jump_ticks, 0, 120),
    NUMBER_FIELD(Physics, spring_height, 1, 200),
    NUMBER_FIELD(Physics, ice_friction, 0, 1),
    NUMBER_FIELD(Physics, crumble_time, 0, 600),
    NUMBER_FIELD(Physics, regrow_time, 0, 86400),
    NUMBER_FIELD(Physics, sneak_speed, 0.1, SPEED_LIMIT),
    {0},
};

_Static_assert(COUNT_OF(PHYSICS_FIELDS) <= FIELD_TABLE_MAX, "a line, and a bit, for each key");

const Field *const PHYSICS_FIELDS_IN_FORCE = &PHYSICS_FIELDS[3];

double physics_fall(const Physics *physics, double speed, Hold *hold, bool button)
{
    double gravity = physics->gravity;
    if (hold) {
        bool wanted = button || hold->ticks < physics->hold_min_ticks;
        hold->active = hold->active && wanted && speed < 0 && hold->ticks < physics->hold_max_ticks;
        if (hold->active) {
            hold->ticks++;
            gravity *= physics->hold_gravity;
        }
    }
    return lesser(speed + gravity * TICK_SECONDS, physics->terminal_speed);
}

double physics_launch_speed(const Physics *physics, double height)
{
    /* The discrete step peaks at v^2/2g - v dt/2, not at v^2/2g. */
    double half_tick = physics->gravity * TICK_SECONDS / 2;
    return lesser(half_tick + sqrt(2 * physics->gravity * height + half_tick * half_tick),
                  SPEED_LIMIT);
}

Arc physics_measure_jump(const Physics *physics, int held_ticks, int most_ticks)
{
    Hold hold = {.active = true};
    double speed = -physics->jump_speed, y = 0, peak = 0;
    for (int tick = 0; tick < most_ticks; tick++) {
        speed = physics_fall(physics, speed, &hold, tick < held_ticks);
        double next = y + speed * TICK_SECONDS;
        if (next > 0)
            return (Arc){peak, tick + y / (y - next)};
        y = next;
        peak = greater(peak, -y);
    }
    return (Arc){peak, most_ticks};
}

Arc physics_full_jump(const Physics *physics)
{
    return physics_measure_jump(physics, LONGEST_JUMP_TICKS, LONGEST_JUMP_TICKS);
}

/* Bisects on speed for the wanted height, under the gravity that is set. */
static Arc fit_speed(Physics *physics, int most_ticks)
{
    double low = 0, high = physics_launch_speed(physics, physics->jump_height);
    for (int i = 0; i < BISECTIONS; i++) {
        physics->jump_speed = (low + high) / 2;
        if (physics_measure_jump(physics, most_ticks, most_ticks).height < physics->jump_height)
            low = physics->jump_speed;
        else
            high = physics->jump_speed;
    }
    physics->jump_speed = high;
    return physics_measure_jump(physics, most_ticks, most_ticks);
}

static bool meets_design(const Physics *physics, Arc arc)
{
    return fabs(arc.height - physics->jump_height) <= physics->jump_height / 100 &&
           fabs(ceil(arc.ticks) - physics->jump_time * TICKS_PER_SECOND) <= 1;
}

bool physics_design_jump(Physics *physics)
{
    /* Aim at the middle of the landing tick, so that rounding cannot tip the jump into another. */
    double ticks = ticks_in(physics->jump_time) - 0.5, low = LEAST_GRAVITY, high = MOST_GRAVITY;
    Arc arc = {0};
    for (int i = 0; i < BISECTIONS; i++) {
        physics->gravity = sqrt(low * high);
        arc = fit_speed(physics, (int)ticks + 3);
        if (arc.ticks > ticks)
            low = physics->gravity;
        else
            high = physics->gravity;
    }
    if (meets_design(physics, arc))
        return true;
    /* The time in the air leaps where the hold gains a tick, so try the other side of the leap. */
    physics->gravity = physics->gravity == low ? high : low;
    return meets_design(physics, fit_speed(physics, (int)ticks + 3));
}

Physics physics_preset(Preset preset)
{
    Physics physics = {
        .preset = (int)preset,
        .terminal_speed = 53.125,
        .run_speed = 15,
        .hold_gravity = 0.4,
        .hold_max_ticks = 20,
        .coyote_ticks = 8,
        .buffer_ticks = 10,
        .wall_slide_speed = 7,
        .wall_jump_speed = 15,
        .wall_jump_ticks = 10,
        .spring_height = 17,
        .ice_friction = 0.12,
        .crumble_time = 0.6,
        .regrow_time = 3,
        .sneak_speed = 8,
    };
    if (preset == PRESET_CLASSIC) {
        physics.gravity = 56.25;
        physics.jump_speed = 28.75;
        physics.ground_accel = 112.5;
        physics.air_accel = 56.25;
        physics.hold_min_ticks = 6;
        Arc arc = physics_full_jump(&physics);
        physics.jump_height = arc.height;
        physics.jump_time = ceil(arc.ticks) * TICK_SECONDS;
    } else {
        /* A column is a coarse step to see, so the player starts and stops within about one. */
        physics.ground_accel = 180;
        physics.air_accel = 130;
        physics.hold_min_ticks = 2;
        physics.jump_height = 9;
        physics.jump_time = 0.85;
        physics_design_jump(&physics);
    }
    return physics;
}
