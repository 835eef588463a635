/* The commands, each of which is in a file cmd_NAME.c. */
#ifndef GULCH_CLI_COMMANDS_H
#define GULCH_CLI_COMMANDS_H

#include "cli/options.h"

Command cmd_play, cmd_check, cmd_graph, cmd_sim, cmd_test, cmd_replay, cmd_solve, cmd_new, cmd_keys;
Command cmd_heist, cmd_daily, cmd_review, cmd_arcade, cmd_host, cmd_edit;

/* Prints the error, and returns EXIT_FAULT. */
int complain(const Error *error);

/* Prints each error. */
extern const Reporter COMPLAINTS;

/* Like complain, for a mistake on the command line, with EXIT_USAGE. */
int complain_of_usage(const Error *error);

#endif
