/* Every entry of every menu, and every value of every option. */
#include "game.h"

#include "data/config.h"

#include <string.h>

#define WALK "[map]\n\n\n @   >\n########\n"
#define SHOWN_IN_HELP "Reach the door"
#define SHOWN_IN_OPTIONS "Race your ghost"
#define SHOWN_IN_LEVELS "* won"
#define SHOWN_RUNNING " jumps"
#define CONFIG "config/gulch/config"

static Session *start(void)
{
    game_install("installed", "name = Short Walk\n" WALK);
    scratch_write("installed/levels/yard.level", "name = Next Door\n" WALK);
    Session *session = session_run(WORDS("installed/gulch"), (Setup){0});
    session_expect(session, SHOWN_ON_TITLE);
    return session;
}

static bool is_selected(Session *session, const char *label)
{
    VTermPos at = emulator_find(&session->emulator, label);
    for (int column = at.col - 1; column >= 0 && column >= at.col - 8; column--)
        if (emulator_cell(&session->emulator, column, at.row).chars[0] == '>')
            return true;
    return false;
}

/* Presses the keys, which must lead to that entry. */
static void go_to(Session *session, const char *keys, const char *label)
{
    session_type(session, keys);
    session_until(session, is_selected(session, label));
}

static void choose(Session *session, const char *keys, const char *label, const char *shown)
{
    go_to(session, keys, label);
    session_type(session, "\r");
    session_expect(session, shown);
}

static void choose_to_quit(Session *session, const char *keys)
{
    go_to(session, keys, "Quit");
    session_type(session, "\r");
    assert_int_equal(session_finish(session), 0);
    session_assert_clean(session);
}

TEST(the_title_and_the_level_list)
{
    Session *session = start();
    choose(session, "", "Play", "1 Short Walk");
    choose(session, "pw", "Leave the level", SHOWN_ON_TITLE);
    choose(session, "s", "Levels", SHOWN_IN_LEVELS);
    choose(session, "", "1  Short Walk", "1 Short Walk");
    choose(session, "pw", "Leave the level", SHOWN_IN_LEVELS);
    choose(session, "s", "2  Next Door", "2 Next Door");
    choose(session, "pw", "Leave the level", SHOWN_IN_LEVELS);
    go_to(session, "", "2  Next Door");
    choose(session, "ps", "Heists", "Best spree");
    choose(session, "ps", "Editor", "New level");
    choose(session, "\033[27us", "Options", SHOWN_IN_OPTIONS);
    choose(session, "ps", "Help", SHOWN_IN_HELP);
    go_to(session, "x", "Help");
    session_type(session, "?");
    session_expect(session, SHOWN_IN_HELP);
    choose_to_quit(session, "xs");
}

TEST(the_pause_menu)
{
    Session *session = game_play(YARD, NULL, (Setup){0});
    int start_column = game_player(session).col;
    session_type(session, "a");
    session_until(session, game_player(session).col < start_column - 20);
    choose(session, "p", "Resume", SHOWN_RUNNING);
    assert_true(game_player(session).col < start_column - 20);
    choose(session, "ps", "Restart the level", SHOWN_RUNNING);
    session_until(session, game_player(session).col == start_column);
    choose(session, "pss", "Help", SHOWN_IN_HELP);
    choose(session, "xs", "Options", SHOWN_IN_OPTIONS);
    choose_to_quit(session, "ps");
}

static void win(Session *session, const char *level)
{
    session_until(session, session_shows(session, level) && session_shows(session, SHOWN_RUNNING));
    session_type(session, "d");
    session_expect(session, SHOWN_WHEN_WON);
}

TEST(the_results_and_the_ending)
{
    Session *session = start();
    session_type(session, "\r");
    win(session, "1 Short Walk");
    choose(session, "s", "Play again", SHOWN_RUNNING);
    win(session, "1 Short Walk");
    choose(session, "", "Next level", SHOWN_RUNNING);
    choose(session, "pw", "Leave the level", SHOWN_ON_TITLE);
    choose(session, "", "Continue", SHOWN_RUNNING);
    win(session, "2 Next Door");
    choose(session, "", "Go on", "The End");
    choose(session, "", "Ride on", SHOWN_ON_TITLE);
    choose(session, "", "Play", SHOWN_RUNNING);
    win(session, "1 Short Walk");
    choose(session, "w", "Leave", SHOWN_ON_TITLE);

    session = game_play("name = Alone\n" WALK, NULL, (Setup){0});
    win(session, "Alone");
    choose(session, "", "Play again", SHOWN_RUNNING);
    win(session, "Alone");
    choose_to_quit(session, "s");
}

static bool row_shows(Session *session, const char *label, const char *value)
{
    const char *row = strstr(emulator_text(&session->emulator), label);
    const char *found = row ? strstr(row + strlen(label), value) : NULL;
    return found && found < strchr(row, '\n');
}

#define PACKS "data/gulch/packs/"
#define TALES                                                                                      \
    "format = 2\nid = tales\nname = Tall\033[2J Tales\nauthor = Ann\nversion = 1.2\na\nb\n"
#define SHOWN_TALES "Tall?[2J Tales"

static void write_packs(void)
{
    scratch_write("installed/examples/one/campaign", "format = 2\nname = An Example\na\n");
    scratch_write("installed/examples/one/a.level", "name = Exhibit\n" WALK);
    scratch_write(PACKS "bad/campaign", "../a\n");
    scratch_write(PACKS "tales/campaign", TALES);
    scratch_write(PACKS "tales/a.level", "name = First Tale\n" WALK);
    scratch_write(PACKS "tales/b.level", WALK);
}

TEST(the_packs_on_the_title)
{
    write_packs();
    Session *session = start();
    go_to(session, "w", SHOWN_TALES);
    session_until(session, row_shows(session, SHOWN_TALES, "v1.2 by Ann") &&
                               row_shows(session, SHOWN_TALES, "0/2"));
    assert_true(row_shows(session, "bad", "campaign:1: '../a' is not"));
    go_to(session, "www", "Quit");
    choose(session, "s", "An Example", "Back");
    choose(session, "w", "Back", SHOWN_ON_TITLE);
    choose(session, "s", "bad", "This pack is broken");
    choose(session, "", "Back", SHOWN_ON_TITLE);
    choose(session, "s", SHOWN_TALES, "Back");
    choose(session, "s", "Levels", "1  First Tale");
    choose(session, "pw", "Play", SHOWN_RUNNING);
    win(session, "1 First Tale");
    choose(session, "w", "Leave", "Continue");
    session_type(session, "p");
    session_until(session, row_shows(session, SHOWN_TALES, "1/2"));
    choose_to_quit(session, "www");
}

TEST(a_guest_sees_only_the_installed_packs)
{
    write_packs();
    game_install("installed", WALK);
    Session *session = session_run(WORDS("installed/gulch", "--guest"), (Setup){0});
    choose(session, "w", "An Example", "Back");
    choose(session, "", "Play", "1 Exhibit");
}

TEST(progress_follows_a_folder_that_gains_an_id_and_moves)
{
    scratch_write("old/campaign", "a\nb\n");
    scratch_write("old/a.level", "name = First Tale\n" WALK);
    scratch_write("old/b.level", "name = Second Tale\n" WALK);
    Session *session = session_gulch(WORDS("play", "old/a.level"), (Setup){0});
    win(session, "First Tale");
    choose_to_quit(session, "s");
    scratch_write("old/campaign", TALES);
    session = session_gulch(WORDS("play", "old/b.level"), (Setup){0});
    win(session, "Second Tale");
    choose_to_quit(session, "s");
    assert_true(game_shell("mv old new"));
    session = session_gulch(WORDS("play", "new"), (Setup){0});
    session_until(session, session_shows(session, SHOWN_TALES) && session_shows(session, "by Ann"));
    choose(session, "s", "Levels", "First Tale *");
    session_expect(session, "Second Tale *");
}

/* The values as they are shown, from the default on. */
static const struct {
    const char *label, *key;
    int count;
    const char *values[6];
} OPTIONS[] = {
    {"Controls", "input", 3, {"auto", "held", "latched"}},
    {"Camera", "camera", 3, {"auto", "follow", "page"}},
    {"Race your ghost", "ghost", 2, {"on", "off"}},
    {"Bell", "bell", 2, {"off", "on"}},
    {"Assist: speed", "speed", 6, {"100%", "50%", "60%", "70%", "80%", "90%"}},
    {"Assist: no deaths", "no_deaths", 2, {"off", "on"}},
};

static void assert_stored(const char *key, const char *shown)
{
    const Field *field = field_find(CONFIG_FIELDS, key);
    char *value = string_format("%.*s", (int)strcspn(shown, "%"), shown);
    Config stored, expected = CONFIG_DEFAULTS;
    Error error;
    assert_true(field_parse(field, &expected, value, (Place){0}, &error));
    assert_true(config_load(&stored, CONFIG, &error));
    for (field = CONFIG_FIELDS; field->name; field++)
        assert_true(field_get(field, &stored) == field_get(field, &expected));
    config_free(&stored);
    free(value);
}

static void go_round(Session *session, int option, const char *key, int direction)
{
    int count = OPTIONS[option].count;
    for (int step = 1; step <= count; step++) {
        const char *value = OPTIONS[option].values[(count + direction * step) % count];
        session_type(session, key);
        session_until(session, row_shows(session, OPTIONS[option].label, value));
        assert_stored(OPTIONS[option].key, value);
    }
}

TEST(every_option_takes_every_value_both_ways_round)
{
    Session *session = start();
    choose(session, "ssss", "Options", SHOWN_IN_OPTIONS);
    for (int option = 0; option < COUNT_OF(OPTIONS); option++) {
        go_to(session, option ? "s" : "", OPTIONS[option].label);
        go_round(session, option, "\033[C", 1);
        go_round(session, option, "\033[D", -1);
        go_round(session, option, "\r", 1);
    }
    go_to(session, "s", OPTIONS[0].label); /* there are no more */
    session_type(session, "q");
    assert_int_equal(session_finish(session), 0);
    assert_false(session_shows(session, "config"));
}

TEST(a_change_of_controls_holds_at_once)
{
    Session *session = game_play(YARD, NULL, (Setup){.kitty = true});
    choose(session, "pww", "Options", SHOWN_IN_OPTIONS);
    session_type(session, "app\033[C\033[1;1:3C");
    session_expect(session, "running >>");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(the_title_and_the_level_list),
        session_test(the_pause_menu),
        session_test(the_results_and_the_ending),
        session_test(the_packs_on_the_title),
        session_test(a_guest_sees_only_the_installed_packs),
        session_test(progress_follows_a_folder_that_gains_an_id_and_moves),
        session_test(every_option_takes_every_value_both_ways_round),
        session_test(a_change_of_controls_holds_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
