#include "view/ink.h"

#include "base/vec.h"
#include "view/theme_look.h"

enum { OWN = COLOUR_OWN };

/* A background of OWN lets the paper through. Reversed pens list their colours swapped. What moves
 * most shares the player's colour, since a change of colour is a dozen bytes. */
static const InkStyle PENS[PEN_FIRST_ROCK] = {
    [PEN_PLAIN] = {OWN, OWN, OWN, .dim = true},
    [PEN_TEXT] = {253, OWN, OWN},
    [PEN_FAINT] = {247, OWN, OWN, .dim = true},
    [PEN_STRONG] = {231, OWN, OWN, .bold = true},
    [PEN_ACCENT] = {215, OWN, OWN, .bold = true},
    [PEN_STAR] = {146, OWN, OWN, .dim = true},
    [PEN_PLAYER] = {231, OWN, OWN, .bold = true},
    [PEN_SHADOWED] = {111, OWN, BASIC_CYAN},
    [PEN_PEBBLE] = {231, OWN, OWN, .bold = true},
    [PEN_POST] = {146, OWN, OWN},
    [PEN_LIGHT] = {229, OWN, BASIC_YELLOW},
    [PEN_GHOST] = {110, OWN, BASIC_CYAN, .dim = true},
    [PEN_DUST] = {231, OWN, OWN, .bold = true},
    [PEN_GEM] = {226, OWN, BASIC_YELLOW, .bold = true},
    [PEN_DANGER] = {203, OWN, BASIC_RED, .bold = true},
    [PEN_GOOD] = {84, OWN, BASIC_GREEN, .bold = true},
    [PEN_GRASS] = {77, OWN, BASIC_GREEN, .bold = true},
    [PEN_WOOD] = {180, OWN, OWN, .bold = true},
    [PEN_MACHINE] = {87, OWN, BASIC_CYAN, .bold = true},
    [PEN_CALM] = {230, OWN, BASIC_CYAN, .bold = true},
    [PEN_WARY] = {214, OWN, BASIC_YELLOW, .bold = true},
    [PEN_DEBUG] = {219, OWN, BASIC_MAGENTA},
    [PEN_RED] = {203, OWN, BASIC_RED, .bold = true},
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
    [PEN_DOUBT] = {220, 16, BASIC_YELLOW, .reverse = true},
    [PEN_SIGN] = {187, 234, OWN, .reverse = true},
    [PEN_ICE] = {195, 31, BASIC_CYAN},
    [PEN_CRUMBLY] = {223, 239, OWN},
    [PEN_GATE] = {16, 37, BASIC_CYAN, .bold = true},
    [PEN_SUN] = {215, 215, BASIC_YELLOW},
    [PEN_EMBER] = {209, 209, BASIC_RED},
    [PEN_GLOW] = {223, 223, BASIC_YELLOW, .bold = true},
};

static const PaperColours PAPERS[PAPER_FIRST_THEMED] = {
    [PAPER_NONE] = {OWN, OWN},
    [PAPER_PANEL] = {233, 137},
    [PAPER_DARK] = {232, 237},
    [PAPER_LIGHT] = {58, 228},
};

static InkStyle pen_style(Pen pen)
{
    if (pen < PEN_FIRST_ROCK)
        return PENS[pen];
    int index = (int)pen - PEN_FIRST_ROCK;
    return THEME_LOOKS[index / ROCK_PARTS]->rock[index % ROCK_PARTS];
}

static PaperColours paper_colours(Paper paper)
{
    if (paper < PAPER_FIRST_THEMED)
        return PAPERS[paper];
    int index = (int)paper - PAPER_FIRST_THEMED;
    return THEME_LOOKS[index / THEME_PAPERS]->papers[index % THEME_PAPERS];
}

/* The 256 end in a cube of six levels each of red, green and blue, and then a ramp of greys. */
static short paler(int colour)
{
    enum { CUBE = 16, GREYS = 232, PALE_LEVEL = 3, TOP_LEVEL = 5, PALE_GREY = 253 };
    if (colour >= GREYS)
        return (short)int_max(colour, PALE_GREY);
    int red = (colour - CUBE) / 36, green = (colour - CUBE) / 6 % 6, blue = (colour - CUBE) % 6;
    /* Green carries most of the brightness. */
    if (green == TOP_LEVEL)
        return (short)colour;
    return (short)(CUBE + 36 * int_max(red, PALE_LEVEL) + 6 * int_max(green, PALE_LEVEL) +
                   int_max(blue, PALE_LEVEL));
}

static InkStyle mix(Pen pen, Paper paper)
{
    InkStyle style = pen_style(pen);
    if (paper == PAPER_LIGHT && style.background == OWN && style.foreground != OWN)
        style.foreground = paler(style.foreground);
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

InkColours ink_colours(const InkStyle *style, int colors)
{
    if (colors == 256)
        return (InkColours){style->foreground, style->background};
    if (!colors)
        return (InkColours){OWN, OWN};
    if (style->background == OWN)
        return (InkColours){style->basic, OWN};
    return (InkColours){(short)(style->basic == OWN ? BASIC_WHITE : style->basic), BASIC_BLACK};
}
