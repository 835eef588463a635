/* What was recorded with a released gulch plays the same in this one. */
#include "base/file.h"
#include "data/config.h"
#include "data/progress.h"
#include "support/check.h"
#include "support/command.h"
#include "support/scratch.h"

#include <glob.h>
#include <stdlib.h>

/* Calls `try` with each file that matches, and expects so many. */
static void for_each(const char *pattern, size_t count, void (*try)(const char *path))
{
    char *whole = source_path(pattern);
    glob_t found;
    assert_int_equal(glob(whole, 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, count);
    for (size_t i = 0; i < found.gl_pathc; i++)
        try(found.gl_pathv[i]);
    globfree(&found);
    free(whole);
}

static void verify(const char *replay)
{
    Outcome outcome = GULCH("replay", "--verify", replay);
    assert_that(outcome.status == 0, "%s", outcome.err);
    outcome_free(&outcome);
}

TEST(the_wins_verify)
{
    for_each("tests/formats/1/save/best/*.replay", 18, verify);
    for_each("tests/formats/2/wins/*.replay", 21, verify);
    for_each("tests/formats/2/save/best/*.replay", 9, verify);
    for_each("tests/formats/2/save/best/earlier/*.replay", 1, verify);
}

TEST(the_runs_that_go_wrong_verify)
{
    for_each("tests/formats/2/troubles/*.replay", 21, verify);
}

TEST(the_examples_and_the_bestiary_verify)
{
    for_each("tests/formats/2/workshop/*.replay", 25, verify);
    for_each("tests/formats/2/bestiary/*.replay", 18, verify);
}

TEST(each_format_keeps_its_own_rules)
{
    for_each("tests/formats/2/corners/*.replay", 25, verify);
    for_each("tests/formats/2/format-1/*.replay", 9, verify);
}

TEST(every_lua_function_gives_what_it_gave)
{
    for_each("tests/formats/1/api/*.replay", 6, verify);
    for_each("tests/formats/2/api/*.replay", 20, verify);
}

static void verify_failing(const char *replay)
{
    Outcome outcome = GULCH("replay", "--verify", replay);
    assert_that(outcome.status == 1 && !strstr(outcome.err, "diverges"), "%s", outcome.err);
    assert_contains(outcome.out, "{\"tick\":401,");
    assert_null(strstr(outcome.out, "\"failed\":false"));
    outcome_free(&outcome);
}

TEST(scripts_fail_as_they_failed)
{
    for_each("tests/formats/1/failing/*.replay", 2, verify_failing);
    for_each("tests/formats/2/failing/*.replay", 7, verify_failing);
    for_each("tests/formats/2/format-1/failing/*.replay", 1, verify_failing);
}

/* Opening a save may write to its folder, so the test opens a copy. */
static void copy_into_save(const char *path)
{
    char *text = scratch_read(path), *folder = source_path("tests/formats/2/");
    scratch_write(path + strlen(folder), text);
    free(folder);
    free(text);
}

static void refuse_complaint(void *context, const Error *error)
{
    (void)context;
    fail_msg("%s", error->text);
}

enum {
    UNSEEN = 1 << MEDAL_UNSEEN,
    ALL_GEMS = 1 << MEDAL_GEMS,
    UNDER_PAR = 1 << MEDAL_PAR,
    STARRED = UNSEEN | ALL_GEMS | UNDER_PAR | 1 << MEDAL_STAR,
};

typedef struct {
    const char *key;
    int gems, medals, ticks, earlier_gems, earlier_ticks;
    bool story_told;
} SavedWin;

/* The canyon's 21 gems have opened high-noon. The win of pit-head was assisted. */
static const SavedWin SAVED_WINS[] = {
    {"dry-wash", 4, STARRED, 1501, .earlier_gems = 5, .earlier_ticks = 3025, .story_told = true},
    {"beetle-flats", 2, UNSEEN | UNDER_PAR, 1402},
    {"lookout", 1, UNSEEN | UNDER_PAR, 1702},
    {"the-ferry", 5, STARRED, 3106},
    {"chimney-rock", 5, STARRED, 2818},
    {"bat-hollow", 4, STARRED, 1868},
    {"high-noon", 5, STARRED, 2400},
    {"pit-head", .story_told = true},
    {"rotten-floor", .earlier_gems = 4, .earlier_ticks = 3488},
    {"workshop/stockade.level", .ticks = 285},
};

static void assert_saved(const Progress *progress, const SavedWin *win)
{
    Record record = progress_record(progress, win->key);
    assert_that(record.won, "%s is not won", win->key);
    assert_int_equal(record.gems, win->gems);
    assert_int_equal(record.earlier_gems, win->earlier_gems);
    assert_int_equal(record.story_told, win->story_told);
    assert_int_equal(record_ticks(&record), win->ticks);
    assert_int_equal(record_earlier_ticks(&record), win->earlier_ticks);
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        assert_int_equal(record.medals[medal], win->medals >> medal & 1);
    LIST_EACH (const Best, best, record.bests) {
        Text replay;
        assert_that(progress_replay(progress, win->key, best, &replay),
                    "%s has lost its run of %d ticks", win->key, best->ticks);
        text_free(&replay);
    }
}

TEST(the_save_with_medals_opens_whole)
{
    for_each("tests/formats/2/save/progress", 1, copy_into_save);
    for_each("tests/formats/2/save/best/*.replay", 9, copy_into_save);
    for_each("tests/formats/2/save/best/earlier/*.replay", 1, copy_into_save);
    Progress *progress = progress_open("save", (Reporter){refuse_complaint});
    for (int i = 0; i < COUNT_OF(SAVED_WINS); i++)
        assert_saved(progress, &SAVED_WINS[i]);
    assert_false(progress_record(progress, "spring-heels").won);

    Record wash = progress_record(progress, "dry-wash");
    const Best *earlier = &wash.bests.items[0], *standing = &wash.bests.items[1];
    assert_true(earlier->version == 0xefd192ce9bfcd8db && earlier->tried_on == 0xd4892b54b9f7c252);
    assert_true(standing->version == 0x7f0fb37970696f3c && standing->late_scripts.count == 1);
    assert_string_equal(standing->late_scripts.items[0], "fallen");
    progress_close(progress);
}

TEST(the_configuration_with_a_bell_opens_whole)
{
    char *path = source_path("tests/formats/2/config");
    Config config;
    Error error;
    assert_that(config_load(&config, path, &error), "%s", error.text);
    assert_true(config.bell && config.speed == 80 && config.bindings.count == 2);
    assert_string_equal(config.bindings.items[0].action, "use");
    assert_string_equal(config.bindings.items[0].keys, "x enter");
    assert_string_equal(config.bindings.items[1].action, "throw");
    assert_string_equal(config.bindings.items[1].keys, "t");
    config_free(&config);
    free(path);
}

/* Each was made for another bestiary, and says format 1 or nothing. */
static void play_as_own_file(const char *level)
{
    Outcome outcome = GULCH("sim", level, "--record", "again.replay");
    assert_that(outcome.status == 0, "%s", outcome.err);
    assert_contains(outcome.out, "\"pebbles\":2");
    char *replay = scratch_read("again.replay");
    assert_memory_equal(replay, "format = 3\n", strlen("format = 3\n"));
    verify("again.replay");
    outcome_free(&outcome);
    free(replay);
}

TEST(the_first_levels_play_by_todays_rules)
{
    for_each("tests/formats/1/levels/*.level", 18, play_as_own_file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_wins_verify),
        scratch_test(the_runs_that_go_wrong_verify),
        scratch_test(the_examples_and_the_bestiary_verify),
        scratch_test(each_format_keeps_its_own_rules),
        scratch_test(every_lua_function_gives_what_it_gave),
        scratch_test(scripts_fail_as_they_failed),
        scratch_test(the_save_with_medals_opens_whole),
        scratch_test(the_configuration_with_a_bell_opens_whole),
        scratch_test(the_first_levels_play_by_todays_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
