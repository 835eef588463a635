/* The functions that scripts call. One table lists them for the bindings and for `check`, and a
 * test holds the manual and the editor's definitions to it. */
#ifndef GULCH_SCRIPT_API_H
#define GULCH_SCRIPT_API_H

#include "script/species.h"

typedef struct {
    const char *name;
    lua_CFunction function;
    bool is_method; /* of `me`; otherwise a global */
} ApiEntry;

/* Ends with an entry whose name is NULL. */
extern const ApiEntry API[];

/* Sets the globals. */
void api_open(lua_State *L);

/* The type of all the functions below, each of which is in the file named above it. */
typedef int Binding(lua_State *L);

/* api_define.c */
Binding api_enemy, api_state, api_always, api_when, api_once, api_after;

/* api_sense.c */
Binding api_sees_player, api_within, api_lost_for, api_at_home, api_line_of_sight, api_raycast,
    api_in_cone, api_sees, api_distance, api_wall_ahead, api_ledge_ahead, api_tile_at,
    api_find_tile, api_nearby, api_signalled;

/* api_move.c */
Binding api_seek, api_flee, api_arrive, api_pursue, api_evade, api_patrol, api_wander, api_separate,
    api_navigate, api_jump, api_face;

/* api_act.c */
Binding api_wait, api_strike, api_shoot, api_say, api_hurt, api_die, api_signal, api_set_tile,
    api_shout, api_spawn;

#endif
