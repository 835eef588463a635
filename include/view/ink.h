/* What things are drawn in. The view names an ink; the terminal shows it as well as it can.
 *
 * An ink is a pen on a paper. With 256 colours the picture brings its own papers, so it is the same
 * on a dark terminal and a light one. With fewer, papers vanish and only the pens differ. */
#ifndef GULCH_VIEW_INK_H
#define GULCH_VIEW_INK_H

#include "sim/theme.h"

#include <stdbool.h>

typedef enum {
    PEN_PLAIN, /* for blanks, and scenery that goes with the paper */
    PEN_TEXT,
    PEN_FAINT,
    PEN_STRONG,
    PEN_ACCENT,
    PEN_STAR,
    PEN_PLAYER,
    PEN_GHOST,
    PEN_DUST,
    PEN_GEM,
    PEN_DANGER,
    PEN_GOOD,
    PEN_GRASS,
    PEN_WOOD,
    PEN_MACHINE,
    PEN_CALM,
    PEN_WARY,
    PEN_DEBUG,
    PEN_RED,
    PEN_ORANGE,
    PEN_YELLOW,
    PEN_GREEN,
    PEN_CYAN,
    PEN_BLUE,
    PEN_MAGENTA,
    PEN_BROWN,
    PEN_WHITE,
    PEN_GREY,

    /* These fill their cell, and hide the paper. */
    PEN_SELECTED,
    PEN_ALARM,
    PEN_SIGN,
    PEN_ICE,
    PEN_CRUMBLY,
    PEN_GATE,
    PEN_SUN,
    PEN_GLOW,
    PEN_FIRST_ROCK, /* each theme has one for its rock, then one for the top row of it */
    PEN_COUNT = PEN_FIRST_ROCK + 2 * THEME_COUNT
} Pen;

static inline Pen pen_of_rock(Theme theme, bool crust)
{
    return (Pen)(PEN_FIRST_ROCK + 2 * theme + crust);
}

/* A sky is so many papers from the top down, then one for what stands against it. */
#define SKY_BANDS 4

typedef enum {
    PAPER_NONE, /* the terminal's own */
    PAPER_PANEL,
    PAPER_FIRST_SKY, /* each theme has a sky */
    PAPER_COUNT = PAPER_FIRST_SKY + (SKY_BANDS + 1) * THEME_COUNT
} Paper;

static inline Paper paper_of_sky(Theme theme, int band)
{
    return (Paper)(PAPER_FIRST_SKY + (SKY_BANDS + 1) * (int)theme + band);
}

/* From 0 at the top of a sky to SKY_BANDS for its land; -1 for a paper that is in no sky. */
static inline int paper_band(Paper paper)
{
    return paper < PAPER_FIRST_SKY ? -1 : (int)(paper - PAPER_FIRST_SKY) % (SKY_BANDS + 1);
}

/* Every value below INK_COUNT is an ink. Many look alike, and a frame uses a few dozen. */
typedef enum { INK_PLAIN, INK_COUNT = (int)PEN_COUNT * PAPER_COUNT } Ink;

static inline Ink ink_of(Pen pen, Paper paper)
{
    return (Ink)((int)paper * PEN_COUNT + (int)pen);
}
static inline Pen ink_pen(Ink ink)
{
    return (Pen)((int)ink % PEN_COUNT);
}
static inline Paper ink_paper(Ink ink)
{
    return (Paper)((int)ink / PEN_COUNT);
}

enum { COLOUR_OWN = -1 }; /* the terminal's own */
enum { BASIC_RED = 1, BASIC_GREEN, BASIC_YELLOW, BASIC_BLUE, BASIC_MAGENTA, BASIC_CYAN };

typedef struct {
    short foreground, background; /* of 256 */
    short basic;                  /* the foreground of 8, on the terminal's own background */
    bool bold, reverse;           /* with any number of colours, or none */
    bool dim;                     /* only with fewer than 256 colours */
} InkStyle;

const InkStyle *ink_style(Ink ink);

#endif
