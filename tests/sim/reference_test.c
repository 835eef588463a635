/* The reference model: its published tables, its timing windows, and the errors not to repeat. */
#include "support/check.h"
#include "support/scene.h"

#include <stdio.h>

#define PIXELS 16.0

#define CLASSIC "[physics]\npreset = classic\n"
#define FLAT "[map]\n\n @\n############################################################\n"

/* The player starts above `depth` rows of air, on a ledge or on nothing. */
static World *open_drop(const char *physics, int depth, bool ledge)
{
    Buffer text = {0};
    buffer_printf(&text, "%s[map]\n\n @\n%s\n", physics, ledge ? "###" : "");
    for (int row = 0; row < depth; row++)
        buffer_puts(&text, "\n");
    buffer_puts(&text, "############################################################\n");
    World *world = scene_open(text.data);
    buffer_free(&text);
    return world;
}

static void assert_prints(double units, const char *pixels)
{
    char printed[32];
    snprintf(printed, sizeof printed, "%.1f", units * PIXELS);
    assert_string_equal(printed, pixels);
}

TEST(free_fall_matches_the_table)
{
    static const char *const SPEEDS[] = {"15.0",  "165.0", "315.0", "465.0",
                                         "615.0", "765.0", "850.0"};
    static const char *const DEPTHS[] = {"0.2", "16.5", "57.8", "124.0", "215.2", "331.5", "469.8"};
    World *world = open_drop(CLASSIC, 30, false);
    const Body *body = &world->player.body;
    double top = body->position.y;
    for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
        scene_hold(world, 0, i ? 10 : 1);
        assert_prints(body->velocity.y, SPEEDS[i]);
        assert_prints(body->position.y - top, DEPTHS[i]);
    }
    scene_close(world);
}

TEST(running_matches_the_table)
{
    static const char *const SPEEDS[] = {"30.0", "132.3", "184.8", "211.7", "225.5", "232.5"};
    World *world = scene_open(CLASSIC FLAT);
    for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
        scene_hold(world, BUTTON_RIGHT, i ? 5 : 1);
        assert_prints(world->player.body.velocity.x, SPEEDS[i]);
    }
    scene_close(world);
}

TEST(friction_stops_at_zero)
{
    World *world = scene_open(CLASSIC FLAT);
    scene_hold(world, BUTTON_RIGHT, 26);
    double speed = world->player.body.velocity.x;
    for (int tick = 1; tick <= 20; tick++) {
        world_step(world, 0);
        assert_near(world->player.body.velocity.x, greater(speed - tick * 112.5 / 60, 0), 1e-12);
    }
    scene_close(world);
}

static World *walk_off(const char *physics)
{
    World *world = open_drop(physics, 30, true);
    while (world->player.body.on_ground)
        world_step(world, BUTTON_RIGHT);
    return world;
}

/* Whether a jump works when pressed in the given tick after the one that left the ledge. */
static bool jumps_late(const char *physics, int tick)
{
    World *world = walk_off(physics);
    scene_hold(world, BUTTON_RIGHT, tick - 1);
    world_step(world, BUTTON_RIGHT | BUTTON_JUMP);
    bool jumped = world_happened(world, EVENT_JUMP);
    scene_close(world);
    return jumped;
}

TEST(coyote_time_lasts_its_ticks)
{
    assert_true(jumps_late(CLASSIC, 8));
    assert_false(jumps_late(CLASSIC, 9));
    assert_true(jumps_late("", 8));
    assert_false(jumps_late("", 9));
    assert_true(jumps_late("[physics]\ncoyote_ticks = 1\n", 1));
    assert_false(jumps_late("[physics]\ncoyote_ticks = 1\n", 2));
    assert_false(jumps_late("[physics]\ncoyote_ticks = 0\n", 1));
}

TEST(a_jump_clears_coyote_time)
{
    World *worlds[] = {scene_open(CLASSIC FLAT), walk_off(CLASSIC)};
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        assert_int_equal(scene_until(worlds[i], BUTTON_RIGHT | BUTTON_JUMP, EVENT_JUMP, 1), 1);
        world_step(worlds[i], BUTTON_RIGHT);
        assert_int_equal(scene_until(worlds[i], BUTTON_RIGHT | BUTTON_JUMP, EVENT_JUMP, 12), 0);
        scene_close(worlds[i]);
    }
}

/* Whether a tap, so many ticks before a jump becomes possible, fires in that very tick. */
static bool jumps_early(const char *physics, int ticks)
{
    World *world = open_drop(physics, 10, false);
    int possible = scene_until(world, 0, EVENT_LAND, 600) + 1;
    scene_close(world);
    world = open_drop(physics, 10, false);
    for (int tick = 1; tick <= possible; tick++)
        world_step(world, tick == possible - ticks ? BUTTON_JUMP : 0);
    bool jumped = world_happened(world, EVENT_JUMP);
    assert_int_equal(scene_until(world, 0, EVENT_JUMP, 300), 0);
    scene_close(world);
    return jumped;
}

TEST(the_buffer_lasts_its_ticks)
{
    assert_true(jumps_early(CLASSIC, 0));
    assert_true(jumps_early(CLASSIC, 9));
    assert_false(jumps_early(CLASSIC, 10));
    assert_true(jumps_early("", 9));
    assert_false(jumps_early("", 10));
    assert_true(jumps_early("[physics]\nbuffer_ticks = 0\n", 0));
    assert_false(jumps_early("[physics]\nbuffer_ticks = 0\n", 1));
}

TEST(a_held_button_jumps_once)
{
    World *world = scene_open(FLAT);
    world_step(world, BUTTON_JUMP);
    assert_int_equal(scene_until(world, BUTTON_JUMP, EVENT_JUMP, 200), 0);
    scene_close(world);
}

/* The ticks of reduced gravity in a jump whose button is down for `held`. */
static int light_ticks(const char *level, int held)
{
    World *world = scene_open(level);
    const Physics *physics = &world->level->physics;
    double speed = -physics->jump_speed;
    int count = 0;
    for (int tick = 0; tick < 30; tick++) {
        world_step(world, tick < held ? BUTTON_JUMP : 0);
        double gain = world->player.body.velocity.y - speed;
        count += fabs(gain - physics->gravity * 0.4 / 60) < 1e-9;
        speed += gain;
    }
    scene_close(world);
    return count;
}

TEST(the_hold_lasts_between_its_limits)
{
    static const int HELD[][2] = {{1, 6}, {6, 6}, {7, 7}, {19, 19}, {20, 20}, {21, 20}, {30, 20}};
    for (int i = 0; i < COUNT_OF(HELD); i++)
        assert_int_equal(light_ticks(CLASSIC FLAT, HELD[i][0]), HELD[i][1]);
    assert_int_equal(light_ticks(FLAT, 1), 2);
    assert_int_equal(light_ticks(FLAT, 3), 3);
    assert_int_equal(light_ticks(FLAT, 21), 20);
}

TEST(pressing_again_does_not_renew_the_hold)
{
    World *world = scene_open(CLASSIC FLAT);
    scene_play(world, "7 jump, 1");
    double speed = world->player.body.velocity.y;
    world_step(world, BUTTON_JUMP);
    assert_near(world->player.body.velocity.y - speed, 56.25 / 60, 1e-12);
    scene_close(world);
}

typedef struct {
    double height;
    int ticks;
} Flight;

static Flight fly(World *world, int held)
{
    Flight flight = {0};
    double floor = world->player.body.position.y;
    do {
        world_step(world, flight.ticks++ < held ? BUTTON_JUMP : 0);
        flight.height = greater(flight.height, floor - world->player.body.position.y);
    } while (!world->player.body.on_ground);
    return flight;
}

TEST(a_designed_jump_has_its_height_and_time)
{
    static const double HEIGHTS[] = {1, 1.5, 2, 4, 6, 9, 13.7, 20, 30, 45, 60};
    static const double TIMES[] = {0.2, 0.21, 0.3, 0.45, 0.6, 0.8, 0.85, 1, 1.33, 1.5, 2.25, 3};
    for (int i = 0; i < 2 * COUNT_OF(HEIGHTS) * COUNT_OF(TIMES); i++) {
        double height = HEIGHTS[i / 2 % COUNT_OF(HEIGHTS)], time = TIMES[i / 2 / COUNT_OF(HEIGHTS)];
        if (height > 20 * time)
            continue;
        char *text = string_format("%sjump_height = %g\njump_time = %g\n" FLAT,
                                   i % 2 ? CLASSIC : "[physics]\n", height, time);
        World *world = scene_open(text);
        Flight flight = fly(world, 1000);
        assert_near(flight.height, height, height / 100);
        assert_near(flight.ticks, time * TICKS_PER_SECOND, 1);
        scene_close(world);
        free(text);
    }
}

TEST(the_default_jump_is_as_stated)
{
    World *world = scene_open(FLAT);
    const Physics *physics = &world->level->physics;
    assert_near(physics->gravity, 122.6, 0.5);
    assert_near(physics->jump_speed, 32.7, 0.3);
    Flight tap = fly(world, 1), held = fly(world, 1000);
    assert_int_equal((int)(tap.height / ROW_HEIGHT), 2);
    assert_int_equal((int)(held.height / ROW_HEIGHT), 4);
    assert_near(held.ticks * TICK_SECONDS * physics->run_speed, 12.75, 1e-9);
    assert_near(physics_full_jump(physics).height, held.height, 1e-9);
    scene_close(world);
}

/* Whether a jump gets the player onto a wall so many rows high. */
static bool climbs(int rows, int held)
{
    Buffer text = {0};
    buffer_puts(&text, "[map]\n");
    for (int row = rows; row > 0; row--)
        buffer_puts(&text, row == 1 ? " @####\n" : "  ####\n");
    buffer_puts(&text, "######\n");
    World *world = scene_open(text.data);
    scene_hold(world, BUTTON_RIGHT | BUTTON_JUMP, held);
    scene_hold(world, BUTTON_RIGHT, 180);
    bool on_top = world->player.body.position.y == 0;
    scene_close(world);
    buffer_free(&text);
    return on_top;
}

TEST(a_tap_climbs_two_rows_and_a_hold_four)
{
    assert_true(climbs(2, 1));
    assert_false(climbs(3, 1));
    assert_true(climbs(4, 30));
    assert_false(climbs(5, 30));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_fall_matches_the_table),
        cmocka_unit_test(running_matches_the_table),
        cmocka_unit_test(friction_stops_at_zero),
        cmocka_unit_test(coyote_time_lasts_its_ticks),
        cmocka_unit_test(a_jump_clears_coyote_time),
        cmocka_unit_test(the_buffer_lasts_its_ticks),
        cmocka_unit_test(a_held_button_jumps_once),
        cmocka_unit_test(the_hold_lasts_between_its_limits),
        cmocka_unit_test(pressing_again_does_not_renew_the_hold),
        cmocka_unit_test(a_designed_jump_has_its_height_and_time),
        cmocka_unit_test(the_default_jump_is_as_stated),
        cmocka_unit_test(a_tap_climbs_two_rows_and_a_hold_four),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
