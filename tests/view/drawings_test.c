/* What scripts put in the picture: lines, texts, meters and speech. */
#include "picture.h"

#include "support/check.h"
#include "support/scene.h"
#include "view/drawings.h"
#include "view/figures.h"

static const Placeholder JUMP = {"jump", "space"};
static const Wording WORDING = {&JUMP, 1, false};
static Canvas canvas;
static World *world;
static Stage stage = {.canvas = &canvas, .window = {0, 0, 60, 14}, .wording = &WORDING};

static int open_room(void **state)
{
    (void)state;
    stage.world = world = scene_open("format = 2\n[legend]\ng = any\n[map]\n\n\n\n\n\n\n\n\n"
                                     "g   @\n#####\n");
    return 0;
}

static int close_room(void **state)
{
    (void)state;
    scene_close(world);
    return 0;
}

static void add(Drawing drawing)
{
    ARENA_PUSH(world->arena, world->drawings, drawing);
}

static const char *draw(void)
{
    canvas_reset(&canvas, stage.window.columns, stage.window.rows);
    drawings_draw(&stage);
    drawings_draw_meters(&stage);
    figures_draw_speech(&stage);
    picture_check(&canvas);
    return picture_text(&canvas);
}

TEST(a_line_suits_its_slope_and_has_no_gap_at_any_length)
{
    static const struct {
        Vec from, to;
        uint32_t glyph;
        int cells;
    } LINES[] = {
        {{2, 3}, {12, 3}, '-', 10},
        {{12, 3}, {2, 3}, '-', 10},
        {{2.5, 0}, {2.5, 8}, '|', 4},
        {{0, 0}, {5, 10}, '\\', 5},
        {{0, 10}, {5, 0}, '/', 5},
        {{3.5, 3}, {3.5, 3}, '-', 1},
        {{-FARTHEST, 1}, {FARTHEST, 9}, '-', 60},
        {{5.5, FARTHEST}, {5.5, -FARTHEST}, '|', 14},
        {{-FARTHEST, -9}, {FARTHEST, -9}, '-', 0},
    };
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        world->drawings.count = 0;
        add((Drawing){DRAWING_LINE, COLOR_RED, LINES[i].from, LINES[i].to});
        draw();
        assert_int_equal(picture_count(&canvas, LINES[i].glyph, PEN_RED), LINES[i].cells);
    }
}

TEST(a_text_is_centred_and_leaves_by_the_edge)
{
    add((Drawing){DRAWING_TEXT, .from = {10.5, 1}, .text = "abcde"});
    add((Drawing){DRAWING_TEXT, .from = {0.5, 3}, .text = "vwxyz"});
    assert_contains(draw(), "\nxyz ");
    assert_int_equal(canvas_get(&canvas, 10, 0).glyph, 'c');
}

TEST(a_meter_is_a_bar_a_number_or_a_label)
{
    add((Drawing){DRAWING_METER, .text = "Boss", .has_value = true, .value = 0.001, .most = 9});
    add((Drawing){DRAWING_METER, .text = "Wave", .has_value = true, .value = 2.5});
    add((Drawing){DRAWING_METER, .text = "ALERT"});
    assert_contains(draw(), " Boss [#...................]   Wave 2.5   ALERT ");
    world->drawings.items[0].value = 8.999;
    assert_contains(draw(), "#.]");
    world->drawings.items[0].value = 1e6;
    assert_contains(draw(), "##]");
}

TEST(every_meter_is_shown_whole_or_counted)
{
    for (int count = 1; count <= WORLD_MAX_DRAWINGS; count++) {
        add((Drawing){DRAWING_METER, COLOR_RED, .text = "Segment", .has_value = true, .most = 9});
        const char *more = strchr(draw(), '+');
        int shown = picture_count(&canvas, ']', PEN_RED);
        assert_int_equal(shown + (more ? strtol(more, NULL, 10) : 0), count);
        assert_true(shown >= int_min(count, 6));
        assert_true(drawings_meter_rows(&stage) <= 2);
    }
}

TEST(speech_wraps_names_keys_and_stays_on_the_screen)
{
    world->enemies.items[0]->speech = (Speech){
        arena_string(world->arena, "Press {jump} to cross the gulch, and {x} never look down."), 1};
    assert_contains(draw(), "\n Press space to cross the gulch,  ");
    assert_contains(draw(), "\n and {x} never look down.  ");
}

#define ROOM_TEST(name) cmocka_unit_test_setup_teardown(name, open_room, close_room)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ROOM_TEST(a_line_suits_its_slope_and_has_no_gap_at_any_length),
        ROOM_TEST(a_text_is_centred_and_leaves_by_the_edge),
        ROOM_TEST(a_meter_is_a_bar_a_number_or_a_label),
        ROOM_TEST(every_meter_is_shown_whole_or_counted),
        ROOM_TEST(speech_wraps_names_keys_and_stays_on_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
