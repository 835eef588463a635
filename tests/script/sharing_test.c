/* Format 2: `shared`, `require`, and looking at scripts from outside. */
#include "scripted.h"

#include "support/command.h"

#define LEVEL "format = 2\n[legend]\ne = e\nf = f\n[map]\n\n@   e   f\n" FLAT_FLOOR

/* Each enemy runs its statements once, on line 2, and e goes first. */
static Run *open_with(const char *e, const char *f)
{
    const char *const statements[] = {e, f}, *const files[] = {"e.lua", "f.lua"};
    for (int i = 0; i < 2; i++) {
        char *script =
            string_format("thing {} state 'a' { run = function(me)\n%s end }", statements[i]);
        scratch_write(files[i], script);
        free(script);
    }
    return scripted_level(LEVEL);
}

static void expect(const char *e, const char *f, const char *expected)
{
    Run *run = open_with(e, f);
    scripted_wait(run, 3);
    bool is_error = strstr(expected, ".lua:") != NULL;
    assert_that(is_error ? strstr(scripted_output(run), expected) != NULL
                         : strcmp(scripted_output(run), expected) == 0,
                "%s\ngave: %s", e, scripted_output(run));
    scripted_close(run);
}

TEST(what_one_script_writes_another_reads)
{
    expect(
        "shared.n, shared[2.0], shared[me], shared.t = 1.5, 'two', true, { who = me, { 7 } }",
        "print(type(shared), shared.n, shared[2], shared[enemies()[1]], shared.t.who, shared.t[1][1], shared.none, shared[{}])",
        "table 1.5 two true e 1 7 nil nil\n");
    expect("shared.t = { n = 1 } wait() print(shared.t.n)", "shared.t.n = shared.t.n + 1", "2\n");
}

TEST(a_table_in_shared_is_like_any_other)
{
    expect(
        "local t = { inner = {} } local inner = t.inner shared.a, shared.b = t, t inner.x = 5 print(shared.a == t, shared.b.inner == inner)",
        "print(shared.a == shared.b, shared.b.inner.x)", "true true\ntrue 5\n");
    expect(
        "shared.q = { { 3 }, { 1 } } table.insert(shared.q, 1, { 2 }) table.sort(shared.q, function(a, b) return a[1] < b[1] end)",
        "local first = table.remove(shared.q, 1) print(first[1], #shared.q) for i, v in ipairs(shared.q) do print(i, v[1]) end",
        "1 2\n1 2\n2 3\n");
    expect(
        "shared.b, shared.a, shared[1], shared[true] = 1, 2, 3, 4 rawset(shared, 'c', 5)",
        "print(next(shared, 'a')) for key in pairs(shared) do print(key) shared[key] = nil end print(next(shared), #shared)",
        "b 1\n1\na\nb\nc\ntrue\nnil 0\n");
    expect(
        "shared.at, shared.how, shared.look = { x = 20, y = 4 }, { speed = 2 }, { 'ab' } me:shout('m', 99, shared)",
        "me.sprite = shared.look me:seek(shared.at, shared.how) print(me.sprite[1], me:distance(shared.at))",
        "ab 11.5\n");
}

TEST(only_plain_data_goes_in)
{
    expect(
        "shared.f = print", "",
        "e.lua:2: shared cannot hold a function (keep plain data there, and share code with require)");
    expect("shared.t = { { setmetatable({}, {}) } }", "",
           "e.lua:2: shared cannot hold a table with a metatable");
    expect("shared[{}] = 1", "", "e.lua:2: a key in shared cannot be a table");
    expect("shared[nil] = 1", "", "e.lua:2: a key in shared cannot be nil");
    expect("shared.x = 0/0", "", "e.lua:2: shared cannot hold NaN");
    expect("local t = {} t.t = t shared.t = t", "", "e.lua:2: this table is nested too deeply");
    expect("shared.me = shared me:shout('m', 9, shared)", "",
           "e.lua:2: this table is nested too deeply");
    expect("local t = { 1, print } pcall(function() shared.t = t end) print(#t, shared.t)", "",
           "2 nil\n");
}

TEST(only_what_can_be_reached_counts_against_the_limit)
{
    Run *run = open_with(
        "local s = ('x'):rep(100000) while true do local t = { s } shared.t = t t.ring = t local _ = shared.t[2] wait() end",
        "local held = { 'kept' } shared.held = held shared.held = nil wait(3) print(held[1])");
    scripted_wait(run, 200);
    assert_string_equal(scripted_output(run), "kept\n");
    assert_true(arena_used(run->world->arena) < 8 << 20);
    scripted_close(run);
    run = open_with("local s = ('x'):rep(100000) for i = 1, 99 do shared[i] = s wait() end",
                    "wait(1.5) shared.small = 1 print(#shared)");
    scripted_wait(run, 100);
    assert_string_equal(
        scripted_output(run),
        "e.lua:2: shared is full (the limit is 4 MB: set what is no longer needed to nil)\n41\n");
    scripted_close(run);
}

TEST(a_write_that_does_not_fit_leaves_the_old_value)
{
    static const char *const OLD[] = {"7", "'seven'", "{ 7 }"}, *const NEW[] = {"s", "{ s }"};
    for (int i = 0; i < COUNT_OF(OLD) * COUNT_OF(NEW); i++) {
        char *e = string_format("shared.x = %s shared.y = shared.x local s = ('x'):rep(100000) "
                                "for i = 1, 41 do shared[i] = s wait() end shared.x = %s",
                                OLD[i / 2], NEW[i % 2]);
        Run *run = open_with(e, "wait(1) print(shared.x == shared.y) shared[1] = nil "
                                "shared.x = 1 shared.z = 2 print(shared.x, shared.z)");
        scripted_wait(run, 70);
        assert_string_equal(scripted_output(run),
                            "e.lua:2: shared is full (the limit is 4 MB: set what is no longer "
                            "needed to nil)\ntrue\n1 2\n");
        scripted_close(run);
        free(e);
    }
}

TEST(an_emptied_table_gives_its_room_back)
{
    Run *run = open_with("for n = 1, 100 do local t = {} shared[n] = t\n"
                         "for i = 1, 2000 do t[i] = i end wait()\n"
                         "for i = 2000, 3, -1 do t[i] = nil end wait() end\n"
                         "print(#shared, table.unpack(shared[1]))",
                         "");
    scripted_wait(run, 210);
    assert_string_equal(scripted_output(run), "100 1 2\n");
    assert_in_range(arena_used(run->world->arena), 0, 4 << 20);
    scripted_close(run);
}

static uint64_t hash_after(const char *statements)
{
    Run *run = open_with(statements, "");
    scripted_wait(run, 1);
    uint64_t hash = world_hash(run->world);
    scripted_close(run);
    return hash;
}

TEST(shared_is_hashed)
{
    assert_true(hash_after("shared.a, shared.b = 1, 2") ==
                hash_after("shared.b, shared.c = 2, 9 shared.a, shared.c = 1, nil"));
    assert_true(hash_after("shared.a = { 1 }") != hash_after("shared.a = { 2 }"));
    assert_true(hash_after("shared.a = 'x'") != hash_after("shared.b = 'x'"));
}

TEST(snapshots_restore_it_and_a_death_starts_it_over)
{
    Run *run = open_with("shared.t = {} while true do shared.t[#shared.t + 1] = time() wait() end",
                         "wait(0.5) print(#shared.t)");
    Snapshot early = {0};
    scripted_wait(run, 10);
    world_save(run->world, &early);
    scripted_wait(run, 30);
    uint64_t hash = world_hash(run->world);
    world_restore(run->world, &early);
    scripted_wait(run, 30);
    assert_true(world_hash(run->world) == hash);
    scene_play(run->world, "1 retry, 40");
    assert_string_equal(scripted_output(run), "31\n31\n31\n");
    snapshot_free(&early);
    scripted_close(run);
}

TEST(a_module_runs_once_for_each_script)
{
    scratch_write("m.lua", "print 'loading' return { n = 0 }");
    scratch_write("quiet.lua", "");
    expect("local m = require 'm' m.n = 1 print(require('m').n, require 'quiet')",
           "print(require('m').n)", "loading\n1 true\nloading\n0\n");
}

TEST(a_faulty_module_is_named)
{
    scratch_write("ring.lua", "require 'back'");
    scratch_write("back.lua", "\nrequire 'ring'");
    scratch_write("bad.lua", "\n\nreturn +");
    expect("require 'ring'", "", "back.lua:2: ring.lua has not finished loading");
    expect("require 'bad'", "", "bad.lua:3: unexpected symbol near '+'; called from e.lua:2");
    expect("require 'rign'", "", "e.lua:2: there is no script rign.lua (did you mean 'ring'?)");
    expect("require '../e'", "", "e.lua:2: '../e' is not the name of a script");
}

TEST(a_replay_carries_modules_and_the_levels_script)
{
    scratch_write("late.lua", "return 7");
    scratch_write(
        "s.lua", "level {} state 'a' { run = function() wait(0.2) shared.n = require 'late' end }");
    scratch_write("a.level", "format = 2\nscript = s\n[map]\n\n@\n#\n");
    Outcome recorded = GULCH("sim", "a.level", "--ticks", "30", "--record", "a.replay");
    assert_int_equal(remove("late.lua") | remove("s.lua"), 0);
    Outcome verified = GULCH("replay", "--verify", "a.replay");
    assert_that(verified.status == 0, "%s", verified.err);
    assert_string_equal(verified.out, recorded.out);
    outcome_free(&recorded);
    outcome_free(&verified);
}

TEST(a_trace_has_the_vars_as_json)
{
    scratch_write(
        "e.lua",
        "thing { vars = { list = { 1, 2.5 }, f = print, [3] = true, s = 'a\"\\n\\255', big = 1/0, none = {} } }"
        "state 'a' { enter = function(me) me.vars.who = me end }");
    scratch_write(
        "f.lua",
        "thing { facing = -1 } state 'a' { enter = function(me) for i = 1, 40 do me.vars[i] = me.vars end end }");
    scratch_write("a.level", LEVEL);
    Outcome outcome = GULCH("sim", "a.level", "--ticks", "1");
    assert_contains(outcome.out,
                    "\"gems\":0,\"spotted\":0,\"pebbles\":2,\"takedowns\":0,\"events\":[]");
    assert_contains(
        outcome.out,
        "\"facing\":1,\"suspicion\":0,\"vars\":{\"3\":true,\"big\":null,\"f\":null,\"list\":[1,2.5],\"none\":{},\"s\":\"a\\\"\\u000a\\ufffd\",\"who\":\"e 1\"}}");
    assert_contains(outcome.out, "\"facing\":-1,\"suspicion\":0,\"vars\":null}");
    outcome_free(&outcome);
}

TEST(an_expectation_reads_all_and_changes_nothing)
{
    static const char *const CASES[][2] = {
        {"shared.t[1] == 4 and #enemies() == 2 and enemies('e')[1].vars.mood == 'calm' -- so", ""},
        {"player.x > 3", "t:7: at tick 1 this is false: player.x > 3 (player.x is 0.5)"},
        {"shared.t == nil", "(shared.t is {4})"},
        {"shared.u or false", "t:7: at tick 1 this is false: shared.u or false"},
        {"enemies('g')[1].x", "t:7: at tick 1 this cannot be tried: attempt to index a nil value"},
        {"1 +", "t:7: at tick 1 this cannot be tried: unexpected symbol"},
        {"win()", "win does not work here"},
        {"table.insert(shared.t, 1)", "shared can only be read here"},
        {"enemies()[1]:die()", "acts only as itself"},
        {"(function() while true do end end)()", "too much work"},
    };
    Run *run = open_with("shared.t = { 4 } me.vars.mood, me.vars.f = 'calm', print", "");
    scripted_wait(run, 1);
    uint64_t hash = world_hash(run->world);
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        const char *const *each = CASES[i % COUNT_OF(CASES)];
        Error error;
        bool holds = scripts_expect(run->scripts, each[0], (Place){"t", 7, 0}, &error);
        assert_that(*each[1] ? !holds && strstr(error.text, each[1]) : holds, "%s\ngave: %s",
                    each[0], holds ? "true" : error.text);
        assert_true(world_hash(run->world) == hash);
    }
    scripted_close(run);
}

TEST(the_debugger_is_told_vars_shared_and_messages)
{
    Run *run = open_with(
        "shared.phase = 'alert' me.vars.at = { x = 1 / 3, y = 2 } me:shout('help', 9, { me, 2 })",
        "");
    scripted_wait(run, 1);
    Buffer text = {0};
    scripts_describe_vars(scripted_enemy(run, 1), &text);
    scripts_describe_shared(run->scripts, &text);
    assert_true(scripts_describe_message(run->scripts, 0, &text));
    assert_false(scripts_describe_message(run->scripts, 1, &text));
    assert_string_equal(text.data, "{at={x=0.33333, y=2}}{phase=\"alert\"}e 1: help {e 1, 2}");
    buffer_free(&text);
    scripted_close(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(what_one_script_writes_another_reads),
        scratch_test(a_table_in_shared_is_like_any_other),
        scratch_test(only_plain_data_goes_in),
        scratch_test(only_what_can_be_reached_counts_against_the_limit),
        scratch_test(a_write_that_does_not_fit_leaves_the_old_value),
        scratch_test(an_emptied_table_gives_its_room_back),
        scratch_test(shared_is_hashed),
        scratch_test(snapshots_restore_it_and_a_death_starts_it_over),
        scratch_test(a_module_runs_once_for_each_script),
        scratch_test(a_faulty_module_is_named),
        scratch_test(a_replay_carries_modules_and_the_levels_script),
        scratch_test(a_trace_has_the_vars_as_json),
        scratch_test(an_expectation_reads_all_and_changes_nothing),
        scratch_test(the_debugger_is_told_vars_shared_and_messages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
