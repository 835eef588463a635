/* Measures the simulation against its targets. Name parts to run only those. */
#include "bench/sim.h"

#include "base/file.h"

#include <string.h>
#include <sys/resource.h>
#include <time.h>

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

static int misses;

double cpu_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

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

static int compare_numbers(const void *a, const void *b)
{
    return sign_of(*(const double *)a - *(const double *)b);
}

double median(double *samples, int count)
{
    qsort(samples, (size_t)count, sizeof *samples, compare_numbers);
    return samples[count / 2];
}

static void print_figure(double figure, const char *unit, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
static void print_figure(double figure, const char *unit, const char *format, va_list arguments)
{
    char what[80];
    vsnprintf(what, sizeof what, format, arguments);
    printf("%-56s %10.3f %-5s", what, figure, unit);
}

void report(double figure, const char *unit, double most, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_figure(figure, unit, format, arguments);
    va_end(arguments);
    bool holds = figure <= most;
    misses += !holds;
    printf(" <= %-5g %s\n", most, holds ? "ok" : "MISS");
}

void note(double figure, const char *unit, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_figure(figure, unit, format, arguments);
    va_end(arguments);
    putchar('\n');
}

void require(bool condition, const char *complaint)
{
    if (condition)
        return;
    fprintf(stderr, "bench_sim: %s\n", complaint);
    exit(2);
}

char *source_folder(const char *name)
{
    const char *root = getenv("GULCH_SOURCE");
    return path_join(root ? root : ".", name);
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
    char *scripts = source_folder("scripts");
    library_add_folder(&replay.library, scripts);
    free(scripts);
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
    setvbuf(stdout, NULL, _IOLBF, 0);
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
    return misses > 0;
}
