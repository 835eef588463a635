/* What the editor calls each glyph of a map that is no letter, and how it draws any glyph. */
#ifndef GULCH_SCREENS_EDITOR_GLYPHS_H
#define GULCH_SCREENS_EDITOR_GLYPHS_H

#include "view/ink.h"

typedef struct {
    char glyph;
    const char *name, *about;
} GlyphInfo;

/* The tiles and the start. It ends in a zeroed row. */
extern const GlyphInfo GLYPHS[];

/* NULL if it is none of those. */
const GlyphInfo *glyph_info(char glyph);

bool glyph_is_letter(char glyph);
bool glyph_is_digit(char glyph);

Pen glyph_pen(char glyph);

#endif
