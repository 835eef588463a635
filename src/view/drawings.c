#include "view/drawings.h"

#include "view/label.h"

/* An end that lies on the face of a wall belongs to the cell in front of it. */
#define END_INSET 0.001

/* A stretch of a line, from 0 at its start to 1 at its end. */
typedef struct {
    double from, to;
} Stretch;

/* The part of the stretch in which `start + part * way` is between `low` and `high`. */
static Stretch clip(Stretch stretch, double start, double way, double low, double high)
{
    if (way == 0)
        return start < low || start > high ? (Stretch){1, 0} : stretch;
    double a = (low - start) / way, b = (high - start) / way;
    return (Stretch){greater(stretch.from, lesser(a, b)), lesser(stretch.to, greater(a, b))};
}

static uint32_t glyph_for_slope(Vec way)
{
    if (fabs(way.y) <= 0.75 * fabs(way.x))
        return '-';
    if (fabs(way.y) >= 5 * fabs(way.x))
        return '|';
    return way.x * way.y > 0 ? '\\' : '/';
}

/* One cell for each column or row that it crosses, whichever are more. They are taken in the middle
 * of that column or row, so the line keeps its shape when the window moves. */
static void draw_line(const Stage *stage, const Drawing *line)
{
    Vec whole = vec_sub(line->to, line->from);
    uint32_t glyph = line->glyph ? label_glyph(line->glyph) : glyph_for_slope(whole);
    Vec start = {line->from.x, line->from.y / ROW_HEIGHT}, way = {whole.x, whole.y / ROW_HEIGHT};
    bool level = fabs(way.x) >= fabs(way.y);
    double origin = level ? start.x : start.y, length = level ? way.x : way.y;
    double inset = END_INSET / greater(fabs(length), 2 * END_INSET);
    Rect near = rect_grow(stage->window, 1, 1);
    Stretch shown =
        clip((Stretch){inset, 1 - inset}, start.x, way.x, near.left, near.left + near.columns);
    shown = clip(shown, start.y, way.y, near.top, near.top + near.rows);
    if (shown.from > shown.to)
        return;
    int first = int_floor(origin + shown.from * length),
        last = int_floor(origin + shown.to * length);
    for (int at = int_min(first, last); at <= int_max(first, last); at++) {
        double part = length == 0 ? 0 : clamp((at + 0.5 - origin) / length, inset, 1 - inset);
        stage_draw(stage, cell_at(vec_add(line->from, vec_scale(whole, part))), glyph,
                   pen_of_color(line->color));
    }
}

/* It is part of the map, so unlike speech it scrolls out of the window. */
static void draw_text(const Stage *stage, const Drawing *text)
{
    Cell middle = cell_at(text->from);
    if (!stage_near(stage, middle, (int)sizeof text->text))
        return;
    int width = label_width(text->text);
    label_draw(stage->canvas, middle.column - width / 2 - stage->window.left,
               middle.row - stage->window.top, width, text->text, pen_of_color(text->color));
}

void drawings_draw(const Stage *stage)
{
    LIST_EACH (const Drawing, drawing, stage->world->drawings)
        if (drawing->type == DRAWING_LINE)
            draw_line(stage, drawing);
    LIST_EACH (const Drawing, drawing, stage->world->drawings)
        if (drawing->type == DRAWING_TEXT)
            draw_text(stage, drawing);
}
