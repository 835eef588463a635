/* Moving a run through its tape. */
#include "script/scripted.h"

#include "run/timeline.h"

enum { LENGTH = 2500 };

static void play_at_random(Run *run, Timeline *timeline, Random *random, uint64_t *hashes)
{
    Buttons buttons = 0;
    timeline_cut(timeline, run->world->tally.tick);
    while (run->world->tally.tick < LENGTH) {
        if (random_between(random, 0, 15) == 0)
            buttons = (Buttons)random_between(random, 0, BUTTON_CAREFUL * 2 - 1);
        run_step(run, buttons);
        timeline_note(timeline, run->world);
        hashes[run->world->tally.tick] = world_hash(run->world);
    }
}

TEST(any_tick_can_be_reached_again_also_after_the_tape_has_changed)
{
    Run *run = scripted_level("[legend]\ne = warden facing=left\n" FLAT_MAP);
    Timeline timeline = {0};
    Random random = random_stream(3, 0);
    uint64_t hashes[LENGTH + 1] = {world_hash(run->world)};
    for (int take = 0; take < 3; take++) {
        play_at_random(run, &timeline, &random, hashes);
        for (int seek = 0; seek < 20; seek++) {
            int tick = (int)random_between(&random, -100, LENGTH + 100);
            /* A seek that is given up half way leaves no trace. */
            timeline_seek(&timeline, run, (int)random_between(&random, 0, LENGTH));
            timeline_advance(&timeline, run);
            timeline_seek(&timeline, run, tick);
            for (int at = run->world->tally.tick; timeline_advance(&timeline, run);)
                assert_int_equal(run->world->tally.tick, ++at);
            assert_true(world_hash(run->world) == hashes[int_clamp(tick, 0, LENGTH)]);
        }
    }
    timeline_free(&timeline);
    scripted_close(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(any_tick_can_be_reached_again_also_after_the_tape_has_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
