/* What a host does to an arcade: its players, its backups and its upgrades. */
#include "visitor.h"

#include "base/file.h"

TEST(the_host_manages_players_and_runs)
{
    says(hall_host("players"), 1, "nobody has visited");
    visitor_win("bot", "dash", 0, 0);
    visitor_win("ann", "dash", 1, 0);
    visitor_expect_board("top", "1 bot 2 ann ");
    says(hall_host("hide dash 1"), 0, "by bot");
    visitor_expect_board("top", "1 ann ");
    visitor_expect_board("top dash", "1 ann ");
    visitor_expect_board("top dash unseen", "1 ann ");
    visitor_win("bot", "dash", 2, 0);
    visitor_expect_board("top dash", "1 ann 2 bot ");
    says(hall_host("unhide bot"), 0, "bot");
    visitor_expect_board("top dash", "1 bot 2 ann ");
    char *command = visitor_link_command("bot");
    says(hall_host("ban bot"), 0, "banned");
    says(hall_ask("other", command), 1, "banned");
    visitor_expect_board("top", "1 ann ");
    says(hall_host("unban bot"), 0, "again");
    says(hall_host("rename bot ann"), 1, "taken");
    says(hall_host("rename bot robot"), 0, "robot");
    visitor_expect_board("top", "1 robot 2 ann ");
    says(hall_host("ban nobody"), 1, "no player");
    says(hall_host("bann ann"), 2, "did you mean 'ban'");
    says(hall_host("ban"), 2, "ban NAME");
    free(command);
}

TEST(the_host_sees_kicks_and_deletes_visitors)
{
    visitor_win("ann", "dash", 1, 0);
    visitor_win("bob", "dash", 2, 0);
    Session *ann = hall_enter("ann", ""), *bob = hall_enter("bob", "");
    hall_choose(ann, "Continue");
    hall_expect(ann, "arrows run");
    hall_expect(bob, "Welcome back");
    says(hall_host("who"), 0, "ann field 127.0.0.1\n");
    assert_contains(hall_said(), "bob - 127.0.0.1\n");
    says(hall_host("kick ann"), 0, "ended: 1.");
    assert_int_not_equal(session_finish(ann), 0);
    says(hall_host("delete bob"), 0, "bob is deleted");
    assert_int_equal(session_finish(bob), 1);
    assert_true(session_shows(bob, "has been deleted"));
    assert_int_equal(hall_shell("grep -r bob state"), 1);
    assert_int_equal(hall_host("who"), 0);
    assert_string_equal(hall_said(), "");
    visitor_expect_board("top", "1 ann ");
}

TEST(a_backup_in_the_middle_of_a_write_is_whole)
{
    visitor_win("ann", "dash", 1, 0);
    Visit visit;
    visitor_open(&visit, "bob");
    visit_begin(&visit);
    account_delete(visit.database, account_of_name(visit.database, "ann").id);
    assert_int_equal(hall_host("backup copy"), 0);
    assert_true(visit_end(&visit, &(Error){0}));
    visit_close(&visit);
    says(hall_host("backup copy"), 1, "exists already");
    says(hall_host("backup nowhere/copy"), 1, "cannot write");
    visitor_expect_board("top", "");
    says(hall_host("restore copy"), 0, "restored");
    visitor_expect_board("top", "1 ann ");
    says(hall_host("players"), 0, "bob");
}

/* The last page is one that opening the database does not read. */
#define SPOIL(file)                                                                                \
    "yes | dd of=" file " bs=4096 seek=$(($(wc -c <" file ") / 4096 - 1)) count=1 conv=notrunc "   \
    "iflag=fullblock 2>/dev/null"

TEST(damage_is_neither_backed_up_nor_restored)
{
    visitor_win("ann", "dash", 1, 0);
    assert_int_equal(hall_host("backup sound"), 0);
    assert_true(game_shell("cp sound spoilt && : >empty && echo words >text && " SPOIL("spoilt")));
    says(hall_host("restore spoilt"), 1, "spoilt: ");
    says(hall_host("restore empty"), 1, "not an arcade's database");
    says(hall_host("restore text"), 1, "not a database");
    says(hall_host("restore missing"), 1, "missing: cannot copy");
    says(hall_host("restore state/arcade.db"), 1, "in use already");
    visitor_expect_board("top", "1 ann ");
    assert_true(game_shell(SPOIL("state/arcade.db")));
    says(hall_host("backup copy"), 1, "state/arcade.db: ");
    assert_int_not_equal(hall_shell("ls -d copy* state/arcade.db.*"), 0);
    assert_null(strstr(hall_said(), "\ncopy"));
    assert_true(game_shell("echo nonsense >state/arcade.db"));
    says(hall_host("restore sound"), 0, "restored");
    visitor_expect_board("top", "1 ann ");
}

TEST(a_restore_during_play_loses_nothing_and_mixes_nobody_up)
{
    Visit ann, bob, keyless;
    visitor_win("ann", "dash", 3, 0);
    assert_int_equal(hall_host("backup state/arcade.db.bak"), 0);
    assert_true(game_shell("cp state/arcade.db.bak before"));
    visitor_win("bob", "field", 1, 0);
    visitor_arrive(&ann, "ann");
    visitor_arrive(&bob, "bob");
    visitor_arrive(&keyless, NULL);
    assert_true(visit_sign_in(&keyless, &(Error){0}));
    Code code = keyless.code;
    says(hall_host("restore state/arcade.db.bak"), 0, "kept as state/arcade.db.replaced-1.");
    visitor_win("cat", "dash", 4, 0); /* who gets the id that bob had */
    Visit *visits[] = {&keyless, &bob, &ann};
    for (int i = 0; i < COUNT_OF(visits); i++) {
        visitor_finish(visits[i], visitor_start(visits[i], "dash"), i, 0);
        visit_close(visits[i]);
    }
    says(hall_ask(NULL, "top dash"), 0, "\n3 ann 0:02.2\n4 cat 0:04.2\n");
    assert_int_equal(visitor_best_seconds("bob", "hall/dash.level"), 1);
    char *command = string_format("link %s", code.text);
    says(hall_ask("new", command), 0, "plays as");
    free(command);
    assert_int_equal(visitor_best_seconds("new", "hall/dash.level"), 0);
    assert_true(game_shell("cmp state/arcade.db.bak before"));
    says(hall_host("restore state/arcade.db.replaced-1"), 0, "restored");
    visitor_expect_board("top field", "1 bob ");
}

TEST(a_visit_outlasts_the_replacing_of_its_program)
{
    game_install("installed", "[legend]\nb = beetle\n[map]\n#  @ >    b #\n#############\n");
    Session *ann =
        session_run(WORDS("sh", "-c", "exec installed/gulch --arcade state"), (Setup){0});
    session_expect(ann, SHOWN_ON_TITLE);
    assert_true(game_shell("cp installed/gulch new && mv new installed/gulch"));
    session_type(ann, "\r");
    session_expect(ann, "m>");
    session_type(ann, "\003");
    assert_int_equal(session_finish(ann), 0);
}

TEST(the_stored_database_opens)
{
    assert_true(game_shell("rm -r pack && cp -RL \"$GULCH_SOURCE\"/tests/formats/arcade-1/* . && "
                           "chmod -R u+w ."));
    says(hall_host("top dash"), 0, "1 ann 0:00.2\n2 keyless 0:01.5\n");
    visitor_expect_board("top dash", "1 ann 2 keyless ");
    visitor_expect_board("top", "1 ann 2 keyless ");
    visitor_expect_board("top dash unseen", "1 ann 2 keyless ");
    assert_int_equal(hall_ask(NULL, "replay dash 2"), 0);
    scratch_write("run.replay", hall_said());
    says(hall_shell("\"$GULCH\" replay --verify run.replay"), 0, "\"won\"");
    says(hall_ask("bot", "who"), 1, "banned");
    says(hall_ask("new", "link UZX9-V2BP-UR46"), 0, "plays as keyless");
    assert_int_equal(visitor_best_seconds("ann", "hall/dash.level"), 0);
    Visit visit;
    Config config = CONFIG_DEFAULTS;
    visitor_open(&visit, "ann");
    visit_load_options(&visit, &config);
    assert_false(config.ghost);
    assert_true(visit.account.unlisted);
    visit_close(&visit);
    says(hall_host("unban bot"), 0, "again");
    visitor_expect_board("top dash", "1 ann 2 keyless ");
    says(hall_host("unhide bot"), 0, "bot");
    visitor_expect_board("top dash", "1 ann 2 bot 3 keyless ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        hall_test(the_host_manages_players_and_runs),
        hall_test(the_host_sees_kicks_and_deletes_visitors),
        hall_test(a_backup_in_the_middle_of_a_write_is_whole),
        hall_test(damage_is_neither_backed_up_nor_restored),
        hall_test(a_restore_during_play_loses_nothing_and_mixes_nobody_up),
        hall_test(a_visit_outlasts_the_replacing_of_its_program),
        hall_test(the_stored_database_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
