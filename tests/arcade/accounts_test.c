/* Accounts, with their keys and codes. */
#include "visitor.h"

#include "arcade/caller.h"
#include "arcade/request.h"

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
    says(hall_ask("ann", "who; touch intruder"), 2, "LEVEL RANK [unseen]");
    says(hall_ask("ann", "replay dash"), 2, "wrong number");
    says(hall_ask(NULL, "name cat"), 1, "without a key");
    assert_int_equal(hall_shell("\"$GULCH\" host state players | wc -l | grep -w 2"), 0);
}

TEST(linking_keeps_what_both_have_won)
{
    visitor_win("ann", "dash", 3, 0);
    visitor_win("laptop", "dash", 1, 0);
    visitor_win("laptop", "field", 2, 0);
    visitor_expect_board("top", "1 laptop 2 ann ");
    char *command = visitor_link_command("ann");
    says(hall_ask("laptop", command), 0, "plays as ann");
    says(hall_ask("thief", command), 1, "wrong, used or too old");
    says(hall_ask(NULL, "top dash"), 0, "1 ann 0:01.");
    visitor_expect_board("top", "1 ann ");
    assert_int_equal(visitor_best_seconds("ann", "hall/dash.level"), 1);
    assert_int_equal(visitor_best_seconds("ann", "hall/field.level"), 2);
    says(hall_host("players"), 0, "keys 2");
    free(command);
}

TEST(a_link_keeps_the_wish_not_to_be_seen)
{
    for (int shy = 0; shy <= 1; shy++) {
        Visit visits[2];
        visitor_open(&visits[0], shy ? "ann" : "cat");
        visitor_open(&visits[1], shy ? "bob" : "dan");
        assert_true(profile_set_unlisted(&visits[shy], true, &(Error){0}));
        char *command = visitor_link_command(shy ? "ann" : "cat");
        assert_true(visit_link(&visits[1], command + strlen("link "), &(Error){0}));
        assert_true(visits[1].account.unlisted);
        visit_close(&visits[0]);
        visit_close(&visits[1]);
        free(command);
    }
}

TEST(entering_a_code_after_resuming_leaves_the_key_its_account)
{
    Visit keyless, ann;
    Error error;
    visitor_win("ann", "dash", 1, 0);
    visitor_arrive(&keyless, NULL);
    visitor_arrive(&ann, "ann");
    assert_true(visit_sign_in(&keyless, &error) && visit_resume(&ann, keyless.code.text, &error) &&
                visit_link(&ann, keyless.code.text, &error));
    assert_int_equal(ann.account.id, keyless.account.id);
    visit_close(&keyless);
    visit_close(&ann);
    assert_int_equal(visitor_best_seconds("ann", "hall/dash.level"), 1);
}

static void let_time_pass(void)
{
    visitor_query("UPDATE codes SET expires = expires - 600");
    visitor_query("UPDATE wrong_codes SET expires = expires - 600");
}

TEST(codes_expire_and_cannot_be_guessed_at)
{
    char *old = visitor_link_command("ann");
    for (int i = 0; i < CODE_TRIES; i++)
        says(hall_ask("bob", i % 2 ? "link %" : "resume AAAA-AAAA-AAAA"), 1, "wrong, used");
    says(hall_ask("bob", old), 1, "too many wrong codes");
    let_time_pass();
    says(hall_ask("bob", old), 1, "too old");
    char *new = visitor_link_command("ann");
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
    visitor_win("forgetful", "dash", 1, 0);
    says(hall_ask("forgetful", "forget"), 1, "nothing was deleted");
    visitor_expect_board("top", "1 forgetful ");
    scratch_write("answer", "yes\n");
    hall_wrap("", "<answer");
    says(hall_ask("forgetful", "forget"), 0, "It is deleted");
    visitor_expect_board("top dash", "");
    assert_int_equal(hall_shell("grep -r forgetful state"), 1);
    assert_int_equal(visitor_best_seconds("forgetful", "hall/dash.level"), -1);
}

TEST(forget_leaves_nothing_while_others_are_here_or_after_a_ban_or_a_kill)
{
    Session *other = hall_enter("other", "");
    hall_expect(other, SHOWN_ON_TITLE);
    visitor_win("forgetful", "dash", 1, 0);
    Session *killed = hall_enter("forgetful", ""), *own = hall_enter("forgetful", "");
    hall_expect(killed, "Welcome back");
    hall_expect(own, "Welcome back");
    hall_leave(killed);
    says(hall_host("ban forgetful"), 0, "banned");
    assert_int_equal(session_finish(own), 1);
    scratch_write("answer", "yes\n");
    hall_wrap("", "<answer");
    says(hall_ask("forgetful", "forget"), 0, "It is deleted");
    assert_int_equal(hall_shell("grep -r forgetful state"), 1);
    assert_false(pty_has_ended(&other->pty));
}

/* Pages that have been split keep stray copies of their rows. */
TEST(forget_leaves_nothing_in_a_large_database)
{
    Visit visit;
    Error error;
    visitor_open(&visit, "ann");
    visitor_query("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000) "
                  "INSERT INTO players (name) SELECT printf('p%04d%s', i * 7919 % 2003, "
                  "iif(i % 4, 'stays', 'leaves')) FROM n");
    visitor_query("INSERT INTO keys SELECT 'ssh-test ' || name, id FROM players WHERE id > 1");
    visitor_query("DELETE FROM players WHERE name LIKE '%leaves'");
    assert_true(profile_forget(visit.database, &visit.seats, &visit.account, &error));
    assert_int_equal(hall_shell("grep -r leaves state"), 1);
    assert_int_equal(visitor_query("SELECT count(*) FROM keys JOIN players ON id = player"), 1500);
    visit_close(&visit);
}

TEST(accounts_that_were_abandoned_without_a_win_are_deleted)
{
    Visit visit;
    visitor_win("winner", "dash", 1, 0);
    visitor_win("assisted", "dash", 1, 0);
    visitor_query("DELETE FROM runs WHERE player = 2");
    says(hall_ask("idle", "name idle"), 0, "idle");
    says(hall_ask("rude", "name rude"), 0, "rude");
    says(hall_host("ban rude"), 0, "banned");
    visitor_query("UPDATE players SET last_visit = last_visit - 31 * 86400");
    says(hall_ask("recent", "name recent"), 0, "recent");
    visitor_query("UPDATE players SET last_visit = last_visit - 29 * 86400");
    visitor_open(&visit, "ann");
    assert_true(visit_sign_in(&visit, &(Error){0}));
    visit_close(&visit);
    hall_host("players | cut -d ' ' -f 1 | tr '\\n' ' '");
    assert_string_equal(hall_said(), "ann assisted recent rude winner ");
}

/* The parts of a certificate that follow the key do not matter here. */
#define KEY "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAA2tleQ=="
#define CERTIFICATE(nonce)                                                                         \
    "ssh-ed25519-cert-v01@openssh.com "                                                            \
    "AAAAIHNzaC1lZDI1NTE5LWNlcnQtdjAxQG9wZW5zc2guY29tAAAAA" nonce "AAAANrZXlyZXN0"

TEST(a_certificate_that_is_cut_short_or_of_an_unknown_kind_stays_as_it_is)
{
    for (size_t length = 0; length <= strlen(CERTIFICATE("2FhYQ")); length++) {
        char *text = string_format("%.*s", (int)length, CERTIFICATE("2FhYQ"));
        char *key = certificate_key(text);
        assert_string_equal(key, length >= strlen(CERTIFICATE("2FhYQ")) - 5 ? KEY : text);
        free(key);
        free(text);
    }
}

TEST(the_stored_accounts_of_renewed_certificates_become_one)
{
    visitor_win("old", "dash", 1, 0);
    visitor_win("new", "field", 1, 0);
    visitor_win("odd", "field", 2, 0);
    visitor_query("UPDATE players SET last_visit = last_visit - 9 WHERE name = 'old'");
    visitor_query("UPDATE keys SET key = '" CERTIFICATE("2FhYQ") "' WHERE player = 1");
    visitor_query("UPDATE keys SET key = '" CERTIFICATE("2JiYg") "' WHERE player = 2");
    visitor_query("UPDATE keys SET key = 'odd-cert-v01@openssh.com AAAA' WHERE player = 3");
    says(hall_ask(NULL, "top"), 0, "2 won\n2 odd");
    assert_int_equal(visitor_query("SELECT player FROM keys WHERE key = '" KEY "'"), 2);
    assert_int_equal(visitor_query("SELECT count(*) FROM keys"), 2);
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
        hall_test(names_and_commands_stay_text),
        hall_test(linking_keeps_what_both_have_won),
        hall_test(a_link_keeps_the_wish_not_to_be_seen),
        hall_test(entering_a_code_after_resuming_leaves_the_key_its_account),
        hall_test(codes_expire_and_cannot_be_guessed_at),
        hall_test(an_address_of_ipv6_is_its_network),
        hall_test(forget_asks_and_then_leaves_nothing),
        hall_test(forget_leaves_nothing_while_others_are_here_or_after_a_ban_or_a_kill),
        hall_test(forget_leaves_nothing_in_a_large_database),
        hall_test(accounts_that_were_abandoned_without_a_win_are_deleted),
        hall_test(a_certificate_that_is_cut_short_or_of_an_unknown_kind_stays_as_it_is),
        hall_test(the_stored_accounts_of_renewed_certificates_become_one),
        hall_test(the_manual_has_every_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
