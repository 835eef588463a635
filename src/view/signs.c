#include "view/signs.h"

#include "view/camera.h"
#include "view/label.h"

enum {
    NEAR_COLUMNS = 4,
    NEAR_ROWS = 2,
    LINGER_TICKS = 3 * TICKS_PER_SECOND,
    LINE_COLUMNS = 66,
    PADDING = 2,
    FARTHEST_COLUMNS = 40,
    FARTHEST_ROWS = 20,
};

void signs_tick(Reading *reading, const World *world)
{
    Cell feet = camera_cell(&world->player.body);
    int nearest = NEAR_COLUMNS + 1;
    reading->ticks_left = int_max(reading->ticks_left - 1, 0);
    for (int i = 0; i < world->level->signs.count; i++) {
        Cell cell = world->level->signs.items[i].cell;
        int distance = abs(cell.column - feet.column);
        if (distance < nearest && abs(cell.row - feet.row) <= NEAR_ROWS) {
            nearest = distance;
            *reading = (Reading){i, LINGER_TICKS};
        }
    }
}

/* It stays put on the screen, so that it can be read on the run: at the top, or else the bottom.
 * Only a large screen draws it towards its post. */
static Rect text_area(const Stage *stage, Cell post, const char *text)
{
    Rect window = stage->window;
    Rect area = label_measure(text, int_min(LINE_COLUMNS, window.columns - 2 * PADDING - 2));
    int feet = camera_cell(&stage->world->player.body).row - window.top;
    int column = int_clamp(post.column - window.left, 0, window.columns - 1);
    int middle =
        int_clamp(window.columns / 2, column - FARTHEST_COLUMNS, column + FARTHEST_COLUMNS);
    int top =
        int_max(int_min(post.row - window.top, window.rows - 1) - FARTHEST_ROWS, stage->top + 1);
    int above = feet - 2 - top, below = window.rows - feet - 2;
    bool on_top = area.rows <= above || above >= below;
    area.rows = int_min(area.rows, on_top ? above : below);
    area.left = middle - (area.columns + 1) / 2;
    area.top = on_top ? top : window.rows - area.rows;
    return area;
}

void signs_draw(const Reading *reading, const Stage *stage)
{
    const Level *level = stage->world->level;
    if (!reading->ticks_left || stage->world->status == STATUS_WON ||
        reading->sign >= level->signs.count)
        return;
    Buffer text = {0};
    const Sign *sign = &level->signs.items[reading->sign];
    bool latched = stage->wording->latched && sign->latched_text;
    wording_expand(stage->wording, latched ? sign->latched_text : sign->text, &text);
    Rect area = text_area(stage, sign->cell, buffer_text(&text));
    canvas_fill(stage->canvas, rect_grow(area, PADDING, 0), ' ', ink_of(PEN_SIGN, PAPER_PANEL));
    for (int row = area.top; row < area.top + area.rows; row++) {
        canvas_draw(stage->canvas, area.left - PADDING, row, '[', PEN_SIGN);
        canvas_draw(stage->canvas, area.left + area.columns + PADDING - 1, row, ']', PEN_SIGN);
    }
    label_wrap(stage->canvas, area, buffer_text(&text), PEN_SIGN);
    buffer_free(&text);
}
