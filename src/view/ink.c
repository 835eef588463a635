#include "view/ink.h"

enum { OWN = -1, RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN };

/* A background of OWN lets the paper through. Black and white are never basic colours, since one of
 * them is the terminal's background. Reversed pens list their colours swapped. */
static const InkStyle PENS[PEN_COUNT] = {
    [PEN_PLAIN] = {OWN, OWN, OWN, .dim = true},
    [PEN_TEXT] = {253, OWN, OWN},
    [PEN_FAINT] = {246, OWN, OWN, .dim = true},
    [PEN_STRONG] = {231, OWN, OWN, .bold = true},
    [PEN_ACCENT] = {215, OWN, YELLOW, .bold = true},
    [PEN_STAR] = {146, OWN, OWN, .dim = true},
    [PEN_PLAYER] = {231, OWN, OWN, .bold = true},
    [PEN_GHOST] = {110, OWN, CYAN, .dim = true},
    [PEN_DUST] = {181, OWN, OWN},
    [PEN_GEM] = {226, OWN, YELLOW, .bold = true},
    [PEN_DANGER] = {203, OWN, RED, .bold = true},
    [PEN_GOOD] = {84, OWN, GREEN, .bold = true},
    [PEN_GRASS] = {113, OWN, GREEN},
    [PEN_WOOD] = {222, OWN, YELLOW, .bold = true},
    [PEN_MACHINE] = {87, OWN, CYAN, .bold = true},
    [PEN_CALM] = {152, OWN, CYAN},
    [PEN_WARY] = {214, OWN, YELLOW},
    [PEN_DEBUG] = {219, OWN, MAGENTA},
    [PEN_RED] = {210, OWN, RED, .bold = true},
    [PEN_ORANGE] = {214, OWN, YELLOW, .bold = true},
    [PEN_YELLOW] = {227, OWN, YELLOW, .bold = true},
    [PEN_GREEN] = {119, OWN, GREEN, .bold = true},
    [PEN_CYAN] = {87, OWN, CYAN, .bold = true},
    [PEN_BLUE] = {75, OWN, BLUE, .bold = true},
    [PEN_MAGENTA] = {213, OWN, MAGENTA, .bold = true},
    [PEN_BROWN] = {179, OWN, YELLOW, .bold = true},
    [PEN_WHITE] = {255, OWN, OWN, .bold = true},
    [PEN_GREY] = {249, OWN, OWN, .bold = true},

    [PEN_SELECTED] = {215, 233, OWN, .reverse = true},
    [PEN_ALARM] = {160, 231, RED, .bold = true, .reverse = true},
    [PEN_SIGN] = {234, 223, OWN},
    [PEN_ICE] = {195, 74, CYAN},
    [PEN_CRUMBLY] = {236, 137, MAGENTA},
    [PEN_GATE] = {153, 24, BLUE, .bold = true},
    [PEN_SUN] = {216, 216, YELLOW, .dim = true},
    [PEN_MOON] = {187, 230, OWN, .dim = true},
    [PEN_CANYON_ROCK] = {94, 130, YELLOW},
    [PEN_CANYON_CRUST] = {173, 179, YELLOW},
    [PEN_MINE_ROCK] = {239, 238, OWN},
    [PEN_MINE_CRUST] = {65, 66, OWN},
    [PEN_FORT_ROCK] = {59, 60, BLUE},
    [PEN_FORT_CRUST] = {103, 146, BLUE},
};

/* Each paper has the colour that PEN_PLAIN takes on it, so scenery costs no change of colour. */
static const struct {
    short colour, scenery;
} PAPERS[PAPER_COUNT] = {
    {OWN, OWN}, {233, 241},                                     /* none, panel */
    {17, 61},   {53, 96},   {89, 132},  {125, 168}, {52, 95},   /* canyon */
    {232, 238}, {232, 238}, {233, 239}, {233, 239}, {234, 240}, /* mine */
    {232, 60},  {233, 60},  {17, 60},   {18, 61},   {234, 239}, /* fort */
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
