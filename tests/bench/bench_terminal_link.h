/* The game on a pseudo-terminal, seen through a relay that makes loopback slow and far.
 *
 * Like SSH, the relay takes all that the game writes at once and queues it without limit. */
#ifndef GULCH_TESTS_BENCH_TERMINAL_LINK_H
#define GULCH_TESTS_BENCH_TERMINAL_LINK_H

#include "terminal/emulator.h"
#include "terminal/pty.h"

#include "base/memory.h"
#include "term/clock.h"

typedef struct {
    double bits_per_second; /* each way; 0 for no limit */
    Millis round_trip;
} Wire;

typedef struct {
    Millis due;
    Buffer bytes;
} Packet;

typedef struct {
    LIST(Packet) packets;
    int next;
    Millis busy_until;
} Lane;

typedef struct {
    Millis written, shown;
    size_t repaint_bytes; /* only with `prices_repaints` */
} Frame;

typedef struct {
    Pty pty;
    Emulator emulator;
    Wire wire;
    int relay_socket, player_socket;
    Lane down, up;
    Millis started;
    LIST(Frame) frames;
    int frames_shown;
    size_t query_seen; /* how much of a frame's closing query the relay has just read */
    bool prices_repaints;
} Link;

/* At 80 by 24. The list ends in NULL. */
void link_open(Link *link, const char *const *command, Wire wire);

/* Ends the game with Ctrl-C. */
void link_close(Link *link);

void link_type(Link *link, const char *bytes);

/* Carries what is ready, waiting for something no later than the deadline. */
void link_carry(Link *link, Millis deadline);
void link_run(Link *link, Millis duration);

#endif
