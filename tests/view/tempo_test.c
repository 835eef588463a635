/* Frames are spared only where the player would not miss them. */
#include "support/check.h"
#include "support/scene.h"
#include "view/scene.h"
#include "view/tempo.h"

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
    camera_snap(&scene.camera, world->level, &world->player.body, 60, 14);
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
    return tempo_ticks(&scene.camera, world);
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

TEST(a_jump_a_pebble_a_sighting_and_the_page_camera_get_every_other_tick)
{
    assert_int_equal(play(0, 9), TEMPO_STILL);
    assert_int_equal(play(BUTTON_JUMP, 1), TEMPO_QUICK);
    assert_int_equal(play(0, 90), TEMPO_STILL);
    assert_int_equal(play(BUTTON_THROW, 1), TEMPO_QUICK);
    assert_int_equal(play(0, 90), TEMPO_STILL);
    scene.camera.mode = CAMERA_PAGE;
    assert_int_equal(play(0, 1), TEMPO_QUICK);
    scene.camera.mode = CAMERA_FOLLOW;
    scene.camera.window.top -= 4;
    assert_int_equal(play(0, 1), TEMPO_QUICK);
    assert_int_equal(play(0, 9), TEMPO_STILL);
    play(BUTTON_RIGHT, 100);
    assert_int_equal(play(0, 30), TEMPO_QUICK);
}

#define WORLD_TEST(name) cmocka_unit_test_setup_teardown(name, open_world, close_world)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_runner_is_drawn_on_the_tick_that_enters_each_column_and_on_no_other),
        WORLD_TEST(a_jump_a_pebble_a_sighting_and_the_page_camera_get_every_other_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
