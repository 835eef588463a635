/* The targets for levels and scripts, which also play a little of what they are given. */
#include "fuzz/targets.h"

#include "base/file.h"
#include "base/random.h"
#include "run/run.h"

#include <math.h>
#include <string.h>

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

/* Takes over the replay. */
static bool start_and_play(Replay *replay, uint64_t seed, bool lint)
{
    Error error;
    Run *run = run_start(replay, NULL, &error);
    if (!run)
        return fuzz_refused(&error);
    if (lint)
        scripts_lint(run->scripts);
    play_twice(run->world, seed);
    LIST_EACH (const Error, fault, run->faults)
        fuzz_printable(fault->text);
    for (int i = 0; i < run->log_count; i++)
        fuzz_printable(run->log[i]);
    bool faultless = !run->faults.count;
    run_close(run);
    return faultless;
}

bool fuzz_level(const uint8_t *bytes, size_t size)
{
    Replay replay = {0};
    if (!fuzz_decode(&replay.level, bytes, size))
        return false;
    const char *root = getenv("GULCH_SOURCE");
    char *scripts = path_join(
        root ? root : ".", text_format(&replay.level) == FORMAT_1 ? "scripts/format-1" : "scripts");
    library_add_folder(&replay.library, scripts);
    free(scripts);
    return start_and_play(&replay, size, false);
}

bool fuzz_script(const uint8_t *bytes, size_t size)
{
    static const char LEVEL[] = "[legend]\nm = mod\n[map]\n"
                                "#     ---          #\n"
                                "#                  #\n"
                                "# m  @ $  \" m  1   #\n"
                                "#########%#####  ###\n";
    Text script;
    if (!fuzz_decode(&script, bytes, size))
        return false;
    Replay replay = {0};
    library_add_script(&replay.library, "mod", script);
    REQUIRE(fuzz_decode(&replay.level, LEVEL, strlen(LEVEL)));
    return start_and_play(&replay, size, true);
}
