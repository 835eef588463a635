#include "script/vars.h"

#include "lua/keys.h"
#include "lua/raise.h"
#include "lua/sandbox.h"
#include "lua/shared.h"

#include <string.h>
#include <strings.h>

#define PREFIX "vars."

enum { DEEPEST = 16 };

/* Sets the key and value on top in the table, and leaves them there. */
static void copy_entry(lua_State *L, int into)
{
    lua_pushvalue(L, -2);
    lua_pushvalue(L, -2);
    lua_rawset(L, into);
}

void vars_merge(lua_State *L, int into)
{
    int from = lua_gettop(L);
    shared_flatten(L, from);
    TABLE_EACH (L, from) {
        vm_charge(L, VM_CALL_COST);
        copy_entry(L, into);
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
    TABLE_EACH (L, original) {
        vm_charge(L, VM_CALL_COST);
        if (lua_istable(L, -1) && !shared_is_view(L, -1))
            deepen(L, depth + 1);
        copy_entry(L, copy);
    }
    if (lua_getmetatable(L, original))
        sandbox_set_metatable(L, copy);
    lua_pop(L, 1);
}

/* Pushes the key of that name: the one that is spelt so, or else the first that is but for case. */
static bool push_known_key(lua_State *L, int vars, const char *name)
{
    int key = lua_gettop(L) + 1;
    lua_pushnil(L);
    TABLE_EACH (L, vars)
        if (lua_type(L, -2) == LUA_TSTRING && name_equal(key_as_name(L), name) &&
            (lua_isnil(L, key) || strcmp(key_as_name(L), name) == 0))
            lua_copy(L, -2, key);
    if (!lua_isnil(L, key))
        return true;
    lua_pop(L, 1);
    return false;
}

/* door2 is no misspelling of door1. */
static bool differ_only_in_number(const char *a, const char *b)
{
    static const char DIGITS[] = "0123456789";
    size_t stem = strcspn(a, DIGITS);
    return stem == strcspn(b, DIGITS) && strncasecmp(a, b, stem) == 0;
}

static Guess guess_among_defaults(lua_State *L, const char *name)
{
    Guess guess = guess_start(name);
    lua_rawgeti(L, LUA_REGISTRYINDEX, species_of(L)->vars);
    int defaults = lua_gettop(L);
    TABLE_EACH (L, defaults) {
        vm_charge(L, VM_CALL_COST);
        if (lua_type(L, -2) == LUA_TSTRING)
            guess_offer(&guess, key_as_name(L));
    }
    lua_pop(L, 1);
    return guess;
}

/* Pushes the key that the setting means, and gives the type of its default. */
static int push_key(lua_State *L, int vars, const Setting *setting)
{
    bool prefixed = strncasecmp(setting->key, PREFIX, strlen(PREFIX)) == 0;
    const char *name = setting->key + (prefixed ? strlen(PREFIX) : 0);
    if (push_known_key(L, vars, name)) {
        vm_charge(L, VM_CALL_COST);
        lua_pushvalue(L, -1);
        int type = lua_rawget(L, vars);
        lua_pop(L, 1);
        return type;
    }
    Guess guess = guess_among_defaults(L, name);
    if (prefixed &&
        (!guess.best[0] || strlen(name) < 3 || differ_only_in_number(name, guess.best))) {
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

void vars_push(lua_State *L, const LegendEntry *entry)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, species_of(L)->vars);
    deepen(L, 0);
    int vars = lua_gettop(L);
    for (int i = 0; entry && i < entry->settings.count; i++) {
        const Setting *setting = &entry->settings.items[i];
        if (!rules_find_field(vm_of(L)->rules, PARAM_FIELDS, setting->key)) {
            push_value(L, setting, push_key(L, vars, setting));
            lua_rawset(L, vars);
        }
    }
}

typedef struct {
    const char *name;
    bool found;
} Search;

static int find_default(lua_State *L)
{
    Search *search = lua_touserdata(L, 1);
    lua_rawgeti(L, LUA_REGISTRYINDEX, species_of(L)->vars);
    search->found = push_known_key(L, lua_gettop(L), search->name);
    return 0;
}

bool vars_has_default(Species *species, const char *name)
{
    Search search = {name};
    return vm_inspect(&species->vm, find_default, &search) && search.found;
}
