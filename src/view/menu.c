#include "view/menu.h"

#include "base/vec.h"
#include "view/label.h"

#include <string.h>

enum {
    SIDE = 3,   /* columns of frame and padding on each side */
    GAP = 3,    /* between the columns of a table */
    CURSOR = 2, /* before an item's label */
    LEAST_COLUMNS = 22,
    BODY_COLUMNS = 54,
    LEAST_ITEMS = 3,
};

typedef struct {
    int name, value;
} FactWidths;

/* Widths and heights of the parts inside the frame. */
typedef struct {
    int columns;
    int body_rows, fact_rows, item_rows;
    int spacing; /* blank rows around the parts: 1, or 0 when short of room */
    int split;   /* so many facts are in the first column */
    FactWidths facts[2];
    int label, value, detail, badges;
} Layout;

static int spaced(int width)
{
    return width ? width + GAP : 0;
}

/* Returns the width that the items would like. */
static int measure_items(Layout *layout, const Menu *menu)
{
    int disabled = 0;
    for (const MenuItem *item = menu->items; item && item < menu->items + menu->count; item++) {
        layout->label = int_max(layout->label, label_width(item->label) + (item->done ? 2 : 0));
        layout->value = int_max(layout->value, item->disabled ? 0 : label_width(item->value));
        layout->detail = int_max(layout->detail, label_width(item->detail));
        layout->badges = int_max(layout->badges, label_width(item->badges));
        if (item->disabled)
            disabled =
                int_max(disabled, label_width(item->label) + spaced(label_width(item->value)));
    }
    int columns = spaced(layout->value) + spaced(layout->detail) + spaced(layout->badges);
    return CURSOR + int_max(layout->label + columns, disabled) + 1;
}

/* Puts so many facts in the first column, and returns the width of both. */
static int measure_facts(Layout *layout, const Menu *menu, int split)
{
    FactWidths *widths = layout->facts;
    widths[0] = widths[1] = (FactWidths){0};
    for (int i = 0; i < menu->fact_count; i++) {
        FactWidths *side = &widths[i >= split];
        side->name = int_max(side->name, label_width(menu->facts[i].name) + 2);
        side->value = int_max(side->value, label_width(menu->facts[i].value));
    }
    layout->split = split;
    layout->fact_rows = int_max(split, menu->fact_count - split);
    return widths[0].name + widths[0].value + spaced(widths[1].name + widths[1].value);
}

static int height(const Layout *layout)
{
    int parts = (layout->body_rows > 0) + (layout->fact_rows > 0) + (layout->item_rows > 0);
    return 2 + layout->body_rows + layout->fact_rows + layout->item_rows +
           layout->spacing * (parts + 1);
}

/* Gives up rows of one part, down to `least`, while the whole is too tall. */
static void squeeze(Layout *layout, int *part, int least, int rows)
{
    *part = int_clamp(*part - (height(layout) - rows), int_min(least, *part), *part);
}

static Layout lay_out(const Menu *menu, int columns, int rows)
{
    int room = columns - 2 * SIDE;
    Layout layout = {.item_rows = menu->count, .spacing = 1};
    int items = measure_items(&layout, menu);
    int whole = menu->second_column ? menu->second_column : menu->fact_count;
    int half = menu->second_column ? whole : (whole + 1) / 2;
    int facts = measure_facts(&layout, menu, whole);
    int ends = int_max(label_width(menu->title), label_width(menu->footer));
    int width = int_max(int_max(LEAST_COLUMNS, ends), int_max(items, facts));
    Rect body = label_measure(menu->body, int_min(int_max(width, BODY_COLUMNS), room));
    layout.body_rows = menu->body_rows ? menu->body_rows : body.rows;

    /* Blank rows go first if that saves the items from scrolling. */
    Layout tight = layout;
    tight.spacing = 0;
    if (!menu->fact_count && height(&layout) > rows && height(&tight) <= rows)
        layout = tight;
    squeeze(&layout, &layout.item_rows, 3 * LEAST_ITEMS, rows);
    if (height(&layout) > rows && measure_facts(&layout, menu, half) > room)
        measure_facts(&layout, menu, whole);
    if (height(&layout) > rows)
        layout.spacing = 0;
    /* If one column cannot hold the facts, ones that are cut short are better than missing ones. */
    if (height(&layout) - int_max(layout.item_rows - LEAST_ITEMS, 0) > rows)
        layout.split = half;
    width = int_max(width, measure_facts(&layout, menu, layout.split));
    squeeze(&layout, &layout.item_rows, LEAST_ITEMS, rows);
    squeeze(&layout, &layout.body_rows, 1, rows);
    squeeze(&layout, &layout.fact_rows, 0, rows);
    layout.item_rows += int_clamp(rows - height(&layout), 0, menu->count - layout.item_rows);
    layout.columns = int_min(int_max(width, body.columns), room);
    return layout;
}

int menu_rows(const Menu *menu, int columns)
{
    Layout layout = lay_out(menu, columns, 1000);
    return height(&layout);
}

static void draw_caption(Canvas *canvas, Rect frame, int row, const char *text, Pen pen)
{
    int width = int_min(label_width(text), frame.columns - 2 * SIDE);
    Rect area = {frame.left + (frame.columns - width) / 2, frame.top + row, width, 1};
    if (width > 0)
        canvas_fill(canvas, rect_grow(area, 1, 0), ' ', ink_of(PEN_PLAIN, PAPER_PANEL));
    label_centre(canvas, area, 0, text, pen);
}

static void draw_frame(Canvas *canvas, Rect frame, const Menu *menu)
{
    Ink ink = ink_of(PEN_PLAIN, PAPER_PANEL);
    canvas_fill(canvas, frame, '+', ink);
    canvas_fill(canvas, rect_grow(frame, -1, 0), '-', ink);
    canvas_fill(canvas, rect_grow(frame, 0, -1), '|', ink);
    canvas_fill(canvas, rect_grow(frame, -1, -1), ' ', ink);
    draw_caption(canvas, frame, 0, menu->title, PEN_ACCENT);
    draw_caption(canvas, frame, frame.rows - 1, menu->footer, PEN_FAINT);
}

static void draw_facts(Canvas *canvas, Rect area, const Menu *menu, const Layout *layout)
{
    int first = layout->facts[0].name + layout->facts[0].value;
    int second = spaced(layout->facts[1].name + layout->facts[1].value);
    if (first + second > area.columns && second)
        first = area.columns * first / (first + second);
    int right = area.left + area.columns;
    int left = area.left + int_max(area.columns - first - second, 0) / 2;
    for (int i = 0; i < menu->fact_count; i++) {
        const Fact *fact = &menu->facts[i];
        bool later = i >= layout->split;
        int column = later ? left + first + GAP : left;
        int row = area.top + (later ? i - layout->split : i);
        if (row >= area.top + area.rows)
            continue;
        int end = later || !second ? right : left + first;
        label_draw(canvas, column, row, end - column, fact->name, PEN_ACCENT);
        column += layout->facts[later].name;
        label_draw(canvas, column, row, end - column, fact->value,
                   fact->notable ? PEN_GOOD : PEN_TEXT);
    }
}

/* Right-aligns the text in a column that ends at `right`. Returns where the one before ends. */
static int draw_cell(Canvas *canvas, int right, int row, int columns, const char *text, Pen pen)
{
    label_draw(canvas, right - int_min(label_width(text), columns), row, columns, text, pen);
    return right - spaced(columns);
}

static void highlight_badges(Canvas *canvas, int right, int row, const char *badges)
{
    int left = right - label_width(badges);
    for (int i = 0; badges && badges[i]; i++)
        canvas_draw(canvas, left + i, row, (uint32_t)badges[i],
                    strchr("()", badges[i]) ? PEN_FAINT : PEN_GEM);
}

/* Returns where the label must end. */
static int draw_cells(Canvas *canvas, Rect line, const MenuItem *item, const Layout *layout,
                      Pen pen)
{
    int right = line.left + line.columns, half = line.columns / 2;
    if (item->disabled)
        return draw_cell(canvas, right, line.top, int_min(label_width(item->value), half),
                         item->value, pen);
    int rest = draw_cell(canvas, right, line.top, layout->badges, item->badges, pen);
    if (pen != PEN_SELECTED)
        highlight_badges(canvas, right, line.top, item->badges);
    rest = draw_cell(canvas, rest, line.top, int_min(layout->detail, half / 2), item->detail, pen);
    return draw_cell(canvas, rest, line.top, int_min(layout->value, half), item->value, pen);
}

static void draw_item(Canvas *canvas, Rect line, const MenuItem *item, const Layout *layout,
                      bool selected)
{
    if (item->heading) {
        label_draw(canvas, line.left, line.top, line.columns, item->label, PEN_ACCENT);
        return;
    }
    Pen pen = item->disabled ? PEN_FAINT : PEN_TEXT;
    if (selected) {
        pen = PEN_SELECTED;
        canvas_fill(canvas, rect_grow(line, 1, 0), ' ', ink_of(pen, PAPER_PANEL));
        canvas_draw(canvas, line.left, line.top, '>', pen);
    }
    int right = draw_cells(canvas, line, item, layout, pen), left = line.left + CURSOR;
    left += label_draw(canvas, left, line.top, right - left, item->label, pen);
    if (item->done)
        canvas_draw(canvas, left + 1, line.top, '*', selected ? pen : PEN_GOOD);
}

static int first_shown(const Menu *menu, int rows)
{
    return int_clamp(menu->selected - rows / 2, 0, menu->count - rows);
}

static void draw_items(Canvas *canvas, Rect area, const Menu *menu, const Layout *layout)
{
    int first = first_shown(menu, area.rows);
    for (int i = 0; i < area.rows; i++)
        draw_item(canvas, (Rect){area.left, area.top + i, area.columns, 1}, &menu->items[first + i],
                  layout, first + i == menu->selected);
    int edge = area.left + area.columns + SIDE - 1;
    if (first > 0)
        canvas_draw(canvas, edge, area.top, '^', PEN_ACCENT);
    if (first + area.rows < menu->count)
        canvas_draw(canvas, edge, area.top + area.rows - 1, 'v', PEN_ACCENT);
}

/* The area of the part after `area`. */
static Rect next_part(Rect area, int rows, int spacing)
{
    return (Rect){area.left, area.top + area.rows + (rows ? spacing : 0), area.columns, rows};
}

static Rect frame_of(const Layout *layout, int columns, int rows)
{
    int width = layout->columns + 2 * SIDE;
    return (Rect){(columns - width) / 2, (rows - height(layout)) / 2, width, height(layout)};
}

int menu_item_at(const Menu *menu, Rect screen, int column, int row)
{
    Layout layout = lay_out(menu, screen.columns, screen.rows);
    Rect frame = frame_of(&layout, screen.columns, screen.rows);
    int top = frame.top + frame.rows - 1 - layout.spacing - layout.item_rows;
    if (!rect_contains(frame, column, row))
        return MENU_OUTSIDE;
    if (row < top || row >= top + layout.item_rows)
        return MENU_NO_ITEM;
    return first_shown(menu, layout.item_rows) + row - top;
}

void menu_draw(Canvas *canvas, const Menu *menu)
{
    Layout layout = lay_out(menu, canvas->columns, canvas->rows);
    Rect frame = frame_of(&layout, canvas->columns, canvas->rows);
    draw_frame(canvas, frame, menu);

    Rect area = {frame.left + SIDE, frame.top + 1, layout.columns, 0};
    area = next_part(area, layout.body_rows, layout.spacing);
    if (area.rows == 1)
        label_centre(canvas, area, 0, menu->body, PEN_TEXT);
    else
        label_wrap(canvas, area, menu->body, PEN_TEXT);
    area = next_part(area, layout.fact_rows, layout.spacing);
    draw_facts(canvas, area, menu, &layout);
    draw_items(canvas, next_part(area, layout.item_rows, layout.spacing), menu, &layout);
}

int menu_step(const Menu *menu, int direction)
{
    int at = menu->selected < 0 && direction < 0 ? 0 : menu->selected;
    for (int tried = 0; tried < menu->count; tried++) {
        at = (at + direction + menu->count) % menu->count;
        if (!menu->items[at].heading && !menu->items[at].disabled)
            return at;
    }
    return menu->selected;
}
