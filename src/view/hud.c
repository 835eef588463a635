#include "view/hud.h"

#include <stdio.h>
#include <string.h>

enum { GAP = 3, LEAST_NAME = 14, NOTICE_ROWS = 5, STATUS_COLUMNS = 8 };
enum { PEBBLES_DRAWN = 5, LONGEST_HELD = 16 };

static const char KEYS_GAP[] = "   ";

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

enum { FIGURE_COUNT = 9, LAST_RANK = 3 };

static int figures_width(const Figure *figures, int rank)
{
    int width = 0;
    for (int i = 0; i < FIGURE_COUNT; i++)
        if (figures[i].text[0] && figures[i].rank <= rank)
            width += GAP + label_width(figures[i].text);
    return width;
}

TimeText hud_par(const Level *level)
{
    int ticks = ticks_in(level->par);
    TimeText time = label_time(ticks);
    if (ticks % TICKS_PER_SECOND == 0)
        time.text[strcspn(time.text, ".")] = '\0';
    return time;
}

/* The medal is in doubt while someone looks at the player, and lost once they are sure. */
static Figure unseen_of(const World *world)
{
    if (world->level->rules->no_stealth || world->tally.spotted)
        return (Figure){""};
    return world_player_seen(world) ? (Figure){"unseen?", PEN_WARY} : (Figure){"unseen", PEN_CALM};
}

static void list_figures(Figure *figures, const World *world, const Hud *hud)
{
    const size_t size = sizeof figures->text;
    const Tally *tally = &world->tally;
    int gems = int_max(world->gems.count, tally->gems);
    bool merciful = world->level->mercy && !tally->takedowns;
    figures[0] = (Figure){.pen = PEN_DEBUG};
    figures[1] = hud->sneaking ? (Figure){"sneaking", PEN_GOOD} : (Figure){""};
    figures[2] = unseen_of(world);
    figures[3] = merciful ? (Figure){"mercy", PEN_CALM, .rank = 1} : (Figure){""};
    figures[4] = (Figure){.pen = tally->gems == gems ? PEN_GOOD : PEN_GEM};
    figures[5] = (Figure){.pen = PEN_FAINT, .rank = 1};
    figures[6] = (Figure){.pen = PEN_STRONG};
    figures[7] = (Figure){.pen = PEN_FAINT, .rank = LAST_RANK};
    figures[8] = (Figure){.pen = PEN_FAINT, .rank = 2};
    strncat(figures[0].text, hud->badge ? hud->badge : "", size - 1);
    if (gems)
        snprintf(figures[4].text, size, "$ %d/%d", tally->gems, gems);
    snprintf(figures[5].text, size, "deaths %d", tally->deaths);
    strncat(figures[6].text, label_time(tally->tick).text, size - 1);
    if (world->level->par > 0)
        snprintf(figures[7].text, size, "par %s", hud_par(world->level).text);
    if (hud->best_ticks)
        snprintf(figures[8].text, size, "best %s", label_time(hud->best_ticks).text);
}

static void draw_top(Canvas *canvas, const World *world, const Hud *hud)
{
    Figure figures[FIGURE_COUNT];
    list_figures(figures, world, hud);
    int rank = LAST_RANK, column = 1;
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

/* The length of the text before its last gap within `length` bytes, or 0. */
static int before_last_gap(const char *text, int length)
{
    int last = 0;
    for (const char *gap = text; (gap = strstr(gap, KEYS_GAP)) && gap < text + length; gap += GAP)
        last = (int)(gap - text);
    return last;
}

static void draw_keys(Canvas *canvas, const Hud *hud, int room)
{
    const char *keys = hud->keys ? hud->keys : "";
    int kept = before_last_gap(keys, (int)strlen(keys));
    const char *last = keys + kept;
    Buffer text = {0};
    for (;; kept = before_last_gap(keys, kept)) {
        buffer_clear(&text);
        buffer_add(&text, keys, (size_t)kept);
        buffer_puts(&text, last + (kept ? 0 : strspn(last, " ")));
        if (!kept || label_width(buffer_text(&text)) <= room)
            break;
    }
    label_draw(canvas, 1, canvas->rows - 1, room, buffer_text(&text), PEN_FAINT);
    buffer_free(&text);
}

/* How exposed the player is. */
static Figure status_of(const World *world)
{
    if (world->status != STATUS_PLAYING)
        return (Figure){""};
    if (world_player_seen(world))
        return unseen_of(world).text[0] ? (Figure){"IN SIGHT", PEN_ALARM}
                                        : (Figure){" !SEEN! ", PEN_ALARM};
    if (player_hidden(&world->player, &world->terrain))
        return (Figure){" hidden ", PEN_GOOD};
    if (!world->level->dark)
        return (Figure){""};
    return world->player_lit ? (Figure){"  LIT   ", PEN_DOUBT} : (Figure){" unlit  ", PEN_SHADOWED};
}

/* What a throw would throw, and its arc unless that is the plain one. */
static void describe_throw(const World *world, Buffer *out)
{
    int most = int_max(world->level->pebbles, world->pebbles);
    if (world->held)
        buffer_printf(out, "%.*s", LONGEST_HELD, world->held->kind->name);
    else if (most > PEBBLES_DRAWN)
        buffer_printf(out, "%d/%d", world->pebbles, most);
    else
        for (int i = 0; i < most; i++)
            buffer_puts(out, i < world->pebbles ? "o" : ".");
    Buttons arc = world->buttons & (BUTTON_FAR | BUTTON_NEAR);
    if (arc == BUTTON_FAR || arc == BUTTON_NEAR)
        buffer_puts(out, arc == BUTTON_FAR ? " far" : " near");
}

/* Draws on the bottom line, up to `right`. Returns where the text starts. */
static int draw_before(Canvas *canvas, int right, const char *text, Pen pen)
{
    int width = label_width(text);
    label_draw(canvas, right - width, canvas->rows - 1, width, text, pen);
    return right - width;
}

static int draw_throw(Canvas *canvas, const World *world, const Hud *hud, int right)
{
    Buffer text = {0};
    describe_throw(world, &text);
    right = draw_before(canvas, right, buffer_text(&text), PEN_PEBBLE);
    buffer_clear(&text);
    if (hud->aim_key)
        buffer_printf(&text, "%s aims%s", hud->aim_key, KEYS_GAP);
    if (hud->throw_key)
        buffer_printf(&text, "%s throws ", hud->throw_key);
    else
        buffer_puts(&text, world->held ? "holds " : "pebbles ");
    right = draw_before(canvas, right, buffer_text(&text), PEN_FAINT);
    buffer_free(&text);
    return right;
}

static void draw_bottom(Canvas *canvas, const World *world, const Hud *hud)
{
    Figure status = status_of(world);
    int row = canvas->rows - 1, right = canvas->columns - STATUS_COLUMNS;
    clear_rows(canvas, row, 1, PEN_PLAIN);
    label_draw(canvas, right, row, STATUS_COLUMNS, status.text, status.pen);
    if (world->level->pebbles || world->pebbles || world->held) {
        right = draw_throw(canvas, world, hud, right - 1) - 1;
        if (hud->throw_key && canvas->columns >= HUD_ROOMY_COLUMNS)
            right -= GAP;
        if (hud->aim_key)
            right = int_min(right, canvas->columns / 2 + 2);
    } else if (!status.text[0]) {
        right = canvas->columns;
    }
    draw_keys(canvas, hud, right - 2);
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
