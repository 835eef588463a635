/* What holds for every map, platform, setting and button: tried on seeded random ones. */
#include "sim/navigate.h"
#include "sim/roster.h"
#include "support/check.h"
#include "support/scene.h"

#include <stdio.h>

enum { COLUMNS = 48, ROWS = 20, WORLDS = 250, TICKS = 600 };

static int between(Random *random, int low, int high)
{
    return (int)random_between(random, low, high);
}

static double speed_of(Random *random, bool wild)
{
    return wild && between(random, 0, 2) == 0 ? between(random, 50, 1000) : between(random, 2, 30);
}

static void add_map(Buffer *text, Random *random)
{
    static const char GLYPHS[] = "##########-----===%%%^*\"$!pqrgf";
    char rows[ROWS][COLUMNS + 1];
    int sparseness = between(random, 8, 40);
    for (int row = 0; row < ROWS; row++)
        snprintf(rows[row], sizeof rows[row], "%*s", COLUMNS, "");
    memset(rows[ROWS - 1], '#', COLUMNS - 3);
    for (int i = 0; i < ROWS * COLUMNS / sparseness; i++) {
        char glyph = GLYPHS[between(random, 0, sizeof GLYPHS - 2)];
        int row = between(random, 0, ROWS - 2), column = between(random, 0, COLUMNS - 6);
        memset(&rows[row][column], glyph,
               strchr("#-=%", glyph) ? (size_t)between(random, 1, 5) : 1);
    }
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            if (strchr("gf", rows[row][column]))
                rows[row][column] = '1';
    int row = between(random, 1, ROWS - 2), column = between(random, 0, COLUMNS - 4);
    rows[row][column] = '@';
    rows[row - 1][column] = ' ';
    buffer_puts(text, "[map]\n");
    for (row = 0; row < ROWS; row++)
        buffer_printf(text, "%s\n", rows[row]);
}

/* A wild level has speeds up to the limit. */
static char *random_level(Random *random, bool wild)
{
    Buffer text = {0};
    buffer_printf(&text, "[physics]\npreset = %s\n", between(random, 0, 3) ? "default" : "classic");
    if (wild) {
        static const char *const KEYS[] = {"jump_speed", "terminal_speed", "run_speed",
                                           "wall_jump_speed"};
        for (int i = 0; i < COUNT_OF(KEYS); i++)
            buffer_printf(&text, "%s = %g\n", KEYS[i], speed_of(random, true));
        buffer_printf(&text, "gravity = %g\nground_accel = 9000\n", 10 * speed_of(random, true));
    }
    buffer_puts(&text, "[legend]\n");
    for (const char *letter = "pqr"; *letter; letter++) {
        buffer_printf(&text, "%c = platform width=%d", *letter, between(random, 1, 8));
        buffer_printf(&text, " dx=%d", between(random, 0, 2) ? between(random, -20, 20) : 0);
        buffer_printf(&text, " dy=%d", between(random, 0, 2) ? between(random, -20, 20) : 0);
        buffer_printf(&text, " speed=%g", speed_of(random, wild));
        buffer_printf(&text, " solid=%s\n", between(random, 0, 1) ? "true" : "false");
    }
    add_map(&text, random);
    return text.data;
}

static void roam(World *world, Enemy *enemy)
{
    SteerOptions options = steer_defaults(enemy);
    int searched = 0;
    options.drop = enemy->id % 2;
    if (enemy->id % 3 || !navigate(world, enemy, world->player.body.position, &options, &searched))
        steer_wander(enemy, &world->terrain, &options);
    if (random_unit(&enemy->random) < 0.02)
        enemy_jump(enemy, &world->terrain, enemy->params.jump_height);
}

/* Each waypoint gets an enemy of some size, if it has room. */
static World *random_world(const char *text, Random *random, bool wild)
{
    World *world = scene_open_with(text, roam);
    LIST_EACH (const Cell, cell, world->level->waypoints[1]) {
        Params params = scene_params();
        params.body = between(random, 0, 2) ? BODY_WALKER : BODY_FLYER;
        params.width = between(random, 1, 8) / 2.0;
        params.height = between(random, 1, 8) / 2.0;
        params.speed = speed_of(random, wild);
        params.accel = 10 * params.speed;
        params.touch = TOUCH_NONE;
        roster_add(world, &SCENE_KIND, &params, cell_feet(*cell));
    }
    world_begin(world);
    return world;
}

static Buttons next_buttons(Random *random, Buttons held)
{
    if (between(random, 0, 9))
        return held;
    Buttons buttons = buttons_towards(between(random, -1, 1));
    buttons |= between(random, 0, 1) ? BUTTON_JUMP : 0;
    buttons |= between(random, 0, 5) ? 0 : BUTTON_DOWN;
    return buttons | (between(random, 0, 4) ? 0 : BUTTON_CAREFUL);
}

/* Written apart from the engine's own collision code, which it is to judge. */
static bool in_rock(const Terrain *terrain, Box box, unsigned except)
{
    box = box_inset(box, 1e-5, 1e-5);
    for (int row = (int)floor(box.top / 2); row <= (int)floor(box.bottom / 2); row++)
        for (int column = (int)floor(box.left); column <= (int)floor(box.right); column++)
            if (terrain_is(terrain, column, row, TRAIT_SOLID) &&
                !terrain_is(terrain, column, row, except))
                return true;
    return false;
}

static bool in_platform(const Terrain *terrain, Box box)
{
    for (int i = 0; i < terrain->level->tracks.count; i++)
        if (terrain->platforms[i].track->solid &&
            box_overlaps(terrain->platforms[i].box, box_inset(box, 1e-5, 1e-5)))
            return true;
    return false;
}

/* Whether the body can get from one place to the other through air, by moves on one axis that stay
 * near the box between them: three legs, of which the first is a detour of at most `slack`. */
static bool connected(const Terrain *terrain, const Body *body, double slack)
{
    Vec from = body->start, to = body->position;
    for (int step = 0; step <= 8 * slack; step++) {
        for (int axis = 0; axis < 4; axis++) {
            double detour = (axis % 2 ? step : -step) / 8.0;
            Vec first = axis < 2 ? (Vec){from.x + detour, from.y} : (Vec){from.x, from.y + detour};
            Vec second = axis < 2 ? (Vec){first.x, to.y} : (Vec){to.x, first.y};
            const Vec corners[] = {from, first, second, to};
            bool clear = true;
            for (int leg = 0; clear && leg < 3; leg++)
                clear = !in_rock(
                    terrain,
                    box_union(body_box_at(body, corners[leg]), body_box_at(body, corners[leg + 1])),
                    TRAIT_REGROWS);
            if (clear)
                return true;
        }
    }
    return false;
}

static const char *fault_of(const World *world, const Body *body, bool traced)
{
    if (!isfinite(body->position.x + body->position.y + body->velocity.x + body->velocity.y))
        return "is not finite";
    if (in_rock(&world->terrain, body_box(body), 0))
        return "is in rock";
    if (in_platform(&world->terrain, body_box(body)))
        return "is in a platform";
    return traced && !connected(&world->terrain, body, 2) ? "passed through rock" : NULL;
}

static void play_at_random(uint64_t seed, bool wild, bool platforms)
{
    Random random = random_stream(seed, wild);
    char *text = random_level(&random, wild);
    for (char *glyph = strstr(text, "[map]") + 5; !platforms && *glyph; glyph++)
        if (strchr("pqr", *glyph))
            *glyph = ' ';
    World *world = random_world(text, &random, wild);
    /* A platform at a wild speed adds legs to a tick's move that `connected` does not try. */
    bool traced = !(wild && platforms);
    for (int tick = 1; tick <= TICKS; tick++) {
        world_step(world, next_buttons(&random, world->buttons));
        const char *fault =
            world->status == STATUS_PLAYING ? fault_of(world, &world->player.body, traced) : NULL;
        assert_that(!fault, "seed %d, tick %d: the player %s\n%s", (int)seed, tick, fault, text);
        LIST_EACH (Enemy *const, enemy, world->enemies) {
            fault = fault_of(world, &(*enemy)->body, traced);
            assert_that(!fault, "seed %d, tick %d: enemy %d %s\n%s", (int)seed, tick, (*enemy)->id,
                        fault, text);
        }
    }
    scene_close(world);
    free(text);
}

TEST(bodies_keep_out_of_rock)
{
    for (uint64_t seed = 0; seed < WORLDS; seed++)
        play_at_random(seed, false, true);
}

TEST(bodies_keep_out_of_rock_at_any_speed)
{
    for (uint64_t seed = 0; seed < WORLDS; seed++)
        play_at_random(seed, true, seed % 2);
}

TEST(a_lone_platform_crushes_nobody_who_has_room)
{
    for (uint64_t seed = 0; seed < WORLDS; seed++) {
        Random random = random_stream(seed, 5);
        int width = between(&random, 1, 8), dx = between(&random, -15, 15),
            dy = between(&random, -12, 0);
        char *text =
            string_format("[legend]\np = platform solid=true width=%d dx=%d dy=%d speed=%g\n"
                          "[map]\n%5001s\n%5002s\n\n\n%10000s\n",
                          width, dx, dy, speed_of(&random, true), "@", "p", "^");
        World *world = scene_open(text);
        for (int tick = 0; tick < TICKS; tick++) {
            world_step(world, next_buttons(&random, world->buttons));
            assert_that(!world_happened(world, EVENT_DEATH) ||
                            body_fell_out(&world->player.body, &world->terrain),
                        "seed %d, tick %d", (int)seed, tick);
        }
        scene_close(world);
        free(text);
    }
}

TEST(every_jump_within_the_stated_bounds_can_be_designed)
{
    Random random = random_stream(0, 6);
    for (int i = 0; i < WORLDS; i++) {
        Physics physics = physics_preset(i % 2 ? PRESET_CLASSIC : PRESET_DEFAULT);
        physics.jump_time = 0.2 + 2.8 * random_unit(&random);
        physics.jump_height =
            1 + (20 * physics.jump_time - 1) * lesser(1.2 * random_unit(&random), 1);
        assert_that(physics_design_jump(&physics), "height %g, time %g", physics.jump_height,
                    physics.jump_time);
    }
}

TEST(a_restored_snapshot_runs_on_to_the_same_hash)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        Random random = random_stream(seed, 2);
        char *text = random_level(&random, false);
        World *world = random_world(text, &random, false);
        Snapshot snapshot = {0};
        for (int tick = between(&random, 0, TICKS); tick > 0; tick--)
            world_step(world, next_buttons(&random, world->buttons));
        world_save(world, &snapshot);
        uint64_t hashes[3] = {0};
        for (int run = 0; run < COUNT_OF(hashes); run++) {
            Random buttons = random_stream(seed, run == 1 ? 3 : 4);
            world_restore(world, &snapshot);
            for (int tick = 0; tick < TICKS; tick++) {
                world_step(world, next_buttons(&buttons, world->buttons));
                hashes[run] = hash_word(hashes[run], world_hash(world));
            }
        }
        assert_true(hashes[0] == hashes[2]);
        snapshot_free(&snapshot);
        scene_close(world);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bodies_keep_out_of_rock),
        cmocka_unit_test(bodies_keep_out_of_rock_at_any_speed),
        cmocka_unit_test(a_lone_platform_crushes_nobody_who_has_room),
        cmocka_unit_test(every_jump_within_the_stated_bounds_can_be_designed),
        cmocka_unit_test(a_restored_snapshot_runs_on_to_the_same_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
