#include "arcade/seats.h"

#include "base/file.h"
#include "base/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The commands' seats come first. A lock on byte N of the file stands for seat N, and the permits'
 * locks lie beyond those. */
enum { COMMAND_SEATS = 64, ALL_SEATS = COMMAND_SEATS + SEATS_MAX };

void seats_open(Seats *seats, const ArcadeOptions *options, bool create)
{
    *seats = (Seats){options, path_join(options->arcade, LIVE_FOLDER), .own = -1};
    if (create)
        mkdir(seats->folder, 0700);
    char *path = path_join(seats->folder, "seats-1");
    seats->descriptor = open(path, O_RDWR | O_CLOEXEC | (create ? O_CREAT : 0), 0600);
    free(path);
}

static struct flock lock_on(int number)
{
    return (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = number, .l_len = 1};
}

static void unlock(const Seats *seats, int first, int count)
{
    struct flock lock = {.l_type = F_UNLCK, .l_whence = SEEK_SET, .l_start = first, .l_len = count};
    fcntl(seats->descriptor, F_SETLK, &lock);
}

enum { NONE_FREE = -1, NO_LOCKS = -2 };

/* The number of the first that was free. */
static int lock_one(const Seats *seats, int first, int count)
{
    for (int number = first; number < first + count; number++) {
        struct flock lock = lock_on(number);
        if (fcntl(seats->descriptor, F_SETLK, &lock) == 0)
            return number;
        if (errno != EAGAIN && errno != EACCES)
            return NO_LOCKS;
    }
    return NONE_FREE;
}

/* If it fails, the others merely do not see this player move. */
static void write_seat(const Seats *seats, int number, const Seat *seat)
{
    (void)!pwrite(seats->descriptor, seat, sizeof *seat, number * (off_t)sizeof *seat);
}

void seats_publish(const Seats *seats)
{
    if (seats->own >= 0)
        write_seat(seats, seats->own, &seats->seat);
}

void seats_leave(Seats *seats)
{
    if (seats->own >= 0) {
        write_seat(seats, seats->own, &(Seat){0});
        unlock(seats, seats->own, 1);
    }
    seats->own = -1;
}

void seats_close(Seats *seats)
{
    seats_leave(seats);
    if (seats->descriptor >= 0)
        close(seats->descriptor);
    LIST_FREE(seats->all);
    free(seats->folder);
}

/* By another process, which `lock` then tells of. */
static bool is_taken(const Seats *seats, int number, struct flock *lock)
{
    *lock = lock_on(number);
    return fcntl(seats->descriptor, F_GETLK, lock) == 0 && lock->l_type != F_UNLCK;
}

static void read_all(Seats *seats)
{
    do {
        seats->all.items =
            memory_grow(seats->all.items, seats->all.count, &seats->all.capacity, sizeof(Seat));
        ssize_t size = pread(seats->descriptor, seats->all.items,
                             (size_t)seats->all.capacity * sizeof(Seat), 0);
        seats->all.count = size > 0 ? (int)((size_t)size / sizeof(Seat)) : 0;
    } while (seats->all.count == seats->all.capacity && seats->all.count < ALL_SEATS);
}

static int others_from(Seats *seats, const Address *address, int first, int count)
{
    int others = 0;
    read_all(seats);
    for (int i = first; i < int_min(first + count, seats->all.count); i++)
        others += strncmp(seats->all.items[i].address.text, address->text, sizeof *address) == 0 &&
                  is_taken(seats, i, &(struct flock){0});
    return others;
}

bool seats_take(Seats *seats, SeatKind kind, Address address, Error *error)
{
    int first = kind == SEAT_FOR_GAME ? COMMAND_SEATS : 0;
    int count = kind == SEAT_FOR_GAME ? seats->options->seats : COMMAND_SEATS;
    int number = lock_one(seats, first, count);
    if (number == NONE_FREE)
        return FAIL(error, (Place){0}, "sorry, the arcade is full (please come back in a while)");
    /* Sitting down before counting means that two who come at once cannot both slip in. */
    seats->own = int_max(number, -1);
    seats->seat.address = address;
    seats_publish(seats);
    return !*address.text ||
           others_from(seats, &address, first, count) < seats->options->per_address ||
           FAIL(error, (Place){0},
                "sorry, there are too many visits from your address (please end one, and try "
                "again)");
}

static int first_lock_of(Permit permit)
{
    return ALL_SEATS + (int)permit * SEATS_MAX;
}

bool seats_take_permit(Seats *seats, Permit permit)
{
    int count = permit == PERMIT_TO_WATCH  ? int_max(seats->options->seats / 2, 1)
                : permit == PERMIT_TO_MAKE ? 2
                                           : 1;
    return lock_one(seats, first_lock_of(permit), count) != NONE_FREE;
}

void seats_return_permit(Seats *seats, Permit permit)
{
    unlock(seats, first_lock_of(permit), SEATS_MAX);
}

void seat_set_pose(Seat *seat, const Player *player)
{
    seat->x = (float)player->body.position.x;
    seat->y = (float)player->body.position.y;
    seat->fall = (float)player->body.velocity.y;
    seat->buttons = player->buttons;
    seat->facing = (int8_t)player->body.facing;
    seat->sliding = (int8_t)player->sliding;
    seat->on_ground = (int8_t)player->body.on_ground;
    seat->at_brink = (int8_t)player->at_brink;
}

static bool is_level_name(const char *name, size_t size)
{
    if (!*name || !memchr(name, '\0', size))
        return false;
    while (*name)
        if (!utf8_is_printable(utf8_next(&name)))
            return false;
    return true;
}

bool seat_read(const Seat *seat, Neighbour *neighbour)
{
    Vec position = {seat->x, seat->y};
    if (!is_level_name(seat->course.level, sizeof seat->course.level) ||
        !memchr(seat->name.text, '\0', sizeof seat->name) ||
        !player_name_is_allowed(seat->name.text) ||
        !(fabs(position.x) <= FARTHEST && fabs(position.y) <= FARTHEST))
        return false;
    Body body = {.position = position,
                 .velocity.y = seat->fall,
                 .width = PLAYER_WIDTH,
                 .height = PLAYER_HEIGHT,
                 .facing = seat->facing < 0 ? -1 : 1,
                 .on_ground = seat->on_ground != 0};
    *neighbour = (Neighbour){.id = seat->player, .name = seat->name, .course = seat->course};
    neighbour->player = (Player){body, seat->buttons, .sliding = sign_of(seat->sliding),
                                 .at_brink = seat->at_brink != 0};
    return true;
}

static bool neighbour_at(const Seats *seats, int number, Neighbour *neighbour)
{
    bool present = seat_read(&seats->all.items[number], neighbour) &&
                   is_taken(seats, number, &(struct flock){0});
    neighbour->seat = number;
    return present;
}

Neighbours seats_playing(Seats *seats)
{
    Neighbours playing = {0};
    Neighbour neighbour;
    read_all(seats);
    for (int number = 0; number < seats->all.count; number++)
        if (neighbour_at(seats, number, &neighbour))
            LIST_PUSH(playing, neighbour);
    return playing;
}

/* -1 if there is none. */
static int nearest_seat(const Seats *seats, const Course *course, Vec from)
{
    int nearest = -1;
    double least = INFINITY;
    for (int number = 0; number < seats->all.count; number++) {
        const Seat *seat = &seats->all.items[number];
        double distance = fabs(seat->x - from.x) + fabs(seat->y - from.y);
        if (distance < least && course_equal(&seat->course, course)) {
            least = distance;
            nearest = number;
        }
    }
    return nearest;
}

int seats_nearest(Seats *seats, const Course *course, Vec from, Neighbour *nearest, int most)
{
    int count = 0;
    read_all(seats);
    for (int number; count < most && (number = nearest_seat(seats, course, from)) >= 0;) {
        count += number != seats->own && neighbour_at(seats, number, &nearest[count]);
        seats->all.items[number].x = INFINITY; /* only in the copy, so as to find the next */
    }
    return count;
}

SeatList seats_taken(Seats *seats)
{
    SeatList taken = {0};
    read_all(seats);
    for (int number = COMMAND_SEATS; number < seats->all.count; number++) {
        Seat seat = seats->all.items[number];
        seat.course.level[sizeof seat.course.level - 1] = '\0';
        seat.name.text[sizeof seat.name - 1] = seat.address.text[sizeof seat.address - 1] = '\0';
        if (is_taken(seats, number, &(struct flock){0}))
            LIST_PUSH(taken, seat);
    }
    return taken;
}

static bool send_signal(const Seats *seats, int number, int signal_number)
{
    struct flock lock;
    return is_taken(seats, number, &lock) && lock.l_pid > 0 && kill(lock.l_pid, signal_number) == 0;
}

void seats_notify(Seats *seats)
{
    read_all(seats);
    for (int number = COMMAND_SEATS; number < seats->all.count; number++)
        send_signal(seats, number, SIGURG);
}

int seats_evict(Seats *seats, int64_t player)
{
    int count = 0;
    read_all(seats);
    for (int number = 0; number < seats->all.count; number++)
        count += seats->all.items[number].player == player && send_signal(seats, number, SIGHUP);
    return count;
}

void seats_wipe(Seats *seats, int64_t player)
{
    read_all(seats);
    for (int number = 0; number < seats->all.count; number++) {
        const Seat *seat = &seats->all.items[number];
        bool is_left = seat->player && number != seats->own && lock_one(seats, number, 1) == number;
        if (is_left || seat->player == player)
            write_seat(seats, number, &(Seat){0});
        if (is_left)
            unlock(seats, number, 1);
    }
}
