#include "input/parser.h"

#include <math.h>
#include <string.h>

enum {
    LONE_ESCAPE_MS = 50, /* an Esc that nothing follows is the key */
    UNFINISHED_MS = 500, /* a longer fragment is noise */
};

size_t parser_room(const Parser *parser)
{
    return sizeof parser->bytes - parser->length;
}

void parser_add(Parser *parser, const char *bytes, size_t length, Millis now)
{
    memcpy(parser->bytes + parser->length, bytes, length);
    parser->length += length;
    parser->arrival = now;
}

static bool holds_lone_escape(const Parser *parser)
{
    return parser->length == 1 && parser->bytes[0] == KEYCODE_ESCAPE;
}

Millis parser_deadline(const Parser *parser)
{
    if (!parser->length)
        return INFINITY;
    return parser->arrival + (holds_lone_escape(parser) ? LONE_ESCAPE_MS : UNFINISHED_MS);
}

/* Cuts the middle out of a sequence that fills the buffer. The '!' keeps the rest from matching. */
static void abridge(Parser *parser)
{
    parser->bytes[2] = '!';
    parser->bytes[3] = parser->bytes[parser->length - 1];
    parser->length = 4;
}

static bool settle_fragment(Parser *parser, Millis now, Input *input)
{
    if (!parser_room(parser))
        abridge(parser);
    if (now < parser_deadline(parser))
        return false;
    bool is_key = holds_lone_escape(parser);
    parser->length = 0;
    *input = (Input){.kind = INPUT_KEY, .stroke = {KEYCODE_ESCAPE, KEYCODE_ESCAPE, MOTION_PRESS}};
    return is_key;
}

bool parser_next(Parser *parser, Millis now, Input *input)
{
    while (parser->length) {
        size_t used = 0;
        ParseResult result = input_parse(parser->bytes, parser->length, input, &used);
        if (result == PARSE_PARTIAL)
            return settle_fragment(parser, now, input);
        parser->length -= used;
        memmove(parser->bytes, parser->bytes + used, parser->length);
        if (result == PARSE_MATCHED)
            return true;
    }
    return false;
}
