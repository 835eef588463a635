/* Copies data from one VM to another: nil, booleans, numbers, strings, handles and tables of them.
 */
#ifndef GULCH_SCRIPT_PARCEL_H
#define GULCH_SCRIPT_PARCEL_H

#include "script/species.h"

/* Raises if the value cannot be copied. The parcel is in the arena. */
Parcel parcel_pack(lua_State *L, int index);
void parcel_push(lua_State *L, Parcel parcel);
void parcel_free(Arena *arena, Parcel *parcel);

#endif
