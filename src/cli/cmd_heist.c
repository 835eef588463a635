#include "cli/commands.h"

#include "base/field.h"
#include "cli/solving.h"
#include "heist/maker.h"
#include "run/recording.h"
#include "screens/heists.h"

static int print_heist(const HeistOrder *order)
{
    ProgressLine progress = progress_start();
    Maker *maker = maker_open(order);
    while (maker_work(maker))
        progress_show(&progress, "making", maker_progress(maker));
    progress_erase(&progress);
    Replay heist;
    Error error;
    bool is_made = maker_take(maker, &heist, &error);
    maker_close(maker);
    if (!is_made)
        return complain(&error);
    fputs(heist.level.data, stdout);
    replay_free(&heist);
    return EXIT_OK;
}

/* Plays the heist of the order, or if that is NULL, of the day. */
static int play(const Options *options, const HeistOrder *order, Day day)
{
    Ui ui;
    Error error;
    bool ready = ui_open(&ui, &options->ui, &options->run, &error) &&
                 (!options->record || recording_allowed(options->record, NULL, NULL, &error)) &&
                 ui_take_terminal(&ui, &error);
    ui.record = options->record;
    if (ready) {
        ui_load_progress(&ui);
        if (order)
            heist_push(&ui, *order);
        else
            daily_push(&ui, day);
        loop_run(&ui);
    } else {
        ui_fail(&ui, &error);
    }
    return ui_close(&ui) ? EXIT_OK : EXIT_FAULT;
}

int cmd_heist(const Options *options)
{
    HeistOrder order = {heist_fresh_seed(), options->grade ? options->grade : HEIST_DEFAULT_GRADE,
                        options->rooms};
    Error error;
    if (!options->operands.count || unsigned_parse(options->operands.items[0], 10, &order.seed))
        return options->print ? print_heist(&order) : play(options, &order, 0);
    error_set(&error, (Place){0}, "a seed cannot be '%.40s' (use a whole number, 0 or more)",
              options->operands.items[0]);
    return complain_of_usage(&error);
}

int cmd_daily(const Options *options)
{
    Day day = day_today();
    Error error;
    if (options->operands.count && !day_parse(options->operands.items[0], &day, (Place){0}, &error))
        return complain_of_usage(&error);
    HeistOrder order = heist_of_day(day);
    return options->print ? print_heist(&order) : play(options, NULL, day);
}
