#include "view/canvas.h"

#include "base/memory.h"
#include "base/vec.h"

#include <string.h>
#include <wchar.h>

static const Mark BLANK = {' ', INK_PLAIN};

/* The bits of a glyph above its character are the index of its combining marks in this table, so a
 * cell stays small and quick to compare. Entry 0 has none. No language comes near filling it. */
enum { CHARACTER_BITS = 21, CHARACTER_MASK = (1 << CHARACTER_BITS) - 1 };
static wchar_t accent_table[1 << (32 - CHARACTER_BITS)][GLYPH_MOST_ACCENTS];
static int accent_count = 1;

GlyphText glyph_text(uint32_t glyph)
{
    GlyphText text = {{(wchar_t)(glyph & CHARACTER_MASK)}};
    wmemcpy(text.characters + 1, accent_table[glyph >> CHARACTER_BITS], GLYPH_MOST_ACCENTS);
    return text;
}

/* Each frame is filled several times over, and copying goes many cells at a time. */
static void repeat(Mark *marks, size_t count, Mark mark)
{
    size_t done = 0;
    while (done < count && done < 16)
        marks[done++] = mark;
    for (; done < count; done *= 2)
        memcpy(marks + done, marks, (done < count - done ? done : count - done) * sizeof mark);
}

void canvas_reset(Canvas *canvas, int columns, int rows)
{
    columns = int_max(columns, 0);
    rows = int_max(rows, 0);
    size_t count = (size_t)columns * (size_t)rows;
    if (!canvas->marks || columns != canvas->columns || rows != canvas->rows)
        canvas->marks = memory_resize(canvas->marks, (count + 1) * sizeof(Mark));
    canvas->columns = columns;
    canvas->rows = rows;
    repeat(canvas->marks, count, BLANK);
}

void canvas_free(Canvas *canvas)
{
    free(canvas->marks);
    *canvas = (Canvas){0};
}

Canvas canvas_rows(Canvas *canvas, int top, int rows)
{
    top = int_clamp(top, 0, canvas->rows);
    return (Canvas){canvas->columns, int_clamp(rows, 0, canvas->rows - top),
                    canvas_row(canvas, top)};
}

Mark canvas_get(const Canvas *canvas, int column, int row)
{
    return rect_contains(canvas_rect(canvas), column, row) ? canvas_row(canvas, row)[column]
                                                           : BLANK;
}

void canvas_put(Canvas *canvas, int column, int row, uint32_t glyph, Ink ink)
{
    if (!rect_contains(canvas_rect(canvas), column, row))
        return;
    /* Half of a wide glyph cannot be shown, so covering one half blanks the other. */
    Mark *mark = canvas_row(canvas, row) + column;
    if (mark->glyph == 0 && column > 0)
        mark[-1].glyph = ' ';
    if (column + 1 < canvas->columns && mark[1].glyph == 0)
        mark[1].glyph = ' ';
    *mark = (Mark){glyph, ink};
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t glyph, Ink ink)
{
    int right = int_min(rect.left + rect.columns, canvas->columns);
    int bottom = int_min(rect.top + rect.rows, canvas->rows);
    int left = int_max(rect.left, 0);
    for (int row = int_max(rect.top, 0); row < bottom && left < right; row++) {
        /* Only the ends can cut a wide glyph. */
        canvas_put(canvas, left, row, glyph, ink);
        canvas_put(canvas, right - 1, row, glyph, ink);
        repeat(canvas_row(canvas, row) + left, (size_t)(right - left), (Mark){glyph, ink});
    }
}

void canvas_draw(Canvas *canvas, int column, int row, uint32_t glyph, Pen pen)
{
    Paper paper = ink_paper(canvas_get(canvas, column, row).ink);
    canvas_put(canvas, column, row, glyph, ink_of(pen, paper));
}

void canvas_combine(Canvas *canvas, int column, int row, uint32_t accent)
{
    if (!rect_contains(canvas_rect(canvas), column, row))
        return;
    Mark *mark = canvas_row(canvas, row) + column;
    GlyphText text = glyph_text(mark->glyph);
    wchar_t *accents = text.characters + 1;
    accents[wcslen(accents)] = (wchar_t)accent; /* one too many falls outside what is kept */
    int index = 0;
    while (index < accent_count && wmemcmp(accent_table[index], accents, GLYPH_MOST_ACCENTS) != 0)
        index++;
    if (index == COUNT_OF(accent_table))
        return;
    if (index == accent_count)
        wmemcpy(accent_table[accent_count++], accents, GLYPH_MOST_ACCENTS);
    mark->glyph = (mark->glyph & CHARACTER_MASK) | (uint32_t)index << CHARACTER_BITS;
}

void canvas_stamp(Canvas *canvas, int column, int row, const char *art, Pen pen)
{
    for (int at = column; *art; art++, at++) {
        if (*art == '\n') {
            at = column - 1;
            row++;
        } else if (*art != ' ') {
            canvas_draw(canvas, at, row, (unsigned char)*art, pen);
        }
    }
}
