/* The command line. Commands and options are each one table, which parsing and --help both read. */
#ifndef GULCH_CLI_OPTIONS_H
#define GULCH_CLI_OPTIONS_H

#include "arcade/options.h"
#include "data/config.h"
#include "run/options.h"
#include "screens/ui_options.h"

#include <stdio.h>

enum { EXIT_OK, EXIT_FAULT, EXIT_USAGE };

typedef struct Options Options;

/* Returns the exit status. */
typedef int Command(const Options *options);

/* Its strings are those of argv. */
struct Options {
    Command *command;
    LIST(const char *) operands;
    RunOptions run;
    UiOptions ui;
    ArcadeOptions hosting;
    const char *record, *tape;
    LIST(const char *) without;
    FolderList rooms;
    int ticks, pace, memory;
    int time, effort, grade; /* 0 if not given */
    bool trace, verify, gems, sighted, unseen, json, print, help, version;
};

/* Call options_free either way. */
bool options_parse(Options *options, int argc, char **argv, Error *error);
void options_free(Options *options);
void options_print_help(FILE *out);

#endif
