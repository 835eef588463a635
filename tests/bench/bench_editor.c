/* The editor on the 300 by 40 level of examples/mint, which has 30 enemies.
 *
 * GULCH names the program, and GULCH_SOURCE the source tree. */
#include "bench/measure.h"
#include "bench_terminal_link.h"
#include "edit/random_edits.h"

#include "edit/edited_file.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define PATIENCE_MS 300000
#define IDLE_MS 4000

enum { KEY_PRESSES = 600, EDITS = 10000, EDITS_A_LAP = 50, LARGER = 10 };

static char *level_path;

static bool shows(Link *link, const char *text)
{
    return emulator_find(&link->emulator, text).col >= 0;
}

static bool is_solving(Link *link)
{
    return emulator_find(&link->emulator, "...").row == 0;
}

static void open_editor(Link *link)
{
    link_open(link, (const char *const[]){getenv("GULCH"), "edit", level_path, NULL}, (Wire){0});
    for (Millis end = clock_now() + PATIENCE_MS; !shows(link, "^S save"); link_carry(link, end))
        require(clock_now() < end, "the editor did not open");
}

/* Every key of the cycle changes the top line, or the cell that is drawn on. A pause before some of
 * them lets the editor make its world anew, and start the solver again. */
static void bench_keys(void)
{
    static const char *const KEYS[] = {"\033[C", "\033[C",    "\033[A", "\033[B",
                                       "\033[C", "$",         "\032",   "\033[C",
                                       "\033[D", "\033[1;5C", "\033[C", "\033[D"};
    static Link link;
    static double delays[KEY_PRESSES];
    Random random = random_stream(0, 0);
    Buffer before = {0};
    int while_solving = 0;
    open_editor(&link);
    for (int i = 0; i < KEY_PRESSES; i++) {
        link_run(&link, 20 + 200 * random_unit(&random));
        while_solving += is_solving(&link);
        buffer_clear(&before);
        buffer_add(&before, emulator_text(&link.emulator), 30);
        Millis pressed = clock_now(), end = pressed + 1000;
        link_type(&link, i % 300 == 299 ? "\007@\r" : KEYS[i % COUNT_OF(KEYS)]);
        while (strncmp(emulator_text(&link.emulator), before.data, before.length) == 0 &&
               clock_now() < end)
            link_carry(&link, end);
        delays[i] = clock_now() - pressed;
    }
    report(percentile(delays, KEY_PRESSES, 0.99), "ms", 20, "editor: key to changed cell, p99");
    note(percentile(delays, KEY_PRESSES, 0.5), "ms", "  median");
    report_at_least(100.0 * while_solving / (double)KEY_PRESSES, "%", 90,
                    "  of keys came before the proof");
    buffer_free(&before);
    link_close(&link);
}

static void bench_idle(void)
{
    static Link link;
    open_editor(&link);
    for (Millis end = clock_now() + PATIENCE_MS; is_solving(&link) || !link.emulator.frame_is_whole;
         link_run(&link, 100))
        require(clock_now() < end, "the solver did not finish");
    require(shows(&link, "winnable, unseen"), "the level was not proved");
    note(link.frames_shown, "frames", "editor: pictures sent until the level is proved");
    link_run(&link, 1000);
    size_t bytes = link.emulator.bytes;
    long wakes = pty_status_field(&link.pty, "voluntary_ctxt_switches");
    link_run(&link, IDLE_MS);
    report((double)(link.emulator.bytes - bytes), "bytes", 0, "  output after that");
    if (wakes >= 0)
        report((double)(pty_status_field(&link.pty, "voluntary_ctxt_switches") - wakes), "", 0,
               "  wake-ups");
    link_close(&link);
}

/* The level, with its map so many times over from left to right. */
static Document widened(int times)
{
    Buffer bytes = {0};
    Document document;
    require(edited_file_read(level_path, &bytes, &(Error){0}), "cannot read the level");
    document_open(&document, &bytes);
    Block map = grid_read_all(&document);
    Cell start = {0};
    block_find(&map, '@', &start);
    *block_at(&map, start) = ' ';
    for (int copy = 1; copy < times; copy++) {
        map.corner.column += map.columns;
        grid_write(&document, &map);
    }
    document_write(&document, &bytes);
    document_close(&document);
    document_open(&document, &bytes);
    block_free(&map);
    buffer_free(&bytes);
    return document;
}

/* With what the editor does after each: it measures the map, and compares it with the saved file.
 */
static double time_edits(Document *document, const Catalog *catalog, Random *random, Cell size)
{
    Buffer bytes = {0};
    Stopwatch watch = stopwatch_start();
    for (int i = 0; i < EDITS_A_LAP; i++) {
        random_edit(document, catalog, size, random);
        grid_size(document);
        document_write(document, &bytes);
    }
    buffer_free(&bytes);
    return stopwatch_lap(&watch);
}

static void bench_edits(void)
{
    Catalog catalog = catalog_load(&(RunOptions){0}, &(LevelFile){level_path});
    Document small = widened(1), large = widened(LARGER);
    Cell small_size = grid_size(&small), large_size = grid_size(&large);
    Random random = random_stream(0, 0);
    const Pty self = {.pid = getpid()};
    long resident = pty_status_field(&self, "VmRSS");
    double small_ms = 0, large_ms = 0;
    for (int done = 0; done < EDITS; done += EDITS_A_LAP) {
        small_ms += time_edits(&small, &catalog, &random, small_size);
        large_ms += time_edits(&large, &catalog, &random, large_size);
    }
    note(small_ms / (double)EDITS, "ms", "editor: an edit, the mean of every kind");
    report(large_ms / small_ms, "times", 12, "  at ten times the area");
    if (resident >= 0)
        report((double)(pty_status_field(&self, "VmHWM") - resident) * 1024 / 1e6, "MB", 20,
               "  memory that 10,000 at each size add");
    document_close(&small);
    document_close(&large);
    catalog_free(&catalog);
}

int main(void)
{
    require(getenv("GULCH") && getenv("GULCH_SOURCE"), "set GULCH and GULCH_SOURCE");
    level_path = path_join(getenv("GULCH_SOURCE"), "examples/mint/the-mint.level");
    setvbuf(stdout, NULL, _IOLBF, 0);
    bench_edits();
    bench_idle();
    bench_keys();
    free(level_path);
    return report_status();
}
