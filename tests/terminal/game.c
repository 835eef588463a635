#include "game.h"

#include "base/memory.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

Session *game_play(const char *level, const char *const *options, Setup setup)
{
    const char *arguments[16] = {"play", "test.level"};
    for (int i = 0; options && options[i] && i + 3 < COUNT_OF(arguments); i++)
        arguments[i + 2] = options[i];
    scratch_write("test.level", level);
    Session *session = session_gulch(arguments, setup);
    session_expect(session, SHOWN_IN_PLAY);
    session_until(session, game_player(session).col >= 0);
    return session;
}

VTermPos game_player(Session *session)
{
    return emulator_find(&session->emulator, "@");
}

/* The top line has it as "m:ss.t". */
static long clock_tenths(Session *session)
{
    const char *colon = strchr(emulator_text(&session->emulator), ':');
    assert_non_null(colon);
    return (colon[-1] - '0') * 600L + lround(strtod(colon + 1, NULL) * 10);
}

void game_let_run(Session *session)
{
    long start = clock_tenths(session);
    session_until(session, clock_tenths(session) >= start + 5);
}

void game_expect_paused(Session *session)
{
    session_expect(session, SHOWN_WHEN_PAUSED);
    session_until(session, !session->emulator.reports_focus && !session->emulator.pushed[1]);
}

/* Links are followed: the copy may be run by a user who cannot read the sources. */
void game_install(const char *folder, const char *level)
{
    char *line = string_format("mkdir -p %s/levels && cd %s && pwd >gulch.uninstalled && "
                               "cp \"$GULCH\" gulch && cp -RL \"$GULCH_SOURCE/scripts\" . && "
                               "chmod -R u+w,a+rX . && printf 'first\\nyard\\n' >levels/campaign",
                               folder, folder);
    assert_true(game_shell(line));
    free(line);
    const char *const levels[][2] = {{"first", level}, {"yard", YARD}};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        char *path = string_format("%s/levels/%s.level", folder, levels[i][0]);
        scratch_write(path, levels[i][1]);
        free(path);
    }
}

bool game_shell(const char *line)
{
    pid_t child = fork();
    if (!child) {
        execl("/bin/sh", "sh", "-c", line, (char *)NULL);
        _exit(127);
    }
    int status = -1;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}
