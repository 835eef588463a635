#include "script/vars.h"

#include "script/param_values.h"
#include "script/sandbox.h"

#include <string.h>
#include <strings.h>

#define PREFIX "vars."

enum { DEEPEST = 16 };

void vars_merge(lua_State *L, int into)
{
    int from = lua_gettop(L);
    for (lua_pushnil(L); lua_next(L, from); lua_rawset(L, into)) {
        vm_charge(L, VM_CALL_COST);
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
    }
    lua_pop(L, 1);
}

/* Replaces the table on top with a copy, tables inside it too. */
static void deepen(lua_State *L, int depth)
{
    if (depth == DEEPEST)
        VM_RAISE(L, "vars is nested too deeply to copy (does it contain itself?)");
    luaL_checkstack(L, 6, NULL);
    int copy = lua_gettop(L), original = copy + 1;
    lua_newtable(L);
    lua_insert(L, copy);
    for (lua_pushnil(L); lua_next(L, original); lua_rawset(L, copy)) {
        vm_charge(L, VM_CALL_COST);
        if (lua_istable(L, -1))
            deepen(L, depth + 1);
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
    }
    if (lua_getmetatable(L, original))
        sandbox_set_metatable(L, copy);
    lua_pop(L, 1);
}

/* Pushes the key that the setting means, and gives the type of its default. */
static int push_key(lua_State *L, int vars, const Setting *setting)
{
    bool prefixed = strncasecmp(setting->key, PREFIX, strlen(PREFIX)) == 0;
    const char *name = setting->key + (prefixed ? strlen(PREFIX) : 0);
    Guess guess = guess_start(name);
    for (lua_pushnil(L); lua_next(L, vars); lua_pop(L, 1)) {
        vm_charge(L, VM_CALL_COST);
        const char *key = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "";
        if (name_equal(key, name)) {
            int type = lua_type(L, -1);
            lua_pop(L, 1);
            return type;
        }
        guess_offer(&guess, key);
    }
    if (prefixed && (!guess.best[0] || strlen(name) < 3)) {
        lua_pushstring(L, name);
        return LUA_TNIL;
    }
    for (const Field *field = PARAM_FIELDS; !prefixed && field->name; field++)
        guess_offer(&guess, field->name);
    const char *advice = name_equal(name, "vision") ? "write vision.range=20 or vision.angle=70"
                                                    : "see gulch-enemy(5)";
    Error error;
    error_set(&error, setting->key_place, "%s has no parameter '%.60s' (%s)",
              species_of(L)->kind.name, setting->key, guess_advice(&guess, advice));
    vm_fail(L, &error);
}

/* The value has the type of its default; without one, the type that it looks like. */
static void push_value(lua_State *L, const Setting *setting, int type)
{
    double number = 0;
    bool flag = name_equal(setting->value, "true");
    if (type == LUA_TNIL && number_parse(setting->value, &number))
        type = LUA_TNUMBER;
    else if (type == LUA_TNIL && (flag || name_equal(setting->value, "false")))
        type = LUA_TBOOLEAN;
    Field field = {setting->key, type == LUA_TNUMBER ? FIELD_NUMBER : FIELD_FLAG, 0, -1e15, 1e15,
                   NULL};
    Error error;
    if (type == LUA_TNIL || type == LUA_TSTRING) {
        lua_pushstring(L, setting->value);
    } else if (type != LUA_TNUMBER && type != LUA_TBOOLEAN) {
        error_set(
            &error, setting->key_place,
            "%s is a %s, which a legend cannot set (set it in a script that extends this one)",
            setting->key, lua_typename(L, type));
        vm_fail(L, &error);
    } else if (!field_parse(&field, type == LUA_TNUMBER ? (void *)&number : &flag, setting->value,
                            setting->value_place, &error)) {
        vm_fail(L, &error);
    } else if (type == LUA_TNUMBER) {
        lua_stringtonumber(L, setting->value);
    } else {
        lua_pushboolean(L, flag);
    }
}

void vars_push(lua_State *L, const Role *role)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, species_of(L)->vars);
    deepen(L, 0);
    int vars = lua_gettop(L);
    for (int i = 0; role && i < role->settings.count; i++) {
        const Setting *setting = &role->settings.items[i];
        if (!field_find(PARAM_FIELDS, setting->key)) {
            push_value(L, setting, push_key(L, vars, setting));
            lua_rawset(L, vars);
        }
    }
}
