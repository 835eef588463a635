/* Keeps heists unlike each other.
 *
 * Seeds come in decks. A deck's heists are planned one after another, at every grade, and a plan is
 * refused if half of its rooms come in the same order in an earlier one. So to make one heist,
 * those before it that share its theme are planned too, though only that one is built. */
#ifndef GULCH_HEIST_DECK_H
#define GULCH_HEIST_DECK_H

#include "heist/draft.h"

enum { DECK_SEEDS = 256 };

typedef struct {
    const Room *rooms[LAYOUT_MAX_HALLS];
    int count;
} RoomOrder;

typedef struct {
    const HeistOrder *order;
    const RoomList *rooms;
    int theme;
    int dealt; /* of the deck's seeds, times the grades */
    LIST(RoomOrder) planned;
} Deck;

/* Both must outlast it. */
Deck deck_open(const HeistOrder *order, const RoomList *rooms);

/* The order's next draft, but for its story. `random` serves for those after the first, which come
 * at the end of the deck. False if there are too few rooms. */
bool deck_draw(Deck *deck, Draft *draft, Random *random);

void deck_close(Deck *deck);

#endif
