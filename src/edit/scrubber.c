#include "edit/scrubber.h"

enum { KEYFRAME_BYTES = 64 << 20 };

/* The sky is open, and nobody sees or hears so far. */
static void send_player_away(World *world)
{
    world_put_player(world, (Vec){0, -FARTHEST / 2});
}

static void keep_if_due(Scrubber *scrubber)
{
    if (scrubber->tick == scrubber->kept * SCRUBBER_KEYFRAME_TICKS &&
        (size_t)scrubber->kept * scrubber->keyframes[0].capacity < KEYFRAME_BYTES)
        world_save(scrubber->check.world, &scrubber->keyframes[scrubber->kept++]);
}

void scrubber_open(Scrubber *scrubber, const RunOptions *options, const LevelFile *file,
                   const Text *text)
{
    scrubber_close(scrubber);
    scrubber->check.muted = true;
    if (text && check_world_open_level(&scrubber->check, options, file, text)) {
        send_player_away(scrubber->check.world);
        keep_if_due(scrubber);
    }
}

void scrubber_close(Scrubber *scrubber)
{
    for (int i = 0; i < scrubber->kept; i++)
        snapshot_free(&scrubber->keyframes[i]);
    check_world_close(&scrubber->check);
    *scrubber = (Scrubber){0};
}

bool scrubber_seek(Scrubber *scrubber, int tick)
{
    World *world = scrubber->check.world;
    tick = int_clamp(tick, 0, SCRUBBER_TICKS);
    if (!world || tick == scrubber->tick)
        return false;
    int keyframe = int_min(tick / SCRUBBER_KEYFRAME_TICKS, scrubber->kept - 1);
    if (tick < scrubber->tick || keyframe * SCRUBBER_KEYFRAME_TICKS > scrubber->tick) {
        world_restore(world, &scrubber->keyframes[keyframe]);
        scrubber->tick = keyframe * SCRUBBER_KEYFRAME_TICKS;
        return true;
    }
    world_step(world, 0);
    send_player_away(world);
    scrubber->tick++;
    keep_if_due(scrubber);
    return true;
}
