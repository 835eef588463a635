#include "support/stored_wins.h"

#include "base/file.h"
#include "support/check.h"
#include "support/scratch.h"

#include <glob.h>
#include <unistd.h>

static void try_win(Trial *trial, const char *path, const char *name, const char *tape)
{
    Replay win;
    Error error;
    Run *run = run_open(&(RunOptions){0}, &(LevelFile){.path = (char *)path, .installed = true},
                        NULL, &error);
    assert_that(run && replay_load(&win, tape, &error), "%s", error.text);
    run->replay.tape = win.tape;
    trial(run, name);
    assert_that(!run->faults.count, "%s", run->faults.items[0].text);
    run_close(run);
}

int stored_wins_try(const char *suffix, Trial *trial)
{
    char *folder = source_path("levels");
    char *pattern =
        string_format("%s/%s.level", folder, stored_wins_are_all() ? "*" : getenv("LEVEL"));
    glob_t levels;
    assert_int_equal(glob(pattern, 0, NULL, &levels), 0);
    int count = 0;
    for (size_t i = 0; i < levels.gl_pathc; i++) {
        char *name = path_stem(levels.gl_pathv[i]);
        char *tape = string_format("%s/tapes/%s.%s", folder, name, suffix);
        if (access(tape, F_OK) == 0) {
            try_win(trial, levels.gl_pathv[i], name, tape);
            count++;
        }
        free(tape);
        free(name);
    }
    globfree(&levels);
    free(pattern);
    free(folder);
    return count;
}

bool stored_wins_are_all(void)
{
    return !getenv("LEVEL");
}
