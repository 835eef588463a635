#include "script/machine.h"

#include "script/binding.h"
#include "script/vars.h"
#include "sim/roster.h"
#include "sim/senses.h"

static void apply(lua_State *L, Enemy *enemy, const Params *values, ParamSet which)
{
    World *world = world_of(L);
    if (!which)
        return;
    int body = enemy->params.body;
    params_copy(&enemy->params, values, which);
    if (which & PARAM_BIT(facing)) {
        enemy->body.facing = values->facing == FACING_LEFT ? -1 : 1;
        enemy->steering.turned = true;
    }
    if (which & (PARAM_BIT(width) | PARAM_BIT(height) | PARAM_BIT(body))) {
        charge_search(L, roster_room_work(world, &enemy->params, enemy->body.position));
        enemy_resize(enemy, &world->terrain);
        /* A ghost deep inside rock stays a ghost. */
        if (params_collide(&enemy->params) &&
            terrain_blocks(&world->terrain, body_box(&enemy->body)))
            enemy->params.body = body;
        if (!vm_of(L)->rules->resizes_unnoticed)
            crowd_refile(world->crowd, enemy);
    }
    if (enemy->deck || enemy->params.solid != SOLID_NONE ||
        enemy->blocks_sight != enemy->params.opaque) {
        vm_charge(L, enemy->params.solid == SOLID_NONE ? world->enemies.count / 4.0 : 0);
        if (!roster_fit(world, enemy))
            VM_RAISE(L, "too many solid enemies, or opaque ones (the limit is %d)",
                     WORLD_MAX_DECKS);
        world->terrain.own_deck = enemy->deck;
    }
}

void machine_assign(lua_State *L, Enemy *enemy, const Overrides *overrides)
{
    params_copy(&enemy->mind->own, &overrides->values, overrides->given);
    apply(L, enemy, &overrides->values, overrides->given);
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

/* A turn keeps its enemy's handle at the bottom of the stack, since every callback is given it. */
static Enemy *begin_turn(lua_State *L)
{
    Enemy *me = species_of(L)->acting;
    actor_push(L, me);
    lua_replace(L, 1);
    vm_of(L)->user = lua_touserdata(L, 1);
    return me;
}

static void push_call(lua_State *L, int function)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, function);
    lua_pushvalue(L, 1);
}

/* Where a callback was written; a returned name has no line of its own. */
static Place place_of(lua_State *L, const Mind *mind, Callback callback)
{
    lua_Debug function;
    lua_rawgeti(L, LUA_REGISTRYINDEX, mind_callback(mind, callback));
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
    int function = mind_callback(me->mind, callback);
    if (function)
        push_call(L, function);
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
        apply(L, me, &mind->own, mind->state->params.given & ~(PARAM_BIT(hp) | PARAM_BIT(facing)));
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
    mind_declare_handlers(me);
    me->steering = (Steering){.pushed = me->steering.pushed, .turned = me->steering.turned};
    apply(L, me, &state->params.values, state->params.given);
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
    vars_push(L, mind->entry);
    if (mind->given_vars.bytes) {
        value_copy_push(L, mind->given_vars);
        vars_merge(L, lua_gettop(L) - 1);
        value_copy_free(world_of(L)->arena, &mind->given_vars);
    }
    mind->vars = luaL_ref(L, LUA_REGISTRYINDEX);
    enter(L, me, mind->species->states.items[0]);
}

/* A level's script hears everything but footsteps. */
static void hear_noises(lua_State *L, Enemy *me)
{
    bool tells_kind = !vm_of(L)->rules->handlers_get_no_cause;
    LIST_EACH (const Noise, noise, world_of(L)->noises) {
        bool heard = me->id == LEVEL_SCRIPT_ID ? noise->maker != me->id && noise->kind != NOISE_STEP
                                               : senses_hear(world_of(L), me, noise);
        if (heard && start(L, me, ON_HEAR)) {
            push_point(L, noise->position);
            if (tells_kind)
                lua_pushstring(L, NOISE_NAMES[noise->kind]);
            finish(L, me, ON_HEAR, 1 + tells_kind);
        }
    }
}

static bool reaches(const Message *message, const Enemy *me)
{
    bool everywhere = me->id == LEVEL_SCRIPT_ID || message->sender.id == LEVEL_SCRIPT_ID;
    return message->sender.id != me->id &&
           (everywhere || vec_distance(message->origin, body_centre(&me->body)) <= message->radius);
}

static void read_messages(lua_State *L, Enemy *me)
{
    if (!mind_callback(me->mind, ON_MESSAGE))
        return;
    LIST_EACH (const Message, message, me->mind->species->scripts->mail.arriving) {
        if (reaches(message, me) && start(L, me, ON_MESSAGE)) {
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
    if (rule->condition.type != CONDITION_NONE)
        return condition_holds(L, &rule->condition);
    push_call(L, rule->test);
    lua_call(L, 1, 1);
    bool held = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return held;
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
        push_call(L, mind->state->callbacks[ON_RUN]);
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

bool machine_is_idle(const Enemy *me)
{
    const Mind *mind = me->mind;
    const Scripts *scripts = mind->species->scripts;
    return mind->state && !mind->next && !mind->run && !mind->state->rules.count &&
           !mind->species->common.rules.count && !mind_callback(mind, ON_TICK) &&
           !scripts->world->noises.count &&
           !(scripts->mail.arriving.count && mind_callback(mind, ON_MESSAGE));
}

int machine_think(lua_State *L)
{
    Enemy *me = begin_turn(L);
    Mind *mind = me->mind;
    wake(L, me);
    hear_noises(L, me);
    read_messages(L, me);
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

/* In whole numbers, so that it can be assigned to `facing`, and prints plainly. */
static void push_direction(lua_State *L, Vec direction)
{
    lua_createtable(L, 0, 2);
    push_number(L, direction.x);
    lua_setfield(L, -2, "x");
    push_number(L, direction.y);
    lua_setfield(L, -2, "y");
}

Callback machine_handler_for(NoticeType notice)
{
    static const Callback HANDLERS[] = {
        [NOTICE_HURT] = ON_HURT,   [NOTICE_TOUCH] = ON_TOUCH, [NOTICE_STOMP] = ON_STOMP,
        [NOTICE_BUMP] = ON_BUMP,   [NOTICE_USE] = ON_USE,     [NOTICE_PEBBLE] = ON_PEBBLE,
        [NOTICE_DEATH] = ON_DEATH, [NOTICE_THROW] = ON_THROW, [NOTICE_CAN_USE] = CAN_USE};
    return HANDLERS[notice];
}

int machine_notify(lua_State *L)
{
    const Notice *notice = lua_touserdata(L, 1);
    Callback handler = machine_handler_for(notice->type);
    Enemy *me = begin_turn(L);
    wake(L, me);
    if (!start(L, me, handler))
        return 0;
    if (handler == CAN_USE) {
        lua_call(L, 1, 1);
        me->refuses_use = !lua_toboolean(L, -1);
        return 0;
    }
    int before = lua_gettop(L);
    if (handler == ON_HURT)
        push_number(L, notice->wound.amount);
    if (handler == ON_HURT && !vm_of(L)->rules->handlers_get_no_cause)
        handle_push(L, actor_handle(notice->wound.source));
    if (handler == ON_BUMP || handler == ON_THROW)
        push_direction(L, notice->vector);
    finish(L, me, handler, lua_gettop(L) - before);
    return 0;
}
