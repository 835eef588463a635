#include "view/speech.h"

#include "view/figures.h"
#include "view/label.h"

enum { LINE_COLUMNS = 34, CRY_COLUMNS = 5, GAUGE_COLUMNS = 5 };

/* A cry hangs in the air. Anything longer needs a paper of its own to be read. */
static void draw_words(const Stage *stage, Cell above, const char *text, Pen pen)
{
    Rect window = stage->window, area = label_measure(text, LINE_COLUMNS);
    if (area.rows > above.row - window.top + 1)
        area = label_measure(text, window.columns - 2);
    int padding = area.columns > CRY_COLUMNS || area.rows > 1;
    area.left = int_clamp(above.column - window.left - area.columns / 2, padding,
                          window.columns - area.columns - padding);
    area.top = int_max(above.row - window.top + 1 - area.rows, stage->top);
    if (padding)
        canvas_fill(stage->canvas, rect_grow(area, 1, 0), ' ', ink_of(pen, PAPER_PANEL));
    label_wrap(stage->canvas, area, text, pen);
}

static void draw_speech(const Stage *stage, const Enemy *enemy, Cell above)
{
    Buffer text = {0};
    wording_expand(stage->wording, enemy->speech.text, &text);
    bool alarmed =
        enemy->senses.sees && !stage->lean && label_width(buffer_text(&text)) <= CRY_COLUMNS;
    draw_words(stage, above, buffer_text(&text), alarmed ? PEN_ALARM : PEN_STRONG);
    buffer_free(&text);
}

/* It is full only when the player has been spotted. */
static void draw_suspicion(const Stage *stage, Cell above, double suspicion)
{
    int filled = suspicion == 1 ? GAUGE_COLUMNS : int_ceil(suspicion * (GAUGE_COLUMNS - 1));
    for (int i = 0; i < GAUGE_COLUMNS; i++) {
        Cell cell = cell_offset(above, i - GAUGE_COLUMNS / 2, 0);
        if (suspicion == 1)
            stage_draw(stage, cell, '!', stage->lean ? PEN_DANGER : PEN_ALARM);
        else
            stage_draw(stage, cell, i < filled ? '?' : '_',
                       i < filled && !stage->lean ? PEN_DOUBT : PEN_WARY);
    }
}

static void draw_overhead(const Stage *stage, const Enemy *enemy)
{
    bool speaks = stage->world->time<enemy->speech.until, suspects = enemy->senses.suspicion> 0;
    if (!speaks && !suspects && !enemy->failed)
        return;
    Cell above = figures_overhead(enemy);
    if (!stage_near(stage, above, 0))
        return;
    if (enemy->failed) {
        draw_words(stage, above, "error", PEN_ALARM);
        return;
    }
    if (suspects)
        draw_suspicion(stage, above, enemy->senses.suspicion);
    if (speaks)
        draw_speech(stage, enemy, cell_offset(above, 0, -suspects));
}

void speech_draw(const Stage *stage)
{
    LIST_EACH (Enemy *, enemy, stage->world->enemies)
        draw_overhead(stage, *enemy);
}
