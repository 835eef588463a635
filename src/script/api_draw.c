/* What scripts show for one tick. */
#include "base/utf8.h"
#include "lua/sandbox.h"
#include "script/binding.h"

enum { DRAWING_COST = 50 };

static int arg_color(lua_State *L, int index)
{
    static const Field COLOR = {"color", FIELD_CHOICE, .choices = COLOR_NAMES};
    int color = COLOR_WHITE;
    Error error;
    if (!lua_isnoneornil(L, index) && !arg_to_field(L, index, &COLOR, &color, &error))
        VM_RAISE(L, "%s", error.text);
    return color;
}

/* Read it last, because it pushes. */
static void read_text(lua_State *L, int index, Drawing *drawing)
{
    if (lua_isnoneornil(L, index))
        VM_RAISE(L, "the text is missing (see DRAWING in gulch-enemy(5))");
    utf8_copy_printable(drawing->text, sizeof drawing->text, sandbox_to_string(L, index));
}

static int show(lua_State *L, const char *function, const Drawing *drawing)
{
    World *world = world_to_change(L, function, DRAWING_COST);
    bool fits = world->drawings.count < WORLD_MAX_DRAWINGS;
    if (fits)
        ARENA_PUSH(world->arena, world->drawings, *drawing);
    return answer(L, fits);
}

static int api_draw_text(lua_State *L)
{
    Drawing text = {.type = DRAWING_TEXT, .from = arg_spot(L, 1).aim};
    text.color = arg_color(L, 3);
    read_text(L, 2, &text);
    return show(L, "draw_text", &text);
}

static int api_draw_line(lua_State *L)
{
    Drawing line = {.type = DRAWING_LINE, .from = arg_spot(L, 1).aim};
    line.to = arg_spot(L, 2).aim;
    line.glyph = lua_isnoneornil(L, 3) ? 0 : arg_glyph(L, 3);
    line.color = arg_color(L, 4);
    return show(L, "draw_line", &line);
}

static int api_hud(lua_State *L)
{
    Drawing meter = {.type = DRAWING_METER, .has_value = !lua_isnoneornil(L, 2)};
    if (meter.has_value)
        meter.value = arg_number(L, 2, "the value", -FAR_ENOUGH, FAR_ENOUGH);
    if (!lua_isnoneornil(L, 3))
        meter.most = arg_number(L, 3, "the max", 0, FAR_ENOUGH);
    meter.color = arg_color(L, 4);
    read_text(L, 1, &meter);
    return show(L, "hud", &meter);
}

const ApiEntry API_DRAW[] = {
    {GLOBAL(draw_text)},
    {GLOBAL(draw_line)},
    {GLOBAL(hud)},
    {0},
};
