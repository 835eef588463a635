#include "view/ink.h"

#include "view/theme_look.h"

enum { OWN = COLOUR_OWN };

/* A background of OWN lets the paper through. Black and white are never basic colours, since one of
 * them is the terminal's background. Reversed pens list their colours swapped. What moves most
 * shares the player's colour, since a change of colour is a dozen bytes. */
static const InkStyle PENS[PEN_FIRST_ROCK] = {
    [PEN_PLAIN] = {OWN, OWN, OWN, .dim = true},
    [PEN_TEXT] = {253, OWN, OWN},
    [PEN_FAINT] = {247, OWN, OWN, .dim = true},
    [PEN_STRONG] = {231, OWN, OWN, .bold = true},
    [PEN_ACCENT] = {215, OWN, OWN, .bold = true},
    [PEN_STAR] = {146, OWN, OWN, .dim = true},
    [PEN_PLAYER] = {231, OWN, OWN, .bold = true},
    [PEN_GHOST] = {110, OWN, BASIC_CYAN, .dim = true},
    [PEN_DUST] = {231, OWN, OWN, .bold = true},
    [PEN_GEM] = {226, OWN, BASIC_YELLOW, .bold = true},
    [PEN_DANGER] = {203, OWN, BASIC_RED, .bold = true},
    [PEN_GOOD] = {84, OWN, BASIC_GREEN, .bold = true},
    [PEN_GRASS] = {113, OWN, BASIC_GREEN, .bold = true},
    [PEN_WOOD] = {222, OWN, OWN, .bold = true},
    [PEN_MACHINE] = {87, OWN, BASIC_CYAN, .bold = true},
    [PEN_CALM] = {231, OWN, BASIC_CYAN, .bold = true},
    [PEN_WARY] = {214, OWN, BASIC_YELLOW, .bold = true},
    [PEN_DEBUG] = {219, OWN, BASIC_MAGENTA},
    [PEN_RED] = {210, OWN, BASIC_RED, .bold = true},
    [PEN_ORANGE] = {214, OWN, BASIC_YELLOW, .bold = true},
    [PEN_YELLOW] = {227, OWN, BASIC_YELLOW, .bold = true},
    [PEN_GREEN] = {119, OWN, BASIC_GREEN, .bold = true},
    [PEN_CYAN] = {87, OWN, BASIC_CYAN, .bold = true},
    [PEN_BLUE] = {75, OWN, BASIC_BLUE, .bold = true},
    [PEN_MAGENTA] = {213, OWN, BASIC_MAGENTA, .bold = true},
    [PEN_BROWN] = {179, OWN, BASIC_YELLOW, .bold = true},
    [PEN_WHITE] = {231, OWN, OWN, .bold = true},
    [PEN_GREY] = {249, OWN, OWN, .bold = true},

    [PEN_SELECTED] = {215, 233, OWN, .reverse = true},
    [PEN_ALARM] = {160, 231, BASIC_RED, .bold = true, .reverse = true},
    [PEN_SIGN] = {223, 234, OWN, .reverse = true},
    [PEN_ICE] = {195, 74, BASIC_CYAN},
    [PEN_CRUMBLY] = {52, 174, BASIC_RED},
    [PEN_GATE] = {159, 24, BASIC_CYAN, .bold = true},
    [PEN_SUN] = {215, 215, BASIC_YELLOW},
    [PEN_GLOW] = {223, 223, BASIC_YELLOW, .bold = true},
};

static const PaperColours PAPERS[PAPER_FIRST_SKY] = {
    [PAPER_NONE] = {OWN, OWN},
    [PAPER_PANEL] = {233, 137},
};

static InkStyle pen_style(Pen pen)
{
    if (pen < PEN_FIRST_ROCK)
        return PENS[pen];
    int index = (int)pen - PEN_FIRST_ROCK;
    const ThemeLook *look = THEME_LOOKS[index / 2];
    return index % 2 ? look->crust : look->rock;
}

static PaperColours paper_colours(Paper paper)
{
    if (paper < PAPER_FIRST_SKY)
        return PAPERS[paper];
    return THEME_LOOKS[(paper - PAPER_FIRST_SKY) / (SKY_BANDS + 1)]->sky[paper_band(paper)];
}

static InkStyle mix(Pen pen, Paper paper)
{
    InkStyle style = pen_style(pen);
    if (style.background == OWN)
        style.background = paper_colours(paper).colour;
    if (style.foreground == OWN)
        style.foreground = paper_colours(paper).scenery;
    style.dim &= paper != PAPER_NONE;
    return style;
}

const InkStyle *ink_style(Ink ink)
{
    static InkStyle styles[INK_COUNT];
    styles[ink] = mix(ink_pen(ink), ink_paper(ink));
    return &styles[ink];
}
