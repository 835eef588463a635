/* Moving platforms: their paths, and what they do to bodies. */
#include "support/check.h"
#include "support/scene.h"

#define HALF (PLAYER_WIDTH / 2)

/* A wide, empty map with the player and an enemy on the platform `p`, whose top is at y = 60. */
static World *open_lift(const char *settings)
{
    Buffer text = {0};
    buffer_printf(&text, "[legend]\ng = any\np = platform width=12 %s\n[map]\n", settings);
    for (int row = 0; row < 60; row++)
        buffer_printf(&text, "%40s%s\n", "", row == 29 ? "  @      g" : row == 30 ? "p" : "");
    buffer_printf(&text, "%100s\n", "#");
    World *world = scene_open(text.data);
    buffer_free(&text);
    return world;
}

TEST(a_track_goes_out_pauses_and_comes_back)
{
    Track track = {.origin = {10, 20}, .dx = 6, .dy = -8, .speed = 5, .pause = 0.5};
    static const double PARTS[][2] = {{0, 0},     {60, 0.5}, {120, 1}, {150, 1},
                                      {210, 0.5}, {270, 0},  {300, 0}, {360, 0.5}};
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        Vec corner = track_position(&track, (int)PARTS[i][0]);
        assert_near(corner.x, 10 + 6 * PARTS[i][1], 1e-9);
        assert_near(corner.y, 20 - 8 * PARTS[i][1], 1e-9);
    }
    track.phase = 0.5;
    assert_near(track_position(&track, 0).x, 16, 1e-9);
    static const double CRAWLS[] = {0, 1e-300, 1e-307, 5e-324};
    for (int i = 0; i < COUNT_OF(CRAWLS); i++) {
        track = (Track){.origin = {10, 20}, .dx = 10, .speed = CRAWLS[i]};
        assert_near(track_position(&track, 100).x, 10, 1e-9);
    }
}

TEST(riders_stay_put_on_every_kind_of_platform)
{
    static const char *const WAYS[] = {"dx=30",       "dx=-30",       "dy=40",       "dy=-40",
                                       "dx=20 dy=30", "dx=20 dy=-30", "dx=-7 dy=-33"};
    static const double SPEEDS[] = {0.3, 6, 47, 200, 1000};
    for (int i = 0; i < 2 * COUNT_OF(WAYS) * COUNT_OF(SPEEDS); i++) {
        char *settings =
            string_format("%s speed=%g pause=0.1 solid=%s", WAYS[i / 2 % COUNT_OF(WAYS)],
                          SPEEDS[i / 2 / COUNT_OF(WAYS)], i % 2 ? "true" : "false");
        World *world = open_lift(settings);
        const Platform *platform = world->terrain.platforms;
        for (int tick = 0; tick < 900; tick++) {
            world_step(world, 0);
            assert_int_equal(world->enemies.count, 1);
            const Body *riders[] = {&world->player.body, &world->enemies.items[0]->body};
            for (int j = 0; j < COUNT_OF(riders); j++) {
                assert_that(riders[j]->on_ground, "%s: off at tick %d", settings, tick);
                assert_near(riders[j]->position.x - platform->box.left, j ? 9.5 : 2.5, 1e-6);
                assert_near(riders[j]->position.y, platform->box.top, 1e-6);
            }
            assert_int_equal(world->events->count, 0);
        }
        scene_close(world);
        free(settings);
    }
}

TEST(down_drops_through_a_one_way_platform_only)
{
    static const char *const LIFTS[] = {"dy=-40", "dy=40", "dy=40 speed=20", "dx=9", "solid=true"};
    for (int i = 0; i < COUNT_OF(LIFTS); i++) {
        World *world = open_lift(LIFTS[i]);
        scene_play(world, "5, 1 down, 40");
        bool below = world->player.body.position.y > world->terrain.platforms->box.top;
        assert_int_equal(below, !world->level->tracks.items->solid);
        scene_close(world);
    }
}

TEST(a_jump_keeps_the_platforms_velocity)
{
    World *world = open_lift("dx=40 speed=10");
    scene_play(world, "10, 30 jump");
    assert_near(player_velocity(&world->player).x, 10, 1e-9);
    assert_true(scene_until(world, 0, EVENT_LAND, 60));
    assert_near(world->player.body.position.x - world->terrain.platforms->box.left, 2.5, 1e-6);
    scene_close(world);
}

/* The upward speed that a platform adds to a jump in the given tick. */
static double boost(const char *settings, int tick)
{
    World *world = open_lift(settings);
    const Physics *physics = &world->level->physics;
    scene_hold(world, 0, tick - 1);
    world_step(world, BUTTON_JUMP);
    double plain = physics->jump_speed - physics->gravity * physics->hold_gravity / 60;
    double extra = -world->player.body.velocity.y - plain;
    scene_close(world);
    return extra;
}

TEST(the_velocity_outlasts_a_stop_by_eight_ticks)
{
    assert_near(boost("dy=-10 speed=10 pause=5", 30), 10, 1e-9);
    assert_near(boost("dy=-10 speed=10 pause=5", 60 + 8), 10, 1e-9);
    assert_near(boost("dy=-10 speed=10 pause=5", 60 + 9), 0, 1e-9);
    assert_near(boost("dy=10 speed=10", 30), 0, 1e-9);
}

TEST(careful_halts_at_the_end_of_a_moving_platform)
{
    World *world = open_lift("dx=20 dy=-7 speed=9");
    for (int tick = 0; tick < 600; tick++) {
        world_step(world, BUTTON_LEFT | BUTTON_CAREFUL);
        assert_true(world->player.body.on_ground);
    }
    assert_near(world->player.body.position.x - HALF, world->terrain.platforms->box.left, 1e-5);
    scene_close(world);
}

TEST(a_rising_platform_takes_the_rider_of_a_falling_one)
{
    World *world = scene_open("[legend]\np = platform dy=20 speed=7\nq = platform dy=-20 speed=11\n"
                              "[map]\n\n  @\np\n\n\n\n\nq\n\n\n\n\n\n\n########\n");
    scene_hold(world, 0, 90);
    assert_ptr_equal(world->player.body.riding, &world->terrain.platforms[1]);
    scene_close(world);
}

TEST(a_floor_takes_the_rider_of_a_platform_that_sinks_through_it)
{
    World *world =
        scene_open("[legend]\np = platform dy=8\n[map]\n\n  @\np\n\n------\n\n\n######\n");
    scene_hold(world, 0, 80);
    assert_near(world->player.body.position.y, 8, 0);
    assert_null(world->player.body.riding);
    scene_close(world);
}

/* The deaths in ten seconds of a solid platform with these settings. */
static int deaths_by(const char *settings, const char *map, const char *tape)
{
    char *text = string_format("[legend]\np = platform solid=true %s\n[map]\n%s", settings, map);
    World *world = scene_open(text);
    scene_play(world, tape);
    int deaths = world->tally.deaths;
    scene_close(world);
    free(text);
    return deaths;
}

TEST(a_solid_platform_kills_only_where_there_is_no_room)
{
    const char *lift = "##########\n\n\n\n\n   @\np\n##########\n";
    assert_int_equal(deaths_by("dy=-6.4", lift, "600"), 0);
    assert_int_equal(deaths_by("dy=-6.5", lift, "80"), 1);
    assert_int_equal(deaths_by("dy=-10", lift, "20, 200 right"), 0);
    const char *press = "p\n\n\n\n   @\n##########\n";
    assert_int_equal(deaths_by("dy=4.4", press, "600"), 0);
    assert_int_equal(deaths_by("dy=4.5", press, "60"), 1);
    assert_int_equal(deaths_by("width=4 dy=8", press, "600"), 0); /* it slips off the edge */
    const char *ram = "          #\n          #\np       @ #\n###########\n";
    assert_int_equal(deaths_by("width=2 dx=7.3", ram, "600"), 0);
    assert_int_equal(deaths_by("width=2 dx=7.5", ram, "90"), 1);
}

TEST(a_one_way_platform_never_crushes)
{
    World *world = scene_open("[legend]\np = platform dy=-12\n"
                              "[map]\n##########\n\n\n\n\n   @\np\n##########\n");
    assert_int_equal(scene_until(world, 0, EVENT_DEATH, 600), 0);
    scene_close(world);
}

TEST(a_thin_solid_platform_never_passes_through_the_player)
{
    static const double SPEEDS[] = {3, 12, 40, 90, 333, 1000};
    for (int i = 0; i < 2 * COUNT_OF(SPEEDS); i++) {
        char *text =
            string_format("[legend]\np = platform solid=true width=1 dx=%d speed=%g pause=60\n"
                          "[map]\np\np%9s%31s\n#########################################\n",
                          i % 2 ? 60 : 30, SPEEDS[i / 2], "@", "#");
        World *world = scene_open(text);
        bool died = scene_until(world, 0, EVENT_DEATH, 900);
        assert_that(died == i % 2, "%s", text);
        if (!died)
            assert_near(world->player.body.position.x, 31 + HALF, 1e-6);
        scene_close(world);
        free(text);
    }
}

TEST(a_solid_platform_crushes_an_enemy_too)
{
    World *world = scene_open("[legend]\ng = any\np = platform solid=true width=9 dy=6\n"
                              "[map]\np\n\n\n\n    g       @\n##############\n");
    assert_true(scene_until(world, 0, EVENT_KILL, 60));
    assert_int_equal(world->enemies.count, 0);
    scene_close(world);
}

TEST(the_index_misses_no_platform_and_stays_small)
{
    Random random = random_stream(1, 0);
    for (int reach = 10; reach <= 10000; reach *= 10) {
        TrackList tracks = {0};
        for (int i = 0; i < 200; i++)
            LIST_PUSH(tracks,
                      (Track){.origin = {4000 * random_unit(&random), 2000 * random_unit(&random)},
                              .dx = reach * (2 * random_unit(&random) - 1),
                              .dy = reach * (2 * random_unit(&random) - 1),
                              .width = 6,
                              .speed = 100});
        TrackIndex index = track_index(&tracks, (Vec){4000, 2000});
        int entries = 0;
        for (int i = 0; i < index.across * index.down; i++)
            entries += index.squares[i].count;
        assert_in_range(entries, tracks.count, 64 * tracks.count);
        for (int i = 0; i < 20 * tracks.count; i++) {
            Vec feet = track_position(&tracks.items[i % tracks.count], i);
            feet = vec_add(feet,
                           (Vec){70 * random_unit(&random) - 33, 70 * random_unit(&random) - 18});
            IndexList near = tracks_near(&index, feet);
            int found = 0;
            LIST_EACH (int, each, near)
                found += *each == i % tracks.count;
            assert_int_equal(found, 1);
        }
        track_index_free(&index);
        free(tracks.items);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_track_goes_out_pauses_and_comes_back),
        cmocka_unit_test(riders_stay_put_on_every_kind_of_platform),
        cmocka_unit_test(down_drops_through_a_one_way_platform_only),
        cmocka_unit_test(a_jump_keeps_the_platforms_velocity),
        cmocka_unit_test(the_velocity_outlasts_a_stop_by_eight_ticks),
        cmocka_unit_test(careful_halts_at_the_end_of_a_moving_platform),
        cmocka_unit_test(a_rising_platform_takes_the_rider_of_a_falling_one),
        cmocka_unit_test(a_floor_takes_the_rider_of_a_platform_that_sinks_through_it),
        cmocka_unit_test(a_solid_platform_kills_only_where_there_is_no_room),
        cmocka_unit_test(a_one_way_platform_never_crushes),
        cmocka_unit_test(a_thin_solid_platform_never_passes_through_the_player),
        cmocka_unit_test(a_solid_platform_crushes_an_enemy_too),
        cmocka_unit_test(the_index_misses_no_platform_and_stays_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
