/* Asking for a hint, watching it, and what it costs. */
#include "game.h"

#define WALK "par = 60\n[map]\n\n\n @        !              !              >\n" FLOOR
#define FLOOR "############################################\n"

static Session *ask(const char *tape)
{
    scratch_write("tapes/test.tape", tape);
    Session *session = game_play(WALK, NULL, (Setup){0});
    session_type(session, "i");
    session_expect(session, "> Hint");
    session_expect(session, "counts as an assist");
    return session;
}

static void resume_and_win(Session *session)
{
    game_expect_paused(session);
    session_type(session, "p");
    session_until(session, !session_shows(session, SHOWN_WHEN_PAUSED));
    session_type(session, "d");
    session_expect(session, SHOWN_WHEN_WON);
}

TEST(a_hint_pauses_at_each_checkpoint_and_makes_the_run_an_assisted_one)
{
    Session *session = ask("300 right\n");
    int start = game_player(session).col;
    session_type(session, "\r");
    session_expect(session, "hint, paused");
    session_expect(session, "The next checkpoint");
    assert_true(game_player(session).col > start + 20);
    session_type(session, "\033");
    resume_and_win(session);
    session_expect(session, "(assist)");
    assert_true(game_shell("grep -q won data/gulch/progress && test ! -e data/gulch/best"));
}

TEST(an_offer_that_is_declined_costs_nothing)
{
    Session *session = ask("300 right\n");
    resume_and_win(session);
    assert_false(session_shows(session, "assist"));
    assert_true(game_shell("test -e data/gulch/best"));
}

TEST(a_stale_tape_gives_no_hint_and_costs_nothing)
{
    Session *session = ask("300 left\n");
    session_type(session, "\r");
    session_expect(session, "There is no hint");
    session_type(session, "\r");
    session_until(session, !session_shows(session, "There is no hint"));
    resume_and_win(session);
    assert_false(session_shows(session, "assist"));
}

TEST(a_level_without_a_tape_says_that_it_has_none)
{
    Session *session = game_play(WALK, NULL, (Setup){0});
    session_type(session, "i");
    session_expect(session, "> Resume");
    session_expect(session, "none here");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(a_hint_pauses_at_each_checkpoint_and_makes_the_run_an_assisted_one),
        session_test(an_offer_that_is_declined_costs_nothing),
        session_test(a_stale_tape_gives_no_hint_and_costs_nothing),
        session_test(a_level_without_a_tape_says_that_it_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
