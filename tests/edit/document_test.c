/* An edit changes its own lines, and leaves the rest of the file as its author wrote it. */
#include "texts.h"

#include "edit/definition.h"
#include "edit/grid.h"
#include "edit/sections.h"

#define MARK "\xef\xbb\xbf"

TEST(line_ends_and_the_mark_survive)
{
    Document *document = document_from(MARK "[map]\r\n @\r\r\n##\r##");
    grid_put(document, (Cell){3, 1}, '>');
    grid_put(document, (Cell){0, 4}, '=');
    section_set(document, SECTION_TOP, "name", "A");
    assert_string_equal(text_of(document),
                        MARK "name = A\r\n\r\n[map]\r\n @\r\r\n## >\r##\r\n\r\n=\r\n");
}

TEST(padded_rows_keep_their_width_and_others_gain_no_padding)
{
    Document *document = document_from("[map]\n@ $   \n@ $\n");
    grid_put(document, (Cell){4, 0}, '#');
    grid_put(document, (Cell){2, 1}, ' ');
    grid_put(document, (Cell){9, 7}, ' ');
    assert_string_equal(text_of(document), "[map]\n@ $ # \n@\n");
}

TEST(what_is_not_ascii_takes_one_cell_and_stays)
{
    Document *document = document_from("name = caf\xe9\n[map]\né\t█#\n");
    assert_int_equal(grid_size(document).column, 4);
    assert_int_equal(grid_get(document, (Cell){2, 0}), '?');
    grid_put(document, (Cell){2, 0}, '@');
    assert_string_equal(text_of(document), "name = caf\xe9\n[map]\né\t@#\n");
}

TEST(an_edit_that_changes_nothing_is_no_step)
{
    Document *document = document_from("par = 3\n[map]\n@#\n");
    grid_put(document, (Cell){1, 0}, '#');
    section_set(document, SECTION_TOP, "par", "3");
    section_set(document, SECTION_PHYSICS, "gravity", NULL);
    assert_false(document_undo(document, &(Cell){0}));
}

TEST(keys_keep_their_spelling_spacing_and_order)
{
    Document *document = document_from("# Mine.\n  PAR   =\t9\ndark = true\n\n[ Legend ]\n"
                                       "G = gunner\n# He sleeps.\ng=guard\n\n[room]\ngrade = 1\n"
                                       "# Rows:\n[map]\npar = 1\n");
    section_set(document, SECTION_TOP, "par", "12");
    section_set(document, SECTION_TOP, "dark", NULL);
    section_set(document, SECTION_TOP, "goal", "taken");
    section_set(document, SECTION_PHYSICS, "gravity", "50");
    letter_define(document, 'g', "hound");
    letter_define(document, 'l', "lamp");
    assert_string_equal(text_of(document),
                        "# Mine.\n  PAR   =\t12\ngoal = taken\n\n[physics]\ngravity = 50\n\n"
                        "[ Legend ]\nG = gunner\n# He sleeps.\ng=hound\nl = lamp\n\n[room]\n"
                        "grade = 1\n# Rows:\n[map]\npar = 1\n");
}

TEST(an_empty_file_gains_its_sections)
{
    Document *document = document_from("");
    letter_define(document, 'g', "guard");
    grid_put(document, (Cell){1, 1}, 'g');
    assert_string_equal(text_of(document), "[legend]\ng = guard\n\n[map]\n\n g\n");
}

TEST(a_setting_changes_in_its_place)
{
    char *definition = memory_string("lever   Speed = 3  vars.opens=\"a b\"  hp=2");
    definition_set(&definition, "speed", "4");
    definition_set(&definition, "opens", "c");
    definition_set(&definition, "hp", NULL);
    definition_set(&definition, "vars.speed", "say \"\\\"");
    assert_string_equal(definition,
                        "lever   Speed = 4  vars.opens=c vars.speed=\"say \\\"\\\\\\\"\"");
    char *value = definition_get(definition, "vars.speed");
    assert_string_equal(value, "say \"\\\"");
    free(value);
    free(definition);
}

TEST(floors_walls_and_gates_stretch_across_new_room)
{
    Document *document = document_from("[legend]\nD = gate open=a\n[map]\n# $$D\n#@ !D\n#####\n");
    grid_insert_columns(document, (Span){{3, 0}, {4, 0}});
    grid_insert_rows(document, (Span){{0, 1}, {0, 1}});
    assert_contains(text_of(document), "[map]\n# $  $D\n#     D\n#@   !D\n#######\n");
    grid_delete_columns(document, (Span){{3, 0}, {5, 0}});
    grid_delete_rows(document, (Span){{0, 0}, {0, 1}});
    assert_contains(text_of(document), "[map]\n#@ D\n####\n");
}

static void draw(Document *document, Block shape)
{
    grid_write(document, &shape);
    block_free(&shape);
}

TEST(shapes)
{
    Document *document = document_from("[map]\n");
    draw(document, block_frame(span_between((Cell){6, 4}, (Cell){0, 0}), '#'));
    draw(document, block_line((Cell){4, 3}, (Cell){2, 1}, '='));
    Block map = grid_read_all(document);
    draw(document, block_flood(&map, (Cell){1, 1}, '"'));
    block_free(&map);
    assert_string_equal(text_of(document),
                        "[map]\n#######\n#\"=   #\n#\"\"=  #\n#\"\"\"= #\n#######\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_ends_and_the_mark_survive),
        cmocka_unit_test(padded_rows_keep_their_width_and_others_gain_no_padding),
        cmocka_unit_test(what_is_not_ascii_takes_one_cell_and_stays),
        cmocka_unit_test(an_edit_that_changes_nothing_is_no_step),
        cmocka_unit_test(keys_keep_their_spelling_spacing_and_order),
        cmocka_unit_test(an_empty_file_gains_its_sections),
        cmocka_unit_test(a_setting_changes_in_its_place),
        cmocka_unit_test(floors_walls_and_gates_stretch_across_new_room),
        cmocka_unit_test(shapes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
