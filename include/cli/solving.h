/* What the commands that run the solver share. */
#ifndef GULCH_CLI_SOLVING_H
#define GULCH_CLI_SOLVING_H

#include "base/file.h"
#include "input/key.h"
#include "run/run.h"

/* The levels of a folder's campaign, or of the folder itself if it has none. */
bool solving_list_levels(const char *folder, PathList *paths, Error *error);

/* A line on standard error that is rewritten as work goes on, if that is a terminal. */
typedef struct {
    Millis started, shown;
    bool wanted;
} ProgressLine;

ProgressLine progress_start(void);

/* `part` is from 0 to 1. It may be called often. Returns the seconds since the start. */
double progress_show(ProgressLine *line, const char *doing, double part);
void progress_erase(const ProgressLine *line);

#define MAP_PASSED '.'
#define MAP_PASSED_IN_GRASS ':'
#define MAP_CLOSEST '?'

/* Prints the map as its author wrote it, with marks on the cells that are set in `passed`, and on
 * `closest` unless that is NULL. A map too wide for the terminal comes in parts. */
void solving_print_map(const Run *run, const uint8_t *passed, const Cell *closest, FILE *out);

#endif
