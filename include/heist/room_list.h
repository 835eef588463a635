/* Finds the rooms that a heist may be built from, and their scripts. */
#ifndef GULCH_HEIST_ROOM_LIST_H
#define GULCH_HEIST_ROOM_LIST_H

#include "data/library.h"
#include "heist/room.h"

typedef LIST(Room) RoomList;

/* The game's own, and then those in each folder, or in its rooms/ if it has one. A later room takes
 * the place of an earlier one of its name. Call rooms_free either way. */
bool rooms_load(RoomList *rooms, FolderList folders, Error *error);
void rooms_free(RoomList *rooms);

/* Adds the folders in which those rooms find their scripts, and then the stock ones. */
void rooms_search_path(FolderList folders, Library *library);

#endif
