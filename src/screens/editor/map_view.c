#include "screens/editor/map_view.h"

#include "edit/arcs.h"
#include "screens/editor/glyphs.h"
#include "screens/editor/tools.h"
#include "view/cones.h"
#include "view/figures.h"

/* The stage's world may be NULL, and may lag a moment behind the text. */
typedef struct {
    const Editor *editor;
    Stage stage;
    Block text; /* of the window */
    Theme theme;
} MapView;

static Cell bottom_right(Rect window)
{
    return (Cell){window.left + window.columns - 1, window.top + window.rows - 1};
}

/* Marks go on air only, so that they never hide a part of the map. None is a glyph of a map. */
static void mark(const MapView *view, Cell cell, char glyph, Pen pen)
{
    if (block_get(&view->text, cell) == ' ')
        stage_draw(&view->stage, cell, (uint32_t)glyph, pen);
}

static void mark_all(const MapView *view, const CellList *cells, char glyph, Pen pen)
{
    LIST_EACH (const Cell, cell, *cells)
        mark(view, *cell, glyph, pen);
}

/* Shows the cell's glyph in that pen, or `otherwise` for air. */
static void highlight(const MapView *view, Cell cell, char otherwise, Pen pen)
{
    char glyph = block_get(&view->text, cell);
    stage_draw(&view->stage, cell, (uint32_t)(glyph == ' ' ? otherwise : glyph), pen);
}

static void draw_paper(const MapView *view)
{
    Rect window = view->stage.window;
    Cell size = view->editor->size;
    Canvas *canvas = view->stage.canvas;
    Rect map = {-window.left, -window.top, size.column, size.row};
    canvas_fill(canvas, canvas_rect(canvas), ' ', ink_of(PEN_PLAIN, PAPER_DARK));
    canvas_fill(canvas, rect_grow(map, 1, 1), '`', ink_of(PEN_PLAIN, PAPER_DARK));
    canvas_fill(canvas, map, ' ', ink_of(PEN_PLAIN, paper_of_wall(view->theme)));
}

static void draw_text(const MapView *view)
{
    BLOCK_EACH (cell, &view->text) {
        char glyph = *block_at(&view->text, cell);
        char above = block_get(&view->text, cell_offset(cell, 0, -1));
        if (glyph == '#')
            *stage_mark(&view->stage, cell) = (Mark){
                '#', ink_of_rock(view->theme, above && above != '#' ? ROCK_CRUST : ROCK_FACE)};
        else if (glyph != ' ')
            stage_draw(&view->stage, cell, (uint32_t)glyph, glyph_pen(glyph));
    }
    const World *world = view->stage.world;
    for (int i = 0; world && i < world->level->gates.count; i++) {
        const Gate *gate = &world->level->gates.items[i];
        if (glyph_is_letter(block_get(&view->text, gate->cell)))
            highlight(view, gate->cell, ' ', gate->signal ? PEN_GATE : PEN_MACHINE);
    }
}

static void draw_line(const MapView *view, Cell from, Cell to, char glyph, Pen pen)
{
    Span span = span_between(from, to);
    Rect window = view->stage.window;
    if (span.last.column < window.left || span.first.column > bottom_right(window).column)
        return;
    for (int step = 0; step <= line_steps(from, to); step++)
        mark(view, line_cell(from, to, step), glyph, pen);
}

static void draw_platforms(const MapView *view)
{
    const World *world = view->stage.world;
    for (int i = 0; i < world->level->tracks.count; i++) {
        const Platform *platform = &world->terrain.platforms[i];
        const Track *track = platform->track;
        int last = int_round(track->width) - 1;
        Cell start = cell_at(track->origin);
        Cell end = cell_offset(start, int_round(track->dx), int_round(track->dy / ROW_HEIGHT));
        Cell now = {int_round(platform->box.left), int_round(platform->box.top / ROW_HEIGHT)};
        draw_line(view, start, end, ':', PEN_MACHINE);
        draw_line(view, end, cell_offset(end, last, 0), ':', PEN_MACHINE);
        draw_line(view, now, cell_offset(now, last, 0), '_', PEN_MACHINE);
        mark(view, now, '[', PEN_MACHINE);
        mark(view, cell_offset(now, last, 0), ']', PEN_MACHINE);
    }
}

/* A wire runs above the heads of those who stand by its ends. */
static void draw_wire(const MapView *view, Cell from, Cell to)
{
    enum { RISE = 3 };
    const Cell cursor = view->editor->cursor;
    Pen pen = cell_equal(from, cursor) || cell_equal(to, cursor) ? PEN_STRONG : PEN_DEBUG;
    int row = int_max(int_min(from.row - RISE, to.row), 0);
    draw_line(view, from, (Cell){from.column, row}, '|', pen);
    draw_line(view, to, (Cell){to.column, row}, '|', pen);
    draw_line(view, (Cell){from.column, row}, (Cell){to.column, row}, '~', pen);
}

static void draw_wires(const MapView *view)
{
    const WireEnds *ends = &view->editor->wires;
    LIST_EACH (const WireEnd, from, *ends)
        for (int i = 0; from->role == SIGNAL_RAISED && i < ends->count; i++)
            if (wires_join(from, &ends->items[i]))
                draw_wire(view, from->cell, ends->items[i].cell);
}

/* Empties the path. */
static void draw_arc(const MapView *view, CellList *path, Pen pen)
{
    mark_all(view, path, '+', pen);
    if (path->count)
        highlight(view, LIST_LAST(*path), 'V', pen);
    path->count = 0;
}

static void draw_arcs(const MapView *view)
{
    static const Buttons AIMS[] = {BUTTON_NEAR, BUTTON_FAR, 0};
    const Editor *editor = view->editor;
    CellList path = {0};
    for (int held = 0; editor->arcs == ARCS_JUMPS && held <= 1; held++) {
        arcs_jump(view->stage.world, editor->cursor, editor->facing, held, &path);
        draw_arc(view, &path, held ? PEN_GOOD : PEN_FAINT);
    }
    for (int i = 0; editor->arcs == ARCS_PEBBLES && i < COUNT_OF(AIMS); i++) {
        arcs_pebble(view->stage.world, editor->cursor, editor->facing, AIMS[i], &path);
        draw_arc(view, &path, AIMS[i] ? PEN_FAINT : PEN_PEBBLE);
    }
    LIST_FREE(path);
}

static void draw_world(MapView *view)
{
    const Editor *editor = view->editor;
    LightMap light_map = {0};
    view->stage.light_map = &light_map;
    light_map_reset(&light_map, &view->stage.world->terrain, view->stage.window);
    cones_draw(&view->stage);
    mark_all(view, &editor->analysis.beats, '_', PEN_WARY);
    draw_wires(view);
    draw_platforms(view);
    if (editor->analysis.proof.state == PROOF_NO_WIN)
        mark_all(view, &editor->analysis.reach, '+', PEN_GHOST);
    figures_draw(&view->stage, NULL);
    light_map_free(&light_map);
    view->stage.light_map = NULL;
}

/* The waypoints that the enemy at the cursor goes to, which may not be the ones that were meant. */
static void draw_bound_waypoints(const MapView *view)
{
    const World *world = view->stage.world;
    LIST_EACH (Enemy *const, each, world->enemies) {
        const Enemy *enemy = *each;
        const Route *route = &enemy->params.route;
        int stops = cell_equal(cell_of_feet(enemy->home), view->editor->cursor) ? route->count : 0;
        Vec stop;
        for (int i = 0; i < stops; i++)
            if (level_nearest_waypoint(world->level, route->digits[i], enemy->home, &stop))
                highlight(view, cell_of_feet(stop), ' ', PEN_SIGN);
    }
}

static void draw_findings(const MapView *view)
{
    static const Pen PENS[] = {PEN_ALARM, PEN_DOUBT, PEN_SIGN};
    const Editor *editor = view->editor;
    const RemarkList *remarks = &editor->analysis.remarks;
    LIST_EACH (const WireEnd, end, editor->wires) {
        if (end->is_loose) {
            highlight(view, end->cell, ' ', PEN_DOUBT);
            mark(view, cell_offset(end->cell, 0, -2), '?', PEN_DEBUG);
        }
    }
    if (editor->analysis.proof.state == PROOF_NO_WIN)
        highlight(view, editor->analysis.proof.closest, '?', PEN_ALARM);
    for (int i = remarks->count - 1; i >= 0; i--)
        highlight(view, remarks->items[i].cell, '?', PENS[remarks->items[i].severity]);
    LIST_EACH (const Cell, cell, editor->trail.spotted)
        stage_draw(&view->stage, *cell, '!', PEN_DOUBT);
    LIST_EACH (const Cell, cell, editor->trail.died)
        stage_draw(&view->stage, *cell, 'X', PEN_ALARM);
}

/* Shows the block's own glyphs, or else marks the map's that are under it. */
static void draw_block(const MapView *view, const Block *block, bool own)
{
    BLOCK_EACH (cell, &view->text) {
        char glyph = block_get(own ? block : &view->text, cell);
        Pen pen = cell_equal(cell, view->editor->cursor) ? PEN_SELECTED : PEN_SIGN;
        if (block_get(block, cell))
            stage_draw(&view->stage, cell, (uint32_t)glyph, pen);
    }
}

/* The pen's shape is the cursor. */
static void draw_tool(const MapView *view)
{
    const Editor *editor = view->editor;
    if (editor->tool == TOOL_PASTE) {
        Block hanging = editor->clip.block;
        hanging.corner = editor->cursor;
        draw_block(view, &hanging, true);
        return;
    }
    Block shape = tools_shape(editor, ' ');
    draw_block(view, &shape, false);
    block_free(&shape);
}

void map_view_draw(const Editor *editor, Canvas *canvas)
{
    Rect window = editor_window(editor);
    const World *world = editor->scrubber.check.world;
    Canvas rows = canvas_rows(canvas, EDITOR_TOP_ROWS, window.rows);
    bool shaded = terminal_facts(editor->ui->terminal).colors == 256;
    MapView view = {
        editor,
        {&rows, window, world, &(Wording){0}, .shaded = shaded, .lean = !shaded},
        grid_read(&editor->file.document, (Span){editor->scroll, bottom_right(window)}),
        world ? (Theme)world->level->theme : THEME_CANYON,
    };
    draw_paper(&view);
    if (world && !editor->shows_only_text)
        draw_world(&view);
    mark_all(&view, &editor->trail.passed, ',', PEN_PLAYER);
    draw_text(&view);
    if (world && editor->tool != TOOL_PASTE) {
        draw_arcs(&view);
        draw_bound_waypoints(&view);
    }
    if (!editor->shows_only_text)
        draw_findings(&view);
    draw_tool(&view);
    block_free(&view.text);
}
