#include "script/api.h"

#include "lua/shared.h"
#include "script/actors.h"

#include <string.h>

const ApiEntry *const API_TOPICS[] = {API_DEFINE, API_TESTS,  API_MOVE,  API_SENSE, API_ACT,
                                      API_OTHERS, API_PLAYER, API_WORLD, API_DRAW,  NULL};

const ApiEntry *api_find(const char *name, bool is_method)
{
    API_EACH (entry)
        if (entry->is_method == is_method && strcmp(entry->name, name) == 0)
            return entry;
    return NULL;
}

void api_open(lua_State *L)
{
    lua_pushglobaltable(L);
    API_EACH (entry) {
        if (entry->is_method || !rules_have_global(vm_of(L)->rules, entry->name))
            continue;
        lua_pushstring(L, entry->name);
        lua_pushcfunction(L, entry->function);
        lua_rawset(L, -3);
    }
    lua_pushliteral(L, "player");
    actor_push(L, NULL);
    lua_rawset(L, -3);
    if (rules_have_global(vm_of(L)->rules, "shared")) {
        shared_open(L, &species_of(L)->scripts->shared);
        lua_pushliteral(L, "shared");
        shared_push_root(L);
        lua_rawset(L, -3);
    }
    lua_pop(L, 1);
}
