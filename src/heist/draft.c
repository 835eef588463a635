#include "heist/draft.h"

enum { THROWING_GRADE = 3 }; /* from which a heist has a room that needs a throw */

/* How much likelier a room is for being an added one, a real vault, or close to the grade. */
enum { ADDED_WEIGHT = 8, VAULT_WEIGHT = 6, CLOSE_WEIGHT = 2 };

int draft_theme(const RoomList *rooms, int grade, Random *random)
{
    int theme = (int)random_between(random, 0, THEME_COUNT - 1), added = 0;
    LIST_EACH (const Room, room, *rooms)
        if (room->is_added && room->grade <= grade && !random_between(random, 0, added++))
            theme = room->level->theme;
    return theme;
}

static bool suits(const Room *room, const Hall *hall)
{
    /* The tool would be gone the second time. */
    if (room->trick == TRICK_TOOL && hall->recrossed)
        return false;
    if (room_is_vault(room))
        return hall->holds == AIM_SET(AIM_PRIZE);
    return !hall->holds || room->level->gems.count;
}

/* 0 if the room cannot go in that hall. */
static int weight_of(const Draft *draft, int index, const Room *room)
{
    /* These tricks are puzzles, which the player need solve only once. */
    bool is_once_only = room->trick == TRICK_THROW || room->trick == TRICK_TOOL;
    for (int i = 0; i < draft->layout.hall_count; i++) {
        const Room *other = draft->variants[i].room;
        if (other == room || (other && other->trick == room->trick && is_once_only))
            return 0;
    }
    /* The first room is a gentle one. */
    int most = index ? draft->grade : int_max(draft->grade - 1, 1);
    if (room->level->theme != draft->theme || room->grade > most ||
        !suits(room, &draft->layout.halls[index]))
        return 0;
    return (room->is_added ? ADDED_WEIGHT : 1) * (room_is_vault(room) ? VAULT_WEIGHT : 1) *
           (room->grade >= draft->grade - 2 ? CLOSE_WEIGHT : 1);
}

/* NULL if there is none. */
static const Room *pick_room(const Draft *draft, int index, const RoomList *rooms, bool needs_throw,
                             Random *random)
{
    const Room *picked = NULL;
    int total = 0;
    LIST_EACH (const Room, room, *rooms) {
        int weight = needs_throw && room->trick != TRICK_THROW ? 0 : weight_of(draft, index, room);
        total += weight;
        if (weight && random_between(random, 1, total) <= weight)
            picked = room;
    }
    return picked;
}

/* A room has its extras in half of the heists of the grade above its own, and in all from there. To
 * stop for a key or a prize is hard enough without them. */
static Extras extras_for(const Draft *draft, const Hall *hall, const Room *room, Random *random)
{
    if (hall->recrossed & AIM_SET(AIM_EXIT))
        return EXTRAS_ONCE_TAKEN;
    if (hall->holds)
        return EXTRAS_ABSENT;
    return draft->grade - room->grade > random_between(random, 0, 1) ? EXTRAS_PRESENT
                                                                     : EXTRAS_ABSENT;
}

static void vary(Draft *draft, int index, Random *random)
{
    const Hall *hall = &draft->layout.halls[index];
    Variant *variant = &draft->variants[index];
    const Room *room = variant->room;
    int gems = room->level->gems.count;
    variant->is_mirrored = hall->to.column < hall->from.column;
    variant->grade = draft->grade;
    variant->extras = extras_for(draft, hall, room, random);
    for (int part = 0; part < ROOM_MAX_PARTS; part++) {
        variant->picks[part] = (int)random_between(random, 0, INT16_MAX);
        variant->stretch[part] = (int)random_between(random, 0, ROOM_MAX_STRETCH);
    }
    variant->gem = gems ? (int)random_between(random, 0, gems - 1) : -1;
    bool holds_key = hall->holds && hall->holds != AIM_SET(AIM_PRIZE);
    variant->is_worn = holds_key && variant_has_keeper(variant) && random_between(random, 0, 1);
}

bool draft_furnish(Draft *draft, const RoomList *rooms, Random *random)
{
    int halls = draft->layout.hall_count;
    for (int i = 0; i < LAYOUT_MAX_HALLS; i++)
        draft->variants[i] = (Variant){0};
    if (draft->grade >= THROWING_GRADE) {
        int index = (int)random_between(random, 1, halls - 1);
        draft->variants[index].room = pick_room(draft, index, rooms, true, random);
    }
    for (int i = 0; i < halls; i++) {
        Variant *variant = &draft->variants[i];
        if (!variant->room && !(variant->room = pick_room(draft, i, rooms, false, random)))
            return false;
        vary(draft, i, random);
    }
    return true;
}

bool draft_thin(Draft *draft)
{
    for (int i = 0; i < draft->layout.hall_count; i++) {
        Variant *variant = &draft->variants[i];
        if (variant->extras == EXTRAS_PRESENT) {
            variant->extras = EXTRAS_ABSENT;
            variant->is_worn &= variant_has_keeper(variant);
            return true;
        }
    }
    return false;
}
