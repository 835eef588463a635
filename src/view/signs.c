#include "view/signs.h"

#include "sim/signals.h"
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

/* The index of the sign that the player is at, or -1. */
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

static void hide_sign(ShownSigns *signs, int index)
{
    memmove(signs->items + index, signs->items + index + 1,
            (size_t)(--signs->count - index) * sizeof(ShownSign));
}

static void show_sign(ShownSigns *signs, int sign)
{
    for (int i = 0; i < signs->count; i++)
        if (signs->items[i].sign == sign)
            hide_sign(signs, i);
    if (signs->count == SIGNS_AT_ONCE)
        hide_sign(signs, 0);
    signs->items[signs->count++] = (ShownSign){.sign = sign};
}

void signs_tick(ShownSigns *signs, const World *world)
{
    for (int i = 0; i < signs->count; i++) {
        signs->items[i].age++;
        signs->items[i].away++;
    }
    int sign = nearest_sign(world);
    ShownSign *last = signs->count ? &signs->items[signs->count - 1] : NULL;
    if (last && last->sign == sign && last->away == 1)
        last->away = 0;
    else if (sign >= 0)
        show_sign(signs, sign);
}

/* Those that apply with the signals as they are. */
static void add_parts(const World *world, const char *text, Buffer *parts)
{
    for (bool applies = true; text && *text;) {
        SignMark mark = sign_mark_at(text);
        if (mark.length)
            applies = signal_is_raised(world, mark.signal) == mark.is_after;
        else if (applies)
            buffer_add(parts, text, 1);
        text += int_max(mark.length, 1);
    }
    while (parts->length && parts->data[parts->length - 1] == ' ')
        parts->data[--parts->length] = '\0';
}

/* Adds a sign's text, on a row of its own, unless it has had its time. */
static void add_text(const Stage *stage, const ShownSign *shown, bool lingers, Buffer *all)
{
    const Sign *sign = &stage->world->level->signs.items[shown->sign];
    bool latched = stage->wording->latched && sign->latched_text;
    Buffer parts = {0}, text = {0};
    add_parts(stage->world, latched ? sign->latched_text : sign->text, &parts);
    wording_expand(stage->wording, buffer_text(&parts), &text);
    buffer_free(&parts);
    /* Bytes, which are never fewer than characters. */
    int reading_ticks = TICKS_PER_SECOND + (int)text.length * TICKS_PER_CHARACTER;
    if (text.length && (shown->age <= reading_ticks || (lingers && shown->away < LINGER_TICKS))) {
        buffer_puts(all, all->length ? "\n" : "");
        buffer_puts(all, buffer_text(&text));
    }
    buffer_free(&text);
}

static bool hides_a_watcher(const Stage *stage, Rect board)
{
    LIST_EACH (Enemy *, enemy, stage->world->enemies) {
        const Senses *senses = &(*enemy)->senses;
        Cell head = cell_at(body_eyes(&(*enemy)->body));
        if ((senses->sees || senses->suspicion > 0) &&
            rect_contains(rect_grow(board, PADDING, 1), head.column - stage->window.left,
                          head.row - stage->window.top))
            return true;
    }
    return false;
}

/* As label_measure, but no wider than its rows need, so that the last is not a lone word. */
static Rect measure_evenly(const char *text, int room)
{
    Rect area = label_measure(text, room);
    for (int columns = area.columns - 1; area.rows > 1 && columns > room / 2; columns--) {
        Rect narrower = label_measure(text, columns);
        if (narrower.rows > area.rows)
            break;
        area = narrower;
    }
    return area;
}

/* The board stays put on the screen, so that it can be read on the run: at the top, or else the
 * bottom. Only a large screen draws it towards its post. */
static Rect text_area(const Stage *stage, Cell post, const char *text)
{
    Rect window = stage->window;
    Rect area = measure_evenly(text, int_min(LINE_COLUMNS, window.columns - 2 * PADDING - 2));
    int feet = int_clamp(camera_cell(&stage->world->player.body).row - window.top, 0, window.rows);
    int column = int_clamp(post.column - window.left, 0, window.columns - 1);
    int middle =
        int_clamp(window.columns / 2, column - FARTHEST_COLUMNS, column + FARTHEST_COLUMNS);
    int top = int_max(int_min(post.row - window.top, window.rows - 1) - FARTHEST_ROWS,
                      int_max(stage->top, 1));
    int above = feet - 2 - top, below = window.rows - feet - 2;
    area.left = middle - (area.columns + 1) / 2;
    area.top = top;
    bool gives_way = area.rows <= below && hides_a_watcher(stage, area);
    bool on_top = !gives_way && (area.rows <= above || above >= below);
    area.rows = int_min(area.rows, on_top ? above : below);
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

void signs_draw(ShownSigns *signs, const Stage *stage, bool looking)
{
    if (stage->world->status == STATUS_WON)
        return;
    Buffer text = {0};
    for (int i = 0; i < signs->count; i++)
        add_text(stage, &signs->items[i], i == signs->count - 1 && !looking, &text);
    if (text.length) {
        int newest = signs->items[signs->count - 1].sign;
        draw_board(stage, stage->world->level->signs.items[newest].cell, buffer_text(&text));
    } else if (!looking) {
        signs->count = 0;
    }
    buffer_free(&text);
}
