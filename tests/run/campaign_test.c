/* The campaign has the shape that it promises, and its stored wins prove that every medal can be
 * earned. */
#include "data/campaign.h"
#include "sim/signals.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/stored_wins.h"

static Campaign campaign;

static void match_the_chapter(Run *run, const char *name)
{
    LIST_EACH (const CampaignLevel, level, campaign.levels)
        if (!strcmp(level->name, name))
            assert_int_equal(run->level->theme, level->chapter);
}

TEST(the_campaign_has_three_chapters_in_their_own_themes)
{
    char *folder = source_path("levels");
    Error error;
    assert_that(campaign_load(&campaign, folder, &error), "%s", error.text);
    assert_int_equal(campaign.numbered, 18);
    assert_int_equal(campaign.chapters.count, 3);
    stored_wins_try("tape", match_the_chapter);
    campaign_free(&campaign);
    free(folder);
}

static const Tally *win_unseen(Run *run, const char *name)
{
    while (run_replay_step(run))
        assert_false(run->world->buttons & (BUTTON_RETRY | BUTTON_ASSIST));
    const Tally *tally = &run->world->tally;
    assert_that(run->world->status == STATUS_WON && !tally->deaths, "the tape of %s does not win",
                name);
    assert_that(!tally->spotted, "the tape of %s is spotted", name);
    return tally;
}

static double pars;
static int offering_mercy;

static void earn_every_medal(Run *run, const char *name)
{
    scripts_lint(run->scripts);
    const Tally *tally = win_unseen(run, name);
    assert_that(tally->gems > 0 && tally->gems == run->level->gems.count,
                "the tape of %s misses a gem", name);
    assert_that(tally->tick < ticks_in(run->level->par),
                "the tape of %s takes %.1f s: par must be above that, or no run can earn the star",
                name, tally->tick * TICK_SECONDS);
    pars += run->level->par;
    offering_mercy += run->level->mercy;
}

static void earn_mercy(Run *run, const char *name)
{
    assert_that(run->level->mercy, "%s offers no mercy", name);
    assert_that(!win_unseen(run, name)->takedowns, "the tape of %s has a takedown", name);
}

TEST(every_medal_has_a_stored_win)
{
    int levels = stored_wins_try("tape", earn_every_medal);
    assert_int_equal(stored_wins_try("mercy.tape", earn_mercy), offering_mercy);
    assert_int_equal(levels, stored_wins_are_all() ? 21 : 1);
    assert_true(levels == 1 || (offering_mercy >= 15 && pars >= 25 * 60));
}

/* The stored win throws pebbles at a wall, at a lamp and onto the trapdoor. */
static void beat_him_without_pebbles(Run *run, const char *name)
{
    const World *world = run->world;
    while (!signal_is_raised(world, "key")) {
        assert_true(run_replay_step(run));
        assert_int_equal(world->pebbles, run->level->pebbles);
        assert_false(signal_is_raised(world, "trapdoor"));
    }
    win_unseen(run, name);
}

TEST(the_warden_can_be_beaten_another_way_on_each_floor)
{
    assert_true(stored_wins_try("kit.tape", beat_him_without_pebbles) || !stored_wins_are_all());
}

static int heists;

static void time_the_way_out(Run *run, const char *name)
{
    if (!run->level->goal)
        return;
    while (!signal_is_raised(run->world, run->level->goal))
        assert_true(run_replay_step(run));
    int ticks = tape_length(&run->replay.tape) - run->world->tally.tick;
    assert_that(ticks >= ticks_in(10), "the way out of %s takes only %d ticks", name, ticks);
    heists++;
}

TEST(at_least_nine_levels_are_heists_with_a_way_out)
{
    assert_true(stored_wins_try("tape", time_the_way_out) == 1 || heists >= 9);
}

static int locks, locks_of_keepers;

/* A lever, a key and a plate each name their signal in the legend. */
static bool a_thing_opens(const Level *level, const char *signal)
{
    LIST_EACH (const Placement, placement, level->enemies)
        LIST_EACH (const Setting, setting, placement->entry->settings)
            if (!strcmp(setting->key, "opens") && !strcmp(setting->value, signal))
                return true;
    return false;
}

static void count_locks(Run *run, const char *name)
{
    const Level *level = run->level;
    for (const LegendEntry *entry = level->legend; entry < level->legend + LEVEL_LETTERS; entry++)
        LIST_EACH (const Setting, setting, entry->settings) {
            if (strcmp(setting->key, "open") != 0 ||
                (level->goal && !strcmp(setting->value, level->goal)))
                continue;
            locks++;
            if (!a_thing_opens(level, setting->value)) {
                locks_of_keepers++;
                print_message("%s: a keeper opens '%s'\n", name, setting->value);
            }
        }
}

TEST(keepers_open_at_most_a_third_of_the_gates)
{
    assert_true(stored_wins_try("tape", count_locks) == 1 || 3 * locks_of_keepers <= locks);
}

static int needing[BUTTON_COUNT];

static void try_without_each_verb(Run *run, const char *name)
{
    static const int VERBS[] = {BUTTON_INDEX_THROW, BUTTON_INDEX_USE};
    World *world = run->world;
    for (int i = 0; i < COUNT_OF(VERBS); i++) {
        world_restore(world, world->beginning);
        for (int tick = 1; tick <= tape_length(&run->replay.tape) && !world->tally.spotted; tick++)
            world_step(world, tape_buttons(&run->replay.tape, tick) & ~(1U << VERBS[i]));
        bool needs = world->status != STATUS_WON || world->tally.spotted;
        needing[VERBS[i]] += needs;
        if (needs)
            print_message("%s is not won unseen without %s\n", name, BUTTON_NAMES[VERBS[i]]);
    }
}

TEST(a_third_of_the_wins_need_their_throws_and_a_third_their_use)
{
    int levels = stored_wins_try("tape", try_without_each_verb);
    assert_true(levels == 1 || 3 * needing[BUTTON_INDEX_THROW] >= levels);
    assert_true(levels == 1 || 3 * needing[BUTTON_INDEX_USE] >= levels);
}

/* It goes on for as long as it keeps getting further. */
static bool is_won_blindly(World *world, Buttons held, int period)
{
    enum { PATIENCE = 12 * TICKS_PER_SECOND };
    world_restore(world, world->beginning);
    for (int tick = 0, furthest = 0, deadline = PATIENCE; tick < deadline; tick++) {
        world_step(world, held | (tick % period ? BUTTON_JUMP : 0));
        int column = cell_of_feet(world->player.body.position).column;
        deadline = column > furthest ? tick + PATIENCE : deadline;
        furthest = int_max(furthest, column);
    }
    return world->status == STATUS_WON;
}

static void run_blindly(Run *run, const char *name)
{
    static const int PERIODS[] = {2, 20, 37, 55};
    for (int i = 0; i < 2 * COUNT_OF(PERIODS); i++)
        assert_that(!is_won_blindly(run->world, BUTTON_RIGHT | (i % 2 ? BUTTON_CAREFUL : 0),
                                    PERIODS[i / 2]),
                    "jumping every %d ticks wins %s", PERIODS[i / 2], name);
}

TEST(holding_right_and_jumping_wins_nothing)
{
    scratch_write("long.level", "[physics]\nrun_speed = 2\n[map]\n\n\n\n\n\n\n"
                                "@                                      >#\n"
                                "#########################################\n");
    Run *run = run_open_named(&(RunOptions){0}, "long.level", NULL, &(Error){0});
    assert_true(is_won_blindly(run->world, BUTTON_RIGHT, 55));
    assert_true(run->world->tally.tick > 15 * TICKS_PER_SECOND);
    run_close(run);
    stored_wins_try("tape", run_blindly);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_campaign_has_three_chapters_in_their_own_themes),
        scratch_test(every_medal_has_a_stored_win),
        scratch_test(the_warden_can_be_beaten_another_way_on_each_floor),
        scratch_test(at_least_nine_levels_are_heists_with_a_way_out),
        scratch_test(keepers_open_at_most_a_third_of_the_gates),
        scratch_test(a_third_of_the_wins_need_their_throws_and_a_third_their_use),
        scratch_test(holding_right_and_jumping_wins_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
