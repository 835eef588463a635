/* The target for the mouse's reports, among whatever else a terminal sends. */
#include "fuzz/targets.h"

#include "base/random.h"
#include "input/parser.h"

/* Written out again as a terminal would, a report must read the same, and type nothing. */
static void require_sound(Mouse mouse)
{
    bool is_wheel = mouse.button >= MOUSE_WHEEL_UP;
    REQUIRE(mouse.button <= MOUSE_WHEEL_RIGHT && (!is_wheel || mouse.motion == MOUSE_PRESS));
    REQUIRE(mouse.column >= 0 && mouse.column <= MOUSE_FARTHEST);
    REQUIRE(mouse.row >= 0 && mouse.row <= MOUSE_FARTHEST);
    int code = (int)mouse.button % 4 + (is_wheel ? 64 : 0) + (mouse.motion == MOUSE_DRAG ? 32 : 0);
    Buffer report = {0};
    buffer_printf(&report, "\033[<%d;%d;%d%c", code, mouse.column + 1, mouse.row + 1,
                  mouse.motion == MOUSE_RELEASE ? 'm' : 'M');
    Input again;
    size_t used;
    REQUIRE(input_parse(report.data, report.length, &again, &used) == PARSE_MATCHED);
    REQUIRE(used == report.length && again.kind == INPUT_MOUSE);
    REQUIRE(again.mouse.button == mouse.button && again.mouse.motion == mouse.motion);
    REQUIRE(again.mouse.column == mouse.column && again.mouse.row == mouse.row);
    buffer_free(&report);
}

static uint64_t drain(Parser *parser, Millis now, uint64_t hash)
{
    for (Input input; parser_next(parser, now, &input);) {
        Mouse mouse = input.mouse;
        if (input.kind != INPUT_MOUSE)
            continue;
        require_sound(mouse);
        hash =
            hash_int(hash_int(hash_int(hash_int(hash, mouse.button), mouse.motion), mouse.column),
                     mouse.row);
    }
    return hash;
}

/* Returns a hash of the reports, or 0 if there were none. */
static uint64_t read_in_pieces(const uint8_t *bytes, size_t size, size_t most)
{
    Parser parser = {0};
    uint64_t hash = 0;
    for (size_t at = 0, piece; at < size; at += piece) {
        piece = parser_room(&parser) < most ? parser_room(&parser) : most;
        piece = piece < size - at ? piece : size - at;
        REQUIRE(piece > 0);
        parser_add(&parser, (const char *)bytes + at, piece, 0);
        hash = drain(&parser, 0, hash);
    }
    hash = drain(&parser, 60000, hash);
    REQUIRE(parser.length == 0);
    return hash;
}

bool fuzz_mouse(const uint8_t *bytes, size_t size)
{
    uint64_t hash = read_in_pieces(bytes, size, SIZE_MAX);
    REQUIRE(read_in_pieces(bytes, size, 1) == hash);
    return hash != 0;
}
