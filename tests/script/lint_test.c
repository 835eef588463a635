/* What `check` finds in code that has not run, what it lets be, and how little of it stops a
 * reload. */
#include "run/run.h"
#include "support/check.h"
#include "support/command.h"
#include "support/scratch.h"

/* Each case is a piece of a script, and all that is said of it: one line, or nothing. */
typedef const char *const Case[2];

#define IN_TICK "enemy {} state 'b' {} state 'a' { tick = function(me)\n", "\nend }"
#define AT_TOP "enemy {}\n", ""
#define EXPECT(frame, cases) expect_all(frame, cases, COUNT_OF(cases))

static void write_level(const char *before, const char *piece, const char *after)
{
    char *script = string_format("%s%s%s", before, piece, after);
    scratch_write("e.lua", script);
    scratch_write("a.level", "[legend]\ne = e\n[map]\n@          e >\n##############\n");
    free(script);
}

static void expect_all(const char *before, const char *after, Case *cases, int count)
{
    for (int i = 0; i < count; i++) {
        const char *complaint = cases[i][1];
        write_level(before, cases[i][0], after);
        Outcome outcome = GULCH("check", "a.level");
        bool as_expected = *complaint ? outcome.status == 1 && strstr(outcome.err, complaint) &&
                                            !strchr(outcome.err, '\n')[1]
                                      : outcome.status == 0 && !*outcome.err;
        assert_that(as_expected, "%s\ngave %d: %s", cases[i][0], outcome.status, outcome.err);
        outcome_free(&outcome);
    }
}

TEST(assignments_that_always_fail)
{
    static Case CASES[] = {
        {"me.y = 1", "e.lua:2: me.y cannot be assigned (use me:move_to)"},
        {"me.state = 'b'", "me.state cannot be assigned (return the state's name)"},
        {"me.vx, me.on_ground, me.vy = 1, true, 2", "me.on_ground cannot be assigned"},
        {"function me.seek() end", "me.seek cannot be assigned"},
        {"player.facing = 1", "player.facing cannot be assigned"},
        {"local prey = player; prey.vx = 0", "player.vx cannot be assigned"},
        {"me.color = 'gren'", "color cannot be 'gren' (did you mean 'green'?)"},
        {"me.hp, me.speed = 1, -1", "speed is out of range at -1"},
        {"me.vision.rnage = me.x", "unknown parameter 'vision.rnage' (did you mean 'range'?)"},
        {"me.light = { range = 'far' }", "light.range cannot be a string"},
        {"print(player.state)", "the player has no 'state'"},
        {"player:jump()", "the player has no methods"},
        {"print(me.gems)", "an enemy has no 'gems' (write player.gems)"},
        {"me.vx, me.vy, me.facing, me.home, me.suspicion = 1, 2, -1, player, 0", ""},
        {"me.vars.x, me.vision.range, me.vars, me.signal = 1, 2.5e+1, {}, nil", ""},
        {"local t = { me.x, y = me.y }; t[me.id] = me.x == 1", ""},
        {"local a, b = 1, me.x\nb = a", ""},
        {"pcall(function() me.x = 1 end)", ""},
    };
    EXPECT(IN_TICK, CASES);
}

TEST(options_and_parameters_in_calls)
{
    static Case CASES[] = {
        {"me:navigate(player, { sped = me.x })", "unknown option 'sped' (did you mean 'speed'?)"},
        {"me:patrol {\n ['puase'] = 1 }",
         "e.lua:3: unknown option 'puase' (did you mean 'pause'?)"},
        {"me:strike { raech = 1 }", "(did you mean 'reach'?)"},
        {"me:shoot({ x = 1, y = 2 }, { life = 'long' })", "life cannot be a string"},
        {"push(player, { x = 1, z = 2 })", "unknown option 'z'"},
        {"me:spawn('bat', me, { fuse = 3 })", "unknown parameter 'fuse' (pass your own data"},
        {"spawn('bat', me, { vision = { angel = 3 } })", "(did you mean 'angle'?)"},
        {"spawn('batt', me)", "there is no script batt.lua"},
        {"me:seek({ x = 1, y = 2, tag = 3 }, { speed = 2, nothing = nil })", ""},
        {"me:spawn('bat', me, { hp = me.hp, sprite = { 'v' }, vars = { fuse = 3 } })", ""},
        {"local function push(a, b) return a, b end push(1, { z = 2 })", ""},
    };
    EXPECT(IN_TICK, CASES);
}

TEST(waiting_outside_run)
{
    static Case CASES[] = {
        {"state 'a' { enter = function() if player.hidden then wait() end end }",
         "e.lua:2: wait works only inside run"},
        {"state 'a' { when(function() wait(1) end, 'a') }", "wait works only inside run"},
        {"local function ouch() wait(1) end\nstate 'a' { on_hurt = ouch }", "e.lua:2: wait works"},
        {"local function nap() wait(1) end\nstate 'a' { tick = function() nap() end }",
         "e.lua:3: nap calls wait"},
        {"local function made()\n return function() wait(1) end end\nstate 'a' { tick = made() }",
         "e.lua:3: wait works"},
        {"local function nap(now) if not now then return end wait(1) end\n"
         "state 'a' { tick = function() nap(false) end, run = function() nap(true) end }",
         ""},
        {"state 'a' { enter = function(me) me.vars.plan = function() wait(1) end end }", ""},
        {"local clock = { tick = function() wait(1) end }\nstate 'a' { run = clock.tick }", ""},
        {"function wait() end state 'a' { tick = function() wait() end }", ""},
    };
    EXPECT(AT_TOP, CASES);
}

TEST(tests_that_are_joined_or_not_called)
{
    static Case RULES[] = {
        {"state 'a' { when(within(3) and at_home, 'a') }",
         "'and' does not work on tests, which are functions (write all_of(a, b))"},
        {"state 'a' { once((sees_player) or at_home, 'a') }", "(write any_of(a, b))"},
        {"local near = within(2)\nlocal either = near or at_home", "e.lua:3: 'or' does not work"},
        {"local function hurt(me) return me.hp < 2 end always { when(hurt and at_home, 'a') } state 'a' {}",
         "'and' does not work"},
        {"state 'a' { tick = function() return not at_home end }", "at_home is not called"},
        {"local function later() return not sees_player end", "(write negate(a))"},
        {"state 'a' { when(function(me) return me.hp == 1 and sees_player end, 'a') }",
         "the test sees_player is not called, so it is always true (write sees_player(me))"},
        {"local hard, mine = true, nil state 'a' { when(hard and sees_player or at_home, 'a'),"
         "when(mine or within(3), 'a'), when(all_of(at_home, negate(sees_player)), 'a') }",
         ""},
    };
    static Case CONDITIONS[] = {
        {"if sees_player then return 'b' end", "e.lua:2: the test sees_player is not called"},
        {"if sees_player and at_home then return 'b' end", "sees_player is not called"},
        {"while me.hp > 1 and not (within(3)) do end", "(write within(...)(me))"},
        {"repeat until (me.hp == 1 or lost_for(1))", "lost_for is not called"},
        {"if me.wall_ahead then me:jump() end", "(write me:wall_ahead())"},
        {"if sees_player(me) and not within(3)(me) or me.vars.f == at_home then end", ""},
        {"local at_home = me.x == 1; if at_home and me.on_ground then end", ""},
    };
    EXPECT(AT_TOP, RULES);
    EXPECT(IN_TICK, CONDITIONS);
}

TEST(metamethods_that_are_put_in_afterwards)
{
    static Case CASES[] = {
        {"meta.__mode = 'k'", "e.lua:2: __mode is not available"},
        {"getmetatable(t)['__gc'] = print", "__gc is not available"},
        {"function meta:__close() end", "__close is not available"},
        {"rawset(meta, '__mode', 'v')", "__mode is not available"},
        {"local function later() return setmetatable({}, { __mode = 'k' }) end", "__mode is not"},
        {"local weak = { __mode = 'k' }\nsetmetatable({}, weak)", "__mode is not"},
        {"meta.__mode = nil; meta.__index = meta; print(meta.__gc ~= nil and '__close' or '')", ""},
    };
    expect_all("enemy {} local meta, print = {}, type local t = setmetatable({}, meta)\n", "",
               CASES, COUNT_OF(CASES));
}

TEST(what_only_looks_like_a_callback_or_a_handle)
{
    static Case CASES[] = {
        {"local gaits = { run = function() return 'gallop' end, tick = function() return 'tock' end }",
         ""},
        {"state 'a' { exit = function() return 'ignored' end }", ""},
        {"local me = { name = 'x' }; me.name = me.name:upper(); me.x = 1", ""},
        {"local function f() local player = { score = 0 }; player.score = 1 end", ""},
        {"local function f(list) for _, me in ipairs(list) do me.n = 1 end end", ""},
        {"local function rank(me) return me.score end rank { score = 1 }", ""},
        {"local tally = { add = function(me) me.n = 1 end } tally:add()", ""},
        {"table.sort({}, function(me, other) return me.n < other.n end)", ""},
        {"local meta = { __tostring = function(me) return me.title end }", ""},
        {"local function helper(me) return me.sped end", "unknown field 'sped'"},
        {"do local player = {} end local function f() return player.hiden end",
         "unknown field 'hiden'"},
        {"state 'a' { tick = function(self) self:ptrol() end }", "unknown method 'ptrol'"},
        {"local idle = { tick = function() return 'b' end } state 'a' (idle)", "unknown state 'b'"},
        {"state 'a' { tick = function(me) return me.hp > 1 and 'a' or 'c' end }",
         "unknown state 'c'"},
        {"local function a() return b() end local function b() end", "unknown global 'b'"},
        {"if player.hidden then local n = 1 else local function f() return n end end",
         "unknown global 'n'"},
        {"local function f() repeat local n = 1 until n; _G['m'] = 1; return m end", ""},
    };
    EXPECT(AT_TOP, CASES);
}

TEST(a_reload_is_refused_for_all_that_check_finds)
{
    static const char *const CASES[] = {
        "me:ptrol()",
        "wiat(1)",
        "return 'c'",
        "me:spawn('batt')",
        "me.seek(player)",
        "me.x = 1; player.vx = 1; me.speed = -1; print(player.state)",
        "wait(1); me:seek(player, { sped = 1 }); me:spawn('bat', me, { fuse = 1 })",
        "if sees_player and at_home then return me.hp > 1 and 'c' or 'd' end",
        "getmetatable(me.vars).__mode = 'k'; local prey = player; print(prey.nothing)",
        "print(later); local later = 1",
        "function lost.f() return True, { gone, n = 1 } end",
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        write_level("enemy {} state 'a' { tick = function(me)\n", CASES[i], "\nend }");
        Error error;
        Run *run = run_open_named(&(RunOptions){0}, "a.level", NULL, &error);
        scripts_lint(run->scripts);
        assert_that(run->faults.count > 0, "%s", CASES[i]);
        Outcome outcome = GULCH("check", "a.level");
        assert_int_equal(outcome.status, 1);
        outcome_free(&outcome);
        run_close(run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(assignments_that_always_fail),
        scratch_test(options_and_parameters_in_calls),
        scratch_test(waiting_outside_run),
        scratch_test(tests_that_are_joined_or_not_called),
        scratch_test(metamethods_that_are_put_in_afterwards),
        scratch_test(what_only_looks_like_a_callback_or_a_handle),
        scratch_test(a_reload_is_refused_for_all_that_check_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
