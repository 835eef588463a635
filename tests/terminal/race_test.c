/* Racing a replay, what a reload keeps, and what the results count. */
#include "game.h"
#include "support/command.h"

#include "base/memory.h"

#define WALK "[map]\n\n\n @   >\n########\n"

static void run(Outcome outcome, int status, const char *complaint)
{
    assert_int_equal(outcome.status, status);
    assert_contains(outcome.err, complaint);
    outcome_free(&outcome);
}

static void record(const char *tape)
{
    scratch_write("a.level", WALK);
    scratch_write("a.tape", tape);
    run(GULCH("sim", "a.level", "--tape", "a.tape", "--record", "a.replay"), 0, "");
    assert_true(game_shell("rm a.level"));
}

static Session *race(const char *tape)
{
    record(tape);
    Session *session = session_gulch(WORDS("play", "a.replay"), (Setup){0});
    session_expect(session, "race");
    return session;
}

static void finish(Session *session, const char *shown)
{
    session_type(session, "d");
    session_expect(session, shown);
}

TEST(the_results_say_who_won_and_nothing_is_saved)
{
    Session *session = race("30 right\n");
    game_let_run(session);
    finish(session, "The ghost won the race by ");
    session = race("36000\n30 right\n");
    finish(session, "You won the race by 5");
    session_type(session, "\r");
    session_until(session, !session_shows(session, SHOWN_WHEN_WON));
    finish(session, "You won the race by ");
    session = race("5\n");
    finish(session, "the ghost never finishes");
    session_type(session, "q");
    assert_int_equal(session_finish(session), 0);
    assert_true(game_shell("test ! -e data/gulch/progress"));
}

TEST(a_race_that_cannot_be_run_is_refused)
{
    record("5\n");
    run(GULCH("play", "a.tape"), 1, "a.tape:1: this is no replay");
    run(GULCH("play", "a.replay", "--record", "a.replay"), 1, "would replace it");
    run(GULCH("play", "a.replay", "--mods", "."), 1, "leave out --mods");
}

#define SHOWING(text) "print('" text "' .. (signalled 'door' and ' open' or ' shut'))"
#define RULES(body)                                                                                \
    "local show = require 'show' level {} state 'a' { tick = function() " body " end }"

TEST(a_reload_follows_modules_and_the_levels_script_and_keeps_signals)
{
    scratch_write("scripts/show.lua", "return function() " SHOWING("one") " end");
    scratch_write("scripts/rules.lua", RULES("signal 'door' show()"));
    Session *session = game_play("format = 2\nscript = rules\n" YARD,
                                 WORDS("--debug", "--record", "a.replay"), (Setup){0});
    session_expect(session, "one open");
    scratch_write("scripts/rules.lua", RULES("show() print 'quiet'"));
    session_expect(session, "quiet");
    scratch_write("scripts/show.lua", "return function() " SHOWING("two") " end");
    session_expect(session, "two open");
    session_type(session, "\003");
    assert_int_equal(session_finish(session), 0);
    run(GULCH("replay", "--verify", "a.replay"), 0, "");
}

#define WATCHED(settings)                                                                          \
    "[legend]\ne = eye facing=left " settings "\n[map]\n\n\n @   >   e\n###########\n"

TEST(a_glimpse_does_not_count_as_spotted)
{
    static const char *const CASES[][2] = {
        {WATCHED(""), "Spotted    1 time"},
        {WATCHED("notice=60"), "Spotted    never"},
    };
    scratch_write("eye.lua", "enemy { vision = { range = 20, angle = 90 } } state 'a' {}");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Session *session = game_play(CASES[i][0], NULL, (Setup){0});
        /* The run alone is over before even a quick eye has noticed. */
        game_let_run(session);
        game_let_run(session);
        finish(session, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(the_results_say_who_won_and_nothing_is_saved),
        session_test(a_race_that_cannot_be_run_is_refused),
        session_test(a_reload_follows_modules_and_the_levels_script_and_keeps_signals),
        session_test(a_glimpse_does_not_count_as_spotted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
