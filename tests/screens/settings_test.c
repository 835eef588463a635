/* What overrules what, and all that a check of the configuration finds. */
#include "screens/settings.h"
#include "support/check.h"
#include "support/scratch.h"

#include <string.h>

static const UiOptions NO_OPTIONS = {OPTION_UNSET, OPTION_UNSET, OPTION_UNSET};

TEST(only_a_line_in_the_file_overrules_no_color)
{
    static const struct {
        const char *file, *variable;
        bool flag, color;
    } CASES[] = {
        {"", "", false, true},
        {"", "1", false, false},
        {"ghost = true\n# color = true\n", "1", false, false},
        {"format = 99\ncolor = true\n", "1", false, false},
        {"color = true\n", "1", false, true},
        {"Color = on\n", "1", false, true},
        {"color = true\n", "1", true, false},
        {"color = true\n", "", true, false},
        {"color = false\n", "", false, false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scratch_write("settings", CASES[i].file);
        setenv("NO_COLOR", CASES[i].variable, 1);
        UiOptions options = NO_OPTIONS;
        options.no_color = CASES[i].flag;
        Settings settings;
        Error error;
        assert_true(settings_load(&settings, "settings", &options, &error));
        assert_that(settings.config.color == CASES[i].color, "case %d", i);
        settings_free(&settings);
    }
}

static void collect(void *findings, const Error *error)
{
    buffer_printf(findings, "%s\n", error->text);
}

/* Each finding must start as expected, and there must be no others. */
static void expect_findings(const char *file, bool good, const char *const *starts)
{
    Buffer findings = {0};
    scratch_write("settings", file);
    assert_int_equal(settings_check("settings", &(Reporter){collect, &findings}), good);
    const char *line = buffer_text(&findings);
    for (; *starts; starts++, line = strchr(line, '\n') + 1)
        assert_that(strncmp(line, *starts, strlen(*starts)) == 0, "'%s' is not next in:\n%s",
                    *starts, buffer_text(&findings));
    assert_string_equal(line, "");
    buffer_free(&findings);
}

#define STARTS(...) ((const char *const[]){__VA_ARGS__, NULL})

TEST(every_error_is_found_in_order)
{
    expect_findings("key.jmup = a\nspeed = 5\nghost = off\nkey.hop = spcae\nnonsense\nghost = on\n",
                    false,
                    STARTS("settings:1: column 1: unknown action", "settings:2: column 9: speed",
                           "settings:4: column 11: unknown key", "settings:5: cannot read",
                           "settings:6: column 1: 'ghost' is repeated"));
    expect_findings("format = 99\nshiny = yes\n", false,
                    STARTS("settings:1: column 10: format 99"));
    expect_findings("speed = 60\nkey.hop = z\n", true, STARTS(NULL));
}

TEST(pause_or_quit_without_a_key_is_a_warning_and_still_loads)
{
    expect_findings("key.hop = q\nkey.retry = p\nkey.quit = z\n", true, STARTS(NULL));
    expect_findings("key.hop = p\nkey.left = esc\nkey.down = q\nkey.jump = k\n", true,
                    STARTS("settings:2: warning: this leaves pause without a key",
                           "settings:3: warning: this leaves quit without a key"));
    Settings settings;
    Error error;
    assert_true(settings_load(&settings, "settings", &NO_OPTIONS, &error));
    assert_string_equal(settings.key_names[ACTION_DOWN].text, "q");
    settings_free(&settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(only_a_line_in_the_file_overrules_no_color),
        scratch_test(every_error_is_found_in_order),
        scratch_test(pause_or_quit_without_a_key_is_a_warning_and_still_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
