/* A Lua whose state is laid out otherwise is refused. This program stands in for such a Lua. */
#include "support/check.h"
#include "support/scratch.h"

#include "base/memory.h"
#include "lua/seed.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STATE_SIZE = 1024 };

typedef enum { KEEPS_NO_ALLOCATOR, HAS_OTHER_FIELDS, ALLOCATES_ONCE } Oddity;

static Oddity oddity;

lua_State *lua_newstate(lua_Alloc f, void *ud)
{
    struct {
        lua_Alloc allocate;
        void *context;
    } *state = f(ud, NULL, LUA_TTHREAD, STATE_SIZE);
    if (oddity != KEEPS_NO_ALLOCATOR) {
        state->allocate = f;
        state->context = ud;
    }
    if (oddity != ALLOCATES_ONCE)
        f(ud, NULL, 0, 1);
    return (lua_State *)state;
}

void lua_setallocf(lua_State *L, lua_Alloc f, void *ud)
{
    (void)L, (void)f, (void)ud;
}

static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    static max_align_t memory[STATE_SIZE / sizeof(max_align_t) + 1];
    (void)context, (void)block, (void)old_size, (void)size;
    return memory;
}

TEST(a_seed_that_cannot_be_set_ends_the_program_with_a_message)
{
    for (oddity = KEEPS_NO_ALLOCATOR; oddity <= ALLOCATES_ONCE; oddity++) {
        fflush(stdout);
        if (fork() == 0)
            _exit(freopen("err", "w", stderr) && seed_new_state(allocate, NULL, 7) ? 0 : 2);
        int status = -1;
        assert_true(wait(&status) > 0 && WIFEXITED(status));
        assert_int_equal(WEXITSTATUS(status), 1);
        char *said = scratch_read("err");
        assert_contains(said, "cannot set the hash seed");
        free(said);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_seed_that_cannot_be_set_ends_the_program_with_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
