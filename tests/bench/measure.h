/* What every benchmark shares: processor time, its scale, and the rows that are printed.
 *
 * A time is judged after it is scaled to the standard machine of docs/performance.md, so that one
 * target serves on every machine. A script does the same through bench_measure. */
#ifndef GULCH_TESTS_BENCH_MEASURE_H
#define GULCH_TESTS_BENCH_MEASURE_H

#include "base/buffer.h"

#include <stdbool.h>

/* How often to sample the slowness while a child is measured. */
enum { SLOWNESS_EVERY_MS = 200 };

/* The processor time of all the children that have ended and been waited for. */
double children_cpu_milliseconds(void);

/* How many times as long this machine takes, right now, as the standard one. A shared machine's
 * speed can halve from one moment to the next, so sample it all through a measurement. */
double slowness(void);

/* Scaled processor time of this process. Take a lap every few tens of milliseconds. */
typedef struct {
    double lap_started, milliseconds;
} Stopwatch;

Stopwatch stopwatch_start(void);

/* Returns the milliseconds of all laps so far. */
double stopwatch_lap(Stopwatch *watch);

/* The sample that `part` of them do not exceed: 0.5 gives the median, and 1 the greatest. Sorts the
 * samples. NaN if there are none. */
double percentile(double *samples, int count, double part);

/* These print a figure, and whether it meets the target. NaN meets none. */
void report(double figure, const char *unit, double most, const char *format, ...)
    PRINTF_LIKE(4, 5);
void report_at_least(double figure, const char *unit, double least, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Prints a figure that has no target. */
void note(double figure, const char *unit, const char *format, ...) PRINTF_LIKE(3, 4);

/* For main to return: 1 if a target was missed, or else 0. */
int report_status(void);

/* Ends the program unless the condition holds: a figure would be of the wrong thing. */
void require(bool condition, const char *complaint);

#endif
