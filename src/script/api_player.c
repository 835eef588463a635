/* What a script can put in the player's hands. */
#include "script/binding.h"
#include "sim/hands.h"

typedef struct {
    int pebbles, air_jumps;
} Gift;

static const Field GIFT_FIELDS[] = {
    WHOLE_FIELD(Gift, pebbles, -WORLD_MAX_CARRIED, WORLD_MAX_CARRIED),
    WHOLE_FIELD(Gift, air_jumps, -WORLD_MAX_CARRIED, WORLD_MAX_CARRIED),
    {0},
};

static void add(int *count, int more)
{
    *count = int_clamp(*count + more, 0, WORLD_MAX_CARRIED);
}

static int api_give(lua_State *L)
{
    Gift gift = {0};
    if (!lua_istable(L, 1))
        VM_RAISE(L, "give needs a table (write give { pebbles = 1 })");
    arg_options(L, 1, GIFT_FIELDS, &gift);
    World *world = world_to_change(L, "give", ACTION_COST);
    add(&world->pebbles, gift.pebbles);
    add(&world->player.air_jumps, gift.air_jumps);
    return 0;
}

static int api_carry(lua_State *L)
{
    Enemy *me = arg_me(L);
    World *world = world_to_change(L, "carry", ACTION_COST + world_of(L)->enemies.count / 4.0);
    bool takes = lua_isnoneornil(L, 2) || lua_toboolean(L, 2);
    bool is_held = me->grip == GRIP_HELD;
    if (world->held && takes != is_held)
        charge_search(L, 2 * body_room_work(&world->held->body, &world->terrain));
    if (takes)
        hands_take(world, me);
    else if (is_held)
        hands_let_go(world);
    world->terrain.own_deck = me->deck;
    return 0;
}

const ApiEntry API_PLAYER[] = {{GLOBAL(give), OPTIONS(1, GIFT_FIELDS)}, {METHOD(carry)}, {0}};
