#include "view/stage.h"

#include "view/label.h"

bool stage_near(const Stage *stage, Cell cell, int margin)
{
    return rect_contains(rect_grow(stage->window, margin, margin), cell.column, cell.row);
}

void stage_draw(const Stage *stage, Cell cell, uint32_t glyph, Pen pen)
{
    canvas_draw(stage->canvas, cell.column - stage->window.left, cell.row - stage->window.top,
                glyph, pen);
}

void stage_draw_behind(const Stage *stage, Cell cell, uint32_t glyph, Pen pen)
{
    if (stage_tile(stage, cell.column, cell.row) == TILE_AIR)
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

void stage_label(const Stage *stage, Cell cell, const char *text, Pen pen)
{
    int room = stage->window.columns, width = int_min(label_width(text), room);
    int column = int_clamp(cell.column - stage->window.left - width / 2, 0, room - width);
    label_draw(stage->canvas, column, cell.row - stage->window.top, room, text, pen);
}
