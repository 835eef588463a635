/* Levels in which the likeliest goal is the wrong one, and wins that must do without something. */
#include "base/buffer.h"
#include "support/check.h"
#include "support/command.h"
#include "support/scratch.h"

#include <stdlib.h>

#define ROOF "##########################################################\n"
#define WALL "#                                                  D\n"

/* A hall with a gate before its exit, and 50 columns of floor for the test to furnish. */
#define HALL(legend, floor)                                                                        \
    "[legend]\nD = gate open=door\n" legend "[map]\n" ROOF WALL WALL WALL WALL WALL "#" floor      \
    "D   >\n" ROOF

static int write_props(void **state)
{
    int status = scratch_enter(state);
    scratch_write("gong.lua", "thing { sprite = 'O' }\n"
                              "state 'hung' { on_message = function() signal('din') end }\n");
    scratch_write("crank.lua", "thing { sprite = 'J' }\n"
                               "state 'stiff' { on_use = function() signal('do' .. 'or') end }\n");
    scratch_write("token.lua", "thing { sprite = 'o' }\n"
                               "state 'lying' { on_touch = function(me)\n"
                               "  signal('paid'); return 'kept' end }\n"
                               "state 'kept' { sprite = ' ' }\n");
    scratch_write("slot.lua", "thing { sprite = 'T' }\n"
                              "state 'shut' { on_use = function()\n"
                              "  if signalled('paid') then signal('door') end end }\n");
    scratch_write("knob.lua",
                  "thing { sprite = 'q' }\n"
                  "state 'off' { on_use = function() shared.on = true; return 'on' end }\n"
                  "state 'on' {}\n");
    scratch_write("dozer.lua", "enemy { touch = 'none' }\n"
                               "state 'asleep' { on_use = function(me) me:die() end }\n");
    return status;
}

/* Returns the trace of a win that was found within a small effort, for the caller to free. */
static char *win(const char *level, const char *option)
{
    scratch_write("a.level", level);
    Outcome solved = GULCH("solve", "a.level", "--effort", "100", option);
    assert_that(solved.status == 0, "%s", solved.err);
    scratch_write("a.replay", solved.out);
    Outcome verified = GULCH("replay", "--verify", "--trace", "a.replay");
    assert_contains(verified.out, "\"status\":\"won\",\"deaths\":0");
    outcome_free(&solved);
    free(verified.err);
    return verified.out;
}

/* Repeats the map's sixth column, so that what is to the left of it is too far to stumble on. */
static void assert_won_from_afar(const char *level)
{
    const char *map = strstr(level, "[map]\n") + strlen("[map]\n");
    Buffer wide = {0};
    buffer_add(&wide, level, (size_t)(map - level));
    for (int column = 0; *map; map++) {
        for (int i = column == 5 && *map != '\n' ? 250 : 1; i > 0; i--)
            buffer_add(&wide, map, 1);
        column = *map == '\n' ? 0 : column + 1;
    }
    free(win(wide.data, NULL));
    buffer_free(&wide);
}

static void assert_win_has(const char *level, const char *option, const char *part, int wanted)
{
    char *trace = win(level, option);
    assert_that((strstr(trace, part) != NULL) == wanted, "with %s the win %s %s", option,
                wanted ? "lacks" : "has", part);
    free(trace);
}

static void assert_fails(Outcome outcome, int status, const char *message)
{
    assert_int_equal(outcome.status, status);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, message);
    outcome_free(&outcome);
}

TEST(props_that_do_nothing_are_given_up)
{
    assert_won_from_afar(
        HALL("g = gong\nc = crank\n", " g g         @                               c    "));
}

TEST(a_prop_that_is_walled_in_is_passed_over)
{
    assert_won_from_afar("[legend]\nD = gate open=door\ng = gong\nc = crank\n[map]\n" ROOF
                         "#                                       #   #      D\n"
                         "#                                       # g #      D\n"
                         "#                                       #####      D\n" WALL
                         "# c                                       @        D   >\n" ROOF);
}

TEST(a_key_that_lingers_is_done_with)
{
    assert_won_from_afar(
        HALL("t = token\ns = slot\n", " s              t      @                          "));
}

TEST(a_lock_that_is_tried_before_its_key_is_come_back_to)
{
    assert_won_from_afar(
        HALL("t = token\ns = slot\n", " s       @                                      t "));
}

TEST(a_keeper_who_cannot_be_reached_gives_way_to_another_opener)
{
    assert_won_from_afar(
        "[legend]\nD = gate open=door\nk = beetle signal=door\nc = crank\n[map]\n" ROOF
        "#                                      #     #     D\n"
        "#                                      #     #     D\n"
        "#                                      #  k  #     D\n"
        "#                                      #######     D\n" WALL
        "# c                                       @        D   >\n" ROOF);
}

TEST(a_switch_that_no_gate_waits_for_is_tried_in_the_end)
{
    scratch_write("bridge.lua", "level {}\nstate 'wait' { run = function()\n"
                                "  repeat wait() until shared.on\n"
                                "  for x = 259, 290 do set_tile({ x = x + 0.5, y = 9 }, '#') end\n"
                                "end }\n");
    assert_won_from_afar("script = bridge\n[legend]\nk = knob\n[map]\n\n\n\n"
                         " k      @                                   >\n"
                         "==========                               ====\n");
}

TEST(a_scripted_win_does_not_wait_for_a_gem_out_of_reach)
{
    scratch_write("rules.lua", "level {}\nstate 'wait' { tick = function()\n"
                               "  if shared.on then win() end\nend }\n");
    assert_won_from_afar(
        "script = rules\n[legend]\nk = knob\n[map]\n"
        "                                                       $\n\n\n\n\n\n\n\n\n\n"
        " k                                                  @\n"
        "========================================================\n");
}

#define KEPT                                                                                       \
    HALL("k = dozer signal=door\nc = crank\n", " c                         @         k            ")

TEST(without_a_takedown_the_keeper_is_spared)
{
    assert_win_has(KEPT, "--pace=9", "\"kill\"", 1);
    assert_win_has(KEPT, "--without=takedown", "\"kill\"", 0);
}

TEST(a_stomp_that_kills_is_a_takedown_and_breaking_a_thing_is_none)
{
    scratch_write(
        "a.level",
        "[legend]\nD = gate open=door\nb = beetle speed=0 signal=door\n[map]\n"
        "############\n#        D\n#        D\n#        D\n#        D\n#@   b   D >\n############\n");
    Outcome stomped = GULCH("solve", "a.level");
    assert_int_equal(stomped.status, 0);
    outcome_free(&stomped);
    assert_fails(GULCH("solve", "a.level", "--without", "takedown", "--effort", "5"), 1,
                 "not found");
    scratch_write("jar.lua",
                  "thing { sprite = 'U' }\nstate 'whole' { on_use = function(me) me:die() end }\n");
    assert_win_has(
        HALL("j = jar signal=door\n", "    @    j                                        "),
        "--without=takedown", "\"kill\"", 1);
}

TEST(without_a_throw_what_only_a_pebble_opens_stays_shut)
{
    scratch_write("target.lua", "thing { sprite = '(o)' }\n"
                                "state 'up' { on_pebble = function() signal('door') end }\n");
    assert_win_has(HALL("t = target\n", "                                     @       t    "), NULL,
                   "\"throw\"", 1);
    assert_fails(GULCH("solve", "a.level", "--without", "throw", "--effort", "5"), 1, "not found");
}

#define TWO_DOORS                                                                                  \
    "[legend]\na = lever opens=front\nb = lever opens=back\n"                                      \
    "F = gate open=front\nB = gate open=back\n[map]\n"                                             \
    "########################################\n"                                                   \
    "   B                                F\n"                                                      \
    ">  B   b                    @   a   F  >\n"                                                   \
    "########################################\n"

TEST(without_a_signal_the_other_door_is_taken)
{
    assert_win_has(TWO_DOORS, "--without=back", "\"player\":{\"x\":38", 1);
    assert_win_has(TWO_DOORS, "--without=front", "\"player\":{\"x\":38", 0);
    assert_fails(
        GULCH("solve", "a.level", "--without", "front", "--without", "back", "--effort", "5"), 1,
        "not found");
}

TEST(a_signal_that_no_gate_waits_for_stays_down_too)
{
    scratch_write("a.level", "[legend]\nt = token\n[map]\n#######\n\n@  t  >\n#######\n");
    assert_fails(GULCH("solve", "a.level", "--without", "paid"), 1, "ran out of moves");
}

TEST(a_word_that_no_level_knows_is_refused)
{
    scratch_write("pack/a.level", "[map]\n\n@ >\n###\n");
    scratch_write("pack/b.level", TWO_DOORS);
    assert_fails(GULCH("solve", "pack/b.level", "--without", "takedwon"), 2,
                 "cannot be 'takedwon'");
    assert_fails(GULCH("solve", "pack/a.level", "--without", "front"), 2, "cannot be 'front'");
    assert_fails(GULCH("solve", "pack", "--without", "side"), 2, "cannot be 'side'");
    Outcome both = GULCH("solve", "pack", "--without", "front");
    assert_int_equal(both.status, 0);
    outcome_free(&both);
}

#define with_props(test) cmocka_unit_test_setup_teardown(test, write_props, scratch_leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        with_props(props_that_do_nothing_are_given_up),
        with_props(a_prop_that_is_walled_in_is_passed_over),
        with_props(a_key_that_lingers_is_done_with),
        with_props(a_lock_that_is_tried_before_its_key_is_come_back_to),
        with_props(a_keeper_who_cannot_be_reached_gives_way_to_another_opener),
        with_props(a_switch_that_no_gate_waits_for_is_tried_in_the_end),
        with_props(a_scripted_win_does_not_wait_for_a_gem_out_of_reach),
        with_props(without_a_takedown_the_keeper_is_spared),
        with_props(a_stomp_that_kills_is_a_takedown_and_breaking_a_thing_is_none),
        with_props(without_a_throw_what_only_a_pebble_opens_stays_shut),
        with_props(without_a_signal_the_other_door_is_taken),
        with_props(a_signal_that_no_gate_waits_for_stays_down_too),
        with_props(a_word_that_no_level_knows_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
