#include "lua/pattern.h"

#include <stdbool.h>
#include <string.h>

/* Lua refuses a pattern beyond either of these. */
enum { MOST_CAPTURES = 32, DEEPEST = 200 };

enum { MATCH_COST = 8 };

typedef struct {
    const char *first, *end, *pattern_end;
    double work, limit;
    bool over; /* the limit is passed, or Lua would raise an error */
    int depth, captures;
    struct {
        const char *start, *end; /* `end` is NULL while it is open */
    } capture[MOST_CAPTURES];
} Rehearsal;

static bool spend(Rehearsal *rehearsal, double work)
{
    rehearsal->work += work;
    rehearsal->over |= rehearsal->work > rehearsal->limit;
    return !rehearsal->over;
}

/* Whether a byte is in the class that follows a %. Bytes above ASCII are in none. */
static bool in_class(unsigned char byte, unsigned char letter)
{
    static const struct {
        unsigned char letter;
        const char *ranges;
    } CLASSES[] = {
        {'a', "azAZ"},     {'c', "\x01\x1f\x7f\x7f"}, {'d', "09"}, {'g', "!~"},     {'l', "az"},
        {'p', "!/:@[`{~"}, {'s', "\t\r  "},           {'u', "AZ"}, {'w', "azAZ09"}, {'x', "09afAF"},
    };
    for (size_t i = 0; i < sizeof CLASSES / sizeof *CLASSES; i++) {
        bool negated = letter == CLASSES[i].letter - 'a' + 'A';
        if (letter != CLASSES[i].letter && !negated)
            continue;
        bool inside = byte == 0 && CLASSES[i].letter == 'c';
        for (const char *range = CLASSES[i].ranges; *range; range += 2)
            inside |= byte >= range[0] && byte <= range[1];
        return inside != negated;
    }
    return byte == letter;
}

/* Whether a byte fits the one-byte item that runs from `item` up to `end`. */
static bool fits(char character, const char *item, const char *end)
{
    unsigned char byte = (unsigned char)character;
    const unsigned char *at = (const unsigned char *)item, *last = (const unsigned char *)end - 1;
    if (*at != '[')
        return *at == '%' ? in_class(byte, at[1]) : *at == '.' || *at == byte;
    bool negated = *++at == '^', inside = false;
    for (at += negated; at < last; at++) {
        if (*at == '%') {
            inside |= in_class(byte, *++at);
        } else if (at[1] == '-' && at + 2 < last) {
            inside |= byte >= at[0] && byte <= at[2];
            at += 2;
        } else {
            inside |= byte == *at;
        }
    }
    return inside != negated;
}

static const char *item_end(Rehearsal *rehearsal, const char *item)
{
    const char *at = item + 1;
    if (*item == '[') {
        at += *at == '^';
        do
            at += at < rehearsal->pattern_end && *at == '%' ? 2 : 1;
        while (at < rehearsal->pattern_end && *at != ']');
    }
    at += *item == '[' || *item == '%';
    rehearsal->over |= at > rehearsal->pattern_end;
    return at;
}

static const char *match(Rehearsal *rehearsal, const char *at, const char *item);

static bool takes(Rehearsal *rehearsal, const char *at, const char *item, const char *end)
{
    return spend(rehearsal, (double)(end - item + 3) / 8) && at < rehearsal->end &&
           fits(*at, item, end);
}

static const char *match_repeat(Rehearsal *rehearsal, const char *at, const char *item,
                                const char *end)
{
    if (*end == '-') {
        for (const char *done;; at++)
            if ((done = match(rehearsal, at, end + 1)) || !takes(rehearsal, at, item, end))
                return done;
    }
    ptrdiff_t count = 0;
    while ((*end != '?' || count == 0) && takes(rehearsal, at + count, item, end))
        count++;
    const char *done = NULL;
    for (; !done && !rehearsal->over && count >= (*end == '+'); count--)
        done = match(rehearsal, at + count, end + 1);
    return done;
}

static const char *match_capture(Rehearsal *rehearsal, const char *at, const char *item)
{
    int index = rehearsal->captures;
    if (*item == ')')
        for (index--; index >= 0 && rehearsal->capture[index].end;)
            index--;
    rehearsal->over |= index < 0 || index == MOST_CAPTURES;
    if (rehearsal->over)
        return NULL;
    int opens = *item == '(';
    if (opens)
        rehearsal->capture[index].start = at;
    rehearsal->capture[index].end = opens ? NULL : at;
    rehearsal->captures += opens;
    const char *done = match(rehearsal, at, item + 1);
    rehearsal->captures -= opens;
    rehearsal->capture[index].end = NULL;
    return done;
}

static const char *skip_balanced(Rehearsal *rehearsal, const char *at, char open, char close)
{
    if (at == rehearsal->end || *at != open)
        return NULL;
    for (int depth = 1; ++at < rehearsal->end && spend(rehearsal, 0.25);) {
        depth += *at == close ? -1 : *at == open;
        if (depth == 0)
            return at + 1;
    }
    return NULL;
}

static const char *skip_repeated_capture(Rehearsal *rehearsal, const char *at, int index)
{
    rehearsal->over |= index < 0 || index >= rehearsal->captures || !rehearsal->capture[index].end;
    if (rehearsal->over)
        return NULL;
    ptrdiff_t length = rehearsal->capture[index].end - rehearsal->capture[index].start;
    spend(rehearsal, (double)length / 32);
    return rehearsal->end - at >= length &&
                   memcmp(at, rehearsal->capture[index].start, (size_t)length) == 0
               ? at + length
               : NULL;
}

/* Steps over %b, %f or a back-reference, and leaves `*at` NULL if it does not match. False for any
 * other item. */
static bool step_special(Rehearsal *rehearsal, const char **at, const char **item)
{
    const char *text = *item;
    if (text[0] != '%' || !text[1] || !strchr("bf0123456789", text[1]))
        return false;
    if (text[1] == 'b') {
        rehearsal->over |= rehearsal->pattern_end - text < 4;
        *at = rehearsal->over ? NULL : skip_balanced(rehearsal, *at, text[2], text[3]);
        *item += rehearsal->over ? 0 : 4;
    } else if (text[1] == 'f') {
        rehearsal->over |= text[2] != '[';
        *item = rehearsal->over ? text : item_end(rehearsal, text + 2);
        char before = *(*at == rehearsal->first ? "" : *at - 1);
        if (!spend(rehearsal, (double)(*item - text) / 4) || fits(before, text + 2, *item) ||
            !fits(**at, text + 2, *item))
            *at = NULL;
    } else {
        *at = skip_repeated_capture(rehearsal, *at, text[1] - '1');
        *item += 2;
    }
    return true;
}

static const char *match_items(Rehearsal *rehearsal, const char *at, const char *item)
{
    while (at && spend(rehearsal, 0.5)) {
        if (item == rehearsal->pattern_end)
            return at;
        if (*item == '(' || *item == ')')
            return match_capture(rehearsal, at, item);
        if (*item == '$' && item + 1 == rehearsal->pattern_end)
            return at == rehearsal->end ? at : NULL;
        if (step_special(rehearsal, &at, &item))
            continue;
        const char *end = item_end(rehearsal, item);
        if (rehearsal->over)
            break;
        bool repeats = *end && strchr("*+-?", *end), taken = takes(rehearsal, at, item, end);
        if (repeats && taken)
            return match_repeat(rehearsal, at, item, end);
        if (!repeats || *end == '+')
            at = taken ? at + 1 : NULL;
        item = end + repeats;
    }
    return NULL;
}

static const char *match(Rehearsal *rehearsal, const char *at, const char *item)
{
    /* This nests a little deeper than Lua does, so going too deep must count as too much work. */
    if (++rehearsal->depth > 2 * DEEPEST)
        spend(rehearsal, rehearsal->limit + 1);
    const char *done = match_items(rehearsal, at, item);
    rehearsal->depth--;
    return done;
}

static const char *match_plain(Rehearsal *rehearsal, const char *at, const char *text)
{
    const char *start = at;
    for (; at < rehearsal->end && text < rehearsal->pattern_end && *at == *text; at++)
        text++;
    return spend(rehearsal, (double)(at - start + 1) / 8) && text == rehearsal->pattern_end ? at
                                                                                            : NULL;
}

double pattern_work(const PatternSearch *search)
{
    Rehearsal rehearsal = {
        .first = search->subject,
        .end = search->subject + search->subject_length,
        .pattern_end = search->pattern + search->pattern_length,
        .limit = search->limit,
    };
    bool anchored = search->use == PATTERN_ANCHORABLE && *search->pattern == '^';
    const char *at = search->subject + search->start, *last_end = NULL;
    for (long long matches = 0; matches < search->matches && !rehearsal.over;) {
        const char *end = search->use == PATTERN_PLAIN
                              ? match_plain(&rehearsal, at, search->pattern)
                              : match(&rehearsal, at, search->pattern + anchored);
        if (end && end != last_end) {
            at = last_end = end;
            matches++;
            spend(&rehearsal, MATCH_COST);
        } else if (at++ == rehearsal.end) {
            break;
        }
        if (anchored)
            break;
    }
    return rehearsal.work;
}
