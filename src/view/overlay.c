#include "view/overlay.h"

#include "base/file.h"
#include "view/figures.h"
#include "view/label.h"

#include <stdio.h>

enum { NOTE_LINES = 3, NOTE_BYTES = 160, NOTE_COLUMNS = 44, FRESH_TICKS = 2, LONGEST_ARROW = 12 };

/* An arrow is as long as the way that the enemy wants to go in this time. */
#define ARROW_SECONDS 0.75

static void draw_path(const Stage *stage, const Journey *journey)
{
    static const char GLYPHS[] = {
        [MOVE_WALK] = '+', [MOVE_JUMP] = 'J', [MOVE_FALL] = 'F', [MOVE_DROP_THROUGH] = 'D'};
    if (stage->world->time - journey->last_tick > FRESH_TICKS)
        return;
    for (int i = int_max(journey->at, 0); i < journey->path.count; i++) {
        const Step *step = &journey->path.items[i];
        stage_draw(stage, step->cell, (uint32_t)GLYPHS[step->move], PEN_DEBUG);
    }
}

static void draw_steering(const Stage *stage, const Enemy *enemy)
{
    Vec wanted = enemy->steering.wanted, way = vec_unit(wanted);
    if (vec_length(way) == 0)
        return;
    bool level = fabs(way.x) >= fabs(way.y);
    const char *glyphs = level ? "<->" : "^|v";
    int head = 1 + sign_of(level ? way.x : way.y);
    int length =
        int_ceil(enemy->body.width / 2 + lesser(vec_length(wanted) * ARROW_SECONDS, LONGEST_ARROW));
    for (int i = 1; i <= length; i++)
        stage_draw(stage, cell_at(vec_add(body_centre(&enemy->body), vec_scale(way, i))),
                   (uint32_t)glyphs[i == length ? head : 1], PEN_DEBUG);
}

void overlay_draw_plans(const Stage *stage)
{
    LIST_EACH (Enemy *, enemy, stage->world->enemies) {
        draw_path(stage, &(*enemy)->journey);
        draw_steering(stage, *enemy);
    }
}

typedef struct {
    char lines[NOTE_LINES][NOTE_BYTES];
    int count;
} Note;

static Note note_on(const Enemy *enemy)
{
    Note note = {0};
    snprintf(note.lines[note.count++], NOTE_BYTES, "#%d %s: %s", enemy->id, enemy->kind->name,
             enemy->state ? enemy->state : "-");
    if (enemy->notes.previous && enemy->notes.cause_file)
        snprintf(note.lines[note.count++], NOTE_BYTES, "from %s, %s:%d", enemy->notes.previous,
                 path_name(enemy->notes.cause_file), enemy->notes.cause_line);
    else if (enemy->notes.previous)
        snprintf(note.lines[note.count++], NOTE_BYTES, "from %s", enemy->notes.previous);
    if (enemy->notes.printed[0])
        snprintf(note.lines[note.count++], NOTE_BYTES, "> %s", enemy->notes.printed);
    return note;
}

/* Notes are all that is on this paper, so the canvas remembers where they are. */
static bool is_free(const Canvas *canvas, Rect area)
{
    for (int row = area.top; row < area.top + area.rows; row++)
        for (int column = area.left - 1; column <= area.left + area.columns; column++)
            if (ink_paper(canvas_get(canvas, column, row).ink) == PAPER_PANEL)
                return false;
    return area.top >= 0 && area.top + area.rows <= canvas->rows;
}

/* The nearest free area above the enemy's speech, or else below its feet. */
static bool find_room(const Stage *stage, const Enemy *enemy, Rect *area)
{
    Cell head = cell_offset(figures_overhead(enemy), -stage->window.left, -stage->window.top);
    area->left =
        int_clamp(head.column - area->columns / 2, 0, stage->window.columns - area->columns);
    for (area->top = head.row - area->rows; area->top >= 0; area->top--)
        if (is_free(stage->canvas, *area))
            return true;
    for (area->top = head.row + enemy->params.sprite->rows + 2; area->top < stage->window.rows;
         area->top++)
        if (is_free(stage->canvas, *area))
            return true;
    return false;
}

static void draw_note(const Stage *stage, const Enemy *enemy)
{
    Note note = note_on(enemy);
    Rect area = {.rows = note.count};
    for (int i = 0; i < note.count; i++)
        area.columns = int_clamp(label_width(note.lines[i]), area.columns, NOTE_COLUMNS);
    if (!find_room(stage, enemy, &area))
        return;
    canvas_fill(stage->canvas, area, ' ', ink_of(PEN_PLAIN, PAPER_PANEL));
    for (int i = 0; i < note.count; i++)
        label_draw(stage->canvas, area.left, area.top + i, area.columns, note.lines[i],
                   i ? PEN_TEXT : PEN_DEBUG);
}

void overlay_draw_notes(const Stage *stage)
{
    LIST_EACH (Enemy *, enemy, stage->world->enemies)
        if (stage_near(stage, figures_overhead(*enemy), 1))
            draw_note(stage, *enemy);
}
