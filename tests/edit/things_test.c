/* What the editor knows of the game: letters, routes, mirrors, scripts, wires and arcs. */
#include "support/scratch.h"
#include "texts.h"

#include "edit/arcs.h"
#include "edit/clip.h"
#include "edit/definition.h"
#include "edit/scrubber.h"
#include "edit/waypoints.h"
#include "edit/wires.h"
#include "screens/editor/glyphs.h"

static const RunOptions OPTIONS;
static const LevelFile FILE_HERE = {(char[]){"a.level"}};
static Error error;

TEST(changing_one_of_several_gives_it_a_letter_of_its_own)
{
    Document *document =
        document_from("[legend]\ng = guard\nD = gate open=a\n[map]\ng g D D\n    D D\n");
    assert_true(thing_redefine(document, (Cell){2, 0}, "guard hp=2", false, &error));
    assert_true(thing_redefine(document, (Cell){2, 0}, "guard hp=3", false, &error));
    assert_true(thing_redefine(document, (Cell){6, 1}, "gate open=b", false, &error));
    assert_string_equal(text_of(document), "[legend]\ng = guard\nD = gate open=a\nG = guard hp=3\n"
                                           "a = gate open=b\n[map]\ng G D a\n    D a\n");
}

TEST(an_unused_letter_is_taken_only_when_no_other_is_left)
{
    Document *document = document_from("[legend]\nz = bat\n[map]\n");
    for (int i = 0; i < LEVEL_LETTERS; i++) {
        char *definition = string_format("guard hp=%d", i);
        char letter = thing_letter(document, definition, '\0', &error);
        assert_int_equal(letter == 'z', i == LEVEL_LETTERS - 1);
        grid_put(document, (Cell){i, 0}, letter);
        free(definition);
    }
    assert_int_equal(thing_letter(document, "moth", '\0', &error), '\0');
    assert_contains(error.text, "all 52 letters");
}

TEST(the_start_moves_and_leaves_no_hole_in_the_grass)
{
    Document *document = document_from("[map]\n\"@\" @\n");
    thing_put_start(document, (Cell){6, 0});
    assert_string_equal(text_of(document), "[map]\n\"\"\"   @\n");
}

TEST(a_route_takes_digits_that_mislead_nobody)
{
    Document *document =
        document_from("[legend]\ng = guard route=1,2\nh = hound\n[map]\n1    g    h    2    #\n");
    Cell stops[] = {{7, 0}, {18, 0}, {20, 0}};
    assert_true(waypoints_set_route(document, (Cell){10, 0}, &(CellList){stops, 2}, &error));
    assert_contains(text_of(document), "h = hound route=3,1\n[map]\n1    g 3  h    2  1 #\n");
    assert_true(waypoints_set_route(document, (Cell){10, 0}, &(CellList){stops + 1, 1}, &error));
    assert_contains(text_of(document), "h = hound route=1\n[map]\n1    g    h    2  1 #\n");
    assert_false(waypoints_set_route(document, (Cell){10, 0}, &(CellList){stops + 2, 1}, &error));
}

TEST(a_pasted_guard_keeps_to_his_own_waypoints)
{
    Document *document = document_from("[legend]\ng = guard route=1,2\n[map]\n1g      2\n");
    Clip clip = {0};
    clip_copy(&clip, document, (Span){{0, 0}, {8, 0}});
    clip.block.corner.column = 10;
    assert_true(clip_paste(&clip, document, &error));
    clip.block.corner.column = 30;
    assert_true(clip_paste(&clip, document, &error));
    assert_contains(text_of(document), "g = guard route=1,2\nG = guard route=1,3\n[map]\n"
                                       "1g      2 1G      3           1g      2\n");
    clip_free(&clip);
}

TEST(a_mirror_turns_enemies_and_platforms_round)
{
    Document *document = document_from("[legend]\ng = guard\np = platform width=3 dx=5\nl = lamp\n"
                                       "[map]\n@g l#\np\n");
    Catalog catalog = catalog_load(&OPTIONS, &FILE_HERE);
    Clip clip = {0};
    clip_copy(&clip, document, (Span){{0, 0}, {4, 1}});
    clip_mirror(&clip, &catalog, true);
    clip.block.corner.column = 5;
    assert_true(clip_paste(&clip, document, &error));
    assert_contains(text_of(document), "l = lamp\nG = guard facing=left\n"
                                       "P = platform width=3 dx=-5\n[map]\n@g l##l G\np      P\n");
    clip_free(&clip);
    catalog_free(&catalog);
}

TEST(the_catalog_has_each_enemy_on_the_path_with_its_vars)
{
    scratch_write("scripts/imp.lua",
                  "-- Small\n-- and red.\nenemy { sprite = 'i', speed = 2,\n"
                  "vars = { bold = true, speed = 4, calls = 'help', t = {} } }\n"
                  "state 'a' { enter = function(me) signal(me.vars.calls) end }");
    scratch_write("broken.lua", "enemy {");
    scratch_write("waves.lua", "level {}");
    Catalog catalog = catalog_load(&OPTIONS, &FILE_HERE);
    assert_true(catalog_find(&catalog, "guard") && catalog_find(&catalog, "broken"));
    assert_false(catalog_find(&catalog, "wits") || catalog_find(&catalog, "waves"));
    const CatalogEntry *imp = catalog_find(&catalog, "imp");
    assert_string_equal(imp->about, "Small and red.");
    assert_string_equal(properties_find(&imp->properties, "speed")->initial, "2");
    assert_string_equal(properties_find(&imp->properties, "vars.speed")->initial, "4");
    assert_int_equal(properties_find(&imp->properties, "bold")->field.type, FIELD_FLAG);
    assert_int_equal(properties_find(&imp->properties, "calls")->role, SIGNAL_RAISED);
    assert_null(properties_find(&imp->properties, "t"));
    for (const Field *field = PARAM_FIELDS; field->name; field++)
        assert_non_null(properties_find(&imp->properties, field->name));
    assert_false(property_check(properties_find(&imp->properties, "vision.angle"), "361", &error));
    assert_contains(error.text, "0 to 360");
    catalog_free(&catalog);
}

static Scrubber scrubber;

static const World *open_world(const char *text)
{
    scrubber_open(&scrubber, &OPTIONS, &FILE_HERE, &(Text){FILE_HERE.path, (char *)text});
    assert_non_null(scrubber.check.world);
    return scrubber.check.world;
}

TEST(wires_have_loose_ends_where_a_signal_goes_nowhere)
{
    const World *world = open_world(
        "goal = taken\n[legend]\nl = lever\nk = lever opens=b\nP = prize\n"
        "D = gate open=door\nE = gate close=c\n[map]\n             D E\n@ l  k  P  > D E\n");
    Catalog catalog = catalog_load(&OPTIONS, &FILE_HERE);
    WireEnds ends = {0};
    Buffer said = {0};
    wires_find(&ends, world->level, &catalog);
    LIST_EACH (const WireEnd, end, ends)
        buffer_printf(&said, "%d:%s%s ", end->cell.column, end->signal, end->is_loose ? "?" : "");
    assert_string_equal(said.data, "13:door 15:c? 11:taken 2:door 5:b? 8:taken ");
    assert_string_equal(wires_spare_signal(&ends), "b");
    buffer_free(&said);
    LIST_FREE(ends);
    catalog_free(&catalog);
    scrubber_close(&scrubber);
}

#define FLOOR "\n########################################\n"

static double guard_at(int tick)
{
    while (scrubber_seek(&scrubber, tick))
        continue;
    const Enemy *guard = scrubber.check.world->enemies.items[0];
    assert_string_equal(guard->state, "patrol");
    return guard->body.position.x;
}

TEST(the_scrubber_goes_both_ways_and_nobody_sees_the_player)
{
    open_world("[legend]\ng = guard\n[map]\n\n  g    @" FLOOR);
    double start = guard_at(0), later = guard_at(290);
    assert_true(later > start + 20);
    guard_at(900);
    assert_near(guard_at(290), later, 0);
    assert_near(guard_at(0), start, 0);
    scrubber_close(&scrubber);
}

/* The figures are those of gulch-level(5). */
TEST(arcs_reach_as_far_as_the_manual_says)
{
    const World *world = open_world("[map]\n\n@" FLOOR);
    CellList path = {0};
    arcs_jump(world, (Cell){2, 1}, 1, true, &path);
    assert_in_range(LIST_LAST(path).column - 2, 12, 13);
    arcs_jump(world, (Cell){30, 1}, -1, false, &path);
    assert_in_range(30 - LIST_LAST(path).column, 8, 9);
    arcs_pebble(world, (Cell){2, 1}, 1, 0, &path);
    assert_int_equal(LIST_LAST(path).column - 2, 14);
    arcs_pebble(world, (Cell){2, 1}, 1, BUTTON_FAR, &path);
    assert_int_equal(LIST_LAST(path).column - 2, 24);
    LIST_FREE(path);
    scrubber_close(&scrubber);
}

TEST(the_palette_has_every_tile)
{
    for (Tile tile = 0; tile < TILE_COUNT; tile++)
        assert_non_null(glyph_info(TILE_TYPES[tile].glyph));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changing_one_of_several_gives_it_a_letter_of_its_own),
        cmocka_unit_test(an_unused_letter_is_taken_only_when_no_other_is_left),
        cmocka_unit_test(the_start_moves_and_leaves_no_hole_in_the_grass),
        cmocka_unit_test(a_route_takes_digits_that_mislead_nobody),
        cmocka_unit_test(a_pasted_guard_keeps_to_his_own_waypoints),
        scratch_test(a_mirror_turns_enemies_and_platforms_round),
        scratch_test(the_catalog_has_each_enemy_on_the_path_with_its_vars),
        scratch_test(wires_have_loose_ends_where_a_signal_goes_nowhere),
        scratch_test(the_scrubber_goes_both_ways_and_nobody_sees_the_player),
        scratch_test(arcs_reach_as_far_as_the_manual_says),
        cmocka_unit_test(the_palette_has_every_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
