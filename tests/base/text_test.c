/* Encodings, text that is safe to print, names, and writing files. */
#include "base/field.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/utf8.h"
#include "support/check.h"
#include "support/scratch.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const char *bytes;
    size_t size;
} Bytes;

#define BYTES(literal)                                                                             \
    {                                                                                              \
        literal, sizeof(literal) - 1                                                               \
    }

TEST(every_way_of_saving_gives_the_same_text)
{
    static const Bytes SAVED[] = {
        BYTES("a\n\né€\n"),
        BYTES("a\n\né€"),
        BYTES("a\r\n\r\né€\r\n"),
        BYTES("a\r\ré€\r"),
        BYTES("a\r\r\n\r\r\né€\r\r\n"),
        BYTES("a \t\n  \né€\xc2\xa0\n  "),
        BYTES("\xef\xbb\xbf"
              "a\n\né€\n\x1a"),
    };
    for (int i = 0; i < COUNT_OF(SAVED); i++) {
        Text text;
        Error error;
        assert_true(text_decode(&text, "file", SAVED[i].bytes, SAVED[i].size, &error));
        assert_string_equal(text.data, "a\n\né€\n");
        text_free(&text);
    }
}

TEST(what_is_not_utf8_is_refused_at_its_line)
{
    static const struct {
        Bytes saved;
        int line;
    } CASES[] = {
        {BYTES("ab\ncd\0ef"), 2},
        {BYTES("# é\r\nname = \xcf\xf0\xe8\xe2\xe5\xf2\r\n"), 2}, /* Windows-1251 */
        {BYTES("a\r\r\xe9\x80"), 3},                              /* Windows-1252 */
        {BYTES("\xff\xfe"
               "a\0\n\0"),
         1}, /* UTF-16, with a mark and without */
        {BYTES("\xfe\xff\0a\0\n"), 1},
        {BYTES("a\0\n\0"), 1},
        {BYTES("\n\xed\xa0\x80"), 2}, /* a surrogate, too long a form, and half a character */
        {BYTES("\n\xc0\xaf"), 2},
        {BYTES("\n\xe2\x82"), 2},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Text text;
        Error error;
        char *expected = string_format("file:%d: this is not UTF-8 text", CASES[i].line);
        assert_false(text_decode(&text, "file", CASES[i].saved.bytes, CASES[i].saved.size, &error));
        assert_contains(error.text, expected);
        free(expected);
    }
}

TEST(decoding_twice_changes_nothing)
{
    static const char *const PIECES[] = {"a",    " ",        "\t", "\r",          "\n",
                                         "\x1a", "\xc2\xa0", "é",  "\xef\xbb\xbf"};
    Random random = random_stream(0, 0);
    for (int i = 0; i < 5000; i++) {
        Buffer bytes = {0};
        for (int j = 0; j <= i % 12; j++)
            buffer_puts(&bytes, PIECES[random_between(&random, 0, COUNT_OF(PIECES) - 1)]);
        Text once, twice;
        Error error;
        assert_true(text_decode(&once, "file", bytes.data, bytes.length, &error));
        assert_true(text_decode(&twice, "file", once.data, strlen(once.data), &error));
        assert_true(utf8_is_valid(once.data));
        assert_string_equal(once.data, twice.data);
        text_free(&once);
        text_free(&twice);
        buffer_free(&bytes);
    }
}

TEST(a_file_that_cannot_be_read_says_why)
{
    Text text;
    Error error;
    assert_false(text_load(&text, "no such", &error));
    assert_contains(error.text, "no such: cannot open: ");
    assert_false(text_load(&text, ".", &error));
    assert_contains(error.text, ".: cannot read: ");
    scratch_write("huge", "");
    assert_int_equal(truncate("huge", ((off_t)TEXT_MAX_MEGABYTES << 20) + 1), 0);
    assert_false(text_load(&text, "huge", &error));
    assert_string_equal(error.text, "huge: the file is too large (the limit is 128 MB)");
}

TEST(every_character_survives_utf8_and_no_wrong_form_does)
{
    Buffer bytes = {0};
    for (uint32_t character = 1; character < UTF8_INVALID; character++) {
        buffer_clear(&bytes);
        utf8_add(&bytes, character);
        const char *cursor = bytes.data;
        bool surrogate = character >= 0xd800 && character <= 0xdfff;
        assert_int_equal(utf8_next(&cursor), surrogate ? UTF8_INVALID : character);
    }
    buffer_free(&bytes);
    static const char *const WRONG[] = {"\xc0\x80", "\xe0\x9f\xbf", "\xf4\x90\x80\x80", "\x80",
                                        "\xe2\x82"};
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        assert_false(utf8_is_valid(WRONG[i]));
}

TEST(a_diagnostic_holds_no_control_and_no_half_character)
{
    Error error;
    error_set(&error, (Place){"a\x1b[2J\n", 3, 4}, "%s", "é\xc2\x9b\xe2\x80\xa8\xff");
    assert_string_equal(error.text, "a\\x1b[2J\\x0a:3: column 4: é\\u009b\\u2028\\xff");
    char small[4];
    utf8_copy_printable(small, sizeof small, "éé");
    assert_string_equal(small, "é");
}

TEST(numbers_are_written_short_and_read_back_exactly)
{
    Buffer text = {0};
    buffer_number(&text, 0.1);
    buffer_number(&text, -0.0);
    assert_string_equal(text.data, "0.10");
    Random random = random_stream(0, 0);
    for (int i = 0; i < 2000; i++) {
        double number = ldexp(random_unit(&random) - 0.5, i - 1000), again;
        buffer_clear(&text);
        buffer_number(&text, number);
        assert_true(number_parse(text.data, &again) && again == number);
    }
    buffer_free(&text);
    static const char *const WRONG[] = {"", "nan", "inf", "1e999", "0x10", "1,5", "1 2", "-", "1e"};
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        assert_false(number_parse(WRONG[i], &(double){0}));
}

TEST(a_plain_name_stays_inside_its_folder)
{
    assert_true(name_is_plain("guard") && name_is_plain("Wächter 2"));
    static const char *const WRONG[] = {"", ".", "..", "../a", "a/b", "/a", "a\\b", "a\n", " a"};
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        assert_false(name_is_plain(WRONG[i]));
}

TEST(a_guess_offers_a_near_name_or_else_the_choices)
{
    static const char *const NAMES[] = {"left", "right", "jump", NULL};
    Guess guess = guess_among("rihgt", NAMES);
    assert_string_equal(guess_advice(&guess, ""), "did you mean 'right'?");
    guess = guess_among("up", NAMES);
    assert_string_equal(guess_advice(&guess, ""), "use one of: left, right, jump");
}

static bool replace(const char *path, const char *text, Error *error)
{
    Buffer contents = {0};
    buffer_puts(&contents, text);
    bool replaced = file_replace(path, &contents, error);
    buffer_free(&contents);
    return replaced;
}

static void assert_holds(const char *path, const char *expected)
{
    char *text = scratch_read(path);
    assert_string_equal(text, expected);
    free(text);
}

TEST(replacing_follows_a_link_and_keeps_the_mode)
{
    Error error;
    scratch_write("a folder/file", "old");
    assert_true(chmod("a folder/file", 0600) == 0 && symlink("a folder/file", "link") == 0);
    uint64_t stamp = file_stamp("link");
    assert_true(replace("link", "new", &error));
    assert_holds("a folder/file", "new");
    struct stat status;
    assert_true(stat("link", &status) == 0 && (status.st_mode & 0777) == 0600);
    assert_true(file_stamp("link") != stamp);
    assert_false(file_create("link", &(Buffer){0}, &error));
    assert_holds("link", "new");
}

TEST(a_failed_write_leaves_the_old_file_and_nothing_else)
{
    Error error;
    scratch_write("folder/file", "old");
    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &before), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, before.rlim_max}), 0);
    bool replaced = replace("folder/file", "longer than the limit", &error);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &before), 0);
    assert_false(replaced);
    assert_contains(error.text, "folder/file: cannot write: ");
    assert_holds("folder/file", "old");
    assert_true(unlink("folder/file") == 0 && rmdir("folder") == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_way_of_saving_gives_the_same_text),
        scratch_test(what_is_not_utf8_is_refused_at_its_line),
        scratch_test(decoding_twice_changes_nothing),
        scratch_test(a_file_that_cannot_be_read_says_why),
        scratch_test(every_character_survives_utf8_and_no_wrong_form_does),
        scratch_test(a_diagnostic_holds_no_control_and_no_half_character),
        scratch_test(numbers_are_written_short_and_read_back_exactly),
        scratch_test(a_plain_name_stays_inside_its_folder),
        scratch_test(a_guess_offers_a_near_name_or_else_the_choices),
        scratch_test(replacing_follows_a_link_and_keeps_the_mode),
        scratch_test(a_failed_write_leaves_the_old_file_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
