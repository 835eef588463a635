#include "wins.h"

#include "base/file.h"
#include "support/check.h"
#include "support/scratch.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void win(Progress *progress, const char *key, int ticks)
{
    wins_add(progress, key, "first", ticks);
}

static void win_in_another_game(const char *key, int ticks)
{
    Progress *progress = wins_open(FOLDER);
    win(progress, key, ticks);
    progress_close(progress);
}

static void assert_best(const Progress *progress, const char *key, int ticks)
{
    Record record = progress_record(progress, key);
    assert_int_equal(record_ticks(&record), ticks);
    assert_true(wins_has(progress, key, "first", ticks));
}

static void assert_saved(const char *key, int ticks)
{
    Progress *progress = wins_open(FOLDER);
    assert_string_equal(last_message.text, "");
    assert_best(progress, key, ticks);
    progress_close(progress);
}

static void assert_file(const char *path, const char *expected)
{
    char *text = scratch_read(path);
    assert_string_equal(text, expected);
    free(text);
}

static void assert_replay(const char *path, const char *edition, int ticks)
{
    char *expected = wins_replay(edition, ticks);
    assert_file(path, expected);
    free(expected);
}

TEST(only_a_faster_time_on_one_version_replaces_another)
{
    Progress *progress = wins_open(FOLDER);
    assert_false(progress_record(progress, "mesa").won);
    win(progress, "mesa", 500);
    progress_add(progress, "mesa", &(Record){.won = true, .gems = 2}, NULL, NULL);
    win(progress, "mesa", 900);
    assert_saved("mesa", 500);
    win(progress, "mesa", 499);
    assert_saved("mesa", 499);
    assert_int_equal(progress_record(progress, "mesa").gems, 2);
    assert_int_equal(progress_record(progress, "mesa").bests.count, 1);
    assert_false(path_exists(FOLDER "/best/earlier"));
    progress_close(progress);
}

TEST(a_time_on_another_version_is_kept_with_its_replay)
{
    Progress *progress = wins_open(FOLDER);
    wins_add(progress, "mesa", "first", 500);
    wins_add(progress, "mesa", "second", 800);
    wins_add(progress, "mesa", "third", 100);
    progress_close(progress);
    progress = wins_open(FOLDER);
    assert_true(wins_has(progress, "mesa", "first", 500));
    assert_true(wins_has(progress, "mesa", "second", 800));
    assert_replay(FOLDER "/best/mesa.replay", "third", 100);
    progress_close(progress);
}

TEST(all_of_a_time_is_read_back)
{
    Best best = {500, UINT64_MAX};
    char first[] = "moth", second[] = "a # b";
    LIST_PUSH(best.late_scripts, first);
    LIST_PUSH(best.late_scripts, second);
    Progress *progress = wins_open(FOLDER);
    progress_add(progress, "mesa", &(Record){.won = true}, &best, NULL);
    win(progress, "mesa", 600);
    progress_judge(progress, "mesa", &(Best){500, UINT64_MAX, .earlier = true, .tried_on = 7});
    progress_close(progress);
    assert_saved("mesa", 600);
    progress = wins_open(FOLDER);
    Record record = progress_record(progress, "mesa");
    const Best *read = record_best(&record, &best);
    assert_true(read->earlier && read->tried_on == 7 && read->late_scripts.count == 2);
    assert_string_equal(read->late_scripts.items[1], second);
    progress_close(progress);
    LIST_FREE(best.late_scripts);
}

TEST(a_time_is_saved_where_its_replay_cannot_be)
{
    scratch_write(FOLDER "/best", "a file where the folder should be");
    win_in_another_game("mesa", 500);
    assert_contains(last_message.text, "the time is saved, but not its replay");
    Progress *progress = wins_open(FOLDER);
    Record record = progress_record(progress, "mesa");
    assert_int_equal(record_ticks(&record), 500);
    progress_close(progress);
}

TEST(a_record_moves_to_a_new_key_with_its_replays)
{
    Progress *progress = wins_open(FOLDER);
    wins_add(progress, "old", "first", 500);
    wins_add(progress, "old", "second", 800);
    progress_add(progress, "old", &(Record){.won = true, .gems = 3}, NULL, NULL);
    wins_add(progress, "pack/new", "first", 600);
    wins_add(progress, "pack/new", "third", 700);
    progress_move(progress, "old", "pack/new");
    progress_move(progress, "never won", "other");
    progress_close(progress);
    assert_saved("pack/new", 500);
    progress = wins_open(FOLDER);
    assert_true(wins_has(progress, "pack/new", "second", 800));
    assert_true(wins_has(progress, "pack/new", "third", 700));
    assert_int_equal(progress_record(progress, "pack/new").gems, 3);
    assert_null(progress_record(progress, "old").name);
    assert_null(progress_record(progress, "other").name);
    assert_false(path_exists(FOLDER "/best/old.replay"));
    progress_close(progress);
}

TEST(any_key_has_a_record_and_a_replay_of_its_own)
{
    char long_keys[2][600];
    for (int i = 0; i < 2; i++)
        snprintf(long_keys[i], sizeof long_keys[i], "%0500d", i);
    const char *keys[] = {"a b",  " a b", "a b ",       "../a",      "a/b",  "a%2Fb",
                          "]\n[", "end",  "a=#b",       "",          "\xff", "é",
                          ".",    "a\\b", long_keys[0], long_keys[1]};
    for (int i = 0; i < COUNT_OF(keys); i++)
        win_in_another_game(keys[i], 100 + i);
    for (int i = 0; i < COUNT_OF(keys); i++)
        assert_saved(keys[i], 100 + i);
    assert_true(path_is_file(FOLDER "/best/a b.replay"));
    assert_false(path_exists(FOLDER "/a.replay"));
}

TEST(games_at_once_lose_nothing)
{
    enum { GAMES = 4, WINS = 12 };
    char key[32];
    for (int game = 0; game < GAMES; game++) {
        if (fork() != 0)
            continue;
        Progress *progress = wins_open(FOLDER);
        for (int i = 0; i < WINS; i++) {
            snprintf(key, sizeof key, "level %d", game * WINS + i);
            win(progress, key, 100);
            win(progress, "shared", 1000 - GAMES * i - game);
        }
        _exit(last_message.text[0] != '\0');
    }
    for (int game = 0, status = -1; game < GAMES; game++)
        assert_true(wait(&status) > 0 && status == 0);
    for (int i = 0; i < GAMES * WINS; i++) {
        snprintf(key, sizeof key, "level %d", i);
        assert_saved(key, 100);
    }
    assert_saved("shared", 1000 - (GAMES * WINS - 1));
}

static rlim_t limit_files_to(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, limit.rlim_max});
    return limit.rlim_cur;
}

TEST(a_full_disk_loses_nothing_and_the_next_save_catches_up)
{
    Progress *progress = wins_open(FOLDER);
    win(progress, "mesa", 500);
    signal(SIGXFSZ, SIG_IGN);
    rlim_t usual = limit_files_to(30);
    win(progress, "mesa", 400);
    limit_files_to(usual);
    assert_contains(last_message.text, "progress is not saved");
    assert_best(progress, "mesa", 400);
    assert_saved("mesa", 500);
    win(progress, "shaft", 700);
    assert_saved("mesa", 400);
    progress_close(progress);
}

static void crash(int number)
{
    (void)number;
    _exit(1);
}

TEST(a_crash_in_mid_save_loses_nothing_and_leaves_no_lock)
{
    win_in_another_game("mesa", 500);
    for (rlim_t written = 0; written < 70; written += 23) {
        if (fork() == 0) {
            signal(SIGXFSZ, crash);
            limit_files_to(written);
            win_in_another_game("mesa", 400);
            _exit(0);
        }
        int status = 0;
        assert_true(wait(&status) > 0 && status != 0);
        assert_saved("mesa", 500);
    }
    win_in_another_game("mesa", 300);
    assert_saved("mesa", 300);
}

TEST(every_truncation_is_noticed)
{
    char *whole = source_read("tests/formats/1/odd-names.progress");
    for (size_t length = 0; length <= strlen(whole); length++) {
        Text text;
        Records records;
        Error error;
        assert_true(text_decode(&text, "progress", whole, length, &error));
        assert_int_equal(records_parse(&records, &text, &error), length + 1 >= strlen(whole));
        records_free(&records);
        text_free(&text);
    }
    free(whole);
}

TEST(each_damaged_save_is_set_aside_under_a_new_name)
{
    static const char *const DAMAGED[] = {
        "format = 1\n[mesa]\nticks = 5", "", "format = 1\n[a]\n[a]\nend\n",
        "format = 1\n[a]\nticks = -1\nend\n", "format = 1\n[a]\nversion = x\nend\n"};
    for (int i = 0; i < COUNT_OF(DAMAGED); i++) {
        scratch_write(SAVE, DAMAGED[i]);
        win_in_another_game("shaft", 100 + i);
        assert_contains(last_message.text, "set aside as progress.damaged-");
        assert_saved("shaft", 100 + i);
    }
    for (int i = 0; i < COUNT_OF(DAMAGED); i++) {
        char path[64];
        snprintf(path, sizeof path, SAVE ".damaged-%d", i + 1);
        assert_file(path, DAMAGED[i]);
    }
}

TEST(a_best_run_outlives_the_save_that_listed_it)
{
    win_in_another_game("mesa", 600);
    win_in_another_game("mesa", 500);
    assert_false(path_exists(FOLDER "/best/mesa.replay.old-1"));
    scratch_write(SAVE, "format = 1\n[mesa]\nticks = 5");
    win_in_another_game("mesa", 900);
    assert_saved("mesa", 900);
    assert_replay(FOLDER "/best/mesa.replay.old-1", "first", 500);
}

TEST(a_save_that_turns_binary_in_mid_game_is_written_again_from_memory)
{
    Progress *progress = wins_open(FOLDER);
    win(progress, "mesa", 500);
    assert_int_equal(truncate(SAVE, 4096), 0);
    win(progress, "shaft", 700);
    assert_contains(last_message.text, "not UTF-8 text");
    assert_true(path_is_file(SAVE ".damaged-1"));
    assert_saved("mesa", 500);
    assert_saved("shaft", 700);
    progress_close(progress);
}

TEST(files_of_a_newer_format_are_left_alone)
{
    const char *newer = "format = 4\nsomething else\n";
    scratch_write(FOLDER "/best/mesa.replay", newer);
    win_in_another_game("mesa", 600);
    assert_contains(last_message.text, "newer format");
    scratch_write(SAVE, newer);
    Progress *progress = wins_open(FOLDER);
    assert_contains(last_message.text, "format 4 is newer");
    win(progress, "mesa", 500);
    assert_best(progress, "mesa", 500);
    assert_file(SAVE, newer);
    assert_file(FOLDER "/best/mesa.replay", newer);
    assert_false(path_exists(SAVE ".damaged-1"));
    progress_close(progress);
}

TEST(without_a_home_progress_is_kept_in_memory)
{
    scratch_write("blocked", "a file where the folder should be");
    const char *folders[] = {NULL, "blocked/gulch"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        Progress *progress = wins_open(folders[i]);
        assert_string_equal(last_message.text, "");
        win(progress, "mesa", 500);
        win(progress, "mesa", 400);
        win(progress, "mesa", 450);
        assert_best(progress, "mesa", 400);
        assert_int_equal(strstr(last_message.text, "not saved") != NULL, folders[i] != NULL);
        progress_close(progress);
    }
    assert_false(path_exists("best") || path_exists("progress"));
}

TEST(format_1_always_opens)
{
    char *save = source_read("tests/formats/1/odd-names.progress");
    scratch_write(SAVE, save);
    Progress *progress = wins_open(FOLDER);
    Record wash = progress_record(progress, "dry-wash");
    assert_true(wash.won && record_earlier_ticks(&wash) == 1834 && wash.earlier_gems == 3);
    assert_true(wash.bests.items[0].version == 0x9f3c00000000abcdU);
    Record tower = progress_record(progress, "my levels/tall tower");
    assert_true(tower.won && !tower.bests.count);
    progress_close(progress);
    free(save);
}

TEST(only_the_remade_levels_of_a_format_1_save_are_dated_back)
{
    scratch_write(SAVE, "format = 1\n[lookout-0123abcd]\nwon = true\nticks = 90\ngems = 2\nend\n");
    Progress *progress = wins_open(FOLDER);
    Record own = progress_record(progress, "lookout-0123abcd");
    assert_true(record_ticks(&own) == 90 && own.gems == 2 && !own.earlier_gems);
    progress_add(progress, "lookout", &(Record){.won = true, .gems = 3}, NULL, NULL);
    progress_close(progress);
    progress = wins_open(FOLDER);
    assert_int_equal(progress_record(progress, "lookout").gems, 3);
    progress_close(progress);
}

static void assert_same_record(const Progress *old, const Progress *new, const char *key)
{
    Record before = progress_record(old, key), after = progress_record(new, key);
    assert_true(before.won && after.won && after.bests.count == 1);
    assert_true(before.earlier_gems > 0 && before.earlier_gems == after.earlier_gems);
    assert_true(!after.gems && !record_ticks(&after));
    Text first, second;
    assert_non_null(record_best(&after, before.bests.items));
    assert_true(progress_replay(old, key, before.bests.items, &first));
    assert_true(progress_replay(new, key, before.bests.items, &second));
    assert_string_equal(first.data, second.data);
    text_free(&first);
    text_free(&second);
}

static void copy_from_source(const char *folder, const char *name)
{
    char *from = path_join(folder, name), *to = path_join(FOLDER, name), *text = scratch_read(from);
    scratch_write(to, text);
    free(text);
    free(to);
    free(from);
}

TEST(a_released_save_opens_whole_and_is_whole_in_format_2)
{
    char *folder = source_path("tests/formats/1/save"), *best = path_join(folder, "best");
    PathList replays = path_list(best, "*.replay");
    assert_int_equal(replays.count, 18);
    copy_from_source(folder, "progress");
    LIST_EACH (char *const, path, replays)
        copy_from_source(folder, *path + strlen(folder) + 1);
    Progress *released = wins_open(FOLDER);
    Record wash = progress_record(released, "dry-wash");
    assert_true(record_earlier_ticks(&wash) == 3025 && wash.earlier_gems == 5);
    win_in_another_game("mesa", 500);
    char *save = scratch_read(SAVE);
    assert_contains(save, "format = 2\n\n[dry-wash]\nwon = true\nearlier_gems = 5\nticks = 3025\n"
                          "  version = efd192ce9bfcd8db\n  earlier = true\n");
    Progress *migrated = wins_open(FOLDER);
    LIST_EACH (char *const, path, replays) {
        char *key = path_stem(*path);
        assert_same_record(released, migrated, key);
        free(key);
    }
    progress_close(released);
    progress_close(migrated);
    path_list_free(&replays);
    free(save);
    free(best);
    free(folder);
}

TEST(what_a_killed_release_left_is_cleared_up)
{
    win_in_another_game("mesa", 500);
    scratch_write(SAVE ".4242.new", "format = 1\n[me");
    scratch_write(FOLDER "/best/mesa.replay.4242.new", "format = 1\n");
    assert_saved("mesa", 500);
    assert_false(path_exists(SAVE ".4242.new") || path_exists(FOLDER "/best/mesa.replay.4242.new"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(only_a_faster_time_on_one_version_replaces_another),
        scratch_test(a_time_on_another_version_is_kept_with_its_replay),
        scratch_test(all_of_a_time_is_read_back),
        scratch_test(a_time_is_saved_where_its_replay_cannot_be),
        scratch_test(a_record_moves_to_a_new_key_with_its_replays),
        scratch_test(any_key_has_a_record_and_a_replay_of_its_own),
        scratch_test(games_at_once_lose_nothing),
        scratch_test(a_full_disk_loses_nothing_and_the_next_save_catches_up),
        scratch_test(a_crash_in_mid_save_loses_nothing_and_leaves_no_lock),
        cmocka_unit_test(every_truncation_is_noticed),
        scratch_test(each_damaged_save_is_set_aside_under_a_new_name),
        scratch_test(a_best_run_outlives_the_save_that_listed_it),
        scratch_test(a_save_that_turns_binary_in_mid_game_is_written_again_from_memory),
        scratch_test(files_of_a_newer_format_are_left_alone),
        scratch_test(without_a_home_progress_is_kept_in_memory),
        scratch_test(format_1_always_opens),
        scratch_test(only_the_remade_levels_of_a_format_1_save_are_dated_back),
        scratch_test(a_released_save_opens_whole_and_is_whole_in_format_2),
        scratch_test(what_a_killed_release_left_is_cleared_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
