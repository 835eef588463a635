#include "sim/params.h"

#include "base/memory.h"
#include "sim/physics.h"

const char *const COLOR_NAMES[] = {"red",   "orange", "yellow", "green", "cyan",  "blue", "magenta",
                                   "brown", "white",  "gray",   "grey",  "black", NULL};
static const char *const BODIES[] = {"walker", "flyer", "fixed", "ghost", NULL};
static const char *const TOUCHES[] = {"kill", "none", NULL};
static const char *const STOMPS[] = {"hurt", "bounce", "kill", "none", NULL};
static const char *const SOLIDITIES[] = {"none", "top", "all", NULL};
static const char *const FACINGS[] = {"right", "left", NULL};

const Field PARAM_FIELDS[] = {
    OTHER_FIELD(Params, sprite),
    NUMBER_FIELD(Params, fps, 0, 60),
    CHOICE_FIELD(Params, color, COLOR_NAMES),
    CHOICE_FIELD(Params, body, BODIES),
    NUMBER_FIELD(Params, width, 0.1, SPRITE_MAX_COLUMNS),
    NUMBER_FIELD(Params, height, 0.1, 2 * SPRITE_MAX_ROWS),
    NUMBER_FIELD(Params, speed, 0, SPEED_LIMIT),
    NUMBER_FIELD(Params, accel, 0, 1e9),
    NUMBER_FIELD(Params, jump_height, 0, 200),
    NUMBER_FIELD(Params, vision.range, 0, 1000),
    NUMBER_FIELD(Params, vision.angle, 0, 360),
    NUMBER_FIELD(Params, look, -360, 360),
    NUMBER_FIELD(Params, hearing, 0, 1000),
    NUMBER_FIELD(Params, hp, 0, 1e6),
    CHOICE_FIELD(Params, touch, TOUCHES),
    CHOICE_FIELD(Params, stomp, STOMPS),
    NUMBER_FIELD(Params, recover, 0, 3600),
    CHOICE_FIELD(Params, facing, FACINGS),
    OTHER_FIELD(Params, route),
    OTHER_FIELD(Params, signal),
    CHOICE_FIELD(Params, solid, SOLIDITIES),
    NUMBER_FIELD(Params, notice, 0, 3600),
    NUMBER_FIELD(Params, forget, 0, 3600),
    NUMBER_FIELD(Params, vision.dark, 0, 1000),
    NUMBER_FIELD(Params, light.range, 0, 1000),
    NUMBER_FIELD(Params, light.angle, 0, 360),
    {"prompt", FIELD_OTHER, offsetof(Params, prompt), sizeof(char *)},
    NUMBER_FIELD(Params, step_hearing, 0, 1000),
    FLAG_FIELD(Params, opaque),
    {"appears", FIELD_OTHER, offsetof(Params, appears), sizeof(char *)},
    {0},
};

const Params PARAM_DEFAULTS = {
    .fps = 6,
    .color = COLOR_RED,
    .speed = 6,
    .accel = 60,
    .jump_height = 7,
    .vision = {.range = 20, .angle = 70, .dark = 6},
    .light = {.angle = 360},
    .forget = 1,
    .hearing = 16,
    .hp = 1,
    .recover = 0.5,
};

ParamSet param_bit(const Field *field)
{
    return 1U << (field - PARAM_FIELDS);
}

ParamSet param_bit_at(size_t offset)
{
    const Field *field = PARAM_FIELDS;
    while (field->offset != offset)
        field++;
    return param_bit(field);
}

void params_copy(Params *to, const Params *from, ParamSet which)
{
    for (const Field *field = PARAM_FIELDS; which && field->name; field++, which >>= 1)
        if (which & 1)
            field_copy(field, to, from);
}

_Static_assert(COUNT_OF(PARAM_FIELDS) <= 8 * sizeof(ParamSet), "a bit for each parameter");
