#include "script/sprite.h"

#include "base/utf8.h"
#include "lua/arguments.h"

#include <string.h>

enum { MOST_SPRITES = 1024, SPRITE_COST = 100 };

/* The strings belong to the caller's Lua table. */
typedef struct {
    int frames, rows[SPRITE_MAX_FRAMES];
    const char *text[SPRITE_MAX_FRAMES][SPRITE_MAX_ROWS];
} Draft;

static int columns_in(const char *row)
{
    int columns = 0;
    for (; *row && columns <= SPRITE_MAX_COLUMNS; columns++)
        utf8_next(&row);
    return columns;
}

static size_t size_of(const Sprite *sprite)
{
    return sizeof *sprite +
           (size_t)(sprite->frames * sprite->rows * sprite->columns) * sizeof(uint32_t);
}

/* Short rows are padded on the right, and short frames at the top. */
static void paint(Sprite *sprite, const Draft *draft)
{
    uint32_t *cell = sprite->cells;
    for (int frame = 0; frame < sprite->frames; frame++) {
        for (int row = draft->rows[frame] - sprite->rows; row < draft->rows[frame]; row++) {
            const char *text = row < 0 ? "" : draft->text[frame][row];
            for (int column = 0; column < sprite->columns; column++) {
                uint32_t glyph = *text ? utf8_next(&text) : ' ';
                *cell++ = utf8_is_printable(glyph) ? glyph : '?';
            }
        }
    }
}

static const Sprite *keep(Scripts *scripts, const Draft *draft, Error *error)
{
    Sprite shape = {.frames = draft->frames};
    for (int frame = 0; frame < draft->frames; frame++) {
        shape.rows = int_max(shape.rows, draft->rows[frame]);
        for (int row = 0; row < draft->rows[frame]; row++)
            shape.columns = int_max(shape.columns, columns_in(draft->text[frame][row]));
    }
    if (shape.columns < 1 || shape.columns > SPRITE_MAX_COLUMNS) {
        error_set(error, (Place){0}, "the sprite is empty or too wide (use 1 to %d columns)",
                  SPRITE_MAX_COLUMNS);
        return NULL;
    }
    Arena *arena = scripts->world->arena;
    Sprite *sprite = arena_alloc(arena, size_of(&shape));
    *sprite = shape;
    paint(sprite, draft);
    const Sprite *same = NULL;
    LIST_EACH (const Sprite *, known, scripts->sprites)
        if (size_of(*known) == size_of(sprite) && memcmp(*known, sprite, size_of(sprite)) == 0)
            same = *known;
    if (!same && scripts->sprites.count < MOST_SPRITES)
        return ARENA_PUSH(arena, scripts->sprites, sprite);
    if (!same)
        error_set(error, (Place){0}, "too many different sprites (the limit is %d)", MOST_SPRITES);
    arena_free(arena, sprite, size_of(&shape));
    return same;
}

const Sprite *sprite_of_row(Scripts *scripts, const char *row, Error *error)
{
    return keep(scripts, &(Draft){.frames = 1, .rows = {1}, .text = {{row}}}, error);
}

const Sprite *sprite_for_name(Scripts *scripts, const char *name)
{
    Error error;
    const Sprite *sprite = sprite_of_row(scripts, (const char[]){name[0], '\0'}, &error);
    return sprite ? sprite : scripts->sprites.items[0];
}

static bool read_frame(lua_State *L, int index, Draft *draft)
{
    if (!lua_istable(L, index) || lua_rawlen(L, index) > SPRITE_MAX_ROWS ||
        draft->frames == SPRITE_MAX_FRAMES)
        return false;
    int frame = draft->frames++;
    draft->rows[frame] = (int)lua_rawlen(L, index);
    vm_charge(L, draft->rows[frame] * VM_CALL_COST);
    for (int row = 0; row < draft->rows[frame]; row++) {
        const char *text =
            lua_rawgeti(L, index, row + 1) == LUA_TSTRING ? lua_tostring(L, -1) : NULL;
        lua_pop(L, 1);
        if (!text)
            return false;
        draft->text[frame][row] = text;
    }
    return true;
}

static bool read_frames(lua_State *L, int index, Draft *draft)
{
    bool nested = lua_rawgeti(L, index, 1) == LUA_TTABLE;
    lua_pop(L, 1);
    bool read = nested || read_frame(L, index, draft);
    for (lua_Integer frame = 1; nested && read && frame <= (lua_Integer)lua_rawlen(L, index);
         frame++) {
        lua_rawgeti(L, index, frame);
        read = read_frame(L, lua_gettop(L), draft);
        lua_pop(L, 1);
    }
    return read;
}

const Sprite *sprite_read(lua_State *L, int index, double *fps, Error *error)
{
    Scripts *scripts = species_of(L)->scripts;
    vm_charge(L, SPRITE_COST + scripts->sprites.count);
    if (lua_type(L, index) == LUA_TSTRING)
        return sprite_of_row(scripts, lua_tostring(L, index), error);
    if (lua_istable(L, index)) {
        if (lua_getfield(L, index, "fps") != LUA_TNIL)
            *fps = arg_number(L, -1, "fps", 0, TICKS_PER_SECOND);
        lua_pop(L, 1);
    }
    Draft draft = {0};
    if (lua_istable(L, index) && read_frames(L, index, &draft))
        return keep(scripts, &draft, error);
    error_set(
        error, (Place){0},
        "cannot read this sprite (use up to %d strings, one to a row, or up to %d such frames)",
        SPRITE_MAX_ROWS, SPRITE_MAX_FRAMES);
    return NULL;
}

static void push_frame(lua_State *L, const Sprite *sprite, const uint32_t *cell)
{
    lua_createtable(L, sprite->rows, 0);
    for (int row = 1; row <= sprite->rows; row++) {
        vm_charge(L, sprite->columns * VM_CALL_COST);
        luaL_checkstack(L, sprite->columns, NULL);
        for (int column = 0; column < sprite->columns; column++)
            lua_pushfstring(L, "%U", (long)*cell++);
        lua_concat(L, sprite->columns);
        lua_rawseti(L, -2, row);
    }
}

void sprite_push(lua_State *L, const Sprite *sprite)
{
    if (sprite->frames == 1) {
        push_frame(L, sprite, sprite->cells);
        return;
    }
    lua_createtable(L, sprite->frames, 0);
    for (int frame = 0; frame < sprite->frames; frame++) {
        push_frame(L, sprite, sprite->cells + (ptrdiff_t)frame * sprite->rows * sprite->columns);
        lua_rawseti(L, -2, frame + 1);
    }
}
