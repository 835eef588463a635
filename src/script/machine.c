#include "script/machine.h"

#include "lua/arguments.h"
#include "lua/raise.h"
#include "script/actors.h"
#include "script/vars.h"

static void apply(World *world, Enemy *enemy, const Params *values, ParamSet which)
{
    if (!which)
        return;
    int body = enemy->params.body;
    params_copy(&enemy->params, values, which);
    if (which & PARAM_BIT(facing)) {
        enemy->body.facing = values->facing == FACING_LEFT ? -1 : 1;
        enemy->steering.turned = true;
    }
    if (which & (PARAM_BIT(width) | PARAM_BIT(height) | PARAM_BIT(body))) {
        enemy_resize(enemy, &world->terrain);
        /* A ghost deep inside rock stays a ghost. */
        bool collides = enemy->params.body == BODY_WALKER || enemy->params.body == BODY_FLYER;
        if (collides && terrain_blocks(&world->terrain, body_box(&enemy->body)))
            enemy->params.body = body;
    }
}

void machine_assign(World *world, Enemy *enemy, const Overrides *overrides)
{
    params_copy(&enemy->mind->own, &overrides->values, overrides->given);
    apply(world, enemy, &overrides->values, overrides->given);
}

static void drop(lua_State *L, int *reference)
{
    if (*reference)
        luaL_unref(L, LUA_REGISTRYINDEX, *reference);
    *reference = 0;
}

void machine_release(Mind *mind)
{
    Vm *vm = &mind->species->vm;
    drop(vm->main, &mind->vars);
    drop(vm->main, &mind->run);
    value_copy_free(mind->species->scripts->world->arena, &mind->given_vars);
}

static int callback_of(const Mind *mind, Callback callback)
{
    const State *state = mind->state ? mind->state : mind->species->states.items[0];
    return state->callbacks[callback] ? state->callbacks[callback]
                                      : mind->species->common.callbacks[callback];
}

bool machine_handles(const Mind *mind, Callback handler)
{
    return callback_of(mind, handler) != 0;
}

static void push_call(lua_State *L, int function, const Enemy *me)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, function);
    actor_push(L, me);
}

/* Where a callback was written; a returned name has no line of its own. */
static Place place_of(lua_State *L, const Mind *mind, Callback callback)
{
    lua_Debug function;
    lua_rawgeti(L, LUA_REGISTRYINDEX, callback_of(mind, callback));
    lua_getinfo(L, ">S", &function);
    Place place = vm_place_in(vm_of(L), function.source, function.linedefined);
    return place.file ? place : mind->state->place;
}

/* Pops a callback's result, which may name a state. Only `run` can start its own state over. */
static void take_result(lua_State *L, Mind *mind, Callback callback)
{
    if (lua_type(L, -1) == LUA_TSTRING && callback != ON_EXIT) {
        const State *state = species_state(mind->species, lua_tostring(L, -1));
        if (!state) {
            Error error;
            species_no_such_state(mind->species, lua_tostring(L, -1), place_of(L, mind, callback),
                                  &error);
            vm_fail(L, &error);
        }
        if (!mind->next && (state != mind->state || callback == ON_RUN)) {
            mind->next = state;
            mind->cause = place_of(L, mind, callback);
        }
    }
    lua_pop(L, 1);
}

/* Pushes the callback and `me`, if there is one. The caller adds arguments and calls finish. */
static bool start(lua_State *L, const Enemy *me, Callback callback)
{
    int function = callback_of(me->mind, callback);
    if (function)
        push_call(L, function, me);
    return function != 0;
}

static void finish(lua_State *L, Enemy *me, Callback callback, int arguments)
{
    vm_of(L)->meter.work += VM_CALL_COST;
    lua_call(L, 1 + arguments, 1);
    take_result(L, me->mind, callback);
}

static void call(lua_State *L, Enemy *me, Callback callback)
{
    if (start(L, me, callback))
        finish(L, me, callback, 0);
}

static void enter(lua_State *L, Enemy *me, const State *state)
{
    World *world = world_of(L);
    Mind *mind = me->mind;
    if (mind->state) {
        call(L, me, ON_EXIT);
        /* Wounds and turns are not undone by leaving a state. */
        apply(world, me, &mind->own,
              mind->state->params.given & ~(PARAM_BIT(hp) | PARAM_BIT(facing)));
        me->notes.previous = mind->state->name;
        me->notes.cause_file = mind->cause.file;
        me->notes.cause_line = mind->cause.line;
    }
    drop(L, &mind->run);
    mind->state = state;
    mind->next = NULL;
    mind->waiting = 0;
    me->state = state->name;
    me->roused = state != mind->species->states.items[0];
    me->entered_tick = world->time;
    me->steering = (Steering){.pushed = me->steering.pushed, .turned = me->steering.turned};
    apply(world, me, &state->params.values, state->params.given);
    if (state->callbacks[ON_RUN]) {
        lua_newthread(L);
        mind->run = luaL_ref(L, LUA_REGISTRYINDEX);
    }
    call(L, me, ON_ENTER);
}

static void wake(lua_State *L, Enemy *me)
{
    Mind *mind = me->mind;
    if (mind->state)
        return;
    vars_push(L, mind->role);
    if (mind->given_vars.bytes) {
        value_copy_push(L, mind->given_vars);
        vars_merge(L, lua_gettop(L) - 1);
        value_copy_free(world_of(L)->arena, &mind->given_vars);
    }
    mind->vars = luaL_ref(L, LUA_REGISTRYINDEX);
    enter(L, me, mind->species->states.items[0]);
}

static void listen(lua_State *L, Enemy *me)
{
    const World *world = world_of(L);
    LIST_EACH (const Noise, noise, world->noises) {
        bool heard = me->params.hearing > 0 && noise->maker != me->id &&
                     vec_distance(noise->position, me->body.position) <= me->params.hearing;
        if (heard && start(L, me, ON_HEAR)) {
            push_point(L, noise->position);
            finish(L, me, ON_HEAR, 1);
        }
    }
    if (!machine_handles(me->mind, ON_MESSAGE))
        return;
    LIST_EACH (const Message, message, me->mind->species->scripts->mail.arriving) {
        bool heard = message->sender.id != me->id &&
                     vec_distance(message->origin, body_centre(&me->body)) <= message->radius;
        if (heard && start(L, me, ON_MESSAGE)) {
            lua_pushstring(L, message->name);
            value_copy_push(L, message->data);
            handle_push(L, message->sender);
            me->mind->reading = message;
            finish(L, me, ON_MESSAGE, 3);
            me->mind->reading = NULL;
        }
    }
}

static bool holds(lua_State *L, const Enemy *me, const Rule *rule)
{
    if (me->mind->fired & rule->once)
        return false;
    if (!rule->test)
        return world_of(L)->time - me->entered_tick >= rule->ticks;
    push_call(L, rule->test, me);
    lua_call(L, 1, 1);
    bool result = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return result;
}

/* Whether any of the rules held. */
static bool decide(lua_State *L, Enemy *me, RuleList rules)
{
    Mind *mind = me->mind;
    LIST_EACH (const Rule, rule, rules) {
        if (holds(L, me, rule)) {
            mind->fired |= rule->once;
            mind->next = rule->target == mind->state ? NULL : rule->target;
            mind->cause = rule->place;
            return true;
        }
    }
    return false;
}

static void resume(lua_State *L, Enemy *me)
{
    Mind *mind = me->mind;
    if (!mind->run || --mind->waiting > 0)
        return;
    lua_rawgeti(L, LUA_REGISTRYINDEX, mind->run);
    lua_State *coroutine = lua_tothread(L, -1);
    bool fresh = lua_status(coroutine) == LUA_OK;
    if (fresh) {
        push_call(L, mind->state->callbacks[ON_RUN], me);
        lua_xmove(L, coroutine, 2);
    }
    int results;
    if (vm_resume(L, coroutine, fresh, &results)) {
        lua_settop(coroutine, 1);
        lua_xmove(coroutine, L, 1);
        take_result(L, mind, ON_RUN);
        drop(L, &mind->run);
    }
    lua_pop(L, 1);
}

static void act(lua_State *L, Enemy *me)
{
    if (!me->dying && !me->mind->next)
        call(L, me, ON_TICK);
    if (!me->dying && !me->mind->next)
        resume(L, me);
}

int machine_think(lua_State *L)
{
    Enemy *me = species_of(L)->acting;
    Mind *mind = me->mind;
    wake(L, me);
    listen(L, me);
    if (!mind->next && !decide(L, me, mind->species->common.rules))
        decide(L, me, mind->state->rules);
    act(L, me);
    /* One transition; a state that is asked for after it waits for the next tick. */
    if (mind->next && !me->dying) {
        enter(L, me, mind->next);
        act(L, me);
    }
    return 0;
}

int machine_notify(lua_State *L)
{
    const News *news = lua_touserdata(L, 1);
    Enemy *me = species_of(L)->acting;
    wake(L, me);
    if (!start(L, me, news->handler))
        return 0;
    if (news->handler == ON_HURT)
        push_number(L, news->amount);
    finish(L, me, news->handler, news->handler == ON_HURT);
    return 0;
}
