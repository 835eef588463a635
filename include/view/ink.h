/* What things are drawn in. The view names an ink; the terminal shows it as well as it can.
 *
 * An ink is a pen on a paper. The picture brings its own papers, so it is the same on a dark
 * terminal and a light one. With 8 colours they are all black, and only the pens differ. */
#ifndef GULCH_VIEW_INK_H
#define GULCH_VIEW_INK_H

#include "sim/theme.h"

#include <stdbool.h>

/* The parts of a mass of rock: its inside, its walls and ceilings, and its floors. */
typedef enum { ROCK_BODY, ROCK_FACE, ROCK_CRUST } RockPart;
#define ROCK_PARTS 3

typedef enum {
    PEN_PLAIN, /* for blanks, and scenery that goes with the paper */
    PEN_TEXT,
    PEN_FAINT,
    PEN_STRONG,
    PEN_ACCENT,
    PEN_STAR,
    PEN_PLAYER,
    PEN_SHADOWED,
    PEN_GHOST,
    PEN_PEBBLE,
    PEN_POST,
    PEN_LIGHT,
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
    PEN_DOUBT,
    PEN_SIGN,
    PEN_ICE,
    PEN_CRUMBLY,
    PEN_GATE,
    PEN_SUN,
    PEN_GLOW,
    PEN_EMBER,
    PEN_FIRST_ROCK, /* each theme has one for each RockPart */
    PEN_COUNT = PEN_FIRST_ROCK + ROCK_PARTS * THEME_COUNT
} Pen;

/* A theme has so many papers for its sky from the top down, then one for the land that stands
 * against it, and one for its back wall. */
#define SKY_BANDS 4
#define THEME_PAPERS (SKY_BANDS + 2)

typedef enum {
    PAPER_NONE, /* the terminal's own */
    PAPER_PANEL,
    PAPER_DARK,
    PAPER_LIGHT, /* a tint, on which pens turn paler */
    PAPER_FIRST_THEMED,
    PAPER_COUNT = PAPER_FIRST_THEMED + THEME_PAPERS * THEME_COUNT
} Paper;

/* Band SKY_BANDS is the land. */
static inline Paper paper_of_sky(Theme theme, int band)
{
    return (Paper)(PAPER_FIRST_THEMED + THEME_PAPERS * (int)theme + band);
}

static inline Paper paper_of_wall(Theme theme)
{
    return paper_of_sky(theme, SKY_BANDS + 1);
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

static inline Ink ink_of_rock(Theme theme, RockPart part)
{
    return ink_of((Pen)(PEN_FIRST_ROCK + ROCK_PARTS * (int)theme + (int)part), PAPER_DARK);
}

enum { COLOUR_OWN = -1 }; /* the terminal's own */
enum {
    BASIC_BLACK,
    BASIC_RED,
    BASIC_GREEN,
    BASIC_YELLOW,
    BASIC_BLUE,
    BASIC_MAGENTA,
    BASIC_CYAN,
    BASIC_WHITE
};

typedef struct {
    short foreground, background; /* of 256 */
    short basic;                  /* the foreground of 8; COLOUR_OWN is white on a paper */
    bool bold, reverse;           /* with any number of colours, or none */
    bool dim;                     /* only with fewer than 256 colours */
} InkStyle;

const InkStyle *ink_style(Ink ink);

typedef struct {
    short foreground, background;
} InkColours;

/* On a terminal with 256 colours, 8 or none. */
InkColours ink_colours(const InkStyle *style, int colors);

#endif
