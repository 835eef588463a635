#include "arcade/seats.h"

#include "base/file.h"
#include "base/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void seats_open(Seats *seats, const char *arcade, bool create)
{
    *seats = (Seats){path_join(arcade, "live"), .own = -1};
    if (create)
        mkdir(seats->folder, 0700);
    char *path = path_join(seats->folder, "seats-1");
    seats->descriptor = open(path, O_RDWR | O_CLOEXEC | (create ? O_CREAT : 0), 0600);
    free(path);
}

void seats_close(Seats *seats)
{
    seats->seat = (Seat){0}; /* there is no reason to keep the address */
    seats_publish(seats);
    if (seats->descriptor >= 0)
        close(seats->descriptor);
    LIST_FREE(seats->all);
    free(seats->folder);
}

static struct flock lock_on(int number)
{
    return (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = number, .l_len = 1};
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
    } while (seats->all.count == seats->all.capacity && seats->all.count < SEATS_MAX);
}

void seats_publish(const Seats *seats)
{
    /* If it fails, the others merely do not see this player move. */
    if (seats->own >= 0)
        (void)!pwrite(seats->descriptor, &seats->seat, sizeof(Seat),
                      seats->own * (off_t)sizeof(Seat));
}

static int others_from(Seats *seats, const Address *address)
{
    int count = 0;
    read_all(seats);
    for (int i = 0; i < seats->all.count; i++)
        count += strncmp(seats->all.items[i].address.text, address->text, sizeof *address) == 0 &&
                 is_taken(seats, i, &(struct flock){0});
    return count;
}

bool seats_take(Seats *seats, Address address, int most, int most_from_address, Error *error)
{
    for (int number = 0; number < most && seats->own < 0; number++) {
        struct flock lock = lock_on(number);
        if (fcntl(seats->descriptor, F_SETLK, &lock) == 0)
            seats->own = number;
        else if (errno != EAGAIN && errno != EACCES)
            return true;
    }
    if (seats->own < 0)
        return FAIL(error, (Place){0}, "sorry, the arcade is full (please come back in a while)");
    /* Sitting down before counting means that two who come at once cannot both slip in. */
    seats->seat.address = address;
    seats_publish(seats);
    return !*address.text || others_from(seats, &address) < most_from_address ||
           FAIL(error, (Place){0},
                "sorry, there are too many visits from your address (please end one, and try "
                "again)");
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

void seats_evict(Seats *seats, int64_t player)
{
    struct flock lock;
    read_all(seats);
    for (int number = 0; number < seats->all.count; number++)
        if (seats->all.items[number].player == player && is_taken(seats, number, &lock) &&
            lock.l_pid > 0)
            kill(lock.l_pid, SIGHUP);
}
