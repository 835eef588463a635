/* Under a limit on address space, more never fails where less works, and no result changes. */
#include "run/ghost.h"
#include "run/timeline.h"
#include "support/check.h"
#include "support/scratch.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MEGABYTE = 1024, MOST = 1200 * MEGABYTE }; /* as ulimit counts */

#define OUT_OF_MEMORY_MESSAGE "gulch: out of memory (allow more, as with ulimit -v)\n"
#define MAP "[map]\n\n\n@    $      $      g   $     >   e\n###################################\n"

/* It takes about 12 MB in the course of a second. */
#define HOARDER                                                                                    \
    "enemy { body = 'fixed' } local hoard = {} state 'a' { run = function() "                      \
    "for i = 1, 60 do hoard[i] = ('x'):rep(200):rep(1000) .. i wait() end wait(99) end }"

static int run_limited(int limit, const char *arguments)
{
    char *line = string_format("ulimit -v %d && exec \"$GULCH\" %s >out 2>err", limit, arguments);
    if (fork() == 0)
        _exit(execl("/bin/sh", "sh", "-c", line, (char *)NULL));
    int status = -1;
    assert_true(wait(&status) > 0);
    free(line);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

/* The least with which the program can be loaded. A sanitizer wants more than any, and an emulator
 * may ignore the limit. */
static int least_limit(void)
{
    if (run_limited(100 * MEGABYTE, "--version") != 0 || run_limited(MEGABYTE, "--version") == 0)
        skip();
    int limit = MEGABYTE;
    while (run_limited(limit, "--version") != 0)
        limit += MEGABYTE / 2;
    return limit;
}

static void assert_file(const char *path, const char *expected, int limit)
{
    char *text = scratch_read(path);
    assert_that(strcmp(text, expected) == 0, "at %d kB, %s has: %s", limit, path, text);
    free(text);
}

static void sweep(const char *arguments)
{
    int least = least_limit(), enough = 0;
    assert_int_equal(run_limited(MOST, arguments), 0);
    char *expected = scratch_read("out");
    for (int limit = least; limit < MOST; limit += MEGABYTE + (enough ? (limit - enough) / 2 : 0)) {
        int status = run_limited(limit, arguments);
        assert_that(status == 0 || (status == 1 && !enough), "%d at %d kB", status, limit);
        if (status == 0)
            assert_file("out", expected, limit);
        else
            assert_file("err", OUT_OF_MEMORY_MESSAGE, limit);
        if (status == 0 && !enough)
            enough = limit;
    }
    assert_true(enough > least && enough < least + 64 * MEGABYTE);
    free(expected);
}

TEST(sim_gives_one_result_or_says_that_memory_ran_out)
{
    scratch_write("a.level", "[legend]\ng = guard\ne = e\n" MAP);
    scratch_write("e.lua", HOARDER);
    sweep("sim a.level --ticks 90");
}

TEST(so_does_solve)
{
    scratch_write("a.level", "[legend]\ng = guard\ne = moth\n" MAP);
    sweep("solve a.level --gems");
}

typedef enum { BOTH_PLAYED, OUT_OF_MEMORY } RaceKind;

static RaceKind race(int limit)
{
    if (fork() == 0) {
        rlim_t bytes = (rlim_t)limit * 1024;
        if (!freopen("err", "w", stderr) || setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes}))
            abort();
        memory_unmap(memory_map(1), 1); /* the limit is noticed at once, as at a start */
        Run *run = run_open_named(&(RunOptions){0}, "a.level", NULL, &(Error){0});
        Replay stored = {0};
        Ghost ghost = {0};
        tape_add(&stored.tape, 0, 100);
        ghost_open(&ghost, run, &stored);
        for (int tick = 0; tick < 90; tick++) {
            run_step(run, 0);
            ghost_step(&ghost);
        }
        if (run->faults.count || world_hash(ghost.run->world) != world_hash(run->world))
            abort();
        _exit(BOTH_PLAYED);
    }
    int status = -1;
    assert_that(wait(&status) > 0 && WIFEXITED(status), "a crash at %d kB", limit);
    return (RaceKind)WEXITSTATUS(status);
}

TEST(a_ghost_is_played_whole_or_memory_is_said_to_have_run_out)
{
    scratch_write("a.level", "[legend]\ne = e\n[map]\n@    e\n######\n");
    scratch_write("e.lua", HOARDER);
    int least = least_limit(), limit = least;
    for (; race(limit) == OUT_OF_MEMORY; limit += 2 * MEGABYTE) {
        assert_file("err", OUT_OF_MEMORY_MESSAGE, limit);
        assert_true(limit < least + 128 * MEGABYTE);
    }
    assert_true(limit > least + 24 * MEGABYTE);
    assert_int_equal(race(2 * limit), BOTH_PLAYED);
}

static size_t snapshot_bytes(const Timeline *timeline)
{
    size_t bytes = 0;
    for (int i = 0; i < COUNT_OF(timeline->keyframes); i++)
        bytes += timeline->keyframes[i].snapshot.capacity;
    return bytes;
}

/* A snapshot in each of a tier's slots would be more than its share. */
TEST(the_snapshots_of_a_large_world_keep_to_their_budget)
{
    scratch_write("a.level", "[legend]\ne = e\n[map]\n@    e\n######\n");
    scratch_write("e.lua", HOARDER);
    Run *run = run_open_named(&(RunOptions){0}, "a.level", NULL, &(Error){0});
    Timeline timeline = {0};
    timeline_seek(&timeline, run, 0);
    for (int tick = 0; tick < (TIMELINE_SLOTS + 2) * TICKS_PER_SECOND; tick++) {
        run_step(run, 0);
        timeline_note(&timeline, run->world);
    }
    size_t share = TIMELINE_BYTES / TIMELINE_TIERS;
    assert_true(TIMELINE_SLOTS * arena_used(run->world->arena) > share);
    assert_in_range(snapshot_bytes(&timeline), share / 2, share);
    timeline_free(&timeline);
    run_close(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(sim_gives_one_result_or_says_that_memory_ran_out),
        scratch_test(so_does_solve),
        scratch_test(a_ghost_is_played_whole_or_memory_is_said_to_have_run_out),
        scratch_test(the_snapshots_of_a_large_world_keep_to_their_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
