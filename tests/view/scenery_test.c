/* Scenery is kept from frame to frame, and must never be out of date. */
#include "support/check.h"
#include "support/scene.h"
#include "view/scene.h"

enum { COLUMNS = 200, ROWS = 50 };

/* Sky, then floors with holes in them. The guard's lamp and cone reach across most of a window. */
static World *open_random_land(Random *random, bool dark)
{
    static const char CLUTTER[] = "#-=%^\"*$!>s";
    Buffer level = {0};
    buffer_printf(&level,
                  "format = 2\ndark = %s\n[legend]\ns = sign text=\"Hi\"\n"
                  "g = any body=ghost touch=none vision.range=30 light.range=20\n[map]\n"
                  "\n\n\n  @   g\n",
                  dark ? "true" : "false");
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int row = i / COLUMNS, roll = (int)random_between(random, 0, 150);
        char glyph = row % 8 == 7 && i % 40 < 34 ? '#' : ' ';
        buffer_add(&level, row > 4 && roll < (int)strlen(CLUTTER) ? &CLUTTER[roll] : &glyph, 1);
        buffer_puts(&level, i % COLUMNS == COLUMNS - 1 ? "\n" : "");
    }
    World *world = scene_open(level.data);
    buffer_free(&level);
    return world;
}

static Cell random_cell(Random *random, Rect in)
{
    return (Cell){int_clamp(in.left + (int)random_between(random, 0, in.columns), 0, COLUMNS - 1),
                  int_clamp(in.top + (int)random_between(random, 0, in.rows), 0, ROWS - 1)};
}

static void change_one_thing(Random *random, World *world, Scene *scene, SceneOptions *options,
                             Canvas *canvas)
{
    Cell cell = random_cell(random, rect_grow(scene->camera.window, 4, 4));
    int columns = canvas->columns, rows = canvas->rows;
    switch (random_between(random, 0, 11)) {
    case 0: options->shaded = !options->shaded; break;
    case 1: scene->camera.mode = cell.column % 2 ? CAMERA_PAGE : CAMERA_FOLLOW; break;
    case 2: columns = 60 + cell.column / 4, rows = 16 + cell.row / 4; break;
    case 3:
        terrain_set(&world->terrain, world->arena, cell,
                    (Tile)random_between(random, 0, TILE_COUNT - 1));
        break;
    case 4:
        world->tally.has_checkpoint = terrain_find(&world->terrain, '!', false, cell_centre(cell),
                                                   40, &world->tally.checkpoint);
        world->tally.checkpoint = cell_feet(cell_at(world->tally.checkpoint));
        break;
    case 5: world->enemies.items[0]->body.position = cell_feet(cell); break;
    default:
        world->player.body.position = cell_feet(cell);
        camera_snap(&scene->camera, world, columns, rows - 2);
    }
    canvas_reset(canvas, columns, rows);
}

TEST(a_frame_is_the_same_as_if_it_were_the_first)
{
    Random random = random_stream(5, 0);
    Canvas kept = {0}, afresh = {0};
    for (int round = 0; round < 4; round++) {
        World *world = open_random_land(&random, round % 2);
        Scene scene = {0};
        SceneOptions options = {.shaded = true};
        canvas_reset(&kept, 80, 24);
        for (int frame = 0; frame < 300; frame++) {
            scene_draw(&scene, &kept, world, &options);
            Scene first = scene;
            first.scenery = (Scenery){0};
            canvas_reset(&afresh, kept.columns, kept.rows);
            scene_draw(&first, &afresh, world, &options);
            scene_reset(&first);
            for (int i = 0; i < kept.columns * kept.rows; i++)
                assert_that(kept.marks[i].glyph == afresh.marks[i].glyph &&
                                kept.marks[i].ink == afresh.marks[i].ink,
                            "round %d, frame %d, cell %d", round, frame, i);
            change_one_thing(&random, world, &scene, &options, &kept);
        }
        scene_reset(&scene);
        scene_close(world);
    }
    canvas_free(&kept);
    canvas_free(&afresh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_is_the_same_as_if_it_were_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
