/* Points, boxes and small arithmetic. x grows rightward and y downward. */
#ifndef GULCH_BASE_VEC_H
#define GULCH_BASE_VEC_H

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Vec;

typedef struct {
    double left, top, right, bottom;
} Box;

static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high)
{
    return lesser(greater(value, low), high);
}

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_min(int_max(value, low), high);
}

static inline int sign_of(double value)
{
    return (value > 0) - (value < 0);
}

/* Conversions for values that fit an int. */
static inline int int_floor(double value)
{
    return (int)value - (value < (int)value);
}

static inline int int_ceil(double value)
{
    return -int_floor(-value);
}

static inline int int_round(double value)
{
    return int_floor(value + 0.5);
}

/* Moves `value` towards `goal` by at most `step`. */
static inline double approach(double value, double goal, double step)
{
    return value < goal ? lesser(value + step, goal) : greater(value - step, goal);
}

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec v, double factor)
{
    return (Vec){v.x * factor, v.y * factor};
}

static inline double vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_length(Vec v)
{
    return sqrt(vec_dot(v, v));
}

static inline double vec_distance(Vec a, Vec b)
{
    return vec_length(vec_sub(a, b));
}

/* The zero vector stays zero. */
static inline Vec vec_unit(Vec v)
{
    double length = vec_length(v);
    return length > 0 ? (Vec){v.x / length, v.y / length} : (Vec){0, 0};
}

static inline Vec vec_limit(Vec v, double most)
{
    return vec_length(v) > most ? vec_scale(vec_unit(v), most) : v;
}

static inline Box box_shift(Box box, Vec by)
{
    return (Box){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

static inline Box box_inset(Box box, double x, double y)
{
    return (Box){box.left + x, box.top + y, box.right - x, box.bottom - y};
}

static inline Box box_union(Box a, Box b)
{
    return (Box){lesser(a.left, b.left), lesser(a.top, b.top), greater(a.right, b.right),
                 greater(a.bottom, b.bottom)};
}

/* Boxes that only touch do not overlap. */
static inline bool box_overlaps(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

#endif
