/* The grammar of one key or reply. */
#include "input/parser.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "base/vec.h"

#include <string.h>

enum { ESC = KEYCODE_ESCAPE, MOST_FIELDS = 3, MOST_PARTS = 3 };
enum { LONGEST_ALT_KEY = 5 }; /* of those that begin with two escapes: "\e\e[5~" */

/* Bits of the modifier field, once 1 is taken off it. */
enum { SHIFT = 1, ALT = 2, CTRL = 4, SUPER = 8, HYPER = 16, META = 32, CAPS_LOCK = 64 };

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

static void add_alt(Keystroke *stroke)
{
    if (!(stroke->key & KEYCODE_CTRL))
        stroke->key |= KEYCODE_ALT;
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

/* rxvt sends an arrow's letter in lower case when Shift or Ctrl is down. */
static Key key_of_lone_letter(char final)
{
    return key_of_letter((char)(final >= 'a' && final <= 'd' ? final - 'a' + 'A' : final));
}

/* After "\eO". The application keypad sends what is on its keys, plus 0x40. */
static Key key_of_application_letter(char final)
{
    bool is_keypad = (final >= 'j' && final <= 'y') || final == 'M';
    if (is_keypad)
        return (Key) final - 0x40;
    return final == 'X' ? '=' : key_of_lone_letter(final);
}

static Key key_of_code(uint32_t code)
{
    if (code >= KEYPAD_FIRST && code - KEYPAD_FIRST < COUNT_OF(KEYPAD))
        return KEYPAD[code - KEYPAD_FIRST];
    if ((code >= FUNCTIONAL_FIRST && code <= FUNCTIONAL_LAST) || code >= UTF8_INVALID)
        return KEYCODE_NONE;
    return key_fold(code);
}

static Key key_of_control(const Control *control)
{
    uint32_t code = control->fields[0][0];
    if (control->final == 'u')
        return key_of_code(code);
    /* rxvt has the other three for Shift, Ctrl and both. */
    if (strchr("~$^@", control->final))
        return code < COUNT_OF(BEFORE_TILDE) ? BEFORE_TILDE[code] : KEYCODE_NONE;
    if (code == 0)
        return key_of_lone_letter(control->final);
    return code == 1 ? key_of_letter(control->final) : KEYCODE_NONE;
}

static Keystroke stroke_of_control(const Control *control, uint32_t modifiers)
{
    const uint32_t *codes = control->fields[0];
    Key key = key_of_control(control), shifted = key_of_code(codes[1]);
    bool has_base =
        key && codes[0] > 0x7f && codes[0] < FUNCTIONAL_FIRST && codes[2] && codes[2] <= 0x7f;
    Keystroke stroke = {key, has_base ? key_fold(codes[2]) : key, MOTION_PRESS};
    if ((modifiers & CTRL) && stroke.physical >= 'a' && stroke.physical <= 'z')
        stroke.key = KEYCODE_CTRL | stroke.physical;
    else if ((modifiers & SHIFT) && !(key >= 'a' && key <= 'z') && shifted > ' ')
        stroke.key = shifted;
    stroke.capital = !(modifiers & SHIFT) != !(modifiers & CAPS_LOCK);
    stroke.leaps = (modifiers & CTRL) != 0;
    if (modifiers & ALT)
        add_alt(&stroke);
    return stroke;
}

static ParseResult match_keystroke(const Control *control, Input *input)
{
    uint32_t modifiers = control->fields[1][0] ? control->fields[1][0] - 1 : 0;
    uint32_t type = control->fields[1][1];
    if (type > 3)
        return PARSE_UNMATCHED;
    Keystroke stroke = stroke_of_control(control, modifiers);
    stroke.motion = type == 3 ? MOTION_RELEASE : type == 2 ? MOTION_REPEAT : MOTION_PRESS;
    /* Such a chord is meant for the desktop, but a key must be let go whatever is held with it. */
    if ((modifiers & (SUPER | HYPER | META)) && stroke.motion != MOTION_RELEASE)
        return PARSE_UNMATCHED;
    return match_key(input, stroke);
}

/* The place counts from 1. Shift, Alt and Ctrl are ignored, since most terminals keep them. */
static ParseResult match_mouse(uint32_t code, uint32_t x, uint32_t y, bool released, Input *input)
{
    enum { BUTTON_BITS = 3, MOVED = 32, WHEEL = 64, UNKNOWN_BUTTONS = 128 };
    bool wheel = code & WHEEL;
    Mouse mouse = {(MouseButton)((code & BUTTON_BITS) + (wheel ? MOUSE_WHEEL_UP : 0)), MOUSE_PRESS,
                   int_clamp((int)x - 1, 0, MOUSE_FARTHEST),
                   int_clamp((int)y - 1, 0, MOUSE_FARTHEST)};
    if (code & MOVED)
        mouse.motion = MOUSE_DRAG;
    else if (released || mouse.button == MOUSE_UNKNOWN)
        mouse.motion = MOUSE_RELEASE;
    *input = (Input){.kind = INPUT_MOUSE, .mouse = mouse};
    bool is_known = code < UNKNOWN_BUTTONS && (!wheel || mouse.motion == MOUSE_PRESS);
    return is_known ? PARSE_MATCHED : PARSE_UNMATCHED;
}

static ParseResult match_control(const Control *control, Input *input)
{
    if (control->marker == '<' && (control->final == 'M' || control->final == 'm'))
        return match_mouse(control->fields[0][0], control->fields[1][0], control->fields[2][0],
                           control->final == 'm', input);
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

/* The '$' ends a key of rxvt's, such as "\e[7$", but comes before the end in a reply. */
static bool is_final(const char *bytes, size_t at)
{
    return (bytes[at] >= '@' && bytes[at] <= '~') ||
           (bytes[at] == '$' && (at == 3 || at == 4) && strspn(bytes + 2, "0123456789") == at - 2);
}

/* A terminal that lacks mode 1006 sends "\e[M" and three bytes, which must not pass for keys. Each
 * is a number plus 32, or NUL for a place that is too far to say. */
static ParseResult parse_old_mouse(const char *bytes, size_t length, Input *input, size_t *used)
{
    uint32_t numbers[3];
    bool is_whole = true;
    *used = 3;
    for (int i = 0; i < COUNT_OF(numbers); i++, ++*used) {
        if (*used == length)
            return PARSE_PARTIAL;
        uint32_t byte = (unsigned char)bytes[*used];
        if (byte && byte < ' ')
            return PARSE_UNMATCHED;
        is_whole &= byte != 0;
        numbers[i] = byte - ' ';
    }
    return is_whole ? match_mouse(numbers[0], numbers[1], numbers[2], false, input)
                    : PARSE_UNMATCHED;
}

/* Both "\e[" and "\eO" take parameters and end in a letter. */
static ParseResult parse_control(const char *bytes, size_t length, Input *input, size_t *used)
{
    if (bytes[1] == '[' && bytes[2] == 'M')
        return parse_old_mouse(bytes, length, input, used);
    /* The Linux console sends its function keys as "\e[[A". */
    size_t end = length > 2 && bytes[1] == '[' && bytes[2] == '[' ? 3 : 2;
    while (end < length && bytes[end] >= ' ' && bytes[end] < '@' && !is_final(bytes, end))
        end++;
    if (end == length)
        return PARSE_PARTIAL;
    bool ends_well = is_final(bytes, end);
    *used = end + ends_well;
    Control control = {.final = bytes[end]};
    if (!ends_well || !read_fields(bytes + 2, bytes + end, &control))
        return PARSE_UNMATCHED;
    if (bytes[1] == '[')
        return match_control(&control, input);
    return match_press(input, key_of_application_letter(control.final));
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
    Key key = utf8_is_printable(character) ? key_fold(character) : KEYCODE_NONE;
    return match_key(input, (Keystroke){key, key, MOTION_PRESS, .capital = key != character});
}

static Key key_of_control_byte(char byte)
{
    switch (byte) {
    case '\0': return ' '; /* Ctrl counts only with a letter */
    case '\t': return KEYCODE_TAB;
    case '\r':
    case '\n': return KEYCODE_ENTER;
    case '\b':
    case 0x7f: return KEYCODE_BACKSPACE;
    default: return byte <= 26 ? KEYCODE_CTRL | (Key)('a' + byte - 1) : (Key)byte + 0x40;
    }
}

static ParseResult parse_plain(const char *bytes, size_t length, Input *input, size_t *used)
{
    *used = 1;
    if ((unsigned char)bytes[0] < ' ' || bytes[0] == 0x7f)
        return match_press(input, key_of_control_byte(bytes[0]));
    return parse_character(bytes, length, input, used);
}

/* Alt puts an Esc before its key. */
static ParseResult parse_alt(const char *bytes, size_t length, Input *input, size_t *used)
{
    ParseResult result = parse_plain(bytes + 1, length - 1, input, used);
    ++*used;
    if (result == PARSE_MATCHED)
        add_alt(&input->stroke);
    return result;
}

static bool opens_control(char byte)
{
    return byte == '[' || byte == 'O';
}

/* A second Esc may begin an arrow that has Alt. Otherwise the first is a key of its own, and in
 * play what follows it is usually a reply. */
static ParseResult parse_two_escapes(const char *bytes, size_t length, Input *input, size_t *used)
{
    ParseResult result = length == 2 ? PARSE_PARTIAL : PARSE_UNMATCHED;
    if (length > 2 && opens_control(bytes[2]))
        result = parse_control(bytes + 1, length - 1, input, used);
    if (result == PARSE_PARTIAL && length < LONGEST_ALT_KEY)
        return PARSE_PARTIAL;
    if (result == PARSE_MATCHED && input->kind == INPUT_KEY && *used < LONGEST_ALT_KEY) {
        ++*used;
        add_alt(&input->stroke);
        return PARSE_MATCHED;
    }
    *used = 1;
    return match_press(input, KEYCODE_ESCAPE);
}

/* Whether these two bytes after an Esc begin a string as terminals' replies do. */
static bool opens_string(char kind, char first)
{
    const char *firsts = kind == ']' ? "0123456789lL" : kind == 'P' ? "0123456789>!" : "G";
    return first && strchr(firsts, first);
}

static ParseResult parse_escape(const char *bytes, size_t length, Input *input, size_t *used)
{
    if (length == 1)
        return PARSE_PARTIAL;
    if (bytes[1] == ESC)
        return parse_two_escapes(bytes, length, input, used);
    bool may_be_string = bytes[1] && strchr("]P_", bytes[1]);
    if (length == 2 && (may_be_string || opens_control(bytes[1])))
        return PARSE_PARTIAL;
    if (may_be_string && opens_string(bytes[1], bytes[2]))
        return skip_string(bytes, length, used);
    if (opens_control(bytes[1]) && bytes[2] > ' ' && bytes[2] <= '~')
        return parse_control(bytes, length, input, used);
    return parse_alt(bytes, length, input, used);
}

ParseResult input_parse(const char *bytes, size_t length, Input *input, size_t *used)
{
    if (!length)
        return PARSE_PARTIAL;
    return bytes[0] == ESC ? parse_escape(bytes, length, input, used)
                           : parse_plain(bytes, length, input, used);
}

ParseResult input_parse_fragment(const char *bytes, size_t length, Input *input, size_t *used)
{
    *used = length;
    if (bytes[0] != ESC)
        return PARSE_UNMATCHED;
    if (length > 1 && bytes[1] != ESC)
        return length == 2 && bytes[1] > ' ' && bytes[1] <= '~'
                   ? parse_alt(bytes, length, input, used)
                   : PARSE_UNMATCHED;
    *used = 1;
    return match_press(input, KEYCODE_ESCAPE);
}
