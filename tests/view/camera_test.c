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
    camera_snap(&camera, world, columns, rows);
    return camera;
}

/* Returns the number of ticks in which the window moved. */
static int drive(Camera *camera, World *world, Buttons buttons, int ticks)
{
    int moves = 0;
    for (int tick = 0; tick < ticks; tick++) {
        Rect before = camera->window;
        world_step(world, buttons);
        camera_track(camera, world);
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

TEST(following_takes_a_lead_as_the_player_runs_and_never_moves_by_itself)
{
    World *world = open_hills(0);
    Camera camera = aim(world, CAMERA_FOLLOW, 80, 22);
    for (int way = -1; way <= 1; way += 2) {
        for (int tick = 0; tick < 300; tick++) {
            int left = camera.window.left;
            drive(&camera, world, buttons_towards(way), 1);
            assert_in_range(abs(camera.window.left - left), 0, 2);
        }
        assert_int_equal(camera_cell(&world->player.body).column - camera.window.left,
                         40 - 10 * way);
    }
    assert_true(drive(&camera, world, BUTTON_LEFT, 50) > 0);
    drive(&camera, world, 0, 15);
    assert_int_equal(drive(&camera, world, 0, 120), 0);
    scene_close(world);
}

TEST(a_few_steps_back_do_not_move_the_following_camera)
{
    World *world = open_hills(0);
    Camera camera = aim(world, CAMERA_FOLLOW, 80, 22);
    drive(&camera, world, BUTTON_RIGHT, 60);
    drive(&camera, world, 0, 15);
    assert_int_equal(drive(&camera, world, BUTTON_LEFT, 20), 0);
    scene_close(world);
}

typedef struct {
    char glyph;
    int column, row; /* from the player */
} Extra;

/* The player stands on a ledge that ends `brink` columns to their right, in a great hall. */
static World *open_hall(const char *legend, int brink, const Extra *extras, int count)
{
    static char map[ROWS][COLUMNS + 1];
    for (int row = 0; row < ROWS; row++) {
        memset(map[row], ' ', COLUMNS);
        map[row][COLUMNS] = '\n';
    }
    memset(map[ROWS / 2 + 1], '-', COLUMNS / 2 + (size_t)brink);
    map[ROWS / 2][COLUMNS / 2] = '@';
    for (int i = 0; i < count; i++)
        map[ROWS / 2 + extras[i].row][COLUMNS / 2 + extras[i].column] = extras[i].glyph;
    char *text = string_format("[legend]\n%s\n[map]\n%.*s", legend, (int)sizeof map, (char *)map);
    World *world = scene_open(text);
    free(text);
    return world;
}

static bool shows(const Camera *camera, const Enemy *enemy)
{
    Cell feet = camera_cell(&enemy->body);
    return rect_contains(camera->window, feet.column, feet.row);
}

#define WATCHER "g = any body=fixed touch=none vision.range=30 vision.angle=360"

TEST(whoever_sees_the_player_is_on_the_screen_and_was_before)
{
    Random random = random_stream(1, 0);
    int sightings = 0;
    for (int round = 0; round < 120; round++) {
        int way = round / 2 % 2 ? 1 : -1;
        Extra watcher = {'g', way * (int)random_between(&random, 45, 90),
                         (int)random_between(&random, -12, 12)};
        World *world = open_hall(WATCHER, COLUMNS / 2, &watcher, 1);
        const Enemy *enemy = world->enemies.items[0];
        world->enemies.items[0]->body.facing = -way;
        Camera camera = aim(world, (CameraMode)(round % 2), 80, 22);
        for (int tick = 0, shown = 0; tick < 600; tick++) {
            drive(&camera, world, buttons_towards(way), 1);
            shown = shows(&camera, enemy) ? shown + 1 : 0;
            sightings += enemy->senses.sees;
            assert_that(!enemy->senses.sees || shown >= TICKS_PER_SECOND / 2,
                        "round %d, tick %d: shown for %d ticks", round, tick, shown);
        }
        scene_close(world);
    }
    assert_true(sightings > 10000);
}

TEST(one_who_sees_from_afar_without_warning_is_shown_at_once)
{
    for (CameraMode mode = CAMERA_FOLLOW; mode <= CAMERA_PAGE; mode++) {
        World *world = open_hall(WATCHER, 9, &(Extra){'g', -65, 15}, 1);
        Camera camera = aim(world, mode, 80, 22);
        Enemy *enemy = world->enemies.items[0];
        assert_false(shows(&camera, enemy));
        enemy->params.vision.range = 100;
        drive(&camera, world, 0, 1);
        assert_true(enemy->senses.sees && shows(&camera, enemy));
        assert_shows(&camera, COLUMNS / 2 + 1, ROWS / 2 - 1);
        scene_close(world);
    }
}

TEST(two_who_do_not_fit_together_do_not_take_turns)
{
    for (CameraMode mode = CAMERA_FOLLOW; mode <= CAMERA_PAGE; mode++) {
        World *world = open_hall(WATCHER, 9, (Extra[]){{'g', -5, -13}, {'g', 5, 13}}, 2);
        Camera camera = aim(world, mode, 80, 22);
        drive(&camera, world, 0, 30);
        assert_int_equal(drive(&camera, world, 0, 120), 0);
        assert_true(shows(&camera, world->enemies.items[0]) ||
                    shows(&camera, world->enemies.items[1]));
        scene_close(world);
    }
}

TEST(the_next_guard_is_shown_in_place_of_sky)
{
    for (CameraMode mode = CAMERA_FOLLOW; mode <= CAMERA_PAGE; mode++) {
        World *world = open_hall(WATCHER, 9, &(Extra){'g', 58, 10}, 1);
        Camera camera = aim(world, mode, 80, 22);
        assert_true(shows(&camera, world->enemies.items[0]));
        scene_close(world);
    }
}

TEST(bare_rock_gives_way_to_a_room_below_and_to_a_tower_above)
{
    for (int round = 0; round < 4; round++) {
        bool is_tower = round / 2;
        Buffer text = {0};
        buffer_puts(&text, "[map]\n");
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < 200; column++) {
                bool shaft = column > 120 && (is_tower ? row < 30 : row > 30) && column % 9;
                buffer_puts(&text, row == 30 && column == 3          ? "@"
                                   : shaft || row == 29 || row == 30 ? " "
                                                                     : "#");
            }
            buffer_puts(&text, "\n");
        }
        World *world = scene_open(text.data);
        world_put_player(world, (Vec){100, 31 * ROW_HEIGHT});
        Camera camera = aim(world, (CameraMode)(round % 2), 80, 22);
        assert_shows(&camera, 125, is_tower ? 30 - 14 : 30 + 11);
        scene_close(world);
        buffer_free(&text);
    }
}

TEST(one_who_stops_at_a_drop_is_shown_its_bottom)
{
    for (CameraMode mode = CAMERA_FOLLOW; mode <= CAMERA_PAGE; mode++) {
        World *world = open_hall("", 9, (Extra[]){{'#', 10, 12}, {'#', 11, 12}}, 2);
        Camera camera = aim(world, mode, 80, 22);
        assert_false(rect_contains(camera.window, COLUMNS / 2 + 10, ROWS / 2 + 12));
        drive(&camera, world, BUTTON_RIGHT | BUTTON_CAREFUL, 90);
        assert_shows(&camera, COLUMNS / 2 + 10, ROWS / 2 + 12);
        scene_close(world);
    }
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
        cmocka_unit_test(following_takes_a_lead_as_the_player_runs_and_never_moves_by_itself),
        cmocka_unit_test(a_few_steps_back_do_not_move_the_following_camera),
        cmocka_unit_test(whoever_sees_the_player_is_on_the_screen_and_was_before),
        cmocka_unit_test(one_who_sees_from_afar_without_warning_is_shown_at_once),
        cmocka_unit_test(two_who_do_not_fit_together_do_not_take_turns),
        cmocka_unit_test(the_next_guard_is_shown_in_place_of_sky),
        cmocka_unit_test(bare_rock_gives_way_to_a_room_below_and_to_a_tower_above),
        cmocka_unit_test(one_who_stops_at_a_drop_is_shown_its_bottom),
        cmocka_unit_test(a_small_map_is_centred_and_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
