#include "view/signs.h"

#include "view/camera.h"
#include "view/label.h"

#include <string.h>

enum {
    NEAR_COLUMNS = 4,
    NEAR_ROWS = 2,
    LINGER_TICKS = 3 * TICKS_PER_SECOND,
    TICKS_PER_CHARACTER = TICKS_PER_SECOND / 20,
    LINE_COLUMNS = 66,
    PADDING = 2,
    FARTHEST_COLUMNS = 40,
    FARTHEST_ROWS = 20,
};

/* Or -1. */
static int nearest_sign(const World *world)
{
    Cell feet = camera_cell(&world->player.body);
    int nearest = -1, least = NEAR_COLUMNS + 1;
    for (int i = 0; i < world->level->signs.count; i++) {
        Cell cell = world->level->signs.items[i].cell;
        int distance = abs(cell.column - feet.column);
        if (distance < least && abs(cell.row - feet.row) <= NEAR_ROWS) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static void forget(Reading *reading, int index)
{
    memmove(reading->passed + index, reading->passed + index + 1,
            (size_t)(--reading->count - index) * sizeof(Passed));
}

static void come_to(Reading *reading, int sign)
{
    for (int i = 0; i < reading->count; i++)
        if (reading->passed[i].sign == sign)
            forget(reading, i);
    if (reading->count == SIGNS_AT_ONCE)
        forget(reading, 0);
    reading->passed[reading->count++] = (Passed){.sign = sign};
}

void signs_tick(Reading *reading, const World *world)
{
    for (int i = 0; i < reading->count; i++) {
        reading->passed[i].age++;
        reading->passed[i].away++;
    }
    int sign = nearest_sign(world);
    Passed *last = reading->count ? &reading->passed[reading->count - 1] : NULL;
    if (last && last->sign == sign && last->away == 1)
        last->away = 0;
    else if (sign >= 0)
        come_to(reading, sign);
}

/* Adds its text, on a row of its own, unless it has had its time. */
static void add_text(const Stage *stage, const Passed *passed, bool lingers, Buffer *all)
{
    const Sign *sign = &stage->world->level->signs.items[passed->sign];
    bool latched = stage->wording->latched && sign->latched_text;
    Buffer text = {0};
    wording_expand(stage->wording, latched ? sign->latched_text : sign->text, &text);
    /* Bytes, which are never fewer than characters. */
    int reading_ticks = TICKS_PER_SECOND + (int)text.length * TICKS_PER_CHARACTER;
    if (passed->age <= reading_ticks || (lingers && passed->away < LINGER_TICKS)) {
        buffer_puts(all, all->length ? "\n" : "");
        buffer_puts(all, buffer_text(&text));
    }
    buffer_free(&text);
}

/* It stays put on the screen, so that it can be read on the run: at the top, or else the bottom.
 * Only a large screen draws it towards its post. */
static Rect text_area(const Stage *stage, Cell post, const char *text)
{
    Rect window = stage->window;
    Rect area = label_measure(text, int_min(LINE_COLUMNS, window.columns - 2 * PADDING - 2));
    int feet = int_clamp(camera_cell(&stage->world->player.body).row - window.top, 0, window.rows);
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

static void draw_board(const Stage *stage, Cell post, const char *text)
{
    Rect area = text_area(stage, post, text);
    canvas_fill(stage->canvas, rect_grow(area, PADDING, 0), ' ', ink_of(PEN_SIGN, PAPER_PANEL));
    for (int row = area.top; row < area.top + area.rows; row++) {
        canvas_draw(stage->canvas, area.left - PADDING, row, '[', PEN_SIGN);
        canvas_draw(stage->canvas, area.left + area.columns + PADDING - 1, row, ']', PEN_SIGN);
    }
    label_wrap(stage->canvas, area, text, PEN_SIGN);
}

void signs_draw(Reading *reading, const Stage *stage, bool looking)
{
    if (stage->world->status == STATUS_WON)
        return;
    Buffer text = {0};
    for (int i = 0; i < reading->count; i++)
        add_text(stage, &reading->passed[i], i == reading->count - 1 && !looking, &text);
    if (text.length) {
        int newest = reading->passed[reading->count - 1].sign;
        draw_board(stage, stage->world->level->signs.items[newest].cell, buffer_text(&text));
    } else if (!looking) {
        reading->count = 0;
    }
    buffer_free(&text);
}
