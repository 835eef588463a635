/* Bytes to keystrokes and replies. */
#include "support/check.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/vec.h"
#include "input/parser.h"

static void describe(Parser *parser, Millis now, Buffer *said)
{
    static const char *const KINDS[] = {"", "focus", "blur", "flags", "attributes", "status"};
    static const char *const MOTIONS[] = {"", "*", "^"};
    static const char *const BUTTONS[] = {"L", "M", "R", "?", "up", "down", "left", "right"};
    for (Input input; parser_next(parser, now, &input);) {
        if (input.kind == INPUT_KEY)
            buffer_printf(said, "%s%s ", key_name(input.stroke.key).text,
                          MOTIONS[input.stroke.motion]);
        else if (input.kind == INPUT_MOUSE)
            buffer_printf(said, "%s%s@%d,%d ", BUTTONS[input.mouse.button],
                          MOTIONS[input.mouse.motion], input.mouse.column, input.mouse.row);
        else
            buffer_printf(said, "<%s> ", KINDS[input.kind]);
    }
}

/* A repeat or a drag is followed by * and a release by ^. */
static Buffer parse_in_pieces(const char *bytes, int length, int piece)
{
    Parser parser = {0};
    Buffer said = {0};
    for (int at = 0, size; at < length; at += size) {
        size = int_min(int_min(piece, length - at), (int)parser_room(&parser));
        assert_true(size > 0);
        parser_add(&parser, bytes + at, (size_t)size, 0);
        describe(&parser, 0, &said);
    }
    describe(&parser, 1000, &said);
    return said;
}

static void check(const char *bytes, const char *expected)
{
    int length = (int)strlen(bytes);
    for (int piece = 1; piece <= length; piece++) {
        Buffer said = parse_in_pieces(bytes, length, piece);
        assert_string_equal(buffer_text(&said), expected);
        buffer_free(&said);
    }
}

TEST(plain_keys_lose_their_case)
{
    check("aD ?\r\n\t\177\003\023", "a d space ? enter enter tab backspace ctrl-c ctrl-s ");
    check("ÉЖ", "é ж ");
}

TEST(arrows_come_in_both_forms)
{
    check("\033[A\033OB\033[1;2C\033OD\033[5~\033[H", "up down right left pageup home ");
}

TEST(the_mouse_is_read_in_both_forms)
{
    check("\033[<0;1;2M\033[<32;300;2M\033[<0;300;2m\033[<18;5;5M\033[<65;1;1Ma",
          "L@0,1 L*@299,1 L^@299,1 R@4,4 down@0,0 a ");
    check("\033[M !\"\033[M@\377\"\033[M###a", "L@0,1 L*@222,1 ?^@2,2 a ");
}

TEST(odd_reports_of_the_mouse_type_nothing)
{
    check("\033[<128;1;1Ma\033[<64;1;1mb\033[<0;-3;1Mc\033[M \003", "a b c ctrl-c ");
    check("\033[<0;0;99999999999M", "L@0,9999 ");
}

TEST(kitty_events_have_a_motion)
{
    check("\033[97u\033[97;1:2u\033[97;1:3u\033[1;1:3D", "a a* a^ left^ ");
}

TEST(shift_counts_only_for_punctuation)
{
    check("\033[47:63;2u\033[100:68;2u\033[47;1:3u", "? d /^ ");
}

TEST(a_key_outside_ascii_keeps_its_own_code_unless_ctrl_is_down)
{
    check("\033[246::59u\033[246:214:59;2u\033[51:167;2u\033[113::97u", "ö ö § q ");
    check("\033[1089::99;5u", "ctrl-c ");
}

TEST(alt_with_a_key_is_one_key)
{
    check("\033q\033Q\033ö\033\r\033 \033^d", "alt-q alt-q alt-ö alt-enter alt-space alt-^ d ");
    check("\033[113;3u\033[113;3:3u\033[47:63;4u", "alt-q alt-q^ alt-? ");
    check("\033[1;3C\033\033[C\033\033OA\033\033[5~", "alt-right alt-right alt-up alt-pageup ");
}

TEST(alt_swallows_nothing_where_it_looks_like_the_start_of_a_sequence)
{
    check("\033]dq\033Pp\033_x\033]\033[C\033]", "alt-] d q alt-p p alt-_ x alt-] right alt-] ");
    check("\033[ \033O\033[0n\033[", "alt-[ space alt-o <status> alt-[ ");
    for (const char *key = "[O]P_"; *key; key++) {
        Parser parser = {0};
        Buffer said = {0};
        parser_add(&parser, (char[]){'\033', *key}, 2, 0);
        describe(&parser, 60, &said);
        parser_add(&parser, "l", 1, 60);
        describe(&parser, 60, &said);
        char *expected = string_format("alt-%c l ", (char)key_fold((uint32_t)*key));
        assert_string_equal(buffer_text(&said), expected);
        free(expected);
        buffer_free(&said);
    }
}

TEST(ctrl_c_works_with_alt_or_after_escape)
{
    check("\033\003\033[99;7u\033]\003\033\033\003", "ctrl-c ctrl-c alt-] ctrl-c esc ctrl-c ");
}

TEST(ctrl_with_what_is_no_letter_is_that_key)
{
    Buffer said = parse_in_pieces("\0\035\033[32;5u", 9, 9);
    assert_string_equal(buffer_text(&said), "space ] space ");
    buffer_free(&said);
}

TEST(the_modified_keys_of_rxvt_are_read)
{
    check("\033[a\033[b\033[c\033[d\033Oa\033Ob\033Oc\033Od",
          "up down right left up down right left ");
    check("\033[7$a\033[8^\033[5@\033[23$b\033[4;1$yc", "home a end pageup b c ");
}

TEST(locks_are_ignored_and_desktop_chords_only_release)
{
    check("\033[100;193u\033[100;9u\033[100;9:3u", "d d^ ");
}

TEST(the_keypad_is_read_as_its_labels)
{
    check("\033[57417u\033[57414u\033[57400u\033OM", "left enter 1 enter ");
    check("\033Oj\033Ok\033Ol\033Om\033On\033Oo\033Op\033Oy\033OX", "* + , - . / 0 9 = ");
}

TEST(replies_are_told_from_keys)
{
    check("\033[?15u\033[?62;22c\033[0n\033[O\033[I",
          "<flags> <attributes> <status> <blur> <focus> ");
}

TEST(unknown_sequences_are_dropped_whole)
{
    check("\033[?9001;0$ya\033[15~b\033OPc\033[[Ad\033[57441ue\033[<0;1;2Xf", "a b c d e f ");
    check("\033]11;rgb:0/0/0\aa\033P>|name\033\\b\033[99999999999999999999uc", "a b c ");
    check("\033]lquit\033\\a\033P1$r0m\033\\b\033_Gi=1;OK\033\\c", "a b c ");
    check("\377a\303b\355\240\200c", "a b c ");
}

TEST(a_sequence_longer_than_the_buffer_is_dropped_whole)
{
    char *control = string_format("\033[%0600dua", 100),
         *string = string_format("\033]%0600d\033\\a", 0);
    check(control, "a ");
    check(string, "a ");
    free(control);
    free(string);
}

TEST(a_control_key_gets_through_an_unfinished_sequence)
{
    check("\033[1;\003\033]0;x\003\033[1\033[C", "ctrl-c ctrl-c right ");
}

TEST(escape_is_a_key_when_no_sequence_follows)
{
    check("\033\033[0n\033\033[?62;22c\033\033", "esc <status> esc <attributes> esc esc ");
    Parser parser = {0};
    Input input;
    assert_true(isinf(parser_deadline(&parser)));
    parser_add(&parser, "\033", 1, 100);
    assert_near(parser_deadline(&parser), 150, 0);
    assert_false(parser_next(&parser, 149, &input));
    assert_true(parser_next(&parser, 150, &input));
    assert_int_equal(input.stroke.key, KEYCODE_ESCAPE);
}

TEST(a_sequence_may_be_slower_than_an_escape_once_it_has_begun)
{
    Parser parser = {0};
    Input input;
    parser_add(&parser, "\033[", 2, 0);
    assert_false(parser_next(&parser, 300, &input));
    parser_add(&parser, "D", 1, 300);
    assert_true(parser_next(&parser, 300, &input));
    assert_int_equal(input.stroke.key, KEYCODE_LEFT);
}

TEST(noise_reads_the_same_however_it_is_split)
{
    static const char ALPHABET[] = "\033\033\033[[O];:?0139uCc~n\\\a\303\251\377\0 a";
    Random random = random_stream(1, 0);
    for (int round = 0; round < 2000; round++) {
        char bytes[40];
        for (int i = 0; i < COUNT_OF(bytes); i++)
            bytes[i] = ALPHABET[random_between(&random, 0, COUNT_OF(ALPHABET) - 2)];
        Buffer whole = parse_in_pieces(bytes, COUNT_OF(bytes), COUNT_OF(bytes));
        Buffer split = parse_in_pieces(bytes, COUNT_OF(bytes), 1 + round % 5);
        assert_string_equal(buffer_text(&split), buffer_text(&whole));
        buffer_free(&whole);
        buffer_free(&split);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_keys_lose_their_case),
        cmocka_unit_test(arrows_come_in_both_forms),
        cmocka_unit_test(the_mouse_is_read_in_both_forms),
        cmocka_unit_test(odd_reports_of_the_mouse_type_nothing),
        cmocka_unit_test(kitty_events_have_a_motion),
        cmocka_unit_test(shift_counts_only_for_punctuation),
        cmocka_unit_test(a_key_outside_ascii_keeps_its_own_code_unless_ctrl_is_down),
        cmocka_unit_test(alt_with_a_key_is_one_key),
        cmocka_unit_test(alt_swallows_nothing_where_it_looks_like_the_start_of_a_sequence),
        cmocka_unit_test(ctrl_c_works_with_alt_or_after_escape),
        cmocka_unit_test(ctrl_with_what_is_no_letter_is_that_key),
        cmocka_unit_test(the_modified_keys_of_rxvt_are_read),
        cmocka_unit_test(locks_are_ignored_and_desktop_chords_only_release),
        cmocka_unit_test(the_keypad_is_read_as_its_labels),
        cmocka_unit_test(replies_are_told_from_keys),
        cmocka_unit_test(unknown_sequences_are_dropped_whole),
        cmocka_unit_test(a_sequence_longer_than_the_buffer_is_dropped_whole),
        cmocka_unit_test(a_control_key_gets_through_an_unfinished_sequence),
        cmocka_unit_test(escape_is_a_key_when_no_sequence_follows),
        cmocka_unit_test(a_sequence_may_be_slower_than_an_escape_once_it_has_begun),
        cmocka_unit_test(noise_reads_the_same_however_it_is_split),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
