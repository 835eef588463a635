/* A broken script fails alone, once, and with its own line. */
#include "scripted.h"

#include "lua/pattern.h"
#include "support/command.h"

#include <string.h>

#define WORK "too much work"

/* Each runs on line 3, and must fail there with a message that holds the second string. */
static const char *const BROKEN[][2] = {
    {"while true do end", WORK},
    {"::again:: goto again", WORK},
    {"while true do pcall(function() while true do end end) end", WORK},
    {"while true do xpcall(error, function() while true do end end) end", WORK},
    {"xpcall(function() while true do end end, function() while true do end end)", WORK},
    {"setmetatable({}, { __gc = function() while true do end end })", "__gc"},
    {"local x <close> = setmetatable({}, { __close = function() while true do end end })",
     "__close"},
    {"local m = {} local t = setmetatable({}, m) m.__close = function() while true do end end local x <close> = t",
     WORK},
    {"setmetatable({}, { __mode = 'k' })", "__mode"},
    {"local function f() return 1 + f() end f()", "recurses"},
    {"local t = setmetatable({}, { __index = function(t, k) return t[k] end }) print(t.x)",
     "stack overflow"},
    {"('a'):rep(40):find(('a*'):rep(30) .. 'b')", WORK},
    {"('a'):rep(30):match(('a?'):rep(30) .. ('a'):rep(30) .. 'b')", WORK},
    {"('a'):rep(20000):gsub('.-b', '')", WORK},
    {"for _ in ('a'):rep(20000):gmatch('(a*)%1b') do end", WORK},
    {"('('):rep(100000):find('%b()')", WORK},
    {"('a'):rep(200000):find(('a'):rep(100000) .. 'b', 1, true)", WORK},
    {"('a'):rep(20000):gsub('', ('%0'):rep(100000))", WORK},
    {"local function f(...) return f(1, ...) end f()", WORK},
    {"(''):rep(1e15)", WORK},
    {"string.pack('c1000000000', '')", "memory"},
    {"table.move({}, 1, 1e15, 2)", WORK},
    {"table.insert(setmetatable({}, { __len = function() return 1e15 end }), 1, 1)", WORK},
    {"table.remove(setmetatable({}, { __len = function() return 1e15 end }), 1)", WORK},
    {"table.sort(setmetatable({}, { __len = function() return 1e9 end }))", WORK},
    {"table.concat(setmetatable({}, { __index = type }), '', 1, 1e15)", WORK},
    {"table.unpack({}, 1, 1e9)", WORK},
    {"local t = {} for i = 1, 1000 do t[i] = -i end while true do table.sort(t) end", WORK},
    {"local s = 'x' while true do s = s .. s end", "memory"},
    {"local s = ('x'):rep(100000) while true do local _ = s .. 'y' end", WORK},
    {"local a, b = ('x'):rep(500000), ('x'):rep(500000) while a == b do end", WORK},
    {"local a, b = ('\\0'):rep(100000), ('\\0'):rep(100000) while a <= b do end", WORK},
    {"while true do me:spawn('e') end", WORK},
    {"while true do me:shout('x', 9) me:shoot(player) end", WORK},
    {"while true do raycast({ x = 1, y = -1e6 }, { x = 1, y = 0 }) end", WORK},
    {"error(setmetatable({}, { __tostring = function() error 'again' end }))", "raised a table"},
    {"error(setmetatable({}, { __tostring = function() while true do end end }))",
     "raised a table"},
    {"error()", "raised a nil"},
    {"error('bare', 0)", "bare"},
    {"string.rep = nil getmetatable('').__index = nil ; ('x'):len()", "index"},
    {"io.open('x')", "'io' is not available"},
    {"os.exit()", "'os' is not available"},
    {"load('')", "'load' is not available"},
    {"require 'x'", "there is no script x.lua"},
    {"coroutine.wrap(print)", "'coroutine' is not available"},
    {"collectgarbage()", "'collectgarbage' is not available"},
    {"debug.sethook()", "'debug' is not available"},
    {"string.dump(print)", "dump"},
    {"('%p'):format(me)", "%p"},
    {"for _ in pairs { [{}] = 1 } do end", "no fixed order"},
    {"me:seek(plyer)", "did you mean 'player'?"},
    {"me:saek(player)", "did you mean 'seek'?"},
    {"me.seek(player)", "colon"},
    {"me:seek()", "a target cannot be"},
    {"me:seek(player, { wieght = 2 })", "did you mean 'weight'?"},
    {"me:seek { x = 0/0, y = 0 }", "NaN"},
    {"me.vx = 1/0", "infinity"},
    {"me.speed = 'fast'", "use a number"},
    {"me.x = 3", "cannot be assigned"},
    {"me.mood = 3", "me.vars"},
    {"player.vx = 3", "only as itself"},
    {"me:nearby(99)[1]:die()", "only as itself"},
    {"me:spawn('../e')", "not the name of a script"},
    {"me:spawn('gaurd')", "did you mean 'guard'?"},
    {"local t = {} t[1] = t me:shout('x', 9, t)", "nested too deeply"},
    {"me:shout('x', 9, print)", "cannot be copied"},
    {"set_tile(me, 'Q')", "no tile"},
    {"state 'late' {}", "only while the script loads"},
};

static void expect_contained(const char *callback, const char *statement, const char *message)
{
    char *script =
        string_format("enemy {}\nstate 'a' { %s = function(me)\n;%s\nend }", callback, statement);
    scratch_write("e.lua", script);
    scratch_write(
        "f.lua", "enemy {} state 'a' { tick = function(me) assert(('x'):rep(2)) me:patrol() end }");
    Run *run = scripted_level("[legend]\ne = e\nf = f\n[map]\n@   e   f\n" FLAT_FLOOR);
    scripted_wait(run, 30);
    const char *output = scripted_output(run);
    assert_that(strncmp(output, "e.lua:3: ", 9) == 0 && strstr(output, message) &&
                    run->faults.count == 1,
                "%s\ngave: %s", statement, output);
    assert_true(scripted_enemy(run, 1)->failed);
    assert_false(scripted_enemy(run, 2)->failed);
    assert_true(scripted_enemy(run, 2)->body.position.x > 10);
    scripted_close(run);
    free(script);
}

TEST(broken_ticks_are_contained)
{
    for (int i = 0; i < COUNT_OF(BROKEN); i++)
        expect_contained("tick", BROKEN[i][0], BROKEN[i][1]);
    expect_contained("tick", "wait(1)", "only inside run");
}

TEST(broken_coroutines_are_contained)
{
    for (int i = 0; i < COUNT_OF(BROKEN); i++)
        expect_contained("run", BROKEN[i][0], BROKEN[i][1]);
    expect_contained(
        "run",
        "local other = me:spawn('beetle', nil, { hp = 0 }) wait() assert(not other.alive) print(other.x)",
        "beetle 3 is dead");
}

TEST(an_error_names_the_lines_that_led_to_it)
{
    Run *run = scripted_script(
        "enemy {}\nlocal function aim(me) me:seek() end\nlocal function hunt(me)\naim(me) end\n"
        "state 'a' { run = function(me) hunt(me) end }");
    scripted_wait(run, 1);
    assert_contains(scripted_output(run), "e.lua:2: a target cannot be");
    assert_contains(scripted_output(run), "); called from e.lua:4, e.lua:5\n");
    scripted_close(run);
}

TEST(a_bad_message_names_its_sender_too)
{
    scratch_write("e.lua", "enemy {}\nstate 'a' { run = function(me)\nme:shout 'alarm' end }");
    scratch_write("g.lua", "enemy {\non_message = function(me, _, where) me:face(where) end }");
    Run *run = scripted_level("[legend]\ne = e\ng = g\n[map]\n\n@   e   g   g\n" FLAT_FLOOR);
    scripted_wait(run, 3);
    assert_int_equal(run->faults.count, 1);
    assert_contains(scripted_output(run), "g.lua:2: a target cannot be nil");
    assert_contains(scripted_output(run), "; the message 'alarm' was sent by e at e.lua:3\n");
    scripted_close(run);
}

TEST(a_slow_leak_ends_at_the_memory_limit)
{
    Run *run = scripted_script(
        "enemy {} local t = {}\nstate 'a' { tick = function() t[#t + 1] = ('x'):rep(500000) end }");
    scripted_wait(run, 60);
    assert_contains(scripted_output(run), "e.lua:2: the script uses too much memory");
    scripted_close(run);
}

TEST(no_finalizer_gets_in_by_a_back_door)
{
    scratch_write("a.level", "[legend]\ne = e\n" FLAT_MAP);
    static const char *const SCRIPTS[] = {
        "local m = {} enemy { vars = { setmetatable({}, m) } } m.__gc = print",
        "enemy {} getmetatable(after(1, 'a')).__gc = print",
    };
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        scratch_write("e.lua", SCRIPTS[i]);
        Outcome outcome = GULCH("sim", "a.level");
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "e.lua:1: ");
        outcome_free(&outcome);
    }
}

TEST(a_script_that_does_not_load_is_contained)
{
    static const char *const CASES[][2] = {
        {"enemy {}\nstate 'a' {", "e.lua:3: "},
        {"enemy {}\nwhile true do end", "e.lua:2: the script does too much work"},
        {"\x1bLua", "e.lua:1: "},
        {"", "e.lua:1: this script defines no enemy"},
        {"enemy {\nextends = 'e' }", "e.lua:2: no other e.lua"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Run *run = scripted_script(CASES[i][0]);
        scene_play(run->world, "200 right");
        assert_contains(scripted_output(run), CASES[i][1]);
        assert_true(scripted_enemy(run, 1)->failed);
        assert_int_equal(run->world->tally.deaths, 0);
        scripted_close(run);
    }
}

static int failures_among_400(const char *script)
{
    Buffer level = {0};
    buffer_puts(&level, "[legend]\ne = e\n[map]\n@ ");
    for (int i = 0; i < 400; i++)
        buffer_puts(&level, "e");
    scratch_write("e.lua", script);
    Run *run = scripted_level(level.data);
    scripted_wait(run, 2);
    assert_int_equal(run->faults.count, 1);
    int failures = 0;
    LIST_EACH (Enemy *, enemy, run->world->enemies)
        failures += (*enemy)->failed;
    scripted_close(run);
    buffer_free(&level);
    return failures;
}

TEST(a_failure_spares_the_scripts_other_enemies_and_shows_once)
{
    assert_int_equal(failures_among_400(
                         "enemy {} state 'a' { tick = function(me) while me.id <= 20 do end end }"),
                     20);
    assert_int_equal(
        failures_among_400("enemy {} state 'a' { tick = function(me) assert(me.id > 300) end }"),
        300);
    assert_int_equal(
        failures_among_400("enemy {} state 'a' { tick = function() while true do end end }"), 400);
}

TEST(work_in_an_errors_tostring_counts_against_the_script)
{
    assert_int_equal(
        failures_among_400(
            "enemy {} state 'a' { tick = function(me) if me.id < 300 then\n"
            "error(setmetatable({}, { __tostring = function() while true do end end })) end end }"),
        400);
}

TEST(a_spawn_bomb_stops_at_the_cap)
{
    Run *run = scripted_script("enemy {} state 'a' { tick = function(me) me:spawn 'e' end }");
    scripted_wait(run, 45);
    assert_int_equal(run->world->enemies.count, 1 + WORLD_MAX_SPAWNED);
    assert_string_equal(scripted_output(run), "");
    scripted_close(run);
}

TEST(any_pattern_is_rehearsed_within_its_limit)
{
    static const char ALPHABET[] = "ab%()[]^$*+-?.1fbw";
    Random random = random_stream(1, 0);
    for (int round = 0; round < 50000; round++) {
        size_t length = (size_t)random_between(&random, 0, 9);
        char *pattern = memory_zeroed(length + 1, 1); /* exact, for the sanitizer */
        for (size_t i = 0; i < length; i++)
            pattern[i] = ALPHABET[random_between(&random, 0, sizeof ALPHABET - 2)];
        PatternSearch search = {"ab(a)[b]aa", pattern, 10, length, 0, PATTERN_ANCHORABLE, 99, 50};
        double work = pattern_work(&search);
        assert_that(work > 0 && work < 70, "%s took %g", pattern, work);
        free(pattern);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(broken_ticks_are_contained),
        scratch_test(broken_coroutines_are_contained),
        scratch_test(an_error_names_the_lines_that_led_to_it),
        scratch_test(a_bad_message_names_its_sender_too),
        scratch_test(a_slow_leak_ends_at_the_memory_limit),
        scratch_test(no_finalizer_gets_in_by_a_back_door),
        scratch_test(a_script_that_does_not_load_is_contained),
        scratch_test(a_failure_spares_the_scripts_other_enemies_and_shows_once),
        scratch_test(work_in_an_errors_tostring_counts_against_the_script),
        scratch_test(a_spawn_bomb_stops_at_the_cap),
        scratch_test(any_pattern_is_rehearsed_within_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
