#include "script/param_values.h"

#include "lua/arguments.h"
#include "lua/keys.h"
#include "lua/raise.h"
#include "lua/shared.h"
#include "script/sprite.h"

#include <string.h>
#include <strings.h>

#define IS(field, member) ((field)->offset == offsetof(Params, member))

static const Place NOWHERE = {0};

/* As vision.range is of vision. */
static bool is_part_of(const Field *field, const char *group)
{
    size_t length = strlen(group);
    return strncasecmp(field->name, group, length) == 0 && field->name[length] == '.';
}

static bool is_group(const char *name, const Rules *rules)
{
    for (const Field *field = PARAM_FIELDS; field->name; field++)
        if (is_part_of(field, name) && rules_have_member(rules, field->name))
            return true;
    return false;
}

void param_offer_names(Guess *guess)
{
    guess_offer(guess, "vision");
    guess_offer(guess, "light");
    for (const Field *field = PARAM_FIELDS; field->name; field++)
        if (!strchr(field->name, '.'))
            guess_offer(guess, field->name);
}

Guess param_guess_part(const char *group, const char *part)
{
    Guess guess = guess_start(part);
    for (const Field *field = PARAM_FIELDS; field->name; field++)
        if (is_part_of(field, group))
            guess_offer(&guess, strchr(field->name, '.') + 1);
    return guess;
}

/* The parameter's member if it holds a name, or else NULL. */
static const char **name_in(const Field *field, const Params *params)
{
    bool is_name = IS(field, signal) || IS(field, prompt) || IS(field, appears);
    return is_name ? (const char **)((char *)params + field->offset) : NULL;
}

/* Each name is kept once, however often it is assigned. */
static bool set_name(Scripts *scripts, const Field *field, const char *name, Params *params,
                     Error *error)
{
    NameList *names = IS(field, prompt) ? &scripts->prompts : &scripts->signal_names;
    const char **member = name_in(field, params);
    LIST_EACH (const char *, known, *names) {
        if (strcmp(*known, name) == 0) {
            *member = *known;
            return true;
        }
    }
    if (!*name || strlen(name) > NAME_MAX_LENGTH || names->count == WORLD_MAX_SIGNALS)
        return FAIL(error, NOWHERE, "%s cannot be '%.70s' (use up to %d names of 1 to %d bytes)",
                    field->name, name, WORLD_MAX_SIGNALS, NAME_MAX_LENGTH);
    *member = arena_string(scripts->world->arena, name);
    ARENA_PUSH(scripts->world->arena, *names, *member);
    return true;
}

static bool add_stop(const Level *level, Route *route, lua_Integer digit, Error *error)
{
    if (digit < 0 || digit >= LEVEL_DIGITS || route->count == ROUTE_MAX_STOPS)
        return FAIL(
            error, NOWHERE,
            "cannot read this route (use up to %d digits: route=1,2 in a legend, route = { 1, 2 } in Lua)",
            ROUTE_MAX_STOPS);
    if (level && !level->waypoints[digit].count)
        return FAIL(error, NOWHERE, "the route needs a waypoint %d (put that digit in the map)",
                    (int)digit);
    route->digits[route->count++] = (uint8_t)digit;
    return true;
}

static bool read_route(lua_State *L, int index, Route *route, Error *error)
{
    *route = (Route){0};
    if (!lua_istable(L, index))
        return lua_isnil(L, index) || add_stop(NULL, route, -1, error);
    bool read = true;
    for (lua_Integer i = 1; read && i <= (lua_Integer)lua_rawlen(L, index); i++) {
        lua_rawgeti(L, index, i);
        read = add_stop(NULL, route, lua_isinteger(L, -1) ? lua_tointeger(L, -1) : -1, error);
        lua_pop(L, 1);
    }
    return read;
}

static bool read_field(lua_State *L, const Field *field, int index, Overrides *overrides,
                       Error *error)
{
    Params *params = &overrides->values;
    overrides->given |= param_bit(field);
    if (IS(field, sprite)) {
        double fps = -1;
        const Sprite *sprite = sprite_read(L, index, &fps, error);
        if (sprite)
            params->sprite = sprite;
        if (fps >= 0) {
            params->fps = fps;
            overrides->given |= PARAM_BIT(fps);
        }
        return sprite != NULL;
    }
    if (IS(field, route))
        return read_route(L, index, &params->route, error);
    if (name_in(field, params)) {
        *name_in(field, params) = NULL;
        return lua_isnil(L, index) || set_name(species_of(L)->scripts, field,
                                               arg_name(L, index, field->name), params, error);
    }
    if (IS(field, facing) && lua_type(L, index) == LUA_TNUMBER) {
        params->facing = lua_tonumber(L, index) < 0 ? FACING_LEFT : FACING_RIGHT;
        return fabs(lua_tonumber(L, index)) == 1 ||
               FAIL(error, NOWHERE, "facing cannot be %g (use 1 or -1)", lua_tonumber(L, index));
    }
    return arg_to_field(L, index, field, params, error);
}

static bool read_group(lua_State *L, const char *group, int index, Overrides *overrides,
                       Error *error)
{
    if (!lua_istable(L, index))
        return FAIL(error, NOWHERE, "%s cannot be a %s (write %s = { range = 20, angle = 70 })",
                    group, luaL_typename(L, index), group);
    TABLE_EACH (L, index) {
        const char *part = key_as_name(L);
        char key[NAME_MAX_LENGTH + 1];
        snprintf(key, sizeof key, "%.10s.%.40s", group, part);
        if (!param_read(L, key, lua_gettop(L), overrides)) {
            Guess guess = param_guess_part(group, part);
            vm_raise_at(L, vm_place_of_key(L, part), "unknown parameter '%s' (%s)", key,
                        guess_advice(&guess, ""));
        }
    }
    return true;
}

bool param_read(lua_State *L, const char *key, int index, Overrides *overrides)
{
    const Field *field = rules_find_field(vm_of(L)->rules, PARAM_FIELDS, key);
    if (!field && !is_group(key, vm_of(L)->rules))
        return false;
    vm_charge(L, 2 * VM_CALL_COST);
    shared_flatten(L, index);
    Error error;
    if (!(field ? read_field(L, field, index, overrides, &error)
                : read_group(L, key, index, overrides, &error))) {
        const char *dot = strchr(key, '.');
        vm_raise_at(L, vm_place_of_key(L, dot ? dot + 1 : key), "%s", error.text);
    }
    return true;
}

void param_push(lua_State *L, const Field *field, const Params *params)
{
    if (IS(field, sprite)) {
        sprite_push(L, params->sprite);
    } else if (name_in(field, params)) {
        lua_pushstring(L, *name_in(field, params));
    } else if (IS(field, route)) {
        lua_createtable(L, params->route.count, 0);
        for (int i = 0; i < params->route.count; i++) {
            lua_pushinteger(L, params->route.digits[i]);
            lua_rawseti(L, -2, i + 1);
        }
    } else if (field->type == FIELD_FLAG) {
        lua_pushboolean(L, field_get(field, params) != 0);
    } else if (field->type == FIELD_CHOICE) {
        lua_pushstring(L, field->choices[(int)field_get(field, params)]);
    } else {
        push_number(L, field_get(field, params));
    }
}

static bool parse_route(const Level *level, const char *text, Route *route, Error *error)
{
    *route = (Route){0};
    for (;; text += 2) {
        bool is_digit = text[0] && (text[1] == ',' || !text[1]);
        if (!add_stop(level, route, is_digit ? text[0] - '0' : -1, error))
            return false;
        if (!text[1])
            return true;
    }
}

static bool parse_field(Scripts *scripts, const Field *field, const char *text, Params *params,
                        Error *error)
{
    if (IS(field, sprite)) {
        params->sprite = sprite_of_row(scripts, text, error);
        return params->sprite != NULL;
    }
    if (IS(field, route))
        return parse_route(scripts->world->level, text, &params->route, error);
    if (name_in(field, params))
        return set_name(scripts, field, text, params, error);
    if (IS(field, facing) && (strcmp(text, "1") == 0 || strcmp(text, "-1") == 0))
        text = *text == '-' ? "left" : "right";
    return field_parse(field, params, text, NOWHERE, error);
}

bool param_parse(Scripts *scripts, const Field *field, const Setting *setting, Overrides *overrides,
                 Error *error)
{
    Error cause;
    overrides->given |= param_bit(field);
    return parse_field(scripts, field, setting->value, &overrides->values, &cause) ||
           FAIL(error, setting->value_place, "%s", cause.text);
}
