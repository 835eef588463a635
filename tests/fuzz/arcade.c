/* What the arcade reads from visitors, and from other games. */
#include "fuzz/targets.h"

#include "arcade/live_tape.h"
#include "arcade/request.h"

#include <string.h>

bool fuzz_request(const uint8_t *bytes, size_t size)
{
    Buffer line = {0};
    buffer_add(&line, bytes, size);
    Request request;
    Error error;
    bool parsed = request_parse(&request, buffer_text(&line), &error);
    if (!parsed)
        fuzz_printable(error.text);
    REQUIRE(!parsed || (request.kind < REQUEST_COUNT && request.count <= REQUEST_MAX_OPERANDS));
    for (int i = 0; parsed && i < REQUEST_MAX_OPERANDS; i++) {
        const char *word = request.operands[i];
        REQUIRE(strlen(word) <= REQUEST_MAX_WORD && (*word != '\0') == (i < request.count));
        const PlayerName name = player_name(word);
        fuzz_printable(name.text);
        REQUIRE(!strpbrk(name.text, " /.'\"%"));
    }
    buffer_free(&line);
    return parsed;
}

static void read_seats(const uint8_t *bytes, size_t size)
{
    for (size_t at = 0; at + sizeof(Seat) <= size; at += sizeof(Seat)) {
        Seat seat;
        Neighbour neighbour;
        memcpy(&seat, bytes + at, sizeof seat);
        if (!seat_read(&seat, &neighbour))
            continue;
        const Body *body = &neighbour.player.body;
        fuzz_printable(neighbour.name.text);
        fuzz_printable(neighbour.course.level);
        REQUIRE(abs(body->facing) == 1 && abs(neighbour.player.sliding) <= 1);
        REQUIRE(fabs(body->position.x) <= FARTHEST && fabs(body->position.y) <= FARTHEST);
    }
}

static bool read_tape(const uint8_t *bytes, size_t size, size_t piece, Tape *tape)
{
    LiveReader reader = {0};
    Error error;
    bool sound = true;
    for (size_t at = 0; sound && at < size; at += piece)
        sound = live_reader_take(&reader, bytes + at, size - at < piece ? size - at : piece, tape,
                                 &error);
    if (!sound)
        fuzz_printable(error.text);
    live_reader_close(&reader);
    return sound;
}

static bool is_ascii(const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (!bytes[i] || bytes[i] > '~')
            return false;
    return true;
}

/* The bytes are taken for a file of seats, and then for a live tape. What a writer could have
 * written must not depend on the pieces that it comes in. */
bool fuzz_live(const uint8_t *bytes, size_t size)
{
    read_seats(bytes, size);
    Tape whole = {0}, pieced = {0};
    bool sound = read_tape(bytes, size, size, &whole);
    if (read_tape(bytes, size, 7, &pieced) && is_ascii(bytes, size)) {
        REQUIRE(sound && tape_length(&whole) == tape_length(&pieced));
        REQUIRE(whole.stretches.count == pieced.stretches.count);
        REQUIRE(whole.checks.count == pieced.checks.count);
    }
    tape_free(&whole);
    tape_free(&pieced);
    return sound;
}
