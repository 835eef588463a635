#include "view/theme_look.h"

#include "base/random.h"
#include "base/vec.h"

#include <stdlib.h>

/* A skyline is a row of plots, each with one landmark that a hash of its number shapes. */
typedef struct {
    int distance; /* from the middle of the landmark, in columns */
    int size;     /* 0 to 3 */
    int height;   /* 0 to 3 */
} Plot;

int theme_roll(int salt, int a, int b, int sides)
{
    return (int)(hash_int(hash_int((uint64_t)salt, a), b) % (uint64_t)sides);
}

static Plot plot_at(int x, int width, int salt)
{
    int number = int_floor((double)x / width);
    int roll = theme_roll(salt, number, 0, 4 * 4 * 5);
    int middle = number * width + width / 2 + roll / 16 - 2;
    return (Plot){abs(x - middle), roll % 4, roll / 4 % 4};
}

static int mesas(int x)
{
    Plot plot = plot_at(x, 31, 7);
    int beyond = plot.distance - (1 + 2 * plot.size);
    if (beyond <= 0)
        return 3 + plot.height;
    return int_max(2 - (beyond - 1) / 3, 0);
}

static int stalagmites(int x)
{
    Plot plot = plot_at(x, 19, 2);
    return int_max(1 + plot.height - plot.distance, 0);
}

static int stalactites(int x)
{
    Plot plot = plot_at(x, 13, 3);
    return int_max(2 + plot.height - plot.distance, 1);
}

static int battlements(int x)
{
    Plot plot = plot_at(x, 29, 4);
    if (plot.distance > 4)
        return 0;
    return 3 + plot.height * 2 / 3 + (plot.distance < 1 || plot.distance > 2);
}

static const ThemeLook CANYON_LOOK = {
    .rock = {{131, 95, BASIC_RED, .dim = true}, {173, 95, BASIC_RED}, {216, 137, BASIC_YELLOW}},
    .grain = {"_______   _____________  _______", "   ,          ,      ,          ",
              "___  ____________    ___________", "        ,        ,          ,   "},
    .papers = {{18, 62}, {18, 62}, {19, 62}, {54, 97}, {17, 61}, {234, 240}},
    .floor = mesas,
    .rising = '/',
    .falling = '\\',
    .stars = 40,
    .emblem = "",
    .ornaments = {{MOUNT_GROUND, 5, 3, "|_| ,\n  |_|\n  |"},
                  {MOUNT_CEILING, 5, 2, "| | |\n|   `"},
                  {MOUNT_GROUND, 3, 1, "\\|/"},
                  {MOUNT_FLOOR, 5, 3, "|_| ,\n  |_|\n  |"}},
};

static const ThemeLook MINE_LOOK = {
    .rock = {{23, 235, BASIC_BLUE}, {30, 23, BASIC_BLUE}, {73, 30, COLOUR_OWN}},
    .grain = {"  ,    .     `      ,   .     ' ", ".    '     ,     .    `    ,    ",
              "   `     .    ,    '     .    . ", " ,    .     '    ,     .    `   "},
    .papers = {{233, 66}, {233, 66}, {234, 238}, {234, 238}, {233, 239}, {233, 23}},
    .floor = stalagmites,
    .roof = stalactites,
    .rising = '/',
    .falling = '\\',
    .stars = 30,
    .emblem = "",
    .ornaments = {{MOUNT_FLOOR, 5, 4, "\\ | /\n \\|/\n  |\n  |"},
                  {MOUNT_CEILING, 7, 2, "\\ /\\  /\n V  \\/"},
                  {MOUNT_CEILING, 3, 3, "| |\n| `\n`"},
                  {MOUNT_GROUND, 3, 2, "\\ /\n Y"}},
};

static const ThemeLook FORT_LOOK = {
    .rock = {{235, 237, BASIC_MAGENTA, .dim = true},
             {103, 60, BASIC_MAGENTA},
             {146, 103, BASIC_MAGENTA}},
    .grain = {"___|_______|_______|_______|____", "_______|_______|_______|_______|",
              "___|_______|_______|_______|____", "_______|_______|_______|_______|"},
    .papers = {{18, 62}, {18, 62}, {18, 62}, {18, 62}, {17, 60}, {233, 239}},
    .floor = battlements,
    .rising = '|',
    .falling = '|',
    .stars = 22,
    .emblem = " ,-,\n| {\n `-`",
    .emblem_pen = PEN_STAR,
    .ornaments = {{MOUNT_CEILING, 5, 3, "| + |\n| | |\n|/ \\|"},
                  {MOUNT_WALL, 5, 3, " ,_,\n| | |\n| | |"},
                  {MOUNT_GROUND, 3, 3, " ,\n\\_/\n |"},
                  {MOUNT_FLOOR, 5, 3, ", , ,\n| | |\n| | |"}},
};

#define LOOK(id, name) &id##_LOOK,
const ThemeLook *const THEME_LOOKS[THEME_COUNT] = {THEME_LIST(LOOK)};
