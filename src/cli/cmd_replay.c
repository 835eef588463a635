#include "cli/commands.h"

#include "run/trace.h"
#include "screens/loop.h"
#include "screens/viewer.h"

static bool verify(Run *run, const Options *options, Error *error)
{
    const char *path = options->operands.items[0];
    const Tape *tape = &run->replay.tape;
    const World *world = run->world;
    if (!tape->checks.count)
        return FAIL(
            error, (Place){path, 1, 0},
            "the replay has no check lines, so nothing can be verified (was it cut short?)");
    bool matches = run_verify(run, path, error);
    while (matches && run_replay_step(run)) {
        matches = run_verify(run, path, error);
        if (options->trace)
            trace_print(world, stdout);
    }
    if (!options->trace || world->tally.tick == 0)
        trace_print(world, stdout);
    const Check *last = &LIST_LAST(tape->checks);
    if (matches && last->tick > world->tally.tick)
        return FAIL(
            error, (Place){path, last->line, 0},
            "the replay diverges at tick %d: the run ends there, before this check (was the file edited?)",
            world->tally.tick);
    return matches;
}

static int watch(Run *run, const Options *options)
{
    Ui ui;
    Error error;
    if (ui_open(&ui, &options->ui, &options->run, &error) && ui_take_terminal(&ui, &error)) {
        viewer_push(&ui, run, options->operands.items[0]);
        loop_run(&ui);
    } else {
        ui_fail(&ui, &error);
    }
    return ui_close(&ui) ? EXIT_OK : EXIT_FAULT;
}

int cmd_replay(const Options *options)
{
    Error error;
    Text text;
    if (!text_load(&text, options->operands.items[0], &error))
        return complain(&error);
    Run *run = run_open_replay(&text, options->verify ? stderr : NULL, &error);
    text_free(&text);
    if (!run)
        return complain(&error);
    int status = EXIT_OK;
    if (!options->verify)
        status = watch(run, options);
    else if (!verify(run, options, &error))
        status = complain(&error);
    else if (run->faults.count)
        status = EXIT_FAULT;
    run_close(run);
    return status;
}
