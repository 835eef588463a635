/* Each way of getting past the stock enemies has a room that needs it, and the solver finds it. */
#include "proof.h"

#include "script/scripted.h"

/* A win must take less than this to find, and the same search must fail without the way. */
enum { EFFORT = 40000 };

enum { NO_SNEAK = 1, NO_THROW = 2, NO_TAKEDOWN = 4 };

typedef struct {
    bool won, sneaked, threw, held;
    int takedowns;
} Way;

/* `erased` is a letter to take off the map, or 0. */
static Way find_way(const char *room, int limits, char erased)
{
    char *path = string_format("tests/solve/rooms/%s.level", room), *level = source_read(path);
    if (erased)
        *strchr(strstr(level, "[map]") + strlen("[map]"), erased) = ' ';
    Run *run = scripted_level(level);
    World *world = run->world;
    SolveOptions options = proof_options(SOLVE_DEFAULT_PACE, false);
    options.effort = EFFORT;
    options.unseen = true;
    options.no_sneak = limits & NO_SNEAK;
    options.no_throw = limits & NO_THROW;
    options.no_takedown = limits & NO_TAKEDOWN;
    Found found = proof_search(world, options);
    Way way = {0};
    LIST_EACH (const Buttons, buttons, found.buttons) {
        world_step(world, *buttons);
        way.sneaked |= (*buttons & BUTTON_SNEAK) != 0;
        way.threw |= world_happened(world, EVENT_THROW);
        way.held |= world->held != NULL;
    }
    way.won = world->status == STATUS_WON && !world->tally.spotted;
    way.takedowns = world->tally.takedowns;
    assert_string_equal(scripted_output(run), "");
    LIST_FREE(found.buttons);
    scripted_close(run);
    free(level);
    free(path);
    return way;
}

TEST(one_room_needs_sneaking)
{
    Way way = find_way("sneak", 0, 0);
    assert_true(way.won && way.sneaked);
    assert_false(find_way("sneak", NO_SNEAK, 0).won);
}

TEST(one_needs_a_pebble)
{
    Way way = find_way("pebble", 0, 0);
    assert_true(way.won && way.threw);
    assert_false(find_way("pebble", NO_THROW, 0).won);
}

TEST(one_needs_an_ambush)
{
    Way way = find_way("ambush", 0, 0);
    assert_true(way.won && way.takedowns == 1);
    assert_false(find_way("ambush", NO_TAKEDOWN, 0).won);
}

TEST(one_needs_the_dust)
{
    Way way = find_way("dust", 0, 0);
    assert_true(way.won && way.held && way.threw);
    assert_false(find_way("dust", 0, 'd').won);
}

TEST(one_needs_the_bucket)
{
    Way way = find_way("bucket", 0, 0);
    assert_true(way.won && way.held && way.sneaked);
    assert_false(find_way("bucket", 0, 'b').won);
}

TEST(one_is_solved_by_the_bucket_or_an_ambush_or_a_pebble)
{
    Way bucket = find_way("three-ways", NO_THROW | NO_TAKEDOWN, 0);
    Way ambush = find_way("three-ways", NO_THROW | NO_SNEAK, 0);
    Way pebble = find_way("three-ways", NO_TAKEDOWN | NO_SNEAK, 'b');
    assert_true(bucket.won && bucket.held && bucket.sneaked);
    assert_true(ambush.won && ambush.takedowns == 1);
    assert_true(pebble.won && pebble.threw);
    assert_false(find_way("three-ways", NO_THROW | NO_TAKEDOWN | NO_SNEAK, 0).won);
}

TEST(a_heist_is_solved_by_way_of_its_prize_and_round_the_gate_that_shuts)
{
    Way way = find_way("heist", 0, 0);
    assert_true(way.won);
    assert_false(find_way("heist", 0, 'p').won);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(one_room_needs_sneaking),
        scratch_test(one_needs_a_pebble),
        scratch_test(one_needs_an_ambush),
        scratch_test(one_needs_the_dust),
        scratch_test(one_needs_the_bucket),
        scratch_test(one_is_solved_by_the_bucket_or_an_ambush_or_a_pebble),
        scratch_test(a_heist_is_solved_by_way_of_its_prize_and_round_the_gate_that_shuts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
