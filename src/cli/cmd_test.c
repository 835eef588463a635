#include "cli/commands.h"

#include "base/file.h"
#include "run/headless.h"

#include <string.h>

/* A level's name may hold dots, so the longest that fits is the one. */
static bool find_level(const char *folder, const char *tape, LevelFile *file, Error *error)
{
    char *name = memory_string(path_name(tape));
    *file = (LevelFile){0};
    for (char *dot; !file->path && (dot = strrchr(name, '.'));) {
        *dot = '\0';
        char *level = string_format("%s.level", name), *path = path_join(folder, level);
        file->path = path_is_file(path) ? memory_string(path) : NULL;
        free(path);
        free(level);
    }
    if (!file->path)
        error_set(error, (Place){tape, 1, 0},
                  "there is no %s.level in %s (name the tape LEVEL.tape or LEVEL.WHAT.tape)", name,
                  folder);
    free(name);
    return file->path != NULL;
}

static bool passes(Run *run, const Tape *tape, const char *path)
{
    World *world = run->world;
    ExpectChecker checker = {tape, path, COMPLAINTS};
    expect_checker_look(&checker, run);
    while (world->tally.tick < tape_length(tape) && world->status != STATUS_WON) {
        world_step(world, tape_buttons(tape, world->tally.tick + 1));
        expect_checker_look(&checker, run);
    }
    bool proves_something = tape->expectations.count || world->status == STATUS_WON;
    if (!proves_something)
        report_at(&COMPLAINTS, (Place){path, 1, 0},
                  "the tape ends at tick %d without a win (make it win, or add a line 'expect')",
                  world->tally.tick);
    return expect_checker_finish(&checker, run) && proves_something && !run->faults.count;
}

static bool test_tape(const RunOptions *options, const char *folder, const char *path)
{
    Error error;
    Replay pressed;
    if (!replay_load(&pressed, path, &error)) {
        complain(&error);
        return false;
    }
    LevelFile file;
    Run *run =
        find_level(folder, path, &file, &error) ? run_open(options, &file, stderr, &error) : NULL;
    if (!run)
        complain(&error);
    bool passed = run && passes(run, &pressed.tape, path);
    run_close(run);
    free(file.path);
    replay_free(&pressed);
    return passed;
}

static int test_tapes(const RunOptions *options, const char *folder, PathList tapes)
{
    int failed = 0;
    LIST_EACH (char *const, path, tapes) {
        bool passed = test_tape(options, folder, *path);
        Error line;
        error_set(&line, (Place){.file = *path}, passed ? "ok" : "FAILED");
        puts(line.text);
        fflush(stdout); /* so that it follows its faults, also in a pipe */
        failed += !passed;
    }
    printf("%d passed, %d failed\n", tapes.count - failed, failed);
    return failed ? EXIT_FAULT : EXIT_OK;
}

int cmd_test(const Options *options)
{
    const char *folder = options->operands.items[0];
    char *tapes_folder = path_join(folder, "tapes");
    PathList tapes = path_list(tapes_folder, "*.tape");
    int status = EXIT_FAULT;
    if (tapes.count)
        status = test_tapes(&options->run, folder, tapes);
    else
        report_at(&COMPLAINTS, (Place){.file = folder},
                  path_is_folder(folder)
                      ? "there are no tapes to run (write tapes/LEVEL.tape in this folder)"
                      : "no such folder (name the one that holds the levels and tapes/)");
    path_list_free(&tapes);
    free(tapes_folder);
    return status;
}
