#include "script/facts.h"

#include "lua/arguments.h"
#include "lua/raise.h"
#include "script/actors.h"
#include "script/api.h"
#include "script/machine.h"
#include "script/param_values.h"
#include "sim/roster.h"

#include <string.h>

#define VISION "vision"

/* Those before FACT_STATE are the player's too. Parameters are numbered on from FACT_COUNT. */
typedef enum {
    FACT_ID,
    FACT_KIND,
    FACT_ALIVE,
    FACT_X,
    FACT_Y,
    FACT_VX,
    FACT_VY,
    FACT_FACING,
    FACT_ON_GROUND,
    FACT_WIDTH,
    FACT_HEIGHT,
    FACT_HIDDEN,
    FACT_STATE,
    FACT_PREVIOUS,
    FACT_TIME_IN_STATE,
    FACT_HOME,
    FACT_LAST_SEEN,
    FACT_VISION,
    FACT_VARS,
    FACT_COUNT
} Fact;

const char *const FACT_NAMES[] = {
    "id",     "kind",      "alive",  "x",         "y",
    "vx",     "vy",        "facing", "on_ground", "width",
    "height", "hidden",    "state",  "previous",  "time_in_state",
    "home",   "last_seen", "vision", "vars",      NULL,
};

bool facts_know(const char *name, bool as_method, int format, char *message, size_t size)
{
    Guess guess = guess_start_in(name, format);
    if (!as_method) {
        for (const char *const *fact = FACT_NAMES; *fact; fact++)
            guess_offer(&guess, *fact);
        param_offer_names(&guess);
    }
    const char *fallback = as_method ? "see gulch-enemy(5)" : "keep your own data in me.vars";
    API_EACH (entry) {
        if (entry->is_method)
            guess_offer_since(&guess, entry->name, entry->since);
        else if (strcmp(entry->name, name) == 0 && entry->since <= format)
            fallback = "it is a global, called as in wait(1) or sees_player(me)";
    }
    snprintf(message, size, "unknown %s '%.60s' (%s)", as_method ? "method" : "field", name,
             guess_advice(&guess, fallback));
    return strcmp(guess.best, name) == 0;
}

static _Noreturn void unknown(lua_State *L)
{
    char message[320];
    const char *name = lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : "?";
    vm_charge(L, 100 * VM_CALL_COST);
    facts_know(name, false, vm_of(L)->format, message, sizeof message);
    VM_RAISE(L, "%s", message);
}

static void push_body_fact(lua_State *L, const Handle *handle, Fact fact)
{
    const World *world = world_of(L);
    const Body *body = actor_body(L, handle);
    bool is_player = handle->id == PLAYER_ID;
    switch (fact) {
    case FACT_X: lua_pushnumber(L, body->position.x); break;
    case FACT_Y: lua_pushnumber(L, body->position.y); break;
    case FACT_VX:
        lua_pushnumber(L, is_player ? player_velocity(&world->player).x : body->velocity.x);
        break;
    case FACT_VY: lua_pushnumber(L, body->velocity.y); break;
    case FACT_FACING: lua_pushinteger(L, body->facing); break;
    case FACT_ON_GROUND: lua_pushboolean(L, body->on_ground); break;
    case FACT_WIDTH: lua_pushnumber(L, body->width); break;
    case FACT_HEIGHT: lua_pushnumber(L, body->height); break;
    default: lua_pushboolean(L, is_player && player_hidden(&world->player, &world->terrain));
    }
}

static void push_enemy_fact(lua_State *L, const Handle *handle, int fact)
{
    if (handle->id == PLAYER_ID)
        VM_RAISE(L, "the player has no '%s' (only enemies do)", lua_tostring(L, 2));
    const Enemy *enemy = actor_enemy(L, handle);
    switch (fact) {
    case FACT_STATE: lua_pushstring(L, enemy->state); break;
    case FACT_PREVIOUS: lua_pushstring(L, enemy->notes.previous); break;
    case FACT_TIME_IN_STATE:
        lua_pushnumber(L, (double)(world_of(L)->time - enemy->entered_tick) / TICKS_PER_SECOND);
        break;
    case FACT_HOME: push_point(L, enemy->home); break;
    case FACT_LAST_SEEN: push_point(L, enemy->senses.last_seen); break;
    case FACT_VISION:
        *(Handle *)lua_newuserdatauv(L, sizeof *handle, 0) = *handle;
        luaL_setmetatable(L, VISION);
        break;
    case FACT_VARS: lua_rawgeti(L, LUA_REGISTRYINDEX, actor_self(L, handle)->mind->vars); break;
    default: param_push(L, &PARAM_FIELDS[fact - FACT_COUNT], &enemy->params);
    }
}

/* The metatable is hidden, so argument 1 of a metamethod is always ours. Upvalue 1 maps each name
 * to its method or to the number of its fact. */
static int read_field(lua_State *L)
{
    const Handle *handle = lua_touserdata(L, 1);
    lua_pushvalue(L, 2);
    int type = lua_rawget(L, lua_upvalueindex(1)), fact = (int)lua_tointeger(L, -1);
    vm_of(L)->meter.work += 4;
    if (type == LUA_TNIL)
        unknown(L);
    if (type == LUA_TFUNCTION)
        return 1;
    if (fact == FACT_ID) {
        lua_pushinteger(L, handle->id);
    } else if (fact == FACT_KIND) {
        lua_pushstring(L, handle->kind);
    } else if (fact == FACT_ALIVE) {
        const Enemy *enemy = actor_find(species_of(L), handle->id);
        lua_pushboolean(L, handle->id != PLAYER_ID ? enemy && !enemy->dying
                                                   : world_of(L)->status != STATUS_DEAD);
    } else if (fact < FACT_STATE) {
        push_body_fact(L, handle, (Fact)fact);
    } else {
        push_enemy_fact(L, handle, fact);
    }
    return 1;
}

static bool assign_param(lua_State *L, Enemy *me, const char *key)
{
    Overrides overrides = {0};
    if (!param_read(L, key, 3, &overrides))
        return false;
    machine_assign(world_of(L), me, &overrides);
    return true;
}

static int write_field(lua_State *L)
{
    Enemy *me = actor_self(L, lua_touserdata(L, 1));
    lua_pushvalue(L, 2);
    int type = lua_rawget(L, lua_upvalueindex(1)), fact = (int)lua_tointeger(L, -1);
    if (type == LUA_TNIL)
        unknown(L);
    const char *key = lua_tostring(L, 2);
    if (fact == FACT_VX || fact == FACT_VY) {
        *(fact == FACT_VX ? &me->body.velocity.x : &me->body.velocity.y) =
            arg_number(L, 3, key, -SPEED_LIMIT, SPEED_LIMIT);
        me->steering.pushed = true;
        me->journey.leaping = false;
    } else if (fact == FACT_LAST_SEEN) {
        roster_note_player(world_of(L), me, arg_spot(L, 3).feet);
    } else if (fact == FACT_VARS) {
        luaL_checktype(L, 3, LUA_TTABLE);
        lua_pushvalue(L, 3);
        lua_rawseti(L, LUA_REGISTRYINDEX, me->mind->vars);
    } else if (!assign_param(L, me, key)) {
        VM_RAISE(L, "me.%s cannot be assigned (%s)", key,
                 fact == FACT_STATE ? "return the state's name"
                                    : "assign vx, vy, facing, last_seen or a parameter");
    }
    return 0;
}

/* `me.vision` is a live view, so that `me.vision.range = 30` does what it says. */
static const Field *vision_field(lua_State *L)
{
    const char *key = lua_pushfstring(L, "vision.%s", luaL_checkstring(L, 2));
    const Field *field = field_find(PARAM_FIELDS, key);
    vm_charge(L, 2 * VM_CALL_COST);
    if (!field)
        VM_RAISE(L, "unknown field '%.60s' (use range or angle)", key);
    return field;
}

static int read_vision(lua_State *L)
{
    param_push(L, vision_field(L), &actor_enemy(L, lua_touserdata(L, 1))->params);
    return 1;
}

static int write_vision(lua_State *L)
{
    assign_param(L, actor_self(L, lua_touserdata(L, 1)), vision_field(L)->name);
    return 0;
}

static int describe(lua_State *L)
{
    const Handle *handle = lua_touserdata(L, 1);
    if (handle->id != PLAYER_ID)
        lua_pushfstring(L, "%s %d", handle->kind, handle->id);
    else
        lua_pushliteral(L, "player");
    return 1;
}

static void push_names(lua_State *L)
{
    lua_newtable(L);
    for (const Field *field = PARAM_FIELDS; field->name; field++) {
        lua_pushinteger(L, FACT_COUNT + (field - PARAM_FIELDS));
        lua_setfield(L, -2, field->name);
    }
    for (int fact = 0; fact < FACT_COUNT; fact++) {
        lua_pushinteger(L, fact);
        lua_setfield(L, -2, FACT_NAMES[fact]);
    }
    API_EACH (entry) {
        if (entry->is_method && entry->since <= vm_of(L)->format) {
            lua_pushcfunction(L, entry->function);
            lua_setfield(L, -2, entry->name);
        }
    }
}

void facts_open(lua_State *L)
{
    push_names(L);
    handle_open(L, (const luaL_Reg[]){{"__index", read_field},
                                      {"__newindex", write_field},
                                      {"__tostring", describe},
                                      {0}});
    hidden_type_define(
        L, VISION, (const luaL_Reg[]){{"__index", read_vision}, {"__newindex", write_vision}, {0}},
        0);
}
