/* Plays a level by keys at 80 by 24, and measures what the wire and the machine pay for it.
 *
 * Usage: bench_terminal [LEVEL [PART]]. GULCH names the program. The level is a path or a name in
 * the campaign, by default its first; PART is one of the names in PARTS, by default all. Given a
 * replay for a level, the parts play against its ghost, but `narrow` and `watch` watch it. */
#include "bench_terminal_link.h"

#include "base/file.h"
#include "base/random.h"
#include "base/vec.h"
#include "data/campaign.h"
#include "screens/play/attempt.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define RUN_MS 20000
#define MINUTE_MS 60000
#define CHOOSING_MS 10000 /* for the camera to choose */
#define PATIENCE_MS 20000
#define LEG_MS 1000 /* between jumps */
#define LEGS 6      /* before the runner turns round */
#define STARTS 21
#define KEY_PRESSES 300

#define LOCAL ((Wire){0})
#define NARROW ((Wire){56e3, 80})
#define FAR ((Wire){10e6, 200})

typedef LIST(double) Samples;

static const char *level;
static int misses;

static void report(const char *what, double figure, const char *unit, char relation, double target)
{
    bool holds = relation == '<' ? figure <= target : figure >= target;
    misses += !holds;
    printf("%-50s %8.2f %-6s %c= %-5g %s\n", what, figure, unit, relation, target,
           holds ? "ok" : "MISS");
}

static void note(const char *what, double figure, const char *unit)
{
    printf("  %-48s %8.2f %s\n", what, figure, unit);
}

static int compare_numbers(const void *a, const void *b)
{
    return sign_of(*(const double *)a - *(const double *)b);
}

static double percentile(Samples *samples, double part)
{
    if (!samples->count)
        return NAN;
    qsort(samples->items, (size_t)samples->count, sizeof(double), compare_numbers);
    return samples->items[int_ceil(part * samples->count) - 1];
}

static void await(Link *link, const char *text)
{
    for (Millis end = clock_now() + PATIENCE_MS; emulator_find(&link->emulator, text).col < 0;) {
        if (clock_now() > end) {
            fprintf(stderr, "%sthe game never showed '%s'\n", emulator_text(&link->emulator), text);
            exit(EXIT_FAILURE);
        }
        link_carry(link, end);
    }
}

static void start_level(Link *link, const char *camera, Wire wire)
{
    const char *const command[] = {getenv("GULCH"), "play", level, "--camera", camera, NULL};
    link_open(link, command, wire);
    await(link, "deaths");
}

/* Runs to and fro with the latched controls, jumping all the way. It never tries to win, and names
 * its direction again after each jump, in case a wall or a death has changed it. */
static void play(Link *link, Millis duration)
{
    for (int leg = 0; leg < duration / LEG_MS; leg++) {
        link_type(link, leg / LEGS % 2 ? " a" : " d");
        link_run(link, LEG_MS);
    }
}

static double cpu_millis(const Link *link)
{
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(link->pty.pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return NAN;
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

/* Returns kB/s. */
static double measure_output(Link *link)
{
    size_t bytes = link->emulator.bytes;
    play(link, RUN_MS);
    return (double)(link->emulator.bytes - bytes) / RUN_MS;
}

static void bench_page(Link *link)
{
    start_level(link, "page", LOCAL);
    report("output while running, page camera", measure_output(link), "kB/s", '<', 4);
    note("frames", link->frames_shown * 1000.0 / RUN_MS, "a second");
    link_close(link);
}

static void bench_follow(Link *link)
{
    start_level(link, "follow", LOCAL);
    link->prices_repaints = true;
    double cpu = cpu_millis(link), output = measure_output(link), repaints = 0;
    cpu = cpu_millis(link) - cpu;
    LIST_EACH (Frame, frame, link->frames)
        repaints += (double)frame->repaint_bytes / RUN_MS;
    report("output while running, follow camera", output, "kB/s", '<', 12);
    report("  as a part of repainting the same frames", output / repaints, "", '<', 0.25);
    note("frames", link->frames_shown * 1000.0 / RUN_MS, "a second");
    report("processor time of one game", cpu / RUN_MS * 100, "%", '<', 1);
    long resident = pty_status_field(&link->pty, "VmHWM");
    report("peak resident memory", resident < 0 ? NAN : (double)resident * 1024 / 1e6, "MB", '<',
           6);
    link_close(link);
}

static void measure_idle(Link *link, const char *bytes_label, double wakes_allowed)
{
    const int seconds = 4;
    link_run(link, 1000);
    size_t bytes = link->emulator.bytes;
    long wakes = pty_status_field(&link->pty, "voluntary_ctxt_switches");
    link_run(link, seconds * 1000);
    wakes = pty_status_field(&link->pty, "voluntary_ctxt_switches") - wakes;
    report(bytes_label, (double)(link->emulator.bytes - bytes), "bytes", '<', 0);
    report("  wake-ups", (double)wakes / seconds, "/s", '<', wakes_allowed);
    link_close(link);
}

static void bench_idle(Link *link)
{
    link_open(link, (const char *const[]){getenv("GULCH"), "play", "1", NULL}, LOCAL);
    await(link, "deaths");
    link_type(link, "p");
    measure_idle(link, "output while paused", 0);
    link_open(link, (const char *const[]){getenv("GULCH"), "play", level, "--debug", NULL}, LOCAL);
    await(link, "deaths");
    link_type(link, "p");
    measure_idle(link, "output while paused, watching files", 1000.0 / RELOAD_LOOK_MS + 1);
    link_open(link, (const char *const[]){getenv("GULCH"), NULL}, LOCAL);
    measure_idle(link, "output on the title screen", 0);
}

static uint64_t bottom_line(const Link *link)
{
    uint64_t hash = 0;
    for (int column = 0; column < link->emulator.columns; column++)
        hash = hash_word(hash,
                         emulator_cell(&link->emulator, column, link->emulator.rows - 1).chars[0]);
    return hash;
}

/* The cells that answer a key for certain are those that show the latch. */
static void bench_keys(Link *link)
{
    static const char *const KEYS[] = {"d", "s", "a", "s"};
    Samples delays = {0};
    Random random = random_stream(0, 0);
    start_level(link, "follow", LOCAL);
    for (int i = 0; i < KEY_PRESSES; i++) {
        link_run(link, 20 + 30 * random_unit(&random));
        uint64_t before = bottom_line(link);
        Millis pressed = clock_now(), end = pressed + 1000;
        link_type(link, KEYS[i % COUNT_OF(KEYS)]);
        while (bottom_line(link) == before && clock_now() < end)
            link_carry(link, end);
        LIST_PUSH(delays, clock_now() - pressed);
    }
    report("key to first changed cell, p99", percentile(&delays, 0.99), "ms", '<', 20);
    note("median", percentile(&delays, 0.5), "ms");
    LIST_FREE(delays);
    link_close(link);
}

/* Writes the keys over and over, as fast as the game takes them. */
static void measure_flood(Link *link, const char *label, const char *first, const char *keys,
                          double target)
{
    static const Millis FLOOD_MS = 5000;
    Buffer flood = {0};
    while (flood.length < 4096)
        buffer_puts(&flood, keys);
    link_open(link, (const char *const[]){getenv("GULCH"), "--guest", NULL}, LOCAL);
    await(link, "Quit");
    link_type(link, first);
    link_run(link, 500);
    double cpu = cpu_millis(link);
    size_t at = 0;
    for (Millis end = clock_now() + FLOOD_MS; clock_now() < end;) {
        char shown[1 << 14];
        poll(&(struct pollfd){link->pty.master, POLLIN | POLLOUT}, 1, clock_timeout(end));
        ssize_t written = write(link->pty.master, flood.data + at, flood.length - at);
        at = (at + (size_t)(written > 0 ? written : 0)) % flood.length;
        while (read(link->pty.master, shown, sizeof shown) > 0)
            continue;
    }
    report(label, (cpu_millis(link) - cpu) / FLOOD_MS * 100, "%", '<', target);
    buffer_free(&flood);
    kill(link->pty.pid, SIGTERM);
    link_close(link);
}

static void bench_flood(Link *link)
{
    measure_flood(link, "processor time under a flood of keys, in a menu", "", "s", 5);
    measure_flood(link, "  in play", "\r\r", "ad", 5);
    measure_flood(link, "  of Ctrl-L", "", "\f", 5);
    measure_flood(link, "  that opens the list of levels", "s", "\rp", 5);
    /* A rest lasts a second at most, which is too short to make up for so much work. */
    measure_flood(link, "  that restarts the level", "\r\r", "ps\r", 20);
}

static bool is_replay(const char *name)
{
    return strstr(name, ".replay") != NULL;
}

static void start_replay(Link *link, const char *path, const char *camera, Wire wire)
{
    const char *const command[] = {getenv("GULCH"), "replay", path, "--camera", camera, NULL};
    link_open(link, command, wire);
}

/* This terminal answers every frame, as a real one does, and each answer wakes the game. */
static void bench_watch(Link *link)
{
    if (!is_replay(level))
        return;
    start_replay(link, level, "follow", LOCAL);
    while (emulator_find(&link->emulator, "paused").col < 0 &&
           clock_now() < link->started + 2 * MINUTE_MS)
        link_run(link, 100);
    report("processor time of watching it, alone",
           cpu_millis(link) / (clock_now() - link->started) * 100, "%", '<', 1);
    link_close(link);
}

static void bench_narrow(Link *link)
{
    bool watches = is_replay(level);
    if (watches)
        start_replay(link, level, "auto", NARROW);
    else
        start_level(link, "auto", NARROW);
    (watches ? link_run : play)(link, CHOOSING_MS);
    int first = link->frames.count;
    Millis began = clock_now();
    while (clock_now() < began + MINUTE_MS && emulator_find(&link->emulator, "paused").col < 0)
        (watches ? link_run : play)(link, watches ? LEG_MS : MINUTE_MS);
    Millis took = clock_now() - began;
    Samples ages = {0};
    for (int i = first; i < link->frames_shown; i++)
        LIST_PUSH(ages, link->frames.items[i].shown - link->frames.items[i].written);
    report("age of the picture, 56 kbit/s and 80 ms, p99", percentile(&ages, 0.99), "ms", '<', 200);
    note("median", percentile(&ages, 0.5), "ms");
    report("  frames", ages.count * 1000.0 / took, "/s", '>', 15);
    LIST_FREE(ages);
    link_close(link);
}

static int count_replay_frames(Link *link, const char *path, Wire wire)
{
    start_replay(link, path, "follow", wire);
    /* Frames carry no query until the first has been answered, so they are not all countable. */
    await(link, "0:00.8");
    int frames = -link->frames_shown;
    await(link, "paused");
    frames += link->frames_shown;
    link_close(link);
    return frames;
}

/* A replay has the same frames every time, so those that the far link lacks were skipped. */
static void bench_far(Link *link)
{
    char path[] = "/tmp/gulch-bench-XXXXXX";
    close(mkstemp(path));
    link_open(link, (const char *const[]){getenv("GULCH"), "play", level, "--record", path, NULL},
              LOCAL);
    await(link, "deaths");
    link_run(link, LEG_MS);
    play(link, 2 * LEGS * LEG_MS);
    link_close(link);
    int near = count_replay_frames(link, path, LOCAL), far = count_replay_frames(link, path, FAR);
    unlink(path);
    report("frames skipped, 10 Mbit/s and 200 ms", int_max(near - far, 0), "", '<', 0);
    note("of", near, "frames");
}

static void bench_start(Link *link)
{
    Samples times = {0};
    for (int i = 0; i < STARTS; i++) {
        start_level(link, "auto", LOCAL);
        LIST_PUSH(times, clock_now() - link->started);
        link_close(link);
    }
    report("start to first frame, median", percentile(&times, 0.5), "ms", '<', 30);
    note("slowest", percentile(&times, 1), "ms");
    LIST_FREE(times);
}

static const struct {
    const char *name;
    void (*measure)(Link *link);
} PARTS[] = {
    {"page", bench_page},   {"follow", bench_follow}, {"idle", bench_idle},
    {"keys", bench_keys},   {"narrow", bench_narrow}, {"far", bench_far},
    {"start", bench_start}, {"flood", bench_flood},   {"watch", bench_watch},
};

static const char *first_level(void)
{
    static Campaign campaign;
    Error error;
    char *folder = path_join(getenv("GULCH_SOURCE") ? getenv("GULCH_SOURCE") : ".", "levels");
    if (!campaign_load(&campaign, folder, &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
    free(folder);
    return campaign.levels.items[0].name;
}

int main(int count, char **arguments)
{
    static Link link;
    if (!getenv("GULCH") || count > 3) {
        fputs("usage: GULCH=PROGRAM bench_terminal [LEVEL [PART]]\n", stderr);
        return 2;
    }
    level = count > 1 ? arguments[1] : first_level();
    double load = NAN;
    getloadavg(&load, 1);
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("The terminal and the wire: %s at 80x24, load average %.1f\n", level, load);
    int measured = 0;
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        if (count < 3 || strcmp(arguments[2], PARTS[i].name) == 0) {
            PARTS[i].measure(&link);
            measured++;
        }
    }
    if (!measured)
        fprintf(stderr, "there is no part named '%s'\n", arguments[2]);
    return misses || !measured ? EXIT_FAILURE : EXIT_SUCCESS;
}
