/* Boards, and what becomes of them when a level, a script or the rules change. */
#include "visitor.h"

#include "base/random.h"

TEST(boards_keep_each_players_fastest)
{
    visitor_win("ann", "dash", 3, 0);
    visitor_win("bob", "dash", 2, 0);
    visitor_win("cat", "dash", 2, 0);
    visitor_win("ann", "dash", 1, 1);
    visitor_win("bob", "dash", 9, 0);
    visitor_win("cat", "field", 9, 1);
    visitor_expect_board("top dash", "1 ann 2 bob 3 cat ");
    visitor_expect_board("top 1 unseen", "1 bob 2 cat 3 ann ");
    visitor_expect_board("top", "1 cat 2 ann 3 bob ");
    visitor_expect_board("top unseen", "1 bob 2 cat 3 ann ");
    assert_int_equal(visitor_best_seconds("ann", "hall/dash.level"), 1);
    assert_int_equal(visitor_best_seconds("bob", "hall/dash.level"), 2);
    says(hall_ask(NULL, "replay dash 4"), 1, "its board holds 3");
    says(hall_ask(NULL, "replay dash 0"), 1, "no run has the rank");
    says(hall_ask(NULL, "top ../pack/dash"), 1, "there is no level");
}

TEST(ranks_agree_with_a_plain_count)
{
    enum { PLAYERS = BOARD_TOP + 20 };
    struct {
        int ticks, turn;
    } best[PLAYERS + 1] = {{0}};
    Random random = random_stream(1, 0);
    Error error;
    Database *database = database_open(".", 0, &error);
    Board board = {{"level", UINT64_MAX}}, overall = {{"", 1}};
    database_begin(database, TO_WRITE);
    for (int id = 1; id <= PLAYERS; id++)
        assert_true(player_name_is_allowed(account_create(database).name.text));
    for (int turn = 0; turn < 4 * PLAYERS; turn++) {
        int id = turn % PLAYERS + 1, ticks = (int)random_between(&random, 1, 50);
        runs_add(database, &(Win){board.course, ticks, false, ""}, id);
        if (turn == PLAYERS + PLAYERS / 2)
            runs_sum(database, &overall, &board.course, 1);
        if (!best[id].ticks || ticks < best[id].ticks)
            best[id].ticks = ticks, best[id].turn = turn;
    }
    for (int id = 1; id <= PLAYERS; id++) {
        int rank = 1;
        for (int other = 1; other <= PLAYERS; other++) {
            bool faster = best[other].ticks < best[id].ticks,
                 tied = best[other].ticks == best[id].ticks;
            rank += faster || (tied && best[other].turn < best[id].turn);
        }
        assert_int_equal(board_placing(database, &board, id).rank, rank);
        assert_int_equal(board_at(database, &board, rank).player, id);
        Placings both[] = {board_top(database, &board, id), board_top(database, &overall, id)};
        for (int i = 0; i < COUNT_OF(both); i++) {
            assert_int_equal(both[i].count, BOARD_TOP + (rank > BOARD_TOP));
            Placing own = both[i].items[int_min(rank, both[i].count) - 1];
            assert_true(own.player == id && own.rank == rank && own.ticks == best[id].ticks);
            LIST_FREE(both[i]);
        }
    }
    assert_that(database_end(database, &error), "%s", error.text);
    database_close(database);
}

/* Its enemy comes out after one second, and then has the tick that is given. */
static void write_trap(const char *late_tick)
{
    char *late = string_format("enemy { touch = 'none' }\n"
                               "state 'a' { tick = function(me) %s end }\n",
                               late_tick);
    scratch_write("pack/campaign", "format = 2\nid = hall\nfar\n");
    scratch_write("pack/far.level", "format = 2\n[legend]\nt = timer\n[map]\n"
                                    "#  @  >      t #\n################\n");
    scratch_write("pack/timer.lua", "enemy { touch = 'none' }\n"
                                    "state 'wait' { after(1, 'go') }\n"
                                    "state 'go' { enter = function(me) spawn('late', me) end }\n");
    scratch_write("pack/late.lua", late);
    free(late);
}

#define HOLDS_THE_PLAYER "push(player, { x = -15 })"

TEST(entries_stand_through_a_change_under_which_they_still_win)
{
    write_trap("");
    visitor_win("ann", "far", 2, 0);
    visitor_win("bob", "far", 0, 0);
    visitor_win("cat", "far", 0, 0);
    assert_true(game_shell("echo '-- a comment' >>pack/timer.lua"));
    visitor_win("dan", "far", 0, 0);
    visitor_expect_board("top far", "1 bob 2 cat 3 dan 4 ann ");
    visitor_expect_board("top far unseen", "1 bob 2 cat 3 dan 4 ann ");
    visitor_expect_board("top", "1 bob 2 cat 3 dan 4 ann ");
}

TEST(the_rest_stay_on_an_earlier_board_and_come_back)
{
    write_trap("");
    visitor_win("ann", "far", 2, 0);
    visitor_win("bob", "far", 0, 0);
    says(hall_ask(NULL, "versions"), 0, "no earlier boards");
    write_trap(HOLDS_THE_PLAYER);
    visitor_expect_board("top", "1 bob ");
    visitor_expect_board("top far", "1 bob ");
    says(hall_ask(NULL, "versions 1"), 0, "far@1 20");
    visitor_expect_board("top far@1", "1 bob 2 ann ");
    visitor_expect_board("top 1@1 unseen", "1 bob 2 ann ");
    says(hall_ask(NULL, "top far@7"), 1, "no board 'far@7'");
    says(hall_ask(NULL, "versions fat"), 1, "did you mean 'far'");
    assert_int_equal(hall_ask(NULL, "replay far@1 2"), 0);
    scratch_write("run.replay", hall_said());
    says(hall_shell("\"$GULCH\" replay --verify run.replay"), 0, "\"won\"");
    write_trap("local harmless = me.x");
    visitor_expect_board("top", "1 bob 2 ann ");
    write_trap("error 'broken'");
    visitor_expect_board("top far", "1 bob ");
    scratch_write("pack/campaign", "dash\n");
    visitor_expect_board("top far", "1 bob 2 ann ");
    says(hall_ask(NULL, "versions"), 0, "far@1");
}

TEST(a_run_that_is_now_spotted_leaves_only_the_unseen_board)
{
    write_trap("");
    visitor_win("ann", "far", 2, 0);
    scratch_write("pack/late.lua", "enemy { notice = 0, vision = { range = 50, angle = 360 } }\n"
                                   "state 'a' {}\n");
    visitor_expect_board("top far", "1 ann ");
    visitor_expect_board("top far unseen", "");
    visitor_expect_board("top far@1 unseen", "1 ann ");
}

TEST(a_win_that_began_before_a_change_is_tried_too)
{
    Visit ann, bob;
    write_trap("");
    visitor_open(&ann, "ann");
    visitor_open(&bob, "bob");
    Run *fast = visitor_start(&ann, "far"), *slow = visitor_start(&bob, "far");
    scratch_write("pack/timer.lua", "enemy { touch = 'none' }\nstate 'a' { tick = function()\n"
                                    "if time() > 1 then " HOLDS_THE_PLAYER " end end }\n");
    visitor_win("cat", "far", 0, 0);
    visitor_expect_board("top", "1 cat ");
    visitor_finish(&ann, fast, 0, 0);
    visitor_finish(&bob, slow, 4, 0);
    visit_close(&ann);
    visit_close(&bob);
    visitor_expect_board("top", "1 cat 2 ann ");
    visitor_expect_board("top far@2", "1 ann 2 bob ");
}

TEST(a_faster_run_that_does_not_stand_costs_no_entry)
{
    write_trap("");
    visitor_win("ann", "far", 3, 0);
    write_trap("if time() < 2.9 and player.vx > 0 then " HOLDS_THE_PLAYER " end");
    visitor_expect_board("top far", "1 ann ");
    write_trap("");
    visitor_win("ann", "far", 2, 0);
    write_trap("if time() < 2.9 and player.vx > 0 then " HOLDS_THE_PLAYER " end");
    says(hall_ask(NULL, "top far"), 0, "1 ann 0:03.");
    says(hall_ask(NULL, "top far@1"), 0, "1 ann 0:02.");
}

TEST(the_host_hides_from_the_board_that_top_shows)
{
    write_trap("");
    visitor_win("bot", "far", 2, 0);
    visitor_win("ann", "far", 3, 0);
    write_trap("if time() < 2.9 and player.vx > 0 then " HOLDS_THE_PLAYER " end");
    says(hall_host("top 1"), 0, "1 ann 0:03.");
    says(hall_host("hide 1 1"), 0, "by ann");
    visitor_expect_board("top far", "");
    says(hall_host("hide far@1 1 unseen"), 0, "by bot");
    visitor_expect_board("top far@1", "");
    says(hall_host("unhide ann"), 0, "ann");
    says(hall_host("top"), 0, "1 ann 0:03.2 1 won");
    says(hall_host("versions"), 0, "far@1");
    says(hall_host("hide fat 1"), 1, "did you mean 'far'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        hall_test(boards_keep_each_players_fastest),
        hall_test(ranks_agree_with_a_plain_count),
        hall_test(entries_stand_through_a_change_under_which_they_still_win),
        hall_test(the_rest_stay_on_an_earlier_board_and_come_back),
        hall_test(a_run_that_is_now_spotted_leaves_only_the_unseen_board),
        hall_test(a_win_that_began_before_a_change_is_tried_too),
        hall_test(a_faster_run_that_does_not_stand_costs_no_entry),
        hall_test(the_host_hides_from_the_board_that_top_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
