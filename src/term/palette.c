#include "term/palette.h"

#include "base/vec.h"

#include <string.h>

enum { DIM_CLASHES_WITH_COLOUR = 16 }; /* in the capability ncv */

void palette_init(Palette *palette, bool color)
{
    palette->colors = 0;
    /* Past 256, ncurses takes a colour's number for a shade of blue, which squeeze.c undoes. */
    if (color && has_colors() && start_color() == OK && use_default_colors() == OK && COLORS >= 8)
        palette->colors = COLORS >= 256 ? 256 : 8;
    int clashes = palette->colors ? int_max(tigetnum("ncv"), 0) : 0;
    palette->dims =
        palette->colors < 256 && (termattrs() & A_DIM) && !(clashes & DIM_CLASHES_WITH_COLOUR);
    palette_clear(palette);
}

void palette_clear(Palette *palette)
{
    memset(palette->cells, 0, sizeof palette->cells);
    palette->pairs[0].foreground = palette->pairs[0].background = -1;
    palette->pair_count = 1;
    palette->exhausted = false;
}

static chtype color_pair(Palette *palette, short foreground, short background)
{
    int pair = 0;
    while (pair < palette->pair_count && (palette->pairs[pair].foreground != foreground ||
                                          palette->pairs[pair].background != background))
        pair++;
    if (pair == palette->pair_count) {
        if (pair >= int_min(PALETTE_MOST_PAIRS, COLOR_PAIRS)) {
            palette->exhausted = true;
            return A_NORMAL;
        }
        palette->pairs[pair].foreground = foreground;
        palette->pairs[pair].background = background;
        palette->pair_count++;
        init_pair((short)pair, foreground, background);
    }
    return (chtype)COLOR_PAIR(pair);
}

chtype palette_make(Palette *palette, Ink ink, bool blank)
{
    const InkStyle *style = ink_style(ink);
    bool shows_pen = !blank || style->reverse;
    InkColours colours = ink_colours(style, palette->colors);
    short foreground = (short)(shows_pen ? colours.foreground : COLOUR_OWN);
    chtype attributes = color_pair(palette, foreground, colours.background);
    if (shows_pen)
        attributes |= (style->bold ? A_BOLD : 0) | (style->reverse ? A_REVERSE : 0) |
                      (style->dim && palette->dims ? A_DIM : 0);
    palette->cells[ink][blank] = attributes + 1;
    return attributes;
}
