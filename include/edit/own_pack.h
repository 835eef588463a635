/* The pack that holds the levels which a player makes from the title screen.
 *
 * Its folder and its id are like nobody else's, so a friend can put it beside their own. Returned
 * strings are the caller's. */
#ifndef GULCH_EDIT_OWN_PACK_H
#define GULCH_EDIT_OWN_PACK_H

#include "run/folders.h"

/* NULL until there is one. */
char *own_pack_folder(const RunOptions *options);

/* Writes a blank level and lists it, making the pack if need be. Returns its path, or else NULL. */
char *own_pack_add_level(const RunOptions *options, const char *name, Error *error);

#endif
