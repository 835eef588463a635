#include "run/timeline.h"

static const int PERIODS[TIMELINE_TIERS] = {TICKS_PER_SECOND, 30 * TICKS_PER_SECOND};

void timeline_note(Timeline *timeline, const World *world)
{
    int tick = world->tally.tick;
    size_t affordable = TIMELINE_BYTES / TIMELINE_TIERS / arena_used(world->arena);
    int slots = int_clamp((int)affordable, 1, TIMELINE_SLOTS);
    for (int tier = timeline->has_sought ? 0 : 1; tier < TIMELINE_TIERS; tier++) {
        struct Keyframe *keyframe =
            &timeline->keyframes[tier * TIMELINE_SLOTS + tick / PERIODS[tier] % slots];
        if (tick % PERIODS[tier] == 0 && keyframe->tick != tick) {
            world_save(world, &keyframe->snapshot);
            keyframe->tick = tick;
        }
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
    for (int i = 0; i < COUNT_OF(timeline->keyframes); i++)
        snapshot_free(&timeline->keyframes[i].snapshot);
    *timeline = (Timeline){0};
}
