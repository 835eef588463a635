/* What `solve` and `review` do differently on a terminal. */
#include "base/buffer.h"
#include "support/check.h"
#include "support/scratch.h"
#include "terminal/pty.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_WAITS = 600, WAIT_MS = 100 };

/* Runs a command on a terminal 20 columns wide, until it has shown the text. */
static void expect_shown(const char *command, const char *text)
{
    const char *words[] = {getenv("GULCH"), command, "a.level", "--effort", "1000000", NULL};
    Pty pty = pty_spawn(words, (const char *[]){NULL}, 20, 24);
    Buffer shown = {0};
    for (int waits = 0; waits < MOST_WAITS && !strstr(buffer_text(&shown), text); waits++) {
        char bytes[4096];
        poll(&(struct pollfd){.fd = pty.master, .events = POLLIN}, 1, WAIT_MS);
        ssize_t count = read(pty.master, bytes, sizeof bytes);
        if (count > 0)
            buffer_add(&shown, bytes, (size_t)count);
    }
    pty_close(&pty);
    assert_contains(buffer_text(&shown), text);
    buffer_free(&shown);
}

/* The script never gives the win, and no two of its ticks are alike, so the search never ends. */
TEST(a_long_search_shows_its_progress)
{
    scratch_write("clock.lua",
                  "level {}\nstate 'a' { tick = function() shared.now = time() end }\n");
    scratch_write("a.level", "script = clock\n[map]\n\n    @    \n#########\n");
    expect_shown("solve", "\rsearching: ");
    expect_shown("review", "\rreviewing: ");
}

TEST(a_wide_map_comes_in_parts_that_fit)
{
    scratch_write("a.level", "[map]\n\n@                        >\n##########################\n");
    expect_shown("review", "Columns 1 to 20:\r\n@...................\r\n####################\r\n"
                           "Columns 21 to 26:\r\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_long_search_shows_its_progress),
        scratch_test(a_wide_map_comes_in_parts_that_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
