#include "cli/commands.h"

#include "run/headless.h"
#include "run/recording.h"

enum { TICKS_WITHOUT_A_TAPE = 600 };

static int simulate(Run *run, const Tape *tape, const Options *options)
{
    World *world = run->world;
    int ticks = options->ticks;
    if (ticks == OPTION_UNSET)
        ticks = options->tape ? tape_length(tape) : TICKS_WITHOUT_A_TAPE;
    ExpectChecker checker = {tape, options->tape, COMPLAINTS};
    expect_checker_look(&checker, run);
    while (world->tally.tick < ticks && world->status != STATUS_WON && !ferror(stdout)) {
        Buttons buttons = tape_buttons(tape, world->tally.tick + 1);
        if (options->record)
            run_step(run, buttons);
        else
            world_step(world, buttons);
        if (options->trace)
            trace_print(world, stdout);
        expect_checker_look(&checker, run);
    }
    if (!options->trace || ticks == 0)
        trace_print(world, stdout);
    bool as_expected = expect_checker_finish(&checker, run);
    Error error;
    if (options->record && !run_save(run, options->record, &error))
        return complain(&error);
    return run->faults.count || !as_expected ? EXIT_FAULT : EXIT_OK;
}

int cmd_sim(const Options *options)
{
    Error error;
    Replay pressed = {0};
    if (options->tape && !replay_load(&pressed, options->tape, &error))
        return complain(&error);
    Run *run = run_open_named(&options->run, options->operands.items[0], stderr, &error);
    bool ready =
        run && (!options->record || recording_allowed(options->record, run, options->tape, &error));
    int status = ready ? simulate(run, &pressed.tape, options) : complain(&error);
    run_close(run);
    replay_free(&pressed);
    return status;
}
