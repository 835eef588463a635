#include "view/meters.h"

#include "view/label.h"

#include <stdio.h>

enum { MOST_ROWS = 2, GAP = 3, TAIL_COLUMNS = 4 };

typedef struct {
    int label, bar; /* the most columns of each */
    int rows;       /* that it may take before the next size is tried */
} Size;

static const Size SIZES[] = {{56, 20, 1}, {56, 10, MOST_ROWS}, {12, 5, MOST_ROWS}};

typedef struct {
    char text[32];
} Readout;

/* It is empty only at nothing, and full only at the most. */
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

static Readout readout_of(const Drawing *meter, Size size)
{
    Readout readout = {""};
    if (meter->has_value && meter->most > 0)
        return bar(meter->value / meter->most, size.bar);
    if (meter->has_value)
        snprintf(readout.text, sizeof readout.text, "%.10g", round(meter->value * 100) / 100 + 0.0);
    return readout;
}

static int label_columns(const Drawing *meter, Size size)
{
    return int_min(label_width(meter->text), size.label);
}

static int width_of(const Drawing *meter, Size size)
{
    int label = label_columns(meter, size), readout = label_width(readout_of(meter, size).text);
    return label + (label && readout) + readout;
}

static void draw_meter(Canvas *canvas, int column, int row, const Drawing *meter, Size size)
{
    Readout readout = readout_of(meter, size);
    Pen pen = pen_of_color(meter->color);
    int label = label_columns(meter, size);
    label_draw(canvas, column, row, label, meter->text, meter->has_value ? PEN_TEXT : pen);
    label_draw(canvas, column + label + (label > 0), row, canvas->columns, readout.text, pen);
}

typedef struct {
    int rows, left_out;
} Layout;

/* Goes through them as words go on a page, and draws them unless `canvas` is NULL. */
static Layout flow(Canvas *canvas, const DrawingList *drawings, int room, Size size)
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

int meters_draw(const Stage *stage)
{
    Canvas *canvas = stage->canvas;
    const DrawingList *drawings = &stage->world->drawings;
    const Size *size = SIZES;
    int room = canvas->columns - 2;
    while (flow(NULL, drawings, room, *size).left_out && size < SIZES + COUNT_OF(SIZES) - 1)
        size++;
    if (flow(NULL, drawings, room, *size).left_out)
        room -= TAIL_COLUMNS + 1;
    Layout layout = flow(NULL, drawings, room, *size);
    canvas_fill(canvas, (Rect){0, 0, canvas->columns, layout.rows}, ' ',
                ink_of(PEN_PLAIN, PAPER_PANEL));
    flow(canvas, drawings, room, *size);
    if (layout.left_out) {
        char tail[16];
        snprintf(tail, sizeof tail, "+%d", layout.left_out);
        label_draw(canvas, room + 2, layout.rows - 1, TAIL_COLUMNS, tail, PEN_FAINT);
    }
    return layout.rows;
}
