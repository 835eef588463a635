/* Other enemies: finding them, telling them, making them and acting on them. */
#include "lua/keys.h"
#include "lua/shared.h"
#include "script/binding.h"
#include "script/mind.h"
#include "script/param_values.h"
#include "script/spawn_legend.h"
#include "sim/blows.h"
#include "sim/roster.h"

#include <string.h>

enum { MOST_SPAWNS = 64 /* in a tick */, SPAWN_COST = 1000 };

static int api_nearby(lua_State *L)
{
    World *world = world_of(L);
    const Enemy *me = arg_me(L);
    double radius = arg_number(L, 2, "the radius", 0, FAR_ENOUGH);
    const char *kind = arg_kind_or_nil(L, 3);
    EnemyList near = crowd_near(world->crowd, &world->enemies, me, radius);
    vm_charge(L, (2 + near.count) * VM_CALL_COST);
    charge_search(L, crowd_take_work(world->crowd));
    push_enemies(L, near, kind);
    return 1;
}

static int api_touching(lua_State *L)
{
    World *world = world_of(L);
    const Enemy *me = arg_me(L);
    const char *kind = arg_kind_or_nil(L, 2);
    int looked_at, others = 0;
    EnemyList found =
        crowd_overlapping(world->crowd, &world->enemies, body_box(&me->body), &looked_at);
    LIST_EACH (Enemy *, enemy, found)
        if (*enemy != me)
            found.items[others++] = *enemy;
    found.count = others;
    vm_charge(L, looked_at + (2 + others) * VM_CALL_COST);
    charge_search(L, crowd_take_work(world->crowd));
    push_enemies(L, found, kind);
    return 1;
}

static int api_enemies(lua_State *L)
{
    const char *kind = arg_kind_or_nil(L, 1);
    vm_charge(L, VM_CALL_COST + 4 * world_of(L)->enemies.count);
    push_enemies(L, world_of(L)->enemies, kind);
    charge_search(L, 2.0 * VM_CALL_COST * (double)lua_rawlen(L, -1));
    return 1;
}

static void deal(lua_State *L, const char *function, Blow blow)
{
    if (!blows_queue(world_to_change(L, function, 4 * VM_CALL_COST), blow))
        VM_RAISE(L, "too many hits and pushes in one tick (the limit is %d)", WORLD_MAX_BLOWS);
}

static int api_hit(lua_State *L)
{
    const Enemy *me = arg_me_or_level(L);
    int target = arg_body_id(L, 2, "the one to hit");
    double amount = lua_isnoneornil(L, 3) ? 1 : arg_number(L, 3, "the amount", 0, 1e9);
    deal(L, "hit", (Blow){target, {amount, enemy_actor(me)}});
    return 0;
}

static const Field PUSH_FIELDS[] = {NUMBER_FIELD(Vec, x, -SPEED_LIMIT, SPEED_LIMIT),
                                    NUMBER_FIELD(Vec, y, -SPEED_LIMIT, SPEED_LIMIT),
                                    {0}};

static int api_push(lua_State *L)
{
    Blow blow = {.target = arg_body_id(L, 1, "the one to push")};
    if (!lua_istable(L, 2))
        VM_RAISE(L, "push needs a velocity (write push(player, { x = 5, y = 0 }))");
    arg_options(L, 2, PUSH_FIELDS, &blow.push);
    charge_search(L, world_of(L)->terrain.decks.count);
    deal(L, "push", blow);
    return 0;
}

static int api_place(lua_State *L)
{
    Blow blow = {.target = arg_body_id(L, 1, "the one to place"), .type = BLOW_PLACE};
    blow.place = arg_spot(L, 2).feet;
    World *world = world_to_change(L, "place", ACTION_COST + world_of(L)->terrain.decks.count);
    const Enemy *enemy = roster_find(world, blow.target);
    charge_search(L, enemy && enemy->deck ? 2 * world->enemies.count : 0);
    bool has_room = blows_have_room(world, blow.target, blow.place);
    if (has_room)
        deal(L, "place", blow);
    return answer(L, has_room);
}

static int api_conceal(lua_State *L)
{
    Blow blow = {.target = arg_body_id(L, 1, "the one to conceal"), .type = BLOW_CONCEAL};
    deal(L, "conceal", blow);
    /* A level's script goes before every enemy, so none can have looked yet. */
    if (species_of(L)->is_level_script)
        blows_conceal(world_of(L), blow.target);
    return 0;
}

static int api_revive(lua_State *L)
{
    int id = arg_body_id(L, 1, "the one to revive");
    if (id == PLAYER_ID)
        VM_RAISE(L, "the player cannot be revived (pass a handle to a dead enemy)");
    Vec feet = arg_spot(L, 2).feet;
    world_to_change(L, "revive", SPAWN_COST);
    double work = 0;
    bool revived = spawn_again(species_of(L)->scripts, id, feet, &work);
    charge_search(L, work);
    return answer(L, revived);
}

static int api_shout(lua_State *L)
{
    Mail *mail = &species_of(L)->scripts->mail;
    const Enemy *me = arg_me_or_level(L);
    Arena *arena = world_to_change(L, "shout", ACTION_COST)->arena;
    Message message = {.origin = body_centre(&me->body),
                       .sender = actor_handle(enemy_actor(me)),
                       .sent_at = vm_place(L)};
    snprintf(message.name, sizeof message.name, "%s", arg_name(L, 2, "the message's name"));
    message.radius = lua_isnoneornil(L, 3) ? 30 : arg_number(L, 3, "the radius", 0, FAR_ENOUGH);
    if (mail->sent.count == MAIL_MAX_MESSAGES)
        return answer(L, false);
    message.data = value_copy(L, 4);
    ARENA_PUSH(arena, mail->sent, message);
    return answer(L, true);
}

/* Leaves the table's `vars`, or nil, on top. */
static Overrides read_overrides(lua_State *L, int index)
{
    Overrides overrides = {0};
    lua_settop(L, index + 1);
    lua_pushnil(L);
    lua_replace(L, index + 1);
    if (lua_isnil(L, index))
        return overrides;
    luaL_checktype(L, index, LUA_TTABLE);
    shared_flatten(L, index);
    TABLE_EACH (L, index) {
        const char *key = key_as_name(L);
        if (strcmp(key, "vars") == 0 && lua_istable(L, -1)) {
            lua_copy(L, -1, index + 1);
        } else if (!param_read(L, key, lua_gettop(L), &overrides)) {
            Guess guess = guess_start(key);
            param_offer_names(&guess);
            vm_raise_at(L, vm_place_of_key(L, key), "unknown parameter '%.60s' (%s)", key,
                        guess_advice(&guess, "pass your own data as vars = { ... }"));
        }
    }
    return overrides;
}

/* The kind, the point and the overrides are the arguments from `first` on. */
static int spawn(lua_State *L, int first, const Enemy *parent)
{
    Scripts *scripts = species_of(L)->scripts;
    const char *name = arg_name(L, first, "the kind");
    Vec feet = parent && lua_isnoneornil(L, first + 1) ? parent->body.position
                                                       : arg_spot(L, first + 1).feet;
    Overrides overrides = read_overrides(L, first + 2);
    world_to_change(L, "spawn", SPAWN_COST);
    Error error;
    Species *species = species_find_enemy(scripts, name, vm_place(L), &error);
    if (!species)
        vm_fail(L, &error);
    Params params = species_params(species, &overrides);
    charge_search(L, roster_room_work(scripts->world, &params, feet));
    ValueCopy vars = lua_isnil(L, -1) ? (ValueCopy){0} : value_copy(L, lua_gettop(L));
    Enemy *enemy = scripts->spawns < MOST_SPAWNS ? species_spawn(species, &overrides, feet) : NULL;
    if (!enemy) {
        value_copy_free(scripts->world->arena, &vars);
        lua_pushnil(L);
        return 1;
    }
    scripts->spawns++;
    enemy->mind->given_vars = vars;
    actor_push(L, enemy);
    return 1;
}

static int api_spawn(lua_State *L)
{
    return spawn(L, 2, arg_me(L));
}

static int spawn_anywhere(lua_State *L)
{
    return spawn(L, 1, NULL);
}

const ApiEntry API_OTHERS[] = {
    {METHOD(nearby), .kind_at = 2},
    {METHOD(shout), .needs_no_body = true},
    {METHOD(spawn), OPTIONS(3, PARAM_FIELDS)},
    {METHOD(touching), .kind_at = 1},
    {METHOD(hit), .needs_no_body = true},
    {GLOBAL(enemies), .kind_at = 1},
    {GLOBAL(push), OPTIONS(2, PUSH_FIELDS)},
    {GLOBAL(place)},
    {GLOBAL(conceal)},
    {GLOBAL(revive)},
    {"spawn", spawn_anywhere, false, OPTIONS(3, PARAM_FIELDS)},
    {0},
};
