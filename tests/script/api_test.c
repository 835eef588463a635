/* What each function of the API does, as a script sees it. */
#include "scripted.h"

#include "sim/signals.h"

TEST(facts)
{
    scripted_expect(
        "print(me.id, me.kind, me.alive, me.x, me.y, me.facing, me.on_ground, me.width, me.height)",
        "1 e true 30.5 12.0 1 true 1.0 2.0\n");
    scripted_expect("print(player.id, player.kind, player.x, player.hidden, player, me)",
                    "0 player 2.5 false player e 1\n");
    scripted_expect(
        "print(me.state, me.previous, me.time_in_state, me.home.x, me.last_seen.y, at_home(me))",
        "a nil 0.0 30.5 12.0 true\n");
    scripted_expect(
        "me.sprite = { 'ab', 'c' } me.color = 'blue' me.route = { 2, 1 } print(me.sprite[2] .. '|', me.color, me.route[2], me.signal)",
        "c | blue 1 nil\n");
    scripted_expect(
        "me.last_seen = player me.facing = -1 me.width = 4 print(me.last_seen.x, me.facing, me.width)",
        "2.5 -1 4.0\n");
}

TEST(sight)
{
    scripted_expect(
        "print(me:sees(player)) me:face(player) print(me:sees(player)) me.vision.range = 40 print(me:sees(player), me:in_cone(player))",
        "false\nfalse\ntrue true\n");
    scripted_expect(
        "print(line_of_sight(me, player), line_of_sight(me, { x = 5, y = 15 }), raycast(me, player))",
        "true false nil\n");
    scripted_expect(
        "local hit = raycast({ x = 3, y = 0 }, { x = 3, y = 99 }) print(hit.x, hit.y, me:distance { x = 33.5, y = 16 })",
        "3.0 12.0 5.0\n");
}

TEST(ground)
{
    scripted_expect(
        "print(tile_at { x = 3, y = 13 }, tile_at(me) == ' ', me:wall_ahead(), me:ledge_ahead())",
        "# true false false\n");
    scripted_expect("print(set_tile(me, '#'), set_tile({ x = 31, y = 11 }, '#'), me:wall_ahead())",
                    "false true true\n");
    scripted_expect(
        "set_tile({ x = 31, y = 13 }, '^') local at = find_tile('^', me, 5) print(at.x, at.y, find_tile('$', me, 99), me:ledge_ahead())",
        "31.5 13.0 nil true\n");
    scripted_expect("print(signalled 'x') signal 'x' print(signalled 'x')", "false\ntrue\n");
}

TEST(others)
{
    scripted_expect(
        "local far, near = me:spawn('beetle', { x = 50, y = 12 }), me:spawn('bat', { x = 35, y = 8 }, { speed = 2 })\n"
        "local all = me:nearby(99) print(#all, all[1] == near, all[2] == far, near.speed, #me:nearby(99, 'beetle'), #me:nearby(1))",
        "2 true true 2 1 0\n");
    scripted_expect("print(me:spawn('guard', { x = -20, y = 12 }))", "nil\n");
}

TEST(a_spawn_gets_its_vars)
{
    Run *run = scripted_script(
        "enemy { vars = { n = 1 } } state 'a' { enter = function(me) print(me.vars.n)\n"
        "if me.vars.n < 3 then me:spawn('e', me, { vars = { n = me.vars.n + 1 } }) end end }");
    scripted_wait(run, 5);
    assert_string_equal(scripted_output(run), "1\n2\n3\n");
    scripted_close(run);
}

static Vec velocity_after(const char *parameters, const char *statement, int ticks)
{
    char *script = string_format("enemy { %s } state 'a' { tick = function(me) %s end }",
                                 parameters, statement);
    Run *run = scripted_script(script);
    scripted_wait(run, ticks);
    assert_string_equal(scripted_output(run), "");
    Vec velocity = scripted_enemy(run, 1)->body.velocity;
    scripted_close(run);
    free(script);
    return velocity;
}

TEST(steering_takes_targets_and_options)
{
    assert_near(velocity_after("", "me:seek(player)", 1).x, -1, 1e-9);
    assert_near(velocity_after("", "me:seek(player, { speed = 9 })", 20).x, -9, 1e-9);
    assert_near(velocity_after("", "me:flee(player, { weight = 0.5 })", 20).x, 3, 1e-9);
    assert_near(velocity_after("", "me:seek(player) me:evade(player)", 20).x, 0, 1e-9);
    assert_near(velocity_after("", "me:pursue { x = me.x + 1, y = me.y, vx = -60 }", 20).x, -6,
                1e-9);
    assert_near(
        velocity_after("body = 'ghost', speed = 5", "me:seek { x = me.x + 30, y = me.y + 40 }", 20)
            .y,
        4, 1e-9);
    assert_near(velocity_after("", "me.vx = 5", 20).x, 5, 0);
    assert_true(velocity_after("", "me:jump()", 1).y < -20);
    assert_near(velocity_after("", "assert(me:navigate(player))", 20).x, -6, 1e-9);
}

/* Lua's own order of a table's keys differs from run to run. */
TEST(options_that_clash_are_read_in_the_order_of_their_names)
{
    assert_near(velocity_after("", "me:seek(player, { speed = 9, Speed = 2, SPEED = 3 })", 20).x,
                -9, 1e-9);
    assert_near(velocity_after("", "me:seek(player, { weight = 1, Speed = 2 })", 20).x, -2, 1e-9);
    Run *run =
        scripted_script("enemy {} state 'a' { tick = function(me) me:wander {\n"
                        "weight = 'a', speed = 1, radius = -1, jitter = {}, zeal = 1 } end }");
    scripted_wait(run, 1);
    assert_contains(scripted_output(run), "jitter cannot be a table");
    scripted_close(run);
}

static Status player_after(const char *statements)
{
    char *script = string_format("enemy {} state 'a' { run = function(me) %s end }", statements);
    Run *run = scripted_script(script);
    Status status = scene_until(run->world, 0, EVENT_DEATH, 300) ? STATUS_DEAD : STATUS_PLAYING;
    assert_string_equal(scripted_output(run), "");
    scripted_close(run);
    free(script);
    return status;
}

TEST(shots_and_blows_kill_what_they_reach)
{
    assert_int_equal(player_after("me:shoot(player)"), STATUS_DEAD);
    assert_int_equal(player_after("me:shoot(player, { life = 0.5 })"), STATUS_PLAYING);
    assert_int_equal(player_after("me:shoot(player, { speed = 40, gravity = 40, glyph = '*' })"),
                     STATUS_DEAD);
    assert_int_equal(player_after("set_tile({ x = 20, y = 11 }, '#') me:shoot(player)"),
                     STATUS_PLAYING);
    assert_int_equal(player_after("me:strike { reach = 30 }"), STATUS_PLAYING);
    assert_int_equal(player_after("me:face(player) me:strike()"), STATUS_PLAYING);
    assert_int_equal(player_after("me:face(player) me:strike { reach = 30 }"), STATUS_DEAD);
}

TEST(dying_raises_the_signal)
{
    Run *run = scripted_script("enemy { hp = 3, signal = 'gone' } state 'a' { run = function(me)\n"
                               "print(me:hurt(2), me:hurt(2), me.hp) wait(1) me:die() end }");
    scripted_wait(run, 60);
    assert_false(signal_is_raised(run->world, "gone"));
    scripted_wait(run, 1);
    assert_true(signal_is_raised(run->world, "gone"));
    assert_string_equal(scripted_output(run), "true false 1\n");
    scripted_close(run);
}

TEST(text_from_a_script_has_no_controls)
{
    Run *run = scripted_script(
        "enemy { sprite = '\\27x' } state 'a' { enter = function(me) me:say '\\27[2J' print '\\7\\n' error '\\27]0;x' end }");
    scripted_wait(run, 1);
    assert_string_equal(scripted_enemy(run, 1)->speech.text, "\\x1b[2J");
    assert_int_equal(scripted_enemy(run, 1)->params.sprite->cells[0], '?');
    assert_string_equal(scripted_output(run), "\\x07\\x0a\ne.lua:1: \\x1b]0;x\n");
    scripted_close(run);
}

TEST(the_library_is_ordered_and_has_no_addresses)
{
    scripted_expect(
        "local s = '' for k in pairs { b = 1, a = 1, [2] = 1, [-1.5] = 1, [true] = 1, [false] = 1, [me] = 1, [player] = 1 } do s = s .. tostring(k) .. ',' end print(s)",
        "-1.5,2,a,b,false,true,player,e 1,\n");
    scripted_expect(
        "local t = { z = 1, y = 2, 3 } print(next(t), next(t, 1), next(t, 'y'), next(t, 'z'), next {})",
        "1 y z nil nil\n");
    scripted_expect(
        "local t, s = {}, '' for i = 1, 9 do t[i] = i end table.sort(t, function(a, b) return a % 3 < b % 3 end) print(table.concat(t))",
        "369147258\n");
    scripted_expect(
        "print({}, print, ('%s %5s'):format({}, 1), setmetatable({}, { __tostring = function() return 'x' end }), 0/0)",
        "table function table     1 x nan\n");
    scripted_expect(
        "print(math.log(1000, 10), math.sin(0), math.atan(1, 0) == math.pi / 2, math.random(4, 4))",
        "3.0 0.0 true 4\n");
    scripted_expect(
        "print(xpcall(error, function(e) return e .. '!' end, 'x', 0)) print(pcall(math.max, 1, 2))",
        "false x!\ntrue 2\n");
    scripted_expect("flag = nil print(flag)", "nil\n");
}

TEST(honest_hard_work_is_allowed)
{
    scripted_expect("local n = 0 for i = 1, 100000 do n = n + i end print(n)", "5000050000\n");
    scripted_expect("local t = {} for i = 1, 2000 do t[i] = -i end table.sort(t) print(t[1])",
                    "-2000\n");
    scripted_expect(
        "local n = 0 for w in ('word '):rep(2000):gmatch '%w+' do n = n + 1 end print(n)",
        "2000\n");
    scripted_expect(
        "print(('key = a, b, c, d'):rep(20):match '^(%w+)%s*=%s*(.-),%s*(.-),%s*(.-),.*$')",
        "key a b c\n");
    scripted_expect("print(#('x'):rep(200000), (('f(a(b))c'):gsub('%f[%(]%b()', '')))",
                    "200000 fc\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(facts),
        scratch_test(sight),
        scratch_test(ground),
        scratch_test(others),
        scratch_test(a_spawn_gets_its_vars),
        scratch_test(steering_takes_targets_and_options),
        scratch_test(options_that_clash_are_read_in_the_order_of_their_names),
        scratch_test(shots_and_blows_kill_what_they_reach),
        scratch_test(dying_raises_the_signal),
        scratch_test(text_from_a_script_has_no_controls),
        scratch_test(the_library_is_ordered_and_has_no_addresses),
        scratch_test(honest_hard_work_is_allowed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
