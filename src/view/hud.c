#include "view/hud.h"

#include "view/label.h"

#include <stdio.h>
#include <string.h>

enum { GAP = 3, LEAST_NAME = 14, NOTICE_ROWS = 5, ALERT_COLUMNS = 8 };

static const char HINT_GAP[] = "   ";

static void clear_rows(Canvas *canvas, int top, int rows, Pen pen)
{
    canvas_fill(canvas, (Rect){0, top, canvas->columns, rows}, ' ', ink_of(pen, PAPER_PANEL));
}

/* Figures line up from the right. One that would crowd out the level's name is left off. */
typedef struct {
    char text[48];
    Pen pen;
    int rank; /* the highest goes first; 0 always stays */
} Figure;

enum { FIGURE_COUNT = 5 };

static int figures_width(const Figure *figures, int rank)
{
    int width = 0;
    for (int i = 0; i < FIGURE_COUNT; i++)
        if (figures[i].text[0] && figures[i].rank <= rank)
            width += GAP + label_width(figures[i].text);
    return width;
}

static void list_figures(Figure *figures, const World *world, const Hud *hud)
{
    const size_t size = sizeof figures->text;
    const Tally *tally = &world->tally;
    int gems = int_max(world->gems.count, tally->gems);
    figures[0] = (Figure){.pen = PEN_DEBUG};
    figures[1] = (Figure){.pen = tally->gems == gems ? PEN_GOOD : PEN_GEM};
    figures[2] = (Figure){.pen = PEN_FAINT, .rank = 1};
    figures[3] = (Figure){.pen = PEN_STRONG};
    figures[4] = (Figure){.pen = PEN_FAINT, .rank = 2};
    snprintf(figures[0].text, size, "%s", hud->badge ? hud->badge : "");
    if (gems)
        snprintf(figures[1].text, size, "$ %d/%d", tally->gems, gems);
    snprintf(figures[2].text, size, "deaths %d", tally->deaths);
    snprintf(figures[3].text, size, "%s", label_time(tally->tick).text);
    if (hud->best_ticks)
        snprintf(figures[4].text, size, "best %s", label_time(hud->best_ticks).text);
}

static void draw_top(Canvas *canvas, const World *world, const Hud *hud)
{
    Figure figures[FIGURE_COUNT];
    list_figures(figures, world, hud);
    int rank = 2, column = 1;
    while (rank > 0 && figures_width(figures, rank) + LEAST_NAME + 2 > canvas->columns)
        rank--;
    int right = canvas->columns - 1 - figures_width(figures, rank);

    clear_rows(canvas, 0, 1, PEN_PLAIN);
    if (hud->number) {
        char number[16];
        snprintf(number, sizeof number, "%d ", hud->number);
        column += label_draw(canvas, column, 0, right - column, number, PEN_ACCENT);
    }
    label_draw(canvas, column, 0, right - column, world->level->name, PEN_STRONG);
    for (const Figure *figure = figures; figure < figures + FIGURE_COUNT; figure++)
        if (figure->text[0] && figure->rank <= rank)
            right += GAP +
                     label_draw(canvas, right + GAP, 0, canvas->columns, figure->text, figure->pen);
}

static void draw_hint(Canvas *canvas, const char *hint, int room)
{
    char *text = memory_string(hint ? hint : "");
    while (label_width(text) > room && strstr(text, HINT_GAP)) {
        char *last = strstr(text, HINT_GAP);
        while (strstr(last + 1, HINT_GAP))
            last = strstr(last + 1, HINT_GAP);
        *last = '\0';
    }
    label_draw(canvas, 1, canvas->rows - 1, room, text, PEN_FAINT);
    free(text);
}

static void draw_bottom(Canvas *canvas, const World *world, const Hud *hud)
{
    int row = canvas->rows - 1, right = canvas->columns - ALERT_COLUMNS;
    bool seen = world_player_seen(world);
    bool hidden = world->status == STATUS_PLAYING && player_hidden(&world->player, &world->terrain);
    clear_rows(canvas, row, 1, PEN_PLAIN);
    draw_hint(canvas, hud->hint, (seen || hidden ? right : canvas->columns) - 2);
    if (seen)
        label_draw(canvas, right, row, ALERT_COLUMNS, " !SEEN! ", PEN_ALARM);
    else if (hidden)
        label_draw(canvas, right, row, ALERT_COLUMNS, " hidden ", PEN_GOOD);
}

static void draw_notice(Canvas *canvas, const Hud *hud)
{
    int room = canvas->columns - 2;
    int rows = int_min(label_measure(hud->notice, room).rows, NOTICE_ROWS);
    Pen pen = hud->notice_is_error ? PEN_ALARM : PEN_ACCENT;
    clear_rows(canvas, canvas->rows - rows, rows, pen);
    label_wrap(canvas, (Rect){1, canvas->rows - rows, room, rows}, hud->notice, pen);
}

void hud_draw(Canvas *canvas, const World *world, const Hud *hud)
{
    draw_top(canvas, world, hud);
    if (hud->notice && *hud->notice)
        draw_notice(canvas, hud);
    else
        draw_bottom(canvas, world, hud);
}
