/* Keys, and the names that people write for them. */
#ifndef GULCH_INPUT_KEY_H
#define GULCH_INPUT_KEY_H

#include <stdbool.h>
#include <stdint.h>

/* Milliseconds on a clock that never goes back. Only differences mean anything. */
typedef double Millis;

/* A character in lower case or one of the codes below, perhaps with Ctrl or Alt added. */
typedef uint32_t Key;

enum {
    KEYCODE_NONE = 0,
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 0x1b,
    KEYCODE_BACKSPACE = 0x7f,
    KEYCODE_UP = 0x200000, /* past every character */
    KEYCODE_DOWN,
    KEYCODE_RIGHT,
    KEYCODE_LEFT,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_INSERT,
    KEYCODE_DELETE,
    KEYCODE_CTRL = 0x400000,
    KEYCODE_ALT = 0x800000, /* never with Ctrl, so that Ctrl-C works just after an Esc */
    KEYCODE_INTERRUPT = KEYCODE_CTRL | 'c',
    KEYCODE_SUSPEND = KEYCODE_CTRL | 'z',
    KEYCODE_REDRAW = KEYCODE_CTRL | 'l',
};

/* A plain terminal sends only presses, and its repeats look like presses too. */
typedef enum { MOTION_PRESS, MOTION_REPEAT, MOTION_RELEASE } Motion;

typedef struct {
    Key key;      /* what was typed: '?' */
    Key physical; /* what a release has in common with its press, whatever the modifiers: '/'. For a
                     key outside ASCII, what a US keyboard has there, if the terminal says. */
    Motion motion;
    bool capital; /* a letter was typed in upper case, or an arrow with Shift */
    bool leaps;   /* an arrow was typed with Ctrl, which `key` leaves out */
} Keystroke;

typedef struct {
    char text[16];
} KeyName;

/* Lower case, for the Latin, Greek and Cyrillic letters that keyboards have. */
Key key_fold(uint32_t character);

/* The key, but for a letter in the case in which it was typed. */
uint32_t key_character(Keystroke stroke);

/* As in "space", "left", "x", "ctrl-r" and "alt-up". */
KeyName key_name(Key key);

/* Ignores case. KEYCODE_NONE if no key has that name. */
Key key_named(const char *name);

/* The names that are words, ending in NULL. */
extern const char *const KEY_WORDS[];

#endif
