/* `gulch check` on whole files and folders: all that it says, in order. */
#include "base/error.h"
#include "base/memory.h"
#include "support/check.h"
#include "support/command.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define MAP "[map]\n@ >\n###\n"

/* `starts` has the start of each line of standard error, one to a line. */
static void expect(const char *path, int status, const char *starts)
{
    Outcome outcome = GULCH("check", path);
    const char *line = outcome.err;
    bool matches = outcome.status == status;
    while (matches && *starts) {
        size_t length = strcspn(starts, "\n");
        matches = strncmp(line, starts, length) == 0;
        starts += length + (starts[length] != '\0');
        line += matches ? strcspn(line, "\n") + 1 : 0;
    }
    assert_that(matches && !*line, "%s gave %d:\n%s", path, outcome.status, outcome.err);
    outcome_free(&outcome);
}

static void expect_of(const char *path, const char *text, int status, const char *starts)
{
    scratch_write(path, text);
    expect(path, status, starts);
}

TEST(a_level_has_all_its_faults_listed_and_then_its_scripts)
{
    scratch_write("e.lua",
                  "enemy { vars = { n = 1 } }\nstate 'a' { tick = function(me) me.x = 1 end }");
    expect_of("a.level",
              "format = 2\nscript = nothing\nhue = red\n[physics]\ngravity = x\n[legend]\n"
              "a = e n=x speed=-1 m=2\nb = gaurd\nc = e width=9\nd = sign\n"
              "[map]\n@ ? b a d#c#a b\n###############\n",
              1,
              "a.level:2: column 10: there is no script\na.level:3: column 1: unknown key\n"
              "a.level:5: column 11: gravity\na.level:7: column 9: n cannot\n"
              "a.level:7: column 17: speed is out\na.level:7: column 20: e has no parameter\n"
              "a.level:8: column 5: there is no script\na.level:10: column 5: this sign\n"
              "a.level:12: column 3: unknown glyph\na.level:12: column 11: there is no room\n"
              "e.lua:2: me.x");
}

TEST(a_script_has_all_its_faults_listed_even_if_it_does_not_load)
{
    expect_of("e.lua", "enemy { sped = 1,\n colr = 2 }\nstate 'a' { tick = 1,\n after(1, 'b') }", 1,
              "e.lua:1: unknown parameter 'sped'\ne.lua:2: unknown parameter 'colr'\n"
              "e.lua:3: tick cannot\ne.lua:4: unknown state 'b'");
    expect_of("e.lua",
              "enemy { sped = 1 }\nstate 'a' { when(see_player, 'b') }\n"
              "state 'b' { hp = -1, after(1, 'd'),\n tick = function(me) wiat() return 'c' end }\n"
              "state 'c' { tick = function(me) wait() end }",
              1,
              "e.lua:1: unknown parameter\ne.lua:2: unknown global 'see_player'\n"
              "e.lua:3: hp is out\ne.lua:3: unknown state 'd'\ne.lua:4: unknown global 'wiat'\n"
              "e.lua:5: wait works");
    expect_of("e.lua", "enemy {}\nstate 'a' { tick = function(me) me:ptrol() end }\nred green", 1,
              "e.lua:2: unknown method\ne.lua:3: syntax error");
    scratch_write("base.lua", "enemy {} state 'rest' {} function helper() end");
    expect_of(
        "e.lua",
        "oops()\nenemy { extends = 'base' }\nstate 'a' { tick = function() helper() return 'rest' end }",
        1, "e.lua:1: unknown global 'oops'");
}

TEST(a_long_list_says_where_it_stops)
{
    Buffer script = {0}, starts = {0};
    buffer_puts(&script, "enemy {} local function f(me) ");
    for (int line = 1; line <= 2 * FAULTS_MAX; line++) {
        buffer_puts(&script, "me.x = 1\n");
        if (line <= FAULTS_MAX)
            buffer_printf(&starts, "e.lua:%d: \n", line);
    }
    buffer_puts(&script, "end");
    buffer_puts(&starts, "e.lua: the list stops at 50");
    expect_of("e.lua", script.data, 1, starts.data);
    buffer_free(&script);
    buffer_free(&starts);
}

TEST(a_lone_script_is_checked_as_what_it_is)
{
    expect_of("m.lua",
              "local m = {}\nfunction m.tick(me) me:touching() return 'theirs' end\nreturn m", 0,
              "");
    expect_of("m.lua", "state 'x' { after(1, 'theirs') }\nreturn {}", 0, "");
    expect_of("m.lua", "local m = {}\nfunction m.tick(me) me:tuching() end\nreturn m", 1,
              "m.lua:2: unknown method");
    expect_of("m.lua", "local m = {}\nfunction m.f()\nreturn m", 1, "m.lua:4: 'end' expected");
    expect_of(
        "l.lua",
        "level {} local x = waypoint(3).x state 'a' { tick = function(me) me:shout('go'); me.vars.x = x; win() end }",
        0, "");
    expect_of("l.lua", "level {}\nstate 'a' { tick = function(me) me:say('hi') end }", 1,
              "l.lua:2: a level's script has no body");
    expect_of("none.lua", "local n = 1", 1, "none.lua:1: this script defines no enemy");
    scratch_write("maker.lua", "return function() thing {} end");
    expect_of("made.lua", "return require('maker')()", 0, "");
}

TEST(modules_are_followed_and_reported_once)
{
    scratch_write("f/wrong.lua", "return { go = function(me)\n me:ptrol() end }");
    scratch_write("f/late.lua", "return { 1 2 }");
    scratch_write("f/a.lua", "local wrong = require 'wrong' enemy {}");
    scratch_write(
        "f/b.lua",
        "enemy {} state 'a' { tick = function()\n require('wrong') require 'late'\n require('nothing') end }");
    expect(
        "f", 1,
        "f/wrong.lua:2: unknown method\nf/late.lua:1: '}' expected\nf/b.lua:3: there is no script");
    scratch_write("g/needy.lua", "return function() return PACE end");
    scratch_write("g/user.lua", "PACE = 3 require 'needy' enemy {}");
    expect("g", 0, "");
}

TEST(a_pack_is_checked_whole)
{
    scratch_write("p/campaign", "format = 2\nid = p\none\n");
    scratch_write("p/one.level", "format = 2\nscript = rules\n[map]\n@\n#\n");
    scratch_write("p/scripts/rules.lua", "level {}");
    scratch_write("p/common.lua", "return 1");
    scratch_write("p/scripts/spare.lua", "require 'common' enemy {}");
    scratch_write("p/tapes/one.tape", "3 right\n");
    expect("p", 0, "");
    scratch_write("p/campaign", "format = 2\nlost\n[Empty]\n[Full]\none\none\n");
    scratch_write("p/scripts/spare.lua", "enemy { sped = 1 }");
    scratch_write("p/tapes/one.tape", "3 rihgt\n1\nx left\n");
    expect("p", 1,
           "p/campaign:2: there is no level p/lost.level\np/campaign:3: the chapter\n"
           "p/campaign:6: 'one' is repeated\np/scripts/spare.lua:1: \np/tapes/one.tape:1: \n"
           "p/tapes/one.tape:3: ");
}

TEST(so_are_its_bonus_levels_and_its_story)
{
    scratch_write("p/one.level", "[map]\n@$$>\n####\n");
    scratch_write("p/campaign", "format = 2\none\nbonus = extra\ngems = 2\n");
    expect("p", 1, "p/campaign:3: there is no level p/extra.level");
    scratch_write("p/extra.level", "[map]\n@$>\n###\n");
    expect("p", 0, "");
    Outcome solved = GULCH("solve", "p");
    assert_contains(solved.out, "p/extra.level: won");
    outcome_free(&solved);
    char *campaign = string_format(
        "format = 2\none\nbonus = extra\ngems = 3\nstory = %0540d\nending = %0541d\n", 0, 0);
    scratch_write("p/campaign", campaign);
    free(campaign);
    expect("p", 0,
           "p/campaign:3: warning: this bonus level needs 3 gems, and its chapter has 2\n"
           "p/campaign:6: warning: this story is cut short");
}

TEST(what_is_unwise_is_a_warning)
{
    expect_of("a.level", "[map]\n   !\n\n@       !>\n##^^^#####\n", 0,
              "a.level:2: column 4: warning: a player who respawns at this checkpoint");
    scratch_write(
        "e.lua",
        "enemy { vars = { speed = 1 } } state 'a' { tick = function(me) print(1) me:seek(player) end }");
    expect_of("a.level",
              "[legend]\ne = e speed=9\n[map]\n@   e                !>\n#######################\n",
              0,
              "a.level:2: column 7: warning: 'speed' is both\n"
              "a.level:4: column 1: warning: a player who respawns at this start");
    expect_of(
        "a.level",
        "[legend]\ne = e vars.speed=9\n[map]\n@                   e >\n#######################\n",
        0, "");
    expect_of("config", "key.hop = q\nspeed = 0\ncolr = true\n", 1,
              "config:1: warning\nconfig:2: \nconfig:3: ");
    expect_of("config", "key.hop = p esc\n", 0, "config:1: warning: this leaves pause");
}

#define ROUTE(guard, rows)                                                                         \
    "[legend]\ng = " guard " route=1,2\nD = gate open=d\nk = lever opens=d\n[map]\n\n\n\n" rows

TEST(a_waypoint_that_a_patrol_misses_is_a_warning)
{
    static const char *const MISSED[] = {
        ROUTE("guard", "\n@ #  1  g     2 >\n##########  #####\n"),
        ROUTE("guard", "             2  >\n@ #  1  g  ######\n#################\n"),
        ROUTE("guard", "\n@ #  1  g  ^  2 >\n#################\n"),
    };
    for (int i = 0; i < COUNT_OF(MISSED); i++)
        expect_of(
            "a.level", MISSED[i], 0,
            i == 1
                ? "a.level:9: column 14: warning: the guard from line 10 cannot get to waypoint 2"
                : "a.level:10: column 15: warning: the guard");
    expect_of("a.level", ROUTE("guard", "\n@ #1    g     2  >\n###############  #\n"), 0, "");
    expect_of("a.level", ROUTE("guard", "           D\n@k#  1  g  D  2 >\n#################\n"), 0,
              "");
    scratch_write("still.lua", "enemy {} state 'a' {}");
    expect_of("a.level", ROUTE("still", "\n@ #  1  g     2 >\n##########  #####\n"), 0, "");
    scratch_write("bold.lua",
                  "enemy {} state 'a' { tick = function(me) me:patrol { drop = true } end }");
    expect_of("a.level", "[legend]\ng = bold route=1\n[map]\n\n@ # g\n######   1 >\n############\n",
              0, "");
}

static void expect_of_gate(const char *opener, const char *starts)
{
    char *level = string_format(
        "[legend]\nD = gate open=door\no = %s\n[map]\n\n     D\n@ o  D >\n########\n", opener);
    expect_of("a.level", level, 0, starts);
    free(level);
}

TEST(a_gate_that_nothing_opens_is_a_warning)
{
    scratch_write("plain.lua", "thing { signal = 'door' }");
    scratch_write("joins.lua",
                  "thing {} state 'a' { enter = function() signal('do' .. 'or') end }");
    scratch_write("formats.lua",
                  "thing {} state 'a' { enter = function() signal(('do%s'):format('or')) end }");
    scratch_write("parent.lua",
                  "thing {} state 'a' { on_use = function(me) me:spawn('plain') end }");
    static const char *const OPENERS[] = {"lever", "lever opens=door", "bat signal=door", "plain",
                                          "joins", "formats",          "parent"};
    for (int i = 0; i < COUNT_OF(OPENERS); i++)
        expect_of_gate(OPENERS[i], "");
    expect_of_gate(
        "lever opens=dor",
        "a.level:6: column 6: warning: nothing raises the signal 'door', so this gate never opens (did you mean");
    expect_of_gate("bat signal=other", "a.level:6: column 6: warning: nothing raises");
    expect_of(
        "a.level",
        "[legend]\no = lever\ns = sign text=\"{until door}a{after dor}b\"\n[map]\n\n@ o s >\n#######\n",
        0, "a.level:6: column 5: warning: nothing raises the signal 'dor', so this sign never");
}

TEST(a_kind_that_does_not_exist_is_a_warning)
{
    expect_of("e.lua",
              "enemy {}\nstate 'a' { tick = function(me)\nenemies('gaurd')\nme:nearby(3, 'x1y')\n"
              "me:touching 'x2y'\nenemies('guard') enemies('e') enemies(me.kind) end }",
              0,
              "e.lua:3: warning: this finds nobody, since there is no script gaurd.lua (did you\n"
              "e.lua:4: warning\ne.lua:5: warning");
    expect_of("a.level", "[legend]\ne = e\n[map]\n@ e >\n#####\n", 0,
              "e.lua:3: warning\ne.lua:4: warning\ne.lua:5: warning");
}

TEST(a_level_that_its_campaign_leaves_out_is_a_warning)
{
    scratch_write("p/campaign", "a\n");
    scratch_write("p/a.level", MAP);
    scratch_write("p/b.level", MAP);
    expect("p", 0, "p/b.level:1: warning: this level is not in p/campaign");
}

TEST(a_pack_that_is_not_unpacked_says_so)
{
    scratch_write("p/inner/campaign", "a\n");
    expect("p", 1, "p: the pack is one folder too deep (move p/inner up");
    expect_of("p.zip", "PK", 1, "p.zip: this is an archive");
}

TEST(an_expectation_that_can_never_be_tried_is_an_error)
{
    expect_of("a.tape",
              "30 right\nexpect player.x = 5\nexpect plyer.x > 1\nexpect player.x != 1\n"
              "expect enemies('guard')[1].state == 'chase' and math.abs(shared.n) > 1\n"
              "expect (function(a) return a end)(false)\n",
              1,
              "a.tape:2: this cannot be tried: ')' expected near '=' (to compare, write ==)\n"
              "a.tape:3: this cannot be tried: unknown global 'plyer' (did you mean\n"
              "a.tape:4: this cannot be tried: ')' expected near '!' (Lua writes != as ~=");
}

TEST(habits_from_other_languages_get_advice)
{
    static const char *const CASES[][2] = {
        {"if n != 1 then end", "~="},      {"if !n then end", "as not"},
        {"if n && n then end", "as and"},  {"if n || n then end", "as or"},
        {"n += 1", "n = n + 1"},           {"n -= 1", "n = n - 1"},
        {"if n = 1 then end", "write =="}, {"; // note", "starts with --"},
    };
    scratch_write("e.lua", "enemy {} state 'a' { tick = function() require 'late' end }");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *source = string_format("local n\n%s\nreturn n", CASES[i][0]);
        scratch_write("late.lua", source);
        for (int alone = 0; alone <= 1; alone++) {
            Outcome outcome = GULCH("check", alone ? "late.lua" : "e.lua");
            assert_contains(outcome.err, "late.lua:2: ");
            assert_contains(outcome.err, CASES[i][1]);
            outcome_free(&outcome);
        }
        free(source);
    }
}

TEST(a_file_that_takes_a_stock_script_s_place_is_named)
{
    scratch_write("wits.lua", "return { pace = 4 }");
    scratch_write("imp.lua", "enemy { speed = require('wits').pace }");
    expect_of("a.level", "[legend]\ni = imp\n[map]\n@ #  i >\n########\n", 0, "");
    scratch_write("a.level", "[legend]\ng = guard\n[map]\n\n\n@ #  g >\n########\n");
    Outcome checked = GULCH("check", "a.level"), run = GULCH("sim", "a.level");
    assert_contains(checked.err, "wits.lua:1: warning: this takes the place of the stock wits.lua");
    assert_contains(run.err, "wits.lua takes the place of the stock wits.lua");
    outcome_free(&checked);
    outcome_free(&run);
}

TEST(the_game_itself_is_warned_of_nothing)
{
    static const char *const FOLDERS[] = {"levels", "scripts"};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        char *folder = source_path(FOLDERS[i]);
        expect(folder, 0, "");
        free(folder);
    }
}

TEST(a_pipe_is_read_only_if_something_writes_to_it)
{
    assert_int_equal(mkfifo("a.level", 0600) | mkfifo("a.lua", 0600), 0);
    expect("a.level", 1, "a.level: nothing writes to this pipe");
    expect("a.lua", 1, "a.lua: nothing writes to this pipe");

    /* This writer is there from the start, but says nothing for longer than check would wait. */
    int reader = open("a.level", O_RDONLY | O_NONBLOCK), writer = open("a.level", O_WRONLY);
    pid_t child = fork();
    if (child == 0) {
        sleep(2);
        _exit(write(writer, MAP, strlen(MAP)) < 0);
    }
    close(writer);
    expect("a.level", 0, "");
    close(reader);
    waitpid(child, NULL, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_level_has_all_its_faults_listed_and_then_its_scripts),
        scratch_test(a_script_has_all_its_faults_listed_even_if_it_does_not_load),
        scratch_test(a_long_list_says_where_it_stops),
        scratch_test(a_lone_script_is_checked_as_what_it_is),
        scratch_test(modules_are_followed_and_reported_once),
        scratch_test(a_pack_is_checked_whole),
        scratch_test(so_are_its_bonus_levels_and_its_story),
        scratch_test(what_is_unwise_is_a_warning),
        scratch_test(a_waypoint_that_a_patrol_misses_is_a_warning),
        scratch_test(a_gate_that_nothing_opens_is_a_warning),
        scratch_test(a_kind_that_does_not_exist_is_a_warning),
        scratch_test(a_level_that_its_campaign_leaves_out_is_a_warning),
        scratch_test(a_pack_that_is_not_unpacked_says_so),
        scratch_test(an_expectation_that_can_never_be_tried_is_an_error),
        scratch_test(habits_from_other_languages_get_advice),
        scratch_test(a_file_that_takes_a_stock_script_s_place_is_named),
        scratch_test(the_game_itself_is_warned_of_nothing),
        scratch_test(a_pipe_is_read_only_if_something_writes_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
