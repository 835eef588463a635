#include "heist/sheet.h"

#include <string.h>

enum { ROOF_ROWS = 2, EAVES = 4 };

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

Sheet sheet_create(int columns, int rows)
{
    size_t size = (size_t)columns * (size_t)rows;
    return (Sheet){columns, rows, memset(memory_zeroed(size, 1), '#', size)};
}

void sheet_free(Sheet *sheet)
{
    LIST_EACH (char *, line, sheet->legend)
        free(*line);
    LIST_FREE(sheet->legend);
    LIST_FREE(sheet->tethers);
    free(sheet->glyphs);
    *sheet = (Sheet){0};
}

void sheet_put(Sheet *sheet, Cell cell, char glyph)
{
    sheet->glyphs[cell.row * sheet->columns + cell.column] = glyph;
}

void sheet_fill(Sheet *sheet, Span span, char glyph)
{
    for (Cell cell = span.first; cell.row <= span.last.row; cell.row++)
        for (cell.column = span.first.column; cell.column <= span.last.column; cell.column++)
            sheet_put(sheet, cell, glyph);
}

void sheet_open_sky(Sheet *sheet)
{
    int *roofs = memory_zeroed((size_t)sheet->columns, sizeof *roofs);
    for (int column = 0; column < sheet->columns; column++)
        while (roofs[column] < sheet->rows &&
               sheet->glyphs[roofs[column] * sheet->columns + column] == '#')
            roofs[column]++;
    for (int column = 0; column < sheet->columns; column++) {
        int roof = sheet->rows, last = int_min(column + EAVES, sheet->columns - 1);
        for (int near = int_max(column - EAVES, 0); near <= last; near++)
            roof = int_min(roof, roofs[near]);
        sheet_fill(sheet, (Span){{column, 0}, {column, roof - ROOF_ROWS - 1}}, ' ');
    }
    free(roofs);
}

char sheet_letter(Sheet *sheet, const char *format, ...)
{
    Buffer line = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&line, format, arguments);
    va_end(arguments);
    int index = 0;
    while (index < sheet->legend.count && strcmp(sheet->legend.items[index], line.data) != 0)
        index++;
    if (index == sheet->legend.count)
        LIST_PUSH(sheet->legend, memory_string(line.data));
    buffer_free(&line);
    sheet->is_spoilt |= index >= LEVEL_LETTERS;
    return LETTERS[index % LEVEL_LETTERS];
}

static double reach_to(const Tether *tether, Cell waypoint)
{
    return vec_distance(cell_feet(tether->home), cell_feet(waypoint));
}

bool sheet_is_tangled(const Sheet *sheet)
{
    for (int i = 0; i < sheet->columns * sheet->rows; i++) {
        if (sheet->glyphs[i] < '0' || sheet->glyphs[i] > '9')
            continue;
        Cell cell = {i % sheet->columns, i / sheet->columns};
        LIST_EACH (const Tether, tether, sheet->tethers)
            if (tether->digit == sheet->glyphs[i] && !cell_equal(cell, tether->waypoint) &&
                reach_to(tether, cell) <= reach_to(tether, tether->waypoint))
                return true;
    }
    return false;
}

void sheet_write(const Sheet *sheet, Buffer *out)
{
    buffer_puts(out, "[legend]\n");
    for (int i = 0; i < sheet->legend.count; i++)
        buffer_printf(out, "%c = %s\n", LETTERS[i % LEVEL_LETTERS], sheet->legend.items[i]);
    buffer_puts(out, "\n[map]\n");
    for (int row = 0; row < sheet->rows; row++) {
        size_t length = (size_t)sheet->columns;
        const char *glyphs = sheet->glyphs + (size_t)row * length;
        while (length && glyphs[length - 1] == ' ')
            length--;
        buffer_add(out, glyphs, length);
        buffer_puts(out, "\n");
    }
}
