/* How the player moves among tiles. */
#include "support/check.h"
#include "support/scene.h"

#define HALF (PLAYER_WIDTH / 2)

static Vec feet(const World *world)
{
    return world->player.body.position;
}

/* The least y that the feet reach while the buttons are held. */
static double peak(World *world, Buttons buttons, int ticks)
{
    double least = feet(world).y;
    for (int tick = 0; tick < ticks; tick++) {
        world_step(world, buttons);
        least = lesser(least, feet(world).y);
    }
    return least;
}

TEST(the_player_starts_in_the_middle_of_the_cell)
{
    World *world = scene_open("[map]\n\n\n   @\n#####\n");
    assert_near(feet(world).x, 3.5, 0);
    assert_near(feet(world).y, 6, 0);
    assert_true(world->player.body.on_ground);
    scene_close(world);
}

TEST(the_player_fits_one_column_and_two_rows_but_not_one_row)
{
    World *world = scene_open("[map]\n"
                              "   #####\n"
                              "         #\n"
                              " @\n"
                              "############\n");
    scene_hold(world, BUTTON_RIGHT, 90);
    assert_near(feet(world).x, 9 - HALF, 1e-9);
    scene_close(world);
    world = scene_open("[map]\n\n @\n######## ###\n######## ###\n######## ###\n############\n");
    scene_hold(world, BUTTON_RIGHT, 120);
    assert_near(feet(world).y, 10, 0);
    scene_close(world);
}

TEST(the_sides_are_endless_walls_without_grip_and_the_bottom_kills)
{
    World *world = scene_open("[map]\n@\n#\n");
    scene_play(world, "20 left jump, 1 left");
    assert_int_equal(scene_until(world, BUTTON_LEFT | BUTTON_JUMP, EVENT_WALL_JUMP, 15), 0);
    assert_near(feet(world).x, HALF, 1e-9);
    assert_true(feet(world).y < 0);
    assert_int_equal(world->player.sliding, 0);
    scene_close(world);
    world = scene_open("[map]\n@\n");
    assert_true(scene_until(world, 0, EVENT_DEATH, 60));
    assert_true(feet(world).y - PLAYER_HEIGHT > 2);
    scene_close(world);
}

TEST(standing_gathers_no_fall_speed)
{
    World *world = scene_open("[map]\n @\n---\n\n\n\n###\n");
    scene_hold(world, 0, 2000);
    assert_near(world->player.body.velocity.y, 0, 0);
    world_step(world, BUTTON_DOWN);
    assert_near(world->player.body.velocity.y, world->level->physics.gravity / 60, 1e-12);
    scene_close(world);
}

TEST(a_ledge_is_passed_from_below_and_dropped_through_one_at_a_time)
{
    World *world = scene_open("[map]\n\n---\n\n---\n @\n###\n");
    scene_play(world, "60 jump");
    assert_near(feet(world).y, 2, 0);
    scene_play(world, "1 down");
    assert_int_equal(scene_until(world, BUTTON_JUMP, EVENT_JUMP, 5), 0);
    scene_play(world, "60");
    assert_near(feet(world).y, 6, 0);
    scene_play(world, "120 down");
    assert_near(feet(world).y, 10, 0);
    assert_true(world->player.body.on_ground);
    scene_close(world);
}

TEST(the_last_sliver_of_a_ledge_holds_jump_after_jump)
{
    static const double SLIVERS[] = {0.3, 0.01, 1e-4, 1e-6};
    for (int i = 0; i < 2 * COUNT_OF(SLIVERS); i++) {
        World *world = scene_open("[map]\n   @\n  ---  \n       #\n");
        double x = i % 2 ? 5 + HALF - SLIVERS[i / 2] : 2 - HALF + SLIVERS[i / 2];
        world_put_player(world, (Vec){x, 2});
        for (int held = 1; held <= 25; held++) {
            scene_hold(world, BUTTON_JUMP, held);
            assert_true(scene_until(world, 0, EVENT_LAND, 60));
            assert_near(feet(world).y, 2, 0);
        }
        scene_close(world);
    }
}

TEST(falling_into_the_side_of_a_ledge_does_not_block)
{
    World *world = scene_open("[map]\n\n@\n\n  ------\n  ------\n  ------\n  ------\n########\n");
    while (!world->player.body.on_ground) {
        double x = feet(world).x;
        world_step(world, BUTTON_RIGHT);
        assert_true(feet(world).x > x && world->player.body.velocity.x > 0);
    }
    scene_close(world);
}

TEST(rising_through_a_ledge_against_a_wall_does_not_ground)
{
    World *world = scene_open("[map]\n  #\n  #\n  #\n  #\n--#\n--#\n @#\n###\n");
    do {
        world_step(world, BUTTON_RIGHT | BUTTON_JUMP);
        assert_false(world->player.body.on_ground);
    } while (world->player.body.velocity.y < 0);
    assert_near(feet(world).y, 14 - 9, 0.09);
    scene_close(world);
}

TEST(a_wall_of_many_tiles_has_no_seams)
{
    for (int held = 1; held <= 25; held++) {
        World *world = scene_open("[map]\n  #\n  =\n  #\n  %\n  #\n  =\n @#\n###\n");
        scene_hold(world, BUTTON_RIGHT | BUTTON_JUMP, held);
        assert_true(scene_until(world, BUTTON_RIGHT, EVENT_LAND, 200));
        assert_near(feet(world).y, 14, 0);
        scene_close(world);
    }
}

#define SHAFT(wall)                                                                                \
    "[map]\n"                                                                                      \
    "           " wall "\n          @" wall "\n           " wall "\n           " wall "\n"         \
    "           " wall "\n           " wall "\n           " wall "\n           " wall "\n"         \
    "           " wall "\n           " wall "\n############\n"

TEST(pressing_a_wall_slows_the_fall)
{
    World *world = scene_open("[physics]\nwall_slide_speed = 5\n" SHAFT("#"));
    scene_hold(world, BUTTON_RIGHT, 30);
    assert_near(world->player.body.velocity.y, 5, 0);
    assert_int_equal(world->player.sliding, 1);
    scene_hold(world, 0, 2);
    assert_true(world->player.body.velocity.y > 5);
    assert_int_equal(world->player.sliding, 0);
    scene_close(world);
}

TEST(a_wall_jump_is_forced_away_for_its_ticks)
{
    World *world = scene_open("[physics]\nwall_jump_speed = 12\nwall_jump_ticks = 7\n" SHAFT("#"));
    scene_hold(world, BUTTON_RIGHT, 30);
    assert_int_equal(scene_until(world, BUTTON_RIGHT | BUTTON_JUMP, EVENT_WALL_JUMP, 1), 1);
    assert_true(world->player.body.velocity.y < -30);
    scene_hold(world, BUTTON_RIGHT | BUTTON_JUMP, 7);
    assert_near(world->player.body.velocity.x, -12, 0);
    assert_int_equal(world->player.body.facing, -1);
    world_step(world, BUTTON_RIGHT | BUTTON_JUMP);
    assert_true(world->player.body.velocity.x > -12);
    scene_close(world);
}

TEST(a_wall_jump_works_from_a_little_off_the_wall)
{
    static const double GAPS[] = {0, 0.74, 0.76};
    for (int i = 0; i < COUNT_OF(GAPS); i++) {
        World *world = scene_open(SHAFT("#"));
        world_put_player(world, (Vec){11 - HALF - GAPS[i], 8});
        assert_int_equal(scene_until(world, BUTTON_JUMP, EVENT_WALL_JUMP, 10), GAPS[i] < 0.75);
        scene_close(world);
    }
}

TEST(ice_gives_no_grip_and_no_wall_renews_coyote_time)
{
    World *world = scene_open(SHAFT("="));
    scene_hold(world, BUTTON_RIGHT, 15);
    assert_true(world->player.body.velocity.y > 30);
    world_step(world, BUTTON_RIGHT | BUTTON_JUMP);
    assert_int_equal(world->events->count, 0);
    scene_close(world);
    world = scene_open(SHAFT("#"));
    scene_play(world, "30 right, 8 left");
    assert_false(player_can_jump(&world->player));
    world_step(world, BUTTON_LEFT | BUTTON_JUMP);
    assert_int_equal(world->events->count, 0);
    scene_close(world);
}

#define OVERHANG(floor)                                                                            \
    "[map]\n\n\n\n\n"                                                                              \
    "   ####\n"                                                                                    \
    "\n" floor "\n"                                                                                \
    "#########\n"

TEST(a_head_slides_past_a_corner_that_it_clips_by_under_a_column)
{
    static const struct {
        double x, ends;
    } JUMPS[] = {{2.8, 3 - HALF}, {3.6, 3 - HALF}, {3.7, 3.7}, {6.3, 6.3}, {6.4, 7 + HALF}};
    for (int i = 0; i < COUNT_OF(JUMPS); i++) {
        World *world = scene_open(OVERHANG("@"));
        world_put_player(world, (Vec){JUMPS[i].x, 14});
        assert_near(14 - peak(world, BUTTON_JUMP, 40), JUMPS[i].x == JUMPS[i].ends ? 0.4 : 9, 0.09);
        assert_near(feet(world).x, JUMPS[i].ends, 1e-9);
        scene_close(world);
    }
}

TEST(a_corner_never_slides_the_player_onto_spikes)
{
    World *world = scene_open("[physics]\ngravity = 100\njump_speed = 30\n" OVERHANG("  ^@"));
    assert_int_equal(scene_until(world, BUTTON_JUMP, EVENT_DEATH, 90), 0);
    assert_near(feet(world).x, 3.5, 0);
    scene_close(world);
}

TEST(ice_scales_acceleration_and_friction)
{
    World *world = scene_open("[physics]\npreset = classic\nice_friction = 0.25\n"
                              "[map]\n @\n==============================\n");
    const Body *body = &world->player.body;
    world_step(world, BUTTON_RIGHT);
    assert_near(body->velocity.x, 112.5 * 0.25 / 60, 1e-12);
    scene_hold(world, BUTTON_RIGHT, 40);
    double speed = body->velocity.x;
    world_step(world, 0);
    assert_near(speed - body->velocity.x, 112.5 * 0.25 / 60, 1e-12);
    scene_close(world);
}

TEST(the_air_has_its_own_acceleration_and_the_same_friction)
{
    World *world = scene_open("[physics]\npreset = classic\n[map]\n @\n####################\n");
    const Body *body = &world->player.body;
    scene_play(world, "1 jump, 1 jump right");
    assert_near(body->velocity.x, 56.25 / 60, 1e-12);
    scene_play(world, "20 right");
    double speed = body->velocity.x;
    scene_play(world, "1 left right");
    assert_near(speed - body->velocity.x, 112.5 / 60, 1e-12);
    scene_close(world);
}

TEST(a_spring_throws_to_its_height_whatever_the_buttons)
{
    static const Buttons HELD[] = {0, BUTTON_JUMP, BUTTON_DOWN};
    for (int i = 0; i < COUNT_OF(HELD); i++) {
        World *world = scene_open("[physics]\nspring_height = 25\n[map]\n @\n\n\n *\n###\n");
        for (int bounce = 0; bounce < 3; bounce++) {
            assert_true(scene_until(world, HELD[i], EVENT_SPRING, 200));
            assert_near(8 - peak(world, HELD[i], 50), 25, 0.05);
        }
        scene_close(world);
    }
    World *world = scene_open("[map]\n @  *\n##########\n");
    assert_true(scene_until(world, BUTTON_RIGHT | BUTTON_CAREFUL, EVENT_SPRING, 60));
    assert_near(2 - peak(world, 0, 50), 17, 0.05);
    scene_close(world);
}

TEST(rock_crumbles_on_time_and_grows_back_once_it_is_clear)
{
    World *world = scene_open("[physics]\ncrumble_time = 0.5\nregrow_time = 1\n"
                              "[map]\n\n @\n#%#\n#  \n###\n");
    assert_int_equal(scene_until(world, 0, EVENT_CRUMBLE, 60), 1 + 30);
    scene_hold(world, 0, 120);
    assert_near(feet(world).y, 8, 0);
    assert_int_equal(terrain_tile(&world->terrain, 1, 2), TILE_CRUMBLED);
    world_put_player(world, (Vec){0.5, 4});
    world_step(world, 0);
    assert_int_equal(terrain_tile(&world->terrain, 1, 2), TILE_CRUMBLY);
    world_put_player(world, (Vec){1.5, 4});
    assert_true(scene_until(world, 0, EVENT_CRUMBLE, 60));
    world_put_player(world, (Vec){0.5, 4});
    scene_hold(world, 0, 59);
    assert_int_equal(terrain_tile(&world->terrain, 1, 2), TILE_CRUMBLED);
    world_step(world, 0);
    assert_int_equal(terrain_tile(&world->terrain, 1, 2), TILE_CRUMBLY);
    scene_close(world);
}

TEST(only_the_player_cracks_rock)
{
    World *world = scene_open("[legend]\ng = any\n[map]\n\n@    g\n###%%%%%\n");
    assert_int_equal(scene_until(world, 0, EVENT_CRUMBLE, 120), 0);
    scene_close(world);
}

TEST(careful_halts_at_a_brink_with_its_running_speed)
{
    static const char *const BRINKS[] = {
        "[map]\n @            ^^\n##############################\n",
        "[map]\n @\n##############^^##############\n##############################\n",
        "[map]\n @\n##############\n\n\n\n##############################\n",
        "[map]\n @\n--------------               #\n",
        "[map]\n @\n==============               #\n",
    };
    for (int i = 0; i < COUNT_OF(BRINKS); i++) {
        World *world = scene_open(BRINKS[i]);
        scene_hold(world, BUTTON_RIGHT | BUTTON_CAREFUL, 900);
        assert_int_equal(world->tally.deaths, 0);
        assert_near(feet(world).x, 14 - HALF, 1e-6);
        assert_near(world->player.body.velocity.x, 15, 1e-6);
        assert_true(world->player.at_brink);
        scene_hold(world, BUTTON_RIGHT | BUTTON_CAREFUL | BUTTON_JUMP, 50);
        assert_near(feet(world).x, 14 - HALF + 12.5, 1e-6);
        assert_int_equal(world->tally.deaths, 0);
        scene_close(world);
    }
}

TEST(spikes_kill_from_the_side_from_above_and_from_below)
{
    static const struct {
        const char *level;
        Buttons buttons;
    } DEATHS[] = {{"[map]\n @  ^\n########\n", BUTTON_RIGHT},
                  {"[map]\n @\n\n ^\n###\n", 0},
                  {"[map]\n ^\n\n\n @\n###\n", BUTTON_JUMP}};
    for (int i = 0; i < COUNT_OF(DEATHS); i++) {
        World *world = scene_open(DEATHS[i].level);
        assert_true(scene_until(world, DEATHS[i].buttons, EVENT_DEATH, 20));
        scene_close(world);
    }
}

TEST(careful_steps_down_two_rows)
{
    World *world = scene_open("[map]\n @\n####\n\n####################\n");
    scene_hold(world, BUTTON_RIGHT | BUTTON_CAREFUL, 120);
    assert_near(feet(world).y, 6, 0);
    scene_close(world);
}

#define FASTEST                                                                                    \
    "[physics]\ngravity = 100000\njump_speed = 1000\nterminal_speed = 1000\n"                      \
    "run_speed = 1000\nground_accel = 100000\nair_accel = 100000\n"

/* A fall at the speed limit onto one thin row. */
static World *plunge(int depth, const char *row)
{
    Buffer text = {0};
    buffer_puts(&text, FASTEST "[map]\n@\n");
    for (int i = 0; i < depth + 30; i++)
        buffer_printf(&text, "%s\n", i == depth ? row : "");
    buffer_puts(&text, "#\n");
    World *world = scene_open(text.data);
    buffer_free(&text);
    scene_hold(world, 0, 10);
    return world;
}

TEST(at_any_speed_thin_things_are_felt)
{
    for (int depth = 10; depth < 20; depth++) {
        World *floor = plunge(depth, "#"), *ledge = plunge(depth, "-");
        World *spikes = plunge(depth, "^"), *gem = plunge(depth, "$");
        assert_near(feet(floor).y, 2 * (depth + 1), 0);
        assert_near(feet(ledge).y, 2 * (depth + 1), 0);
        assert_int_equal(spikes->tally.deaths, 1);
        assert_int_equal(gem->tally.gems, 1);
        scene_close(floor);
        scene_close(ledge);
        scene_close(spikes);
        scene_close(gem);
    }
    World *world = scene_open(FASTEST "[map]\n@     ^    #\n##############################\n");
    world_step(world, BUTTON_RIGHT);
    assert_near(feet(world).x, 11 - HALF, 1e-9);
    assert_int_equal(world->tally.deaths, 1);
    scene_close(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_starts_in_the_middle_of_the_cell),
        cmocka_unit_test(the_player_fits_one_column_and_two_rows_but_not_one_row),
        cmocka_unit_test(the_sides_are_endless_walls_without_grip_and_the_bottom_kills),
        cmocka_unit_test(standing_gathers_no_fall_speed),
        cmocka_unit_test(a_ledge_is_passed_from_below_and_dropped_through_one_at_a_time),
        cmocka_unit_test(the_last_sliver_of_a_ledge_holds_jump_after_jump),
        cmocka_unit_test(falling_into_the_side_of_a_ledge_does_not_block),
        cmocka_unit_test(rising_through_a_ledge_against_a_wall_does_not_ground),
        cmocka_unit_test(a_wall_of_many_tiles_has_no_seams),
        cmocka_unit_test(pressing_a_wall_slows_the_fall),
        cmocka_unit_test(a_wall_jump_is_forced_away_for_its_ticks),
        cmocka_unit_test(a_wall_jump_works_from_a_little_off_the_wall),
        cmocka_unit_test(ice_gives_no_grip_and_no_wall_renews_coyote_time),
        cmocka_unit_test(a_head_slides_past_a_corner_that_it_clips_by_under_a_column),
        cmocka_unit_test(a_corner_never_slides_the_player_onto_spikes),
        cmocka_unit_test(ice_scales_acceleration_and_friction),
        cmocka_unit_test(the_air_has_its_own_acceleration_and_the_same_friction),
        cmocka_unit_test(a_spring_throws_to_its_height_whatever_the_buttons),
        cmocka_unit_test(rock_crumbles_on_time_and_grows_back_once_it_is_clear),
        cmocka_unit_test(only_the_player_cracks_rock),
        cmocka_unit_test(careful_halts_at_a_brink_with_its_running_speed),
        cmocka_unit_test(spikes_kill_from_the_side_from_above_and_from_below),
        cmocka_unit_test(careful_steps_down_two_rows),
        cmocka_unit_test(at_any_speed_thin_things_are_felt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
