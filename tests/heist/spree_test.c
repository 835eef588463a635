/* A spree's tools and its save, and the heists that keep a record. */
#include "heist/kept.h"
#include "heist/spree.h"

#include "base/file.h"
#include "run/folders.h"
#include "run/ranking.h"
#include "support/check.h"
#include "support/scratch.h"

static Run *open_run(const Tool *tool)
{
    static const char LEVEL[] = "# A job.\n[map]\n"
                                "#                    #\n"
                                "#                    #\n"
                                "#  @     !         > #\n"
                                "######################\n";
    Replay start = {.level = {memory_string("heist"), memory_string(LEVEL)}};
    folders_add_stock(&start.library);
    if (tool)
        spree_equip(&start, tool);
    Error error;
    Run *run = run_start(&start, NULL, &error);
    assert_that(run, "%s", error.text);
    return run;
}

static void hold(Run *run, Buttons buttons, int ticks)
{
    for (int i = 0; i < ticks; i++)
        run_step(run, buttons);
}

static void expect_tool(const Run *run, const char *id)
{
    const World *world = run->world;
    bool is_pouch = strcmp(id, "pouch") == 0, is_boots = strcmp(id, "boots") == 0;
    assert_int_equal(run->faults.count, 0);
    assert_int_equal(world->pebbles, run->level->pebbles + (is_pouch ? 4 : 0));
    assert_int_equal(world->player.air_jumps, is_boots);
    assert_int_equal(world->enemies.count, !is_pouch && !is_boots);
    assert_string_equal(world->held ? world->held->kind->name : "", is_pouch || is_boots ? "" : id);
}

TEST(each_tool_is_handed_over_once_whatever_the_retries)
{
    const Tool *seen[8] = {0};
    int count = 0;
    for (Spree spree = {.seed = 1}; spree.won < 40; spree.won++) {
        const Tool *tool = spree_offer(&spree, 0);
        assert_ptr_not_equal(tool, spree_offer(&spree, 1));
        int index = 0;
        while (index < count && seen[index] != tool)
            index++;
        if (index < count)
            continue;
        seen[count++] = tool;
        Run *run = open_run(tool);
        hold(run, 0, 5);
        hold(run, BUTTON_RETRY, 1);
        hold(run, 0, 5);
        hold(run, BUTTON_USE, 2);
        expect_tool(run, tool->id);
        while (!run->world->tally.has_checkpoint)
            hold(run, BUTTON_RIGHT, 1);
        hold(run, BUTTON_RETRY, 1);
        hold(run, 0, 5);
        expect_tool(run, tool->id);
        run_close(run);
    }
    assert_int_equal(count, 4);
}

TEST(grades_rise_to_the_last_and_seeds_differ)
{
    Spree spree = {.seed = 5};
    for (int won = 0; won < 8; won++) {
        assert_int_equal(spree_order(&spree, won).grade, int_min(won + 1, HEIST_GRADES));
        assert_int_not_equal(spree_order(&spree, won).seed, spree_order(&spree, won + 1).seed);
    }
}

TEST(a_second_game_cannot_scout_for_the_first)
{
    Progress *first = progress_open("saves", (Reporter){0});
    Progress *second = progress_open("saves", (Reporter){0});
    Spree mine = {0}, copy = {0};
    Run *run = open_run(NULL);
    assert_true(spree_start(first, &mine, 9));
    assert_false(spree_start(second, &copy, 10));
    assert_true(spree_take_up(first, &mine, run));
    assert_false(spree_take_up(second, &copy, run));
    assert_true(spree_take_up(second, &copy, run));
    assert_int_equal(copy.deaths, 1);
    assert_false(spree_note(first, &mine, run, SPREE_WON));
    assert_true(spree_note(second, &copy, run, SPREE_LOST_LIFE));
    assert_false(spree_refresh(first, &mine));
    assert_false(spree_take_up(first, &mine, run));
    assert_false(spree_is_under_way(&mine));
    assert_int_equal(progress_records(first)->heists.best_spree, 0);
    buffer_free(&mine.replay);
    buffer_free(&copy.replay);
    run_close(run);
    progress_close(first);
    progress_close(second);
}

TEST(only_the_latest_heists_keep_a_record)
{
    Progress *progress = progress_open("saves", (Reporter){0});
    progress_add(progress, "heist 1", &(Record){.won = true}, NULL, NULL);
    Run *run = open_run(NULL);
    hold(run, BUTTON_RIGHT, 200);
    assert_int_equal(run->world->status, STATUS_WON);
    for (uint64_t seed = 1; seed <= HEISTS_KEPT + 2; seed++) {
        KeptHeist kept = kept_heist(heist_command(&(HeistOrder){seed, 3}), &run->replay);
        Ranking ranking;
        ranking_open(&ranking, progress, &(RunOptions){0},
                     &(LevelFile){kept.key, .made = &run->replay}, run);
        ranking_report_win(&ranking, run);
        ranking_close(&ranking);
        kept_heists_trim(progress);
    }
    KeptHeists kept = kept_heists(progress);
    PathList replays = path_list("saves/best", "*");
    assert_int_equal(kept.count, HEISTS_KEPT);
    assert_int_equal(replays.count, HEISTS_KEPT);
    assert_string_equal(LIST_LAST(kept).command.text, "heist 3 --grade 3");
    assert_true(progress_record(progress, "heist 1").won);
    Replay heist;
    assert_true(kept_heist_load(progress, &LIST_LAST(kept), &heist));
    assert_string_equal(heist.level.data, run->replay.level.data);
    replay_free(&heist);
    path_list_free(&replays);
    LIST_FREE(kept);
    run_close(run);
    progress_close(progress);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_tool_is_handed_over_once_whatever_the_retries),
        cmocka_unit_test(grades_rise_to_the_last_and_seeds_differ),
        scratch_test(a_second_game_cannot_scout_for_the_first),
        scratch_test(only_the_latest_heists_keep_a_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
