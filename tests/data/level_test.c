/* The level format: what it means, what it refuses, and its limits. */
#include "data/level_file.h"
#include "support/check.h"
#include "support/scene.h"

#define MAP "[map]\n@\n"

static void assert_refused(const char *source, const char *message)
{
    Text text;
    Error error;
    assert_true(text_decode(&text, "a", source, strlen(source), &error));
    assert_that(!level_parse(&text, &error), "this was accepted:\n%.200s", source);
    assert_contains(error.text, message);
    text_free(&text);
}

TEST(every_part_of_a_level_is_read)
{
    Level *level =
        scene_level("# A comment\nFormat = 1\n  NAME = Arroyo #2, señor\ntheme=Mine\n\n"
                    "[ Physics ]\nRun_Speed = 12\n"
                    "[legend]\n"
                    "g = guard\n"
                    "G = guard speed = 9\tvision.range=30\n"
                    "p = Platform width=4 dx=-10 dy=2.5 speed=3 pause=0.5 phase=0.25 solid=yes\n"
                    "s = sign text=\"Say \\\"¡hola!\\\" # \\\\\" latched=Tap\n"
                    "D = gate open=clear\n"
                    "[map]\n"
                    "\n"
                    "  $  p   \n"
                    "@ s G g 1 D>\n"
                    "#-=%^\"*!\n\n  \n");
    assert_string_equal(level->name, "Arroyo #2, señor");
    assert_int_equal(level->theme, THEME_MINE);
    assert_near(level->physics.run_speed, 12, 0);
    assert_int_equal(level->columns, 12);
    assert_int_equal(level->rows, 4);
    assert_true(level->has_exit && cell_equal(level->start, (Cell){0, 2}));
    for (int column = 0; column < 12; column++)
        assert_int_equal(TILE_TYPES[level->tiles[3 * 12 + column]].glyph, "#-=%^\"*!    "[column]);
    const Track *track = level->tracks.items;
    assert_true(track->origin.x == 5 && track->origin.y == 2 && track->width == 4);
    assert_true(track->dx == -10 && track->dy == 2.5 && track->speed == 3);
    assert_true(track->pause == 0.5 && track->phase == 0.25 && track->solid);
    assert_string_equal(level->signs.items->text, "Say \"¡hola!\" # \\");
    assert_string_equal(level->signs.items->latched_text, "Tap");
    assert_string_equal(level->gates.items->signal, "clear");
    assert_int_equal(level->enemies.count, 2);
    assert_string_equal(level->enemies.items[0].entry->settings.items[1].key, "vision.range");
    assert_int_equal(level->enemies.items[1].entry->settings.count, 0);
    assert_true(level->gems.count == 1 && level->waypoints[1].count == 1);
    level_free(level);
}

TEST(a_map_and_a_start_are_enough)
{
    Level *level = scene_level(MAP);
    assert_string_equal(level->name, "test");
    assert_false(level->has_exit);
    level_free(level);
}

TEST(one_key_of_a_pair_takes_its_partner_from_the_preset)
{
    Physics normal = physics_preset(PRESET_DEFAULT), classic = physics_preset(PRESET_CLASSIC);
    Level *heavy = scene_level("[physics]\ngravity = 200\n" MAP);
    Level *high = scene_level("[physics]\njump_height = 12\npreset = classic\n" MAP);
    Level *stiff = scene_level("[physics]\nhold_gravity = 1\n" MAP);
    assert_near(heavy->physics.jump_speed, normal.jump_speed, 0);
    assert_near(physics_full_jump(&high->physics).height, 12, 0.12);
    assert_near(physics_full_jump(&high->physics).ticks, physics_full_jump(&classic).ticks, 1);
    assert_near(physics_full_jump(&stiff->physics).height, 9, 0.09);
    level_free(heavy);
    level_free(high);
    level_free(stiff);
}

TEST(each_fault_is_named_with_its_place)
{
    static const char *const FAULTS[][2] = {
        {"", "a:1: the level has no map"},
        {"name = x\n#####\n", "a:2: the level has no map"},
        {"[map]\n###\n", "a:1: the map has no start"},
        {"[map]\n@\n  @\n", "a:3: column 3: a second start: line 2"},
        {"[map]\n #\n @\n", "a:3: column 2: the player is two rows tall"},
        {"[map]\n@ \t#\n", "a:2: column 3: a tab in the map"},
        {"[map]\n@\xc2\xa0#\n", "a:2: column 2: a no-break space"},
        {"[map]\n@ █\n", "a:2: column 3: unknown glyph '█', U+2588"},
        {"[map]\n@\x1b\n", "a:2: column 2: unknown glyph '\\x1b'"},
        {"[legend]\ng = guard\n[map]\n@G\n", "a:4: column 2: the letter 'G' is not in the legend"},
        {MAP "[legend]\n", "a:3: column 1: unknown glyph '[' ([map] comes last"},
        {"[legnd]\n", "a:1: unknown section [legnd] (did you mean 'legend'?)"},
        {"format = 4\n", "a:1: column 10: format 4 is newer"},
        {"nmae = x\n", "a:1: column 1: unknown key 'nmae' (did you mean 'name'?)"},
        {"name = é\n NAME = b\n", "a:2: column 2: 'NAME' is repeated: line 1"},
        {"theme = moon\n",
         "a:1: column 9: theme cannot be 'moon' (use one of: canyon, mine, fort)"},
        {"gravity = 9\n", "a:1: column 1: 'gravity' is in the wrong section"},
        {"name: x\n", "a:1: cannot read 'name: x' (write key = value)"},
        {"[physics]\njump_time = 0,8\n", "a:2: column 13: jump_time cannot be '0,8': a comma"},
        {"[physics]\ngravity = 9 # x\n", "a:2: column 11: gravity cannot be '9 # x' (a comment"},
        {"[physics]\ngravity = nan\n",
         "a:2: column 11: gravity cannot be 'nan' (use a number from"},
        {"[physics]\njump_height = 61\n",
         "a:2: column 15: jump_height is out of range at 61 (use 1 to 60)"},
        {"[physics]\ncoyote_ticks = 1.5\n",
         "a:2: column 16: coyote_ticks cannot be 1.5 (use a whole"},
        {"[physics]\ngravity = 90\njump_time = 1\n" MAP, "a:3: the jump is described twice"},
        {"[physics]\njump_height = 60\njump_time = 0.2\n" MAP, "a:3: no jump of jump_height 60"},
        {"[legend]\n$ = guard\n", "a:2: column 1: the legend cannot define '$'"},
        {"[legend]\ng = a\ng = b\n", "a:3: column 1: 'g' is repeated: line 2"},
        {"[legend]\ng =\n", "a:2: column 4: '' is not the name of a script"},
        {"[legend]\ng = ../guard\n", "a:2: column 5: '../guard' is not the name of a script"},
        {"[legend]\ng = é fast\n", "a:2: column 7: cannot read 'fast'"},
        {"[legend]\ng = a # note\n", "a:2: column 7: '#' is no setting"},
        {"[legend]\ng = a hp=\n", "a:2: column 10: the value is missing"},
        {"[legend]\ng = a hp=1 HP=2\n", "a:2: column 12: 'HP' is repeated: column 7"},
        {"[legend]\ns = sign text=\"x\n", "a:2: column 15: this text has no closing quote"},
        {"[legend]\ns = sign text=“x”\n", "a:2: column 15: these are curly quotes"},
        {"[legend]\ns = sign\n", "a:2: column 5: this sign lacks a setting (add text=...)"},
        {"[legend]\nD = gate\n", "a:2: column 5: this gate lacks a setting (add open=...)"},
        {"[legend]\nD = gate open=\"\"\n", "a:2: column 15: a signal's name has 1 to 63 bytes"},
        {"[legend]\np = platform widht=3\n", "a:2: column 14: unknown key 'widht' (did you mean"},
        {"[legend]\np = platform phase=2\n",
         "a:2: column 20: phase is out of range at 2 (use 0 to 1)"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++)
        assert_refused(FAULTS[i][0], FAULTS[i][1]);
}

static void list_place(void *places, const Error *error)
{
    ErrorParts parts = error_parts(error);
    buffer_printf(places, parts.column ? "%d:%d " : "%d ", parts.line, parts.column);
}

/* Gives the number of faults. */
static int read_thoroughly(const char *source, Buffer *places)
{
    Text text;
    Error error;
    assert_true(text_decode(&text, "a", source, strlen(source), &error));
    Faults faults = {&(Reporter){list_place, places}, &error};
    level_free(level_read(&text, &faults));
    text_free(&text);
    return faults.count;
}

TEST(every_fault_is_listed_and_none_leads_to_another)
{
    static const char *const CASES[][2] = {
        {"nmae = x\ntheme = moon\n[physics]\ngravity = x\n[legend]\n$ = a\n[map]\n@ ? @\n",
         "1:1 2:9 4:11 6:1 8:3 8:5 "},
        {"[legend]\np = platform widht=3 phase=2\ng = a hp=1 hp=2 x=1 x=2\n[map]\n@ p g\n",
         "2:14 2:28 3:12 3:21 "},
        {"[legnd]\ng = guard\n[map]\n@ g\n", "1 "},
        {"[legend\ng = guard\n[map] # here\n@ g\n", "1 3 "},
        {"[notes]\nwhatever\nelse\n" MAP, "1 "},
        {"[legend]\ng: guard\nh = ../a\ns = sign txt=a\n[map]\n@ g h s\n", "2 3:5 4:10 "},
        {"name = x\nformat = 2\ndark = true\npebbles = x\n" MAP, "4:11 "},
        {"format = 4\nwind = 1\n[weather]\n[map]\n~~~\n", "1:10 "},
        {"[physics]\njump_height = x\njump_time = 0.2\n" MAP, "2:15 "},
        {"[map]\n@ ggg ??\n\tggg\t\t#\n", "2:3 2:7 3:1 "},
        {MAP "[legend]\ng = guard\n", "3:1 "},
        {"name = x\n @ >\n @ >\n @ >\n", "2 4 "},
        {"[map]\n", "1 "},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Buffer places = {0};
        read_thoroughly(CASES[i][0], &places);
        assert_that(strcmp(buffer_text(&places), CASES[i][1]) == 0, "%s\ngave %s", CASES[i][0],
                    buffer_text(&places));
        buffer_free(&places);
    }
}

TEST(the_list_of_faults_has_an_end)
{
    Buffer text = {0}, places = {0};
    for (int i = 0; i < 3 * FAULTS_MAX; i++)
        buffer_puts(&text, "hue = red\n");
    buffer_puts(&text, MAP);
    assert_int_equal(read_thoroughly(text.data, &places), FAULTS_MAX);
    buffer_free(&text);
    buffer_free(&places);
}

/* The level is accepted with `most` repeats of the piece, and refused with one more. */
static void assert_limit(const char *start, const char *piece, int most, const char *message)
{
    Buffer text = {0};
    buffer_puts(&text, start);
    for (int i = 0; i < most; i++)
        buffer_printf(&text, "%s%s", piece, most == LEVEL_MAX_THINGS && i % 100 == 99 ? "\n" : "");
    level_free(scene_level(text.data));
    buffer_puts(&text, piece);
    assert_refused(text.data, message);
    buffer_free(&text);
}

TEST(each_limit_is_reached_and_named)
{
    assert_limit(MAP, "#", LEVEL_MAX_COLUMNS,
                 "a:3: the map is too wide (the limit is 10000 columns)");
    assert_limit(MAP, "#\n", LEVEL_MAX_ROWS - 1,
                 "a:2002: the map is too tall (the limit is 2000 rows)");
    static const char *const THINGS[][2] = {{"g", "enemies"}, {"p", "platforms"},
                                            {"s", "signs"},   {"D", "gate tiles"},
                                            {"$", "gems"},    {"3", "waypoints"}};
    for (int i = 0; i < COUNT_OF(THINGS); i++) {
        char *message = string_format("too many %s (the limit is 20000)", THINGS[i][1]);
        assert_limit("[legend]\ng = a\np = platform\ns = sign text=a\nD = gate open=a\n" MAP,
                     THINGS[i][0], LEVEL_MAX_THINGS, message);
        free(message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_of_a_level_is_read),
        cmocka_unit_test(a_map_and_a_start_are_enough),
        cmocka_unit_test(one_key_of_a_pair_takes_its_partner_from_the_preset),
        cmocka_unit_test(each_fault_is_named_with_its_place),
        cmocka_unit_test(every_fault_is_listed_and_none_leads_to_another),
        cmocka_unit_test(the_list_of_faults_has_an_end),
        cmocka_unit_test(each_limit_is_reached_and_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
