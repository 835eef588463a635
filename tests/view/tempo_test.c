/* Frames are spared only where the player would not miss them. */
#include "support/check.h"
#include "support/scene.h"
#include "view/scene.h"

#define LEVEL                                                                                      \
    "format = 2\n[legend]\ng = any facing=left vision.range=9 touch=none\n[map]\n\n\n\n\n\n"       \
    "                              @                              g\n"                             \
    "################################################################\n"

static World *world;
static Scene scene;

static int open_world(void **state)
{
    (void)state;
    world = scene_open(LEVEL);
    scene = (Scene){0};
    camera_snap(&scene.camera, world, 60, 14);
    return 0;
}

static int close_world(void **state)
{
    (void)state;
    scene_close(world);
    return 0;
}

/* Returns the ticks until the next frame. */
static int play(Buttons buttons, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        world_step(world, buttons);
        scene_tick(&scene, world);
    }
    return scene_frame_ticks(&scene, world);
}

TEST(a_runner_is_drawn_on_the_tick_that_enters_each_column_and_on_no_other)
{
    for (int i = 0; i < 8; i++) {
        Buttons run = i % 2 ? BUTTON_LEFT : BUTTON_RIGHT;
        int ticks = play(run, 20 + i);
        for (int frame = 0; frame < 2; frame++)
            ticks = play(run, ticks);
        for (int frame = 0; frame < 10; frame++) {
            int column = camera_cell(&world->player.body).column;
            play(run, ticks - 1);
            assert_int_equal(camera_cell(&world->player.body).column, column);
            ticks = play(run, 1);
            assert_int_equal(abs(camera_cell(&world->player.body).column - column), 1);
        }
    }
}

/* Plays for so long, a frame at a time, and returns how many frames that took. */
static int frames_in(Buttons buttons, int ticks)
{
    int frames = 0;
    for (int end = world->time + ticks, gap = 1; world->time < end; frames++)
        gap = play(buttons, gap);
    return frames;
}

TEST(a_calm_scene_gets_fewer_frames_but_enough_to_show_guards_walking)
{
    play(0, 9);
    assert_in_range(frames_in(0, TICKS_PER_SECOND), 15, 25);
}

TEST(a_jump_a_pebble_and_a_glide_are_shown_at_thirty_frames_a_second)
{
    play(0, 9);
    int gap = play(BUTTON_JUMP, 1), frames = 0;
    for (; !world->player.body.on_ground; gap = play(BUTTON_JUMP, gap), frames++)
        assert_true(TICKS_PER_SECOND / gap >= 30);
    assert_true(frames > 5);
    play(0, 60);
    for (gap = play(BUTTON_THROW, 1), frames = 0; world->thrown.count; gap = play(0, gap), frames++)
        assert_true(TICKS_PER_SECOND / gap >= 30);
    assert_true(frames > 5);
    play(0, 60);
    scene.camera.window.top -= 4;
    assert_true(TICKS_PER_SECOND / play(0, 1) >= 30);
    play(0, 9);
    assert_true(frames_in(0, TICKS_PER_SECOND) < 30);
}

TEST(so_is_a_player_who_is_seen_or_has_the_page_camera)
{
    scene.camera.mode = CAMERA_PAGE;
    assert_true(frames_in(0, TICKS_PER_SECOND) >= 30);
    scene.camera.mode = CAMERA_FOLLOW;
    play(BUTTON_RIGHT, 100);
    play(0, 30);
    assert_true(world_player_seen(world));
    assert_true(frames_in(0, TICKS_PER_SECOND) >= 30);
}

#define WORLD_TEST(name) cmocka_unit_test_setup_teardown(name, open_world, close_world)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_runner_is_drawn_on_the_tick_that_enters_each_column_and_on_no_other),
        WORLD_TEST(a_calm_scene_gets_fewer_frames_but_enough_to_show_guards_walking),
        WORLD_TEST(a_jump_a_pebble_and_a_glide_are_shown_at_thirty_frames_a_second),
        WORLD_TEST(so_is_a_player_who_is_seen_or_has_the_page_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
