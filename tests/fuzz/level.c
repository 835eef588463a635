/* The target for levels, which also plays a little of any that it is given. */
#include "fuzz/targets.h"

#include "base/random.h"
#include "data/level_file.h"
#include "sim/world.h"

#include <math.h>

enum { STRETCHES = 6, STRETCH_TICKS = 15 };

static uint64_t play(World *world, uint64_t seed)
{
    Random random = random_stream(seed, 0);
    for (int stretch = 0; stretch < STRETCHES; stretch++) {
        Buttons buttons = (Buttons)random_between(&random, 0, BUTTON_RETRY - 1);
        for (int tick = 0; tick < STRETCH_TICKS; tick++) {
            world_step(world, buttons);
            Vec feet = world->player.body.position;
            REQUIRE(isfinite(feet.x) && isfinite(feet.y));
        }
    }
    return world_hash(world);
}

static void play_twice(World *world, uint64_t seed)
{
    Snapshot start = {0};
    world_save(world, &start);
    uint64_t hash = play(world, seed);
    world_restore(world, &start);
    REQUIRE(play(world, seed) == hash);
    snapshot_free(&start);
}

bool fuzz_level(const uint8_t *bytes, size_t size)
{
    Text text;
    Error error;
    if (!fuzz_decode(&text, bytes, size))
        return false;
    Level *level = level_parse(&text, &error);
    text_free(&text);
    if (!level)
        return fuzz_refused(&error);
    World *world = world_create(level, 0);
    world_begin(world);
    play_twice(world, size);
    world_destroy(world);
    level_free(level);
    return true;
}
