#include "input/parser.h"

#include <math.h>
#include <string.h>

#define LONE_ESCAPE_MS 50 /* an Esc, or Alt with a key, is whole if nothing follows */
#define UNFINISHED_MS 500 /* a longer fragment is noise */

size_t parser_room(const Parser *parser)
{
    return sizeof parser->bytes - parser->length;
}

/* These are Alt with a key, but also begin every arrow and reply, which a slow link may split. */
static bool holds_bare_opening(const Parser *parser)
{
    return parser->length == 2 && parser->bytes[0] == KEYCODE_ESCAPE &&
           (parser->bytes[1] == '[' || parser->bytes[1] == 'O');
}

static bool could_go_on_with(char byte)
{
    return (byte >= '0' && byte <= '9') || (byte >= 'A' && byte <= 'Z') || byte == '?' ||
           byte == '<';
}

void parser_add(Parser *parser, const char *bytes, size_t length, Millis now)
{
    if (length && holds_bare_opening(parser) && now >= parser->arrival + LONE_ESCAPE_MS &&
        !could_go_on_with(bytes[0]))
        parser->cut_off = parser->length;
    memcpy(parser->bytes + parser->length, bytes, length);
    parser->length += length;
    parser->arrival = now;
}

Millis parser_deadline(const Parser *parser)
{
    if (!parser->length)
        return INFINITY;
    bool is_key =
        parser->length <= 2 && parser->bytes[0] == KEYCODE_ESCAPE && !holds_bare_opening(parser);
    return parser->arrival + (is_key ? LONE_ESCAPE_MS : UNFINISHED_MS);
}

/* Cuts the middle out of a sequence that fills the buffer. The '!' keeps the rest from matching. */
static void abridge(Parser *parser)
{
    parser->bytes[3] = '!';
    parser->bytes[4] = parser->bytes[parser->length - 1];
    parser->length = 5;
}

static ParseResult parse(Parser *parser, Millis now, Input *input, size_t *used)
{
    if (parser->cut_off)
        return input_parse_fragment(parser->bytes, parser->cut_off, input, used);
    ParseResult result = input_parse(parser->bytes, parser->length, input, used);
    if (result != PARSE_PARTIAL)
        return result;
    if (!parser_room(parser))
        abridge(parser);
    if (now < parser_deadline(parser))
        return PARSE_PARTIAL;
    return input_parse_fragment(parser->bytes, parser->length, input, used);
}

bool parser_next(Parser *parser, Millis now, Input *input)
{
    while (parser->length) {
        size_t used = 0;
        ParseResult result = parse(parser, now, input, &used);
        if (result == PARSE_PARTIAL)
            return false;
        parser->cut_off = 0;
        parser->length -= used;
        memmove(parser->bytes, parser->bytes + used, parser->length);
        if (result == PARSE_MATCHED)
            return true;
    }
    return false;
}
