#include "heist/room_list.h"

#include "run/folders.h"

#include <string.h>

static bool load_room(RoomList *rooms, const char *path, bool is_added, Error *error)
{
    Text text;
    Room room;
    if (!text_load_promptly(&text, path, error))
        return false;
    bool parsed = room_parse(&room, &text, error);
    text_free(&text);
    if (!parsed)
        return false;
    room.is_added = is_added;
    LIST_EACH (Room, earlier, *rooms) {
        if (strcmp(earlier->name, room.name) == 0) {
            room_free(earlier);
            *earlier = room;
            return true;
        }
    }
    LIST_PUSH(*rooms, room);
    return true;
}

static bool load_folder(RoomList *rooms, const char *folder, bool is_added, Error *error)
{
    PathList paths = path_list(folder, "*.level");
    bool loaded =
        paths.count || FAIL(error, (Place){.file = folder}, "there are no rooms here (%s)",
                            is_added ? "see ROOMS in gulch-level(5)" : "run make install");
    for (int i = 0; loaded && i < paths.count; i++)
        loaded = load_room(rooms, paths.items[i], is_added, error);
    path_list_free(&paths);
    return loaded;
}

bool rooms_load(RoomList *rooms, FolderList folders, Error *error)
{
    char *stock = folders_installed("rooms");
    bool loaded = load_folder(rooms, stock, false, error);
    free(stock);
    for (int i = 0; loaded && i < folders.count; i++) {
        char *inner = path_join(folders.items[i], "rooms");
        loaded = load_folder(rooms, path_is_folder(inner) ? inner : folders.items[i], true, error);
        free(inner);
    }
    return loaded;
}

void rooms_free(RoomList *rooms)
{
    LIST_EACH (Room, room, *rooms)
        room_free(room);
    LIST_FREE(*rooms);
}

void rooms_search_path(FolderList folders, Library *library)
{
    static const char *const PLACES[] = {"rooms", "rooms/scripts", ".", "scripts"};
    LIST_EACH (const char *const, folder, folders) {
        for (int i = 0; i < COUNT_OF(PLACES); i++) {
            char *place = path_join(*folder, PLACES[i]);
            library_add_folder(library, place);
            free(place);
        }
    }
    folders_add_stock(library);
}
