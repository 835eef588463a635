/* Making levels in the editor, by keys and by mouse. */
#include "editing.h"

#include "support/command.h"

static const char HEIST[] = "goal = taken\n"
                            "\n"
                            "[legend]\n"
                            "g = guard route=1,2\n"
                            "l = lever\n"
                            "G = gate open=door\n"
                            "p = prize\n"
                            "\n"
                            "[map]\n"
                            "############################################################\n"
                            "#                                             G            #\n"
                            "#                                             G            #\n"
                            "#                                             G            #\n"
                            "#                                             G            #\n"
                            "#\"@\"\"\"\"   1     g   2                     l   G   p    >   #\n"
                            "############################################################\n";

/* From the lever, with the guard far behind. */
static void play_the_heist(Session *session)
{
    session_expect(session, "esc edits");
    session_expect(session, "pull");
    session_until(session, !session->emulator.reports_mouse);
    session_type(session, "ed");
    session_expect(session, "Won in 0:");
    assert_true(session_shows(session, "a.level* 42,5"));
    assert_true(session_shows(session, "G,,,p,,,"));
    assert_string_equal(editing_file(), "");
}

static void expect_a_sound_heist(Session *session)
{
    assert_int_equal(session_finish(session), 0);
    session_assert_clean(session);
    assert_string_equal(editing_file(), HEIST);
    Outcome check = GULCH("check", "a.level");
    assert_string_equal(check.err, "");
    outcome_free(&check);
}

TEST(a_heist_by_keys)
{
    Session *session = editing_open("", (Setup){0});
    session_type(session, "+" GO_TO("59,6") "#" GO_TO("1,5") "/" GO_TO("+5") "\"" GO_TO("2") "@");
    session_expect(session, "no exit yet");
    session_type(session, GO_TO("16") "\tguard\r\022" GO_TO("10") "\r\033[1;5C\r" ESC);
    session_type(session, GO_TO("42") "\tlever\r");
    session_expect(session, "nothing waits for 'door'");
    session_type(session, GO_TO("46") "]" UP UP UP UP "\tgate\r" GO_TO("50,5") "\tprize\r");
    session_type(session, GO_TO("55") ">\024goal\rtaken\r" ESC);
    session_expect(session, "winnable, unseen, par ");
    session_expect(session, "1____");
    session_expect(session, "~~~G");

    session_type(session, "\027");
    session_expect(session, "replay, speed 100%");
    session_type(session, "\033[F");
    session_expect(session, "Carrying the prize");
    session_type(session, "q" GO_TO("42") PLAY);
    play_the_heist(session);
    session_type(session, SAVE LEAVE);
    expect_a_sound_heist(session);
}

#define WHEEL_DOWN "\033[<65;40;12M"

/* The turns of the wheel arrive together, so no picture shows only some of them. */
static void choose_by_mouse(Session *session, const char *name, const char *wheel)
{
    session_expect(session, SHOWN_IN_EDITOR);
    editing_click_on(session, "tab things");
    session_expect(session, "- Draw -");
    session_type(session, wheel);
    editing_click_on(session, name);
    session_expect(session, "Click on the map");
}

TEST(a_heist_by_mouse)
{
    Session *session = editing_open("", (Setup){0});
    editing_click_on(session, "+ frame");
    editing_drag(session, 0, 0, 59, 6);
    editing_click_on(session, "+ frame");
    editing_click_on(session, "\" * $");
    editing_drag(session, 1, 5, 6, 5);
    editing_click_on(session, "@  tab");
    editing_click(session, 2, 5);
    choose_by_mouse(session, " guard", WHEEL_DOWN WHEEL_DOWN WHEEL_DOWN WHEEL_DOWN WHEEL_DOWN);
    editing_click(session, 13, 3);
    editing_drag(session, 13, 3, 16, 5);
    editing_click_on(session, "^R route");
    editing_click(session, 10, 5);
    editing_click(session, 20, 5);
    editing_click_on(session, "esc ends");
    choose_by_mouse(session, " lever", "");
    editing_click(session, 42, 5);
    choose_by_mouse(session, " gate  ", "");
    editing_drag(session, 46, 1, 46, 5);
    choose_by_mouse(session, " prize", "");
    editing_click(session, 50, 5);
    editing_click_on(session, "> @");
    editing_click(session, 55, 5);
    editing_click_on(session, "^T level");
    editing_click_on(session, " goal   ");
    session_expect(session, "Now: taken");
    editing_click(session, 0, 10);
    session_expect(session, "winnable, unseen, par ");

    editing_click(session, 42, 5);
    session_expect(session, "opens: a signal that it raises");
    editing_click(session, 0, 10);
    editing_click_on(session, "^P play");
    play_the_heist(session);
    editing_click_on(session, "^S save");
    editing_click_on(session, "^Q leave");
    expect_a_sound_heist(session);
}

#define STEPS "[map]\n@\n#=-\n"

TEST(selections_move_copy_and_mirror)
{
    Session *session = editing_open(STEPS, (Setup){0});
    session_type(session, DOWN "\033[1;2C\033[1;2C\004|" GO_TO("+4") "\r");
    assert_string_equal(editing_save(session), "[map]\n@\n#=- -=#\n");
    editing_click_on(session, "[ select");
    editing_drag(session, 4, 1, 6, 1);
    editing_drag(session, 5, 1, 8, 2);
    assert_string_equal(editing_save(session), "[map]\n@\n#=-\n       -=#\n");
    session_type(session, UNDO);
    assert_string_equal(editing_save(session), "[map]\n@\n#=- -=#\n");
    session_type(session, UNDO UNDO);
    session_expect(session, "nothing to undo");
    assert_string_equal(editing_save(session), STEPS);
    session_type(session, REDO GO_TO("3,1") "\006^");
    assert_string_equal(editing_save(session), "[map]\n@^^^^^^\n#=-^-=#\n");
}

TEST(a_form_holds_to_the_range_and_takes_any_text)
{
    Session *session =
        editing_open("[legend]\ng = guard  hp=2\n[map]\n\n@  g\n#####\n", (Setup){0});
    session_type(session, GO_TO("3") "\rvision.an\r400\r");
    session_expect(session, "(use 0 to");
    session_type(session, "\177\rfacing" RIGHT ESC RIGHT "\tsign\r\rÉ \"a\"\r" ESC);
    assert_contains(editing_save(session), "g = guard  hp=2 vision.angle=40 facing=left\n"
                                           "s = sign text=\"É \\\"a\\\"\"\n");
}

TEST(a_level_with_errors_opens_and_shows_them_at_their_cells)
{
    Session *session = editing_open("pebbles = many\n[map]\n@   x  >\n########\n", (Setup){0});
    session_expect(session, "^N 2 findings");
    session_expect(session, "line 1: pebbles cannot be 'many'");
    session_type(session, "\016" DOWN "\r");
    session_expect(session, "a.level 4,0");
    session_expect(session, "'x' is not in the legend");
    session_type(session, " \024pebbles\033[3~" ESC);
    session_expect(session, "winnable");
}

TEST(an_error_in_the_legend_shows_at_its_letter)
{
    Session *session = editing_open("[legend]\nD = gate\n[map]\n@  D  >\n#######\n", (Setup){0});
    session_expect(session, "^N 1 finding");
    session_type(session, "\016\r");
    session_expect(session, "a.level 3,0");
    session_expect(session, "this gate lacks a setting");
}

TEST(the_physics_step_from_the_preset_in_force)
{
    Session *session = editing_open(YARD, (Setup){0});
    session_type(session, "\024preset\rhold_min" RIGHT ESC);
    assert_contains(editing_save(session), "[physics]\npreset = classic\nhold_min_ticks = 7\n");
}

TEST(the_solver_shows_how_far_it_got)
{
    Session *session =
        editing_open("[map]\n##########\n#     #  #\n#@    # >#\n##########\n", (Setup){0});
    session_expect(session, "no win: got to ");
    session_until(session, session_shows(session, "++") && !session_shows(session, "..."));
    size_t bytes = session->emulator.bytes;
    session_watch(session, 3000);
    assert_int_equal(session->emulator.bytes, bytes);
}

TEST(leaps_stop_at_letters_and_a_glyph_can_be_gone_to)
{
    Session *session = editing_open(HEIST, (Setup){0});
    session_type(session, "\033[1;5C\033[1;3C");
    session_expect(session, "a.level 16,5");
    session_type(session, GO_TO("G") GO_TO("G") GO_TO("G"));
    session_expect(session, "a.level 46,2");
}

TEST(time_arcs_and_the_small_map)
{
    Session *session = editing_open(HEIST, (Setup){0});
    session_expect(session, "o>");
    session_type(session, "....");
    session_expect(session, "0:02.0");
    session_expect(session, ".<o");
    session_type(session, ESC GO_TO("24") "''");
    session_expect(session, "_l_+VG");
    session_type(session, ";");
    session_expect(session, "l . p > .|");
}

TEST(scripts_open_in_the_users_editor)
{
    Setup setup = {.environment =
                       WORDS("VISUAL", "EDITOR=sh -c 'echo \"-- $0\" >>\"$0\"; read x'")};
    Session *session = editing_open(YARD, setup);
    session_type(session, GO_TO("+9") "\tnew\rimp\r");
    session_until(session, !session->emulator.alternate && session->emulator.cursor_visible);
    session_watch(session, 100);
    session_assert_restored(session);
    session_type(session, "\n");
    session_expect(session, "i = imp");
    session_until(session, session->emulator.reports_mouse);
    char *script = scratch_read("imp.lua");
    assert_contains(script, "-- ./imp.lua");
    free(script);
}

TEST(a_level_from_the_title_is_in_a_pack_that_a_friend_can_play)
{
    Session *session = session_gulch(WORDS(NULL), (Setup){.environment = WORDS("USER=ann")});
    session_expect(session, "Editor");
    session_type(session, "sss\rFirst Job\r");
    session_expect(session, "first-job.level");
    session_type(session, RIGHT RIGHT ">" SAVE LEAVE);
    session_expect(session, "> Editor");
    session_until(session, !session->emulator.reports_mouse);
    session_type(session, "wwww");
    session_expect(session, "> ann's levels");

    assert_true(
        game_shell("mkdir -p friend/gulch/packs && cp -R data/gulch/packs/* friend/gulch/packs"));
    char *friend = string_format("XDG_DATA_HOME=%s/friend", getenv("HOME"));
    session = session_gulch(WORDS(NULL), (Setup){.environment = WORDS(friend)});
    session_expect(session, SHOWN_ON_TITLE);
    session_type(session, "w\r");
    session_expect(session, "> Play");
    session_type(session, "\r");
    session_expect(session, "First Job");
    session_type(session, "d");
    session_expect(session, SHOWN_WHEN_WON);
    free(friend);
}

TEST(a_guest_has_no_editor)
{
    Session *session = session_gulch(WORDS("--guest"), (Setup){0});
    session_expect(session, SHOWN_ON_TITLE);
    assert_false(session_shows(session, "Editor"));
    Outcome outcome = GULCH("edit", "a.level", "--guest");
    assert_int_equal(outcome.status, 2);
    outcome_free(&outcome);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(a_heist_by_keys),
        session_test(a_heist_by_mouse),
        session_test(selections_move_copy_and_mirror),
        session_test(a_form_holds_to_the_range_and_takes_any_text),
        session_test(a_level_with_errors_opens_and_shows_them_at_their_cells),
        session_test(an_error_in_the_legend_shows_at_its_letter),
        session_test(the_physics_step_from_the_preset_in_force),
        session_test(the_solver_shows_how_far_it_got),
        session_test(leaps_stop_at_letters_and_a_glyph_can_be_gone_to),
        session_test(time_arcs_and_the_small_map),
        session_test(scripts_open_in_the_users_editor),
        session_test(a_level_from_the_title_is_in_a_pack_that_a_friend_can_play),
        session_test(a_guest_has_no_editor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
