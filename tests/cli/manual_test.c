/* gulch(6) lists the program's options, keys and settings, and no others. */
#include "screens/settings.h"
#include "support/check.h"
#include "support/command.h"
#include "support/scratch.h"

#include <string.h>

static char *section(const char *heading)
{
    char *manual = source_read("man/gulch.6");
    const char *start = strstr(manual, heading);
    assert_non_null(start);
    char *text = string_format("%.*s\n", (int)(strstr(start, "\n.Sh ") - start), start);
    free(manual);
    for (char *guard; (guard = strstr(text, "\\&"));)
        memmove(guard, guard + 2, strlen(guard + 1));
    return text;
}

/* Each word that follows `mark` in the first text must follow `other_mark` in the second. */
static int expect_all_in(const char *text, const char *mark, const char *other,
                         const char *other_mark)
{
    int count = 0;
    for (const char *at = text; (at = strstr(at, mark)); count++) {
        at += strlen(mark);
        char *wanted = string_format("%s%.*s", other_mark, (int)strcspn(at, " \n"), at);
        assert_contains(other, wanted);
        free(wanted);
    }
    return count;
}

TEST(options_and_commands)
{
    Outcome help = GULCH("--help");
    char *options = section(".Sh OPTIONS"), *description = section(".Sh DESCRIPTION");
    assert_true(expect_all_in(help.out, "\n  --", options, " Fl -") >= 20);
    assert_true(expect_all_in(options, "Fl -", help.out, "\n  --") >= 20);
    int usages = expect_all_in(help.out, "\n  gulch ", description, ".It Cm ");
    assert_true(usages >= 9);
    /* One usage has no command. */
    assert_int_equal(expect_all_in(description, ".It Cm ", help.out, "\n  gulch "), usages - 1);
    free(options);
    free(description);
    outcome_free(&help);
}

TEST(keys)
{
    char *keys = section(".Sh KEYS"), *configuration = section(".Sh CONFIGURATION");
    for (Action action = ACTION_FIRST; action < ACTION_COUNT; action++) {
        char *row =
            string_format("\n.It %s Ta %s Ta ", ACTIONS[action].name, ACTIONS[action].default_keys);
        assert_contains(keys, row);
        free(row);
    }
    int rows = 0;
    for (const char *at = keys; (at = strstr(at, " Ta ")); at = strchr(at, '\n'))
        rows++;
    assert_int_equal(rows, 1 + ACTION_COUNT - ACTION_FIRST);
    for (const char *const *word = KEY_WORDS; *word; word++)
        assert_contains(configuration, *word);
    free(keys);
    free(configuration);
}

TEST(the_configuration_shown_is_the_default)
{
    char *configuration = section(".Sh CONFIGURATION");
    for (const Field *field = CONFIG_FIELDS; field->name; field++) {
        Buffer line = {0};
        field_write(field, &CONFIG_DEFAULTS, &line);
        assert_contains(configuration, line.data);
        buffer_free(&line);
    }
    free(configuration);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(options_and_commands),
        scratch_test(keys),
        scratch_test(the_configuration_shown_is_the_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
