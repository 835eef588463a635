#include "view/stage.h"

#include <string.h>

void stage_draw(const Stage *stage, Cell cell, uint32_t glyph, Pen pen)
{
    canvas_draw(stage->canvas, cell.column - stage->window.left, cell.row - stage->window.top,
                glyph, pen);
}

void stage_draw_behind(const Stage *stage, Cell cell, uint32_t glyph, Pen pen)
{
    if (stage_near(stage, cell, 0) && stage_light(stage, cell)->tile == TILE_AIR)
        stage_draw(stage, cell, glyph, pen);
}

void stage_stamp(const Stage *stage, Cell corner, const char *art, Pen pen)
{
    for (Cell cell = corner; *art; art++, cell.column++) {
        if (*art == '\n')
            cell = (Cell){corner.column - 1, cell.row + 1};
        else if (*art != ' ')
            stage_draw_behind(stage, cell, (unsigned char)*art, pen);
    }
}

Pen pen_of_color(int color)
{
    static const Pen PENS[COLOR_COUNT] = {
        [COLOR_RED] = PEN_RED,         [COLOR_ORANGE] = PEN_ORANGE, [COLOR_YELLOW] = PEN_YELLOW,
        [COLOR_GREEN] = PEN_GREEN,     [COLOR_CYAN] = PEN_CYAN,     [COLOR_BLUE] = PEN_BLUE,
        [COLOR_MAGENTA] = PEN_MAGENTA, [COLOR_BROWN] = PEN_BROWN,   [COLOR_WHITE] = PEN_WHITE,
        [COLOR_GRAY] = PEN_GREY,       [COLOR_GREY] = PEN_GREY,     [COLOR_BLACK] = PEN_FAINT,
    };
    return PENS[color];
}

static const Placeholder *placeholder_at(const char *text, const Wording *wording)
{
    for (int i = 0; *text == '{' && i < wording->count; i++) {
        const Placeholder *placeholder = &wording->placeholders[i];
        size_t length = strlen(placeholder->name);
        if (strncmp(text + 1, placeholder->name, length) == 0 && text[1 + length] == '}')
            return placeholder;
    }
    return NULL;
}

void wording_expand(const Wording *wording, const char *text, Buffer *out)
{
    while (text && *text) {
        const Placeholder *placeholder = placeholder_at(text, wording);
        if (placeholder) {
            buffer_puts(out, placeholder->value);
            text += strlen(placeholder->name) + 2;
        } else {
            size_t length = 1 + strcspn(text + 1, "{");
            buffer_add(out, text, length);
            text += length;
        }
    }
}
