#include "view/ink.h"

enum { OWN = -1, RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN };

/* A background of OWN lets the paper through. Black and white are never basic colours, since one of
 * them is the terminal's background. Reversed pens list their colours swapped. What moves most
 * shares the player's colour, since a change of colour is a dozen bytes. */
static const InkStyle PENS[PEN_COUNT] = {
    [PEN_PLAIN] = {OWN, OWN, OWN, .dim = true},
    [PEN_TEXT] = {253, OWN, OWN},
    [PEN_FAINT] = {247, OWN, OWN, .dim = true},
    [PEN_STRONG] = {231, OWN, OWN, .bold = true},
    [PEN_ACCENT] = {215, OWN, OWN, .bold = true},
    [PEN_STAR] = {146, OWN, OWN, .dim = true},
    [PEN_PLAYER] = {231, OWN, OWN, .bold = true},
    [PEN_GHOST] = {110, OWN, CYAN, .dim = true},
    [PEN_DUST] = {231, OWN, OWN, .bold = true},
    [PEN_GEM] = {226, OWN, YELLOW, .bold = true},
    [PEN_DANGER] = {203, OWN, RED, .bold = true},
    [PEN_GOOD] = {84, OWN, GREEN, .bold = true},
    [PEN_GRASS] = {113, OWN, GREEN, .bold = true},
    [PEN_WOOD] = {222, OWN, OWN, .bold = true},
    [PEN_MACHINE] = {87, OWN, CYAN, .bold = true},
    [PEN_CALM] = {231, OWN, CYAN, .bold = true},
    [PEN_WARY] = {214, OWN, YELLOW, .bold = true},
    [PEN_DEBUG] = {219, OWN, MAGENTA},
    [PEN_RED] = {210, OWN, RED, .bold = true},
    [PEN_ORANGE] = {214, OWN, YELLOW, .bold = true},
    [PEN_YELLOW] = {227, OWN, YELLOW, .bold = true},
    [PEN_GREEN] = {119, OWN, GREEN, .bold = true},
    [PEN_CYAN] = {87, OWN, CYAN, .bold = true},
    [PEN_BLUE] = {75, OWN, BLUE, .bold = true},
    [PEN_MAGENTA] = {213, OWN, MAGENTA, .bold = true},
    [PEN_BROWN] = {179, OWN, YELLOW, .bold = true},
    [PEN_WHITE] = {231, OWN, OWN, .bold = true},
    [PEN_GREY] = {249, OWN, OWN, .bold = true},

    [PEN_SELECTED] = {215, 233, OWN, .reverse = true},
    [PEN_ALARM] = {160, 231, RED, .bold = true, .reverse = true},
    [PEN_SIGN] = {223, 234, OWN, .reverse = true},
    [PEN_ICE] = {195, 74, CYAN},
    [PEN_CRUMBLY] = {52, 174, RED},
    [PEN_GATE] = {159, 24, CYAN, .bold = true},
    [PEN_SUN] = {215, 215, YELLOW},
    [PEN_GLOW] = {223, 223, YELLOW, .bold = true},
    [PEN_CANYON_ROCK] = {131, 130, YELLOW},
    [PEN_CANYON_CRUST] = {130, 179, YELLOW, .bold = true},
    [PEN_MINE_ROCK] = {24, 23, OWN, .dim = true},
    [PEN_MINE_CRUST] = {29, 108, OWN},
    [PEN_FORT_ROCK] = {61, 60, MAGENTA},
    [PEN_FORT_CRUST] = {103, 146, MAGENTA, .bold = true},
};

/* Each paper has the colour that PEN_PLAIN takes on it, so scenery costs no change of colour. */
static const struct {
    short colour, scenery;
} PAPERS[PAPER_COUNT] = {
    /* clang-format off */
    [PAPER_NONE] = {OWN, OWN},
    [PAPER_PANEL] = {233, 137},
    [PAPER_CANYON] = {17, 61}, {53, 54}, {89, 53}, {88, 124}, {52, 95},
    [PAPER_MINE] = {234, 66}, {234, 66}, {235, 238}, {235, 238}, {233, 95},
    [PAPER_FORT] = {232, 103}, {17, 18}, {18, 19}, {19, 20}, {234, 60},
    /* clang-format on */
};

static InkStyle mix(Pen pen, Paper paper)
{
    InkStyle style = PENS[pen];
    if (style.background == OWN)
        style.background = PAPERS[paper].colour;
    if (style.foreground == OWN)
        style.foreground = PAPERS[paper].scenery;
    style.dim &= paper != PAPER_NONE;
    return style;
}

const InkStyle *ink_style(Ink ink)
{
    static InkStyle styles[INK_COUNT];
    styles[ink] = mix(ink_pen(ink), ink_paper(ink));
    return &styles[ink];
}
