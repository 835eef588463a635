/* The rooms that heists are built from. Each is a level, with a [room] section that says how it may
 * vary: see ROOMS in gulch-level(5). */
#ifndef GULCH_HEIST_ROOM_H
#define GULCH_HEIST_ROOM_H

#include "base/text.h"
#include "sim/level.h"

enum { ROOM_MAX_COLUMNS = 80, ROOM_MAX_ROWS = 24, ROOM_MAX_PARTS = 4, ROOM_MAX_STRETCH = 3 };
enum { ROOM_DOOR_ROWS = 3 };

typedef enum {
    TRICK_NONE,
    TRICK_GRASS,
    TRICK_DARK,
    TRICK_LEDGES,
    TRICK_TUNNEL,
    TRICK_RIDE,
    TRICK_SNEAK,
    TRICK_THROW,
    TRICK_TOOL,
} Trick;

typedef struct {
    char text[LEVEL_LETTERS + 1];
} Letters;

typedef struct {
    Level *level;
    char *name;    /* its file's */
    char *glyphs;  /* the map as it was written, a byte for each cell */
    int exit_row;  /* that of the start is the level's */
    bool is_added; /* it is not one of the game's own */

    int grade, trick;
    Letters extra, keeper;
    Letters either[ROOM_MAX_PARTS]; /* of which the last may be empty */
    int stretch[ROOM_MAX_PARTS];    /* columns; the last may be 0 */
} Room;

/* Whether a level's text has a [room] section. */
bool room_recognise(const Text *text);

/* On failure there is nothing to free. */
bool room_parse(Room *room, const Text *text, Error *error);
void room_free(Room *room);

/* A vault has a prize of its own, and serves for nothing else. */
bool room_is_vault(const Room *room);

/* Whether the rooms and heists of that theme are dark. */
bool theme_is_dark(int theme);

#endif
