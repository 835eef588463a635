/* A million ticks of random play among every enemy. Built with ASan, this also finds any leak. */
#include "bench/sim.h"

#include "base/file.h"
#include "base/random.h"

#include <glob.h>

enum { SOAK_TICKS = 1000000 };

/* One of each enemy that both formats have, with `settings`, around a player who has some of
 * everything to run into. */
static char *menagerie(const char *settings)
{
    char *pattern = source_folder("scripts/format-1/*.lua");
    glob_t scripts;
    require(glob(pattern, 0, NULL, &scripts) == 0 && scripts.gl_pathc <= 26,
            "too many scripts, or none");
    Buffer text = {0}, row = {0}, floor = {0};
    buffer_puts(&text, "format = 2\n[legend]\n");
    for (int i = 0; i < (int)scripts.gl_pathc; i++) {
        char *name = path_stem(scripts.gl_pathv[i]);
        buffer_printf(&text, "%c = %s %s\n", 'a' + i, name, settings);
        buffer_printf(&row, "%c    %c    %c", i == 4 ? '@' : ' ', 'a' + i, "$\"* "[i % 4]);
        buffer_puts(&floor, i % 2 ? "#########==" : "#########%%");
        free(name);
    }
    buffer_printf(&text, "[map]\n\n\n\n\n\n\n\n\n\n%s\n%s\n%s\n", row.data, floor.data, floor.data);
    buffer_free(&row);
    buffer_free(&floor);
    globfree(&scripts);
    free(pattern);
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
