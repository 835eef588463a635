/* However the editor ends, the work is kept and the mouse is given back. */
#include "editing.h"

#include "base/memory.h"
#include "base/random.h"

#include <poll.h>
#include <signal.h>
#include <unistd.h>

#define LEVEL "# Mine.\r\n[map]\r\n @\r\n###\r\n"
#define EDITED "# Mine.\r\n[map]\r\n @$\r\n###\r\n"

static Session *start_and_edit(void)
{
    Session *session = editing_open(LEVEL, (Setup){0});
    session_type(session, RIGHT "$");
    session_expect(session, "a.level*");
    return session;
}

static void expect_recovery(void)
{
    assert_string_equal(editing_file(), LEVEL);
    Session *session = editing_open(NULL, (Setup){0});
    session_expect(session, "Recover unsaved work?");
    session_type(session, "y" SAVE LEAVE);
    assert_int_equal(session_finish(session), 0);
    session_assert_clean(session);
    assert_string_equal(editing_file(), EDITED);
}

TEST(a_signal_or_a_crash)
{
    const int signals[] = {SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGSEGV, SIGKILL};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Session *session = start_and_edit();
        session_watch(session, 1900);
        kill(session->pty.pid, signals[i]);
        assert_int_not_equal(session_finish(session), 0);
        if (signals[i] != SIGKILL)
            session_assert_restored(session);
        expect_recovery();
    }
}

TEST(ctrl_c_in_the_editor_or_in_a_screen_above_it)
{
    const char *const ways[] = {"\003", "\t\003", "\024\003", PLAY "\003", LEAVE "\003"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Session *session = start_and_edit();
        session_type(session, ways[i]);
        assert_int_equal(session_finish(session), 0);
        session_assert_clean(session);
        assert_true(session_shows(session, "edit it again to recover"));
        expect_recovery();
    }
}

TEST(a_dropped_link)
{
    Session *session = start_and_edit();
    close(session->pty.master);
    session->pty.master = -1;
    session->setup.mute = true;
    session_finish(session);
    expect_recovery();
}

TEST(stopping_gives_the_mouse_back_until_fg)
{
    scratch_write("a.level", LEVEL);
    Session *session = session_run(WORDS("sh", "-i"), (Setup){.environment = WORDS("PS1=ready> ")});
    session_expect(session, "ready>");
    session_type(session, "\"$GULCH\" edit a.level; echo status $?\n");
    session_until(session, session->emulator.reports_mouse);
    session_type(session, "?suspend\r");
    session_expect(session, "status 148");
    assert_false(session->emulator.reports_mouse || session->emulator.decimal_mouse);
    session_type(session, "fg\n");
    session_until(session, session->emulator.reports_mouse);
    session_type(session, LEAVE);
    session_until(session, !session->emulator.reports_mouse);
}

TEST(leaving_asks_only_about_real_changes)
{
    Session *session = start_and_edit();
    session_type(session, LEAVE);
    session_expect(session, "Unsaved changes");
    session_type(session, "n");
    assert_int_equal(session_finish(session), 0);
    session_assert_clean(session);
    session = editing_open(NULL, (Setup){0});
    session_type(session, "#" UNDO LEAVE);
    assert_int_equal(session_finish(session), 0);
    assert_string_equal(editing_file(), LEVEL);
}

TEST(a_file_that_has_changed_is_not_overwritten_unasked)
{
    Session *session = start_and_edit();
    scratch_write("a.level", YARD);
    session_type(session, SAVE);
    session_expect(session, "changed on disk");
    session_type(session, "\r" LEAVE);
    session_expect(session, "Unsaved changes");
    session_type(session, "y");
    session_expect(session, "changed on disk");
    assert_string_equal(editing_file(), YARD);
    session_type(session, "l");
    session_expect(session, "This is the file on disk");
    session_type(session, UNDO);
    assert_string_equal(editing_save(session), EDITED);
}

TEST(a_second_editor_leaves_the_draft_of_the_first_alone)
{
    scratch_write("a.level", LEVEL);
    Pty first = pty_spawn(WORDS(getenv("GULCH"), "edit", "a.level"), NULL, 80, 24);
    assert_int_equal(poll(&(struct pollfd){first.master, POLLIN}, 1, 60000), 1);
    Session *session = start_and_edit();
    session_type(session, "\003");
    session_finish(session);
    pty_close(&first);
    expect_recovery();
}

static void add_random_input(Buffer *input, Random *random)
{
    /* None of these saves, leaves, or starts a game or another program. */
    static const char *const KEYS[] = {
        UP,     DOWN,   LEFT,   RIGHT,    "\033[1;2C", "\033[1;5B", "\033[F", "\033[3~", ESC,
        ESC,    "\r",   "\r",   "\tgu\r", "\tga\r",    "\tpl\r",    "#",      "@",       "g",
        "1",    " ",    "[",    "]",      "/",         "+",         "|",      "_",       "}",
        "{",    "(",    ")",    "'",      ".",         ";",         "\004",   "\006",    "\016",
        "\022", "\024", "\026", "\030",   UNDO,        REDO};
    static const int CODES[] = {0, 0, 1, 2, 32, 32, 34, 64, 65, 67};
    int code = CODES[random_between(random, 0, COUNT_OF(CODES) - 1)];
    int column = (int)random_between(random, 1, 90), row = (int)random_between(random, 2, 21);
    if (random_between(random, 0, 2))
        buffer_puts(input, KEYS[random_between(random, 0, COUNT_OF(KEYS) - 1)]);
    else
        buffer_printf(input, "\033[<%d;%d;%d%c", code, column, row, row % 3 ? 'M' : 'm');
}

TEST(random_keys_and_clicks_can_all_be_undone)
{
    Setup setup = {.environment = WORDS("VISUAL=true")};
    Session *session = editing_open(YARD, setup);
    Random random = random_stream(1, 0);
    Buffer input = {0};
    for (int burst = 0; burst < 30; burst++) {
        buffer_clear(&input);
        for (int i = 0; i < 10; i++)
            add_random_input(&input, &random);
        session_type(session, input.data);
        session_watch(session, 100);
    }
    buffer_free(&input);
    session_type(session, ESC ESC ESC);
    assert_string_not_equal(editing_save(session), YARD);
    while (!session_shows(session, "nothing to undo")) {
        session_type(session, UNDO UNDO UNDO UNDO UNDO);
        session_watch(session, 100);
    }
    assert_string_equal(editing_save(session), YARD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(a_signal_or_a_crash),
        session_test(ctrl_c_in_the_editor_or_in_a_screen_above_it),
        session_test(a_dropped_link),
        session_test(stopping_gives_the_mouse_back_until_fg),
        session_test(leaving_asks_only_about_real_changes),
        session_test(a_file_that_has_changed_is_not_overwritten_unasked),
        session_test(a_second_editor_leaves_the_draft_of_the_first_alone),
        session_test(random_keys_and_clicks_can_all_be_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
