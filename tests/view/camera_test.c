/* Both cameras, driven by the real player over generated hills. */
#include "support/check.h"
#include "support/scene.h"
#include "view/camera.h"

enum { COLUMNS = 400, ROWS = 60, GLIDE_TICKS = 8 };

/* Terraces up to three rows apart; seed 0 is flat. The player starts in the middle. */
static World *open_hills(uint64_t seed)
{
    Random random = random_stream(seed, 0);
    int ground[COLUMNS], height = ROWS / 2;
    for (int column = 0; column < COLUMNS; column++) {
        if (seed && column % 7 == 0)
            height = int_clamp(height + (int)random_between(&random, -3, 3), 12, ROWS - 2);
        ground[column] = height;
    }
    Buffer text = {0};
    buffer_puts(&text, "[map]\n");
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            bool start = column == COLUMNS / 2 && row == ground[column] - 1;
            buffer_puts(&text, start ? "@" : row >= ground[column] ? "#" : " ");
        }
        buffer_puts(&text, "\n");
    }
    World *world = scene_open(buffer_text(&text));
    buffer_free(&text);
    return world;
}

static Camera aim(const World *world, CameraMode mode, int columns, int rows)
{
    Camera camera = {.mode = mode};
    camera_snap(&camera, world->level, &world->player.body, columns, rows);
    return camera;
}

/* Returns the number of ticks in which the window moved. */
static int drive(Camera *camera, World *world, Buttons buttons, int ticks)
{
    int moves = 0;
    for (int tick = 0; tick < ticks; tick++) {
        Rect before = camera->window;
        world_step(world, buttons);
        camera_track(camera, world->level, &world->player.body);
        moves += before.left != camera->window.left || before.top != camera->window.top;
    }
    return moves;
}

static void assert_shows(const Camera *camera, int column, int row)
{
    column = int_clamp(column, 0, COLUMNS - 1);
    row = int_min(row, ROWS - 1);
    assert_that(rect_contains(camera->window, column, row), "mode %d hides column %d, row %d",
                camera->mode, column, row);
}

static void roam(CameraMode mode, int columns, int rows, uint64_t seed)
{
    World *world = open_hills(seed);
    Camera camera = aim(world, mode, columns, rows);
    Random random = random_stream(seed, 1);
    const Body *body = &world->player.body;
    Buttons buttons = 0;
    for (int tick = 0, grounded = 0; tick < 6000; tick++) {
        if (tick % 150 == 0)
            buttons = buttons_towards(random_unit(&random) < 0.5 ? -1 : 1);
        drive(&camera, world, buttons | (tick % 75 < 25 ? BUTTON_JUMP : 0), 1);
        grounded = body->on_ground ? grounded + 1 : 0;
        Cell at = camera_cell(body);
        assert_shows(&camera, at.column - 1, at.row - 1);
        assert_shows(&camera, at.column + 1, at.row + 1);
        if (grounded)
            assert_shows(&camera, at.column + 18 * body->facing, at.row);
        if (rows >= 22 && grounded > (mode == CAMERA_FOLLOW ? GLIDE_TICKS : 0)) {
            assert_shows(&camera, at.column, at.row - 9);
            assert_shows(&camera, at.column, at.row + 6);
        }
    }
    scene_close(world);
}

TEST(no_jump_is_blind)
{
    for (uint64_t seed = 1; seed <= 6; seed++) {
        for (CameraMode mode = CAMERA_FOLLOW; mode <= CAMERA_PAGE; mode++) {
            roam(mode, 60, 14, seed);
            roam(mode, 80, 22, seed);
            roam(mode, 200, 48, seed);
        }
    }
}

TEST(a_jump_on_the_spot_moves_neither_camera)
{
    for (CameraMode mode = CAMERA_FOLLOW; mode <= CAMERA_PAGE; mode++) {
        World *world = open_hills(0);
        Camera camera = aim(world, mode, 80, 22);
        assert_int_equal(drive(&camera, world, BUTTON_JUMP, 90), 0);
        scene_close(world);
    }
}

TEST(pages_turn_seldom_and_looking_back_does_not_undo_a_turn)
{
    World *world = open_hills(0);
    Camera camera = aim(world, CAMERA_PAGE, 80, 22);
    assert_in_range(drive(&camera, world, BUTTON_RIGHT, 480), 2, 3);
    for (int tick = 0; !drive(&camera, world, BUTTON_RIGHT, 1); tick++)
        assert_true(tick < 200);
    for (int i = 0; i < 5; i++) {
        assert_int_equal(drive(&camera, world, BUTTON_LEFT, 10), 0);
        assert_int_equal(drive(&camera, world, BUTTON_RIGHT, 10), 0);
    }
    assert_int_equal(camera.scrolled, 0);
    scene_close(world);
}

TEST(following_scrolls_one_column_at_a_time)
{
    World *world = open_hills(0);
    Camera camera = aim(world, CAMERA_FOLLOW, 80, 22);
    int left = camera.window.left, moves = drive(&camera, world, BUTTON_RIGHT, 300);
    assert_true(moves > 50);
    assert_int_equal(camera.window.left - left, moves);
    scene_close(world);
}

TEST(a_small_map_is_centred_and_whole)
{
    World *world = scene_open("[map]\n##########\n#        #\n# @      #\n##########\n");
    Camera camera = aim(world, CAMERA_FOLLOW, 80, 22);
    assert_int_equal(camera.window.left, -35);
    assert_int_equal(camera.window.top, -9);
    assert_int_equal(drive(&camera, world, BUTTON_RIGHT | BUTTON_JUMP, 60), 0);
    scene_close(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_jump_is_blind),
        cmocka_unit_test(a_jump_on_the_spot_moves_neither_camera),
        cmocka_unit_test(pages_turn_seldom_and_looking_back_does_not_undo_a_turn),
        cmocka_unit_test(following_scrolls_one_column_at_a_time),
        cmocka_unit_test(a_small_map_is_centred_and_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
