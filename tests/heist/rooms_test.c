/* Every room of the game's own is a stealth problem, and one that has an answer. */
#include "crossing.h"
#include "support/check.h"

#include <string.h>

/* A search that is to fail gets more than twice the effort that the same room took with its cover.
 */
enum { EFFORT = 8000, LEAST_BARE_EFFORT = 2000, BARE_EFFORT_FACTOR = 2 };
#define SLOWER 1.1

static const int PACES[] = {20, 15, 24};

static RoomList rooms;

static int quicker(int ticks, int other)
{
    return ticks && other ? int_min(ticks, other) : ticks + other;
}

/* Like against like: the best of as many searches, with takedowns in both or in neither. */
static bool needs_its_cover(const Room *room)
{
    int best[2][2] = {0};
    for (int i = 0; i < 2 * COUNT_OF(PACES); i++) {
        Crossing crossing = {variant_lightest(room), .no_takedown = i % 2};
        int *covered = &best[i % 2][0], *bare = &best[i % 2][1];
        Answer answer = crossing_solve(&crossing, PACES[i / 2], EFFORT);
        *covered = quicker(*covered, answer.ticks);
        if (!answer.ticks)
            continue;
        crossing.is_bare = true;
        int64_t effort = LEAST_BARE_EFFORT + BARE_EFFORT_FACTOR * answer.effort;
        *bare = quicker(*bare, crossing_solve(&crossing, PACES[i / 2], effort).ticks);
        if (!*bare || *bare > SLOWER * *covered)
            return true;
    }
    return false;
}

/* The way onward is crossed in needs_its_cover, and by the benchmark at its hardest. */
static bool is_crossed_back(const Room *room)
{
    Crossing back = {variant_heaviest(room), true};
    back.variant.gem = -1;
    return crossing_is_possible(&back);
}

/* The waits span a guard's beat. A vault whose prize is gone is nobody's way out. */
static bool cannot_be_rushed(const Room *room)
{
    enum { WAITS = 8, WAIT_TICKS = 70 };
    for (int i = 0; i < WAITS * (room_is_vault(room) ? 1 : 2); i++)
        if (crossing_is_rushed(&(Crossing){variant_lightest(room), i >= WAITS},
                               i % WAITS * WAIT_TICKS))
            return false;
    return true;
}

/* Checkpoints are just outside. */
static bool keeps_its_enemies_in(const Room *room)
{
    enum { TICKS = 20 * TICKS_PER_SECOND };
    Crossing crossing = {variant_heaviest(room), true};
    Run *run = crossing_open(&crossing);
    double middle = run->level->columns / 2.0, reach = variant_columns(&crossing.variant) / 2.0 + 1;
    bool is_quiet = true;
    for (int tick = 0; tick < TICKS; tick++) {
        world_step(run->world, 0);
        LIST_EACH (Enemy *const, enemy, run->world->enemies)
            is_quiet &= fabs((*enemy)->body.position.x - middle) < reach;
    }
    is_quiet &= !run->world->tally.spotted && !run->world->tally.deaths && !run->faults.count;
    run_close(run);
    return is_quiet;
}

static bool is_at_grass(const World *world, const Body *body)
{
    Box box = body_box(body);
    box.bottom += ROW_HEIGHT; /* a player's head is above the grass */
    Span span = span_of(box);
    for (int row = span.first.row; row <= span.last.row; row++)
        for (int column = span.first.column; column <= span.last.column; column++)
            if (terrain_tile(&world->terrain, column, row) == TILE_GRASS)
                return true;
    return false;
}

/* A walker's beat can be learnt, but a flyer drifts at random. */
static bool keeps_flyers_out_of_cover(const Room *room)
{
    enum { TICKS = 120 * TICKS_PER_SECOND };
    Run *run = crossing_open(&(Crossing){variant_heaviest(room), true});
    bool has_flyers = true, is_safe = true;
    for (int tick = 0; tick < TICKS && has_flyers; tick++) {
        world_step(run->world, 0);
        has_flyers = false;
        LIST_EACH (Enemy *const, enemy, run->world->enemies) {
            bool flies = (*enemy)->params.body == BODY_FLYER;
            has_flyers |= flies;
            is_safe &= !flies || !is_at_grass(run->world, &(*enemy)->body);
        }
    }
    run_close(run);
    return is_safe;
}

static void expect_of_all(bool (*holds)(const Room *room))
{
    Buffer names = {0};
    LIST_EACH (const Room, room, rooms)
        if (!holds(room))
            buffer_printf(&names, " %s", room->name);
    assert_that(!names.length, "it does not hold of%s", names.data);
}

TEST(there_are_twenty_of_each_theme)
{
    int counts[THEME_COUNT] = {0};
    LIST_EACH (const Room, room, rooms)
        counts[room->level->theme]++;
    for (int theme = 0; theme < THEME_COUNT; theme++)
        assert_true(counts[theme] >= 20);
}

TEST(each_is_crossed_unseen_from_its_far_opening_with_all_its_extras)
{
    expect_of_all(is_crossed_back);
}

TEST(each_is_crossed_unseen_and_is_slower_or_lost_without_its_cover)
{
    expect_of_all(needs_its_cover);
}

TEST(none_is_crossed_unseen_by_running_and_pressing_use)
{
    expect_of_all(cannot_be_rushed);
}

TEST(nobody_leaves_a_room_unprovoked)
{
    expect_of_all(keeps_its_enemies_in);
}

TEST(no_flyer_drifts_into_someone_who_hides)
{
    expect_of_all(keeps_flyers_out_of_cover);
}

TEST(a_dull_room_fails_these_tests)
{
    Text text = {
        (char[]){"dull.level"},
        (char[]){"[room]\ntrick = grass\n[legend]\ng = guard facing=left route=1,2\n[map]\n"
                 "#                   #\n"
                 "#  1     g      2   #\n"
                 "#####################\n"
                 "#####################\n"
                 "\n\n"
                 "@    \"\"\"\"\"\"\"\"       >\n"
                 "#####################\n"}};
    Room room;
    Error error;
    assert_that(room_parse(&room, &text, &error), "%s", error.text);
    assert_true(is_crossed_back(&room));
    assert_false(needs_its_cover(&room));
    assert_false(cannot_be_rushed(&room));
    room_free(&room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_twenty_of_each_theme),
        cmocka_unit_test(each_is_crossed_unseen_from_its_far_opening_with_all_its_extras),
        cmocka_unit_test(each_is_crossed_unseen_and_is_slower_or_lost_without_its_cover),
        cmocka_unit_test(none_is_crossed_unseen_by_running_and_pressing_use),
        cmocka_unit_test(nobody_leaves_a_room_unprovoked),
        cmocka_unit_test(no_flyer_drifts_into_someone_who_hides),
        cmocka_unit_test(a_dull_room_fails_these_tests),
    };
    Error error;
    if (!rooms_load(&rooms, (FolderList){0}, &error))
        fatal_error(error.text);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rooms_free(&rooms);
    return failed;
}
