/* A room with each of its parts settled, and copying it into a sheet. */
#ifndef GULCH_HEIST_VARIANT_H
#define GULCH_HEIST_VARIANT_H

#include "heist/room.h"
#include "heist/sheet.h"

typedef enum { EXTRAS_ABSENT, EXTRAS_PRESENT, EXTRAS_ONCE_TAKEN } Extras;

typedef struct {
    const Room *room;
    bool is_mirrored;
    int grade; /* the higher it is, the sooner its enemies notice */
    Extras extras;
    int picks[ROOM_MAX_PARTS];   /* among the letters of each `either`, going round if need be */
    int stretch[ROOM_MAX_PARTS]; /* up to ROOM_MAX_STRETCH more of each column */
    int gem;                     /* the index of the one that stays, or -1 */
    const char *thing; /* a key or a prize, as a legend has it, in that gem's place; or NULL */
    bool is_worn;      /* the thing starts on the first keeper instead, and the gem stays */
    const char *prize; /* what a vault's own prize is called, or NULL */
} Variant;

int variant_columns(const Variant *variant);
bool variant_has_keeper(const Variant *variant);

/* Leaves out the @ and the >. Every route keeps to its own room's waypoints. */
void variant_stamp(const Variant *variant, Sheet *sheet, Cell corner);

#endif
