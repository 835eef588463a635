/* Who is here now: one file, with a seat in it for each visit.
 *
 * A visit holds a lock on its seat, which the system releases however the process ends, so nobody
 * is ever listed who has gone. Nothing here waits, and one read gives every player's pose. A
 * process may have only one Seats open, since closing any would release its lock. */
#ifndef GULCH_ARCADE_SEATS_H
#define GULCH_ARCADE_SEATS_H

#include "arcade/account.h"
#include "arcade/course.h"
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
    const ArcadeOptions *options;
    char *folder; /* of this file, and of the live tapes */
    int descriptor;
    int own; /* the number of this visit's seat, or -1 */
    Seat seat;
    LIST(Seat) all; /* as last read, and not to be trusted */
} Seats;

/* If the file cannot be had, there is room for all and nobody is seen. */
void seats_open(Seats *seats, const ArcadeOptions *options, bool create);
void seats_close(Seats *seats);

/* Commands have seats of their own, so that a full arcade still answers them. */
typedef enum { SEAT_FOR_GAME, SEAT_FOR_COMMAND } SeatKind;

/* Fails, politely, if that would pass a limit. */
bool seats_take(Seats *seats, SeatKind kind, Address address, Error *error);

/* Empties the visit's seat, and gives it up. */
void seats_leave(Seats *seats);

/* What only so many visits may do at once: half of the seats may watch, one may try runs in its
 * idle moments, one may make the daily heist, and two may make heists of their own. */
typedef enum { PERMIT_TO_WATCH, PERMIT_TO_TRY_RUNS, PERMIT_TO_MAKE_DAILY, PERMIT_TO_MAKE } Permit;
bool seats_take_permit(Seats *seats, Permit permit);
void seats_return_permit(Seats *seats, Permit permit);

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

/* The seats of all other games, whether or not they can be seen playing. The caller's to free.
 * Their strings end, and are otherwise not to be trusted. */
typedef LIST(Seat) SeatList;
SeatList seats_taken(Seats *seats);

/* Has every other game look at its account again, by SIGURG, which commands ignore. */
void seats_notify(Seats *seats);

/* Hangs up on the player's other visits, and returns how many there were. */
int seats_evict(Seats *seats, int64_t player);

/* Empties the player's seats, and those that killed visits left their names in. */
void seats_wipe(Seats *seats, int64_t player);

#endif
