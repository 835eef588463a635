#include "view/overlay.h"

#include "base/file.h"
#include "view/figures.h"
#include "view/label.h"

#include <stdio.h>

enum { NOTE_COLUMNS = 44, NOTE_ROWS = 8, LINE_ROWS = 2, FRESH_TICKS = 2, LONGEST_ARROW = 12 };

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

static void draw_box(Canvas *canvas, Rect area)
{
    canvas_fill(canvas, area, ' ', ink_of(PEN_PLAIN, PAPER_PANEL));
}

static Rect measure_line(const Canvas *canvas, const char *line)
{
    Rect area = label_measure(line, canvas->columns - 2);
    return (Rect){1, 0, area.rows > 1 ? canvas->columns - 2 : area.columns,
                  int_min(area.rows, LINE_ROWS)};
}

/* The panel grows from the bottom up, where there is mostly rock. */
static void draw_panel(Canvas *canvas, const Inspection *inspection)
{
    int top = canvas->rows;
    for (int i = 0; i < inspection->line_count; i++) {
        Rect area = measure_line(canvas, inspection->lines[i]);
        area.top = top -= area.rows;
        if (top < canvas->rows * 5 / 8)
            return;
        draw_box(canvas, rect_grow(area, 1, 0));
        label_wrap(canvas, area, inspection->lines[i], i ? PEN_TEXT : PEN_DEBUG);
    }
}

/* Writes all but the first line of an enemy's note. */
static void write_note(const Enemy *enemy, const char *vars, Buffer *note)
{
    if (enemy->notes.previous && enemy->notes.cause_file)
        buffer_printf(note, "from %s, %s:%d\n", enemy->notes.previous,
                      path_name(enemy->notes.cause_file), enemy->notes.cause_line);
    else if (enemy->notes.previous)
        buffer_printf(note, "from %s\n", enemy->notes.previous);
    if (enemy->notes.printed[0])
        buffer_printf(note, "> %s\n", enemy->notes.printed);
    size_t start = note->length;
    if (enemy->params.step_hearing > 0 && enemy->params.hearing > 0)
        buffer_printf(note, "hears steps within %g  ", enemy->params.step_hearing);
    buffer_puts(note, enemy->blocks_sight ? "opaque  " : "");
    buffer_puts(note, enemy->body.concealed_at ? "concealed  " : "");
    buffer_puts(note, enemy->grip == GRIP_HELD ? "held  " : "");
    buffer_puts(note, note->length > start ? "\n" : "");
    if (vars)
        buffer_puts(note, vars);
}

/* Only text is drawn on PAPER_PANEL, so the canvas itself shows which cells are free. */
static bool is_free(const Canvas *canvas, Rect area)
{
    for (int row = area.top; row < area.top + area.rows; row++)
        for (int column = area.left - 1; column <= area.left + area.columns; column++)
            if (ink_paper(canvas_get(canvas, column, row).ink) == PAPER_PANEL)
                return false;
    return area.top >= 0 && area.top + area.rows <= canvas->rows;
}

static Cell head_on_canvas(const Stage *stage, const Enemy *enemy)
{
    return cell_offset(figures_overhead(enemy), -stage->window.left, -stage->window.top);
}

/* The nearest free area above the enemy's speech, or else below its feet, or else the top. */
static Rect find_room(const Stage *stage, const Enemy *enemy, Rect area)
{
    Cell head = head_on_canvas(stage, enemy);
    area.left = int_clamp(head.column - area.columns / 2, 0, stage->window.columns - area.columns);
    for (area.top = head.row - 1 - area.rows; area.top >= 0; area.top--)
        if (is_free(stage->canvas, area))
            return area;
    for (area.top = head.row + enemy->params.sprite->rows + 2; area.top < stage->window.rows;
         area.top++)
        if (is_free(stage->canvas, area))
            return area;
    area.top = stage->top;
    return area;
}

static void draw_note(const Stage *stage, const Enemy *enemy, const char *vars)
{
    char *title = string_format("#%d %s: %s", enemy->id, enemy->kind->name,
                                enemy->state ? enemy->state : "-");
    Buffer note = {0};
    write_note(enemy, vars, &note);
    Rect area = label_measure(buffer_text(&note), NOTE_COLUMNS);
    area.columns = int_clamp(label_width(title), area.columns, NOTE_COLUMNS);
    area.rows = int_min(area.rows + 1, int_min(NOTE_ROWS, stage->window.rows / 3));
    area = find_room(stage, enemy, area);
    draw_box(stage->canvas, area);
    label_draw(stage->canvas, area.left, area.top, area.columns, title, PEN_DEBUG);
    label_wrap(stage->canvas, (Rect){area.left, area.top + 1, area.columns, area.rows - 1},
               buffer_text(&note), PEN_TEXT);
    buffer_free(&note);
    free(title);
}

/* An enemy's id goes under its feet, where it says nothing; and not at all if another's is there.
 */
static void draw_id(const Stage *stage, const Enemy *enemy, Pen pen)
{
    char id[16];
    int width = snprintf(id, sizeof id, "#%d", enemy->id);
    Cell head = head_on_canvas(stage, enemy);
    Rect area = {head.column - width / 2, head.row + enemy->params.sprite->rows + 1, width, 1};
    if (!is_free(stage->canvas, area))
        return;
    draw_box(stage->canvas, area);
    label_draw(stage->canvas, area.left, area.top, width, id, pen);
}

void overlay_draw(const Stage *stage, const Inspection *inspection)
{
    const Enemy *focus = inspection->focus;
    if (focus) {
        draw_path(stage, &focus->journey);
        draw_steering(stage, focus);
    }
    draw_panel(stage->canvas, inspection);
    if (focus) {
        draw_id(stage, focus, PEN_SELECTED);
        draw_note(stage, focus, inspection->vars);
    }
    LIST_EACH (Enemy *, enemy, stage->world->enemies)
        if (*enemy != focus && stage_near(stage, figures_overhead(*enemy), 1))
            draw_id(stage, *enemy, PEN_DEBUG);
}
