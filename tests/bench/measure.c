#include "bench/measure.h"

#include "bench/reference.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

static bool missed;

static double cpu_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double children_cpu_milliseconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

double slowness(void)
{
    double start = cpu_milliseconds();
    require(reference_work(), "the reference workload has changed, and so has every scaled time");
    return (cpu_milliseconds() - start) / REFERENCE_MILLISECONDS;
}

Stopwatch stopwatch_start(void)
{
    return (Stopwatch){.lap_started = cpu_milliseconds()};
}

double stopwatch_lap(Stopwatch *watch)
{
    double lap = cpu_milliseconds() - watch->lap_started;
    watch->milliseconds += lap / slowness();
    watch->lap_started = cpu_milliseconds();
    return watch->milliseconds;
}

static int compare_numbers(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

double percentile(double *samples, int count, double part)
{
    if (!count)
        return NAN;
    qsort(samples, (size_t)count, sizeof *samples, compare_numbers);
    return samples[(int)ceil(part * count) - 1];
}

static void print_figure(double figure, const char *unit, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
static void print_figure(double figure, const char *unit, const char *format, va_list arguments)
{
    char what[80];
    vsnprintf(what, sizeof what, format, arguments);
    printf("%-56s %10.3f %-6s", what, figure, unit);
}

static void print_verdict(const char *relation, double target, bool holds)
{
    missed |= !holds;
    printf(" %s %-5g %s\n", relation, target, holds ? "ok" : "MISS");
    fflush(stdout);
}

void report(double figure, const char *unit, double most, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_figure(figure, unit, format, arguments);
    va_end(arguments);
    print_verdict("<=", most, figure <= most);
}

void report_at_least(double figure, const char *unit, double least, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_figure(figure, unit, format, arguments);
    va_end(arguments);
    print_verdict(">=", least, figure >= least);
}

void note(double figure, const char *unit, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_figure(figure, unit, format, arguments);
    va_end(arguments);
    putchar('\n');
    fflush(stdout);
}

int report_status(void)
{
    return missed;
}

void require(bool condition, const char *complaint)
{
    if (condition)
        return;
    fprintf(stderr, "%s\n", complaint);
    exit(2);
}
