/* Text on a canvas: safe, measured rightly, and folded where the locale cannot show it. */
#include "picture.h"

#include "base/charset.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/utf8.h"
#include "support/check.h"
#include "view/label.h"

#include <locale.h>
#include <stdio.h>

static Canvas canvas;

static void use_locale(const char *name, int columns, int rows)
{
    setenv("LC_ALL", name, 1);
    charset_choose();
    canvas_reset(&canvas, columns, rows);
}

static const char *drawn(const char *locale, int columns, const char *text)
{
    use_locale(locale, columns, 1);
    label_draw(&canvas, 0, 0, columns, text, PEN_TEXT);
    picture_check(&canvas);
    return picture_text(&canvas);
}

TEST(controls_and_bad_bytes_never_reach_a_cell)
{
    assert_string_equal(drawn("C.UTF-8", 9, "a\x1b[2J\xff\xc2\x9b\tb"), "a?[2J?? b\n");
}

TEST(a_plain_locale_gets_base_letters)
{
    assert_string_equal(drawn("C", 19, "Cañón Łódź Šťž ÿŒ’峡"), "Canon Lodz Stz yO'?\n");
    assert_string_equal(drawn("C", 4, "Cafe\xcc\x81"), "Cafe\n");
    assert_string_equal(drawn("C.UTF-8", 5, "Cañón"), "Cañón\n");
}

TEST(a_locale_that_this_machine_lacks_keeps_its_character_set)
{
    static const char *const UNICODE[] = {"xx_XX.UTF-8", "xx_XX.utf8@latin", "UTF-8", "xx_IN"};
    for (int i = 0; i < COUNT_OF(UNICODE); i++)
        assert_string_equal(drawn(UNICODE[i], 7, "Ёж 峡 é"), "Ёж 峡 é\n");
    assert_string_equal(drawn("xx_XX.KOI8-R", 4, "Ёж é"), "?? e\n");
    assert_string_equal(drawn("xx_XX@euro", 4, "Ёж é"), "?? e\n");
    assert_string_equal(setlocale(LC_CTYPE, NULL), "C");
}

TEST(combining_marks_stay_with_their_letters)
{
    static const char *const WORDS[] = {"Cafe\u0301", "Vie\u0323\u0302t", "नमस्ते", "น้ำที่นี่",
                                        "か\u3099き\u3099"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        char *line = string_format("%s\n", WORDS[i]);
        assert_string_equal(drawn("C.UTF-8", 4, WORDS[i]), line);
        free(line);
    }
    assert_string_equal(drawn("C.UTF-8", 4, "e\u0301e\u0300xyz"), "e\u0301...\n");
    assert_string_equal(drawn("C.UTF-8", 2, "\u0301a\u200d\ufe0fb"), "ab\n");
    assert_string_equal(drawn("C.UTF-8", 1, "a\u0301\u0302\u0303\u0304\u0305"),
                        "a\u0301\u0302\u0303\u0304\n");
    canvas_draw(&canvas, 0, 0, 'b', PEN_TEXT);
    assert_string_equal(picture_text(&canvas), "b\n");
}

TEST(wide_glyphs_take_two_cells_or_none)
{
    assert_string_equal(drawn("C.UTF-8", 5, "峡谷a"), "峡谷a\n");
    assert_int_equal(label_width("峡谷a"), 5);
    assert_string_equal(drawn("C.UTF-8", 3, "峡谷"), "峡 \n");
    assert_int_equal(label_glyph(0x5ce1), '?');
}

TEST(covering_half_of_a_wide_glyph_blanks_the_rest)
{
    drawn("C.UTF-8", 4, "峡谷");
    canvas_draw(&canvas, 1, 0, 'a', PEN_TEXT);
    canvas_draw(&canvas, 2, 0, 'b', PEN_TEXT);
    assert_string_equal(picture_text(&canvas), " ab \n");
}

TEST(text_that_is_cut_says_so)
{
    assert_string_equal(drawn("C", 8, "Dry Wash"), "Dry Wash\n");
    assert_string_equal(drawn("C", 7, "Dry Wash"), "Dry ...\n");
    assert_string_equal(drawn("C", 2, NULL), "  \n");
}

TEST(wrapping_breaks_at_spaces_then_anywhere)
{
    const char *text = "one two three\n\nunbreakable";
    use_locale("C", 7, 5);
    assert_int_equal(label_measure(text, 7).rows, 5);
    assert_int_equal(label_wrap(&canvas, canvas_rect(&canvas), text, PEN_TEXT), 5);
    assert_string_equal(picture_text(&canvas), "one two\nthree  \n       \nunbreak\nable   \n");

    use_locale("C", 7, 2);
    label_wrap(&canvas, canvas_rect(&canvas), text, PEN_TEXT);
    assert_string_equal(picture_text(&canvas), "one two\nthre...\n");
}

static void add_random_text(Buffer *text, Random *random)
{
    static const uint32_t LIMITS[] = {0x21, 0x7f, 0x400, 0xa000, 0x1ffff};
    for (int64_t left = random_between(random, 0, 30); left > 0; left--) {
        int64_t kind = random_between(random, 0, COUNT_OF(LIMITS));
        if (kind == COUNT_OF(LIMITS))
            buffer_add(text, &(unsigned char){(unsigned char)random_between(random, 128, 255)}, 1);
        else
            utf8_add(text, (uint32_t)random_between(random, 1, LIMITS[kind]));
    }
}

TEST(any_text_anywhere_leaves_a_sound_canvas)
{
    Random random = random_stream(1, 0);
    Buffer text = {0};
    for (int i = 0; i < 4000; i++) {
        if (i % 20 == 0)
            use_locale(i % 40 ? "C" : "C.UTF-8", 12, 4);
        buffer_clear(&text);
        add_random_text(&text, &random);
        Rect area = {(int)random_between(&random, -5, 13), (int)random_between(&random, -1, 4),
                     (int)random_between(&random, -1, 14), 3};
        label_wrap(&canvas, area, buffer_text(&text), PEN_TEXT);
        int taken = label_draw(&canvas, area.left, 0, area.columns, buffer_text(&text), PEN_TEXT);
        assert_true(taken == 0 || taken <= area.columns);
        picture_check(&canvas);
    }
    buffer_free(&text);
}

TEST(times_round_down_to_tenths)
{
    assert_string_equal(label_time(5).text, "0:00.0");
    assert_string_equal(label_time(3599).text, "0:59.9");
    assert_string_equal(label_time(3600).text, "1:00.0");
    assert_string_equal(label_time(INT32_MAX).text, "596523:14.1");
}

int main(void)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8")) {
        puts("the C.UTF-8 locale is missing");
        return 77;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(controls_and_bad_bytes_never_reach_a_cell),
        cmocka_unit_test(a_plain_locale_gets_base_letters),
        cmocka_unit_test(a_locale_that_this_machine_lacks_keeps_its_character_set),
        cmocka_unit_test(combining_marks_stay_with_their_letters),
        cmocka_unit_test(wide_glyphs_take_two_cells_or_none),
        cmocka_unit_test(covering_half_of_a_wide_glyph_blanks_the_rest),
        cmocka_unit_test(text_that_is_cut_says_so),
        cmocka_unit_test(wrapping_breaks_at_spaces_then_anywhere),
        cmocka_unit_test(any_text_anywhere_leaves_a_sound_canvas),
        cmocka_unit_test(times_round_down_to_tenths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
