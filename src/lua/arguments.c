#include "lua/arguments.h"

#include "base/utf8.h"
#include "lua/keys.h"
#include "lua/raise.h"
#include "lua/shared.h"

#include <math.h>
#include <string.h>

double arg_number(lua_State *L, int index, const char *what, double low, double high)
{
    Field field = {what, FIELD_NUMBER, 0, low, high, NULL};
    double number = lua_type(L, index) == LUA_TNUMBER ? lua_tonumber(L, index) : NAN;
    Error error;
    if (!(number >= low && number <= high) && !arg_to_field(L, index, &field, &number, &error))
        VM_RAISE(L, "%s", error.text);
    return number;
}

const char *arg_name(lua_State *L, int index, const char *what)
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

uint32_t arg_glyph(lua_State *L, int index)
{
    const char *text = arg_name(L, index, "a glyph"), *rest = text;
    uint32_t glyph = utf8_next(&rest);
    if (*rest)
        VM_RAISE(L, "a glyph cannot be '%s' (use one character)", text);
    return glyph;
}

void push_number(lua_State *L, double number)
{
    if (number == floor(number))
        lua_pushinteger(L, (lua_Integer)number);
    else
        lua_pushnumber(L, number);
}

bool arg_to_field(lua_State *L, int index, const Field *field, void *record, Error *error)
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

void arg_options(lua_State *L, int index, const Field *table, void *record)
{
    if (lua_isnoneornil(L, index))
        return;
    if (!lua_istable(L, index))
        VM_RAISE(L, "the options cannot be a %s (use a table, as in { %s = 1 })",
                 luaL_typename(L, index), table->name);
    shared_flatten(L, index);
    TABLE_EACH (L, index) {
        vm_charge(L, VM_CALL_COST);
        const char *key = key_as_name(L);
        const Field *field = rules_find_field(vm_of(L)->rules, table, key);
        Error error;
        if (!field) {
            Guess guess = field_guess(table, key);
            vm_raise_at(L, vm_place_of_key(L, key), "unknown option '%.60s' (%s)", key,
                        guess_advice(&guess, "see gulch-enemy(5)"));
        }
        if (field->type != FIELD_OTHER && !arg_to_field(L, -1, field, record, &error))
            VM_RAISE(L, "%s", error.text);
    }
}
