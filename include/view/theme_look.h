/* All that one theme looks like: its colours, its skyline and its plants. */
#ifndef GULCH_VIEW_THEME_LOOK_H
#define GULCH_VIEW_THEME_LOOK_H

#include "view/ink.h"

/* Each paper has the colour that PEN_PLAIN takes on it, so scenery costs no change of colour. */
typedef struct {
    short colour, scenery;
} PaperColours;

typedef struct {
    InkStyle rock, crust;
    PaperColours sky[SKY_BANDS + 1];
    int (*floor)(int x), (*roof)(int x); /* the skyline's height in rows; a roof may be NULL */
    char rising, falling;                /* the outline at the foot of a step */
    int stars;                           /* one in so many cells */
    const char *emblem;                  /* at the top right of the sky */
    Pen emblem_pen;
    const char *plant; /* three rows tall, and rooted in its third column */
} ThemeLook;

extern const ThemeLook *const THEME_LOOKS[THEME_COUNT];

/* A number below `sides` that depends on nothing but the arguments, so scenery needs no state. */
int scenery_roll(int salt, int a, int b, int sides);

#endif
