/* An attempt as it is being played, for others to watch: a file beside the seats that only grows.
 *
 * Its first line is the course's version in hexadecimal, and the rest is a tape. A watcher plays
 * that from the start, and so may join at any time. The writer never waits for a reader. */
#ifndef GULCH_ARCADE_LIVE_TAPE_H
#define GULCH_ARCADE_LIVE_TAPE_H

#include "arcade/seats.h"

/* Zeroed, it writes nothing. */
typedef struct {
    char *path;
    int descriptor;
    int ticks, checks; /* written so far */
} LiveWriter;

/* For the visit's seat, on the course that it shows. If it cannot write, nobody can watch. */
void live_writer_open(LiveWriter *writer, const Seats *seats);

/* Adds what the tape has gained. */
void live_writer_add(LiveWriter *writer, const Tape *tape);
void live_writer_close(LiveWriter *writer);

/* Zeroed to start. */
typedef struct {
    FILE *file;
    Buffer unread; /* the start of a line */
    bool has_version;
    uint64_t version;
} LiveReader;

bool live_reader_open(LiveReader *reader, const Seats *seats, int seat);
void live_reader_close(LiveReader *reader);

/* Adds to the tape what has come since. Fails at anything that no writer writes. */
bool live_reader_read(LiveReader *reader, Tape *tape, Error *error);

/* As live_reader_read, but for bytes from anywhere. */
bool live_reader_take(LiveReader *reader, const void *bytes, size_t size, Tape *tape, Error *error);

/* Whether the attempt has ended, so that one more read will have all of it. */
bool live_reader_is_over(const LiveReader *reader);

#endif
