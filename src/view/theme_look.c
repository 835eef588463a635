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
    .rock = {{52, 16, BASIC_RED, .dim = true}, {95, 16, BASIC_RED}, {173, 16, BASIC_YELLOW}},
    .grain = {"~~~~~~~   ~~~~~~~~~~~~~  ~~~~~~~", "   .          .      .          ",
              "~~~  ~~~~~~~~~~~~    ~~~~~~~~~~~", "        .        .          .   "},
    .papers = {{17, 61}, {18, 61}, {54, 97}, {89, 168}, {53, 96}, {235, 95}},
    .floor = mesas,
    .rising = '/',
    .falling = '\\',
    .stars = 40,
    .emblem = "     ~~~~~~\n~~~~~~~~   ~~~",
    .ornaments = {{MOUNT_GROUND, 5, 3, "(_| ,\n  |_)\n  |"},
                  {MOUNT_CEILING, 5, 2, ") ( )\n(   ("},
                  {MOUNT_GROUND, 3, 1, "\\|/"},
                  {MOUNT_FLOOR, 5, 3, "(_| ,\n  |_)\n  |"}},
};

static const ThemeLook MINE_LOOK = {
    .rock = {{23, 16, BASIC_BLUE}, {23, 16, BASIC_BLUE}, {72, 16, COLOUR_OWN}},
    .grain = {"  ,    .     `      ,   .     ' ", ".    '     ,     .    `    ,    ",
              "   `     .    ,    '     .    . ", " ,    .     '    ,     .    `   "},
    .papers = {{234, 66}, {234, 66}, {235, 238}, {235, 238}, {234, 239}, {235, 23}},
    .floor = stalagmites,
    .roof = stalactites,
    .rising = '/',
    .falling = '\\',
    .stars = 30,
    .emblem = "",
    .ornaments = {{MOUNT_FLOOR, 5, 4, "\\ | /\n \\|/\n  |\n  |"},
                  {MOUNT_CEILING, 7, 2, "\\ /\\  /\n V  \\/"},
                  {MOUNT_CEILING, 3, 3, "| |\n| '\n'"},
                  {MOUNT_GROUND, 3, 2, "\\ /\n Y"}},
};

static const ThemeLook FORT_LOOK = {
    .rock = {{236, 16, BASIC_MAGENTA, .dim = true},
             {60, 16, BASIC_MAGENTA},
             {104, 16, BASIC_MAGENTA}},
    .grain = {"___|_______|_______|_______|____", "_______|_______|_______|_______|",
              "___|_______|_______|_______|____", "_______|_______|_______|_______|"},
    .papers = {{18, 104}, {18, 104}, {19, 62}, {19, 62}, {17, 60}, {17, 60}},
    .floor = battlements,
    .rising = '|',
    .falling = '|',
    .stars = 22,
    .emblem = " ,-,\n( (\n `-'",
    .emblem_pen = PEN_STAR,
    .ornaments = {{MOUNT_CEILING, 5, 3, "| : |\n| : |\n'/ \\'"},
                  {MOUNT_WALL, 5, 3, " ,^,\n( | )\n| | |"},
                  {MOUNT_GROUND, 3, 3, " )\n\\_/\n |"},
                  {MOUNT_FLOOR, 5, 3, "' ' '\n| | |\n| | |"}},
};

#define LOOK(id, name) &id##_LOOK,
const ThemeLook *const THEME_LOOKS[THEME_COUNT] = {THEME_LIST(LOOK)};
