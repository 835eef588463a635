#include "script/api.h"

#include "script/handle.h"

#define GLOBAL(name)                                                                               \
    {                                                                                              \
#name, api_##name, false                                                                   \
    }
#define METHOD(name)                                                                               \
    {                                                                                              \
#name, api_##name, true                                                                    \
    }

const ApiEntry API[] = {
    /* Definitions and rules */
    GLOBAL(enemy),
    GLOBAL(state),
    GLOBAL(always),
    GLOBAL(when),
    GLOBAL(once),
    GLOBAL(after),
    GLOBAL(wait),
    /* Tests */
    GLOBAL(sees_player),
    GLOBAL(within),
    GLOBAL(lost_for),
    GLOBAL(at_home),
    /* Steering and travel */
    METHOD(seek),
    METHOD(flee),
    METHOD(patrol),
    METHOD(wander),
    METHOD(arrive),
    METHOD(pursue),
    METHOD(evade),
    METHOD(separate),
    METHOD(navigate),
    METHOD(jump),
    METHOD(face),
    /* Sight */
    GLOBAL(line_of_sight),
    GLOBAL(raycast),
    METHOD(in_cone),
    METHOD(sees),
    METHOD(distance),
    /* Ground */
    METHOD(wall_ahead),
    METHOD(ledge_ahead),
    GLOBAL(tile_at),
    GLOBAL(set_tile),
    GLOBAL(find_tile),
    /* Action */
    METHOD(strike),
    METHOD(shoot),
    METHOD(say),
    METHOD(hurt),
    METHOD(die),
    GLOBAL(signal),
    GLOBAL(signalled),
    /* Others */
    METHOD(nearby),
    METHOD(shout),
    METHOD(spawn),
    {0},
};

void api_open(lua_State *L)
{
    lua_pushglobaltable(L);
    for (const ApiEntry *entry = API; entry->name; entry++) {
        if (entry->is_method)
            continue;
        lua_pushstring(L, entry->name);
        lua_pushcfunction(L, entry->function);
        lua_rawset(L, -3);
    }
    lua_pushliteral(L, "player");
    handle_push(L, PLAYER_ID, NULL);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}
