/* The test clock, which skips the time in which both the game and its test would only wait.
 *
 * gulch-fast is the game linked with fast_clock.c in place of term/clock.c, so the real program has
 * no way to change its clock. Time is skipped a step at a time, when the game is about to sleep
 * and the test has had nothing to do since the last step. If either of them is slow, the clock
 * runs no faster than a real one, so a busy machine makes neither look late to the other. */
#ifndef GULCH_TESTS_FAST_CLOCK_H
#define GULCH_TESTS_FAST_CLOCK_H

#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#define FAST_CLOCK_VARIABLE "GULCH_FAST_CLOCK"

typedef struct {
    atomic_int skipped_ms;
    atomic_bool test_is_idle;
} FastClock;

/* Maps the file that the variable names, which is how the processes share the clock. */
static inline FastClock *fast_clock_map(void)
{
    const char *path = getenv(FAST_CLOCK_VARIABLE);
    int file = path ? open(path, O_RDWR | O_CREAT, 0600) : -1;
    if (file < 0 || ftruncate(file, sizeof(FastClock)) != 0)
        abort();
    FastClock *clock = mmap(NULL, sizeof *clock, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (clock == MAP_FAILED)
        abort();
    close(file);
    return clock;
}

#endif
