/* How time and memory grow from a tenth of each stated limit to the limit. */
#include "bench/sim.h"

#include "data/records.h"

#include <string.h>

enum { MOST_SAMPLES = 21, LAP_TICKS = 50000, DAY_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND };

/* An input, which `make` writes at 1 or 10 tenths of its full size. `use` reads it, and returns the
 * memory that is in use before it lets go. One that takes long takes laps on the way. */
typedef struct {
    const char *name;
    char *(*make)(int tenths);
    double (*use)(const char *text, Stopwatch *watch);
    int samples;
    double most_milliseconds;
} Load;

static char *make_map(int tenths)
{
    Buffer text = {0};
    buffer_puts(&text, "[map]\n@\n");
    for (int row = 1; row < 100 * tenths; row++) {
        for (int column = 0; column < 4000; column += 20)
            buffer_puts(&text, row % 5 == 1 ? "####%%%%====----####" : "   \"\"    ^         #");
        buffer_puts(&text, "\n");
    }
    return text.data;
}

static char *make_enemies(int tenths)
{
    return corridors("guard", 1000 * tenths);
}

static char *make_tape(int tenths)
{
    Buffer text = {0};
    for (int tick = 0; tick < DAY_TICKS / 10 * tenths; tick += 60)
        buffer_puts(&text, "20 right\n10 right jump\n20 left\n10\n");
    return text.data;
}

static char *make_save(int tenths)
{
    Buffer text = {0};
    buffer_puts(&text, "format = 1\n");
    for (int level = 0; level < RECORDS_MAX / 10 * tenths; level++)
        buffer_printf(&text, "[level-%d]\nwon = true\nticks = 600\n", level);
    buffer_puts(&text, "end\n");
    return text.data;
}

static double use_level(const char *text, Stopwatch *watch)
{
    Run *run = open_level(text, NULL);
    stopwatch_lap(watch);
    for (int tick = 0; tick < 10; tick++)
        world_step(run->world, 0);
    double used = used_kilobytes(run->world);
    run_close(run);
    return used;
}

static Text decode(const char *bytes)
{
    Text text;
    Error error;
    require(text_decode(&text, "bench", bytes, strlen(bytes), &error), error.text);
    return text;
}

static double use_tape(const char *bytes, Stopwatch *watch)
{
    Text text = decode(bytes);
    Replay replay;
    Error error;
    require(replay_parse(&replay, &text, &error), error.text);
    Run *run = open_level("[map]\n#    @    #\n###########\n", NULL);
    for (int tick = 1; tick <= tape_length(&replay.tape); tick++) {
        run_step(run, tape_buttons(&replay.tape, tick));
        if (tick % LAP_TICKS == 0)
            stopwatch_lap(watch);
    }
    double used = used_kilobytes(run->world);
    run_close(run);
    replay_free(&replay);
    text_free(&text);
    return used;
}

static double use_save(const char *bytes, Stopwatch *watch)
{
    (void)watch;
    Text text = decode(bytes);
    Records records;
    Error error;
    require(records_parse(&records, &text, &error), error.text);
    double used = used_kilobytes(NULL);
    records_free(&records);
    text_free(&text);
    return used;
}

static const Load LOADS[] = {
    {"map of 4,000 by 1,000", make_map, use_level, MOST_SAMPLES, 340},
    {"level of 10,000 guards", make_enemies, use_level, MOST_SAMPLES, 290},
    {"day-long tape", make_tape, use_tape, 3, 4200},
    {"save of 10,000 levels", make_save, use_save, MOST_SAMPLES, 33},
};

static void measure(const Load *load)
{
    char *texts[] = {load->make(1), load->make(10)};
    double times[2][MOST_SAMPLES], kilobytes[2];
    for (int sample = 0; sample < load->samples; sample++) {
        for (int size = 0; size < 2; size++) {
            double before = used_kilobytes(NULL);
            Stopwatch watch = stopwatch_start();
            kilobytes[size] = load->use(texts[size], &watch) - before;
            times[size][sample] = stopwatch_lap(&watch);
        }
    }
    double full_time = percentile(times[1], load->samples, 0.5);
    report(full_time, "ms", load->most_milliseconds, "a %s", load->name);
    report(full_time / percentile(times[0], load->samples, 0.5), "times", TENFOLD_TARGET,
           "  against a tenth of it");
    note(kilobytes[1] / 1e3, "MB", "  its memory");
    /* Lists double as they grow, so one may be half empty. */
    report(kilobytes[1] / kilobytes[0], "times", 2 * 10, "  against a tenth of it");
    free(texts[0]);
    free(texts[1]);
}

void bench_sizes(void)
{
    for (int i = 0; i < COUNT_OF(LOADS); i++)
        measure(&LOADS[i]);
}
