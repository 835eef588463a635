/* Plays a level by keys at 80 by 24, and measures what the wire and the machine pay for it.
 *
 * Usage: bench_terminal [LEVEL [PART]]. GULCH names the program. The level is a path or a name in
 * the campaign, by default its first; PART is one of the names in PARTS, by default all. Given a
 * replay for a level, the parts play against its ghost, but `narrow` watches it. */
#include "bench/measure.h"
#include "bench_terminal_link.h"

#include "base/file.h"
#include "base/random.h"
#include "base/vec.h"
#include "data/campaign.h"
#include "screens/play/attempt.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define RUN_MS 20000
#define MINUTE_MS 60000
#define CHOOSING_MS 10000 /* for the camera to choose */
#define PATIENCE_MS 20000
#define LEG_MS 1000 /* between jumps */
#define LEGS 6      /* before the runner turns round */
#define STARTS 51
#define KEY_PRESSES 300

#define LOCAL ((Wire){0})
#define NARROW ((Wire){56e3, 80})
#define FAR ((Wire){10e6, 200})

typedef LIST(double) Samples;

static const char *level;

static double percentile_of(Samples *samples, double part)
{
    return percentile(samples->items, samples->count, part);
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

/* Closes the link, and returns the processor time of the game's whole life. */
static double close_and_charge(Link *link)
{
    double before = children_cpu_milliseconds();
    link_close(link);
    return children_cpu_milliseconds() - before;
}

/* The same, as a percentage of one core. */
static double close_and_share(Link *link)
{
    Millis life = clock_now() - link->started;
    return close_and_charge(link) / life * 100;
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
    report(measure_output(link), "kB/s", 4, "output while running, page camera");
    note(link->frames_shown * 1000.0 / RUN_MS, "/s", "  frames");
    link_close(link);
}

static void bench_follow(Link *link)
{
    start_level(link, "follow", LOCAL);
    link->prices_repaints = true;
    double output = measure_output(link), repaints = 0;
    LIST_EACH (Frame, frame, link->frames)
        repaints += (double)frame->repaint_bytes / RUN_MS;
    report(output, "kB/s", 12, "output while running, follow camera");
    report(output / repaints, "", 0.25, "  as a part of repainting the same frames");
    note(link->frames_shown * 1000.0 / RUN_MS, "/s", "  frames");
    long resident = pty_status_field(&link->pty, "VmHWM");
    if (resident >= 0)
        report((double)resident * 1024 / 1e6, "MB", 6, "peak resident memory");
    long own = pty_status_field(&link->pty, "RssAnon");
    if (own >= 0)
        note((double)own * 1024 / 1e6, "MB", "  of which no other game can share");
    note(close_and_share(link), "%", "share of a core on this machine");
}

static void measure_idle(Link *link, const char *bytes_label, double wakes_allowed)
{
    const int seconds = 4;
    link_run(link, 1000);
    size_t bytes = link->emulator.bytes;
    long wakes = pty_status_field(&link->pty, "voluntary_ctxt_switches");
    link_run(link, seconds * 1000);
    long more = pty_status_field(&link->pty, "voluntary_ctxt_switches") - wakes;
    report((double)(link->emulator.bytes - bytes), "bytes", 0, "%s", bytes_label);
    if (wakes >= 0)
        report((double)more / seconds, "/s", wakes_allowed, "  wake-ups");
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
    report(percentile_of(&delays, 0.99), "ms", 20, "key to first changed cell, p99");
    note(percentile_of(&delays, 0.5), "ms", "  median");
    LIST_FREE(delays);
    link_close(link);
}

typedef struct {
    double share, scaled_share; /* of a core, in percent */
} FloodCost;

/* Writes the keys over and over, as fast as the game takes them. */
static FloodCost measure_flood(Link *link, const char *first, const char *keys)
{
    static const Millis FLOOD_MS = 5000;
    Buffer flood = {0};
    while (flood.length < 4096)
        buffer_puts(&flood, keys);
    link_open(link, (const char *const[]){getenv("GULCH"), "--guest", NULL}, LOCAL);
    await(link, "Quit");
    link_type(link, first);
    link_run(link, 500);
    size_t at = 0;
    double scale = 0;
    int samples = 0;
    for (Millis start = clock_now(); clock_now() < start + FLOOD_MS;) {
        Millis next_sample = start + samples * SLOWNESS_EVERY_MS;
        if (clock_now() >= next_sample) {
            scale += slowness();
            samples++;
        }
        char shown[1 << 14];
        poll(&(struct pollfd){link->pty.master, POLLIN | POLLOUT}, 1, clock_timeout(next_sample));
        ssize_t written = write(link->pty.master, flood.data + at, flood.length - at);
        at = (at + (size_t)(written > 0 ? written : 0)) % flood.length;
        while (read(link->pty.master, shown, sizeof shown) > 0)
            continue;
    }
    buffer_free(&flood);
    kill(link->pty.pid, SIGTERM);
    /* Only the work would take another time on another machine, and not the rests between it. */
    double share = close_and_share(link), work = share / (scale / samples);
    return (FloodCost){share, 100 * work / (work + 100 - share)};
}

/* The game rests in proportion to its work, so most of these shares need no scaling. */
static void bench_flood(Link *link)
{
    report(measure_flood(link, "", "s").share, "%", 5,
           "share of a core under a flood of keys, in a menu");
    report(measure_flood(link, "\r\r", "ad").share, "%", 5, "  in play");
    report(measure_flood(link, "", "\f").share, "%", 5, "  of Ctrl-L");
    report(measure_flood(link, "s", "\rp").share, "%", 5, "  that opens the list of levels");
    /* A rest lasts a second at most, which is too short to make up for so much work. */
    report(measure_flood(link, "\r\r", "ps\r").scaled_share, "%", 24, "  that restarts the level");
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
    report(percentile_of(&ages, 0.99), "ms", 200, "age of the picture, 56 kbit/s and 80 ms, p99");
    note(percentile_of(&ages, 0.5), "ms", "  median");
    report_at_least(ages.count * 1000.0 / took, "/s", 15, "  frames");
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
    report(int_max(near - far, 0), "", 0, "frames skipped, 10 Mbit/s and 200 ms");
    note(near, "frames", "  of");
}

static void bench_start(Link *link)
{
    Samples times = {0}, waits = {0};
    for (int i = 0; i < STARTS; i++) {
        start_level(link, "auto", LOCAL);
        LIST_PUSH(waits, clock_now() - link->started);
        double used = close_and_charge(link);
        LIST_PUSH(times, used / slowness());
    }
    report(percentile_of(&times, 0.5), "ms", 11, "starting, showing a frame and quitting");
    note(percentile_of(&waits, 0.5), "ms", "  the wait for that frame on this machine");
    LIST_FREE(waits);
    LIST_FREE(times);
}

static const struct {
    const char *name;
    void (*measure)(Link *link);
} PARTS[] = {
    {"page", bench_page},   {"follow", bench_follow}, {"idle", bench_idle},
    {"keys", bench_keys},   {"narrow", bench_narrow}, {"far", bench_far},
    {"start", bench_start}, {"flood", bench_flood},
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
    return measured ? report_status() : EXIT_FAILURE;
}
