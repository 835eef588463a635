/* The campaign as it ships: today's levels and scripts, against the stored wins. */
#include "data/campaign.h"
#include "run/run.h"
#include "support/check.h"
#include "support/scratch.h"
#include "view/camera.h"

enum { SCREEN_COLUMNS = 80, SCENE_ROWS = 22 };

typedef void Trial(Run *run, int number);

/* Each run has the level's stored win as its tape. */
static void for_each_level(Trial *trial)
{
    char *folder = source_path("levels"), *scripts = source_path("scripts/format-1");
    RunOptions options = {0};
    LIST_PUSH(options.mods, scripts);
    Campaign campaign;
    Error error;
    assert_that(campaign_load(&campaign, folder, &error), "%s", error.text);
    assert_int_equal(campaign.levels.count, 18);
    assert_int_equal(campaign.chapters.count, 3);
    for (int i = 0; i < campaign.levels.count; i++) {
        const CampaignLevel *level = &campaign.levels.items[i];
        char *path = string_format("%s/tapes/%s.tape", folder, level->name);
        Replay win;
        Run *run = run_open(&options, &(LevelFile){level->path, true}, NULL, &error);
        assert_that(run && replay_load(&win, path, &error), "%s", error.text);
        assert_int_equal(run->level->theme, level->chapter);
        run->replay.tape = win.tape;
        trial(run, i + 1);
        assert_that(!run->faults.count, "%s", run->faults.items[0].text);
        run_close(run);
        free(path);
    }
    campaign_free(&campaign);
    LIST_FREE(options.mods);
    free(scripts);
    free(folder);
}

static void win_with_every_gem(Run *run, int number)
{
    scripts_lint(run->scripts);
    while (run_replay_step(run))
        assert_false(run->world->buttons & (BUTTON_RETRY | BUTTON_ASSIST));
    const Tally *tally = &run->world->tally;
    assert_that(run->world->status == STATUS_WON && !tally->deaths,
                "the tape of level %d does not win", number);
    assert_that(tally->gems > 0 && tally->gems == run->level->gems.count,
                "the tape of level %d misses a gem", number);
}

TEST(every_stored_tape_wins)
{
    for_each_level(win_with_every_gem);
}

static void run_blindly(Run *run, int number)
{
    static const int PERIODS[] = {2, 20, 37, 55};
    for (int i = 0; number > 2 && i < 2 * COUNT_OF(PERIODS); i++) {
        int period = PERIODS[i / 2];
        world_restore(run->world, run->world->beginning);
        for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++)
            world_step(run->world, BUTTON_RIGHT | (i % 2 ? BUTTON_CAREFUL : 0) |
                                       (tick % period ? BUTTON_JUMP : 0));
        assert_that(run->world->status != STATUS_WON, "jumping every %d ticks wins level %d",
                    period, number);
    }
}

TEST(holding_right_and_jumping_wins_nothing_after_the_second_level)
{
    for_each_level(run_blindly);
}

static void watch_landings(Run *run, int number)
{
    const World *world = run->world;
    const Body *body = &world->player.body;
    for (CameraMode mode = CAMERA_FOLLOW; mode <= CAMERA_PAGE; mode++) {
        Camera camera = {.mode = mode};
        world_restore(run->world, world->beginning);
        camera_snap(&camera, run->level, body, SCREEN_COLUMNS, SCENE_ROWS);
        Rect seen = camera.window;
        for (bool was_on_ground = true; run_replay_step(run); was_on_ground = body->on_ground) {
            Cell feet = camera_cell(body);
            if (body->on_ground && !was_on_ground)
                assert_that(
                    rect_contains(seen, feet.column, feet.row + 1),
                    "level %d, camera %d: the landing at tick %d, column %d, row %d was off the screen",
                    number, mode, world->tally.tick, feet.column, feet.row);
            camera_track(&camera, run->level, body);
            /* Wherever the player can choose again, what is on the screen counts afresh. */
            bool relaunched = world_happened(world, EVENT_WALL_JUMP) ||
                              world_happened(world, EVENT_SPRING) ||
                              world_happened(world, EVENT_STOMP);
            if (body->on_ground || world->player.sliding || relaunched)
                seen = camera.window;
        }
    }
}

TEST(no_landing_of_a_stored_win_is_off_the_screen_at_take_off)
{
    for_each_level(watch_landings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_stored_tape_wins),
        scratch_test(holding_right_and_jumping_wins_nothing_after_the_second_level),
        scratch_test(no_landing_of_a_stored_win_is_off_the_screen_at_take_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
