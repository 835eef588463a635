/* Sprites, from and to Lua. Equal sprites are one object, so assigning one every tick is free. */
#ifndef GULCH_SCRIPT_SPRITE_H
#define GULCH_SCRIPT_SPRITE_H

#include "script/species.h"

const Sprite *sprite_of_row(Scripts *scripts, const char *row, Error *error);

/* For a script that draws none: the first letter of its name. */
const Sprite *sprite_for_name(Scripts *scripts, const char *name);

/* Reads a string, a list of rows, or a list of frames. `*fps` is set if the table has one. */
const Sprite *sprite_read(lua_State *L, int index, double *fps, Error *error);

void sprite_push(lua_State *L, const Sprite *sprite);

#endif
