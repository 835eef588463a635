/* Saving is killed, or made to fail, at each call that changes the disk. */
#include "wins.h"

#include "base/file.h"
#include "support/check.h"
#include "support/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { INTERRUPTED, FINISHED };

static int calls_left; /* until the one that goes wrong; 0 for none */
static bool kills;
static int renames, unsynced_renames;
static struct stat unsynced_folder;

static bool goes_wrong(void)
{
    if (!calls_left || --calls_left)
        return false;
    if (kills)
        _exit(INTERRUPTED);
    errno = EIO;
    return true;
}

/* These four take the place of libc's in this program.
 * NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
ssize_t write(int file, const void *bytes, size_t size)
{
    struct iovec part = {.iov_len = size > 16 ? size / 2 : size};
    memcpy(&part.iov_base, &bytes, sizeof bytes);
    return goes_wrong() ? -1 : writev(file, &part, 1);
}

int unlink(const char *path)
{
    return goes_wrong() ? -1 : unlinkat(AT_FDCWD, path, 0);
}

int rename(const char *from, const char *to)
{
    if (goes_wrong() || renameat(AT_FDCWD, from, AT_FDCWD, to) != 0)
        return -1;
    char *folder = path_folder(to);
    stat(folder, &unsynced_folder);
    free(folder);
    renames++;
    unsynced_renames++;
    return 0;
}

int fsync(int file)
{
    struct stat status;
    if (unsynced_renames && fstat(file, &status) == 0 && status.st_ino == unsynced_folder.st_ino) {
        unsynced_renames--;
        unsynced_folder.st_ino = 0;
    }
    return goes_wrong() ? -1 : 0;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static int count_files(const char *saves, const char *name)
{
    char *folder = path_join(saves, name);
    PathList shown = path_list(folder, "*"), hidden = path_list(folder, ".??*");
    int count = 0;
    LIST_EACH (char *const, path, shown)
        count += path_is_file(*path);
    count += hidden.count;
    path_list_free(&shown);
    path_list_free(&hidden);
    free(folder);
    return count;
}

/* The save and its lock, so many replays, and nothing else. */
static void assert_tidy(const char *saves, int newest, int earlier)
{
    assert_int_equal(count_files(saves, ""), 2);
    assert_int_equal(count_files(saves, "best"), newest);
    assert_int_equal(count_files(saves, "best/earlier"), earlier);
}

typedef void Change(Progress *progress);
typedef void Check(Progress *progress, const char *saves);

/* Returns whether the change had so many calls. */
static bool interrupt(const char *saves, int call, Change *change, Check *check)
{
    Progress *progress = wins_open(saves);
    wins_add(progress, "mesa", "first", 500);
    if (fork() == 0) {
        calls_left = call;
        change(progress);
        _exit(calls_left ? FINISHED : INTERRUPTED);
    }
    int status = -1;
    assert_true(wait(&status) > 0 && WIFEXITED(status));
    progress_close(progress);
    progress = wins_open(saves);
    assert_string_equal(last_message.text, "");
    check(progress, saves);
    progress_close(progress);
    return WEXITSTATUS(status) == INTERRUPTED;
}

static void at_every_call(bool killing, Change *change, Check *check)
{
    char saves[32];
    int call = 0;
    kills = killing;
    do
        snprintf(saves, sizeof saves, "%s-%d", killing ? "killed" : "failed", ++call);
    while (interrupt(saves, call, change, check));
    assert_true(call > 10);
}

static void assert_newest(const char *saves, const char *edition, int ticks)
{
    char *path = path_join(saves, "best/mesa.replay"), *text = scratch_read(path);
    char *expected = wins_replay(edition, ticks);
    assert_string_equal(text, expected);
    free(expected);
    free(text);
    free(path);
}

static void beat_it(Progress *progress)
{
    wins_add(progress, "mesa", "first", 400);
}

static void check_beaten(Progress *progress, const char *saves)
{
    Record record = progress_record(progress, "mesa");
    int ghost = wins_has(progress, "mesa", "first", 400) ? 400 : 500;
    assert_true(wins_has(progress, "mesa", "first", ghost));
    /* A time whose replay could not be written is saved beside the old one. */
    assert_true(record_ticks(&record) == ghost || (!kills && record_ticks(&record) == 400));
    assert_newest(saves, "first", ghost);
    assert_tidy(saves, 1, 0);
}

TEST(a_faster_time_replaces_the_save_and_the_replay_together_or_neither)
{
    at_every_call(true, beat_it, check_beaten);
    at_every_call(false, beat_it, check_beaten);
}

static void win_another_version(Progress *progress)
{
    wins_add(progress, "mesa", "second", 900);
}

static void check_both_versions(Progress *progress, const char *saves)
{
    bool has_second = wins_has(progress, "mesa", "second", 900);
    assert_true(wins_has(progress, "mesa", "first", 500));
    assert_true(!kills || progress_record(progress, "mesa").bests.count == 1 + has_second);
    assert_newest(saves, has_second ? "second" : "first", has_second ? 900 : 500);
    assert_tidy(saves, 1, has_second);
}

TEST(an_earlier_versions_replay_is_never_lost)
{
    at_every_call(true, win_another_version, check_both_versions);
    at_every_call(false, win_another_version, check_both_versions);
}

static void move(Progress *progress)
{
    progress_move(progress, "mesa", "butte");
}

static void check_moved(Progress *progress, const char *saves)
{
    assert_true(wins_has(progress, "mesa", "first", 500) ||
                wins_has(progress, "butte", "first", 500));
    move(progress);
    assert_true(wins_has(progress, "butte", "first", 500));
    assert_false(progress_record(progress, "mesa").won);
    if (kills)
        assert_tidy(saves, 1, 0);
}

TEST(a_move_that_was_broken_off_is_finished_by_the_next)
{
    at_every_call(true, move, check_moved);
    at_every_call(false, move, check_moved);
}

TEST(every_rename_is_followed_by_a_sync_of_its_folder)
{
    renames = unsynced_renames = 0;
    scratch_write(SAVE, "damaged");
    Progress *progress = wins_open(FOLDER);
    beat_it(progress);
    win_another_version(progress);
    progress_close(progress);
    assert_int_equal(renames, 6);
    assert_int_equal(unsynced_renames, 0);
}

TEST(the_next_write_in_a_folder_removes_a_killed_ones_draft)
{
    Error error;
    scratch_write("folder/file", "old");
    kills = true;
    if (fork() == 0) {
        calls_left = 2;
        _exit(file_replace("folder/file", &(Buffer){0}, &error));
    }
    assert_true(wait(NULL) > 0);
    assert_int_equal(count_files("folder", ""), 2);
    assert_true(file_replace("folder/file", &(Buffer){0}, &error));
    assert_int_equal(count_files("folder", ""), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_faster_time_replaces_the_save_and_the_replay_together_or_neither),
        scratch_test(an_earlier_versions_replay_is_never_lost),
        scratch_test(a_move_that_was_broken_off_is_finished_by_the_next),
        scratch_test(every_rename_is_followed_by_a_sync_of_its_folder),
        scratch_test(the_next_write_in_a_folder_removes_a_killed_ones_draft),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
