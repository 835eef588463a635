/* What real terminals sent for known key presses must give the buttons that the player meant. */
#include "support/check.h"
#include "support/scratch.h"

#include "base/memory.h"
#include "input/controls.h"
#include "input/keymap.h"
#include "input/parser.h"

#include <dirent.h>
#include <stdio.h>

#define TICK_MS (1000.0 / TICKS_PER_SECOND)
#define FOLDER "tests/input/captures"

enum { END = 5000, TICKS = END * TICKS_PER_SECOND / 1000, MOST_SPANS = 5 };

/* Milliseconds during which a button is down. A latched jump, which here never leaves the ground,
 * is one tick long and written with no end. */
typedef struct {
    int from, to;
} Span;

typedef struct {
    const char *name;
    bool held; /* in the end */
    Span right[MOST_SPANS], jump[MOST_SPANS];
    const char *said; /* presses and replies, where they are the point */
} Capture;

#define SPECIAL_KEYS "enter esc tab backspace ctrl-c ctrl-z d "

/* clang-format off */
static const Capture CAPTURES[] = {
    {"kitty15-capslock", true, {{105, 1505}, {1705, 2904}},
     {{954, 0}, {2504, 2588}, {3109, 3165}, {3408, 3808}}, "right space d w space space "},
    {"kitty15-focus-loss", true, .right = {{113, 1007}}, .said = "right blur focus "},
    {"kitty15-hold-d-tap-w", true, {{105, 2504}}, .jump = {{1105, 0}}},
    {"kitty15-hold-right-hold-space", true, {{105, 2704}}, .jump = {{904, 0}}},
    {"kitty15-hold-right-tap-space", true, {{105, 2505}}, .jump = {{1104, 0}}},
    {"kitty15-hold-right", true, .right = {{104, 1605}}},
    {"kitty15-hold-space-400", true, .jump = {{105, 0}}},
    {"kitty15-press-after-focus-loss", true, .right = {{105, 304}, {1004, 1105}, {1405, 1504}}},
    {"kitty15-query", false, .said = "flags=15 attributes "},
    {"kitty15-russian-layout", true, {{730, 809}}, {{1006, 1106}}, "в ц "},
    {"kitty15-special-keys", true, {{1509, 1710}}, .said = SPECIAL_KEYS},
    {"kitty15-tap-space-60", true, .jump = {{105, 0}}},
    {"tmux-in-kitty-hold-right-tap-space", false, {{105, END}}, .jump = {{1105, 0}}},
    {"tmux-in-kitty-hold-right", false, .right = {{106, 1573 + 120}}},
    {"tmux-in-kitty-query", false, .said = "attributes "},
    /* tmux holds an Esc back, and sends it with the next key exactly as it sends Alt. */
    {"tmux-in-kitty-special-keys", false, {{1504, END}},
     .said = "enter alt-tab backspace ctrl-c ctrl-z d "},
    {"xterm-capslock", false, {{106, END}}, .jump = {{954, 0}, {2504, 0}, {3104, 0}, {3404, 0}}},
    {"xterm-hold-d-tap-w", false, {{103, END}}, .jump = {{1104, 0}}},
    {"xterm-hold-right-tap-space", false, {{109, END}}, .jump = {{1105, 0}}},
    {"xterm-hold-right", false, .right = {{107, 1570 + 120}}},
    {"xterm-hold-space-400", false, .jump = {{104, 0}}},
    {"xterm-query", false, .said = "attributes "},
    {"xterm-special-keys", false, {{1504, END}}, .said = SPECIAL_KEYS},
    {"xterm-tap-space-60", false, .jump = {{105, 0}}},
};
/* clang-format on */

typedef struct {
    char bytes[1024];
    Millis times[1024];
    int length;
} Recording;

typedef struct {
    Keymap keymap;
    Parser parser;
    Controls controls;
    Buffer said;
} Listener;

static void read_line(char *line, Recording *recording)
{
    char *at;
    Millis time = strtod(line, &at);
    for (at++; *at; at++) {
        char byte = *at;
        if (byte == '\\' && *++at == 'x') {
            byte = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        } else if (byte == '\\' && *at == 'e') {
            byte = '\033';
        }
        assert_true(recording->length < COUNT_OF(recording->bytes));
        recording->times[recording->length] = time;
        recording->bytes[recording->length++] = byte;
    }
}

static void read_recording(const char *name, Recording *recording)
{
    char *path = string_format(FOLDER "/%s.txt", name), *text = source_read(path), *rest;
    recording->length = 0;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        if (*line != '#')
            read_line(line, recording);
    free(text);
    free(path);
}

static void hear(Listener *listener, const Input *input, Millis now)
{
    Keystroke stroke = input->stroke;
    switch (input->kind) {
    case INPUT_KEY:
        controls_key(&listener->controls, stroke, keymap_action(&listener->keymap, stroke), now);
        if (stroke.motion == MOTION_PRESS)
            buffer_printf(&listener->said, "%s ", key_name(stroke.key).text);
        break;
    case INPUT_FOCUS_LOST:
        controls_stop(&listener->controls);
        buffer_puts(&listener->said, "blur ");
        break;
    case INPUT_FOCUS_GAINED: buffer_puts(&listener->said, "focus "); break;
    case INPUT_MOUSE: buffer_puts(&listener->said, "mouse "); break;
    case INPUT_FLAGS: buffer_printf(&listener->said, "flags=%u ", input->flags); break;
    case INPUT_ATTRIBUTES: buffer_puts(&listener->said, "attributes "); break;
    case INPUT_STATUS: buffer_puts(&listener->said, "status "); break;
    }
}

static void deliver(Listener *listener, const char *bytes, int length, Millis now)
{
    if (length)
        parser_add(&listener->parser, bytes, (size_t)length, now);
    for (Input input; parser_next(&listener->parser, now, &input);)
        hear(listener, &input, now);
}

static bool covers(const Span *spans, Millis now)
{
    for (int i = 0; i < MOST_SPANS && spans[i].from; i++)
        if (now >= spans[i].from && now < (spans[i].to ? spans[i].to : spans[i].from + TICK_MS))
            return true;
    return false;
}

/* Bytes that came together are read together, but no read goes past a multiple of `cut`. */
static int read_size(const Recording *recording, int at, int cut)
{
    int end = at + 1;
    while (end < recording->length && recording->times[end] == recording->times[at] && end % cut)
        end++;
    return end - at;
}

static void check_capture(const Capture *capture, const Recording *recording, int cut)
{
    Listener listener = {.keymap = keymap_default()};
    const PlayerStatus status = {.can_jump = true, .on_ground = true};
    for (int tick = 0, at = 0; tick < TICKS; tick++) {
        Millis now = tick * TICK_MS + 0.1;
        for (int size; at < recording->length && recording->times[at] <= now; at += size) {
            size = read_size(recording, at, cut);
            deliver(&listener, recording->bytes + at, size, recording->times[at]);
        }
        deliver(&listener, NULL, 0, now);
        Buttons buttons = controls_tick(&listener.controls, &status, now);
        Buttons meant = (covers(capture->right, now) ? BUTTON_RIGHT : 0) |
                        (covers(capture->jump, now) ? BUTTON_JUMP : 0) |
                        (controls_are_held(&listener.controls) ? 0 : BUTTON_CAREFUL);
        assert_that(buttons == meant, "%s, cut at %d: buttons %#x at %.0f ms, not %#x",
                    capture->name, cut, buttons, now, meant);
    }
    assert_int_equal(controls_are_held(&listener.controls), capture->held);
    if (capture->said)
        assert_string_equal(buffer_text(&listener.said), capture->said);
    buffer_free(&listener.said);
}

TEST(every_capture_gives_its_buttons_whole_and_split_at_every_byte)
{
    static Recording recording;
    for (int i = 0; i < COUNT_OF(CAPTURES); i++) {
        read_recording(CAPTURES[i].name, &recording);
        assert_true(recording.length > 0);
        for (int cut = recording.length; cut >= 1; cut--)
            check_capture(&CAPTURES[i], &recording, cut);
    }
}

TEST(no_capture_is_left_out)
{
    char *path = source_path(FOLDER);
    DIR *folder = opendir(path);
    assert_non_null(folder);
    int files = 0;
    for (const struct dirent *entry; (entry = readdir(folder));)
        files += entry->d_name[0] != '.';
    assert_int_equal(files, COUNT_OF(CAPTURES));
    closedir(folder);
    free(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_capture_gives_its_buttons_whole_and_split_at_every_byte),
        cmocka_unit_test(no_capture_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
