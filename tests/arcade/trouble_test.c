/* A database that cannot be used stops no play and is not overwritten, and a kill loses no win. */
#include "hall.h"

#include "base/memory.h"
#include "base/random.h"

#include <sqlite3.h>
#include <stdio.h>

static sqlite3 *tamper(const char *sql)
{
    sqlite3 *connection;
    assert_int_equal(sqlite3_open("state/arcade.db", &connection), SQLITE_OK);
    assert_int_equal(sqlite3_exec(connection, sql, NULL, NULL, NULL), SQLITE_OK);
    return connection;
}

static Session *win_in_vain(const char *reason)
{
    Session *ann = hall_enter("ann", "");
    hall_expect(ann, reason);
    hall_choose(ann, "Go on");
    hall_choose(ann, "Play");
    hall_win(ann);
    while (!session_shows(ann, SHOWN_WHEN_WON)) {
        hall_choose(ann, "Go on");
        session_watch(ann, 50);
    }
    hall_expect(ann, "This run was not saved.");
    return ann;
}

static void play_leaves_it_alone(const char *reason)
{
    assert_true(game_shell("cp state/arcade.db before"));
    Session *ann = win_in_vain(reason);
    session_type(ann, "\003");
    assert_int_equal(session_finish(ann), 0);
    hall_wrap("", "");
    assert_true(game_shell("cmp state/arcade.db before"));
}

static int open_with_ann(void **state)
{
    return hall_open(state) || hall_ask("ann", "name ann");
}

TEST(a_newer_schema)
{
    sqlite3_close(tamper("PRAGMA user_version = 999"));
    play_leaves_it_alone("version 999");
    assert_int_equal(hall_host("ban ann"), 1);
    assert_contains(hall_said(), "install a newer gulch");
}

TEST(a_damaged_database)
{
    assert_true(game_shell("yes | dd of=state/arcade.db bs=4096 seek=1 count=8 conv=notrunc "
                           "iflag=fullblock 2>/dev/null"));
    play_leaves_it_alone("malformed");
}

/* A limit on the size of files is as near to a full disk as an unprivileged test can come. */
TEST(a_full_disk)
{
    hall_wrap("ulimit -f 40;", "");
    play_leaves_it_alone("disk");
}

TEST(a_win_that_met_a_lock_is_saved_once_it_can_be)
{
    sqlite3 *holder = tamper("BEGIN IMMEDIATE");
    Session *ann = win_in_vain("locked");
    sqlite3_close(holder);
    session_type(ann, "\003");
    assert_int_equal(session_finish(ann), 0);
    assert_int_equal(hall_ask(NULL, "top dash"), 0);
    assert_contains(hall_said(), "1 ann ");
    hall_expect(hall_enter("ann", ""), "Continue");
}

enum { ROUNDS = 3, AT_ONCE = 6 };

typedef struct {
    char name[16];
    Session *session;
    Millis doom;
    bool shown_saved;
} Victim;

/* A third die once the win is shown, and the rest at about the moment that it is being saved. */
static void play_and_kill(Victim *victims, Random *random)
{
    for (Victim *victim = victims; victim < victims + AT_ONCE; victim++) {
        victim->session = hall_enter(victim->name, "");
        session_type(victim->session, "\r");
    }
    for (int i = 0; i < AT_ONCE; i++)
        hall_expect(victims[i].session, "arrows run");
    for (int i = 0; i < AT_ONCE; i++) {
        session_type(victims[i].session, "d");
        victims[i].doom = session_now() + (i % 3 ? 400 * random_unit(random) : 60000);
    }
    for (int alive = AT_ONCE; alive;) {
        for (Victim *victim = victims; victim < victims + AT_ONCE; victim++) {
            if (!victim->session)
                continue;
            session_watch(victim->session, 0.1);
            victim->shown_saved = session_shows(victim->session, "Saved.");
            if (victim->shown_saved || session_now() >= victim->doom) {
                hall_leave(victim->session);
                victim->session = NULL;
                alive--;
            }
        }
    }
}

TEST(kills_lose_no_saved_win_and_leave_nobody_listed)
{
    Random random = random_stream(16, 0);
    Victim victims[ROUNDS * AT_ONCE] = {{{0}}};
    for (int i = 0; i < COUNT_OF(victims); i++) {
        char command[32];
        snprintf(victims[i].name, sizeof victims[i].name, "victim%c", 'a' + i);
        snprintf(command, sizeof command, "name victim%c", 'a' + i);
        assert_int_equal(hall_ask(victims[i].name, command), 0);
    }
    for (Victim *round = victims; round < victims + COUNT_OF(victims); round += AT_ONCE) {
        play_and_kill(round, &random);
        assert_int_equal(hall_ask(NULL, "who"), 0);
        assert_string_equal(hall_said(), "");
    }
    assert_int_equal(hall_ask(NULL, "top dash"), 0);
    for (int i = 0; i < COUNT_OF(victims); i++) {
        assert_true(victims[i].shown_saved || i % 3);
        if (!victims[i].shown_saved)
            continue;
        assert_contains(hall_said(), victims[i].name);
        Session *back = hall_enter(victims[i].name, "");
        hall_expect(back, "Continue");
        hall_leave(back);
    }
    hall_host("check");
    assert_null(strstr(hall_said(), "damaged"));
}

#define trouble_test(test) cmocka_unit_test_setup_teardown(test, open_with_ann, hall_close)

int main(void)
{
    const struct CMUnitTest tests[] = {
        trouble_test(a_newer_schema),
        trouble_test(a_damaged_database),
        trouble_test(a_full_disk),
        trouble_test(a_win_that_met_a_lock_is_saved_once_it_can_be),
        hall_test(kills_lose_no_saved_win_and_leave_nobody_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
