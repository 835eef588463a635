#include "view/scenery.h"

#include "view/land.h"

#include <string.h>

enum { SPARE_COLUMNS = 20, SPARE_ROWS = 5 };

static uint64_t source_of(const Stage *stage)
{
    const Tally *tally = &stage->world->tally;
    Cell raised = cell_of_feet(tally->checkpoint);
    const int facts[] = {stage->shaded, stage->lean, tally->has_checkpoint, raised.column,
                         raised.row};
    uint64_t hash = stage->world->terrain.hash;
    for (int i = 0; i < COUNT_OF(facts); i++)
        hash = hash_word(hash, (uint64_t)facts[i]);
    return hash;
}

static bool covers(Rect outer, Rect inner)
{
    return rect_contains(outer, inner.left, inner.top) &&
           rect_contains(outer, inner.left + inner.columns - 1, inner.top + inner.rows - 1);
}

static void draw_afresh(Scenery *scenery, Stage stage)
{
    stage.window = scenery->window = rect_grow(stage.window, SPARE_COLUMNS, SPARE_ROWS);
    stage.canvas = &scenery->picture;
    canvas_reset(stage.canvas, stage.window.columns, stage.window.rows);
    survey_take(stage.survey, &stage.world->terrain, stage.window);
    backdrop_draw_wall(&stage, &scenery->roofline);
    land_draw(&stage);
}

static const Mark *mark_at(const Scenery *scenery, Cell cell)
{
    return canvas_row(&scenery->picture, cell.row - scenery->window.top) + cell.column -
           scenery->window.left;
}

static void draw_against_sky(const Stage *stage, int row, const Mark *from)
{
    Mark *marks = canvas_row(stage->canvas, row);
    for (int i = 0, count = stage->window.columns; i < count; i++) {
        if (ink_paper(from[i].ink) != PAPER_NONE)
            marks[i] = from[i];
        else if (from[i].glyph != ' ')
            canvas_draw(stage->canvas, i, row, from[i].glyph, ink_pen(from[i].ink));
    }
}

void scenery_draw(Scenery *scenery, Stage *stage, int drift)
{
    Rect window = stage->window;
    uint64_t source = source_of(stage);
    stage->survey = &scenery->survey;
    survey_unmark(stage->survey);
    if (source != scenery->source || !covers(scenery->window, window))
        draw_afresh(scenery, *stage);
    scenery->source = source;
    int sky_rows = backdrop_draw_sky(stage, &scenery->roofline, drift);
    for (int row = 0; row < window.rows; row++) {
        const Mark *from = mark_at(scenery, (Cell){window.left, window.top + row});
        if (row < sky_rows)
            draw_against_sky(stage, row, from);
        else
            memcpy(canvas_row(stage->canvas, row), from, (size_t)window.columns * sizeof *from);
    }
}

void scenery_draw_over_cones(const Scenery *scenery, const Stage *stage)
{
    Ink crust = ink_of_rock((Theme)stage->world->level->theme, ROCK_CRUST);
    LIST_EACH (const Cell, cell, stage->survey->marked) {
        const Site *site = stage_site(stage, *cell);
        Cell below = cell_offset(*cell, 0, 1);
        if (stage_near(stage, *cell, 0) && ink_pen(mark_at(scenery, *cell)->ink) != PEN_PLAIN)
            stage_draw(stage, *cell, mark_at(scenery, *cell)->glyph,
                       ink_pen(mark_at(scenery, *cell)->ink));
        if (site->light == LIGHT_FULL && !site->solid && stage_near(stage, below, 0) &&
            stage_site(stage, below)->tile == TILE_ROCK)
            stage_mark(stage, below)->ink = crust;
    }
}

void scenery_free(Scenery *scenery)
{
    canvas_free(&scenery->picture);
    survey_free(&scenery->survey);
}
