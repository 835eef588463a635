/* Each steering behaviour against its formula, and the search for neighbours. */
#include "sim/roster.h"
#include "sim/steer.h"
#include "support/check.h"
#include "support/scene.h"

#define assert_vec(actual, want_x, want_y)                                                         \
    (assert_near((actual).x, want_x, 1e-9), assert_near((actual).y, want_y, 1e-9))

typedef void Behaviour(Enemy *enemy, Target target, const SteerOptions *options);

static Enemy enemy_of(BodyType body)
{
    Enemy enemy = {.id = 1, .body = {.position = {50, -50}, .width = 2, .height = 2, .facing = 1}};
    enemy.params = PARAM_DEFAULTS;
    enemy.params.body = (int)body;
    enemy.params.speed = 10;
    return enemy;
}

static Vec wanted(BodyType body, Behaviour *behaviour, Vec offset, Vec velocity)
{
    Enemy enemy = enemy_of(body);
    SteerOptions options = steer_defaults(&enemy);
    options.slow_radius = 20;
    behaviour(&enemy, target_point(&enemy, vec_add(enemy.body.position, offset), velocity),
              &options);
    return enemy.steering.wanted;
}

static const Vec STILL = {0, 0};

TEST(seek_and_flee_want_full_speed_along_the_line)
{
    assert_vec(wanted(BODY_FLYER, steer_seek, (Vec){3, -4}, STILL), 6, -8);
    assert_vec(wanted(BODY_FLYER, steer_flee, (Vec){3, -4}, STILL), -6, 8);
    assert_vec(wanted(BODY_FLYER, steer_seek, STILL, STILL), 0, 0);
    assert_vec(wanted(BODY_WALKER, steer_seek, (Vec){-3, -4}, STILL), -10, 0);
    assert_vec(wanted(BODY_WALKER, steer_flee, (Vec){-3, -4}, STILL), 10, 0);
}

TEST(arrive_slows_inside_its_radius)
{
    assert_vec(wanted(BODY_FLYER, steer_arrive, (Vec){30, 40}, STILL), 6, 8);
    assert_vec(wanted(BODY_FLYER, steer_arrive, (Vec){3, 4}, STILL), 6 * 5 / 20.0, 8 * 5 / 20.0);
    assert_vec(wanted(BODY_WALKER, steer_arrive, (Vec){3, 40}, STILL), 10 * 3 / 20.0, 0);
}

TEST(pursue_and_evade_lead_by_the_travel_time_up_to_a_second)
{
    /* Half a second away, so the target counts as at (3, 4). */
    assert_vec(wanted(BODY_FLYER, steer_pursue, (Vec){5, 0}, (Vec){-4, 8}), 6, 8);
    assert_vec(wanted(BODY_FLYER, steer_evade, (Vec){5, 0}, (Vec){-4, 8}), -6, -8);
    assert_vec(wanted(BODY_FLYER, steer_pursue, (Vec){40, 0}, (Vec){0, 30}), 8, 6);
}

TEST(a_body_is_aimed_at_by_its_centre)
{
    Enemy enemy = enemy_of(BODY_FLYER);
    Body body = {.position = {60, -50}, .height = 8};
    assert_vec(target_body(&enemy, &body, STILL).offset, 10, -3);
}

TEST(separation_weighs_by_the_inverse_of_distance)
{
    Enemy enemy = enemy_of(BODY_FLYER), left = enemy, above = enemy, twin = enemy;
    left.body.position.x -= 3;
    above.body.position.y -= 4;
    twin.id = 2;
    SteerOptions options = steer_defaults(&enemy);
    steer_separate(&enemy, (Enemy *[]){&left, &above}, 2, &options);
    assert_vec(enemy.steering.wanted, 8, 6); /* along (1/3, 1/4) */
    enemy.steering = (Steering){0};
    steer_separate(&enemy, (Enemy *[]){&twin}, 1, &options);
    steer_separate(&twin, (Enemy *[]){&enemy}, 1, &options);
    assert_vec(enemy.steering.wanted, -10, 0);
    assert_vec(twin.steering.wanted, 10, 0);
}

TEST(wander_seeks_a_point_that_drifts_on_a_circle_ahead)
{
    World *world = scene_open("[map]\n@\n");
    Enemy enemy = enemy_of(BODY_GHOST);
    enemy.body.velocity = (Vec){0, -2};
    SteerOptions options = steer_defaults(&enemy);
    Random twin = enemy.random;
    double degrees = 0;
    for (int tick = 0; tick < 500; tick++) {
        enemy.steering = (Steering){0};
        steer_wander(&enemy, &world->terrain, &options);
        degrees += options.jitter * (2 * random_unit(&twin) - 1);
        Vec point = {options.radius * cos(degrees * M_PI / 180),
                     options.radius * sin(degrees * M_PI / 180) - options.distance};
        assert_vec(enemy.steering.wanted, 10 * vec_unit(point).x, 10 * vec_unit(point).y);
    }
    scene_close(world);
}

TEST(calls_add_up_under_the_caps_and_without_one_the_body_brakes)
{
    World *world = scene_open("[map]\n@\n");
    Enemy enemy = enemy_of(BODY_GHOST);
    SteerOptions options = steer_defaults(&enemy);
    options.weight = 3;
    steer_seek(&enemy, (Target){.offset = {1, 0}}, &options);
    options.weight = 4;
    steer_seek(&enemy, (Target){.offset = {0, 1}}, &options);
    for (int tick = 1; tick <= 15; tick++) {
        enemy_move(&enemy, &world->terrain);
        assert_vec(enemy.body.velocity, 0.6 * int_min(tick, 10), 0.8 * int_min(tick, 10));
    }
    enemy.steering = (Steering){0};
    for (int tick = 1; tick <= 15; tick++) {
        enemy_move(&enemy, &world->terrain);
        assert_near(vec_length(enemy.body.velocity), int_max(10 - tick, 0), 1e-9);
    }
    scene_close(world);
}

static SteerOptions extra;

static SteerOptions options_for(const Enemy *enemy)
{
    SteerOptions options = steer_defaults(enemy);
    options.drop = extra.drop;
    options.pause = extra.pause;
    return options;
}

static void go_right(World *world, Enemy *enemy)
{
    SteerOptions options = options_for(enemy);
    (void)world;
    steer_seek(enemy, (Target){.offset = {9, 0}}, &options);
}

static void patrol(World *world, Enemy *enemy)
{
    SteerOptions options = options_for(enemy);
    steer_patrol(enemy, &world->terrain, world->time, &options);
}

static void wander(World *world, Enemy *enemy)
{
    SteerOptions options = options_for(enemy);
    steer_wander(enemy, &world->terrain, &options);
}

/* The box that the first enemy's feet stay in. */
static Box range_of(const char *level, Think *think, SteerOptions options)
{
    extra = options;
    World *world = scene_open_with(level, think);
    Box range = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int tick = 0; tick < 3000; tick++) {
        world_step(world, 0);
        assert_int_equal(world->enemies.count, 1);
        Vec feet = world->enemies.items[0]->body.position;
        /* The first lap is left out, so that only a lasting round counts. */
        if (tick > 600)
            range = box_union(range, (Box){feet.x, feet.y, feet.x, feet.y});
    }
    scene_close(world);
    return range;
}

#define SHELF(settings, row)                                                                       \
    "[legend]\ng = any touch=none " settings "\n[map]\n\n" row "\n"                                \
    "  ##################\n\n@\n##############################\n"

TEST(a_walker_leaves_a_ledge_only_with_drop)
{
    Box range = range_of(SHELF("", "        g"), go_right, (SteerOptions){0});
    assert_near(range.right, 18.5, 1e-6);
    assert_near(range.bottom, 4, 0);
    assert_near(range_of(SHELF("", "        g"), go_right, (SteerOptions){.drop = true}).top, 10,
                0);
}

TEST(patrol_and_wander_turn_at_walls_ledges_and_spikes)
{
    Box range = range_of(SHELF("", "   #    g"), patrol, (SteerOptions){0});
    assert_near(range.left, 5.5, 0.25);
    assert_near(range.right, 18.5, 0.25);
    range = range_of(SHELF("speed=40 accel=20", "        g     ^"), patrol, (SteerOptions){0});
    assert_near(range.left, 3.5, 0.25);
    assert_near(range.right, 12.5, 0.25);
    range = range_of(SHELF("", "   #    g"), wander, (SteerOptions){0});
    assert_near(range.left, 5.5, 0.25);
    assert_near(range.right, 18.5, 0.25);
}

TEST(a_route_loops_through_the_nearest_waypoint_of_each_digit)
{
    Box range = range_of(SHELF("route=1,2", "   1   1  g   2   2"), patrol, (SteerOptions){0});
    assert_near(range.left, 7.5, 0.5);
    assert_near(range.right, 14.5, 0.5);
    range = range_of("[legend]\ng = any body=flyer touch=none route=1,2\n"
                     "[map]\n   1\n\n      g\n\n            2\n\n@\n################\n",
                     patrol, (SteerOptions){0});
    assert_near(range.top, 2, 0.5);
    assert_near(range.bottom, 10, 0.5);
}

TEST(a_patrol_pauses_at_each_end)
{
    extra = (SteerOptions){.pause = 1};
    World *world = scene_open_with(SHELF("accel=1000", "               g"), patrol);
    const Body *body = &world->enemies.items[0]->body;
    do
        world_step(world, 0);
    while (body->velocity.x > 0);
    scene_hold(world, 0, 60);
    assert_int_equal(body->facing, 1);
    world_step(world, 0);
    assert_near(body->velocity.x, -6, 0);
    assert_int_equal(body->facing, -1);
    scene_close(world);
}

TEST(a_walker_jumps_its_height_under_the_players_gravity)
{
    World *world = scene_open(SHELF("", "        g"));
    Enemy *enemy = world->enemies.items[0];
    double top = 4;
    assert_true(enemy_jump(enemy, &world->terrain, 7));
    assert_false(enemy_jump(enemy, &world->terrain, 7));
    for (int tick = 0; tick < 60; tick++) {
        world_step(world, 0);
        top = lesser(top, enemy->body.position.y);
    }
    assert_near(4 - top, 7, 0.01);
    assert_true(enemy->body.on_ground);
    scene_close(world);
}

TEST(the_nearest_waypoint_is_that_of_a_full_search)
{
    Random random = random_stream(5, 0);
    Buffer text = {0};
    buffer_puts(&text, "[map]\n@");
    for (int i = 1; i < 3000; i++)
        buffer_puts(&text, i % 100 == 0 ? "\n" : random_unit(&random) < 0.02 ? "7" : " ");
    Level *level = scene_level(text.data);
    for (int i = 0; i < 500; i++) {
        Vec point = {120 * random_unit(&random) - 10, 80 * random_unit(&random) - 10}, found;
        double best = INFINITY;
        LIST_EACH (const Cell, cell, level->waypoints[7])
            best = lesser(best, vec_distance(cell_feet(*cell), point));
        assert_true(level_nearest_waypoint(level, 7, point, &found));
        assert_near(vec_distance(found, point), best, 0);
        assert_false(level_nearest_waypoint(level, 6, point, &found));
    }
    level_free(level);
    buffer_free(&text);
}

static void check_neighbours(const World *world, const Enemy *enemy, double radius)
{
    int count = 0, last_id = 0;
    LIST_EACH (Enemy *const, other, world->enemies)
        count += *other != enemy &&
                 vec_distance((*other)->body.position, enemy->body.position) <= radius;
    EnemyList near = crowd_near(world->crowd, &world->enemies, enemy, radius);
    assert_int_equal(near.count, count);
    double last = -1;
    LIST_EACH (Enemy *const, other, near) {
        double distance = vec_distance((*other)->body.position, enemy->body.position);
        assert_true(*other != enemy && distance <= radius);
        assert_true(distance > last || (distance == last && (*other)->id > last_id));
        last = distance;
        last_id = (*other)->id;
    }
}

TEST(the_crowd_finds_what_a_full_search_does)
{
    static const double RADII[] = {0, 5, 8, 13, 50, 1e300};
    World *world = scene_open("[map]\n@\n#\n");
    Random random = random_stream(9, 0);
    Params params = scene_params();
    params.body = BODY_GHOST;
    for (int i = 0; i < 400; i++) {
        Vec feet = {(double)random_between(&random, -60, 60),
                    (double)random_between(&random, -30, 30)};
        const Enemy *enemy = roster_add(world, &SCENE_KIND, &params, feet);
        for (int j = 0; j < COUNT_OF(RADII); j++)
            check_neighbours(world, enemy, RADII[j]);
        if (i % 50 == 0)
            crowd_forget(world->crowd);
    }
    scene_close(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seek_and_flee_want_full_speed_along_the_line),
        cmocka_unit_test(arrive_slows_inside_its_radius),
        cmocka_unit_test(pursue_and_evade_lead_by_the_travel_time_up_to_a_second),
        cmocka_unit_test(a_body_is_aimed_at_by_its_centre),
        cmocka_unit_test(separation_weighs_by_the_inverse_of_distance),
        cmocka_unit_test(wander_seeks_a_point_that_drifts_on_a_circle_ahead),
        cmocka_unit_test(calls_add_up_under_the_caps_and_without_one_the_body_brakes),
        cmocka_unit_test(a_walker_leaves_a_ledge_only_with_drop),
        cmocka_unit_test(patrol_and_wander_turn_at_walls_ledges_and_spikes),
        cmocka_unit_test(a_route_loops_through_the_nearest_waypoint_of_each_digit),
        cmocka_unit_test(a_patrol_pauses_at_each_end),
        cmocka_unit_test(a_walker_jumps_its_height_under_the_players_gravity),
        cmocka_unit_test(the_nearest_waypoint_is_that_of_a_full_search),
        cmocka_unit_test(the_crowd_finds_what_a_full_search_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
