/* `gulch check` on scripts, and on what a legend says to them. */
#include "scripted.h"

#include "support/command.h"

#include <string.h>

static void expect(const char *path, const char *text, const char *complaint)
{
    scratch_write(path, text);
    Outcome outcome = GULCH("check", path);
    assert_that(outcome.status == (*complaint != '\0') && strstr(outcome.err, complaint) &&
                    (*complaint || !*outcome.err),
                "%s\ngave %d: %s", text, outcome.status, outcome.err);
    outcome_free(&outcome);
}

TEST(mistakes_in_definitions)
{
    static const char *const CASES[][2] = {
        {"enemy {}\n\nstate 'a' { tick = function(me) me:patrol( end }",
         "e.lua:3: unexpected symbol"},
        {"enemy {\n hp = 1,\n sped = 3 }",
         "e.lua:3: unknown parameter 'sped' (did you mean 'speed'?)"},
        {"enemy {\n vision = {\n rnage = 3 } }",
         "e.lua:3: unknown parameter 'vision.rnage' (did you mean 'range'?)"},
        {"enemy {\n speed = 'fast' }", "e.lua:2: speed cannot be a string (use a number)"},
        {"enemy {\n speed = -1 }", "e.lua:2: speed is out of range at -1 (use 0 to 1000)"},
        {"enemy {\n body = 'flier' }", "e.lua:2: body cannot be 'flier' (did you mean 'flyer'?)"},
        {"enemy {\n sprite = { 1 } }", "e.lua:2: cannot read this sprite"},
        {"enemy {\n tick = print }", "e.lua:2: 'tick' is in the wrong table"},
        {"enemy {\n extends = 'gaurd' }",
         "e.lua:2: there is no script gaurd.lua (did you mean 'guard'?)"},
        {"enemy {}\nstate 'a' {\n tik = print }",
         "e.lua:3: unknown parameter 'tik' (did you mean 'tick'?)"},
        {"enemy {}\nstate 'a' {\n tick = 3 }", "e.lua:3: tick cannot be a number"},
        {"enemy {}\nstate 'a' { when(within, 'a') }", "e.lua:2: this test needs a number"},
        {"enemy {\n extends = 'guard.lua' }", "e.lua:2: there is no script guard.lua.lua (leave"},
        {"enemy {\n sprite = '/\\' }", "write a backslash twice"},
        {"enemy {\n color = \u201cred\u201d }", "e.lua:2: these are curly quotes"},
        {"enemy {\n look = \u20133 }", "e.lua:2: '\u2013', U+2013, cannot stand outside a string"},
        {"enemy {}\nstate 'a' { print }", "e.lua:2: item 1 is no rule"},
        {"enemy {}\nstate 'chase' {\n after(1, 'chse') }",
         "e.lua:3: unknown state 'chse' (did you mean 'chase'?)"},
        {"enemy {}\nstate 'a' {\n when(see_player, 'a') }",
         "e.lua:3: unknown global 'see_player' (did you mean 'sees_player'?)"},
        {"enemy {}\nstate 'a' {}\nstate 'a' {}", "e.lua:3: the state 'a' is repeated: line 2"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        expect("e.lua", CASES[i][0], CASES[i][1]);
}

TEST(mistakes_in_code_that_has_not_run)
{
    static const char *const CASES[][2] = {
        {"me:ptrol()", "e.lua:3: unknown method 'ptrol' (did you mean 'patrol'?)"},
        {"me:wait(1)", "e.lua:3: unknown method 'wait' (it is a global"},
        {"print(me.last_sen)", "e.lua:3: unknown field 'last_sen' (did you mean 'last_seen'?)"},
        {"self:patrol()", "e.lua:3: unknown global 'self'"},
        {"me.seek(player)", "e.lua:3: this call needs me"},
        {"print(math.flor(1))", "e.lua:3: unknown function 'math.flor' (did you mean 'floor'?)"},
        {"for _, player in ipairs { { n = 1 } } do print(player.n, math.floor(1)) end", ""},
        {"wiat(1)", "e.lua:3: unknown global 'wiat' (did you mean 'wait'?)"},
        {"me:seek(palyer)", "e.lua:3: unknown global 'palyer' (did you mean 'player'?)"},
        {"return 'frist'", "e.lua:3: unknown state 'frist' (did you mean 'first'?)"},
        {"if me.hp then for _ = 1, 2 do return 'elsewhere' end end",
         "e.lua:3: unknown state 'elsewhere' (use one of: first, second)"},
        {"local function f() return 'frist' end return 'fir' .. f()", ""},
        {"me:spawn('betle')", "e.lua:3: there is no script betle.lua (did you mean 'beetle'?)"},
        {"-- me:nope()\nprint('me:nope()', [==[ me:nope() ]] ]==]) --[[ nope() ]]", ""},
        {"local a <const>, b = 1e5, 0xff for i, v in ipairs { a, b } do goto on; print(i, v) ::on:: end",
         ""},
        {"local t = { n = 1 } function t:m(p, ...) return self.n .. p, 'other' end g, h = t.me, t print(g, h)",
         ""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *script = string_format(
            "enemy {} state 'first' {}\nstate 'second' { run = function(me)\n%s\nend }",
            CASES[i][0]);
        expect("e.lua", script, CASES[i][1]);
        free(script);
    }
}

TEST(mistakes_in_a_legend)
{
    static const char *const CASES[][2] = {
        {"gaurd", "a.level:2: column 5: there is no script gaurd.lua (did you mean 'guard'?)"},
        {"guard sped=3",
         "a.level:2: column 11: guard has no parameter 'sped' (did you mean 'speed'?)"},
        {"guard speed=1,5", "a.level:2: column 17: speed cannot be '1,5': a comma is ambiguous"},
        {"guard route=1", "a.level:2: column 17: the route needs a waypoint 1"},
        {"sentry period=long", "a.level:2: column 19: period cannot be 'long'"},
        {"sentry vars.perod=3", "(did you mean 'period'?)"},
        {"guard vars.door1=north vars.door2=south vars.doors=2", ""},
        {"guard width=9", "a.level:4: column 4: there is no room here for a guard"},
        {"sentry Period=3 facing=left", ""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *level = string_format("[legend]\ne = %s\n[map]\n@  e >\n######\n", CASES[i][0]);
        expect("a.level", level, CASES[i][1]);
        free(level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(mistakes_in_definitions),
        scratch_test(mistakes_in_code_that_has_not_run),
        scratch_test(mistakes_in_a_legend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
