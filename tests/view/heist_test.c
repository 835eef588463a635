/* The picture of sneaking, of what is held and aimed, and of what a heist opens and shuts. */
#include "picture.h"

#include "sim/hands.h"
#include "sim/signals.h"
#include "support/check.h"
#include "support/scene.h"
#include "view/hud.h"
#include "view/scene.h"

#include <stdio.h>

#define TEN "##########"
#define FLOOR TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN "\n"
#define MAP(row) "[map]\n\n\n\n\n\n" row "\n" FLOOR

static Canvas canvas;
static World *world;
static Scene scene;

static const char *draw(void)
{
    canvas_reset(&canvas, 60, 18);
    scene_draw(&scene, &canvas, world, &(SceneOptions){.shaded = true});
    hud_draw(&canvas, world, &(Hud){.throw_key = "f", .sneaking = world->buttons & BUTTON_SNEAK});
    picture_check(&canvas);
    return picture_text(&canvas);
}

static void open_world(const char *level)
{
    world = scene_open(level);
    scene_reset(&scene);
    draw();
}

static int close_world(void **state)
{
    (void)state;
    scene_close(world);
    return 0;
}

/* Returns the picture after so many ticks. */
static const char *play(Buttons buttons, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        world_step(world, buttons);
        scene_tick(&scene, world);
    }
    return draw();
}

static Mark mark_at(Cell cell)
{
    Rect view = camera_view(&scene.camera);
    return canvas_get(&canvas, cell.column - view.left, cell.row - view.top + 1);
}

TEST(sneaking_shows_without_colour)
{
    open_world(MAP("  @"));
    assert_null(strstr(play(BUTTON_RIGHT, 10), "_@_"));
    assert_null(strstr(draw(), "sneaking"));
    assert_contains(play(BUTTON_RIGHT | BUTTON_SNEAK, 10), "_@_");
    assert_contains(play(BUTTON_SNEAK, 10), "_@_");
    assert_contains(draw(), "sneaking");
}

TEST(the_arc_is_named_and_the_mark_follows_it)
{
    open_world(MAP("  @"));
    assert_contains(play(BUTTON_NEAR, 10), "f throws oo near");
    assert_int_equal(mark_at((Cell){9, 5}).glyph, 'v');
    assert_contains(play(BUTTON_FAR, 1), "f throws oo far");
    assert_int_equal(mark_at((Cell){26, 5}).glyph, 'v');
}

TEST(the_bottom_line_names_the_aim_key_and_keeps_a_gap)
{
    open_world(MAP("  @"));
    canvas_reset(&canvas, 80, 24);
    hud_draw(&canvas, world,
             &(Hud){.keys = "arrows run   space jumps   v sneaks   z c look   ? help",
                    .throw_key = "f",
                    .aim_key = "b"});
    assert_contains(picture_text(&canvas),
                    " arrows run   space jumps   ? help                 b aims   f throws oo ");
}

TEST(a_landing_off_the_screen_is_pointed_at)
{
    open_world("[map]\n\n\n  @\n####\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n" FLOOR);
    assert_contains(play(0, 10), "vv");
    close_world(NULL);
    open_world(MAP("  @"));
    play(0, 10);
    scene_pan(&scene, world, 1, 0);
    assert_contains(play(0, 1), "\n<v");
}

TEST(a_held_thing_is_named_and_aimed_and_leaves_the_player_in_view)
{
    open_world("pebbles = 0\n[legend]\ng = any touch=none\n" MAP("      @   g"));
    assert_null(strstr(play(0, 10), "throws"));
    hands_take(world, world->enemies.items[0]);
    char named[64];
    snprintf(named, sizeof named, "f throws %s ", SCENE_KIND.name);
    for (Buttons way = BUTTON_LEFT; way <= BUTTON_RIGHT; way++) {
        play(way, 2);
        assert_contains(play(0, 20), named);
        assert_int_equal(picture_count(&canvas, '@', PEN_PLAYER), 1);
        assert_int_equal(picture_count(&canvas, '|', PEN_PLAYER), 1);
        assert_int_equal(picture_count(&canvas, 'v', PEN_PEBBLE), 1);
    }
}

TEST(an_exit_looks_shut_and_says_so_until_the_goal)
{
    open_world("goal = taken\n" MAP("  @           >"));
    assert_contains(play(0, 1), "|H|");
    assert_contains(draw(), "SHUT");
    assert_null(strstr(draw(), "shut until"));
    assert_contains(play(BUTTON_RIGHT, 42), "shut until the job is done");
    play(BUTTON_LEFT, 25);
    signal_raise(world, "taken");
    assert_contains(draw(), "|>|");
    assert_contains(draw(), "EXIT");
    assert_null(strstr(draw(), "shut until"));
}

TEST(a_wide_exit_is_named_once)
{
    open_world(MAP("  @           >>>>>>"));
    assert_contains(draw(), "EXIT ");
    assert_int_equal(picture_count(&canvas, 'E', PEN_GOOD), 1);
}

TEST(nobody_walks_over_the_words_of_a_meter)
{
    open_world("[legend]\ng = any body=fixed\n" MAP("  @     g"));
    Rect view = camera_view(&scene.camera);
    world->enemies.items[0]->body.position = cell_feet((Cell){view.left + 5, view.top});
    assert_contains(draw(), "/#\\");
    ARENA_PUSH(world->arena, world->drawings,
               (Drawing){DRAWING_METER, .text = "Carrying the plug"});
    assert_contains(draw(), "Carrying the plug");
}

TEST(a_gate_shows_its_groove_and_then_shuts)
{
    open_world("[legend]\nG = gate close=taken\n" MAP("  @     G"));
    assert_int_equal(mark_at((Cell){8, 5}).glyph, '|');
    signal_raise(world, "taken");
    play(0, 1);
    assert_int_equal(mark_at((Cell){8, 5}).glyph, 'H');
}

TEST(concealed_bodies_look_hidden)
{
    open_world("[legend]\ng = any\n" MAP("  @     g"));
    Mark plain = mark_at((Cell){8, 5});
    world->player.body.concealed_at = world->enemies.items[0]->body.concealed_at = 1;
    assert_contains(draw(), "hidden");
    assert_int_equal(picture_count(&canvas, '@', PEN_GOOD), 1);
    assert_int_not_equal(ink_pen(plain.ink), PEN_FAINT);
    assert_int_equal(ink_pen(mark_at((Cell){8, 5}).ink), PEN_FAINT);
}

TEST(a_footstep_is_two_cells_and_only_within_earshot)
{
    open_world("[legend]\ng = any touch=none vision.range=0 hearing=20 step_hearing=10\n" MAP(
        "  @                         g"));
    int most_far = 0, most_near = 0;
    while (world->player.body.position.x < 25) {
        play(BUTTON_RIGHT, 1);
        int cells = 0;
        for (const char *glyph = "()/\\~"; *glyph; glyph++)
            cells += picture_count(&canvas, (uint32_t)*glyph, PEN_DUST);
        int *most = world->player.body.position.x < 18 ? &most_far : &most_near;
        *most = int_max(*most, cells);
    }
    assert_int_equal(most_far, 0);
    assert_int_equal(most_near, 2);
}

TEST(the_two_lines_agree_on_whether_the_player_has_been_spotted)
{
    open_world("[legend]\ng = any facing=left vision.range=20 notice=1\n" MAP("  @          g"));
    assert_contains(play(0, 10), "unseen?");
    assert_contains(draw(), "IN SIGHT");
    assert_contains(play(0, 60), "!SEEN!");
    assert_null(strstr(draw(), "unseen"));
}

TEST(mercy_shows_until_a_takedown)
{
    open_world("mercy = true\n" MAP("  @"));
    assert_contains(draw(), "mercy");
    world->tally.takedowns = 1;
    assert_null(strstr(draw(), "mercy"));
}

#define WORLD_TEST(name) cmocka_unit_test_teardown(name, close_world)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORLD_TEST(sneaking_shows_without_colour),
        WORLD_TEST(the_arc_is_named_and_the_mark_follows_it),
        WORLD_TEST(the_bottom_line_names_the_aim_key_and_keeps_a_gap),
        WORLD_TEST(a_landing_off_the_screen_is_pointed_at),
        WORLD_TEST(a_held_thing_is_named_and_aimed_and_leaves_the_player_in_view),
        WORLD_TEST(an_exit_looks_shut_and_says_so_until_the_goal),
        WORLD_TEST(a_wide_exit_is_named_once),
        WORLD_TEST(nobody_walks_over_the_words_of_a_meter),
        WORLD_TEST(a_gate_shows_its_groove_and_then_shuts),
        WORLD_TEST(concealed_bodies_look_hidden),
        WORLD_TEST(a_footstep_is_two_cells_and_only_within_earshot),
        WORLD_TEST(the_two_lines_agree_on_whether_the_player_has_been_spotted),
        WORLD_TEST(mercy_shows_until_a_takedown),
        WORLD_TEST(a_gate_shows_its_groove_and_then_shuts),
        WORLD_TEST(a_gate_shows_its_groove_and_then_shuts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
