/* The grammar of one key or reply. */
#include "input/parser.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <string.h>

enum { ESC = KEYCODE_ESCAPE, MOST_FIELDS = 3, MOST_PARTS = 3 };

/* Bits of the modifier field, once 1 is taken off it. */
enum { SHIFT = 1, CTRL = 4, SUPER = 8, HYPER = 16, META = 32 };

/* The kitty protocol numbers keys that are no characters in this private-use block. */
enum { FUNCTIONAL_FIRST = 57344, FUNCTIONAL_LAST = 63743, KEYPAD_FIRST = 57399 };

/* clang-format off */
static const Key KEYPAD[] = {
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '.', '/', '*', '-', '+', KEYCODE_ENTER, '=',
    ',', KEYCODE_LEFT, KEYCODE_RIGHT, KEYCODE_UP, KEYCODE_DOWN, KEYCODE_PAGE_UP, KEYCODE_PAGE_DOWN,
    KEYCODE_HOME, KEYCODE_END, KEYCODE_INSERT, KEYCODE_DELETE,
};
static const Key BEFORE_TILDE[] = {
    KEYCODE_NONE, KEYCODE_HOME, KEYCODE_INSERT, KEYCODE_DELETE, KEYCODE_END, KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN, KEYCODE_HOME, KEYCODE_END,
};
/* clang-format on */

/* "\e[" marker field;field final, where a field is part:part. What is left out is 0. */
typedef struct {
    char marker, final;
    uint32_t fields[MOST_FIELDS][MOST_PARTS];
} Control;

static ParseResult match(Input *input, InputKind kind)
{
    *input = (Input){.kind = kind};
    return PARSE_MATCHED;
}

static ParseResult match_key(Input *input, Keystroke stroke)
{
    *input = (Input){.kind = INPUT_KEY, .stroke = stroke};
    return stroke.physical ? PARSE_MATCHED : PARSE_UNMATCHED;
}

static ParseResult match_press(Input *input, Key key)
{
    return match_key(input, (Keystroke){key, key & ~(Key)KEYCODE_CTRL, MOTION_PRESS});
}

static Key key_of_letter(char final)
{
    switch (final) {
    case 'A': return KEYCODE_UP;
    case 'B': return KEYCODE_DOWN;
    case 'C': return KEYCODE_RIGHT;
    case 'D': return KEYCODE_LEFT;
    case 'H': return KEYCODE_HOME;
    case 'F': return KEYCODE_END;
    default: return KEYCODE_NONE;
    }
}

static Key key_of_code(uint32_t code, uint32_t base)
{
    if (code >= KEYPAD_FIRST && code - KEYPAD_FIRST < COUNT_OF(KEYPAD))
        return KEYPAD[code - KEYPAD_FIRST];
    if ((code >= FUNCTIONAL_FIRST && code <= FUNCTIONAL_LAST) || code >= UTF8_INVALID)
        return KEYCODE_NONE;
    /* On a layout without Latin letters, a key is the one in its place on a US keyboard. */
    return key_fold(code > 0x7f && base && base <= 0x7f ? base : code);
}

static Key key_of_control(const Control *control)
{
    const uint32_t *codes = control->fields[0];
    if (control->final == 'u')
        return key_of_code(codes[0], codes[2]);
    if (control->final == '~')
        return codes[0] < COUNT_OF(BEFORE_TILDE) ? BEFORE_TILDE[codes[0]] : KEYCODE_NONE;
    return codes[0] <= 1 ? key_of_letter(control->final) : KEYCODE_NONE;
}

static ParseResult match_keystroke(const Control *control, Input *input)
{
    uint32_t shifted = control->fields[0][1], type = control->fields[1][1];
    uint32_t modifiers = control->fields[1][0] ? control->fields[1][0] - 1 : 0;
    if (type > 3)
        return PARSE_UNMATCHED;
    Keystroke stroke = {.physical = key_of_control(control)};
    stroke.motion = type == 3 ? MOTION_RELEASE : type == 2 ? MOTION_REPEAT : MOTION_PRESS;
    bool is_letter = stroke.physical >= 'a' && stroke.physical <= 'z';
    bool use_shifted = (modifiers & SHIFT) && !is_letter && shifted > ' ' && shifted < 0x7f;
    stroke.key = use_shifted ? key_fold(shifted) : stroke.physical;
    if ((modifiers & CTRL) && is_letter)
        stroke.key |= KEYCODE_CTRL;
    /* Such a chord is meant for the desktop, but a key must be let go whatever is held with it. */
    if ((modifiers & (SUPER | HYPER | META)) && stroke.motion != MOTION_RELEASE)
        return PARSE_UNMATCHED;
    return match_key(input, stroke);
}

static ParseResult match_control(const Control *control, Input *input)
{
    if (control->marker == '?' && control->final == 'u') {
        *input = (Input){.kind = INPUT_FLAGS, .flags = control->fields[0][0]};
        return PARSE_MATCHED;
    }
    if (control->marker == '?' && control->final == 'c')
        return match(input, INPUT_ATTRIBUTES);
    if (control->marker)
        return PARSE_UNMATCHED;
    switch (control->final) {
    case 'n': return match(input, INPUT_STATUS);
    case 'I': return match(input, INPUT_FOCUS_GAINED);
    case 'O': return match(input, INPUT_FOCUS_LOST);
    default: return match_keystroke(control, input);
    }
}

static bool read_fields(const char *at, const char *end, Control *control)
{
    if (at < end && strchr("<=>?", *at))
        control->marker = *at++;
    for (int field = 0, part = 0; at < end; at++) {
        if (*at == ';') {
            field++;
            part = 0;
        } else if (*at == ':') {
            part++;
        } else if (*at < '0' || *at > '9') {
            return false;
        } else if (field < MOST_FIELDS && part < MOST_PARTS) {
            uint32_t *number = &control->fields[field][part];
            *number = *number >= UTF8_INVALID ? *number : *number * 10 + (uint32_t)(*at - '0');
        }
    }
    return true;
}

/* Both "\e[" and "\eO" take parameters and end in a letter. */
static ParseResult parse_control(const char *bytes, size_t length, Input *input, size_t *used)
{
    /* The Linux console sends its function keys as "\e[[A". */
    size_t end = length > 2 && bytes[1] == '[' && bytes[2] == '[' ? 3 : 2;
    while (end < length && bytes[end] >= ' ' && bytes[end] < '@')
        end++;
    if (end == length)
        return PARSE_PARTIAL;
    bool ends_well = bytes[end] >= '@' && bytes[end] <= '~';
    *used = end + ends_well;
    Control control = {.final = bytes[end]};
    if (!ends_well || !read_fields(bytes + 2, bytes + end, &control))
        return PARSE_UNMATCHED;
    if (bytes[1] == '[')
        return match_control(&control, input);
    return match_press(input, control.final == 'M' ? KEYCODE_ENTER : key_of_letter(control.final));
}

/* A string ends in BEL or "\e\\". Any other control cuts it short, so that Ctrl-C always works. */
static ParseResult skip_string(const char *bytes, size_t length, size_t *used)
{
    size_t end = 2;
    while (end < length && (unsigned char)bytes[end] >= ' ')
        end++;
    if (end == length || (bytes[end] == ESC && end + 1 == length))
        return PARSE_PARTIAL;
    *used = bytes[end] == ESC && bytes[end + 1] == '\\' ? end + 2 : end + (bytes[end] == '\a');
    return PARSE_UNMATCHED;
}

static ParseResult parse_escape(const char *bytes, size_t length, Input *input, size_t *used)
{
    if (length == 1)
        return PARSE_PARTIAL;
    if (bytes[1] == '[' || bytes[1] == 'O')
        return parse_control(bytes, length, input, used);
    if (bytes[1] && strchr("]P^_", bytes[1]))
        return skip_string(bytes, length, used);
    return match_press(input, KEYCODE_ESCAPE);
}

static ParseResult parse_character(const char *bytes, size_t length, Input *input, size_t *used)
{
    unsigned char lead = (unsigned char)bytes[0];
    size_t size = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1;
    char copy[5] = {bytes[0]};
    for (size_t i = 1; i < size; i++) {
        if (i == length)
            return PARSE_PARTIAL;
        if (((unsigned char)bytes[i] & 0xc0) != 0x80)
            return PARSE_UNMATCHED;
        copy[i] = bytes[i];
    }
    const char *rest = copy;
    uint32_t character = utf8_next(&rest);
    *used = size;
    return match_press(input, utf8_is_printable(character) ? key_fold(character) : KEYCODE_NONE);
}

static Key key_of_control_byte(char byte)
{
    switch (byte) {
    case '\t': return KEYCODE_TAB;
    case '\r':
    case '\n': return KEYCODE_ENTER;
    case '\b':
    case 0x7f: return KEYCODE_BACKSPACE;
    default: return byte >= 1 && byte <= 26 ? KEYCODE_CTRL | (Key)('a' + byte - 1) : KEYCODE_NONE;
    }
}

ParseResult input_parse(const char *bytes, size_t length, Input *input, size_t *used)
{
    if (!length)
        return PARSE_PARTIAL;
    *used = 1;
    if (bytes[0] == ESC)
        return parse_escape(bytes, length, input, used);
    if ((unsigned char)bytes[0] < ' ' || bytes[0] == 0x7f)
        return match_press(input, key_of_control_byte(bytes[0]));
    return parse_character(bytes, length, input, used);
}
