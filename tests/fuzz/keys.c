/* The target for what a terminal sends, from its bytes through to the buttons. */
#include "fuzz/targets.h"

#include "base/random.h"
#include "input/controls.h"
#include "input/keymap.h"
#include "input/parser.h"

typedef struct {
    Parser parser;
    Keymap keymap;
    Controls controls;
    Millis game_time;
    uint64_t hash; /* of every input so far */
} Session;

static void press(Session *session, Keystroke stroke)
{
    fuzz_printable(key_name(stroke.key).text);
    session->hash = hash_word(hash_word(session->hash, stroke.key), stroke.motion);

    Millis now = session->game_time += (double)(session->hash % 100);
    PlayerStatus footing = {.can_jump = session->hash & 1, .on_ground = session->hash & 1};
    controls_key(&session->controls, stroke, keymap_action(&session->keymap, stroke), now);
    REQUIRE(!(controls_tick(&session->controls, &footing, now) & BUTTON_ASSIST));
}

static void drain(Session *session, Millis now)
{
    for (Input input; parser_next(&session->parser, now, &input);) {
        session->hash = hash_word(session->hash, input.kind);
        if (input.kind == INPUT_KEY)
            press(session, input.stroke);
        else if (input.kind == INPUT_FLAGS)
            controls_learn(&session->controls, input.flags != 0);
        else if (input.kind == INPUT_FOCUS_LOST)
            controls_stop(&session->controls);
    }
}

static uint64_t read_in_pieces(const uint8_t *bytes, size_t size, size_t most)
{
    Session session = {.keymap = keymap_default()};
    while (size > 0) {
        size_t piece = parser_room(&session.parser);
        REQUIRE(piece > 0);
        piece = piece < most ? piece : most;
        piece = piece < size ? piece : size;
        parser_add(&session.parser, (const char *)bytes, piece, 0);
        drain(&session, 0);
        bytes += piece;
        size -= piece;
    }
    /* No beginning of a sequence may hold up the keys after it for ever. */
    drain(&session, 60000);
    REQUIRE(session.parser.length == 0);
    return session.hash;
}

bool fuzz_keys(const uint8_t *bytes, size_t size)
{
    uint64_t hash = read_in_pieces(bytes, size, SIZE_MAX);
    REQUIRE(read_in_pieces(bytes, size, 1) == hash);
    return hash != 0;
}
