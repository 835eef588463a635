#include "bench_terminal_link.h"

#include "base/vec.h"
#include "term/tty.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define PACKET_BYTES 1400
#define SSH_OVERHEAD 36
#define EXIT_PATIENCE_MS 10000

static void require(bool succeeded, const char *what)
{
    if (!succeeded) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

static void connect_loopback(Link *link)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct sockaddr *any = (struct sockaddr *)&address;
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    link->player_socket = socket(AF_INET, SOCK_STREAM, 0);
    require(listener >= 0 && link->player_socket >= 0, "socket");
    require(!bind(listener, any, size) && !listen(listener, 1) &&
                !getsockname(listener, any, &size) && !connect(link->player_socket, any, size),
            "loopback");
    link->relay_socket = accept(listener, NULL, NULL);
    require(link->relay_socket >= 0, "accept");
    close(listener);
    setsockopt(link->player_socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(link->relay_socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
}

void link_open(Link *link, const char *const *command, Wire wire)
{
    *link = (Link){.wire = wire};
    connect_loopback(link);
    emulator_open(&link->emulator, 80, 24);
    link->started = clock_now();
    link->pty = pty_spawn(command, NULL, 80, 24);
}

static void free_lane(Lane *lane)
{
    LIST_EACH (Packet, packet, lane->packets)
        buffer_free(&packet->bytes);
    LIST_FREE(lane->packets);
}

void link_close(Link *link)
{
    link_type(link, "\003");
    for (Millis end = clock_now() + EXIT_PATIENCE_MS;
         !pty_has_ended(&link->pty) && clock_now() < end;)
        link_run(link, 10);
    pty_close(&link->pty);
    emulator_close(&link->emulator);
    close(link->relay_socket);
    close(link->player_socket);
    free_lane(&link->down);
    free_lane(&link->up);
    LIST_FREE(link->frames);
}

void link_type(Link *link, const char *bytes)
{
    require(write(link->player_socket, bytes, strlen(bytes)) >= 0, "write");
}

static const Buffer *enqueue(Lane *lane, Wire wire, int source)
{
    char bytes[PACKET_BYTES];
    ssize_t length = read(source, bytes, sizeof bytes);
    require(length > 0, "read");
    double bits = 8.0 * (double)(length + SSH_OVERHEAD);
    lane->busy_until = greater(lane->busy_until, clock_now()) +
                       (wire.bits_per_second > 0 ? bits / wire.bits_per_second * 1000 : 0);
    LIST_PUSH(lane->packets, (Packet){.due = lane->busy_until + wire.round_trip / 2});
    buffer_add(&LIST_LAST(lane->packets).bytes, bytes, (size_t)length);
    return &LIST_LAST(lane->packets).bytes;
}

/* Returns when the next packet is due. */
static Millis deliver(Lane *lane, int sink)
{
    for (; lane->next < lane->packets.count; lane->next++) {
        const Packet *packet = &lane->packets.items[lane->next];
        if (packet->due > clock_now())
            return packet->due;
        require(write(sink, packet->bytes.data, packet->bytes.length) >= 0, "write");
    }
    return CLOCK_NEVER;
}

static void note_frames_written(Link *link, const Buffer *bytes)
{
    for (size_t i = 0; i < bytes->length; i++) {
        bool goes_on = bytes->data[i] == TTY_ASK_STATUS[link->query_seen];
        link->query_seen = goes_on ? link->query_seen + 1 : bytes->data[i] == '\033';
        if (link->query_seen == strlen(TTY_ASK_STATUS)) {
            LIST_PUSH(link->frames, (Frame){.written = clock_now()});
            link->query_seen = 0;
        }
    }
}

/* A thrifty repaint: every cell, and a colour or attribute only where a cell needs another. */
static size_t price_repaint(const Emulator *emulator)
{
    size_t bytes = strlen("\033[H");
    int foreground = -1, background = -1;
    for (int row = 0; row < emulator->rows; row++, bytes += strlen("\r\n")) {
        for (int column = 0; column < emulator->columns; column++, bytes++) {
            VTermScreenCell cell = emulator_cell(emulator, column, row);
            int wanted = cell.chars[0] == ' ' ? foreground : emulator_color(cell.fg);
            int changes = (wanted != foreground) + (emulator_color(cell.bg) != background);
            bytes += changes ? strlen("\033[") + (size_t)changes * strlen("38;5;123;") : 0;
            foreground = wanted;
            background = emulator_color(cell.bg);
        }
    }
    return bytes;
}

static void show(Link *link)
{
    char bytes[1 << 14];
    ssize_t length = read(link->player_socket, bytes, sizeof bytes);
    require(length > 0, "read");
    emulator_feed(&link->emulator, bytes, (size_t)length);
    link_type(link, buffer_text(&link->emulator.replies));
    buffer_clear(&link->emulator.replies);
    while (link->frames_shown < link->emulator.frames) {
        Frame *frame = &link->frames.items[link->frames_shown++];
        frame->shown = clock_now();
        frame->repaint_bytes = link->prices_repaints ? price_repaint(&link->emulator) : 0;
    }
}

void link_carry(Link *link, Millis deadline)
{
    Millis due =
        lesser(deliver(&link->down, link->relay_socket), deliver(&link->up, link->pty.master));
    struct pollfd sources[] = {
        {.fd = link->pty.master, .events = POLLIN},
        {.fd = link->relay_socket, .events = POLLIN},
        {.fd = link->player_socket, .events = POLLIN},
    };
    if (poll(sources, COUNT_OF(sources), clock_timeout(lesser(due, deadline))) <= 0)
        return;
    if (sources[0].revents)
        note_frames_written(link, enqueue(&link->down, link->wire, link->pty.master));
    if (sources[1].revents)
        enqueue(&link->up, link->wire, link->relay_socket);
    if (sources[2].revents)
        show(link);
}

void link_run(Link *link, Millis duration)
{
    for (Millis end = clock_now() + duration; clock_now() < end;)
        link_carry(link, end);
}
