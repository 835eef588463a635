/* Accounts, codes and boards, through the commands of visitors and of the host. */
#include "hall.h"

#include "arcade/belongings.h"
#include "arcade/caller.h"
#include "arcade/overall.h"
#include "arcade/request.h"
#include "arcade/visit.h"
#include "base/random.h"
#include "run/ranking.h"

#define says(call, status, text)                                                                   \
    (assert_that((call) == (status), "it said: %s", hall_said()),                                  \
     assert_contains(hall_said(), text))

static void refuse_complaint(void *context, const Error *error)
{
    (void)context;
    fail_msg("%s", error->text);
}

static void open_visit(Visit *visit, const char *key)
{
    Error error;
    char *line = string_format("publickey ssh-test %s\n", key);
    scratch_write("auth", line);
    free(line);
    setenv("SSH_USER_AUTH", "auth", 1);
    assert_that(visit_open(visit, &(ArcadeOptions){"state", 9, 9}, 1000, &error) &&
                    visit_rename(visit, key, &error),
                "%s", error.text);
    unsetenv("SSH_USER_AUTH");
}

/* As a game does it, after standing still for so many seconds. The key is the name too. */
static void win(const char *key, const char *level, int seconds, int spotted)
{
    Visit visit;
    Error error;
    open_visit(&visit, key);
    Progress *progress = progress_open_vault(visit_vault(&visit), (Reporter){refuse_complaint});
    RunOptions options = {.guest = true};
    LevelFile file = {string_format("pack/%s.level", level), .pack_id = "hall"};
    Run *run = run_open(&options, &file, NULL, &error);
    Ranking ranking;
    ranking_open(&ranking, progress, &options, &file, run);
    while (standing_work(&ranking.standing))
        continue;
    while (run->world->status != STATUS_WON)
        run_step(run, run->world->tally.tick < seconds * TICKS_PER_SECOND ? 0 : BUTTON_RIGHT);
    run->world->tally.spotted = spotted;
    ranking_report_win(&ranking, run);
    assert_true(visit_enter_win(&visit, run, &error));
    ranking_close(&ranking);
    run_close(run);
    free(file.path);
    progress_close(progress);
    visit_close(&visit);
}

/* The whole seconds of the player's own best run, which must have its replay; or -1. */
static int best_seconds(const char *key, const char *record)
{
    Visit visit;
    open_visit(&visit, key);
    Progress *progress = progress_open_vault(visit_vault(&visit), (Reporter){refuse_complaint});
    Record found = progress_record(progress, record);
    LIST_EACH (const Best, best, found.bests)
        assert_true(progress_replay(progress, record, best, NULL));
    int seconds = found.won ? record_ticks(&found) / TICKS_PER_SECOND : -1;
    progress_close(progress);
    visit_close(&visit);
    return seconds;
}

/* The ranks and names that a command lists. */
static void expect_board(const char *command, const char *expected)
{
    char *line = string_format("SSH_ORIGINAL_COMMAND='%s' \"$GULCH\" play pack --arcade state "
                               "2>/dev/null | cut -d ' ' -f 1,2 | tr '\\n' ' '",
                               command);
    hall_shell(line);
    assert_string_equal(hall_said(), expected);
    free(line);
}

TEST(boards_keep_each_players_fastest_on_this_version)
{
    win("ann", "dash", 3, 0);
    win("bob", "dash", 2, 0);
    win("cat", "dash", 2, 0);
    win("ann", "dash", 1, 1);
    win("bob", "dash", 9, 0);
    win("cat", "field", 9, 1);
    expect_board("top dash", "1 ann 2 bob 3 cat ");
    expect_board("top 1 unseen", "1 bob 2 cat 3 ann ");
    expect_board("top", "1 cat 2 ann 3 bob ");
    expect_board("top unseen", "1 bob 2 cat 3 ann ");
    assert_int_equal(best_seconds("ann", "hall/dash.level"), 1);
    assert_int_equal(best_seconds("bob", "hall/dash.level"), 2);
    says(hall_ask(NULL, "replay dash 4"), 1, "its board holds 3");
    says(hall_ask(NULL, "replay dash 0"), 1, "no run has the rank");
    says(hall_ask(NULL, "top ../pack/dash"), 1, "there is no level");
    assert_true(
        game_shell("cp pack/dash.level was && sed '1a\\\nname = New' was >pack/dash.level"));
    expect_board("top dash", "");
    expect_board("top", "1 cat ");
    assert_true(game_shell("cp was pack/dash.level"));
    expect_board("top dash", "1 ann 2 bob 3 cat ");
    expect_board("top", "1 cat 2 ann 3 bob ");
}

TEST(a_change_to_a_script_begins_a_new_board)
{
    scratch_write("pack/far.level",
                  "format = 2\n[legend]\nr = rock\n[map]\n#  @  >      r #\n################\n");
    scratch_write("pack/campaign", "far\n");
    scratch_write("pack/rock.lua", "enemy {}\nstate 'still' {}\n");
    win("ann", "far", 0, 0);
    expect_board("top far", "1 ann ");
    scratch_write("pack/rock.lua", "enemy {}\nstate 'asleep' {}\n");
    expect_board("top far", "");
    win("bob", "far", 1, 0);
    expect_board("top", "1 bob ");
}

TEST(a_level_of_format_1_has_no_unseen_runs)
{
    assert_true(game_shell("sed 1d pack/dash.level >old && mv old pack/dash.level"));
    win("ann", "dash", 0, 0);
    expect_board("top dash", "1 ann ");
    expect_board("top dash unseen", "");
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
    Board board = {{"level", UINT64_MAX}};
    database_begin(database, TO_WRITE);
    for (int id = 1; id <= PLAYERS; id++)
        assert_true(player_name_is_allowed(account_create(database, NULL).name.text));
    for (int turn = 0; turn < 4 * PLAYERS; turn++) {
        int id = turn % PLAYERS + 1, ticks = (int)random_between(&random, 1, 50);
        board_enter(database, &(Win){board.course, ticks, false, "", ""}, id);
        if (turn == PLAYERS + PLAYERS / 2)
            overall_count(database, &board, 1);
        if (!best[id].ticks || ticks < best[id].ticks)
            best[id].ticks = ticks, best[id].turn = turn;
    }
    for (int id = 1; id <= PLAYERS; id++) {
        int rank = 1, overall = 1;
        for (int other = 1; other <= PLAYERS; other++) {
            bool faster = best[other].ticks < best[id].ticks,
                 tied = best[other].ticks == best[id].ticks;
            rank += faster || (tied && best[other].turn < best[id].turn);
            overall += faster || (tied && other < id);
        }
        assert_int_equal(board_placing(database, &board, id).rank, rank);
        assert_int_equal(board_at(database, &board, rank).player, id);
        Placings both[] = {board_top(database, &board, id), overall_top(database, false, id)};
        for (int i = 0; i < COUNT_OF(both); i++) {
            int wanted = i ? overall : rank;
            assert_int_equal(both[i].count, BOARD_TOP + (wanted > BOARD_TOP));
            Placing own = both[i].items[int_min(wanted, both[i].count) - 1];
            assert_true(own.player == id && own.rank == wanted && own.ticks == best[id].ticks);
            LIST_FREE(both[i]);
        }
    }
    assert_that(database_end(database, &error), "%s", error.text);
    database_close(database);
}

TEST(names_and_commands_stay_text)
{
    static const char *const BAD[] = {"name x",      "name \033[2Jx", "name a';--",
                                      "name ../ann", "name $(id)",    "name two words",
                                      "name -debug", "name ANN",      "name abcdefghijklmnopq"};
    says(hall_ask("ann", "name ann"), 0, "You are now ann.");
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        assert_int_equal(hall_ask("bob", BAD[i]), 1);
        assert_null(strchr(hall_said(), '\033'));
    }
    says(hall_ask("x\"; DROP TABLE players; --", "name Bob_2"), 0, "Bob_2");
    says(hall_ask("ann", "name Ann"), 0, "You are now Ann.");
    says(hall_ask("ann", "who; touch intruder"), 2, "replay LEVEL RANK");
    says(hall_ask("ann", "replay dash"), 2, "wrong number");
    says(hall_ask(NULL, "name cat"), 1, "without a key");
    assert_int_equal(hall_shell("\"$GULCH\" host state players | wc -l | grep -w 2"), 0);
}

static char *link_command(const char *key)
{
    says(hall_ask(key, "link"), 0, "link ");
    return string_format("%.19s", strstr(hall_said(), "link "));
}

TEST(linking_keeps_what_both_have_won)
{
    win("ann", "dash", 3, 0);
    win("laptop", "dash", 1, 0);
    win("laptop", "field", 2, 0);
    expect_board("top", "1 laptop 2 ann ");
    char *command = link_command("ann");
    says(hall_ask("laptop", command), 0, "plays as ann");
    says(hall_ask("thief", command), 1, "wrong, used or too old");
    says(hall_ask(NULL, "top dash"), 0, "1 ann 0:01.");
    expect_board("top", "1 ann ");
    assert_int_equal(best_seconds("ann", "hall/dash.level"), 1);
    assert_int_equal(best_seconds("ann", "hall/field.level"), 2);
    says(hall_host("players"), 0, "keys 2");
    free(command);
}

static void let_time_pass(void)
{
    Error error;
    Database *database = database_open("state", 1000, &error);
    database_begin(database, TO_WRITE);
    SQL(database, "UPDATE codes SET expires = expires - 60 * ?1", {AS_INT(CODE_MINUTES)});
    SQL(database, "UPDATE wrong_codes SET expires = expires - 60 * ?1", {AS_INT(CODE_MINUTES)});
    assert_true(database_end(database, &error));
    database_close(database);
}

TEST(codes_expire_and_cannot_be_guessed_at)
{
    char *old = link_command("ann");
    for (int i = 0; i < CODE_TRIES; i++)
        says(hall_ask("bob", i % 2 ? "link %" : "resume AAAA-AAAA-AAAA"), 1, "wrong, used");
    says(hall_ask("bob", old), 1, "too many wrong codes");
    let_time_pass();
    says(hall_ask("bob", old), 1, "too old");
    char *new = link_command("ann");
    says(hall_ask("bob", new), 0, "plays as");
    free(old);
    free(new);
}

TEST(an_address_of_ipv6_is_its_network)
{
    setenv("SSH_CONNECTION", "2001:db8:1:2:3:4:5:6 1 ::1 22", 1);
    assert_string_equal(caller_address().text, "2001:db8:1:2::");
    setenv("SSH_CONNECTION", "::ffff:127.0.0.9 1 ::1 22", 1);
    assert_string_equal(caller_address().text, "::ffff:127.0.0.9");
    unsetenv("SSH_CONNECTION");
}

TEST(forget_asks_and_then_leaves_nothing)
{
    win("forgetful", "dash", 1, 0);
    says(hall_ask("forgetful", "forget"), 1, "nothing was deleted");
    expect_board("top", "1 forgetful ");
    scratch_write("answer", "yes\n");
    hall_wrap("", "<answer");
    says(hall_ask("forgetful", "forget"), 0, "It is deleted");
    expect_board("top dash", "");
    assert_int_equal(hall_shell("grep -r forgetful state"), 1);
    assert_int_equal(best_seconds("forgetful", "hall/dash.level"), -1);
}

TEST(the_host_manages_players_and_runs)
{
    says(hall_host("players"), 1, "nobody has visited");
    win("bot", "dash", 0, 0);
    win("ann", "dash", 1, 0);
    expect_board("top", "1 bot 2 ann ");
    says(hall_host("hide dash 1"), 0, "by bot");
    expect_board("top", "1 ann ");
    expect_board("top dash", "1 ann ");
    expect_board("top dash unseen", "1 ann ");
    win("bot", "dash", 2, 0);
    expect_board("top dash", "1 ann 2 bot ");
    says(hall_host("unhide bot"), 0, "bot");
    expect_board("top dash", "1 bot 2 ann ");
    char *command = link_command("bot");
    says(hall_host("ban bot"), 0, "banned");
    says(hall_ask("other", command), 1, "banned");
    expect_board("top", "1 ann ");
    says(hall_host("unban bot"), 0, "again");
    says(hall_host("rename bot ann"), 1, "taken");
    says(hall_host("rename bot robot"), 0, "robot");
    expect_board("top", "1 robot 2 ann ");
    says(hall_host("ban nobody"), 1, "no player");
    says(hall_host("bann ann"), 2, "did you mean 'ban'");
    says(hall_host("ban"), 2, "ban NAME");
    free(command);
}

TEST(a_backup_in_the_middle_of_a_write_is_whole)
{
    win("ann", "dash", 1, 0);
    Visit visit;
    open_visit(&visit, "bob");
    visit_begin(&visit);
    account_delete(visit.database, account_of_name(visit.database, "ann").id);
    assert_int_equal(hall_host("backup copy"), 0);
    assert_true(visit_end(&visit, &(Error){0}));
    visit_close(&visit);
    says(hall_host("backup copy"), 1, "exists already");
    says(hall_host("backup nowhere/copy"), 1, "cannot write");
    expect_board("top", "");
    assert_true(game_shell("rm state/arcade.db* && cp copy state/arcade.db"));
    expect_board("top", "1 ann ");
    says(hall_host("players"), 0, "bob");
}

TEST(the_stored_database_opens)
{
    assert_true(game_shell("rm -r pack && cp -RL \"$GULCH_SOURCE\"/tests/formats/arcade-1/* . && "
                           "chmod -R u+w ."));
    expect_board("top dash", "1 ann 2 keyless ");
    expect_board("top dash unseen", "1 ann 2 keyless ");
    assert_int_equal(hall_ask(NULL, "replay dash 2"), 0);
    scratch_write("run.replay", hall_said());
    says(hall_shell("\"$GULCH\" replay --verify run.replay"), 0, "\"won\"");
    says(hall_ask("bot", "who"), 1, "banned");
    says(hall_ask("new", "link UZX9-V2BP-UR46"), 0, "plays as keyless");
    assert_int_equal(best_seconds("ann", "hall/dash.level"), 0);
    Visit visit;
    Config config = CONFIG_DEFAULTS;
    open_visit(&visit, "ann");
    visit_load_options(&visit, &config);
    assert_false(config.ghost);
    assert_true(visit.account.unlisted);
    visit_close(&visit);
}

TEST(the_manual_has_every_request)
{
    char *manual = source_read("man/gulch.6");
#define IN_MANUAL(name, ...) assert_contains(strstr(manual, ".Sh THE ARCADE"), "\n.It Cm " #name);
    REQUEST_LIST(IN_MANUAL)
    free(manual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        hall_test(boards_keep_each_players_fastest_on_this_version),
        hall_test(a_change_to_a_script_begins_a_new_board),
        hall_test(a_level_of_format_1_has_no_unseen_runs),
        hall_test(ranks_agree_with_a_plain_count),
        hall_test(names_and_commands_stay_text),
        hall_test(linking_keeps_what_both_have_won),
        hall_test(codes_expire_and_cannot_be_guessed_at),
        hall_test(an_address_of_ipv6_is_its_network),
        hall_test(forget_asks_and_then_leaves_nothing),
        hall_test(the_host_manages_players_and_runs),
        hall_test(a_backup_in_the_middle_of_a_write_is_whole),
        hall_test(the_stored_database_opens),
        hall_test(the_manual_has_every_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
