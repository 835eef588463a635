/* The sandbox on its own: nothing that it shows or charges depends on how Lua hashes keys. */
#include "lua/keys.h"
#include "lua/sandbox.h"
#include "support/check.h"

enum { SEEDS = 24 };

typedef struct {
    Vm vm;
    Buffer printed;
    const char *source;
} Sandbox;

static void print(Vm *vm, const char *line)
{
    buffer_printf(&((Sandbox *)vm)->printed, "%s\n", line);
}

static int print_keys(lua_State *L)
{
    TABLE_EACH (L, 1) {
        print(vm_of(L), sandbox_to_string(L, -2));
        lua_pop(L, 1);
    }
    return 0;
}

static int print_raw_keys(lua_State *L)
{
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1))
        print(vm_of(L), key_as_name(L));
    return 0;
}

static int load(lua_State *L)
{
    const Sandbox *sandbox = lua_touserdata(L, 1);
    sandbox_open(L);
    lua_register(L, "print_keys", print_keys);
    lua_register(L, "print_raw_keys", print_raw_keys);
    vm_run_chunk(L, "test", &(Text){"test.lua", (char *)sandbox->source}, true);
    lua_setglobal(L, "main");
    return 0;
}

static int run(lua_State *L)
{
    lua_getglobal(L, "main");
    lua_call(L, 0, 0);
    return 0;
}

/* What the statements print, and then any error. */
static char *outcome(const char *statements, int format, unsigned seed, double *work)
{
    static const VmHost HOST = {print};
    char *source = string_format("return function() %s end\n", statements);
    Sandbox sandbox = {{arena_create(), &HOST, rules_of(format), .hash_seed = seed},
                       .source = source};
    Error error;
    assert_true(vm_start(&sandbox.vm));
    assert_that(vm_call(&sandbox.vm, (VmCall){load, &sandbox}, &error), "%s", error.text);
    if (!vm_call(&sandbox.vm, (VmCall){run}, &error))
        buffer_puts(&sandbox.printed, error.text);
    *work = sandbox.vm.meter.work;
    buffer_puts(&sandbox.printed, "");
    arena_destroy(sandbox.vm.arena);
    free(source);
    return sandbox.printed.data;
}

/* Under the rules of every format from `first` on. */
static void expect_from(int first, const char *statements, const char *expected)
{
    for (int format = first; format <= FORMAT_NEWEST; format++) {
        double first_work = 0, work;
        for (unsigned seed = 0; seed < SEEDS; seed++) {
            char *printed = outcome(statements, format, seed * 2654435761U, &work);
            assert_that(strstr(printed, expected), "%s\ngave: %s", statements, printed);
            assert_that(!seed || work == first_work, "%s cost %g, then %g", statements, first_work,
                        work);
            first_work = work;
            free(printed);
        }
    }
}

#define WORDS "{ left = 1, right = 2, up = 3, down = 4, near = 5, a_much_longer_key = 6 }"

TEST(the_seed_alone_decides_where_lua_keeps_keys)
{
    double work;
    char *first = outcome("print_raw_keys " WORDS, FORMAT_NEWEST, 1, &work);
    int different = 0;
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        char *again = outcome("print_raw_keys " WORDS, FORMAT_NEWEST, 1, &work);
        char *other = outcome("print_raw_keys " WORDS, FORMAT_NEWEST, seed, &work);
        assert_string_equal(again, first);
        different += strcmp(other, first) != 0;
        free(again);
        free(other);
    }
    assert_true(different > SEEDS / 2);
    free(first);
}

TEST(c_reads_keys_in_the_order_of_pairs)
{
    static const char SORTED[] =
        "-1\n1\n1.5\n2\n9223372036854775807\n9.2233720368548e+18\nB\na\nab\nfalse\ntrue\n";
#define MIXED                                                                                      \
    "{ 1, 2, a = 0, ab = 0, B = 0, [true] = 0, [false] = 0, [1.5] = 0, [-1] = 0, [2^63] = 0, [math.maxinteger] = 0 }"
    expect_from(1, "print_keys " MIXED, SORTED);
    expect_from(1, "for key in pairs " MIXED " do print(key) end", SORTED);
    expect_from(1, "for key in next, " MIXED " do print(key) end", SORTED);
    expect_from(1, "local t = {} for i = 200, 1, -1 do t[i + 0.5] = 0 end print_keys(t)",
                "98.5\n99.5\n100.5\n");
}

TEST(going_through_a_table_costs_the_same_in_any_order)
{
    expect_from(1, "for _ in pairs " WORDS " do end print 'done'", "done");
    expect_from(1, "print(next " WORDS ")", "a_much_longer_key 6");
    expect_from(1, "pairs { a = 1, b = 2, [print] = 3, [{}] = 4 }", "no fixed order");
    expect_from(1, "next { a = 1, b = 2, [print] = 3, [{}] = 4 }", "no fixed order");
}

TEST(keys_that_come_and_go_cost_the_same)
{
    expect_from(
        2,
        "local t = {} for i = 1, 5000 do t['k' .. i] = i t['k' .. i - 20] = nil end print(t.k5000)",
        "5000");
}

TEST(of_two_names_that_are_as_near_the_first_is_suggested)
{
    expect_from(1, "spam1, spam2, spam3, spam4 = 1, 2, 3, 4 print(spam)", "did you mean 'spam1'?");
}

TEST(nan_has_no_sign)
{
    expect_from(1, "print(0/0, -(0/0), ('%f %g %s %5.1e'):format(0/0, -(0/0), 0/0, 0/0))",
                "nan nan nan nan nan   nan\n");
    expect_from(1, "print(string.pack('d', 0/0) == string.pack('d', -(0/0)))", "true");
}

TEST(packing_is_that_of_a_little_endian_machine_of_64_bits)
{
    expect_from(
        1,
        "print(('l'):packsize(), ('T'):packsize(), ('!bj'):packsize(), #('s'):pack 'ab', ('i2'):pack(258):byte(1, 2))",
        "8 8 16 10 2 1\n");
    expect_from(1, "print(('>i2=i2s1'):unpack '\\1\\2\\1\\2\\1x')", "258 513 x 7\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_seed_alone_decides_where_lua_keeps_keys),
        cmocka_unit_test(c_reads_keys_in_the_order_of_pairs),
        cmocka_unit_test(going_through_a_table_costs_the_same_in_any_order),
        cmocka_unit_test(keys_that_come_and_go_cost_the_same),
        cmocka_unit_test(of_two_names_that_are_as_near_the_first_is_suggested),
        cmocka_unit_test(nan_has_no_sign),
        cmocka_unit_test(packing_is_that_of_a_little_endian_machine_of_64_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
