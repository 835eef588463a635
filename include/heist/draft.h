/* A heist that has yet to be proved: a layout, with a room in each hall. */
#ifndef GULCH_HEIST_DRAFT_H
#define GULCH_HEIST_DRAFT_H

#include "heist/layout.h"
#include "heist/room_list.h"
#include "heist/story.h"
#include "heist/variant.h"

typedef struct {
    int grade, theme;
    Story story;
    Layout layout;
    Variant variants[LAYOUT_MAX_HALLS]; /* of each hall; whoever builds it puts in keys and prize */
} Draft;

/* Of the added rooms, if any suits the grade. */
int draft_theme(const RoomList *rooms, int grade, Random *random);

/* Given all else, picks and varies its rooms afresh. False if there are too few. */
bool draft_furnish(Draft *draft, const RoomList *rooms, Random *random);

/* Takes the extras out of the first room that has them from the start. False if none has. */
bool draft_thin(Draft *draft);

#endif
