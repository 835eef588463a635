#include "view/aids.h"

#include "sim/hands.h"
#include "sim/reach.h"
#include "sim/signals.h"
#include "view/camera.h"
#include "view/figures.h"
#include "view/label.h"

static bool is_taken(const World *world, Cell cell)
{
    LIST_EACH (Enemy *, enemy, world->enemies)
        if (rect_contains(figures_area(*enemy), cell.column, cell.row))
            return true;
    return terrain_tile(&world->terrain, cell.column, cell.row) != TILE_AIR;
}

/* The landing mark points at the ground from above whatever is there, which it must not hide. */
static void draw_landing(const Stage *stage, Cell cell)
{
    const Terrain *terrain = &stage->world->terrain;
    while (cell.row > stage->window.top && is_taken(stage->world, cell) &&
           !terrain_is(terrain, cell.column, cell.row, TRAIT_SOLID))
        cell.row--;
    stage_draw_behind(stage, cell, 'v', PEN_PEBBLE);
}

/* For a landing beyond the window, the mark stays at the edge with an arrow. It is at head
 * height, clear of the pointer to the player. */
static void draw_far_landing(const Stage *stage, Cell cell)
{
    Rect window = stage->window;
    int right = window.left + window.columns - 1, bottom = window.top + window.rows - 1;
    const char *mark = cell.column < window.left ? "<v"
                       : cell.column > right     ? "v>"
                       : cell.row > bottom       ? "vv"
                                                 : "^v";
    canvas_stamp(stage->canvas, int_clamp(cell.column, window.left, right - 1) - window.left,
                 int_clamp(cell.row - 1, window.top, bottom) - window.top, mark, PEN_PEBBLE);
}

void aids_draw_aim(const Stage *stage)
{
    const World *world = stage->world;
    bool can_throw = world->held || (world->pebbles && !world->thrown.count);
    if (!can_throw || world->status != STATUS_PLAYING)
        return;
    Forecast forecast = hands_forecast(world);
    if (forecast.struck) {
        Box box = body_box(&forecast.struck->body);
        int row = cell_at(body_eyes(&forecast.struck->body)).row;
        stage_draw(stage, (Cell){int_round(box.left) - 2, row}, '>', PEN_PEBBLE);
        stage_draw(stage, (Cell){int_round(box.right) + 1, row}, '<', PEN_PEBBLE);
    }
    Cell landing = cell_of_feet(forecast.landing);
    if (forecast.lands && stage_near(stage, landing, 0))
        draw_landing(stage, landing);
    else if (forecast.lands)
        draw_far_landing(stage, landing);
}

/* A tag is centred on the cell, but moved so as to stay on the canvas. */
static void draw_tag(const Stage *stage, Cell cell, const char *text, Pen pen)
{
    Rect window = stage->window;
    int width = int_min(label_width(text), window.columns);
    label_draw(stage->canvas,
               int_clamp(cell.column - window.left - width / 2, 0, window.columns - width),
               int_clamp(cell.row - window.top, stage->top, window.rows - 1), width, text, pen);
}

/* The tag shows from a little way off, so that one who runs past has time to read it. */
static void draw_shut_exit(const Stage *stage)
{
    enum { NEAR_COLUMNS = 6 };
    const World *world = stage->world;
    Vec door;
    if (!exits_are_open(world) && world->status == STATUS_PLAYING &&
        terrain_find(&world->terrain, TILE_TYPES[TILE_EXIT].glyph, false,
                     body_centre(&world->player.body), NEAR_COLUMNS, &door)) {
        Cell below = cell_at(door);
        below.row = int_max(below.row, camera_cell(&world->player.body).row) + 1;
        draw_tag(stage, below, " shut until the job is done ", PEN_SELECTED);
    }
}

void aids_draw_prompt(const Stage *stage)
{
    const Enemy *enemy = reach_usable(stage->world);
    if (!enemy)
        draw_shut_exit(stage);
    if (!enemy || !stage_near(stage, camera_cell(&enemy->body), 1))
        return;
    Buffer text = {0};
    wording_expand(stage->wording, " {use}: ", &text);
    wording_expand(stage->wording, enemy->params.prompt ? enemy->params.prompt : "use", &text);
    buffer_puts(&text, " ");
    Cell below = camera_cell(&enemy->body);
    below.row = int_max(below.row, camera_cell(&stage->world->player.body).row) + 1;
    draw_tag(stage, below, buffer_text(&text), PEN_SELECTED);
    buffer_free(&text);
}

/* Does nothing if the cell is in the window. */
static void point_at(const Stage *stage, Cell cell, char glyph, Pen pen)
{
    Rect window = stage->window;
    char upright = cell.row < window.top ? '^' : 'v';
    if (cell.column < window.left)
        draw_tag(stage, cell, (char[]){'<', ' ', glyph, ' ', '\0'}, pen);
    else if (cell.column >= window.left + window.columns)
        draw_tag(stage, cell, (char[]){' ', glyph, ' ', '>', '\0'}, pen);
    else if (!stage_near(stage, cell, 0))
        draw_tag(stage, cell, (char[]){upright, ' ', glyph, ' ', upright, '\0'}, pen);
}

void aids_draw_pointer(const Stage *stage)
{
    Cell feet = camera_cell(&stage->world->player.body);
    if (!stage_near(stage, cell_offset(feet, 0, -1), 0))
        point_at(stage, feet, '@', PEN_SELECTED);
}

void aids_draw_watchers(const Stage *stage)
{
    LIST_EACH (Enemy *, each, stage->world->enemies) {
        const Senses *senses = &(*each)->senses;
        if (senses->sees || senses->suspicion > 0)
            point_at(stage, camera_cell(&(*each)->body), senses->sees ? '!' : '?',
                     senses->sees ? PEN_ALARM : PEN_DOUBT);
    }
}
