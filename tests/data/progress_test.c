#include "base/file.h"
#include "data/progress.h"
#include "support/check.h"
#include "support/scratch.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define FOLDER "data/gulch"
#define SAVE FOLDER "/progress"

static Error last_message;

static void hear(void *context, const Error *error)
{
    (void)context;
    last_message = *error;
}

static Progress *open_in(const char *folder)
{
    last_message = (Error){0};
    return progress_open(folder, (Reporter){hear, NULL});
}

static Honours win(Progress *progress, const char *key, int ticks)
{
    char replay[64];
    snprintf(replay, sizeof replay, "format = 1\n%d right\n", ticks);
    return progress_report(progress, key, (Victory){ticks, .version = 7, .replay = replay});
}

static void win_in_another_game(const char *key, int ticks)
{
    Progress *progress = open_in(FOLDER);
    win(progress, key, ticks);
    progress_close(progress);
}

static void assert_best(const Progress *progress, const char *key, int ticks)
{
    char expected[64];
    snprintf(expected, sizeof expected, "format = 1\n%d right\n", ticks);
    Text replay;
    assert_int_equal(progress_record(progress, key).ticks, ticks);
    assert_true(progress_best_replay(progress, key, &replay));
    assert_string_equal(replay.data, expected);
    text_free(&replay);
}

static void assert_saved(const char *key, int ticks)
{
    Progress *progress = open_in(FOLDER);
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

TEST(only_a_better_run_is_a_record)
{
    Progress *progress = open_in(FOLDER);
    assert_false(progress_record(progress, "mesa").won);
    Honours first = win(progress, "mesa", 500), equal = win(progress, "mesa", 500);
    assert_true(first.first_win && first.best_time && !first.previous_ticks);
    assert_false(equal.first_win || equal.best_time);
    Honours richer = progress_report(progress, "mesa", (Victory){900, 2, 7, false, "slow\n"});
    assert_true(richer.most_gems && !richer.best_time);
    assert_saved("mesa", 500);
    Honours quicker = win(progress, "mesa", 499);
    assert_true(quicker.best_time && !quicker.most_gems && quicker.previous_ticks == 500);
    assert_int_equal(progress_record(progress, "mesa").gems, 2);
    assert_saved("mesa", 499);
    progress_close(progress);
}

TEST(a_time_on_another_version_gives_way)
{
    Progress *progress = open_in(FOLDER);
    progress_report(progress, "mesa", (Victory){100, .version = 6});
    Honours honours = win(progress, "mesa", 800);
    assert_true(honours.best_time && !honours.previous_ticks);
    assert_saved("mesa", 800);
    progress_close(progress);
}

TEST(an_assisted_run_is_a_win_and_no_more)
{
    Progress *progress = open_in(FOLDER);
    Honours honours = progress_report(progress, "mesa", (Victory){100, 3, 7, true, "helped\n"});
    assert_true(honours.first_win && !honours.best_time && !honours.most_gems);
    progress_close(progress);
    progress = open_in(FOLDER);
    Record record = progress_record(progress, "mesa");
    assert_true(record.won && !record.ticks && !record.gems);
    assert_false(path_exists(FOLDER "/best"));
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
        Progress *progress = open_in(FOLDER);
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
    Progress *progress = open_in(FOLDER);
    win(progress, "mesa", 500);
    signal(SIGXFSZ, SIG_IGN);
    rlim_t usual = limit_files_to(30);
    Honours honours = win(progress, "mesa", 400);
    limit_files_to(usual);
    assert_true(honours.best_time);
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
    assert_file(FOLDER "/best/mesa.replay.old-1", "format = 1\n500 right\n");
}

TEST(a_save_that_turns_binary_in_mid_game_is_written_again_from_memory)
{
    Progress *progress = open_in(FOLDER);
    win(progress, "mesa", 500);
    assert_int_equal(truncate(SAVE, 4096), 0);
    win(progress, "shaft", 700);
    assert_contains(last_message.text, "not a text file");
    assert_true(path_is_file(SAVE ".damaged-1"));
    assert_saved("mesa", 500);
    assert_saved("shaft", 700);
    progress_close(progress);
}

TEST(files_of_a_newer_format_are_left_alone)
{
    const char *newer = "format = 3\nsomething else\n";
    scratch_write(FOLDER "/best/mesa.replay", newer);
    win_in_another_game("mesa", 600);
    assert_contains(last_message.text, "newer format");
    scratch_write(SAVE, newer);
    Progress *progress = open_in(FOLDER);
    assert_contains(last_message.text, "format 3 is newer");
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
        Progress *progress = open_in(folders[i]);
        assert_string_equal(last_message.text, "");
        win(progress, "mesa", 500);
        win(progress, "mesa", 400);
        assert_false(win(progress, "mesa", 450).best_time);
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
    Progress *progress = open_in(FOLDER);
    Record wash = progress_record(progress, "dry-wash");
    assert_true(wash.won && wash.ticks == 1834 && wash.gems == 3);
    assert_true(wash.version == 0x9f3c00000000abcdU);
    Record tower = progress_record(progress, "my levels/tall tower");
    assert_true(tower.won && !tower.ticks);
    progress_close(progress);
    free(save);
}

TEST(a_released_save_opens_with_its_best_runs)
{
    char *folder = source_path("tests/formats/1/save");
    Progress *progress = progress_open(folder, (Reporter){0});
    Record record = progress_record(progress, "dry-wash");
    assert_true(record.won);
    assert_int_equal(record.ticks, 3025);
    assert_int_equal(record.gems, 5);
    Text best;
    assert_true(progress_best_replay(progress, "dry-wash", &best));
    assert_contains(best.data, "\ncheck 3025 ");
    text_free(&best);
    progress_close(progress);
    free(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(only_a_better_run_is_a_record),
        scratch_test(a_time_on_another_version_gives_way),
        scratch_test(an_assisted_run_is_a_win_and_no_more),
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
        scratch_test(a_released_save_opens_with_its_best_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
