#include "script/condition.h"

#include "script/actors.h"
#include "script/mind.h"

static bool has_var(lua_State *L, const char *name)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, arg_me_or_level(L)->mind->vars);
    lua_getfield(L, -1, name);
    bool has = lua_toboolean(L, -1);
    lua_pop(L, 2);
    return has;
}

static bool senses_hold(const World *world, const Enemy *me, const Condition *condition)
{
    const Senses *senses = &me->senses;
    switch (condition->type) {
    case CONDITION_SPOTS: return senses->suspicion == 1;
    case CONDITION_SUSPECTS: return senses->sees && senses->suspicion > condition->number;
    case CONDITION_WITHIN:
        return senses->sees && vec_distance(body_centre(&me->body),
                                            body_centre(&world->player.body)) <= condition->number;
    default: return !senses->sees && world->time - senses->seen_tick >= ticks_in(condition->number);
    }
}

/* Whether any part gives that result. Later parts are not tried. */
static bool any_gives(lua_State *L, const Condition *condition, bool result)
{
    for (int i = 0; i < condition->count; i++) {
        vm_charge(L, VM_CALL_COST);
        if (condition_holds(L, &condition->parts[i]) == result)
            return true;
    }
    return false;
}

bool condition_holds(lua_State *L, const Condition *condition)
{
    switch (condition->type) {
    case CONDITION_VAR: return has_var(L, condition->name);
    case CONDITION_ALL: return !any_gives(L, condition, false);
    case CONDITION_ANY: return any_gives(L, condition, true);
    case CONDITION_NOT: return !any_gives(L, condition, true);
    default: return senses_hold(world_of(L), arg_me(L), condition);
    }
}
