/* All that one theme looks like: its colours, its skyline and its ornaments. */
#ifndef GULCH_VIEW_THEME_LOOK_H
#define GULCH_VIEW_THEME_LOOK_H

#include "view/ink.h"

/* Each paper has the colour that PEN_PLAIN takes on it, so scenery costs no change of colour. */
typedef struct {
    short colour, scenery;
} PaperColours;

/* What holds an ornament. The ground is out of doors, and the others are under a roof. */
typedef enum { MOUNT_GROUND, MOUNT_FLOOR, MOUNT_CEILING, MOUNT_WALL } Mount;

/* An ornament has no level line that could be taken for a ledge. */
typedef struct {
    Mount mount;
    int columns, rows;
    const char *art;
} Ornament;

enum { ORNAMENT_KINDS = 4, GRAIN_COLUMNS = 32, GRAIN_ROWS = 4 }; /* the last two are powers of 2 */

typedef struct {
    InkStyle rock[ROCK_PARTS];
    char grain[GRAIN_ROWS][GRAIN_COLUMNS + 1]; /* repeats inside the rock */
    PaperColours papers[THEME_PAPERS];
    int (*floor)(int x), (*roof)(int x); /* the skyline's height in rows; a roof may be NULL */
    char rising, falling;                /* the outline at the foot of a step */
    int stars;                           /* one in so many cells */
    const char *emblem;                  /* at the top right of the sky */
    Pen emblem_pen;
    Ornament ornaments[ORNAMENT_KINDS];
} ThemeLook;

extern const ThemeLook *const THEME_LOOKS[THEME_COUNT];

/* A number below `sides` that depends on nothing but the arguments, so scenery needs no state. */
int theme_roll(int salt, int a, int b, int sides);

#endif
