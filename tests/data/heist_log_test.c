/* Days, streaks and sprees in the save. */
#include "wins.h"

#include "base/file.h"
#include "base/random.h"
#include "support/check.h"
#include "support/scratch.h"

#include <time.h>

static Day day_named(const char *text)
{
    Day day = 0;
    Error error;
    assert_that(day_parse(text, &day, (Place){0}, &error), "%s", error.text);
    return day;
}

static void add_day(Progress *progress, Day day)
{
    progress_add_heists(progress, &(HeistLog){.days_won = {&day, 1}});
}

static const HeistLog *log_of(const Progress *progress)
{
    return &progress_records(progress)->heists;
}

TEST(the_calendar_agrees_with_the_library)
{
    for (Day day = 0; day < 24800; day++) {
        char expected[16];
        time_t noon = (time_t)day * 86400 + 43200;
        strftime(expected, sizeof expected, "%Y-%m-%d", gmtime(&noon));
        assert_string_equal(day_text(day).text, expected);
        assert_int_equal(day_named(expected), day);
    }
    assert_int_equal(day_named("2100-03-01") - day_named("2100-02-28"), 1);
    assert_string_equal(day_text(day_named("9999-12-31")).text, "9999-12-31");
    static const char *const WRONG[] = {"",           "2026-02-29", "2026-13-01",  "2026-00-10",
                                        "1970-01-00", "1969-12-31", "2026-12-29 ", "2026-1-5",
                                        "9999-12-32", "29.12.2026"};
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        assert_false(day_parse(WRONG[i], &(Day){0}, (Place){0}, &(Error){0}));
}

TEST(a_streak_lasts_until_a_whole_day_is_missed)
{
    static const Day WON[] = {104, 100, 101, 102, 105, 101, 110};
    HeistLog log = {0};
    for (int i = 0; i < COUNT_OF(WON); i++)
        heist_log_add_day(&log, WON[i]);
    assert_int_equal(log.days_won.count, 6);
    assert_int_equal(heist_log_streak(&log, 102), 3);
    assert_int_equal(heist_log_streak(&log, 103), 3);
    assert_int_equal(heist_log_streak(&log, 104), 1);
    assert_int_equal(heist_log_streak(&log, 106), 2);
    assert_int_equal(heist_log_streak(&log, 107), 0);
    assert_int_equal(heist_log_longest_streak(&log), 3);
    heist_log_free(&log);
}

TEST(ten_years_of_days_take_a_line_a_month)
{
    Random random = random_stream(1, 0);
    HeistLog log = {0};
    for (Day day = day_named("2027-01-01"); day < day_named("2037-01-01"); day++)
        if (random_unit(&random) < 0.7)
            heist_log_add_day(&log, day);
    Progress *progress = wins_open(FOLDER);
    progress_add_heists(progress, &log);
    progress_close(progress);
    char *text = scratch_read(FOLDER "/progress");
    assert_in_range(strlen(text), 1000, 120 * 52);
    progress = wins_open(FOLDER);
    assert_int_equal(log_of(progress)->days_won.count, log.days_won.count);
    assert_memory_equal(log_of(progress)->days_won.items, log.days_won.items,
                        (size_t)log.days_won.count * sizeof(Day));
    progress_close(progress);
    heist_log_free(&log);
    free(text);
}

TEST(two_games_add_up_and_the_later_sitting_holds_the_spree)
{
    Progress *first = wins_open(FOLDER), *second = wins_open(FOLDER);
    wins_add(first, "mesa", "first", 500);
    char *text = scratch_read(FOLDER "/progress");
    assert_contains(text, "format = 2\n");
    free(text);
    HeistLog later = {.best_spree = 2, .spree = {5, UINT64_MAX, 2, 1, .playing = true}};
    buffer_puts(&later.spree.replay, "level = a\n|   # [b]\n|\n\nend\n");
    add_day(first, 20000);
    progress_add_heists(first, &later);
    add_day(second, 20001);
    progress_add_heists(second, &(HeistLog){.best_spree = 7, .spree = {4, 9}});
    progress_close(first);
    progress_close(second);

    Progress *progress = wins_open(FOLDER);
    const HeistLog *log = log_of(progress);
    assert_string_equal(last_message.text, "");
    assert_int_equal(heist_log_streak(log, 20001), 2);
    assert_int_equal(log->best_spree, 7);
    assert_true(log->spree.seed == UINT64_MAX && log->spree.playing && log->spree.deaths == 1);
    assert_string_equal(log->spree.replay.data, later.spree.replay.data);
    assert_true(wins_has(progress, "mesa", "first", 500));
    text = scratch_read(FOLDER "/progress");
    assert_contains(text, "format = 3\n");
    free(text);
    progress_close(progress);
    heist_log_free(&later);
}

TEST(a_wrong_line_is_damage_and_is_named)
{
    static const char *const LINES[] = {"days_won = 2026-02 ............................x",
                                        "days_won = 2026-12 xo",
                                        "days_won =",
                                        "spree.seed = -1",
                                        "spree.deaths = 4",
                                        "won = true"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Text text = {"save", string_format("format = 3\n%s\nend\n", LINES[i])};
        Records records;
        Error error;
        assert_false(records_parse(&records, &text, &error));
        assert_contains(error.text, "save:2:");
        free(text.data);
    }
}

TEST(a_record_is_forgotten_with_its_replay)
{
    Progress *progress = wins_open(FOLDER);
    wins_add(progress, "mesa", "first", 500);
    wins_add(progress, "butte", "first", 400);
    progress_forget(progress, "mesa");
    progress_close(progress);
    progress = wins_open(FOLDER);
    assert_false(progress_record(progress, "mesa").won);
    assert_false(path_exists(FOLDER "/best/mesa.replay"));
    assert_true(wins_has(progress, "butte", "first", 400));
    progress_close(progress);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_calendar_agrees_with_the_library),
        cmocka_unit_test(a_streak_lasts_until_a_whole_day_is_missed),
        scratch_test(ten_years_of_days_take_a_line_a_month),
        scratch_test(two_games_add_up_and_the_later_sitting_holds_the_spree),
        cmocka_unit_test(a_wrong_line_is_damage_and_is_named),
        scratch_test(a_record_is_forgotten_with_its_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
