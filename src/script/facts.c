#include "script/facts.h"

#include "lua/arguments.h"
#include "lua/raise.h"
#include "script/actors.h"
#include "script/binding.h"
#include "script/inspect.h"
#include "script/machine.h"
#include "script/param_values.h"
#include "sim/senses.h"

#include <string.h>

/* `me.vision` and `me.light` are live views, so that `me.vision.range = 30` does what it says. */
#define GROUP "parameters"

typedef struct {
    const char *kind;
    int id, fact;
} Group;

/* Parameters are numbered on from FACT_COUNT. */
#define FACT_LIST(ROW)                                                                             \
    ROW(ID, "id", OF_ANYONE)                                                                       \
    ROW(KIND, "kind", OF_ANYONE)                                                                   \
    ROW(ALIVE, "alive", OF_ANYONE)                                                                 \
    ROW(X, "x", OF_BODIES)                                                                         \
    ROW(Y, "y", OF_BODIES)                                                                         \
    ROW(VX, "vx", OF_BODIES)                                                                       \
    ROW(VY, "vy", OF_BODIES)                                                                       \
    ROW(FACING, "facing", OF_BODIES)                                                               \
    ROW(ON_GROUND, "on_ground", OF_BODIES)                                                         \
    ROW(WIDTH, "width", OF_BODIES)                                                                 \
    ROW(HEIGHT, "height", OF_BODIES)                                                               \
    ROW(HIDDEN, "hidden", OF_BODIES)                                                               \
    ROW(LIT, "lit", OF_BODIES)                                                                     \
    ROW(GEMS, "gems", OF_PLAYER)                                                                   \
    ROW(PEBBLES, "pebbles", OF_PLAYER)                                                             \
    ROW(SPOTTED, "spotted", OF_PLAYER)                                                             \
    ROW(DEATHS, "deaths", OF_PLAYER)                                                               \
    ROW(WON, "won", OF_PLAYER)                                                                     \
    ROW(SNEAKING, "sneaking", OF_PLAYER)                                                           \
    ROW(HOLDING, "holding", OF_PLAYER)                                                             \
    ROW(TAKEDOWNS, "takedowns", OF_PLAYER)                                                         \
    ROW(AIR_JUMPS, "air_jumps", OF_PLAYER)                                                         \
    ROW(STATE, "state", OF_MINDS)                                                                  \
    ROW(PREVIOUS, "previous", OF_MINDS)                                                            \
    ROW(TIME_IN_STATE, "time_in_state", OF_MINDS)                                                  \
    ROW(VARS, "vars", OF_MINDS)                                                                    \
    ROW(HOME, "home", OF_ENEMIES)                                                                  \
    ROW(LAST_SEEN, "last_seen", OF_ENEMIES)                                                        \
    ROW(SUSPICION, "suspicion", OF_ENEMIES)                                                        \
    ROW(VISION, "vision", OF_ENEMIES)                                                              \
    ROW(LIGHT, "light", OF_ENEMIES)

#define FACT_ID_OF(id, ...) FACT_##id,
typedef enum { FACT_LIST(FACT_ID_OF) FACT_COUNT } Fact;

#define FACT_ROW(id, ...) {__VA_ARGS__},
const FactInfo FACTS[] = {FACT_LIST(FACT_ROW){0}};

bool facts_know(const char *name, bool as_method, char *message, size_t size)
{
    Guess guess = guess_start(name);
    if (!as_method) {
        for (const FactInfo *fact = FACTS; fact->name; fact++)
            guess_offer(&guess, fact->name);
        param_offer_names(&guess);
    }
    const char *fallback = as_method ? "see gulch-enemy(5)" : "keep your own data in me.vars";
    API_EACH (entry) {
        if (entry->is_method)
            guess_offer(&guess, entry->name);
        else if (strcmp(entry->name, name) == 0)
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
    facts_know(name, false, message, sizeof message);
    VM_RAISE(L, "%s", message);
}

static bool is_lit(lua_State *L, const Body *body)
{
    double work = 0;
    vm_charge(L, world_of(L)->enemies.count / 2.0);
    bool lit = senses_find_light(world_of(L), body->position, body, &work);
    charge_search(L, work);
    return lit;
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
    case FACT_LIT: lua_pushboolean(L, is_player ? world->player_lit : is_lit(L, body)); break;
    default:
        lua_pushboolean(L, is_player ? player_hidden(&world->player, &world->terrain)
                                     : body->concealed_at);
    }
}

static void push_player_fact(lua_State *L, const Handle *handle, Fact fact)
{
    const World *world = world_of(L);
    if (handle->id != PLAYER_ID)
        VM_RAISE(L, "an enemy has no '%s' (write player.%s)", FACTS[fact].name, FACTS[fact].name);
    switch (fact) {
    case FACT_GEMS: lua_pushinteger(L, world->tally.gems); break;
    case FACT_PEBBLES: lua_pushinteger(L, world->pebbles); break;
    case FACT_SPOTTED: lua_pushinteger(L, world->tally.spotted); break;
    case FACT_DEATHS: lua_pushinteger(L, world->tally.deaths); break;
    case FACT_SNEAKING: lua_pushboolean(L, (world->buttons & BUTTON_SNEAK) != 0); break;
    case FACT_HOLDING: world->held ? actor_push(L, world->held) : lua_pushnil(L); break;
    case FACT_TAKEDOWNS: lua_pushinteger(L, world->tally.takedowns); break;
    case FACT_AIR_JUMPS: lua_pushinteger(L, world->player.air_jumps); break;
    default: lua_pushboolean(L, world->status == STATUS_WON);
    }
}

static void push_vars(lua_State *L, const Handle *handle)
{
    if (species_of(L) == species_of(L)->scripts->expect_species)
        inspect_push_vars(L, actor_enemy(L, handle));
    else
        lua_rawgeti(L, LUA_REGISTRYINDEX, actor_self(L, handle)->mind->vars);
}

static void push_enemy_fact(lua_State *L, const Handle *handle, int fact)
{
    if (handle->id == PLAYER_ID)
        VM_RAISE(L, "the player has no '%s' (only enemies do)", lua_tostring(L, 2));
    if (fact >= FACT_COUNT || FACTS[fact].scope == OF_ENEMIES)
        actor_body(L, handle);
    const Enemy *enemy = actor_enemy(L, handle);
    switch (fact) {
    case FACT_STATE: lua_pushstring(L, enemy->state); break;
    case FACT_PREVIOUS: lua_pushstring(L, enemy->notes.previous); break;
    case FACT_TIME_IN_STATE:
        lua_pushnumber(L, (double)(world_of(L)->time - enemy->entered_tick) / TICKS_PER_SECOND);
        break;
    case FACT_VARS: push_vars(L, handle); break;
    case FACT_HOME: push_point(L, enemy->home); break;
    case FACT_LAST_SEEN: push_point(L, enemy->senses.last_seen); break;
    case FACT_SUSPICION: push_number(L, enemy->senses.suspicion); break;
    case FACT_VISION:
    case FACT_LIGHT:
        *(Group *)lua_newuserdatauv(L, sizeof(Group), 0) = (Group){handle->kind, handle->id, fact};
        luaL_setmetatable(L, GROUP);
        break;
    default: param_push(L, &PARAM_FIELDS[fact - FACT_COUNT], &enemy->params);
    }
}

/* The metatable is hidden, so argument 1 of a metamethod is always ours. Upvalue 1 maps each name
 * to its method or to the number of its fact. */
static int read_field(lua_State *L)
{
    const Handle *handle = lua_touserdata(L, 1);
    lua_pushvalue(L, 2);
    int type = lua_rawget(L, lua_upvalueindex(1));
    vm_of(L)->meter.work += 4;
    if (type == LUA_TNIL)
        unknown(L);
    if (type == LUA_TFUNCTION)
        return 1;
    int fact = (int)lua_tointeger(L, -1);
    if (fact == FACT_ID) {
        lua_pushinteger(L, handle->id);
    } else if (fact == FACT_KIND) {
        lua_pushstring(L, handle->kind);
    } else if (fact == FACT_ALIVE) {
        const Enemy *enemy = actor_find(species_of(L), handle->id);
        lua_pushboolean(L, handle->id != PLAYER_ID ? enemy && !enemy->dying
                                                   : world_of(L)->status != STATUS_DEAD);
    } else if (fact < FACT_COUNT && FACTS[fact].scope == OF_BODIES) {
        push_body_fact(L, handle, (Fact)fact);
    } else if (fact < FACT_COUNT && FACTS[fact].scope == OF_PLAYER) {
        push_player_fact(L, handle, (Fact)fact);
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
    machine_assign(L, me, &overrides);
    return true;
}

static const char *other_way(int fact)
{
    if (fact == FACT_STATE)
        return "return the state's name";
    if (fact == FACT_X || fact == FACT_Y)
        return "use me:move_to";
    return "assign vx, vy, facing, last_seen or a parameter";
}

static Fact fact_named(const char *name)
{
    int fact = 0;
    while (fact < FACT_COUNT && strcmp(FACTS[fact].name, name) != 0)
        fact++;
    return (Fact)fact;
}

FactScope facts_scope(const char *name)
{
    Fact fact = fact_named(name);
    return fact < FACT_COUNT ? FACTS[fact].scope : OF_ENEMIES;
}

const char *facts_instead_of_assigning(const char *name)
{
    Fact fact = fact_named(name);
    bool assignable = fact == FACT_VX || fact == FACT_VY || fact == FACT_LAST_SEEN ||
                      fact == FACT_SUSPICION || fact == FACT_VARS || fact == FACT_VISION ||
                      fact == FACT_LIGHT || fact == FACT_HOME || field_find(PARAM_FIELDS, name);
    return assignable ? NULL : other_way((int)fact);
}

static int write_field(lua_State *L)
{
    Enemy *me = actor_self(L, lua_touserdata(L, 1));
    lua_pushvalue(L, 2);
    int type = lua_rawget(L, lua_upvalueindex(1)), fact = (int)lua_tointeger(L, -1);
    if (type == LUA_TNIL)
        unknown(L);
    const char *key = lua_tostring(L, 2);
    if (fact != FACT_VARS)
        actor_body(L, lua_touserdata(L, 1));
    if (fact == FACT_VX || fact == FACT_VY) {
        *(fact == FACT_VX ? &me->body.velocity.x : &me->body.velocity.y) =
            arg_number(L, 3, key, -SPEED_LIMIT, SPEED_LIMIT);
        me->steering.pushed = true;
        me->journey.leaping = false;
    } else if (fact == FACT_LAST_SEEN) {
        senses_note_player(world_of(L), me, arg_spot(L, 3).feet);
    } else if (fact == FACT_SUSPICION) {
        senses_set_suspicion(world_of(L), me, arg_number(L, 3, key, 0, 1));
        me->senses.is_firm = !vm_of(L)->rules->assigned_suspicion_drains;
    } else if (fact == FACT_HOME && !vm_of(L)->rules->home_is_fixed) {
        me->home = arg_spot(L, 3).feet;
    } else if (fact == FACT_VARS) {
        luaL_checktype(L, 3, LUA_TTABLE);
        lua_pushvalue(L, 3);
        lua_rawseti(L, LUA_REGISTRYINDEX, me->mind->vars);
    } else if (!assign_param(L, me, key)) {
        VM_RAISE(L, "me.%s cannot be assigned (%s)", key, other_way(fact));
    }
    return 0;
}

static Handle owner_of_group(lua_State *L)
{
    const Group *group = lua_touserdata(L, 1);
    return (Handle){group->id, group->kind};
}

static const Field *field_of_group(lua_State *L)
{
    const Group *group = lua_touserdata(L, 1);
    const char *name = FACTS[group->fact].name, *part = luaL_checkstring(L, 2);
    const char *key = lua_pushfstring(L, "%s.%s", name, part);
    const Field *field = rules_find_field(vm_of(L)->rules, PARAM_FIELDS, key);
    vm_charge(L, 2 * VM_CALL_COST);
    if (field)
        return field;
    Guess guess = param_guess_part(name, part);
    VM_RAISE(L, "unknown field '%.60s' (%s)", key, guess_advice(&guess, ""));
}

static int read_group(lua_State *L)
{
    Handle owner = owner_of_group(L);
    const Field *field = field_of_group(L);
    param_push(L, field, &actor_enemy(L, &owner)->params);
    return 1;
}

static int write_group(lua_State *L)
{
    Handle owner = owner_of_group(L);
    const Field *field = field_of_group(L);
    assign_param(L, actor_self(L, &owner), field->name);
    return 0;
}

static int describe(lua_State *L)
{
    const Handle *handle = lua_touserdata(L, 1);
    if (handle->id > 0)
        lua_pushfstring(L, "%s %d", handle->kind, handle->id);
    else
        lua_pushstring(L, handle->kind);
    return 1;
}

static void name_fact(lua_State *L, const char *name, lua_Integer number)
{
    if (rules_have_member(vm_of(L)->rules, name)) {
        lua_pushinteger(L, number);
        lua_setfield(L, -2, name);
    }
}

static void push_names(lua_State *L)
{
    lua_newtable(L);
    for (const Field *field = PARAM_FIELDS; field->name; field++)
        name_fact(L, field->name, FACT_COUNT + (field - PARAM_FIELDS));
    for (int fact = 0; fact < FACT_COUNT; fact++)
        name_fact(L, FACTS[fact].name, fact);
    API_EACH (entry) {
        if (entry->is_method && rules_have_member(vm_of(L)->rules, entry->name)) {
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
        L, GROUP, (const luaL_Reg[]){{"__index", read_group}, {"__newindex", write_group}, {0}}, 0);
}
