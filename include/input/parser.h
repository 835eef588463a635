/* Turns what a terminal sends into keystrokes and replies, however the bytes are split up.
 *
 * It reads plain keys, Alt as an Esc before one, the arrows and keypads of xterm and rxvt, the
 * kitty keyboard protocol, and the mouse. A sequence that it does not know is dropped whole. */
#ifndef GULCH_INPUT_PARSER_H
#define GULCH_INPUT_PARSER_H

#include "input/key.h"
#include "input/mouse.h"

#include <stddef.h>

typedef enum {
    INPUT_KEY,
    INPUT_FOCUS_GAINED,
    INPUT_FOCUS_LOST,
    INPUT_FLAGS,      /* answers "\e[?u" */
    INPUT_ATTRIBUTES, /* answers "\e[c" */
    INPUT_STATUS,     /* answers "\e[5n" */
    INPUT_MOUSE,
} InputKind;

typedef struct {
    InputKind kind;
    Keystroke stroke; /* of INPUT_KEY */
    unsigned flags;   /* of INPUT_FLAGS */
    Mouse mouse;      /* of INPUT_MOUSE */
} Input;

typedef enum { PARSE_MATCHED, PARSE_UNMATCHED, PARSE_PARTIAL } ParseResult;

/* Looks at the start of `bytes`. Unless the result is partial, `*used` is at least 1. */
ParseResult input_parse(const char *bytes, size_t length, Input *input, size_t *used);

/* Parses a partial input that nothing will finish: it may be Esc, or Alt with a key. */
ParseResult input_parse_fragment(const char *bytes, size_t length, Input *input, size_t *used);

/* Zeroed to start. */
typedef struct {
    char bytes[256];
    size_t length;
    size_t cut_off; /* so many bytes at the start are a fragment, whatever follows them */
    Millis arrival; /* of the newest byte */
} Parser;

/* How many bytes can be added; never 0 once parser_next has returned false. */
size_t parser_room(const Parser *parser);
void parser_add(Parser *parser, const char *bytes, size_t length, Millis now);

/* Takes the next whole input, if there is one. */
bool parser_next(Parser *parser, Millis now, Input *input);

/* When to call parser_next again though nothing was added; INFINITY if there is no need. */
Millis parser_deadline(const Parser *parser);

#endif
