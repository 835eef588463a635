#include "view/label.h"

#include "base/buttons.h"
#include "base/charset.h"
#include "base/utf8.h"
#include "base/vec.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { LATIN_FIRST = 0xc0, DOTS = 3 };

/* The base letters of U+00C0 to U+017F. */
static const char LATIN[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
                            "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                            "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

/* The ASCII that stands in for other characters. Those with 0 are left out. */
static const struct {
    uint32_t first, last;
    char ascii;
} FALLBACKS[] = {
    {0xa0, 0xa0, ' '},      {0xa1, 0xa1, '!'},     {0xab, 0xab, '"'},
    {0xbb, 0xbb, '"'},      {0x300, 0x36f, 0},     {0x2010, 0x2015, '-'},
    {0x2018, 0x201b, '\''}, {0x201c, 0x201f, '"'}, {0x2026, 0x2026, '.'},
};

typedef struct {
    uint32_t glyph;
    int width;
} Letter;

static Letter fold(uint32_t character)
{
    if (character >= LATIN_FIRST && character < LATIN_FIRST + sizeof LATIN - 1)
        return (Letter){(uint32_t)LATIN[character - LATIN_FIRST], 1};
    for (size_t i = 0; i < sizeof FALLBACKS / sizeof *FALLBACKS; i++)
        if (character >= FALLBACKS[i].first && character <= FALLBACKS[i].last)
            return (Letter){(uint32_t)FALLBACKS[i].ascii, FALLBACKS[i].ascii != 0};
    return (Letter){'?', 1};
}

/* Terminals disagree on how many columns text takes once these have joined, turned or restyled it.
 */
static bool is_format_control(uint32_t character)
{
    return character == 0x200b || (character >= 0x200d && character <= 0x200f) ||
           (character >= 0x2060 && character <= 0x206f) ||
           (character >= 0xfe00 && character <= 0xfe0f) || character == 0xfeff ||
           (character >= 0xe0000 && character <= 0xe0fff);
}

static Letter letter_for(uint32_t character)
{
    if (character == '\t' || character == '\n')
        return (Letter){' ', 1};
    if (!utf8_is_printable(character))
        return (Letter){'?', 1};
    if (character < 0x80)
        return (Letter){character, 1};
    if (is_format_control(character))
        return (Letter){0, 0};
    int width = charset_width(character);
    return width < 0 ? fold(character) : (Letter){character, width};
}

static inline Letter next_letter(const char **text)
{
    if (**text >= ' ' && **text <= '~')
        return (Letter){(uint32_t) * (*text)++, 1};
    return letter_for(utf8_next(text));
}

uint32_t label_glyph(uint32_t character)
{
    Letter letter = letter_for(character);
    return letter.width == 1 ? letter.glyph : '?';
}

/* A stretch of a text. */
typedef struct {
    const char *start, *end;
    int width;
} Piece;

/* As much of the text as fits. */
static Piece take(const char *text, int room)
{
    Piece piece = {text, text, 0};
    while (text && *text) {
        int width = next_letter(&text).width;
        if (width > room - piece.width)
            break;
        piece.width += width;
        piece.end = text;
    }
    return piece;
}

static void draw_wide(Canvas *canvas, int column, int row, uint32_t glyph, Pen pen)
{
    canvas_draw(canvas, column + 1, row, ' ', pen);
    canvas_draw(canvas, column, row, ' ', pen);
    if (!rect_contains((Rect){0, 0, canvas->columns - 1, canvas->rows}, column, row))
        return;
    canvas_draw(canvas, column, row, glyph, pen);
    canvas_put(canvas, column + 1, row, 0, canvas_get(canvas, column, row).ink);
}

static void draw_piece(Canvas *canvas, int column, int row, Piece piece, Pen pen)
{
    int last_width = 0;
    for (const char *text = piece.start; text != piece.end;) {
        Letter letter = next_letter(&text);
        if (letter.width == 1)
            canvas_draw(canvas, column, row, letter.glyph, pen);
        else if (letter.width == 2)
            draw_wide(canvas, column, row, letter.glyph, pen);
        else if (letter.glyph && last_width)
            canvas_combine(canvas, column - last_width, row, letter.glyph);
        column += letter.width;
        last_width = letter.width ? letter.width : last_width;
    }
}

int label_width(const char *text)
{
    return take(text, INT_MAX).width;
}

int label_draw(Canvas *canvas, int column, int row, int room, const char *text, Pen pen)
{
    Piece piece = take(text, room);
    bool cut = text && *piece.end && room > DOTS;
    if (cut) {
        piece = take(text, room - DOTS);
        draw_piece(canvas, column + piece.width, row, take("...", DOTS), pen);
    }
    draw_piece(canvas, column, row, piece, pen);
    return piece.width + (cut ? DOTS : 0);
}

void label_centre(Canvas *canvas, Rect area, int row, const char *text, Pen pen)
{
    int indent = int_max(area.columns - label_width(text), 0) / 2;
    label_draw(canvas, area.left + indent, area.top + row, area.columns, text, pen);
}

/* Cuts the next row off a text that is not empty. It always advances. */
static Piece next_row(const char **text, int room)
{
    Piece row = {*text, *text, 0}, words = row;
    const char *rest = *text;
    while (*row.end && *row.end != '\n') {
        if (*row.end == ' ')
            words = row;
        int width = next_letter(&rest).width;
        if (row.width + width > room) {
            row = words.width ? words : row;
            *text = row.width ? row.end + strspn(row.end, " ") : rest;
            return row;
        }
        row.width += width;
        row.end = rest;
    }
    *text = row.end + (*row.end == '\n');
    return row;
}

Rect label_measure(const char *text, int room)
{
    Rect size = {0};
    for (; text && *text; size.rows++) {
        Piece row = next_row(&text, room);
        size.columns = int_max(size.columns, row.width);
    }
    return size;
}

int label_wrap(Canvas *canvas, Rect area, const char *text, Pen pen)
{
    int rows = 0;
    for (; text && *text && rows < area.rows; rows++) {
        Piece row = next_row(&text, area.columns);
        if (*text && rows == area.rows - 1)
            label_draw(canvas, area.left, area.top + rows, area.columns, row.start, pen);
        else
            draw_piece(canvas, area.left, area.top + rows, row, pen);
    }
    return rows;
}

TimeText label_time(int ticks)
{
    TimeText time;
    int tenths = int_max(ticks, 0) / (TICKS_PER_SECOND / 10);
    snprintf(time.text, sizeof time.text, "%d:%02d.%d", tenths / 600, tenths / 10 % 60,
             tenths % 10);
    return time;
}
