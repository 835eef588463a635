#include "cli/commands.h"

#include "base/field.h"
#include "cli/solving.h"
#include "heist/maker.h"

#include <time.h>
#include <unistd.h>

/* A seed that is drawn for the player is short enough to pass on. */
enum { LEAST_DRAWN_SEED = 100000, MOST_DRAWN_SEED = 999999 };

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

static int offer(const Options *options, const HeistOrder *order)
{
    Error error;
    if (options->print)
        return print_heist(order);
    error_set(&error, (Place){0}, "give --print, and play the level that it writes");
    return complain_of_usage(&error);
}

int cmd_heist(const Options *options)
{
    Random random = random_stream((uint64_t)time(NULL), (uint64_t)getpid());
    HeistOrder order = {(uint64_t)random_between(&random, LEAST_DRAWN_SEED, MOST_DRAWN_SEED),
                        options->grade ? options->grade : HEIST_DEFAULT_GRADE, options->rooms};
    Error error;
    if (!options->operands.count || unsigned_parse(options->operands.items[0], 10, &order.seed))
        return offer(options, &order);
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
    return offer(options, &order);
}
