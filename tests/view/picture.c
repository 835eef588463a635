#include "picture.h"

#include "base/charset.h"
#include "base/utf8.h"
#include "support/check.h"

const char *picture_text(const Canvas *canvas)
{
    static Buffer text;
    buffer_clear(&text);
    for (int row = 0; row < canvas->rows; row++) {
        for (int column = 0; column < canvas->columns; column++) {
            GlyphText glyph = glyph_text(canvas_get(canvas, column, row).glyph);
            for (const wchar_t *character = glyph.characters; *character; character++)
                utf8_add(&text, (uint32_t)*character);
        }
        buffer_puts(&text, "\n");
    }
    return buffer_text(&text);
}

int picture_count(const Canvas *canvas, uint32_t glyph, Pen pen)
{
    int count = 0;
    for (int i = 0; i < canvas->columns * canvas->rows; i++)
        count += canvas->marks[i].glyph == glyph && ink_pen(canvas->marks[i].ink) == pen;
    return count;
}

void picture_check(const Canvas *canvas)
{
    for (int row = 0; row < canvas->rows; row++) {
        for (int column = 0; column < canvas->columns;) {
            Mark mark = canvas_get(canvas, column, row);
            uint32_t base = (uint32_t)glyph_text(mark.glyph).characters[0];
            int width = charset_width(base);
            assert_that(utf8_is_printable(base) && width > 0 && mark.ink < INK_COUNT,
                        "U+%04X at column %d, row %d", mark.glyph, column, row);
            assert_that(width == 1 || canvas_get(canvas, column + 1, row).glyph == 0,
                        "half of U+%04X at column %d, row %d", mark.glyph, column, row);
            column += width;
        }
    }
}
