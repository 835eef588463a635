/* Menus and posters, at every size. */
#include "picture.h"

#include "support/check.h"
#include "view/poster.h"

#include <stdio.h>

enum { MANY = 21 };

static Canvas canvas;
static char names[MANY][16];
static MenuItem items[MANY];
static Fact facts[MANY];

static int fill_lists(void **state)
{
    (void)state;
    for (int i = 0; i < MANY; i++) {
        snprintf(names[i], sizeof names[i], "entry %c", 'A' + i);
        items[i] = (MenuItem){.label = names[i], .value = "0:41.2", .detail = "$ 2/5"};
        facts[i] = (Fact){.name = "key", .value = names[i]};
    }
    return 0;
}

static const char *drawn(void (*draw)(Canvas *, const Menu *), const Menu *menu, int columns,
                         int rows)
{
    canvas_reset(&canvas, columns, rows);
    draw(&canvas, menu);
    picture_check(&canvas);
    return picture_text(&canvas);
}

TEST(the_selection_is_always_in_view)
{
    void (*const DRAWS[])(Canvas *, const Menu *) = {menu_draw, poster_title, poster_ending};
    Menu menu = {"Levels", "Pick one.", facts, 3, items, MANY, 0, "esc goes back"};
    for (int rows = CANVAS_MIN_ROWS; rows < 40; rows += 3) {
        for (menu.selected = 0; menu.selected < MANY; menu.selected++) {
            char marked[32];
            snprintf(marked, sizeof marked, "> %s", names[menu.selected]);
            const char *text =
                drawn(DRAWS[menu.selected % COUNT_OF(DRAWS)], &menu, 44 + rows, rows);
            assert_contains(text, marked);
            assert_contains(text, "Levels");
            assert_contains(text, "esc goes back");
        }
    }
}

TEST(no_menu_covers_the_title_s_logo_or_its_heist)
{
    for (int count = 4; count <= MANY; count++) {
        Menu menu = {.items = items,
                     .count = count,
                     .footer = "a footer that makes it as wide as it can be made"};
        for (int rows = CANVAS_MIN_ROWS; rows <= 55; rows++) {
            const char *text = drawn(poster_title, &menu, 80, rows);
            assert_int_equal(picture_count(&canvas, '#', PEN_EMBER), 32);
            assert_true(rows < 24 || (strstr(text, "~@/") && strstr(text, "/|") &&
                                      strstr(text, "......<o") && strstr(text, "/#\\")));
        }
    }
}

TEST(a_list_that_can_fit_does_not_scroll)
{
    Menu menu = {.items = items, .count = 14};
    assert_contains(drawn(menu_draw, &menu, 60, 16), names[13]);
}

TEST(a_list_that_scrolls_says_which_way)
{
    Menu menu = {.items = items, .count = MANY};
    drawn(menu_draw, &menu, 60, 16);
    assert_int_equal(picture_count(&canvas, '^', PEN_ACCENT), 0);
    assert_int_equal(picture_count(&canvas, 'v', PEN_ACCENT), 1);
    menu.selected = MANY - 1;
    drawn(menu_draw, &menu, 60, 16);
    assert_int_equal(picture_count(&canvas, '^', PEN_ACCENT), 1);
    assert_int_equal(picture_count(&canvas, 'v', PEN_ACCENT), 0);
}

TEST(long_help_takes_two_columns_and_loses_nothing)
{
    Menu menu = {.title = "Help", .facts = facts, .fact_count = MANY, .selected = -1};
    for (int rows = CANVAS_MIN_ROWS; rows < 30; rows++)
        for (int i = 0; i < MANY; i++)
            assert_contains(drawn(menu_draw, &menu, 60, rows), names[i]);
}

TEST(a_long_label_gives_way_to_its_value)
{
    char label[200] = {0};
    memset(label, 'x', sizeof label - 1);
    Menu menu = {.items = &(MenuItem){.label = label, .value = "0:41.2"}, .count = 1};
    assert_contains(drawn(menu_draw, &menu, 60, 16), "x...   0:41.2");
}

TEST(stepping_skips_headings_and_locked_items)
{
    const MenuItem list[] = {{.heading = true}, {0}, {.disabled = true}, {0}};
    Menu menu = {.items = list, .count = 4, .selected = -1};
    assert_int_equal(menu_step(&menu, 1), 1);
    assert_int_equal(menu_step(&menu, -1), 3);
    menu.selected = 1;
    assert_int_equal(menu_step(&menu, 1), 3);
    assert_int_equal(menu_step(&menu, -1), 3);
    assert_int_equal(menu_step(&(Menu){.items = list, .count = 1, .selected = -1}, 1), -1);
}

TEST(a_small_terminal_is_told_what_it_needs)
{
    Menu menu = {"Levels", "Pick one.", facts, MANY, items, MANY, 5, "esc goes back"};
    for (int rows = 0; rows < CANVAS_MIN_ROWS; rows++) {
        for (int columns = 0; columns < CANVAS_MIN_COLUMNS; columns++) {
            drawn(poster_title, &menu, columns, rows);
            poster_too_small(&canvas);
            if (columns >= 8 && rows >= 1)
                assert_contains(picture_text(&canvas), "60x16");
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_selection_is_always_in_view),
        cmocka_unit_test(no_menu_covers_the_title_s_logo_or_its_heist),
        cmocka_unit_test(a_list_that_can_fit_does_not_scroll),
        cmocka_unit_test(a_list_that_scrolls_says_which_way),
        cmocka_unit_test(long_help_takes_two_columns_and_loses_nothing),
        cmocka_unit_test(a_long_label_gives_way_to_its_value),
        cmocka_unit_test(stepping_skips_headings_and_locked_items),
        cmocka_unit_test(a_small_terminal_is_told_what_it_needs),
    };
    return cmocka_run_group_tests(tests, fill_lists, NULL);
}
