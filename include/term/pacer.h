/* Flow control: the pacer for output, and the throttle for input.
 *
 * SSH buffers without limit, so the only way to learn that the link is behind is to
 * ask the terminal a question after each frame and watch how late the answers come.
 *
 * This module only decides; the time is an argument and the caller does the I/O. */
#ifndef GULCH_TERM_PACER_H
#define GULCH_TERM_PACER_H

#include "input/key.h"

#define PACER_MOST_FRAMES 256
#define PACER_SLACK_MS 30
#define PACER_STALL_MS 2000

typedef enum {
    QUERY_NONE,
    QUERY_STATUS, /* its answer goes to pacer_acknowledge */
    QUERY_FENCE,  /* any other question, whose answer goes to pacer_pass_fence */
} Query;

typedef enum {
    PACER_UNTRIED, /* frames go freely until the terminal shows that it answers */
    PACER_PACING,
    PACER_OUT_OF_SYNC, /* after a stall, answers match no frame until a fence has come back */
} PacerState;

/* Zeroed to start. */
typedef struct {
    PacerState state;
    Millis asked[PACER_MOST_FRAMES]; /* a ring: when each unanswered query was sent */
    int bytes[PACER_MOST_FRAMES];    /* sent with each of them */
    int oldest, count;
    Millis fence_due;
    Millis shortest[2], period_end; /* round trips in this period and the last */
    bool measured;
    int64_t slot;       /* of time, in which a frame was last withheld */
    unsigned bad_slots; /* a bit for it and each before it */
    bool poor;
} Pacer;

/* Whether a frame may go now. A refusal counts against the link. */
bool pacer_admit(Pacer *pacer, Millis now);
bool pacer_is_behind(const Pacer *pacer, Millis now);

/* What to ask along with the bytes that are being sent now. */
Query pacer_ask(Pacer *pacer, Millis now);
void pacer_acknowledge(Pacer *pacer, Millis now);
void pacer_pass_fence(Pacer *pacer);

/* When the wait for an answer becomes a stall; INFINITY if none is awaited. */
Millis pacer_stall_time(const Pacer *pacer);

/* Stops waiting for the answers that are due, so that a lost one cannot hold frames back. */
void pacer_give_up(Pacer *pacer);

/* INFINITY until there has been an answer. */
Millis pacer_round_trip(const Pacer *pacer);

/* Counts bytes as sent with the last status query. */
void pacer_spend(Pacer *pacer, int bytes);

/* How many more may be sent now. A poor link is given only as many as it can deliver fresh, since
 * one large frame would hold up all that follow; any other has INT_MAX. */
int pacer_room(const Pacer *pacer);

/* Keeps a flood of input cheap. No key is dropped: once input comes faster than anyone types, each
 * read is followed by a rest, which is long in proportion to the work that it caused. Zeroed to
 * start. */
typedef struct {
    Millis typed_by; /* when a fast typist would have got through the input so far */
    Millis read_at, rest_end;
    bool working; /* on what was last read */
} Throttle;

void throttle_count_read(Throttle *throttle, Millis now);
void throttle_count_key(Throttle *throttle, Millis now);

/* When to read again. Call it once all that was read has been dealt with. */
Millis throttle_next_read(Throttle *throttle, Millis now);

#endif
