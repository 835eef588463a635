/* A run gives the same trace and the same messages in every process. */
#include "scripted.h"

#include "support/command.h"

enum { PROCESSES = 12 };

#define EACH_TICK(statements) "state 'a' { tick = function(me) " statements " end }"

/* A script, its legend's settings, and something that its output holds. */
static const char *const CASES[][3] = {
    {"enemy { fps = 2, sprite = { 'a', fps = 10 }, Speed = 1, speed = 3 }" EACH_TICK(
         "print(me.fps, me.speed)"),
     "", "10 3\n"},
    {"enemy { vars = { r = 1, R = 2, Q = 3, qq = 4 } }" EACH_TICK(
         "print(me.vars.r, me.vars.R, me.vars.Q)"),
     "r=5 q=6", "5 2 6\n"},
    {"enemy { sped = 1, colr = 2, hpp = 3 }", "", "unknown parameter 'colr'"},
    {"enemy {}" EACH_TICK("me:patrol { sped = 1, paus = 2, wait = 3 }"), "",
     "unknown option 'paus'"},
    {"enemy {}" EACH_TICK("me:spawn('e', me, { a = 1, b = 2, c = 3 })"), "",
     "unknown parameter 'a'"},
    {"enemy { vars = { aa = 1, ab = 2, ac = 3 } }", "ad=1", "did you mean 'aa'?"},
    {"enemy { vars = { a = 1, b = 2, c = 3, d = 4, e = 5 } }" EACH_TICK(
         "while true do for _ in pairs(me.vars) do end math.random() end"),
     "", "too much work"},
    {"enemy {}" EACH_TICK(
         "local t = { [me] = 1, [player] = 2, x = 3 } while true do pairs(t) next(t) math.random() end"),
     "", "too much work"},
    {"enemy {} local t, n = {}, 0 " EACH_TICK(
         "n = n + 4000 for i = 1, n do t['k' .. i], t['k' .. i - 20] = 1, nil math.random() end"),
     "", "too much work"},
    {"enemy {} local t, n = {}, 0 " EACH_TICK(
         "n = n + 1 t['k' .. n], t['k' .. n - 5], t[n] = 1, nil, 1 if n % 3 == 0 then t[n - 1] = nil end me.vx = #t % 7"),
     "", "\"tick\":200"},
    {"enemy {} local mt = {} local t = setmetatable({}, mt) mt.__mode = 'v' " EACH_TICK(
         "for i = 1, 50 do t['k' .. math.random(999)] = { i } end local n = 0 for _ in pairs(t) do n = n + 1 end me.vx = n % 9"),
     "", "\"tick\":200"},
};

static char *everything_from_a_run(void)
{
    Outcome outcome = GULCH("sim", "a.level", "--trace", "--ticks", "200");
    char *all = string_format("%d %s%s", outcome.status, outcome.err, outcome.out);
    outcome_free(&outcome);
    return all;
}

TEST(luas_own_order_shows_nowhere)
{
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *level = string_format("[legend]\ne = e touch=none %s\n" FLAT_MAP, CASES[i][1]);
        scratch_write("a.level", level);
        scratch_write("e.lua", CASES[i][0]);
        char *first = everything_from_a_run();
        assert_that(strstr(first, CASES[i][2]), "%s\ngave: %.300s", CASES[i][0], first);
        for (int process = 1; process < PROCESSES; process++) {
            char *again = everything_from_a_run();
            assert_that(strcmp(again, first) == 0, "this ran differently: %s", CASES[i][0]);
            free(again);
        }
        free(first);
        free(level);
    }
}

TEST(a_mod_gives_one_hash_in_separate_processes)
{
    scratch_write(
        "e.lua", "enemy { body = 'flyer' } state 'a' { tick = function(me)\n"
                 "  local t, list = {}, {}\n"
                 "  for i = 1, 30 do t['k' .. i] = math.random(3) end\n"
                 "  for key, rank in pairs(t) do list[#list + 1] = { key = key, rank = rank } end\n"
                 "  table.sort(list, function(a, b) return a.rank < b.rank end)\n"
                 "  me.vx = tonumber(list[1].key:sub(2)) * math.sin(me.time_in_state) + #next(t)\n"
                 "end }");
    scratch_write("a.level", "[legend]\ne = e\n" FLAT_MAP);
    Outcome first = GULCH("sim", "a.level"), reseeded = GULCH("sim", "a.level", "--seed", "1");
    assert_int_equal(first.status, 0);
    assert_string_not_equal(first.out, reseeded.out);
    for (int i = 0; i < 5; i++) {
        Outcome again = GULCH("sim", "a.level");
        assert_string_equal(again.out, first.out);
        outcome_free(&again);
    }
    outcome_free(&first);
    outcome_free(&reseeded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(luas_own_order_shows_nowhere),
        scratch_test(a_mod_gives_one_hash_in_separate_processes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
