/* The rules of a level: gems, checkpoints, gates, deaths, and meeting enemies. */
#include "sim/contact.h"
#include "sim/roster.h"
#include "sim/signals.h"
#include "sim/tile_changes.h"
#include "support/check.h"
#include "support/scene.h"

static Enemy *first_enemy(const World *world)
{
    assert_true(world->enemies.count > 0);
    return world->enemies.items[0];
}

static Tile tile(const World *world, int column, int row)
{
    return terrain_tile(&world->terrain, column, row);
}

static void retry(World *world)
{
    scene_play(world, "1 retry, 1");
}

TEST(the_exit_wins_and_stops_the_clock)
{
    World *world = scene_open("[map]\n@   >\n######\n");
    int ticks = scene_until(world, BUTTON_RIGHT, EVENT_WIN, 60);
    uint64_t hash = world_hash(world);
    scene_play(world, "10 left, 1 retry");
    assert_int_equal(world->status, STATUS_WON);
    assert_int_equal(world->tally.tick, ticks);
    assert_true(world_hash(world) == hash);
    scene_close(world);
}

TEST(death_returns_to_the_checkpoint_within_a_second_and_keeps_its_gems_and_the_clock)
{
    World *world = scene_open("[legend]\np = platform dx=9\n"
                              "[map]\np\n\n\n@ $  !  $    ^  $\n##########%#######\n");
    int ticks = scene_until(world, BUTTON_RIGHT, EVENT_DEATH, 120);
    assert_int_equal(world->status, STATUS_DEAD);
    assert_int_equal(tile(world, 10, 4), TILE_CRACKED);
    assert_int_equal(scene_until(world, BUTTON_RIGHT, EVENT_RESPAWN, 59), RESPAWN_TICKS);
    assert_int_equal(world->status, STATUS_PLAYING);
    assert_near(world->player.body.position.x, 5.5, 0);
    assert_int_equal(world->tally.tick, ticks + RESPAWN_TICKS);
    assert_int_equal(world->tally.deaths, 1);
    assert_int_equal(world->tally.gems, 1);
    assert_int_equal(tile(world, 2, 3), TILE_AIR);
    assert_int_equal(tile(world, 8, 3), TILE_GEM);
    assert_int_equal(tile(world, 16, 3), TILE_GEM);
    assert_int_equal(tile(world, 10, 4), TILE_CRUMBLY);
    assert_near(world->terrain.platforms->box.left, 0, 0);
    assert_true(scene_until(world, BUTTON_RIGHT, EVENT_DEATH, 120));
    assert_int_equal(world->tally.gems, 2);
    scene_close(world);
}

TEST(retry_acts_once_a_press_and_is_no_death)
{
    World *world = scene_open("[map]\n@\n##########\n");
    scene_play(world, "20 right, 1 retry");
    assert_true(world_happened(world, EVENT_RESPAWN));
    assert_near(world->player.body.position.x, 0.5, 0);
    assert_int_equal(scene_until(world, BUTTON_RETRY | BUTTON_RIGHT, EVENT_RESPAWN, 20), 0);
    assert_int_equal(world->tally.deaths, 0);
    scene_close(world);
}

TEST(a_checkpoint_reaches_five_rows_up_through_air)
{
    static const struct {
        const char *level;
        bool touched;
    } CASES[] = {{"[map]\n@\n### ###\n\n\n\n   !\n", true},
                 {"[map]\n@\n### ###\n\n\n\n\n\n   !\n", false},
                 {"[map]\n@\n###-###\n\n   !\n", false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = scene_open(CASES[i].level);
        world_put_player(world, (Vec){2.9, 2});
        assert_int_equal(scene_until(world, 0, EVENT_CHECKPOINT, 5), CASES[i].touched);
        assert_int_equal(scene_until(world, 0, EVENT_CHECKPOINT, 5), 0);
        scene_close(world);
    }
}

TEST(checkpoints_that_touch_are_announced_once)
{
    World *world = scene_open("[map]\n  !!\n@ !!\n#####\n");
    world_put_player(world, (Vec){3, 4});
    world_step(world, 0);
    assert_int_equal(world->events->count, 1);
    assert_int_equal(scene_until(world, 0, EVENT_CHECKPOINT, 5), 0);
    scene_close(world);
}

#define GATES "[legend]\nA = gate open=a\nB = gate open=b\ng = any signal=a\n[map]\n"

TEST(only_signals_from_before_the_checkpoint_outlast_a_death)
{
    World *world = scene_open(GATES "@  !     A B\n#############\n");
    signal_raise(world, "a");
    retry(world);
    assert_int_equal(tile(world, 9, 0), TILE_GATE);
    signal_raise(world, "a");
    scene_hold(world, BUTTON_RIGHT, 90);
    assert_near(world->player.body.position.x, 11 - PLAYER_WIDTH / 2, 1e-9);
    signal_raise(world, "b");
    assert_true(world_happened(world, EVENT_GATE));
    retry(world);
    assert_int_equal(tile(world, 9, 0), TILE_AIR);
    assert_int_equal(tile(world, 11, 0), TILE_GATE);
    scene_close(world);
}

TEST(the_death_of_its_last_carrier_raises_a_signal)
{
    World *world = scene_open(GATES "@    g   g   g  A\n#################\n");
    roster_hurt(world, world->enemies.items[1], (Wound){.amount = 1});
    world_step(world, 0);
    assert_int_equal(tile(world, 16, 0), TILE_GATE);
    assert_null(roster_find(world, 2));
    assert_int_equal(roster_find(world, 3)->id, 3);
    roster_hurt(world, roster_find(world, 1), (Wound){.amount = 1});
    roster_hurt(world, roster_find(world, 3), (Wound){.amount = 1});
    assert_int_equal(scene_until(world, 0, EVENT_SIGNAL, 1), 1);
    assert_int_equal(tile(world, 16, 0), TILE_AIR);
    retry(world);
    assert_int_equal(world->enemies.count, 3);
    scene_close(world);
}

TEST(a_gem_that_is_moved_or_made_counts_once)
{
    World *world = scene_open("[map]\n@        $\n############\n");
    for (int life = 0; life < 3; life++) {
        assert_true(life || tiles_set(world, (Cell){9, 0}, TILE_AIR, 1));
        assert_true(life || tiles_set(world, (Cell){3, 0}, TILE_GEM, 1));
        assert_true(tiles_set(world, (Cell){5, 0}, TILE_GEM, 1));
        scene_hold(world, BUTTON_RIGHT, 60);
        assert_int_equal(world->tally.gems, 2);
        retry(world);
    }
    scene_close(world);
}

TEST(rock_cannot_be_set_on_a_body_or_outside_the_map)
{
    World *world = scene_open("[legend]\ng = any\n[map]\n\n@    g\n##########\n");
    uint64_t hash = world_hash(world);
    assert_false(tiles_set(world, (Cell){0, 0}, TILE_ROCK, 1));
    assert_false(tiles_set(world, (Cell){6, 0}, TILE_ICE, 1));
    assert_false(tiles_set(world, (Cell){3, -1}, TILE_ROCK, 1));
    assert_true(tiles_set(world, (Cell){7, 0}, TILE_ROCK, 1));
    assert_true(world_hash(world) != hash);
    assert_true(tiles_set(world, (Cell){7, 0}, TILE_AIR, 1));
    assert_true(world_hash(world) == hash);
    scene_close(world);
}

TEST(the_assist_spares_the_player_everywhere)
{
    static const char *const LEVELS[] = {
        "[map]\n@     ^^^^^^^^\n##############\n",
        "[map]\n@\n######       #\n",
        "[legend]\ng = any\n[map]\n@       g\n##############\n",
        "[legend]\np = platform solid=true width=9 dy=6\n[map]\n     p\n\n\n@\n##############\n",
    };
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        World *world = scene_open(LEVELS[i]);
        assert_int_equal(scene_until(world, BUTTON_RIGHT | BUTTON_ASSIST, EVENT_DEATH, 600), 0);
        assert_false(body_fell_out(&world->player.body, &world->terrain));
        retry(world);
        assert_true(scene_until(world, BUTTON_RIGHT, EVENT_DEATH, 600));
        scene_close(world);
    }
}

static World *drop_on(const char *settings)
{
    char *text =
        string_format("[legend]\ng = any hp=2 %s\n[map]\n @\n\n\n\n\n g\n#####\n", settings);
    World *world = scene_open(text);
    free(text);
    scene_hold(world, 0, 25);
    return world;
}

TEST(a_stomp_does_what_the_enemy_says)
{
    static const struct {
        const char *settings;
        int hp, deaths;
        bool bounces;
    } CASES[] = {{"", 1, 0, true},
                 {"stomp=bounce", 2, 0, true},
                 {"stomp=kill touch=none", 2, 1, false},
                 {"stomp=none", 2, 1, false},
                 {"stomp=none touch=none", 2, 0, false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        World *world = drop_on(CASES[i].settings);
        assert_near(first_enemy(world)->params.hp, CASES[i].hp, 0);
        assert_int_equal(world->tally.deaths, CASES[i].deaths);
        assert_int_equal(world->player.body.velocity.y < 0, CASES[i].bounces);
        scene_close(world);
    }
}

TEST(a_recovering_enemy_is_harmless_and_immune)
{
    World *world = drop_on("recover=2");
    scene_hold(world, 0, 100);
    assert_true(world->player.body.on_ground);
    assert_near(first_enemy(world)->params.hp, 1, 0);
    assert_int_equal(world->tally.deaths, 0);
    assert_true(scene_until(world, 0, EVENT_DEATH, 30));
    scene_close(world);
}

TEST(a_fast_player_cannot_skip_a_thin_enemy)
{
    World *world = scene_open("[physics]\nrun_speed = 1000\nground_accel = 100000\n"
                              "[legend]\ng = any width=0.1\n[map]\n@    g\n####################\n");
    assert_int_equal(scene_until(world, BUTTON_RIGHT, EVENT_DEATH, 1), 1);
    scene_close(world);
}

TEST(a_blow_lands_in_front_within_reach_and_not_through_rock)
{
    World *world = scene_open("[legend]\ng = any facing=left\n[map]\n\n@    g\n##########\n");
    Enemy *enemy = first_enemy(world);
    assert_false(contact_strike(world, enemy, 3.1, 0));
    enemy->body.facing = 1;
    assert_false(contact_strike(world, enemy, 9, 0));
    enemy->body.facing = -1;
    tiles_set(world, (Cell){2, 0}, TILE_ROCK, 1);
    tiles_set(world, (Cell){2, 1}, TILE_ROCK, 1);
    assert_false(contact_strike(world, enemy, 9, 0));
    retry(world);
    assert_true(contact_strike(world, first_enemy(world), 3.2, 0));
    assert_int_equal(world->status, STATUS_DEAD);
    scene_close(world);
}

TEST(a_shot_stops_at_rock_and_at_its_age_and_hits_at_any_speed)
{
    static const struct {
        double y, speed;
        int life, deaths;
    } SHOTS[] = {{3, 10, 600, 1}, {3, 1000, 600, 1}, {1, 1000, 600, 0}, {3, 10, 30, 0}};
    for (int i = 0; i < COUNT_OF(SHOTS); i++) {
        World *world =
            scene_open("[legend]\ng = any\n[map]\n     #\n  @        g\n##############\n");
        Shot shot = {{11, SHOTS[i].y}, {-SHOTS[i].speed, 0}, 0, SHOTS[i].life, '*'};
        assert_true(contact_shoot(world, first_enemy(world), shot));
        scene_hold(world, 0, 70);
        assert_int_equal(world->tally.deaths, SHOTS[i].deaths);
        assert_int_equal(world->shots.count, 0);
        scene_close(world);
    }
}

TEST(an_aimed_arc_passes_through_its_target)
{
    static const Vec TARGETS[] = {{20, 0}, {-15, -6}, {9, 14}};
    for (int i = 0; i < COUNT_OF(TARGETS); i++) {
        Vec velocity = contact_aim(TARGETS[i], 40, 50);
        double time = TARGETS[i].x / velocity.x;
        assert_near(vec_length(velocity), 40, 1e-9);
        assert_near(velocity.y * time + 50 * time * time / 2, TARGETS[i].y, 1e-9);
    }
    Vec longest = contact_aim((Vec){500, 0}, 40, 50);
    assert_near(longest.x, -longest.y, 1e-9);
}

TEST(grass_hides_the_player_and_hushes_a_landing)
{
    for (int grass = 0; grass <= 1; grass++) {
        World *world = scene_open("[legend]\ng = any facing=left\n[map]\n\n@      g\n##########\n");
        tiles_set(world, (Cell){0, 1}, grass ? TILE_GRASS : TILE_AIR, 1);
        assert_int_equal(scene_until(world, 0, EVENT_SEEN, 5), !grass);
        scene_play(world, "8 jump");
        assert_true(first_enemy(world)->senses.sees);
        assert_true(scene_until(world, 0, EVENT_LAND, 60));
        assert_int_equal(world->noises.count, !grass);
        scene_close(world);
    }
}

TEST(spawns_shots_and_signals_stop_at_their_limits)
{
    World *world = scene_open("[legend]\ng = any\n[map]\n@    g\n##########\n");
    Params params = scene_params();
    int spawned = 0, shots = 0, signals = 0;
    while (roster_add(world, &SCENE_KIND, &params, (Vec){6, 2}))
        spawned++;
    while (contact_shoot(world, first_enemy(world), (Shot){.ticks_left = 1}))
        shots++;
    for (bool raised = true; raised; signals += raised) {
        char *name = string_format("s%d", signals);
        raised = signal_raise(world, name);
        free(name);
    }
    assert_int_equal(spawned, WORLD_MAX_SPAWNED);
    assert_int_equal(shots, WORLD_MAX_SHOTS);
    assert_int_equal(signals, WORLD_MAX_SIGNALS);
    scene_close(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_exit_wins_and_stops_the_clock),
        cmocka_unit_test(
            death_returns_to_the_checkpoint_within_a_second_and_keeps_its_gems_and_the_clock),
        cmocka_unit_test(retry_acts_once_a_press_and_is_no_death),
        cmocka_unit_test(a_checkpoint_reaches_five_rows_up_through_air),
        cmocka_unit_test(checkpoints_that_touch_are_announced_once),
        cmocka_unit_test(only_signals_from_before_the_checkpoint_outlast_a_death),
        cmocka_unit_test(the_death_of_its_last_carrier_raises_a_signal),
        cmocka_unit_test(a_gem_that_is_moved_or_made_counts_once),
        cmocka_unit_test(rock_cannot_be_set_on_a_body_or_outside_the_map),
        cmocka_unit_test(the_assist_spares_the_player_everywhere),
        cmocka_unit_test(a_stomp_does_what_the_enemy_says),
        cmocka_unit_test(a_recovering_enemy_is_harmless_and_immune),
        cmocka_unit_test(a_fast_player_cannot_skip_a_thin_enemy),
        cmocka_unit_test(a_blow_lands_in_front_within_reach_and_not_through_rock),
        cmocka_unit_test(a_shot_stops_at_rock_and_at_its_age_and_hits_at_any_speed),
        cmocka_unit_test(an_aimed_arc_passes_through_its_target),
        cmocka_unit_test(grass_hides_the_player_and_hushes_a_landing),
        cmocka_unit_test(spawns_shots_and_signals_stop_at_their_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
