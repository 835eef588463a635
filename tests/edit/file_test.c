/* Saving, drafts, and the player's own pack. */
#include "support/command.h"
#include "support/scratch.h"
#include "texts.h"

#include "edit/edited_file.h"
#include "edit/grid.h"
#include "edit/own_pack.h"
#include "run/packs.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define LEVEL "[map]\n@\n"

static const RunOptions OPTIONS = {0};
static EditedFile file;
static Error error;

static void open_level(void)
{
    assert_that(edited_file_open(&file, &OPTIONS, "a.level", &error), "%s", error.text);
}

static void put_and_keep(char glyph)
{
    grid_put(&file.document, (Cell){1, 0}, glyph);
    assert_true(edited_file_keep_draft(&file));
}

static void expect_on_disk(const char *expected)
{
    char *text = scratch_read("a.level");
    assert_string_equal(text, expected);
    free(text);
}

static int count_drafts(void)
{
    PathList paths = path_list("data/gulch/drafts", "*");
    int count = paths.count;
    path_list_free(&paths);
    return count;
}

TEST(work_is_offered_until_it_is_answered_for)
{
    scratch_write("a.level", LEVEL);
    open_level();
    put_and_keep('#');
    for (int opening = 0; opening < 2; opening++) {
        edited_file_close(&file, false);
        open_level();
        assert_true(file.has_left_work);
    }
    edited_file_settle_left_work(&file, true);
    assert_false(edited_file_has_conflict(&file));
    assert_true(edited_file_save(&file, &error));
    edited_file_close(&file, false);
    expect_on_disk("[map]\n@#\n");
    assert_int_equal(count_drafts(), 0);
}

TEST(an_edit_that_is_undone_leaves_nothing_to_ask_about)
{
    scratch_write("a.level", LEVEL);
    open_level();
    put_and_keep('#');
    document_undo(&file.document, &(Cell){0});
    assert_false(edited_file_is_modified(&file));
    edited_file_close(&file, false);
    assert_int_equal(count_drafts(), 0);
}

TEST(a_write_that_is_cut_short_leaves_the_one_before)
{
    scratch_write("a.level", LEVEL);
    open_level();
    put_and_keep('#');
    put_and_keep('=');
    assert_int_equal(pwrite(file.draft.files[file.draft.number % 2], "?", 1, 84), 1);
    file.has_left_work = true; /* so that closing writes no more */
    edited_file_close(&file, false);
    open_level();
    assert_string_equal(buffer_text(&file.left.bytes), "[map]\n@#\n");
    edited_file_close(&file, true);
}

TEST(a_draft_needs_no_new_room_on_the_disk)
{
    scratch_write("a.level", LEVEL);
    open_level();
    struct stat before, after;
    assert_int_equal(stat(file.draft.paths[1], &before), 0);
    Block large = block_box((Span){{0, 1}, {299, 40}}, '#');
    grid_write(&file.document, &large);
    block_free(&large);
    put_and_keep('#');
    assert_int_equal(stat(file.draft.paths[1], &after), 0);
    assert_int_equal(after.st_ino, before.st_ino);
    assert_int_equal(after.st_size, before.st_size);
    edited_file_close(&file, true);
}

TEST(a_save_that_fails_leaves_the_file_and_the_draft)
{
    scratch_write("a.level", LEVEL);
    open_level();
    put_and_keep('#');
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, limit.rlim_max});
    bool saved = edited_file_save(&file, &error);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_false(saved);
    expect_on_disk(LEVEL);
    edited_file_close(&file, false);
    open_level();
    assert_true(file.has_left_work);
    edited_file_close(&file, true);
}

TEST(a_change_on_disk_is_a_conflict_also_for_recovered_work)
{
    open_level();
    put_and_keep('#');
    assert_false(edited_file_has_conflict(&file));
    scratch_write("a.level", LEVEL);
    assert_true(edited_file_has_conflict(&file));
    edited_file_close(&file, false);
    open_level();
    edited_file_settle_left_work(&file, true);
    assert_true(edited_file_has_conflict(&file));
    assert_true(edited_file_reload(&file, &error));
    assert_string_equal(text_of(&file.document), LEVEL);
    assert_false(edited_file_has_conflict(&file));
    edited_file_close(&file, false);
}

TEST(own_levels_make_a_sound_pack)
{
    assert_null(own_pack_folder(&OPTIONS));
    const char *const names[] = {"Bob's [Bank]", "bobs bank", "../Склад"};
    const char *const files[] = {"bobs-bank.level", "bobs-bank-2.level", "level.level"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        char *path = own_pack_add_level(&OPTIONS, names[i], &error);
        assert_string_equal(path_name(path), files[i]);
        free(path);
    }
    char *folder = own_pack_folder(&OPTIONS);
    LevelSet set;
    assert_true(level_set_load(&set, folder, &error));
    assert_int_equal(set.campaign.levels.count, 3);
    assert_string_equal(set.campaign.id, path_name(folder));
    Outcome check = GULCH("check", folder);
    assert_string_equal(check.err, "");
    assert_int_equal(check.status, 0);
    outcome_free(&check);
    campaign_free(&set.campaign);
    free(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(work_is_offered_until_it_is_answered_for),
        scratch_test(an_edit_that_is_undone_leaves_nothing_to_ask_about),
        scratch_test(a_write_that_is_cut_short_leaves_the_one_before),
        scratch_test(a_draft_needs_no_new_room_on_the_disk),
        scratch_test(a_save_that_fails_leaves_the_file_and_the_draft),
        scratch_test(a_change_on_disk_is_a_conflict_also_for_recovered_work),
        scratch_test(own_levels_make_a_sound_pack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
