/* Both sets of controls, and a line that misbehaves, through the whole program. */
#include "game.h"

#define PRESS_RIGHT "\033[C"
#define RELEASE_RIGHT "\033[1;1:3C"

static void assert_stands_still(Session *session)
{
    game_let_run(session);
    int column = game_player(session).col;
    game_let_run(session);
    assert_int_equal(game_player(session).col, column);
}

static void expect_run_to_the_wall(Session *session, int from)
{
    session_until(session, game_player(session).col >= from + YARD_HALF_WIDTH - 1);
}

TEST(a_plain_terminal_runs_on_until_it_is_stopped)
{
    Session *session = game_play(YARD, NULL, (Setup){0});
    int start = game_player(session).col;
    session_type(session, "\033OC");
    expect_run_to_the_wall(session, start);
    session_type(session, "as");
    assert_stands_still(session);
    assert_true(game_player(session).col > start);
}

TEST(a_run_that_halts_at_a_brink_says_how_to_go_on)
{
    Session *session = game_play("[map]\n\n @\n####\n#\n#\n#\n#   >>>>>>>>>>>>\n################\n",
                                 NULL, (Setup){0});
    session_type(session, "d");
    session_expect(session, "at the edge   right again drops");
    assert_stands_still(session);
    session_type(session, "\033OC");
    session_expect(session, "new best!");
}

TEST(a_kitty_runs_while_the_key_is_down)
{
    Session *session = game_play(YARD, NULL, (Setup){.kitty = true});
    int start = game_player(session).col;
    session_until(session, session->emulator.pushed[1] == 1);
    session_type(session, PRESS_RIGHT RELEASE_RIGHT);
    assert_stands_still(session);
    assert_true(game_player(session).col <= start + 1);
    session_type(session, PRESS_RIGHT);
    expect_run_to_the_wall(session, start);
}

TEST(latched_controls_can_be_forced)
{
    Session *session = game_play(YARD, WORDS("--input", "latched"), (Setup){.kitty = true});
    int start = game_player(session).col;
    session_type(session, PRESS_RIGHT RELEASE_RIGHT);
    expect_run_to_the_wall(session, start);
}

TEST(keys_can_be_rebound)
{
    scratch_write("config/gulch/config", "key.right = e\n");
    Session *session = game_play(YARD, NULL, (Setup){0});
    int start = game_player(session).col;
    session_type(session, "d");
    assert_stands_still(session);
    session_type(session, "E");
    expect_run_to_the_wall(session, start);
}

TEST(ctrl_s_freezes_nothing)
{
    Session *session = game_play(YARD, NULL, (Setup){0});
    int start = game_player(session).col;
    session_type(session, "\023d");
    expect_run_to_the_wall(session, start);
}

TEST(losing_focus_pauses_and_lets_go)
{
    Session *session = game_play(YARD, NULL, (Setup){.kitty = true});
    session_until(session, session->emulator.reports_focus);
    session_type(session, PRESS_RIGHT RELEASE_RIGHT PRESS_RIGHT "\033[O");
    game_expect_paused(session);
    session_type(session, "p");
    session_until(session, session->emulator.pushed[1] == 1);
    assert_stands_still(session);
}

TEST(a_plain_terminal_is_asked_for_the_protocol_only_once)
{
    Session *session = game_play(YARD, NULL, (Setup){0});
    game_let_run(session);
    session_type(session, "\033");
    game_expect_paused(session);
    session_type(session, "p");
    game_let_run(session);
    assert_int_equal(session->emulator.pushes, 1);
}

TEST(a_paused_game_is_silent)
{
    Session *session = game_play(YARD, NULL, (Setup){.kitty = true});
    session_type(session, "p");
    game_expect_paused(session);
    session_until(session, session->emulator.frame_is_whole);
    size_t bytes = session->emulator.bytes;
    session_watch(session, 1200);
    assert_int_equal(session->emulator.bytes, bytes);
}

/* Answers come far later than the first did, as they do from a line that is full. */
static Session *run_on_a_poor_link(const char *camera)
{
    Buffer level = {0};
    buffer_puts(&level, "[map]\n\n @\n");
    for (int column = 0; column < 2000; column++)
        buffer_puts(&level, "#");
    Session *session = game_play(level.data, WORDS("--camera", camera), (Setup){0});
    buffer_free(&level);
    game_let_run(session);
    session->setup.latency = 400;
    session_type(session, "d");
    return session;
}

TEST(a_poor_link_turns_pages_unless_told_to_follow)
{
    enum { PAST_THE_MIDDLE = 50 };
    Session *session = run_on_a_poor_link("follow");
    for (int i = 0; i < 10; i++) {
        game_let_run(session);
        assert_true(game_player(session).col < PAST_THE_MIDDLE);
    }
    session = run_on_a_poor_link("auto");
    session_until(session, game_player(session).col >= PAST_THE_MIDDLE);
}

TEST(a_terminal_that_never_answers_gets_every_frame)
{
    Session *session = game_play(YARD, NULL, (Setup){.mute = true});
    for (int i = 0; i < 6; i++)
        game_let_run(session);
    assert_int_equal(session->emulator.frames, 1);
}

TEST(a_stalled_line_gets_few_frames_and_pauses_the_game)
{
    Session *session = game_play(YARD, NULL, (Setup){0});
    game_let_run(session);
    int frames = session->emulator.frames;
    session->withholding = true;
    session_type(session, "d");
    game_expect_paused(session);
    assert_in_range(session->emulator.frames - frames, 0, 10);
    session->withholding = false;
    session_type(session, "p");
    game_let_run(session);
    session_until(session, session->emulator.frames > frames + 20);
    session_type(session, "\003");
    assert_int_equal(session_finish(session), 0);
    session_assert_clean(session);
}

TEST(lost_answers_cannot_freeze_the_screen)
{
    Session *session = game_play(YARD, NULL, (Setup){0});
    game_let_run(session);
    session->setup.mute = true;
    game_expect_paused(session);
    session_type(session, "p");
    game_let_run(session);
    int frames = session->emulator.frames;
    session->setup.mute = false;
    session_until(session, session->emulator.frames > frames + 5);
}

TEST(a_level_with_no_header_has_pebbles_and_their_keys)
{
    Session *session = game_play(YARD_MAP, NULL, (Setup){0});
    session_expect(session, "oo");
    session_type(session, "?");
    session_expect(session, "throw at the mark");
    session_expect(session, "within reach");
}

static int count_bell(void *bells)
{
    return ++*(int *)bells;
}

TEST(the_bell_rings_on_being_spotted_only_if_it_is_wanted)
{
    for (int wanted = 0; wanted <= 1; wanted++) {
        scratch_write("config/gulch/config", wanted ? "bell = true\n" : "");
        scratch_write("eye.lua",
                      "enemy { vision = { range = 20 }, notice = 0.3 }\nstate 'on' {}\n");
        scratch_write("test.level",
                      "format = 2\n[legend]\ne = eye\n[map]\n\n  e       @\n############\n");
        Session *session = session_gulch(WORDS("play", "test.level"), (Setup){0});
        int bells = 0;
        const VTermScreenCallbacks callbacks = {.bell = count_bell};
        vterm_screen_set_callbacks(session->emulator.screen, &callbacks, &bells);
        session_expect(session, "!!!!!");
        game_let_run(session);
        vterm_screen_set_callbacks(session->emulator.screen, NULL, NULL);
        assert_int_equal(bells, wanted);
    }
}

TEST(a_player_is_told_once_of_a_new_action_without_a_key)
{
    scratch_write("config/gulch/config", "key.right = e\n");
    for (int visit = 0; visit < 2; visit++) {
        Session *session = game_play(YARD, NULL, (Setup){.columns = 200});
        game_let_run(session);
        assert_int_equal(session_shows(session, "key.use"), visit == 0);
        session_type(session, "\003");
        assert_int_equal(session_finish(session), 0);
        assert_int_equal(session_shows(session, "key.use"), visit == 0);
    }
}

TEST(a_key_pans_the_view_with_either_set_of_controls)
{
    for (int kitty = 0; kitty <= 1; kitty++) {
        char *level = string_format("[map]\n\n   @%90s\n######\n", "$$$$");
        Session *session = game_play(level, NULL, (Setup){.kitty = kitty});
        game_let_run(session);
        assert_false(session_shows(session, "$$$$"));
        session_type(session, kitty ? "\033[99u\033[99;1:3u" : "c");
        session_expect(session, "$$$$");
        session_type(session, " ");
        session_until(session, !session_shows(session, "$$$$"));
        free(level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(a_plain_terminal_runs_on_until_it_is_stopped),
        session_test(a_run_that_halts_at_a_brink_says_how_to_go_on),
        session_test(a_kitty_runs_while_the_key_is_down),
        session_test(latched_controls_can_be_forced),
        session_test(keys_can_be_rebound),
        session_test(ctrl_s_freezes_nothing),
        session_test(losing_focus_pauses_and_lets_go),
        session_test(a_plain_terminal_is_asked_for_the_protocol_only_once),
        session_test(a_paused_game_is_silent),
        session_test(a_poor_link_turns_pages_unless_told_to_follow),
        session_test(a_terminal_that_never_answers_gets_every_frame),
        session_test(a_stalled_line_gets_few_frames_and_pauses_the_game),
        session_test(lost_answers_cannot_freeze_the_screen),
        session_test(a_level_with_no_header_has_pebbles_and_their_keys),
        session_test(the_bell_rings_on_being_spotted_only_if_it_is_wanted),
        session_test(a_player_is_told_once_of_a_new_action_without_a_key),
        session_test(a_key_pans_the_view_with_either_set_of_controls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
