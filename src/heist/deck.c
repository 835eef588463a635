#include "heist/deck.h"

/* At the end of a deck, about one plan in fifty of the lowest grade is unlike all before it. */
enum { MOST_TRIES = 1000 };

/* With any others between them. */
static int rooms_in_common(const RoomOrder *a, const RoomOrder *b)
{
    int8_t most[LAYOUT_MAX_HALLS + 1][LAYOUT_MAX_HALLS + 1] = {0};
    for (int i = 0; i < a->count; i++)
        for (int j = 0; j < b->count; j++)
            most[i + 1][j + 1] = (int8_t)int_max(most[i][j] + (a->rooms[i] == b->rooms[j]),
                                                 int_max(most[i][j + 1], most[i + 1][j]));
    return most[a->count][b->count];
}

static bool is_like_any(const Deck *deck, const RoomOrder *order)
{
    LIST_EACH (const RoomOrder, other, deck->planned)
        if (2 * rooms_in_common(order, other) >= int_max(order->count, other->count))
            return true;
    return false;
}

static bool plan(Deck *deck, Draft *draft, int grade, Random *random)
{
    *draft = (Draft){grade, deck->theme, .layout = layout_plan(grade, random)};
    for (int tries = 1; draft_furnish(draft, deck->rooms, random); tries++) {
        RoomOrder order = {.count = draft->layout.hall_count};
        bool lacks_added = deck->order->rooms.count > 0;
        for (int i = 0; i < order.count; i++) {
            order.rooms[i] = draft->variants[i].room;
            lacks_added &= !order.rooms[i]->is_added;
        }
        if (tries == MOST_TRIES || !(lacks_added || is_like_any(deck, &order))) {
            LIST_PUSH(deck->planned, order);
            return true;
        }
    }
    return false;
}

Deck deck_open(const HeistOrder *order, const RoomList *rooms)
{
    Random random = random_stream(order->seed, (uint64_t)order->grade);
    return (Deck){order, rooms, draft_theme(rooms, order->grade, &random)};
}

bool deck_draw(Deck *deck, Draft *draft, Random *random)
{
    const HeistOrder *order = deck->order;
    /* Added rooms are meant to come in every heist, so with those a seed is a deck by itself. */
    int seeds = order->rooms.count ? 1 : DECK_SEEDS;
    uint64_t first = order->seed - order->seed % (uint64_t)seeds;
    while (deck->dealt < seeds * HEIST_GRADES) {
        uint64_t seed = first + (uint64_t)(deck->dealt / HEIST_GRADES);
        int grade = 1 + deck->dealt++ % HEIST_GRADES;
        Random own = random_stream(seed, (uint64_t)grade);
        bool is_planned =
            draft_theme(deck->rooms, grade, &own) == deck->theme && plan(deck, draft, grade, &own);
        if (seed == order->seed && grade == order->grade)
            return is_planned;
    }
    return plan(deck, draft, order->grade, random);
}

void deck_close(Deck *deck)
{
    LIST_FREE(deck->planned);
}
