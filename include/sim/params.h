/* An enemy's parameters. Scripts, states, legends and `check` all go by PARAM_FIELDS. */
#ifndef GULCH_SIM_PARAMS_H
#define GULCH_SIM_PARAMS_H

#include "base/field.h"

enum {
    SPRITE_MAX_COLUMNS = 32,
    SPRITE_MAX_ROWS = 16,
    SPRITE_MAX_FRAMES = 16,
    ROUTE_MAX_STOPS = 16
};

/* Immutable. Every frame is `rows` by `columns` printable characters, facing right. */
typedef struct {
    int frames, rows, columns;
    uint32_t cells[];
} Sprite;

typedef struct {
    uint8_t count, digits[ROUTE_MAX_STOPS];
} Route;

typedef enum { BODY_WALKER, BODY_FLYER, BODY_FIXED, BODY_GHOST } BodyType;
typedef enum { TOUCH_KILL, TOUCH_NONE } Touch;
typedef enum { STOMP_HURT, STOMP_BOUNCE, STOMP_KILL, STOMP_NONE } Stomp;
typedef enum { SOLID_NONE, SOLID_TOP, SOLID_ALL } Solidity;
typedef enum { FACING_RIGHT, FACING_LEFT } Facing;

typedef enum {
    COLOR_RED,
    COLOR_ORANGE,
    COLOR_YELLOW,
    COLOR_GREEN,
    COLOR_CYAN,
    COLOR_BLUE,
    COLOR_MAGENTA,
    COLOR_BROWN,
    COLOR_WHITE,
    COLOR_GRAY,
    COLOR_GREY,
    COLOR_BLACK,
    COLOR_COUNT
} Color;

typedef struct {
    const Sprite *sprite;
    double fps;
    int color, body;
    double width, height; /* 0 until the sprite supplies them */
    double speed, accel, jump_height;
    struct {
        double range, angle, dark;
    } vision;
    struct {
        double range, angle;
    } light;
    double notice, forget;
    double look, hearing, step_hearing, hp;
    int touch, stomp, solid;
    double recover;
    int facing;
    bool opaque;
    Route route;
    const char *signal, *prompt, *appears; /* NULL for none */
} Params;

extern const Field PARAM_FIELDS[];
extern const Params PARAM_DEFAULTS;

/* The names of the colours, ending in NULL. */
extern const char *const COLOR_NAMES[];

/* Some of the parameters: one bit for each row of PARAM_FIELDS. */
typedef uint32_t ParamSet;

ParamSet param_bit(const Field *field);
ParamSet param_bit_at(size_t offset);
#define PARAM_BIT(member) param_bit_at(offsetof(Params, member))

/* Whether rock stops its body. */
static inline bool params_collide(const Params *params)
{
    return params->body == BODY_WALKER || params->body == BODY_FLYER;
}

void params_copy(Params *to, const Params *from, ParamSet which);

#endif
