/* The player and the enemies as handles, and the arguments that name a body, a point or a tile. */
#ifndef GULCH_SCRIPT_ACTORS_H
#define GULCH_SCRIPT_ACTORS_H

#include "lua/handle.h"
#include "script/species.h"

enum { PLAYER_ID = 0, LEVEL_SCRIPT_ID = -1 };

Handle actor_handle(Actor actor);

/* NULL pushes the player. */
void actor_push(lua_State *L, const Enemy *enemy);

/* NULL for the player, and for an enemy that is gone. */
Enemy *actor_find(const Species *asker, int id);

/* What a handle names. Both raise if the enemy is gone, and actor_enemy is not for the player. */
Enemy *actor_enemy(lua_State *L, const Handle *handle);
const Body *actor_body(lua_State *L, const Handle *handle);

/* The enemy whose turn it is, which the handle, or argument 1, must name. These charge for a call.
 */
Enemy *actor_self(lua_State *L, const Handle *handle);
Enemy *arg_me(lua_State *L);

/* arg_me, for what a level's script can do too, though it has no body. */
Enemy *arg_me_or_level(lua_State *L);

/* The id of a handle to the player or to an enemy, living or not. */
int arg_body_id(lua_State *L, int index, const char *what);

/* Anything with x and y. */
typedef struct {
    Vec feet, aim; /* the same for a plain point; a body is aimed at by its centre */
    Vec velocity;
    const Body *body; /* NULL for a plain point */
} Spot;

Spot arg_spot(lua_State *L, int index);
void push_point(lua_State *L, Vec point);

/* A list of handles to those of the enemies that are alive, and of that kind unless it is NULL. */
void push_enemies(lua_State *L, EnemyList enemies, const char *kind);
const char *arg_kind_or_nil(lua_State *L, int index);

/* The glyph of a tile. */
Tile arg_tile(lua_State *L, int index);

#endif
