/* Measures the simulation against its targets. Name parts to run only those. */
#include "bench/sim.h"

#include "run/folders.h"

#include <string.h>
#include <sys/resource.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

static const struct {
    const char *name;
    void (*run)(void);
} PARTS[] = {
    {"crowds", bench_crowds}, {"sharing", bench_sharing}, {"paths", bench_paths},
    {"stalls", bench_stalls}, {"sizes", bench_sizes},     {"soak", bench_soak},
};

double used_kilobytes(const World *world)
{
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 33
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd + (world ? arena_used(world->arena) : 0)) / 1e3;
#else
    /* The peak is all that other systems tell. */
    (void)world;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss;
#endif
}

Run *open_level(const char *level, const char *mod)
{
    Error error;
    Replay replay = {0};
    require(text_decode(&replay.level, "bench.level", level, strlen(level), &error), error.text);
    if (mod) {
        Text text;
        require(text_decode(&text, "mod.lua", mod, strlen(mod), &error), error.text);
        library_add_script(&replay.library, "mod", text);
    }
    folders_add_stock(&replay.library);
    Run *run = run_start(&replay, mod ? NULL : stderr, &error);
    require(run != NULL, error.text);
    return run;
}

char *corridors(const char *legend, int enemies)
{
    enum { EACH = 100 };
    Buffer text = {0};
    buffer_printf(&text, "format = 2\n[legend]\ne = %s\n[map]\n", legend);
    for (int first = 0; first < enemies; first += EACH) {
        buffer_puts(&text, first ? "#\n#\n#\n#\n#       " : "#\n#\n#\n#\n#   @   ");
        for (int i = first; i < enemies && i < first + EACH; i++)
            buffer_puts(&text, "    e   ");
        buffer_puts(&text, "\n");
        for (int i = 0; i <= EACH; i++)
            buffer_puts(&text, "########");
        buffer_puts(&text, "\n");
    }
    return text.data;
}

int main(int argc, char **argv)
{
    int parts_run = 0;
    for (int part = 0; part < COUNT_OF(PARTS); part++) {
        bool wanted = argc == 1;
        for (int i = 1; i < argc; i++)
            wanted = wanted || strcmp(argv[i], PARTS[part].name) == 0;
        if (wanted)
            PARTS[part].run();
        parts_run += wanted;
    }
    require(parts_run >= argc - 1, "the parts are crowds, sharing, paths, stalls, sizes and soak");
    return report_status();
}
