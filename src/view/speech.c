#include "view/speech.h"

#include "view/figures.h"
#include "view/label.h"

enum { LINE_COLUMNS = 34, CRY_COLUMNS = 5 };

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
    bool alarmed = enemy->senses.sees && label_width(buffer_text(&text)) <= CRY_COLUMNS;
    draw_words(stage, above, buffer_text(&text), alarmed ? PEN_ALARM : PEN_STRONG);
    buffer_free(&text);
}

void speech_draw(const Stage *stage)
{
    LIST_EACH (Enemy *, each, stage->world->enemies) {
        const Enemy *enemy = *each;
        bool speaks = stage->world->time < enemy->speech.until;
        if (!speaks && !enemy->failed)
            continue;
        Cell above = figures_overhead(enemy);
        if (!stage_near(stage, above, 0))
            continue;
        if (enemy->failed)
            draw_words(stage, above, "error", PEN_ALARM);
        else
            draw_speech(stage, enemy, above);
    }
}
