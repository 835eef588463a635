#include "script/api.h"

#include "script/actors.h"

const ApiEntry *const API_TOPICS[] = {API_DEFINE, API_TESTS,  API_MOVE, API_SENSE,
                                      API_ACT,    API_OTHERS, NULL};

void api_open(lua_State *L)
{
    lua_pushglobaltable(L);
    API_EACH (entry) {
        if (entry->is_method || entry->since > vm_of(L)->format)
            continue;
        lua_pushstring(L, entry->name);
        lua_pushcfunction(L, entry->function);
        lua_rawset(L, -3);
    }
    lua_pushliteral(L, "player");
    actor_push(L, NULL);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

void api_offer_later_globals(Guess *guess)
{
    API_EACH (entry)
        if (!entry->is_method && entry->since > guess->format)
            guess_offer_since(guess, entry->name, entry->since);
}
