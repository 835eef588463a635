#include "cli/commands.h"

#include "run/headless.h"
#include "screens/loop.h"
#include "screens/play.h"

static int verify(Run *run, const Options *options)
{
    Error error;
    bool verified =
        verify_replay(run, options->operands.items[0], options->trace ? stdout : NULL, &error);
    if (run->replay.tape.checks.count && (!options->trace || run->world->tally.tick == 0))
        trace_print(run->world, stdout);
    if (!verified)
        return complain(&error);
    return run->faults.count ? EXIT_FAULT : EXIT_OK;
}

static int watch(Run *run, const Options *options)
{
    /* Other scripts are meant to make another run. */
    if (options->run.mods.count)
        run->replay.tape.checks.count = 0;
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
    Run *run =
        run_open_modded_replay(&options->run, &text, options->verify ? stderr : NULL, &error);
    text_free(&text);
    if (!run)
        return complain(&error);
    int status = options->verify ? verify(run, options) : watch(run, options);
    run_close(run);
    return status;
}
