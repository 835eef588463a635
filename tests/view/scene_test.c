/* What a world looks like. */
#include "picture.h"
#include "sim/signals.h"

#include "support/check.h"
#include "support/scene.h"
#include "view/hud.h"
#include "view/scene.h"

#include <stdio.h>

static const char YARD[] =
    "name = Yard\npebbles = 0\n[legend]\ng = any facing=left vision.range=30\n"
    "s = sign text=\"Hold {jump} {x}\" latched=\"Tap {jump}\"\n"
    "t = sign text=\"{until a}Lever. {until b}Door {jump}. {after c}Run {after\"\n[map]\n"
    "\n\n\n\n"
    "                                  #\n"
    "                                  #\n"
    "                                  #\n"
    "   s     \"\"\"   @   $   !    ^^    #         g    >  t\n"
    "######################################################\n";

static const Placeholder JUMP = {"jump", "space"};
static Canvas canvas;
static World *world;
static Scene scene;
static SceneOptions options;

static const char *draw_with(int columns, int rows, const Hud *hud)
{
    canvas_reset(&canvas, columns, rows);
    scene_draw(&scene, &canvas, world, &options);
    hud_draw(&canvas, world, hud);
    picture_check(&canvas);
    return picture_text(&canvas);
}

static const char *draw(void)
{
    return draw_with(80, 24, &(Hud){0});
}

static int open_yard(void **state)
{
    (void)state;
    world = scene_open(YARD);
    options = (SceneOptions){.wording = {&JUMP, 1, false}};
    scene_reset(&scene);
    draw();
    return 0;
}

static int close_yard(void **state)
{
    (void)state;
    scene_close(world);
    return 0;
}

static void play(Buttons buttons, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        world_step(world, buttons);
        scene_tick(&scene, world);
    }
}

static void run_until(EventType event)
{
    for (int tick = 0; !world_happened(world, event); tick++) {
        assert_true(tick < 600);
        play(BUTTON_RIGHT, 1);
    }
    draw();
}

static void go_to(int column)
{
    world_put_player(world, cell_feet((Cell){column, 7}));
    play(0, 1);
}

static bool differs_from(char *before)
{
    bool differs = strcmp(before, draw()) != 0;
    free(before);
    return differs;
}

TEST(a_still_world_makes_a_still_picture)
{
    char *before = memory_string(draw());
    uint64_t hash = world_hash(world);
    for (int i = 0; i < 100; i++)
        scene_tick(&scene, world);
    assert_false(differs_from(before));
    assert_true(world_hash(world) == hash);
}

TEST(a_key_shows_on_its_first_tick)
{
    static const Buttons KEYS[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_JUMP};
    for (int i = 0; i < 2 * COUNT_OF(KEYS); i++) {
        go_to(i % 2 ? 10 : 15);
        play(0, 119); /* so that the clock does not change */
        char *before = memory_string(draw());
        play(KEYS[i / 2], 1);
        assert_true(differs_from(before));
        play(0, 59);
    }
}

TEST(cones_stop_at_rock)
{
    Rect window = scene.camera.window;
    int dots = 0;
    for (int row = 4; row < 8; row++) {
        for (int column = 0; column < 54; column++) {
            Mark mark = canvas_get(&canvas, column - window.left, row - window.top + 1);
            if (ink_pen(mark.ink) == PEN_CALM) {
                assert_in_range(column, 35, 43);
                dots++;
            }
        }
    }
    assert_true(dots >= 3);
}

TEST(a_cone_shows_its_mood_without_colour)
{
    int dots = picture_count(&canvas, '.', PEN_CALM);
    world->enemies.items[0]->roused = true;
    assert_null(strstr(draw(), "SEEN"));
    assert_int_equal(picture_count(&canvas, ':', PEN_WARY), dots);
    go_to(38);
    assert_contains(draw(), "SEEN");
    assert_true(picture_count(&canvas, '!', PEN_DANGER) > dots / 2);
}

TEST(an_enemy_is_mirrored_speaks_and_shows_failure)
{
    Enemy *enemy = world->enemies.items[0];
    assert_contains(draw(), "<o");
    assert_contains(draw(), "/#\\");
    enemy->speech.text = arena_string(world->arena, "Halt\x1b");
    enemy->speech.until = world->time + 1;
    assert_contains(draw(), "Halt?");
    play(0, 1);
    assert_null(strstr(draw(), "Halt"));
    enemy->failed = true;
    assert_contains(draw(), "error");
    assert_int_equal(picture_count(&canvas, '.', PEN_CALM), 0);
}

TEST(a_sign_names_keys_and_lingers)
{
    assert_null(strstr(draw(), "Hold"));
    go_to(4);
    assert_contains(draw(), "Hold space {x}");
    options.wording.latched = true;
    go_to(15);
    play(0, 170);
    assert_contains(draw(), "Tap space");
    play(0, 10);
    assert_null(strstr(draw(), "Tap"));
}

TEST(a_sign_shows_the_parts_that_the_signals_call_for)
{
    go_to(52);
    assert_contains(draw(), "[ Lever. Door space. ]");
    signal_raise(world, "a");
    assert_contains(draw(), "[ Door space. ]");
    signal_raise(world, "b");
    assert_null(strstr(draw(), "[  "));
    assert_null(strstr(draw(), "Door"));
    signal_raise(world, "c");
    go_to(4);
    go_to(52);
    assert_contains(draw(), "Run {after ");
}

TEST(gems_checkpoints_and_deaths_give_feedback)
{
    run_until(EVENT_GEM);
    assert_contains(picture_text(&canvas), "$ 1/1");
    play(0, 1);
    draw();
    assert_true(picture_count(&canvas, '*', PEN_GEM) > 0);
    assert_int_equal(picture_count(&canvas, '>', PEN_FAINT), 1);
    run_until(EVENT_DEATH);
    assert_int_equal(picture_count(&canvas, '>', PEN_FAINT), 0);
    assert_int_equal(picture_count(&canvas, 'X', PEN_DANGER), 1);
    play(0, 120);
    assert_contains(draw(), "deaths 1");
    assert_int_equal(scene.effects.count, 0);
}

TEST(a_stomp_throws_sparks_and_the_hurt_enemy_blinks)
{
    world->enemies.items[0]->params.hp = 2;
    world_put_player(world, cell_feet((Cell){44, 3}));
    for (int tick = 0; !world_happened(world, EVENT_STOMP); tick++) {
        assert_true(tick < 60);
        play(0, 1);
    }
    draw();
    assert_true(picture_count(&canvas, '*', PEN_STRONG) >= 2);
    int lit = 0;
    for (int tick = 0; tick < 16; tick++) {
        play(0, 1);
        draw();
        lit += picture_count(&canvas, '#', PEN_ALARM);
    }
    assert_in_range(lit, 4, 12);
}

TEST(outlines_are_only_for_terminals_without_shading)
{
    assert_contains(draw(), "__$__");
    options.shaded = true;
    assert_contains(draw(), "  $  ");
}

TEST(grass_and_ghosts_show)
{
    Player ghost = world->player;
    options.ghost = &ghost;
    go_to(10);
    assert_contains(draw(), "hidden");
    assert_contains(draw(), "\"@\"");
    assert_int_equal(picture_count(&canvas, '@', PEN_GHOST), 1);
}

TEST(the_overlay_explains_an_enemy)
{
    Enemy *enemy = world->enemies.items[0];
    enemy->state = "chase";
    enemy->notes.previous = "alert";
    enemy->notes.cause_file = "mods/guard.lua";
    enemy->notes.cause_line = 20;
    enemy->steering.wanted = (Vec){-6, 0};
    enemy->journey.last_tick = world->time;
    ARENA_PUSH(world->arena, enemy->journey.path, (Step){{37, 7}, MOVE_JUMP, 0});
    snprintf(enemy->notes.printed, sizeof enemy->notes.printed, "hello");
    assert_null(strstr(draw(), "chase"));
    options.inspection = &(Inspection){enemy, "{ hunger = 3 }", {"tick 7"}, 1};
    assert_contains(draw(), "{ hunger = 3 }");
    assert_contains(draw(), "tick 7");
    assert_contains(draw(), "#1 dummy: chase");
    assert_contains(draw(), "from alert, guard.lua:20");
    assert_contains(draw(), "> hello");
    assert_contains(draw(), "<---");
    assert_int_equal(picture_count(&canvas, 'J', PEN_DEBUG), 1);
}

TEST(the_hud_fits_the_smallest_screen)
{
    Hud hud = {.number = 12, .best_ticks = 2280, .badge = "assist"};
    hud.keys = "running >>   down stops   space jumps   x hops   r retries   ? help";
    assert_contains(draw_with(80, 24, &hud), "best 0:38.0");
    const char *text = draw_with(60, 16, &hud);
    assert_contains(text, " 12 Yard ");
    assert_contains(text, "0:00.0");
    assert_contains(text, "x hops   ? help ");
    hud.notice = "guard.lua:12: a message that is much too long for a single row (to its end)";
    assert_contains(draw_with(60, 16, &hud), "(to its end)");
}

/* Painting every cell is what makes the picture the same on a dark terminal and a light one. */
TEST(every_size_shows_the_player_and_paints_every_cell)
{
    options.inspection = &(Inspection){world->enemies.items[0], NULL, {"paused"}, 1};
    go_to(4);
    for (int rows = 0; rows <= 60; rows += rows < 26 ? 1 : 17) {
        for (int columns = 0; columns <= 250; columns += columns / 60 == 1 ? 7 : 20) {
            draw_with(columns, rows, &(Hud){0});
            play(0, 1);
            if (columns < CANVAS_MIN_COLUMNS || rows < CANVAS_MIN_ROWS)
                continue;
            assert_int_equal(picture_count(&canvas, '@', PEN_PLAYER), 1);
            for (int i = 0; i < columns * rows; i++)
                assert_true(ink_style(canvas.marks[i].ink)->background >= 0);
        }
    }
}

#define YARD_TEST(name) cmocka_unit_test_setup_teardown(name, open_yard, close_yard)

int main(void)
{
    const struct CMUnitTest tests[] = {
        YARD_TEST(a_still_world_makes_a_still_picture),
        YARD_TEST(a_key_shows_on_its_first_tick),
        YARD_TEST(cones_stop_at_rock),
        YARD_TEST(a_cone_shows_its_mood_without_colour),
        YARD_TEST(an_enemy_is_mirrored_speaks_and_shows_failure),
        YARD_TEST(a_sign_names_keys_and_lingers),
        YARD_TEST(a_sign_shows_the_parts_that_the_signals_call_for),
        YARD_TEST(gems_checkpoints_and_deaths_give_feedback),
        YARD_TEST(a_stomp_throws_sparks_and_the_hurt_enemy_blinks),
        YARD_TEST(outlines_are_only_for_terminals_without_shading),
        YARD_TEST(grass_and_ghosts_show),
        YARD_TEST(the_overlay_explains_an_enemy),
        YARD_TEST(the_hud_fits_the_smallest_screen),
        YARD_TEST(every_size_shows_the_player_and_paints_every_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
