/* Lines of sight against exact geometry, and the edges of a cone. */
#include "sim/enemy.h"
#include "support/check.h"
#include "support/scene.h"

/* Every grid of 3 by 3 cells, seen between all points of a lattice of half cells. The grid sits one
 * column from the map's sides. In lattice steps all geometry is in whole numbers, and so exact. */
#define CELLS 3
#define STEPS 2
#define POINTS (CELLS * STEPS + 1)

typedef struct {
    int x, y;
} Point;

/* A part of the line's length: above / below, with below > 0. */
typedef struct {
    int above, below;
} Ratio;

static bool less(Ratio a, Ratio b)
{
    return a.above * b.below < b.above * a.below;
}

static bool rock(unsigned grid, int column, int row)
{
    return column >= 0 && column < CELLS && row >= 0 && row < CELLS &&
           (grid >> (row * CELLS + column) & 1);
}

static bool narrow(int from, int to, int low, int high, Ratio *enter, Ratio *leave)
{
    if (from == to)
        return from > low && from < high;
    Ratio in = to > from ? (Ratio){low - from, to - from} : (Ratio){from - high, from - to};
    Ratio out = to > from ? (Ratio){high - from, to - from} : (Ratio){from - low, from - to};
    *enter = less(*enter, in) ? in : *enter;
    *leave = less(out, *leave) ? out : *leave;
    return true;
}

/* Whether the segment meets the inside of a block of cells. */
static bool enters(Point a, Point b, int column, int row, int columns, int rows)
{
    Ratio enter = {0, 1}, leave = {1, 1};
    return narrow(a.x, b.x, column * STEPS, (column + columns) * STEPS, &enter, &leave) &&
           narrow(a.y, b.y, row * STEPS, (row + rows) * STEPS, &enter, &leave) &&
           less(enter, leave);
}

static bool passes(Point a, Point b, Point corner)
{
    Point to_a = {a.x - corner.x, a.y - corner.y}, to_b = {b.x - corner.x, b.y - corner.y};
    return to_a.x * to_b.y == to_a.y * to_b.x && to_a.x * to_b.x + to_a.y * to_b.y < 0;
}

static bool blocked(unsigned grid, Point a, Point b)
{
    for (int row = 0; row < CELLS; row++) {
        for (int column = 0; column < CELLS; column++) {
            bool here = rock(grid, column, row), right = rock(grid, column + 1, row);
            bool below = rock(grid, column, row + 1), across = rock(grid, column + 1, row + 1);
            Point corner = {(column + 1) * STEPS, (row + 1) * STEPS};
            if ((here && enters(a, b, column, row, 1, 1)) ||
                (here && right && enters(a, b, column, row, 2, 1)) ||
                (here && below && enters(a, b, column, row, 1, 2)) ||
                (((here && across) || (right && below)) && passes(a, b, corner)))
                return true;
        }
    }
    return false;
}

static Vec in_world(Point point)
{
    return (Vec){1 + (double)point.x / STEPS, ROW_HEIGHT * point.y / STEPS};
}

TEST(sight_agrees_with_exact_geometry_on_every_small_grid)
{
    World *world = scene_open("[map]\n\n\n\n\n\n    @\n");
    Terrain *terrain = &world->terrain;
    for (unsigned grid = 0; grid < 1U << (CELLS * CELLS); grid++) {
        for (int i = 0; i < CELLS * CELLS; i++)
            terrain_set(terrain, world->arena, (Cell){1 + i % CELLS, i / CELLS},
                        grid >> i & 1 ? TILE_ROCK : TILE_AIR);
        for (int i = 0; i < POINTS * POINTS; i++) {
            for (int j = 0; j < POINTS * POINTS; j++) {
                Point a = {i % POINTS, i / POINTS}, b = {j % POINTS, j / POINTS};
                Vec hit;
                bool expected = blocked(grid, a, b);
                assert_that(i == j ||
                                (sight_clear(terrain, in_world(a), in_world(b)) != expected &&
                                 sight_cast(terrain, in_world(a), in_world(b), &hit) == expected),
                            "grid %o, (%d, %d) to (%d, %d)", grid, a.x, a.y, b.x, b.y);
            }
        }
    }
    scene_close(world);
}

TEST(sight_is_the_same_both_ways_where_rounding_decides)
{
    World *world = scene_open("[map]\n@  #   #\n  #  #\n #    # #\n    #\n");
    Random random = random_stream(0, 0);
    int clear = 0;
    for (int i = 0; i < 100000; i++) {
        Vec corner = {(double)random_between(&random, 1, 8),
                      2.0 * (double)random_between(&random, 0, 4)};
        Vec way = {random_unit(&random) - 0.5, random_unit(&random) - 0.5};
        Vec a = vec_add(corner, way), b = vec_sub(corner, vec_scale(way, 3 * random_unit(&random)));
        assert_true(sight_clear(&world->terrain, a, b) == sight_clear(&world->terrain, b, a));
        clear += sight_clear(&world->terrain, a, b);
    }
    assert_in_range(clear, 20000, 80000);
    scene_close(world);
}

TEST(only_rock_blocks_and_a_cast_says_where)
{
    World *world = scene_open("[legend]\nD = gate open=x\n[map]\n@ -\"^*$!> = % D #\n");
    static const double FACES[] = {10, 12, 14, 16};
    Vec from = {0.5, 1}, hit;
    for (int i = 0; i < COUNT_OF(FACES); i++) {
        assert_true(sight_cast(&world->terrain, from, (Vec){16.5, 1}, &hit));
        assert_near(hit.x, FACES[i], 1e-12);
        from.x = FACES[i] + 1;
    }
    assert_true(sight_cast(&world->terrain, (Vec){8.5, -4}, (Vec){12.5, 4}, &hit));
    assert_near(hit.x, 10.5, 1e-12);
    assert_near(hit.y, 0, 1e-12);
    scene_close(world);
}

static Vec polar(Vec apex, double degrees, double distance)
{
    return vec_add(
        apex, (Vec){distance * cos(degrees * M_PI / 180), distance * sin(degrees * M_PI / 180)});
}

TEST(a_cone_holds_its_edges_and_nothing_beyond)
{
    static const double ANGLES[] = {1, 70, 90, 180, 270, 359}, LOOKS[] = {0, 30, -90, 200};
    for (int i = 0; i < 2 * COUNT_OF(ANGLES) * COUNT_OF(LOOKS); i++) {
        Enemy enemy = {.body = {.position = {50, 20}, .height = 4, .facing = i % 2 ? 1 : -1}};
        enemy.params.vision.range = 24;
        enemy.params.vision.angle = ANGLES[i / 2 % COUNT_OF(ANGLES)];
        enemy.params.look = LOOKS[i / 2 / COUNT_OF(ANGLES)];
        Cone cone = enemy_cone(&enemy);
        double axis = i % 2 ? enemy.params.look : 180 - enemy.params.look;
        for (int side = -1; side <= 1; side += 2) {
            double edge = axis + side * enemy.params.vision.angle / 2;
            assert_true(cone_contains(&cone, polar((Vec){50, 17}, edge, 24)));
            assert_false(cone_contains(&cone, polar((Vec){50, 17}, edge + side * 0.01, 12)));
        }
        assert_false(cone_contains(&cone, polar((Vec){50, 17}, axis, 24.001)));
    }
}

TEST(a_full_cone_sees_behind_and_an_empty_one_nothing)
{
    Enemy enemy = {.body = {.height = 2, .facing = 1}, .params.vision = {10, 360}};
    Cone cone = enemy_cone(&enemy);
    assert_true(cone_contains(&cone, (Vec){-10, -1}));
    enemy.params.vision.range = 0;
    cone = enemy_cone(&enemy);
    assert_false(cone_contains(&cone, cone.apex));
}

TEST(the_head_or_the_feet_give_the_player_away)
{
    static const struct {
        const char *rows;
        bool seen;
    } COVER[] = {{"\n @#", true}, {"  #\n @ ", true}, {"  #\n @#", false}};
    for (int i = 0; i < COUNT_OF(COVER); i++) {
        char *text = string_format("[legend]\ng = any facing=left\n[map]\n%s        g\n"
                                   "##############\n",
                                   COVER[i].rows);
        World *world = scene_open(text);
        world_step(world, 0);
        assert_int_equal(world->enemies.items[0]->senses.sees, COVER[i].seen);
        scene_close(world);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_agrees_with_exact_geometry_on_every_small_grid),
        cmocka_unit_test(sight_is_the_same_both_ways_where_rounding_decides),
        cmocka_unit_test(only_rock_blocks_and_a_cast_says_where),
        cmocka_unit_test(a_cone_holds_its_edges_and_nothing_beyond),
        cmocka_unit_test(a_full_cone_sees_behind_and_an_empty_one_nothing),
        cmocka_unit_test(the_head_or_the_feet_give_the_player_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
