#include "view/theme_look.h"

#include "base/random.h"
#include "base/vec.h"

#include <stdlib.h>

/* A skyline is a row of plots, each with one landmark that a hash of its number shapes. */
typedef struct {
    int distance; /* from the middle of the landmark, in columns */
    int size;     /* 0 to 3 */
    int stature;  /* 0 to 3 */
} Plot;

int scenery_roll(int salt, int a, int b, int sides)
{
    return (int)(hash_int(hash_int((uint64_t)salt, a), b) % (uint64_t)sides);
}

static Plot plot_at(int x, int width, int salt)
{
    int number = int_floor((double)x / width);
    int middle = number * width + width / 2 + scenery_roll(salt, number, 0, 5) - 2;
    return (Plot){abs(x - middle), scenery_roll(salt, number, 1, 4),
                  scenery_roll(salt, number, 2, 4)};
}

static int mesas(int x)
{
    Plot plot = plot_at(x, 31, 7);
    int beyond = plot.distance - (1 + 2 * plot.size);
    if (beyond <= 0)
        return 3 + plot.stature;
    return int_max(2 - (beyond - 1) / 3, 0);
}

static int stalagmites(int x)
{
    Plot plot = plot_at(x, 19, 2);
    return int_max(1 + plot.stature - plot.distance, 0);
}

static int stalactites(int x)
{
    Plot plot = plot_at(x, 13, 3);
    return int_max(2 + plot.stature - plot.distance, 1);
}

static int battlements(int x)
{
    Plot plot = plot_at(x, 29, 4);
    if (plot.distance > 4)
        return 0;
    return 3 + plot.stature * 2 / 3 + (plot.distance < 1 || plot.distance > 2);
}

static const ThemeLook CANYON_LOOK = {
    .rock = {131, 130, BASIC_YELLOW},
    .crust = {130, 179, BASIC_YELLOW, .bold = true},
    .sky = {{17, 61}, {53, 54}, {89, 53}, {88, 124}, {52, 95}},
    .floor = mesas,
    .rising = '/',
    .falling = '\\',
    .stars = 40,
    .emblem = "     ~~~~~~\n~~~~~~~~   ~~~",
    .plant = "(_| ,\n  |_)\n  |",
};

static const ThemeLook MINE_LOOK = {
    .rock = {24, 23, COLOUR_OWN, .dim = true},
    .crust = {29, 108, COLOUR_OWN},
    .sky = {{234, 66}, {234, 66}, {235, 238}, {235, 238}, {233, 95}},
    .floor = stalagmites,
    .roof = stalactites,
    .rising = '/',
    .falling = '\\',
    .stars = 30,
    .emblem = "",
    .plant = "  ,_\n  | 8\n  |",
};

static const ThemeLook FORT_LOOK = {
    .rock = {61, 60, BASIC_MAGENTA},
    .crust = {103, 146, BASIC_MAGENTA, .bold = true},
    .sky = {{232, 103}, {17, 18}, {18, 19}, {19, 20}, {234, 60}},
    .floor = battlements,
    .rising = '|',
    .falling = '|',
    .stars = 22,
    .emblem = " ,-,\n( (\n `-'",
    .emblem_pen = PEN_STAR,
    .plant = "  )\n \\_/\n  |",
};

#define LOOK(id, name) &id##_LOOK,
const ThemeLook *const THEME_LOOKS[THEME_COUNT] = {THEME_LIST(LOOK)};
