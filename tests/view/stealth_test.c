/* The picture tells the truth about sight, light and reach, and can be read in time. */
#include "picture.h"

#include "sim/hands.h"
#include "sim/senses.h"
#include "support/check.h"
#include "support/scene.h"
#include "view/hud.h"
#include "view/scene.h"

#define FLOOR "################################################################\n"

static const Placeholder USE = {"use", "e"};
static Canvas canvas;
static World *world;
static Scene scene;
static SceneOptions options;

static const char *draw(void)
{
    canvas_reset(&canvas, 60, 18);
    scene_draw(&scene, &canvas, world, &options);
    hud_draw(&canvas, world, &(Hud){0});
    picture_check(&canvas);
    return picture_text(&canvas);
}

static int close_world(void **state)
{
    (void)state;
    if (world)
        scene_close(world);
    world = NULL;
    return 0;
}

static void open_world(const char *level)
{
    close_world(NULL);
    world = scene_open(level);
    options = (SceneOptions){.wording = {&USE, 1}, .shaded = true};
    scene_reset(&scene);
    scene.camera.mode = CAMERA_FOLLOW;
    draw();
}

static void play(Buttons buttons, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        world_step(world, buttons);
        scene_tick(&scene, world);
    }
}

static Mark mark_at(Cell cell)
{
    Rect view = camera_view(&scene.camera);
    return canvas_get(&canvas, cell.column - view.left, cell.row - view.top + 1);
}

static void open_random_cave(Random *random, bool dark)
{
    Buffer level = {0};
    buffer_printf(&level, "format = 2\ndark = %s\n[legend]\n", dark ? "true" : "false");
    for (int i = 0; i < 4; i++)
        buffer_printf(
            &level, "%c = any body=fixed touch=none look=%d %s.range=%d %s.angle=%d opaque=%s\n",
            'a' + i, (int)random_between(random, -180, 180), i % 2 ? "vision" : "light",
            (int)random_between(random, 5, 70), i % 2 ? "vision" : "light",
            (int)random_between(random, 10, 360), random_between(random, 0, 1) ? "true" : "false");
    buffer_puts(&level, "[map]\n");
    for (int row = 0; row < 24; row++) {
        for (int column = 0; column < 90; column++) {
            bool room = row % 6 >= 2 && row % 6 <= 4 && column % 18 >= 7 && column % 18 <= 11;
            bool rock = !room && random_between(random, 0, row % 6 == 5 ? 1 : 25) == 0;
            char glyph = rock ? '#' : ' ';
            if (row % 6 == 4 && column == 9 + 18 * (row / 6))
                glyph = (char)('a' + row / 6);
            buffer_add(&level, row == 16 && column == 27 ? "@" : &glyph, 1);
        }
        buffer_puts(&level, "\n");
    }
    open_world(level.data);
    buffer_free(&level);
}

/* To anywhere, or to a grid on which rays pass exactly through corners. */
static void scatter_enemies(Random *random, int64_t steps_per_unit)
{
    LIST_EACH (Enemy *, each, world->enemies) {
        Enemy *enemy = *each;
        enemy->body.position.x = (double)random_between(random, -9, 99 * steps_per_unit);
        enemy->body.position.y = (double)random_between(random, -9, 55 * steps_per_unit);
        enemy->body.position = vec_scale(enemy->body.position, 1 / (double)steps_per_unit);
    }
    draw();
}

static bool is_seen(Cell cell, bool lit)
{
    LIST_EACH (Enemy *, enemy, world->enemies) {
        Cone cone = senses_cone(*enemy, lit);
        if (cone_sees(&cone, &world->terrain, cell_centre(cell)))
            return true;
    }
    return false;
}

/* By a figure, or by a word. */
static bool is_covered(Mark mark)
{
    Pen pen = ink_pen(mark.ink);
    return pen != PEN_PLAIN && pen != PEN_CALM && pen != PEN_LIGHT;
}

TEST(a_cell_is_marked_exactly_if_it_is_seen_or_lit)
{
    Random random = random_stream(3, 0);
    int seen_cells = 0, lit_cells = 0, opaque = 0;
    for (int round = 0; round < 180; round++) {
        open_random_cave(&random, round % 2);
        options.shaded = round % 5 > 0;
        scene.camera.mode = round % 7 ? CAMERA_FOLLOW : CAMERA_PAGE;
        draw();
        opaque += world->terrain.opaque.count;
        if (round % 3)
            scatter_enemies(&random, round % 3 == 1 ? 2 : 997);
        Rect view = camera_view(&scene.camera);
        for (int i = 0; i < view.columns * view.rows; i++) {
            Cell cell = {view.left + i % view.columns, view.top + i / view.columns};
            if (terrain_tile(&world->terrain, cell.column, cell.row) != TILE_AIR ||
                !terrain_contains(&world->terrain, cell))
                continue;
            Mark mark = mark_at(cell);
            bool lit = senses_lit(world, cell_centre(cell)), seen = is_seen(cell, lit);
            bool dotted = mark.glyph == '.' && ink_pen(mark.ink) == PEN_CALM;
            assert_that(is_covered(mark) || dotted == seen, "round %d, cell %d,%d", round,
                        cell.column, cell.row);
            seen_cells += dotted;
            /* These lights are no lamps, so the lean picture shows them by sparse dots. */
            if (!options.shaded || scene.camera.mode == CAMERA_PAGE)
                continue;
            bool tinted = ink_paper(mark.ink) == PAPER_LIGHT;
            assert_that(tinted == (lit && world->level->dark), "round %d, cell %d,%d", round,
                        cell.column, cell.row);
            lit_cells += tinted;
        }
    }
    assert_true(seen_cells > 1000 && lit_cells > 1000 && opaque > 100);
}

TEST(the_player_can_tell_light_from_dark_without_colour)
{
    open_world("format = 2\ndark = true\n[legend]\n"
               "l = any body=fixed look=90 light.range=18 light.angle=90 vision.range=0\n"
               "[map]\n\n                    l\n\n\n\n  @\n" FLOOR);
    static const Kind LAMP = {"lamp", .is_thing = true};
    world->enemies.items[0]->kind = &LAMP;
    options.shaded = false;
    play(0, 1);
    assert_contains(draw(), "unlit");
    assert_int_equal(picture_count(&canvas, '@', PEN_SHADOWED), 1);
    assert_true(picture_count(&canvas, '\'', PEN_LIGHT) >= 15);
    play(BUTTON_RIGHT, 75);
    assert_contains(draw(), "LIT");
    assert_int_equal(picture_count(&canvas, '@', PEN_PLAYER), 1);
}

TEST(suspicion_fills_and_unseen_lasts_until_it_is_full)
{
    open_world("format = 2\n[legend]\ng = any facing=left vision.range=20 notice=1\n"
               "[map]\n\n\n\n  @          g\n" FLOOR);
    play(0, 10);
    assert_contains(draw(), "?____");
    play(0, 45);
    assert_contains(draw(), "????_");
    assert_contains(draw(), "unseen");
    play(0, 5);
    assert_null(strstr(draw(), "unseen"));
    assert_int_equal(picture_count(&canvas, '!', PEN_ALARM), 5 + 2); /* and those of !SEEN! */
}

TEST(a_pebble_lands_where_it_was_aimed_and_makes_a_ring)
{
    open_world("format = 2\n[map]\n\n\n\n\n\n  @\n" FLOOR);
    play(0, 10);
    assert_contains(draw(), "pebbles oo");
    Cell aim = cell_of_feet(hands_forecast(world).landing);
    assert_int_equal(mark_at(aim).glyph, 'v');
    play(BUTTON_THROW, 15);
    assert_contains(draw(), "pebbles o.");
    assert_int_equal(mark_at(cell_of_feet(world->thrown.items[0].body.position)).glyph, 'o');
    while (world->thrown.count)
        play(0, 1);
    draw();
    assert_int_equal(mark_at(cell_offset(aim, -3, 0)).glyph, '(');
    assert_int_equal(mark_at(cell_offset(aim, 3, 0)).glyph, ')');
    play(BUTTON_RIGHT, 20);
    draw();
    assert_int_equal(
        picture_count(&canvas, '(', PEN_DUST) + picture_count(&canvas, 'v', PEN_PEBBLE), 0);
}

TEST(the_aim_shows_above_tall_grass_and_above_whoever_stands_there)
{
    static const char *const ROWS[] = {"              \"\"\"\"\"\n  @           \"\"\"\"\"\n",
                                       "\n  @             g\n"};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        char *level =
            string_format("format = 2\n[legend]\ng = any\n[map]\n\n\n\n\n%s" FLOOR, ROWS[i]);
        open_world(level);
        play(0, 10);
        draw();
        Cell aim = cell_of_feet(hands_forecast(world).landing);
        assert_int_equal(mark_at(cell_offset(aim, 0, -2)).glyph, 'v');
        free(level);
    }
}

TEST(what_use_would_do_shows_on_the_run)
{
    open_world("format = 2\n[legend]\ng = any touch=none\n[map]\n\n\n  @         g\n" FLOOR);
    world->enemies.items[0]->usable = true;
    world->enemies.items[0]->params.prompt = "greet";
    assert_null(strstr(draw(), "greet"));
    play(BUTTON_RIGHT, 35);
    assert_contains(draw(), " e: greet ");
}

TEST(only_a_still_player_pans_and_moving_brings_the_view_back)
{
    open_world(
        "[map]\n\n\n  @                                                                       $\n" FLOOR);
    play(0, 1);
    char *home = memory_string(draw());
    for (int i = 0; i < 9; i++)
        scene_pan(&scene, world, 1, 0);
    play(0, 1);
    assert_int_equal(camera_view(&scene.camera).left, world->level->columns - canvas.columns);
    assert_contains(draw(), "< @");
    for (int i = 0; i < 9; i++)
        scene_pan(&scene, world, -1, 0);
    assert_string_equal(draw(), home);
    scene_pan(&scene, world, 1, 0);
    play(BUTTON_RIGHT, 2);
    assert_int_equal(camera_view(&scene.camera).left, 0);
    scene_pan(&scene, world, 1, 0);
    assert_int_equal(camera_view(&scene.camera).left, 0);
    play(BUTTON_RIGHT, 25);
    play(0, 30);
    assert_int_equal(scene.camera.pan.column, 0);
    play(BUTTON_LEFT, 15);
    scene_pan(&scene, world, 1, 0); /* with the stop, before the run has ended */
    play(0, 30);
    assert_true(scene.camera.pan.column > 0);
    free(home);
}

TEST(a_roof_with_a_hole_has_a_wall_and_an_island_or_a_pit_has_none)
{
    open_world("[map]\n\n"
               "###############      ###############           #####\n\n\n\n"
               "  @\n"
               "####################################################    ########\n" FLOOR);
    Paper wall = paper_of_wall(THEME_CANYON);
    for (int column = 0; column < 60; column++)
        assert_int_equal(ink_paper(mark_at((Cell){column, 3}).ink) == wall, column < 36);
    assert_int_not_equal(ink_paper(mark_at((Cell){54, 6}).ink), wall);
}

#define LONG_SIGN "It takes a good while to read all of this sign."

TEST(a_sign_stays_whole_until_it_can_have_been_read)
{
    open_world("[legend]\na = sign text=\"" LONG_SIGN "\"\nb = sign text=\"Next.\"\n"
               "g = any body=fixed\n[map]\n\n\n"
               "      g    g    g    g    g    g    g    g\n\n\n\n\n\n\n\n\n\n"
               "  a@       b\n" FLOOR);
    for (int tick = 0; tick < TICKS_PER_SECOND + 3 * (int)strlen(LONG_SIGN); tick++) {
        play(tick < 35 ? BUTTON_RIGHT : 0, 1);
        assert_contains(draw(), LONG_SIGN);
    }
    play(0, 2);
    assert_null(strstr(draw(), "while"));
    assert_contains(draw(), "Next.");
}

TEST(looking_about_clears_away_a_sign_but_not_before_it_can_have_been_read)
{
    open_world("[legend]\na = sign text=\"Short.\"\n[map]\n\n\n  a@\n" FLOOR);
    play(0, 2);
    scene_pan(&scene, world, 1, 0);
    play(0, TICKS_PER_SECOND);
    assert_contains(draw(), "Short.");
    play(0, TICKS_PER_SECOND);
    assert_null(strstr(draw(), "Short."));
    scene_pan(&scene, world, -1, 0);
    assert_contains(draw(), "Short.");
}

TEST(a_sign_gives_way_to_one_who_sees_the_player)
{
    open_world("[legend]\na = sign text=\"" LONG_SIGN "\"\n"
               "g = any body=fixed vision.range=0 vision.angle=360\n[map]\n\n\n"
               "                    g\n\n\n\n\n\n\n\n\n  a@\n" FLOOR FLOOR FLOOR FLOOR FLOOR FLOOR);
    play(0, 1);
    assert_null(strstr(draw(), "o>"));
    world->enemies.items[0]->params.vision.range = 40;
    play(0, 1);
    assert_contains(draw(), "o>");
    assert_contains(draw(), LONG_SIGN);
}

TEST(one_who_sees_or_suspects_from_beyond_the_edge_is_pointed_at)
{
    open_world(
        "[legend]\ng = any body=fixed facing=left vision.range=90 notice=1 forget=9\n"
        "[map]\n\n\n  @                                                              g\n" FLOOR);
    assert_null(strstr(draw(), " >\n"));
    play(0, 20);
    assert_contains(draw(), " ! >\n");
    world->enemies.items[0]->params.vision.range = 9;
    play(0, 1);
    assert_contains(draw(), " ? >\n");
}

TEST(speech_covers_a_lamp_but_nobody)
{
    static const Kind LAMP = {"lamp", .is_thing = true};
    open_world("[legend]\ng = any body=fixed touch=none\n"
               "[map]\n\n\n\n                  g\n\n  @                 g\n" FLOOR);
    Enemy *speaker = world->enemies.items[1];
    speaker->speech = (Speech){arena_string(world->arena, "You will pay for that"), 99};
    assert_null(strstr(draw(), "You will pay for that"));
    world->enemies.items[0]->kind = &LAMP;
    assert_contains(draw(), "You will pay for that");
}

/* No cell of a bare landscape may pass for a noise, a cone or light. */
TEST(scenery_has_none_of_the_glyphs_that_tell_of_danger)
{
    for (int round = 0; round < 4 * THEME_COUNT; round++) {
        Buffer level = {0};
        buffer_printf(&level, "dark = %s\npebbles = 0\n[map]\n", round % 2 ? "true" : "false");
        for (int row = 0; row < 30; row++) {
            for (int column = 0; column < 400; column++) {
                bool rock = row > 21 || (column > 180 && row < 12);
                buffer_puts(&level, rock ? "#" : row == 21 && column == 180 ? "@" : " ");
            }
            buffer_puts(&level, "\n");
        }
        open_world(level.data);
        ((Level *)world->level)->theme = round / 4;
        options.shaded = round / 2 % 2;
        canvas_reset(&canvas, 400, 55);
        scene_draw(&scene, &canvas, world, &options);
        for (int i = 0; i < canvas.columns * canvas.rows; i++) {
            Mark mark = canvas.marks[i];
            const char *taken = ink_pen(mark.ink) >= PEN_FIRST_ROCK ? "()~" : "()~.:!'";
            assert_that(!strchr(taken, (int)mark.glyph), "round %d has %c", round, (int)mark.glyph);
        }
        buffer_free(&level);
    }
}

#define WORLD_TEST(name) cmocka_unit_test_teardown(name, close_world)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_cell_is_marked_exactly_if_it_is_seen_or_lit),
        WORLD_TEST(the_player_can_tell_light_from_dark_without_colour),
        WORLD_TEST(suspicion_fills_and_unseen_lasts_until_it_is_full),
        WORLD_TEST(a_pebble_lands_where_it_was_aimed_and_makes_a_ring),
        WORLD_TEST(the_aim_shows_above_tall_grass_and_above_whoever_stands_there),
        WORLD_TEST(what_use_would_do_shows_on_the_run),
        WORLD_TEST(only_a_still_player_pans_and_moving_brings_the_view_back),
        WORLD_TEST(a_roof_with_a_hole_has_a_wall_and_an_island_or_a_pit_has_none),
        WORLD_TEST(a_sign_stays_whole_until_it_can_have_been_read),
        WORLD_TEST(looking_about_clears_away_a_sign_but_not_before_it_can_have_been_read),
        WORLD_TEST(a_sign_gives_way_to_one_who_sees_the_player),
        WORLD_TEST(one_who_sees_or_suspects_from_beyond_the_edge_is_pointed_at),
        WORLD_TEST(speech_covers_a_lamp_but_nobody),
        WORLD_TEST(scenery_has_none_of_the_glyphs_that_tell_of_danger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
