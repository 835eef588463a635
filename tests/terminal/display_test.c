/* Sizes, colours and kinds of terminal. */
#include "game.h"

#include "base/memory.h"
#include "base/vec.h"

static int highest_color(Session *session)
{
    int highest = -1;
    for (int row = 0; row < session->emulator.rows; row++) {
        for (int column = 0; column < session->emulator.columns; column++) {
            VTermScreenCell cell = emulator_cell(&session->emulator, column, row);
            highest = int_max(highest, int_max(emulator_color(cell.fg), emulator_color(cell.bg)));
        }
    }
    return highest;
}

static bool fills_the_screen(Session *session)
{
    return emulator_find(&session->emulator, "The Yard").row == 0 &&
           emulator_find(&session->emulator, "0:").col == session->emulator.columns - 7 &&
           emulator_find(&session->emulator, "jump").row == session->emulator.rows - 1;
}

TEST(any_size_from_the_smallest_up_is_filled)
{
    const int sizes[][2] = {{60, 16}, {80, 24}, {61, 50}, {300, 90}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Session *session =
            game_play(YARD, NULL, (Setup){.columns = sizes[i][0], .rows = sizes[i][1]});
        session_until(session, fills_the_screen(session));
    }
}

TEST(a_resize_is_followed_at_once)
{
    Session *session = game_play(YARD, NULL, (Setup){0});
    for (int i = 0; i < 20; i++)
        session_resize(session, 60 + i * 7 % 50, 16 + i * 5 % 20);
    session_until(session, fills_the_screen(session));
    session_resize(session, 60, 16);
    session_until(session, fills_the_screen(session));
}

TEST(too_small_a_screen_pauses_and_says_what_it_needs)
{
    Session *session = game_play(YARD, NULL, (Setup){0});
    session_resize(session, 59, 24);
    session_expect(session, "60x16");
    session_resize(session, 1, 2);
    session_watch(session, 100);
    session_resize(session, 80, 24);
    game_expect_paused(session);
}

TEST(each_terminal_gets_the_colours_that_it_has)
{
    const struct {
        const char *setting, *option;
        int least, most;
    } cases[] = {
        {"TERM=xterm-256color", NULL, 16, 255},
        {"TERM=xterm-direct", NULL, 16, 255},
        {"TERM=not-known-here", NULL, 16, 255},
        {"TERM", NULL, 16, 255},
        {"NO_COLOR=", NULL, 16, 255},
        {"TERM=xterm", NULL, 1, 7},
        {"TERM=vt100", NULL, -1, -1},
        {"NO_COLOR=1", NULL, -1, -1},
        {"TERM=xterm-256color", "--no-color", -1, -1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Session *session = game_play(YARD, WORDS(cases[i].option),
                                     (Setup){.environment = WORDS(cases[i].setting)});
        session_until(session, fills_the_screen(session));
        int highest = highest_color(session);
        assert_that(highest >= cases[i].least && highest <= cases[i].most, "%s shows colour %d",
                    cases[i].setting, highest);
        session_type(session, "\003");
        assert_int_equal(session_finish(session), 0);
        session_assert_clean(session);
    }
}

TEST(text_is_shown_whole_in_a_locale_that_only_the_client_has)
{
    const char *const *const settings[] = {WORDS("LC_ALL", "LC_CTYPE", "LANG=xx_XX.UTF-8"),
                                           WORDS("LC_ALL=", "LC_CTYPE=UTF-8", "LANG=C")};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        Session *session =
            game_play("name = Xe\u0301Ж\n" YARD_MAP, NULL, (Setup){.environment = settings[i]});
        VTermPos name = emulator_find(&session->emulator, "Xe?");
        assert_true(name.col >= 0);
        assert_int_equal(emulator_cell(&session->emulator, name.col + 1, name.row).chars[1], 0x301);
        assert_int_equal(emulator_cell(&session->emulator, name.col + 2, name.row).chars[0], 0x416);
    }
}

TEST(a_dumb_terminal_is_told_the_cure)
{
    Session *session =
        session_gulch(WORDS("keys"), (Setup){200, 24, .environment = WORDS("TERM=dumb")});
    assert_int_equal(session_finish(session), 1);
    assert_true(session_shows(session, "set TERM=xterm-256color"));
    assert_int_equal(session->emulator.frames, 0);
    session_assert_clean(session);
}

TEST(a_pipe_is_told_the_cure)
{
    Session *session =
        session_run(WORDS("sh", "-c", "\"$GULCH\" keys </dev/null"), (Setup){.columns = 200});
    assert_int_equal(session_finish(session), 1);
    assert_true(session_shows(session, "with ssh, add -t"));
}

TEST(ctrl_l_mends_a_spoiled_screen)
{
    Session *session = game_play(YARD, NULL, (Setup){0});
    session_type(session, "p");
    game_expect_paused(session);
    session_watch(session, 200);
    const char *noise = "\033[3;3HBroadcast message";
    emulator_feed(&session->emulator, noise, strlen(noise));
    session_type(session, "\014");
    session_until(session, !session_shows(session, "Broadcast") &&
                               session_shows(session, SHOWN_WHEN_PAUSED));
}

TEST(keys_tells_which_controls_a_terminal_gets)
{
    Session *session =
        session_gulch(WORDS("keys"), (Setup){60, 16, .environment = WORDS("TMUX=x")});
    session_expect(session, "Releases do not pass through tmux.");
    session_type(session, "x");
    session_expect(session, "press    x          make a short jump");

    session = session_gulch(WORDS("keys"), (Setup){.kitty = true});
    session_expect(session, "until the first key release");
    session_type(session, "\033[C\033[1;1:3C");
    session_expect(session, "release  right");
    session_type(session, "\033[113u");
    assert_int_equal(session_finish(session), 0);
    assert_true(session_shows(session, "Controls: held."));
    session_assert_clean(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(any_size_from_the_smallest_up_is_filled),
        session_test(a_resize_is_followed_at_once),
        session_test(too_small_a_screen_pauses_and_says_what_it_needs),
        session_test(each_terminal_gets_the_colours_that_it_has),
        session_test(text_is_shown_whole_in_a_locale_that_only_the_client_has),
        session_test(a_dumb_terminal_is_told_the_cure),
        session_test(a_pipe_is_told_the_cure),
        session_test(ctrl_l_mends_a_spoiled_screen),
        session_test(keys_tells_which_controls_a_terminal_gets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
