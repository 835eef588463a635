/* One long run with scripted enemies, whose hash is the same from every compiler and machine.
 *
 * If this hash changes, so do the results of replays that people have kept. */
#include "data/library.h"
#include "script/scripts.h"
#include "support/check.h"
#include "support/scene.h"
#include "support/scratch.h"

#include <inttypes.h>

/* By format. */
static const uint64_t GOLDEN_HASHES[FORMAT_NEWEST] = {0x5cae5c44df7bd236, 0x455a1f8b3aad9c3b,
                                                      0x6acd286d0fe7caa8};

enum { TICKS = 10 * 60 * TICKS_PER_SECOND, SEED = 1849 };

typedef struct {
    Library library;
    ScriptHooks hooks;
    Level *level;
    World *world;
} Golden;

static bool load(void *library, const char *name, int skip, Place place, Text *text, Error *error)
{
    return library_find(library, name, skip, place, text, error);
}

static void refuse(void *context, const Error *error)
{
    (void)context;
    check_failed(__FILE__, __LINE__, "%s", error->text);
}

static void golden_open(Golden *golden, int format)
{
    char *folder = source_path("tests/sim/golden");
    char *text = source_read("tests/sim/golden/golden.level");
    *golden =
        (Golden){.hooks = {.load = load, .context = &golden->library, .faults.report = refuse}};
    library_add_folder(&golden->library, folder);
    golden->level = scene_level(text);
    golden->level->rules = rules_of(format);
    golden->world = world_create(golden->level, SEED);
    Error error;
    assert_that(scripts_populate(scripts_attach(golden->world, &golden->hooks), &error), "%s",
                error.text);
    world_begin(golden->world);
    free(folder);
    free(text);
}

static void golden_close(Golden *golden)
{
    world_destroy(golden->world);
    level_free(golden->level);
    library_free(&golden->library);
}

/* They depend on the tick alone. The assist is on half of the time, so that some lives are long. */
static Buttons buttons_at(int tick)
{
    Random slow = random_stream((uint64_t)tick / 70, 0),
           quick = random_stream((uint64_t)tick / 11, 1);
    Buttons buttons = buttons_towards(random_unit(&slow) < 0.5 ? -1 : 1);
    buttons |= random_unit(&slow) < 0.3 ? BUTTON_CAREFUL : 0;
    buttons |= random_unit(&quick) < 0.5 ? BUTTON_JUMP : 0;
    buttons |= random_unit(&quick) < 0.1 ? BUTTON_DOWN : 0;
    return buttons | (tick / 3000 % 2 ? BUTTON_ASSIST : 0);
}

/* Folds the hashes of so many more ticks into one, and notes each kind of event in `seen`. */
static uint64_t play(World *world, int ticks, unsigned *seen)
{
    uint64_t hash = 0;
    for (int tick = 0; tick < ticks; tick++) {
        world_step(world, buttons_at(world->tally.tick));
        hash = hash_word(hash, world_hash(world));
        LIST_EACH (const Event, event, *world->events)
            *seen |= 1U << event->type;
    }
    return hash;
}

TEST(a_long_run_has_the_golden_hash)
{
    const unsigned unpressed = 1U << EVENT_WIN | 1U << EVENT_THROW | 1U << EVENT_USE;
    unsigned seen = unpressed;
    for (int format = 1; format <= FORMAT_NEWEST; format++) {
        Golden golden;
        golden_open(&golden, format);
        uint64_t hash = play(golden.world, TICKS, &seen);
        assert_that(hash == GOLDEN_HASHES[format - 1], "in format %d the hash is 0x%016" PRIx64,
                    format, hash);
        golden_close(&golden);
    }
    for (int type = 0; type < EVENT_COUNT; type++)
        assert_that(seen >> type & 1, "no %s happened", EVENT_NAMES[type]);
}

TEST(a_restored_snapshot_runs_on_to_the_same_hash)
{
    Golden straight, winding;
    golden_open(&straight, FORMAT_NEWEST);
    golden_open(&winding, FORMAT_NEWEST);
    Snapshot snapshot = {0};
    unsigned seen = 0;
    for (int leg = 0; leg < 40; leg++) {
        world_save(winding.world, &snapshot);
        scene_hold(winding.world, leg % 2 ? BUTTON_LEFT : BUTTON_RIGHT | BUTTON_RETRY, 150);
        world_restore(winding.world, &snapshot);
        assert_true(play(winding.world, 137, &seen) == play(straight.world, 137, &seen));
    }
    snapshot_free(&snapshot);
    golden_close(&straight);
    golden_close(&winding);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_run_has_the_golden_hash),
        cmocka_unit_test(a_restored_snapshot_runs_on_to_the_same_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
