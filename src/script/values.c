#include "script/values.h"

#include "base/utf8.h"
#include "script/handle.h"

#include <string.h>

double value_number(lua_State *L, int index, const char *what, double low, double high)
{
    Field field = {what, FIELD_NUMBER, 0, low, high, NULL};
    double number = 0;
    Error error;
    if (!value_to_field(L, index, &field, &number, &error))
        VM_RAISE(L, "%s", error.text);
    return number;
}

const char *value_name(lua_State *L, int index, const char *what)
{
    if (lua_type(L, index) != LUA_TSTRING)
        VM_RAISE(L, "%s cannot be %s (use a string)", what, luaL_typename(L, index));
    size_t length;
    const char *name = lua_tolstring(L, index, &length);
    bool good = length > 0 && length <= NAME_MAX_LENGTH && strlen(name) == length;
    for (const char *rest = name; good && *rest;)
        good = utf8_is_printable(utf8_next(&rest));
    if (!good)
        VM_RAISE(L, "%s cannot be '%.70s' (use 1 to %d bytes of printable text)", what, name,
                 NAME_MAX_LENGTH);
    return name;
}

uint32_t value_glyph(lua_State *L, int index)
{
    const char *text = value_name(L, index, "a glyph"), *rest = text;
    uint32_t glyph = utf8_next(&rest);
    if (*rest)
        VM_RAISE(L, "a glyph cannot be '%s' (use one character)", text);
    return glyph;
}

static double coordinate(lua_State *L, int table, const char *name, bool optional)
{
    bool absent = lua_getfield(L, table, name) == LUA_TNIL;
    if (absent && !optional)
        VM_RAISE(L, "this point has no %s (write { x = 3, y = 4 })", name);
    double number = absent ? 0 : value_number(L, -1, name, -FARTHEST, FARTHEST);
    lua_pop(L, 1);
    return number;
}

Spot value_spot(lua_State *L, int index)
{
    const Handle *handle = handle_test(L, index);
    if (handle) {
        const Body *body = handle_body(L, handle);
        Vec velocity =
            handle->id == PLAYER_ID ? player_velocity(&vm_of(L)->world->player) : body->velocity;
        return (Spot){body->position, body_centre(body), velocity, body};
    }
    if (!lua_istable(L, index))
        VM_RAISE(L, "a target cannot be %s (use player, a handle, or a table with x and y)",
                 luaL_typename(L, index));
    Vec point, velocity;
    point.x = coordinate(L, index, "x", false);
    point.y = coordinate(L, index, "y", false);
    velocity.x = coordinate(L, index, "vx", true);
    velocity.y = coordinate(L, index, "vy", true);
    return (Spot){point, point, velocity, NULL};
}

void value_push_point(lua_State *L, Vec point)
{
    lua_createtable(L, 0, 2);
    lua_pushnumber(L, point.x);
    lua_setfield(L, -2, "x");
    lua_pushnumber(L, point.y);
    lua_setfield(L, -2, "y");
}

void value_push_number(lua_State *L, double number)
{
    if (number == floor(number))
        lua_pushinteger(L, (lua_Integer)number);
    else
        lua_pushnumber(L, number);
}

bool value_to_field(lua_State *L, int index, const Field *field, void *record, Error *error)
{
    Place nowhere = {0};
    int wanted = LUA_TNUMBER, type = lua_type(L, index);
    if (field->type == FIELD_FLAG || field->type == FIELD_CHOICE)
        wanted = field->type == FIELD_FLAG ? LUA_TBOOLEAN : LUA_TSTRING;
    if (type != wanted)
        return FAIL(error, nowhere, "%s cannot be %s%s (use a %s)", field->name,
                    type > LUA_TNIL ? "a " : "", lua_typename(L, type < LUA_TNIL ? LUA_TNIL : type),
                    lua_typename(L, wanted));
    if (type == LUA_TSTRING)
        return field_parse(field, record, lua_tostring(L, index), nowhere, error);
    double number = type == LUA_TBOOLEAN ? lua_toboolean(L, index) : lua_tonumber(L, index);
    if (!isfinite(number))
        return FAIL(error, nowhere,
                    "%s cannot be %s (use a finite number; was there a division by zero?)",
                    field->name, isnan(number) ? "NaN" : "infinity");
    return field_set(field, record, number, nowhere, error);
}

void value_options(lua_State *L, int index, const Field *table, void *record)
{
    if (lua_isnoneornil(L, index))
        return;
    if (!lua_istable(L, index))
        VM_RAISE(L, "the options cannot be a %s (use a table, as in { %s = 1 })",
                 luaL_typename(L, index), table->name);
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        vm_charge(L, VM_CALL_COST);
        const char *key = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "?";
        const Field *field = field_find(table, key);
        Error error;
        if (!field) {
            Guess guess = field_guess(table, key, FORMAT_NEWEST);
            vm_raise_at(L, vm_place_of_key(L, key), "unknown option '%.60s' (%s)", key,
                        guess_advice(&guess, "see gulch-enemy(5)"));
        }
        if (field->type != FIELD_OTHER && !value_to_field(L, -1, field, record, &error))
            VM_RAISE(L, "%s", error.text);
    }
}

Tile value_tile(lua_State *L, int index)
{
    Tile tile = tile_for_glyph(value_glyph(L, index));
    if (tile == TILE_COUNT)
        VM_RAISE(L, "'%s' is no tile (use a space, or one of #-=%%^\"*$!>)",
                 lua_tostring(L, index));
    return tile;
}
