/* Calls that cost more in a crowd are charged for it, so that they cannot stall a tick. */
#include "scripted.h"

#include "base/buffer.h"

/* A wall hides the e from so many c, who stand side by side. */
static Run *open_crowd(const char *e, const char *c, int count)
{
    Buffer level = {0};
    buffer_puts(&level, "dark = true\n[legend]\ne = e\nc = c\n[map]\n");
    buffer_printf(&level, "##########\n     #\n     #\n     #\n@ e  #%300s", "");
    for (int i = 0; i < count; i++)
        buffer_puts(&level, "c");
    buffer_puts(&level, "\n##########\n");
    scratch_write("e.lua", e);
    scratch_write("c.lua", c);
    Run *run = scripted_level(buffer_text(&level));
    buffer_free(&level);
    return run;
}

/* How often the statement runs in one tick, after each of 1,000 others has done `setup`. */
static int calls_allowed(const char *setup, const char *statement)
{
    char *c = string_format("thing {} state 'a' { enter = function(me) %s end }", setup);
    char *e = string_format("thing {} shared.n = 0 state 'a' { run = function(me) wait()"
                            "while true do shared.n = shared.n + 1 %s end end }",
                            statement);
    Run *run = open_crowd(e, c, 1000);
    scripted_wait(run, 2);
    assert_contains(scripted_output(run), "too much work");
    Error error;
    int most = 1;
    for (;; most *= 2) {
        char test[32];
        snprintf(test, sizeof test, "shared.n <= %d", most);
        if (scripts_expect(run->scripts, test, (Place){0}, &error))
            break;
    }
    scripted_close(run);
    free(c);
    free(e);
    return most;
}

#define HEAP "me:move_to { x = 8, y = 10 }"
#define LIGHTS "me.light = { range = 30 } " HEAP
#define BLOCKS "me.solid = me.id < 250 and 'top' or 'none'"

TEST(a_search_is_charged_for_all_that_it_looks_at)
{
    static const struct {
        const char *setup, *statement;
        int most;
    } CASES[] = {
        {"", "enemies()", 32},
        {"", "me:nearby(100)", 1024},
        {"", "me:separate { radius = 100 }", 1024},
        {HEAP, "me.width = 16 me:touching('e')", 64},
        {HEAP, "set_tile({ x = 3.5, y = 3 }, '#') set_tile({ x = 3.5, y = 3 }, ' ')", 64},
        {LIGHTS, "lit(me)", 16},
        {LIGHTS, "local _ = me.lit", 16},
        {LIGHTS, "me:sees(me.home)", 16},
        {BLOCKS, "me:ledge_ahead()", 4096},
        {BLOCKS, "push(player, { x = 1 })", 2048},
        {"", "me.solid = 'all' place(me, me)", 256},
        {"", "me.width, me.height = 32, 32 me.body = 'walker'", 8},
        {"", "me.width, me.height = 32, 32 me:carry() me:carry(false)", 8},
        {"", "spawn('c', me, { body = 'walker', width = 32, height = 32 })", 8},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        int calls = calls_allowed(CASES[i].setup, CASES[i].statement);
        assert_that(calls > 1 && calls <= CASES[i].most, "%s ran up to %d times",
                    CASES[i].statement, calls);
    }
}

static bool crowd_fails(int count)
{
    Run *run = open_crowd("thing {}",
                          "thing { light = { range = 9 } } state 'a' { tick = function(me)"
                          "for _, other in ipairs(enemies()) do local _ = other.x end "
                          "me:nearby(30) me:touching() lit(me) end }",
                          count);
    scripted_wait(run, 3);
    bool failed = *scripted_output(run);
    scripted_close(run);
    return failed;
}

TEST(a_modest_crowd_may_list_itself_in_every_tick_but_a_large_one_may_not)
{
    assert_false(crowd_fails(200));
    assert_true(crowd_fails(1000));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_search_is_charged_for_all_that_it_looks_at),
        scratch_test(a_modest_crowd_may_list_itself_in_every_tick_but_a_large_one_may_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
