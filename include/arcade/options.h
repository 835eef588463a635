/* What the command line tells the arcade. */
#ifndef GULCH_ARCADE_OPTIONS_H
#define GULCH_ARCADE_OPTIONS_H

enum { SEATS_MAX = 4096 };

typedef struct {
    const char *arcade;     /* its folder, or NULL */
    int seats, per_address; /* the most visits with a terminal at once */
} ArcadeOptions;

#endif
