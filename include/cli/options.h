/* The command line. Commands and options are each one table, which parsing and --help both read. */
#ifndef GULCH_CLI_OPTIONS_H
#define GULCH_CLI_OPTIONS_H

#include "data/config.h"
#include "run/options.h"

#include <stdio.h>

enum { EXIT_OK, EXIT_FAULT, EXIT_USAGE };

/* A setting that may also come from the configuration is this until it is given. */
enum { OPTION_UNSET = -1 };

typedef struct Options Options;

/* Returns the exit status. */
typedef int Command(const Options *options);

/* Its strings are those of argv. */
struct Options {
    Command *command;
    LIST(const char *) operands;
    RunOptions run;
    const char *record, *tape;
    int input, camera, speed, ticks;
    int pace, time, memory, idle;
    bool no_color, debug, trace, verify, gems, sighted, help, version;
};

/* Call options_free either way. */
bool options_parse(Options *options, int argc, char **argv, Error *error);
void options_free(Options *options);
void options_print_help(FILE *out);

#endif
