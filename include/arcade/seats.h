/* Who is here now: one file, with a seat in it for each visit.
 *
 * A visit holds a lock on its seat, which the system releases however the process ends, so nobody
 * is ever listed who has gone. Nothing here waits, and one read gives every player's pose. A
 * process may have only one Seats open, since closing any would release its lock. */
#ifndef GULCH_ARCADE_SEATS_H
#define GULCH_ARCADE_SEATS_H

#include "arcade/board.h"
#include "arcade/options.h"

typedef struct {
    char text[48]; /* empty if it is not known */
} Address;

/* As it is in the file, whose name changes with this layout. */
typedef struct {
    Course course; /* its level is empty unless the player can be seen playing */
    int64_t player;
    float x, y, fall;
    uint32_t buttons;
    int8_t facing, sliding, on_ground, at_brink;
    PlayerName name;
    Address address;
} Seat;

typedef struct {
    char *folder; /* of this file, and of the live tapes */
    int descriptor;
    int own; /* the number of this visit's seat, or -1 */
    Seat seat;
    LIST(Seat) all; /* as last read, and not to be trusted */
} Seats;

/* If the file cannot be had, there is room for all and nobody is seen. */
void seats_open(Seats *seats, const char *arcade, bool create);
void seats_close(Seats *seats);

/* Fails, politely, if that would pass a limit. */
bool seats_take(Seats *seats, Address address, int most, int most_from_address, Error *error);

/* Shows the others what `seats->seat` holds now. */
void seats_publish(const Seats *seats);

void seat_set_pose(Seat *seat, const Player *player);

/* Someone else who can be seen playing. All of it is safe to use. */
typedef struct {
    int seat;
    int64_t id;
    PlayerName name;
    Course course;
    Player player; /* only what a picture needs */
} Neighbour;

/* False if the bytes are not those of such a player. */
bool seat_read(const Seat *seat, Neighbour *neighbour);

/* All of them, for the caller to free. */
typedef LIST(Neighbour) Neighbours;
Neighbours seats_playing(Seats *seats);

/* Fills in those on that course, nearest first, and returns how many. */
int seats_nearest(Seats *seats, const Course *course, Vec from, Neighbour *nearest, int most);

/* Hangs up on the player's other visits. */
void seats_evict(Seats *seats, int64_t player);

#endif
