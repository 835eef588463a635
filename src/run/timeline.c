#include "run/timeline.h"

enum { MOST_BYTES = 256 << 20 };

static const int PERIODS[TIMELINE_TIERS] = {TICKS_PER_SECOND, 30 * TICKS_PER_SECOND};

static bool release(void *context)
{
    Timeline *timeline = context;
    for (int i = 0; i < COUNT_OF(timeline->keyframes); i++) {
        struct Keyframe *keyframe = &timeline->keyframes[i];
        if (keyframe->snapshot.bytes) {
            snapshot_free(&keyframe->snapshot);
            keyframe->tick = 0;
            return true;
        }
    }
    return false;
}

static void keep(Timeline *timeline, struct Keyframe *keyframe, const World *world)
{
    size_t bytes = arena_snapshot_capacity(world->arena);
    if (keyframe->snapshot.capacity < bytes && !memory_can_spare(bytes))
        return;
    world_save(world, &keyframe->snapshot);
    keyframe->tick = world->tally.tick;
    memory_withdraw(&timeline->spare);
    timeline->spare = (Spare){release, timeline};
    memory_offer(&timeline->spare);
}

void timeline_note(Timeline *timeline, const World *world)
{
    int tick = world->tally.tick;
    size_t affordable = MOST_BYTES / TIMELINE_TIERS / arena_used(world->arena);
    int slots = int_clamp((int)affordable, 1, TIMELINE_SLOTS);
    for (int tier = timeline->has_sought ? 0 : 1; tier < TIMELINE_TIERS; tier++) {
        struct Keyframe *keyframe =
            &timeline->keyframes[tier * TIMELINE_SLOTS + tick / PERIODS[tier] % slots];
        if (tick % PERIODS[tier] == 0 && keyframe->tick != tick)
            keep(timeline, keyframe, world);
    }
}

void timeline_cut(Timeline *timeline, int tick)
{
    for (int i = 0; i < COUNT_OF(timeline->keyframes); i++)
        if (timeline->keyframes[i].tick > tick)
            timeline->keyframes[i].tick = 0;
}

void timeline_seek(Timeline *timeline, Run *run, int tick)
{
    World *world = run->world;
    tick = int_clamp(tick, 0, tape_length(&run->replay.tape));
    int nearest = world->tally.tick <= tick ? world->tally.tick : 0;
    const Snapshot *from = world->tally.tick <= tick ? NULL : world->beginning;
    for (int i = 0; i < COUNT_OF(timeline->keyframes); i++) {
        const struct Keyframe *keyframe = &timeline->keyframes[i];
        if (keyframe->tick > nearest && keyframe->tick <= tick) {
            nearest = keyframe->tick;
            from = &keyframe->snapshot;
        }
    }
    if (from)
        world_restore(world, from);
    timeline->target = tick;
    timeline->has_sought = true;
    timeline->retracing |= from != NULL;
}

bool timeline_advance(Timeline *timeline, Run *run)
{
    run->muted = timeline->retracing;
    bool stepped = run->world->tally.tick < timeline->target && run_replay_step(run);
    run->muted = false;
    if (stepped)
        timeline_note(timeline, run->world);
    else
        timeline->retracing = false;
    return stepped;
}

void timeline_free(Timeline *timeline)
{
    memory_withdraw(&timeline->spare);
    for (int i = 0; i < COUNT_OF(timeline->keyframes); i++)
        snapshot_free(&timeline->keyframes[i].snapshot);
    *timeline = (Timeline){0};
}
