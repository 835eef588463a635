/* Every ink can be read, by the contrast ratio of WCAG 2 on xterm's palette. */
#include "support/check.h"
#include "view/scenery.h"

static double linear(int level)
{
    double value = level / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

/* The first 16 colours are the user's to redefine, so the picture may not use them. */
static double luminance(int colour)
{
    static const int LEVELS[] = {0, 95, 135, 175, 215, 255};
    assert_in_range(colour, 16, 255);
    if (colour >= 232)
        return linear(8 + 10 * (colour - 232));
    colour -= 16;
    return 0.2126 * linear(LEVELS[colour / 36]) + 0.7152 * linear(LEVELS[colour / 6 % 6]) +
           0.0722 * linear(LEVELS[colour % 6]);
}

static double contrast(int a, int b)
{
    return (greater(luminance(a), luminance(b)) + 0.05) /
           (lesser(luminance(a), luminance(b)) + 0.05);
}

static void assert_legible(Pen pen, Paper paper, double least)
{
    const InkStyle *style = ink_style(ink_of(pen, paper));
    double ratio = contrast(style->foreground, style->background);
    assert_that(ratio >= least, "pen %d on paper %d has a contrast of %.2f", pen, paper, ratio);
}

TEST(every_pen_stands_out_on_every_paper)
{
    for (Paper paper = PAPER_PANEL; paper < PAPER_COUNT; paper++)
        for (Pen pen = PEN_TEXT; pen < PEN_SELECTED; pen++)
            assert_legible(pen, paper, 3);
}

TEST(text_on_a_panel_meets_the_stricter_ratio)
{
    for (Pen pen = PEN_TEXT; pen <= PEN_SIGN; pen++)
        assert_legible(pen, PAPER_PANEL, 4.5);
}

TEST(no_skyline_is_sharp_enough_to_look_solid)
{
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        int land = ink_style(ink_of(PEN_PLAIN, paper_of_sky(theme, SKY_BANDS)))->background;
        for (Paper band = paper_of_sky(theme, 0); band <= paper_of_wall(theme); band++)
            assert_true(contrast(ink_style(ink_of(PEN_PLAIN, band))->background, land) < 1.7);
    }
}

static int paper_colour(Paper paper)
{
    return ink_style(ink_of(PEN_PLAIN, paper))->background;
}

TEST(rock_is_lighter_than_all_that_lies_behind_it_and_has_a_lighter_floor)
{
    int player = ink_style(ink_of(PEN_PLAYER, PAPER_DARK))->foreground;
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        int body = ink_style(ink_of_rock(theme, ROCK_BODY))->background;
        int face = ink_style(ink_of_rock(theme, ROCK_FACE))->background;
        int crust = ink_style(ink_of_rock(theme, ROCK_CRUST))->background;
        for (int i = -1; i < THEME_PAPERS; i++) {
            int behind = paper_colour(i < 0 ? PAPER_DARK : paper_of_sky(theme, i));
            assert_that(luminance(body) > luminance(behind) && contrast(face, behind) >= 1.75 &&
                            contrast(crust, behind) >= 3,
                        "theme %d, paper %d", theme, i);
        }
        assert_true(luminance(crust) > luminance(face) && luminance(face) >= luminance(body));
        assert_true(contrast(player, crust) >= 3);
    }
}

TEST(no_backdrop_is_as_red_as_it_is_blue_so_that_a_helmet_stands_out)
{
    for (Paper paper = PAPER_FIRST_THEMED; paper < PAPER_COUNT; paper++) {
        int cube = paper_colour(paper) - 16;
        assert_that(cube >= 216 || cube / 36 < cube % 6, "paper %d", paper);
    }
}

TEST(a_cone_of_any_mood_stands_out_from_every_backdrop)
{
    for (Paper paper = PAPER_DARK; paper < PAPER_COUNT; paper++) {
        assert_legible(PEN_CALM, paper, 6);
        assert_legible(PEN_WARY, paper, 3.5);
        assert_legible(PEN_DANGER, paper, 3);
    }
}

TEST(light_stands_out_from_the_dark_and_nothing_else_has_its_colour)
{
    int light = paper_colour(PAPER_LIGHT);
    assert_true(contrast(light, paper_colour(PAPER_DARK)) >= 2.5);
    assert_legible(PEN_PLAIN, PAPER_LIGHT, 3);
    for (Ink ink = INK_PLAIN; ink < INK_COUNT; ink++)
        assert_true(ink_paper(ink) == PAPER_LIGHT || ink_style(ink)->background != light);
}

/* Yellow and cyan cannot be read on a light terminal's own background. */
TEST(eight_colours_are_on_black_whatever_the_terminal_has)
{
    for (Ink ink = ink_of(PEN_PLAIN, PAPER_PANEL); ink < INK_COUNT; ink++) {
        InkColours colours = ink_colours(ink_style(ink), 8);
        assert_in_range(colours.foreground, BASIC_RED, BASIC_WHITE);
        assert_int_equal(colours.background, BASIC_BLACK);
    }
}

TEST(a_selection_and_an_alarm_show_without_colour)
{
    assert_true(ink_style(ink_of(PEN_SELECTED, PAPER_PANEL))->reverse);
    assert_true(ink_style(ink_of(PEN_ALARM, PAPER_PANEL))->reverse);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pen_stands_out_on_every_paper),
        cmocka_unit_test(text_on_a_panel_meets_the_stricter_ratio),
        cmocka_unit_test(no_skyline_is_sharp_enough_to_look_solid),
        cmocka_unit_test(rock_is_lighter_than_all_that_lies_behind_it_and_has_a_lighter_floor),
        cmocka_unit_test(no_backdrop_is_as_red_as_it_is_blue_so_that_a_helmet_stands_out),
        cmocka_unit_test(a_cone_of_any_mood_stands_out_from_every_backdrop),
        cmocka_unit_test(light_stands_out_from_the_dark_and_nothing_else_has_its_colour),
        cmocka_unit_test(eight_colours_are_on_black_whatever_the_terminal_has),
        cmocka_unit_test(a_selection_and_an_alarm_show_without_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
