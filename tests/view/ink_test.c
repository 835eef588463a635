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

TEST(rock_is_dark_and_its_floors_stand_out_less_than_the_player)
{
    int player = ink_style(ink_of(PEN_PLAYER, PAPER_DARK))->foreground;
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        int wall = ink_style(ink_of(PEN_PLAIN, paper_of_wall(theme)))->background;
        const InkStyle *crust = ink_style(ink_of_rock(theme, ROCK_CRUST));
        const InkStyle *face = ink_style(ink_of_rock(theme, ROCK_FACE));
        assert_true(luminance(ink_style(ink_of_rock(theme, ROCK_BODY))->background) <
                    luminance(wall));
        assert_true(contrast(crust->foreground, wall) >= 4);
        assert_true(contrast(crust->foreground, crust->background) >= 4.5);
        assert_true(contrast(face->foreground, face->background) >= 2.5);
        assert_true(contrast(player, crust->foreground) >= 2);
    }
}

TEST(light_stands_out_from_the_dark_and_no_backdrop_has_a_tint_s_colour)
{
    int dark = ink_style(ink_of(PEN_PLAIN, PAPER_DARK))->background;
    assert_true(contrast(ink_style(ink_of(PEN_PLAIN, PAPER_LIGHT))->background, dark) >= 2.5);
    for (Paper tint = PAPER_LIGHT; tint < PAPER_FIRST_THEMED; tint++) {
        assert_legible(PEN_PLAIN, tint, 3);
        for (Paper other = PAPER_DARK; other < PAPER_COUNT; other++)
            assert_true(other == tint || ink_style(ink_of(PEN_PLAIN, other))->background !=
                                             ink_style(ink_of(PEN_PLAIN, tint))->background);
    }
}

TEST(eight_colours_never_use_black_or_white)
{
    for (Ink ink = INK_PLAIN; ink < INK_COUNT; ink++)
        if (ink_style(ink)->basic != -1)
            assert_in_range(ink_style(ink)->basic, 1, 6);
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
        cmocka_unit_test(rock_is_dark_and_its_floors_stand_out_less_than_the_player),
        cmocka_unit_test(light_stands_out_from_the_dark_and_no_backdrop_has_a_tint_s_colour),
        cmocka_unit_test(eight_colours_never_use_black_or_white),
        cmocka_unit_test(a_selection_and_an_alarm_show_without_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
