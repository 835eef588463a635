/* Lets a script measure and report as bench/measure.h does.
 *
 *     bench_measure slowness                     prints it, as the mean of about a second
 *     bench_measure time FILE COMMAND...         writes the command's scaled seconds to FILE
 *     bench_measure peak FILE COMMAND...         writes its peak resident megabytes to FILE
 *     bench_measure row WHAT FIGURE UNIT [MOST]  prints a row, and exits with 1 for a miss */
#include "bench/measure.h"

#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SLOWNESS_SAMPLES = 50 };

static int print_slowness(void)
{
    double sum = 0;
    for (int i = 0; i < SLOWNESS_SAMPLES; i++)
        sum += slowness();
    printf("%.3f\n", sum / (double)SLOWNESS_SAMPLES);
    return 0;
}

static pid_t start(char **command)
{
    pid_t child = fork();
    require(child >= 0, "cannot start a process");
    if (!child) {
        execvp(command[0], command);
        perror(command[0]);
        _exit(127);
    }
    return child;
}

static void write_figure(const char *path, double figure)
{
    FILE *file = fopen(path, "w");
    require(file && fprintf(file, "%.3f\n", figure) > 0 && fclose(file) == 0,
            "cannot write the figure");
}

/* Samples the machine's speed for as long as the command runs. Returns whether that failed. */
static int time_command(const char *path, char **command)
{
    pid_t child = start(command);
    int status = 0, samples = 0;
    double sum = 0;
    do {
        sum += slowness();
        samples++;
        poll(NULL, 0, SLOWNESS_EVERY_MS);
    } while (!waitpid(child, &status, WNOHANG));
    write_figure(path, children_cpu_milliseconds() / 1e3 / (sum / samples));
    return status != 0;
}

static int weigh_command(const char *path, char **command)
{
    int status = 0;
    struct rusage usage;
    require(waitpid(start(command), &status, 0) > 0 && getrusage(RUSAGE_CHILDREN, &usage) == 0,
            "cannot wait for the command");
#ifdef __APPLE__
    usage.ru_maxrss /= 1024; /* it counts bytes, and the others kilobytes */
#endif
    write_figure(path, (double)usage.ru_maxrss / 1024);
    return status != 0;
}

/* A script whose measurement failed passes no number, and that must be a miss. */
static double number_or_nan(const char *text)
{
    char *end;
    double number = strtod(text, &end);
    return end == text || *end ? NAN : number;
}

int main(int count, char **words)
{
    const char *verb = count > 1 ? words[1] : "";
    if (strcmp(verb, "slowness") == 0 && count == 2)
        return print_slowness();
    if (strcmp(verb, "time") == 0 && count > 3)
        return time_command(words[2], words + 3);
    if (strcmp(verb, "peak") == 0 && count > 3)
        return weigh_command(words[2], words + 3);
    require(
        strcmp(verb, "row") == 0 && (count == 5 || count == 6),
        "usage: bench_measure slowness | time|peak FILE COMMAND... | row WHAT FIGURE UNIT [MOST]");
    if (count == 6)
        report(number_or_nan(words[3]), words[4], number_or_nan(words[5]), "%s", words[2]);
    else
        note(number_or_nan(words[3]), words[4], "%s", words[2]);
    return report_status();
}
