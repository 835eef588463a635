/* Paths, and that an enemy which is told that one exists really gets there. */
#include "sim/links.h"
#include "sim/navigate.h"
#include "sim/roster.h"
#include "sim/signals.h"
#include "sim/tile_changes.h"
#include "support/check.h"
#include "support/scene.h"

#include <stdio.h>

typedef enum { NO_WAY, ARRIVED, LOST } Result;

static Vec goal;
static bool way_exists;

static void travel(World *world, Enemy *enemy)
{
    SteerOptions options = steer_defaults(enemy);
    int searched = 0;
    way_exists = navigate(world, enemy, goal, &options, &searched);
}

static Result journey(World *world, Vec to)
{
    goal = to;
    world_step(world, BUTTON_ASSIST);
    if (!way_exists)
        return NO_WAY;
    for (int tick = 0; tick < 6000 && world->enemies.count; tick++) {
        if (vec_distance(world->enemies.items[0]->body.position, goal) < 0.3)
            return ARRIVED;
        world_step(world, BUTTON_ASSIST);
    }
    return LOST;
}

/* The enemy `g` makes for the player. */
static Result attempt(const char *settings, const char *map)
{
    char *text =
        string_format("[legend]\ng = any touch=none speed=10 %s\n[map]\n%s", settings, map);
    World *world = scene_open_with(text, travel);
    Result result = journey(world, cell_feet(world->level->start));
    scene_close(world);
    free(text);
    return result;
}

TEST(a_walker_walks_drops_and_drops_through)
{
    assert_int_equal(attempt("jump_height=0", "  g            @\n##################\n"), ARRIVED);
    assert_int_equal(attempt("jump_height=0", "  g\n########\n\n\n  @\n##############\n"), ARRIVED);
    assert_int_equal(attempt("jump_height=0", "  g\n-----\n\n\n  @\n#####\n"), ARRIVED);
    assert_int_equal(attempt("jump_height=0", "  @\n-----\n\n\n  g\n#####\n"), NO_WAY);
}

TEST(a_walker_jumps_what_its_speed_and_height_allow)
{
    const char *step =
        "            @\n        ######\n        ######\n  g     ######\n##############\n";
    assert_int_equal(attempt("jump_height=6.5", step), ARRIVED);
    assert_int_equal(attempt("jump_height=5.9", step), NO_WAY);
    assert_int_equal(attempt("", "  g            @\n#####       ######\n"), ARRIVED);
    assert_int_equal(attempt("", "  g               @\n#####            ######\n"), NO_WAY);
    assert_int_equal(attempt("", "  g   ^^^     @\n##################\n"), ARRIVED);
    assert_int_equal(attempt("jump_height=0", "  g   ^       @\n##################\n"), NO_WAY);
}

TEST(size_and_headroom_count)
{
    const char *tunnel = "##########\n      ####\n  g          @\n################\n";
    const char *low_roof = "################\n\n  g          @\n#####     ######\n";
    const char *shaft = "  g\n######## #####\n\n\n    @\n##############\n";
    assert_int_equal(attempt("height=2 jump_height=0", tunnel), ARRIVED);
    assert_int_equal(attempt("height=2.1 jump_height=0", tunnel), NO_WAY);
    assert_int_equal(attempt("", low_roof), NO_WAY);
    assert_int_equal(attempt("width=0.8", shaft), ARRIVED);
    assert_int_equal(attempt("width=3", shaft), NO_WAY);
    assert_int_equal(attempt("jump_height=0", "  g        @\n###### #######\n"), ARRIVED);
}

TEST(a_spring_is_a_way_up)
{
    assert_int_equal(
        attempt("jump_height=0", "           @\n        ######\n\n\n\n\n  g   *\n##############\n"),
        ARRIVED);
}

TEST(a_flyer_threads_a_maze_and_a_ghost_ignores_it)
{
    const char *maze = "############\n"
                       " g  #      #\n"
                       "### # #### #\n"
                       "#   # #    #\n"
                       "# ### # ## #\n"
                       "#     #  #@#\n"
                       "############\n";
    const char *sealed = "#######\n g #  #\n   # @#\n#######\n";
    assert_int_equal(attempt("body=flyer width=1 height=2", maze), ARRIVED);
    assert_int_equal(attempt("body=flyer width=1 height=2", sealed), NO_WAY);
    assert_int_equal(attempt("body=ghost width=1 height=2", sealed), ARRIVED);
    assert_int_equal(attempt("body=fixed", "  g   @\n########\n"), NO_WAY);
}

TEST(a_flyer_crosses_a_wide_sky_without_searching_it)
{
    Buffer text = {0};
    buffer_printf(&text, "[map]\n@%400s\n", "#");
    for (int row = 0; row < 100; row++)
        buffer_puts(&text, "#\n");
    World *world = scene_open(text.data);
    Traveller bird = {1, 1, 10, 0, true};
    Path path = paths_find(world->paths, &world->terrain, &bird, (Cell){390, 2}, (Cell){3, 99});
    assert_int_equal(path.count, 387 + 97 + 1);
    assert_in_range(path.searched, path.count, 2 * path.count);
    scene_close(world);
    buffer_free(&text);
}

TEST(a_changed_tile_changes_the_way)
{
    World *world = scene_open_with("[legend]\ng = any touch=none\nD = gate open=x\n"
                                   "[map]\n############\n      D\n  g   D   @\n############\n",
                                   travel);
    assert_int_equal(journey(world, world->player.body.position), NO_WAY);
    signal_raise(world, "x");
    assert_int_equal(journey(world, world->player.body.position), ARRIVED);
    scene_close(world);
}

TEST(replanning_for_another_body_within_a_tick_counts_as_more_effort)
{
    World *world = scene_open("[legend]\ng = any\n[map]\n  g        @\n############\n");
    Enemy *enemy = world->enemies.items[0];
    SteerOptions options = steer_defaults(enemy);
    int first = 0, same = 0, other = 0;
    world_step(world, 0);
    assert_true(navigate(world, enemy, world->player.body.position, &options, &first));
    assert_true(navigate(world, enemy, world->player.body.position, &options, &same));
    options.speed++;
    assert_true(navigate(world, enemy, world->player.body.position, &options, &other));
    assert_int_equal(same, 0);
    assert_true(first > 0 && other > 10 * first);
    scene_close(world);
}

enum { COLUMNS = 60, ROWS = 16 };

static char *random_level(Random *random)
{
    static const char GLYPHS[] = "########----==^*";
    char rows[ROWS][COLUMNS + 1];
    for (int row = 0; row < ROWS; row++)
        snprintf(rows[row], sizeof rows[row], "%*s", COLUMNS, "");
    memset(rows[ROWS - 1], '#', COLUMNS);
    for (int64_t i = random_between(random, 10, 45); i > 0; i--) {
        char glyph = GLYPHS[random_between(random, 0, sizeof GLYPHS - 2)];
        int64_t row = random_between(random, 2, ROWS - 2),
                column = random_between(random, 1, COLUMNS - 9);
        memset(&rows[row][column], glyph,
               strchr("^*", glyph) ? 1 : (size_t)random_between(random, 1, 8));
    }
    rows[ROWS - 2][0] = '@';
    Buffer text = {0};
    buffer_puts(&text, "[map]\n");
    for (int row = 0; row < ROWS; row++)
        buffer_printf(&text, "%s\n", rows[row]);
    return text.data;
}

static Traveller random_traveller(Random *random)
{
    Traveller traveller = {.flies = random_unit(random) < 0.3};
    traveller.width = (double)random_between(random, 1, 6) / 2;
    traveller.height = (double)random_between(random, 1, 4);
    traveller.speed = (double)random_between(random, 4, 18);
    traveller.jump_height = (double)random_between(random, 0, 11);
    return traveller;
}

static Cell random_place(const World *world, const Traveller *traveller, Random *random)
{
    Cell cell;
    do {
        cell.column = (int)random_between(random, 0, COLUMNS - 1);
        cell.row = (int)random_between(random, 0, ROWS - 1);
    } while (!links_can_stop(&world->terrain, traveller, cell));
    return cell;
}

TEST(whoever_has_a_way_arrives)
{
    int arrivals = 0;
    for (uint64_t seed = 0; seed < 1300; seed++) {
        Random random = random_stream(seed, 0);
        char *text = random_level(&random);
        World *world = scene_open_with(text, travel);
        Traveller traveller = random_traveller(&random);
        Params params = scene_params();
        params.body = traveller.flies ? BODY_FLYER : BODY_WALKER;
        params.width = traveller.width;
        params.height = traveller.height;
        params.speed = traveller.speed;
        params.jump_height = traveller.jump_height;
        params.stomp = STOMP_NONE;
        Cell from = random_place(world, &traveller, &random),
             to = random_place(world, &traveller, &random);
        assert_non_null(roster_add(world, &SCENE_KIND, &params, cell_feet(from)));
        Result result = journey(world, cell_feet(to));
        assert_that(result != LOST, "seed %d\n%s", (int)seed, text);
        arrivals += result == ARRIVED;
        scene_close(world);
        free(text);
    }

    assert_true(arrivals > 650);
}

static uint64_t hash_path(Path path)
{
    uint64_t hash = hash_int(0, path.searched);
    for (const Step *step = path.steps; step && step < path.steps + path.count; step++) {
        hash = hash_int(hash_int(hash, step->cell.column), step->cell.row);
        hash = hash_int(hash_int(hash, step->move), step->quarters);
    }
    return hash;
}

TEST(the_cache_never_changes_an_answer)
{
    Random random = random_stream(1, 1);
    char *text = random_level(&random);
    World *world = scene_open(text);
    for (int i = 0; i < 600; i++) {
        /* More kinds of traveller than the cache holds, each coming back often. */
        Random kind = random_stream(random_bits(&random) % 80, 2);
        Traveller traveller = random_traveller(&kind);
        Cell from = random_place(world, &traveller, &random),
             to = random_place(world, &traveller, &random);
        Paths *fresh = paths_create();
        assert_true(hash_path(paths_find(fresh, &world->terrain, &traveller, from, to)) ==
                    hash_path(paths_find(world->paths, &world->terrain, &traveller, from, to)));
        paths_destroy(fresh);
        if (i % 200 == 199)
            tiles_set(world, to, TILE_ROCK, 1);
    }
    scene_close(world);
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_walks_drops_and_drops_through),
        cmocka_unit_test(a_walker_jumps_what_its_speed_and_height_allow),
        cmocka_unit_test(size_and_headroom_count),
        cmocka_unit_test(a_spring_is_a_way_up),
        cmocka_unit_test(a_flyer_threads_a_maze_and_a_ghost_ignores_it),
        cmocka_unit_test(a_flyer_crosses_a_wide_sky_without_searching_it),
        cmocka_unit_test(a_changed_tile_changes_the_way),
        cmocka_unit_test(replanning_for_another_body_within_a_tick_counts_as_more_effort),
        cmocka_unit_test(whoever_has_a_way_arrives),
        cmocka_unit_test(the_cache_never_changes_an_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
