/* A million ticks of random play among every enemy. Built with ASan, this also finds any leak. */
#include "bench/sim.h"

#include "base/random.h"

enum { SOAK_TICKS = 1000000 };

static const char *const ENEMIES[] = {"bat",  "beetle", "guard", "gunner", "hound",
                                      "moth", "sentry", "thief", "warden"};

/* One of each enemy, with `settings`, around a player who has some of everything to run into. */
static char *menagerie(const char *settings)
{
    Buffer text = {0}, row = {0}, floor = {0};
    buffer_puts(&text, "format = 2\n[legend]\n");
    for (int i = 0; i < COUNT_OF(ENEMIES); i++) {
        buffer_printf(&text, "%c = %s %s\n", 'a' + i, ENEMIES[i], settings);
        buffer_printf(&row, "%c    %c    %c", i == 4 ? '@' : ' ', 'a' + i, "$\"* "[i % 4]);
        buffer_puts(&floor, i % 2 ? "#########==" : "#########%%");
    }
    buffer_printf(&text, "[map]\n\n\n\n\n\n\n\n\n\n%s\n%s\n%s\n", row.data, floor.data, floor.data);
    buffer_free(&row);
    buffer_free(&floor);
    return text.data;
}

/* Compares the peak of memory in the second half with that in the first. */
static void soak(const char *name, const char *settings, Buttons always)
{
    char *level = menagerie(settings);
    Run *run = open_level(level, NULL);
    Random random = random_stream(1, 0);
    double peaks[2] = {0};
    Buttons buttons = 0;
    for (int tick = 0; tick < SOAK_TICKS; tick++) {
        if (random_between(&random, 1, 20) == 1)
            buttons = (Buttons)random_between(&random, 0, BUTTON_RETRY - 1);
        world_step(run->world, buttons | always);
        double *peak = &peaks[tick >= SOAK_TICKS / 2];
        if (tick % 100 == 0)
            *peak = greater(*peak, used_kilobytes(run->world));
    }
    require(!run->faults.count, "a script failed");
    note(peaks[1], "kB", "a million ticks %s (%d deaths)", name, run->world->tally.deaths);
    report(peaks[1] / peaks[0], "times", 1.02, "  peak in the second half against the first");
    run_close(run);
    free(level);
}

void bench_soak(void)
{
    soak("of ordinary play", "", 0);
    /* A death restores the world's beginning, which would hide any growth within it. */
    soak("in which nobody dies", "stomp=bounce", BUTTON_ASSIST);
}
