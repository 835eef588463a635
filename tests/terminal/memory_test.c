/* The game under a limit on address space. */
#include "game.h"

#include "base/buffer.h"

#include <stdlib.h>

enum { MEGABYTE = 1024 }; /* as ulimit counts */

/* It takes about 12 MB in the first second, and says so in the second, when a snapshot is behind.
 */
#define HOARDER                                                                                    \
    "enemy { body = 'fixed' } local hoard = {} state 'a' { run = function(me) wait(0.2) "          \
    "for i = 1, 30 do hoard[i] = ('x'):rep(400):rep(1000) .. i wait() end "                        \
    "wait(0.5) while true do me:say 'sated' wait() end end }"
#define LEVEL                                                                                      \
    "[legend]\ne = e\n[map]\n\n\n\n @                        >     e\n###################################\n"

/* With --debug there are snapshots for rewinding, besides the ghost. */
static bool plays_within(int megabytes)
{
    char *line = string_format("ulimit -v %d && exec \"$GULCH\" play test.level --debug",
                               megabytes * MEGABYTE);
    Session *session = session_run(WORDS("/bin/sh", "-c", line), (Setup){0});
    free(line);
    session_until(session, session->is_over || session_shows(session, "sated"));
    bool played = !session->is_over;
    if (played)
        session_type(session, "qq");
    else
        session_expect(session, "gulch: out of memory");
    assert_int_equal(session_finish(session), !played);
    session_assert_clean(session);
    return played;
}

TEST(too_little_is_a_message_and_more_never_fails)
{
    /* A sanitizer wants more than any limit, and an emulator may ignore it. */
    if (!game_shell("ulimit -v 16000 && \"$GULCH\" --version >/dev/null 2>&1") ||
        game_shell("ulimit -v 1000 && \"$GULCH\" --version >/dev/null 2>&1"))
        skip();
    scratch_write("e.lua", HOARDER);
    Session *session = game_play(LEVEL, NULL, (Setup){0});
    session_type(session, "d");
    session_expect(session, "new best!");
    int enough = 20;
    while (!plays_within(enough))
        assert_true((enough += 6) < 100);
    assert_true(enough > 20);
    for (int more = 6; more <= 48; more *= 2)
        assert_true(plays_within(enough + more));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(too_little_is_a_message_and_more_never_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
