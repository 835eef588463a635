#include "view/drawings.h"

#include "view/label.h"

#include <stdio.h>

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

/* One cell for each column or row that the line crosses, whichever are more. They are taken in the
 * middle of that column or row, so the line keeps its shape when the window moves. */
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

/* A text is part of the map, so unlike speech it scrolls out of the window. */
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

enum { MOST_ROWS = 2, GAP = 3, TAIL_COLUMNS = 4 };

typedef struct {
    int label, bar; /* the most columns of each */
    int rows;       /* that it may take before the next size is tried */
} MeterSize;

static const MeterSize METER_SIZES[] = {{56, 20, 1}, {56, 10, MOST_ROWS}, {12, 5, MOST_ROWS}};

typedef struct {
    char text[32];
} Readout;

/* A bar is empty only at nothing, and full only at the most. */
static Readout bar(double part, int columns)
{
    Readout readout = {"["};
    int filled = part <= 0   ? 0
                 : part >= 1 ? columns
                             : int_clamp(int_round(part * columns), 1, columns - 1);
    for (int i = 0; i < columns; i++)
        readout.text[1 + i] = i < filled ? '#' : '.';
    readout.text[1 + columns] = ']';
    return readout;
}

static Readout readout_of(const Drawing *meter, MeterSize size)
{
    Readout readout = {""};
    if (meter->has_value && meter->most > 0)
        return bar(meter->value / meter->most, size.bar);
    if (meter->has_value)
        snprintf(readout.text, sizeof readout.text, "%.10g", round(meter->value * 100) / 100 + 0.0);
    return readout;
}

static int label_columns(const Drawing *meter, MeterSize size)
{
    return int_min(label_width(meter->text), size.label);
}

static int width_of(const Drawing *meter, MeterSize size)
{
    int label = label_columns(meter, size), readout = label_width(readout_of(meter, size).text);
    return label + (label && readout) + readout;
}

static void draw_meter(Canvas *canvas, int column, int row, const Drawing *meter, MeterSize size)
{
    Readout readout = readout_of(meter, size);
    Pen pen = pen_of_color(meter->color);
    int label = label_columns(meter, size);
    /* The panel is no wider than it must be, since a guard may be on this row of the map. */
    canvas_fill(canvas, (Rect){column - 1, row, width_of(meter, size) + 2, 1}, ' ',
                ink_of(PEN_PLAIN, PAPER_PANEL));
    label_draw(canvas, column, row, label, meter->text, meter->has_value ? PEN_TEXT : pen);
    label_draw(canvas, column + label + (label > 0), row, canvas->columns, readout.text, pen);
}

typedef struct {
    int rows, left_out;
} Layout;

/* Lays the meters out as words on a page, and draws them unless `canvas` is NULL. */
static Layout flow(Canvas *canvas, const DrawingList *drawings, int room, MeterSize size)
{
    Layout layout = {0};
    int column = 0;
    LIST_EACH (const Drawing, meter, *drawings) {
        if (meter->type != DRAWING_METER)
            continue;
        int width = layout.left_out ? 0 : width_of(meter, size);
        bool wraps = !layout.rows || column + width > room;
        if (layout.left_out || width > room || (wraps && layout.rows == size.rows)) {
            layout.left_out++;
            continue;
        }
        layout.rows += wraps;
        column = wraps ? 0 : column;
        if (canvas)
            draw_meter(canvas, 1 + column, layout.rows - 1, meter, size);
        column += width + GAP;
    }
    return layout;
}

/* Returns the size at which most of them fit, and narrows `room` if some still do not. */
static const MeterSize *choose_size(const DrawingList *drawings, int *room)
{
    const MeterSize *size = METER_SIZES;
    while (flow(NULL, drawings, *room, *size).left_out &&
           size < METER_SIZES + COUNT_OF(METER_SIZES) - 1)
        size++;
    if (flow(NULL, drawings, *room, *size).left_out)
        *room -= TAIL_COLUMNS + 1;
    return size;
}

int drawings_meter_rows(const Stage *stage)
{
    int room = stage->canvas->columns - 2;
    const MeterSize *size = choose_size(&stage->world->drawings, &room);
    return flow(NULL, &stage->world->drawings, room, *size).rows;
}

void drawings_draw_meters(const Stage *stage)
{
    Canvas *canvas = stage->canvas;
    int room = canvas->columns - 2;
    const MeterSize *size = choose_size(&stage->world->drawings, &room);
    Layout layout = flow(canvas, &stage->world->drawings, room, *size);
    if (layout.left_out) {
        char tail[16];
        snprintf(tail, sizeof tail, "+%d", layout.left_out);
        canvas_fill(canvas, (Rect){room + 1, layout.rows - 1, TAIL_COLUMNS + 2, 1}, ' ',
                    ink_of(PEN_PLAIN, PAPER_PANEL));
        label_draw(canvas, room + 2, layout.rows - 1, TAIL_COLUMNS, tail, PEN_FAINT);
    }
}
