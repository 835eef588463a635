/* The buttons of every tick of a run, and the hashes that say how it went. Zeroed to start. */
#ifndef GULCH_DATA_TAPE_H
#define GULCH_DATA_TAPE_H

#include "sim/world.h"

enum { TAPE_MAX_TICKS = 100000000 }; /* 19 days */

typedef struct {
    int last_tick;
    Buttons buttons;
} Stretch;

typedef struct {
    int tick;
    uint64_t hash;
    int line; /* in the file that it was read from */
} Check;

/* Something that its author holds to be true after a tick. It is read, and never written. */
typedef struct {
    int tick, line;
    char *expression; /* in Lua */
} Expectation;

typedef struct {
    LIST(Stretch) stretches;
    LIST(Expectation) expectations; /* in order of line */
    LIST(Check) checks;             /* in order of tick */
} Tape;

int tape_length(const Tape *tape);
void tape_add(Tape *tape, Buttons buttons, int ticks);

/* Ticks count from 1. No button is held past the end. */
Buttons tape_buttons(const Tape *tape, int tick);

/* The check for exactly that tick, or NULL. */
const Check *tape_check(const Tape *tape, int tick);

/* Steps the world and notes it, with a check every second. The tape ends at the world's tick. */
void tape_record(Tape *tape, World *world, Buttons buttons);

/* Adds a check for the world's present tick, if there is none. */
void tape_seal(Tape *tape, const World *world);

/* Forgets everything after the tick. */
void tape_cut(Tape *tape, int tick);
void tape_free(Tape *tape);

/* Whether the line starts with `expect`. The rest is Lua, in which = and # are operators. */
bool tape_is_expectation(const Reader *reader);
bool tape_read_expectation(Tape *tape, Reader *reader, Error *error);

/* Reads the reader's current line: buttons or a check, with its comment removed. */
bool tape_read_line(Tape *tape, Reader *reader, Error *error);

void tape_write(const Tape *tape, Buffer *out);

#endif
