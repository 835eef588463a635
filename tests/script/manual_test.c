/* The manual, the tutorial and the editor's definitions say what the program does. */
#include "scripted.h"

#include "base/file.h"
#include "script/api.h"
#include "script/facts.h"
#include "script/state.h"
#include "sim/steer.h"
#include "support/command.h"

#include <string.h>

#define REDRAW "run gulch graph guard | dot -Tsvg >docs/guard.svg"

/* Whether the text has `before`, the name, and then something that cannot be part of a name. */
static bool mentions(const char *text, const char *before, const char *name)
{
    char *wanted = string_format("%s%s", before, name);
    const char *found = strstr(text, wanted);
    while (found && !strchr(" \n(?", found[strlen(wanted)]))
        found = strstr(found + 1, wanted);
    free(wanted);
    return found != NULL;
}

static int count(const char *text, const char *part)
{
    int found = 0;
    for (; (text = strstr(text, part)); text++)
        found++;
    return found;
}

TEST(every_function_is_documented_and_no_other)
{
    char *manual = source_read("man/gulch-enemy.5"),
         *types = source_read("scripts/types/gulch.lua");
    int functions = 0;
    API_EACH (entry) {
        functions++;
        bool listed = entry->is_method ? mentions(manual, "Fn me:", entry->name)
                                       : mentions(manual, "Fn ", entry->name) ||
                                             mentions(manual, ".It Ic ", entry->name);
        assert_that(listed, "the manual lacks %s", entry->name);
        assert_that(
            mentions(types, entry->is_method ? "\nfunction me:" : "\nfunction ", entry->name),
            "the definitions lack %s", entry->name);
    }
    assert_int_equal(count(types, "\nfunction "), functions);
    for (const char *at = manual; (at = strstr(at, "Fn me:")); at++) {
        char name[32], message[320];
        assert_int_equal(sscanf(at, "Fn me:%31s", name), 1);
        assert_that(facts_know(name, true, message, sizeof message), "%s", message);
    }
    free(manual);
    free(types);
}

static void expect_field(const char *manual, const char *types, const char *name)
{
    const char *dot = strchr(name, '.');
    assert_that(mentions(manual, "Va ", name) || mentions(manual, " , ", name),
                "the manual lacks %s", name);
    assert_that(mentions(types, "@field ", dot ? dot + 1 : name), "the definitions lack %s", name);
}

TEST(every_field_and_handler_is_documented)
{
    char *manual = source_read("man/gulch-enemy.5"),
         *types = source_read("scripts/types/gulch.lua");
    for (const FactInfo *fact = FACTS; fact->name; fact++)
        expect_field(manual, types, fact->name);
    for (const Field *field = PARAM_FIELDS; field->name; field++)
        expect_field(manual, types, field->name);
    for (const Field *field = STEER_FIELDS; field->name; field++)
        expect_field(manual, types, field->name);
    for (const CallbackInfo *each = CALLBACKS; each < CALLBACKS + CALLBACK_COUNT; each++)
        assert_that(mentions(manual, "Fn ", each->name) && mentions(types, "@field ", each->name),
                    "%s is not documented", each->name);
    free(manual);
    free(types);
}

/* The next text between two marks, for the caller to free; NULL after the last. */
static char *next_block(const char **cursor, const char *opening, const char *closing)
{
    const char *start = strstr(*cursor, opening);
    if (!start)
        return NULL;
    start += strlen(opening);
    *cursor = strstr(start, closing);
    return string_format("%.*s\n", (int)(*cursor - start), start);
}

/* Lints the level, walks through it unharmed, and expects no fault. */
static Run *exercise(const char *level)
{
    Run *run = scripted_level(level);
    scripts_lint(run->scripts);
    scene_play(run->world,
               "60 assist, 112 right assist, 1 use assist, 17 right assist, 600 assist");
    assert_string_equal(scripted_output(run), "");
    return run;
}

TEST(the_manuals_examples_run)
{
    char *manual = source_read("man/gulch-enemy.5"), *example;
    int examples = 0;
    for (const char *cursor = manual;
         (example = next_block(&cursor, ".Bd -literal -offset indent\n", "\n.Ed")); examples++) {
        for (char *escape = example; (escape = strstr(escape, "\\e")); escape++)
            memmove(escape + 1, escape + 2, strlen(escape + 1));
        scratch_write("e.lua", example);
        Run *run = exercise("format = 2\n[legend]\ne = e facing=left\n" FLAT_MAP);
        assert_int_equal(run->world->signals.count, strstr(example, "-- lever.lua") ? 1 : 0);
        assert_int_equal(run->world->enemies.count, strstr(example, "-- nest.lua") ? 4 : 1);
        scripted_close(run);
        free(example);
    }
    assert_int_equal(examples, count(manual, ".Bd "));
    free(manual);
}

/* Takes over the outcome, and returns its output for the caller to free. */
static char *expect_clean(Outcome outcome)
{
    assert_that(outcome.status == 0 && !*outcome.err, "%s%s", outcome.out, outcome.err);
    free(outcome.err);
    return outcome.out;
}

/* Writes a listing into the pack, under the name in its first line. It is checked there and then,
 * and the level is played, as the reader would. */
static void follow_listing(const char *listing)
{
    char path[64] = "hive/";
    assert_that(sscanf(listing, "%*s %50s", path + strlen(path)) == 1, "no name in %s", listing);
    scratch_write(path, listing);
    if (strstr(path, "/mods/"))
        free(expect_clean(GULCH("check", path)));
    if (!path_exists("hive/nest.level"))
        return;
    free(expect_clean(GULCH("check", "hive")));
    free(expect_clean(GULCH("sim", "hive/nest.level", "--tape", "stroll.tape")));
}

TEST(the_tutorial_builds_a_pack_that_passes_its_tests)
{
    char *tutorial = source_read("docs/modding.md"), *block;
    scratch_write("stroll.tape", "50 right assist\n1 use assist\n90 right assist\n200 assist\n");
    assert_contains(tutorial, "gulch new pack hive\n");
    free(expect_clean(GULCH("new", "pack", "hive")));
    for (const char *cursor = tutorial; (block = next_block(&cursor, "\n\n```", "\n```"));) {
        if (strncmp(block, "sh\n", strlen("sh\n")) != 0)
            follow_listing(strchr(block, '\n') + 1);
        free(block);
    }
    scratch_write("hive/tapes/nest.tape", "50 right\n1 use\n120 right\n1 use\n60\n");
    char *results = expect_clean(GULCH("test", "hive"));
    assert_contains(results, "nest.smoke.tape: ok");
    assert_contains(results, "nest.tape: ok");
    free(results);
    free(tutorial);
}

/* Graphviz gives each node and edge of an SVG a title, in which & - and > are spelt out. */
static void expect_drawn(const char *picture, const char *line)
{
    char from[64], to[64];
    int names = sscanf(line, " \"%63[^\"]\" -> \"%63[^\"]", from, to);
    const char *ampersand = *from == '&' ? "&amp;" : "";
    char *title = string_format("<title>%s%s%s%s</title>", ampersand, from + (*from == '&'),
                                names == 2 ? "&#45;&gt;" : "", names == 2 ? to : "");
    assert_that(strstr(picture, title), "docs/guard.svg lacks %s (%s)", title, REDRAW);
    free(title);
}

TEST(the_tutorials_picture_has_the_guards_states_and_transitions)
{
    char *picture = source_read("docs/guard.svg"), *graph = expect_clean(GULCH("graph", "guard"));
    for (const char *line = graph; (line = strstr(line, "\n  \"")); line++)
        expect_drawn(picture, line);
    int drawn = count(picture, "class=\"node\"") + count(picture, "class=\"edge\"");
    assert_that(drawn == count(graph, "\n  \""), "docs/guard.svg is stale (%s)", REDRAW);
    free(picture);
    free(graph);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_function_is_documented_and_no_other),
        scratch_test(every_field_and_handler_is_documented),
        scratch_test(the_manuals_examples_run),
        scratch_test(the_tutorial_builds_a_pack_that_passes_its_tests),
        scratch_test(the_tutorials_picture_has_the_guards_states_and_transitions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
