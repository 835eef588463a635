/* Hot reload, the debug overlay and the replay viewer, as a modder sees them. */
#include "game.h"
#include "support/command.h"

#include "screens/play/attempt.h"

#include <stdio.h>

#define PEN                                                                                        \
    "name = The Pen\n[legend]\nc = critter\n[map]\n"                                               \
    "#                              #\n"                                                           \
    "#                              #\n"                                                           \
    "#     @            c           #\n"                                                           \
    "################################\n"

#define CRITTER "enemy { sprite = { '%s' }, vision = { range = 0 } }\nstate 'dozing' {}\n"

/* Timing belongs to the benchmarks, but a save cannot be noticed sooner than it is looked for. */
_Static_assert(RELOAD_LOOK_MS <= 250, "a save must show within half a second");

static void write_critter(const char *path, const char *sprite)
{
    char *script = string_format(CRITTER, sprite);
    scratch_write(path, script);
    free(script);
}

static Session *play_pen(void)
{
    write_critter("critter.lua", "AAA");
    Session *session = game_play(PEN, NULL, (Setup){.columns = 120});
    session_expect(session, "AAA");
    return session;
}

TEST(a_saved_script_shows_and_the_player_stays_put)
{
    Session *session = play_pen();
    int start = game_player(session).col;
    session_type(session, "a");
    session_until(session, game_player(session).col == start - 5);
    write_critter("critter.lua", "BBB");
    session_expect(session, "BBB");
    assert_int_equal(game_player(session).col, start - 5);
}

TEST(a_save_by_renaming_shows_too)
{
    Session *session = play_pen();
    const char *const sprites[] = {"BBB", "CCC"};
    for (int i = 0; i < COUNT_OF(sprites); i++) {
        write_critter("critter.lua.new", sprites[i]);
        assert_int_equal(rename("critter.lua.new", "critter.lua"), 0);
        session_expect(session, sprites[i]);
    }
}

TEST(a_broken_save_is_reported_and_the_old_script_runs_on)
{
    Session *session = play_pen();
    scratch_write("critter.lua", "-- half written\nenemy { sprite = = }\n");
    session_expect(session, "critter.lua:2:");
    game_let_run(session);
    assert_true(session_shows(session, "AAA"));
    write_critter("critter.lua", "BBB");
    session_until(session,
                  session_shows(session, "BBB") && !session_shows(session, "critter.lua:2:"));
}

TEST(a_saved_level_shows_even_while_paused)
{
    Session *session = play_pen();
    session_type(session, "p");
    game_expect_paused(session);
    scratch_write("test.level", YARD);
    session_expect(session, "The Yard");
    assert_true(session_shows(session, SHOWN_WHEN_PAUSED));
}

static long shown_tick(Session *session)
{
    const char *label = strstr(emulator_text(&session->emulator), "tick ");
    return label ? strtol(label + strlen("tick "), NULL, 10) : -1;
}

static void expect_tick(Session *session, const char *keys, long tick)
{
    session_type(session, keys);
    session_until(session, shown_tick(session) == tick);
}

TEST(the_overlay_steps_through_time_both_ways)
{
    Session *session = play_pen();
    session_type(session, "\t");
    session_expect(session, "dozing");
    session_until(session, shown_tick(session) > 70);
    session_type(session, "p");
    session_expect(session, "plays on");
    long tick = shown_tick(session);
    expect_tick(session, "]]", tick + 2);
    expect_tick(session, "[[[", tick - 1);
    expect_tick(session, "-", tick - 61);
    expect_tick(session, "++", tick + 59);
    session_type(session, "p");
    session_until(session, shown_tick(session) > tick + 70);
    session_type(session, "\t");
    session_until(session, !session_shows(session, "dozing"));
}

TEST(the_overlay_shows_what_scripts_know_one_enemy_at_a_time)
{
    scratch_write("critter.lua",
                  "enemy { sprite = 'A', vision = { range = 0 }, vars = { age = 1 } }\n"
                  "state 'dozing' {}\n");
    scratch_write("rules.lua",
                  "level { vars = { wave = 4 } }\n"
                  "state 'waiting' { after(0.1, 'fighting') }\n"
                  "state 'fighting' { enter = function(me)\n"
                  "  shared.phase = 'red'; signal('door'); me:shout('charge', nil, 7)\n"
                  "end }\n");
    Session *session = game_play("format = 2\nscript = rules\n[legend]\n"
                                 "a = critter age=11\nb = critter age=22\n[map]\n\n\n"
                                 "a          @     b\n##################\n",
                                 WORDS("--debug"), (Setup){0});
    session_expect(session, "level rules: fighting {wave=4}");
    game_let_run(session);
    session_expect(session, "shared {phase=\"red\"}");
    session_expect(session, "signals door");
    session_expect(session, "by rules: charge 7");
    session_expect(session, "age=22");
    assert_false(session_shows(session, "age=11"));
    session_type(session, "n");
    session_until(session, session_shows(session, "age=11") && !session_shows(session, "age=22"));
    session_type(session, "n");
    session_expect(session, "#2 critter: dozing");
}

TEST(the_overlay_logs_noises_and_says_what_waits_for_a_signal)
{
    scratch_write(
        "ear.lua",
        "enemy { hearing = 9, step_hearing = 7, vision = { range = 0 } }\n"
        "state 'a' { on_hear = function(me) if not me.vars.told then me:shout('once', 1) end\n"
        "  me.vars.told = true end,\n"
        "  tick = function(me) me:shout('often', 1) end }");
    Session *session =
        game_play("goal = taken\n[legend]\ne = ear touch=none\nl = ear appears=taken\n"
                  "[map]\n\n\n@       e  l\n############\n",
                  NULL, (Setup){.columns = 100, .rows = 30});
    session_type(session, "\t");
    session_expect(session, "hears steps within 7");
    session_expect(session, "exits wait for taken");
    session_expect(session, "#2 ear waits for taken");
    session_type(session, "d");
    session_expect(session, ": step, x ");
    session_expect(session, "x 11.65");
    session_expect(session, "often");
    session_expect(session, "once");
}

TEST(a_run_that_was_played_is_recorded_exactly)
{
    Session *session = game_play(YARD, WORDS("--record", "run.replay"), (Setup){0});
    session_type(session, "d ");
    game_let_run(session);
    session_type(session, "\003");
    assert_int_equal(session_finish(session), 0);
    Outcome verified = GULCH("replay", "--verify", "run.replay");
    Outcome traced = GULCH("sim", "test.level", "--tape", "run.replay", "--trace");
    assert_int_equal(verified.status, 0);
    assert_contains(traced.out, "\"jump\"");
    outcome_free(&verified);
    outcome_free(&traced);
}

TEST(the_viewer_plays_seeks_and_steps)
{
    scratch_write("test.level", YARD);
    scratch_write("run.tape", "30 right\n690\n");
    Outcome outcome = GULCH("sim", "test.level", "--tape", "run.tape", "--record", "run.replay");
    assert_int_equal(outcome.status, 0);
    outcome_free(&outcome);

    Session *session = session_gulch(WORDS("replay", "run.replay", "--debug"), (Setup){0});
    session_expect(session, "replay, speed 100%");
    session_type(session, "++++");
    session_expect(session, "paused, speed 1600%");
    expect_tick(session, "", 720);
    int end = game_player(session).col;
    expect_tick(session, "\033[D", 420);
    expect_tick(session, "[[", 418);
    expect_tick(session, "\033[H]", 1);
    assert_true(game_player(session).col < end - 5);
    expect_tick(session, "\033[C", 301);
    assert_int_equal(game_player(session).col, end);
    session_type(session, "q");
    assert_int_equal(session_finish(session), 0);
    session_assert_clean(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(a_saved_script_shows_and_the_player_stays_put),
        session_test(a_save_by_renaming_shows_too),
        session_test(a_broken_save_is_reported_and_the_old_script_runs_on),
        session_test(a_saved_level_shows_even_while_paused),
        session_test(the_overlay_steps_through_time_both_ways),
        session_test(the_overlay_shows_what_scripts_know_one_enemy_at_a_time),
        session_test(the_overlay_logs_noises_and_says_what_waits_for_a_signal),
        session_test(a_run_that_was_played_is_recorded_exactly),
        session_test(the_viewer_plays_seeks_and_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
