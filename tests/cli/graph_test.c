/* `gulch graph`: every transition, with its line, and no other. */
#include "base/buffer.h"
#include "support/check.h"
#include "support/command.h"
#include "support/scratch.h"

#include <stdlib.h>

/* Each edge as "from to label place", without DOT's punctuation. */
static char *edges_of(const char *dot)
{
    Buffer edges = {0};
    buffer_puts(&edges, "");
    for (const char *arrow = dot; (arrow = strstr(arrow, "\" -> \"")); arrow++) {
        const char *from = arrow, *to = arrow + 6, *label = strstr(to, "label=\"") + 7;
        const char *place = strstr(label, "\\n") + 2;
        while (from[-1] != '"')
            from--;
        buffer_printf(&edges, "%.*s %.*s %.*s %.*s\n", (int)(arrow - from), from,
                      (int)strcspn(to, "\""), to, (int)(place - 2 - label), label,
                      (int)strcspn(place, "\""), place);
    }
    return edges.data;
}

static void expect_edges(Outcome outcome, const char *expected)
{
    char *edges = edges_of(outcome.out);
    assert_that(outcome.status == 0 && strcmp(edges, expected) == 0, "gave %d: %s\n%s",
                outcome.status, outcome.err, edges);
    free(edges);
    outcome_free(&outcome);
}

static void expect(const char *script, const char *edges)
{
    scratch_write("e.lua", script);
    expect_edges(GULCH("graph", "e.lua"), edges);
}

TEST(rules_are_labelled_with_their_source)
{
    expect(
        "enemy {} always { when(function(me) -- why\n  return me.hp == 1 end, 'b') }\n"
        "state 'a' { when(sees_player, 'b'), when(within(3), 'b'), once(at_home, 'b'),\n"
        "  after(2 * 0.5, 'a') }\n"
        "local rule = after state 'b' { when(all_of(at_home, function() end), 'a'),\n rule(2, 'a') }",
        "&any b when function(me) return me.hp == 1 end e.lua:1\n"
        "a b when sees_player e.lua:3\na b when within(3) e.lua:3\na b once at_home e.lua:3\n"
        "a a after 2 * 0.5 e.lua:4\n"
        "b a when all_of(at_home, function() end) e.lua:5\nb a after 2 e.lua:6\n");
}

TEST(a_time_that_is_a_function_still_reads_as_a_time)
{
    expect("enemy {} local function rest() return 1 end\nstate 'a' { after(rest, 'a') }",
           "a a after rest e.lua:2\n");
}

TEST(returned_names_belong_to_their_own_function_even_on_a_shared_line)
{
    expect(
        "enemy { on_hurt = function() return 'c' end, on_death = function() return 'a' end }\n"
        "state 'a' { tick = function() return 'b' end } state 'b' { tick = function() return 'c' end,"
        " exit = function() return 'a' end, enter = function() return 'b' end }\n"
        "state 'c' { run = function(me) me:say('a') local function f() return 'a' end\n"
        "  if me.hp > 1 then return 'c' end\n  return me.state == 'a' and me.previous end }",
        "&any c on_hurt e.lua:1\na b tick e.lua:2\nb c tick e.lua:2\nc c run e.lua:4\n"
        "c &previous run e.lua:5\n");
}

TEST(names_are_followed_through_functions_values_and_modules)
{
    scratch_write("m.lua",
                  "local m = {}\nfunction m.pick(me, yes, no)\n if me.hp > 1 then return yes end\n"
                  " return no end\nfunction m:own() return self.goal end m.goal = 'd'\nreturn m");
    scratch_write("late.lua", "return function() return 'e' end");
    expect(
        "enemy { vars = { next = 'f' } } local m = require 'm'\n"
        "local function go(name) return function() return name end end\n"
        "local function ring(n) return n > 0 and ring(n - 1) or 'a' end\n"
        "state 'a' { tick = go('b'), run = function(me) return m.pick(me, 'c', 'd') end }\n"
        "state 'b' { tick = go('c'), run = function() return m:own() end }\n"
        "state 'c' { run = function() local next = nil; next = next or ring(3); return next end }\n"
        "local CHOICES = { 'a', 'b' } state 'd' { run = function() return CHOICES[math.random(2)] end,\n"
        "  on_use = function() return require('late')() end }\n"
        "state 'e' { run = function(me) return me.vars.next end } state 'f' {}",
        "a b tick e.lua:2\na c run m.lua:3\na d run m.lua:4\nb c tick e.lua:2\nb d run m.lua:5\n"
        "c a run e.lua:3\nd a run e.lua:7\nd b run e.lua:7\nd e on_use late.lua:1\ne f run e.lua:9\n");
}

TEST(a_name_is_looked_up_and_what_it_inherits_is_drawn)
{
    scratch_write("mods/base.lua",
                  "enemy {}\nstate 'a' { after(1, 'b'), tick = function() return 'b' end }\n"
                  "state 'b' { after(2, 'a') }");
    scratch_write("mods/kid.lua",
                  "enemy { extends = 'base' }\nstate 'a' { inherit = true, when(at_home, 'c') }\n"
                  "state 'b' { after(3, 'c') } state 'c' {}");
    expect_edges(GULCH("graph", "kid", "--mods", "mods"),
                 "a c when at_home kid.lua:2\na b after 1 base.lua:2\na b tick base.lua:2\n"
                 "b c after 3 kid.lua:3\n");
    Outcome stock = GULCH("graph", "guard");
    assert_contains(stock.out, "\"patrol\" [label=\"patrol\", peripheries=2");
    assert_contains(stock.out, "\"attack\" -> \"chase\"");
    outcome_free(&stock);
    expect("level {} state 'a' { after(1, 'b') } state 'b' {}", "a b after 1 e.lua:1\n");
}

TEST(names_stay_text)
{
    scratch_write("e.lua",
                  "enemy {} state 'a' { tick = function() return '\\\"]; \\\\N &lt;\\\\' end }\n"
                  "state [[\"]; \\N &lt;\\]] { when(function() return '\x1b' end, 'a') }");
    Outcome outcome = GULCH("graph", "e.lua");
    assert_contains(outcome.out, "\"a\" -> \"\\\"]; \\\\N &amp;lt;\\\\\" [label=\"tick");
    assert_contains(outcome.out, "return '\\\\x1b' end");
    outcome_free(&outcome);
}

TEST(a_script_that_does_not_load_is_refused_at_its_own_line)
{
    scratch_write("e.lua", "enemy {} state 'a' { after(1, 'a'), tick = function() end }\noops()");
    Outcome broken = GULCH("graph", "e.lua"), missing = GULCH("graph", "gaurd");
    assert_true(broken.status == 1 && !*broken.out && missing.status == 1);
    assert_contains(broken.err, "e.lua:2: unknown global 'oops'");
    assert_contains(missing.err, "did you mean 'guard'?");
    outcome_free(&broken);
    outcome_free(&missing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(rules_are_labelled_with_their_source),
        scratch_test(a_time_that_is_a_function_still_reads_as_a_time),
        scratch_test(returned_names_belong_to_their_own_function_even_on_a_shared_line),
        scratch_test(names_are_followed_through_functions_values_and_modules),
        scratch_test(a_name_is_looked_up_and_what_it_inherits_is_drawn),
        scratch_test(names_stay_text),
        scratch_test(a_script_that_does_not_load_is_refused_at_its_own_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
