/* Medals, bonus levels and the story, as a player meets them on the smallest screen. */
#include "game.h"

#include "view/canvas.h"

#define MAP(row) "[map]\n\n\n" row "\n##########\n"
#define SHOWN_RUNNING " jumps"
#define SHOWN_IN_STORY "any key goes on"
#define SHOWN_IN_LEVELS "* won"

static const Setup SMALLEST = {CANVAS_MIN_COLUMNS, CANVAS_MIN_ROWS};

static void install(void)
{
    game_install("installed", "format = 2\nname = Two Gems\npar = 90\n" MAP("#$ @ $ >"));
    scratch_write("installed/levels/campaign", "format = 2\n"
                                               "[One]\nstory = It began.\nfirst\n"
                                               "bonus = extra\ngems = 2\n"
                                               "[Two]\nstory = It went on.\nsecond\n"
                                               "ending = It ended.\n");
    scratch_write("installed/levels/extra.level", "name = Treat\n" MAP(" @ $ >"));
    scratch_write("installed/levels/second.level", "name = Bare\n" MAP(" @ >"));
}

static Session *start(const char *first, const char *second)
{
    return session_run(WORDS("installed/gulch", first, second), SMALLEST);
}

static void answer(Session *session, const char *shown, const char *keys)
{
    session_expect(session, shown);
    session_type(session, keys);
}

static void win(Session *session)
{
    answer(session, SHOWN_RUNNING, "d");
    session_expect(session, "Play again");
}

static void quit(Session *session)
{
    session_type(session, "q");
    assert_int_equal(session_finish(session), 0);
}

TEST(medals_add_up_and_gems_open_the_bonus_level)
{
    install();
    Session *session = start("play", "1");
    session_expect(session, "unseen");
    win(session);
    session_expect(session, "Left to earn: all gems, star.");
    session_expect(session, "(P)  under par  new!");
    session_expect(session, "( )  all gems");
    session_expect(session, "Par        1:30");
    assert_false(session_shows(session, "bonus"));
    quit(session);

    session = start("--no-color", NULL);
    answer(session, SHOWN_ON_TITLE, "s\r");
    session_expect(session, "$ 1/2   (U)( )(P)");
    answer(session, "needs 1 more gem ", "ww");
    answer(session, "Par is 1:30.", "\r");
    answer(session, "It began.", "x");
    answer(session, SHOWN_RUNNING, "a");
    session_expect(session, "<< running");
    answer(session, "$ 1/2", "d");
    session_expect(session, "Your gems open a bonus level: Treat.");
    session_expect(session, "Nothing is left to earn.");
    answer(session, "(*)  star  new!", "w\r");
    answer(session, "* STAR *", "s");
    answer(session, ">  +  Treat", "\r");
    win(session);
    session_expect(session, "($)  all gems  new!");
    assert_false(session_shows(session, "under par") || session_shows(session, "Next level"));
    answer(session, "Leave", "s\r");
    session_expect(session, "Treat *");
}

TEST(mercy_is_listed_and_the_results_own_up_to_a_spotting_that_was_undone)
{
    install();
    scratch_write("installed/levels/first.level",
                  "name = Kind\npar = 90\nmercy = true\n[legend]\ne = eye\n" MAP("e    @ $ >"));
    scratch_write("installed/levels/eye.lua",
                  "enemy { body = 'fixed', notice = 0, vision = { range = 4 } }");
    Session *session = start(NULL, NULL);
    answer(session, SHOWN_ON_TITLE, "s\r");
    session_expect(session, "( )( )( )( )");
    answer(session, "To earn: unseen, all gems, under par, mercy, star.", "\r");
    answer(session, "It began.", "x");
    answer(session, SHOWN_RUNNING, "a");
    answer(session, "!SEEN!", "r");
    session_expect(session, "unseen");
    win(session);
    session_expect(session, "Spotted    1 time, undone");
    session_expect(session, "Takedowns  0");
    session_expect(session, "(M)  mercy  new!");
    session_expect(session, "(U)  unseen  new!");
}

TEST(a_star_stays_when_its_level_comes_to_offer_mercy_and_fewer_gems)
{
    install();
    scratch_write("data/gulch/progress",
                  "format = 2\n[first]\nwon = true\ngems = 2\nunseen = true\n"
                  "all_gems = true\nunder_par = true\nstar = true\nend\n");
    scratch_write("installed/levels/first.level", "par = 90\nmercy = true\n" MAP(" @ $ >"));
    Session *session = start(NULL, NULL);
    answer(session, SHOWN_ON_TITLE, "s\r");
    session_expect(session, "$ 1/1   ( )* STAR *");
}

TEST(an_assisted_win_says_why_it_earned_nothing)
{
    install();
    Session *session =
        session_run(WORDS("installed/gulch", "play", "1", "--speed", "90"), SMALLEST);
    win(session);
    session_expect(session, "This run earns no medal and sets no record");
    session_expect(session, "(assist).");
    session_expect(session, "( )  unseen");
    session_expect(session, "Left to earn: unseen,");
}

TEST(the_story_is_told_once_and_can_be_read_again)
{
    install();
    Session *session = start(NULL, NULL);
    answer(session, SHOWN_ON_TITLE, "\r");
    answer(session, "It began.", "q");
    assert_int_equal(session_finish(session), 0);

    session = start(NULL, NULL);
    answer(session, SHOWN_ON_TITLE, "\r");
    win(session);
    answer(session, "Next level", "\r");
    answer(session, "It went on.", " ");
    session_expect(session, "2 Bare");
    win(session);
    assert_false(session_shows(session, "star") || session_shows(session, "( )"));
    answer(session, "Go on", "\r");
    session_expect(session, "2 of 2 levels, 1 gem.");
    answer(session, "It ended.", "\r");
    answer(session, SHOWN_ON_TITLE, "s\rw\r");
    answer(session, "It began.", "\r");
    answer(session, SHOWN_IN_LEVELS, "w\r");
    answer(session, "It ended.", "\r");
    session_expect(session, ">     The End");
}

TEST(a_level_that_is_named_is_played_at_once_even_if_it_is_locked)
{
    install();
    Session *session = start("play", "2");
    session_expect(session, "2 Bare");
    session = start("play", "extra");
    session_expect(session, " Treat");
    answer(session, SHOWN_RUNNING, "p");
    session_expect(session, "Leave the level");
}

TEST(a_guest_has_the_bonus_level_open_and_no_run_to_watch)
{
    install();
    Session *session = start("--guest", NULL);
    answer(session, SHOWN_ON_TITLE, "s\rs");
    answer(session, ">  +  Treat", "d");
    answer(session, "No run has set a record", "\ra");
    session_expect(session, ">  +  Treat");
}

static Session *open_the_released_save(void)
{
    Session *session = session_gulch(WORDS("--no-color"), SMALLEST);
    answer(session, SHOWN_ON_TITLE, "s\r");
    session_expect(session, "Left to earn: unseen, all gems, under par, star.");
    session_expect(session, "Earlier version: 0:50.4, $ 5");
    session_expect(session, "Dry Wash *");
    session_expect(session, "needs 20 more gems");
    assert_false(session_shows(session, "locked") || session_shows(session, "($)"));
    session_type(session, "d");
    answer(session, "> Earlier version", "\r");
    answer(session, "ends 0:50.4", "\033[F");
    answer(session, "$ 5/5", "q");
    answer(session, "Best runs", "p");
    session_expect(session, SHOWN_IN_LEVELS);
    return session;
}

TEST(a_released_save_keeps_its_wins_and_its_runs_and_earns_no_medal)
{
    assert_true(game_shell("mkdir -p data && cp -RL \"$GULCH_SOURCE/tests/formats/1/save\" "
                           "data/gulch && chmod -R u+w data"));
    Session *session = open_the_released_save();
    session_type(session, "\r");
    answer(session, SHOWN_IN_STORY, "x");
    answer(session, SHOWN_RUNNING, "q");
    quit(session);
    assert_true(game_shell("grep -q 'format = 2' data/gulch/progress"));
    quit(open_the_released_save());
    assert_true(game_shell("diff -r \"$GULCH_SOURCE/tests/formats/1/save/best\" data/gulch/best"));
}

TEST(a_run_whose_replay_is_gone_says_so)
{
    install();
    scratch_write("data/gulch/progress", "format = 2\n[first]\nticks = 600\nend\n");
    Session *session = start(NULL, NULL);
    answer(session, SHOWN_ON_TITLE, "s\rd");
    answer(session, "> This version", "\r");
    session_expect(session, "is gone");
}

TEST(the_help_is_whole)
{
    Session *session = game_play("format = 2\n" YARD, NULL, SMALLEST);
    session_type(session, "?");
    session_expect(session, "keeping still in cover.");
    session_expect(session, "left a h / right d l  run left, right");
    session_expect(session, "show what enemies think");
    assert_false(session_shows(session, "..."));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(medals_add_up_and_gems_open_the_bonus_level),
        session_test(mercy_is_listed_and_the_results_own_up_to_a_spotting_that_was_undone),
        session_test(a_star_stays_when_its_level_comes_to_offer_mercy_and_fewer_gems),
        session_test(an_assisted_win_says_why_it_earned_nothing),
        session_test(the_story_is_told_once_and_can_be_read_again),
        session_test(a_level_that_is_named_is_played_at_once_even_if_it_is_locked),
        session_test(a_guest_has_the_bonus_level_open_and_no_run_to_watch),
        session_test(a_released_save_keeps_its_wins_and_its_runs_and_earns_no_medal),
        session_test(a_run_whose_replay_is_gone_says_so),
        session_test(the_help_is_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
