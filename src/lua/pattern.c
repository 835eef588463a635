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
} DryRun;

static bool spend(DryRun *dry_run, double work)
{
    dry_run->work += work;
    dry_run->over |= dry_run->work > dry_run->limit;
    return !dry_run->over;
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

static const char *item_end(DryRun *dry_run, const char *item)
{
    const char *at = item + 1;
    if (*item == '[') {
        at += *at == '^';
        do
            at += at < dry_run->pattern_end && *at == '%' ? 2 : 1;
        while (at < dry_run->pattern_end && *at != ']');
    }
    at += *item == '[' || *item == '%';
    dry_run->over |= at > dry_run->pattern_end;
    return at;
}

static const char *match(DryRun *dry_run, const char *at, const char *item);

static bool takes(DryRun *dry_run, const char *at, const char *item, const char *end)
{
    return spend(dry_run, (double)(end - item + 3) / 8) && at < dry_run->end &&
           fits(*at, item, end);
}

static const char *match_repeat(DryRun *dry_run, const char *at, const char *item, const char *end)
{
    if (*end == '-') {
        for (const char *done;; at++)
            if ((done = match(dry_run, at, end + 1)) || !takes(dry_run, at, item, end))
                return done;
    }
    ptrdiff_t count = 0;
    while ((*end != '?' || count == 0) && takes(dry_run, at + count, item, end))
        count++;
    const char *done = NULL;
    for (; !done && !dry_run->over && count >= (*end == '+'); count--)
        done = match(dry_run, at + count, end + 1);
    return done;
}

static const char *match_capture(DryRun *dry_run, const char *at, const char *item)
{
    int index = dry_run->captures;
    if (*item == ')')
        for (index--; index >= 0 && dry_run->capture[index].end;)
            index--;
    dry_run->over |= index < 0 || index == MOST_CAPTURES;
    if (dry_run->over)
        return NULL;
    int opens = *item == '(';
    if (opens)
        dry_run->capture[index].start = at;
    dry_run->capture[index].end = opens ? NULL : at;
    dry_run->captures += opens;
    const char *done = match(dry_run, at, item + 1);
    dry_run->captures -= opens;
    dry_run->capture[index].end = NULL;
    return done;
}

static const char *skip_balanced(DryRun *dry_run, const char *at, char open, char close)
{
    if (at == dry_run->end || *at != open)
        return NULL;
    for (int depth = 1; ++at < dry_run->end && spend(dry_run, 0.25);) {
        depth += *at == close ? -1 : *at == open;
        if (depth == 0)
            return at + 1;
    }
    return NULL;
}

static const char *skip_repeated_capture(DryRun *dry_run, const char *at, int index)
{
    dry_run->over |= index < 0 || index >= dry_run->captures || !dry_run->capture[index].end;
    if (dry_run->over)
        return NULL;
    ptrdiff_t length = dry_run->capture[index].end - dry_run->capture[index].start;
    spend(dry_run, (double)length / 32);
    return dry_run->end - at >= length &&
                   memcmp(at, dry_run->capture[index].start, (size_t)length) == 0
               ? at + length
               : NULL;
}

/* Steps over %b, %f or a back-reference, and leaves `*at` NULL if it does not match. False for any
 * other item. */
static bool step_special(DryRun *dry_run, const char **at, const char **item)
{
    const char *text = *item;
    if (text[0] != '%' || !text[1] || !strchr("bf0123456789", text[1]))
        return false;
    if (text[1] == 'b') {
        dry_run->over |= dry_run->pattern_end - text < 4;
        *at = dry_run->over ? NULL : skip_balanced(dry_run, *at, text[2], text[3]);
        *item += dry_run->over ? 0 : 4;
    } else if (text[1] == 'f') {
        dry_run->over |= text[2] != '[';
        *item = dry_run->over ? text : item_end(dry_run, text + 2);
        char before = *(*at == dry_run->first ? "" : *at - 1);
        if (!spend(dry_run, (double)(*item - text) / 4) || fits(before, text + 2, *item) ||
            !fits(**at, text + 2, *item))
            *at = NULL;
    } else {
        *at = skip_repeated_capture(dry_run, *at, text[1] - '1');
        *item += 2;
    }
    return true;
}

static const char *match_items(DryRun *dry_run, const char *at, const char *item)
{
    while (at && spend(dry_run, 0.5)) {
        if (item == dry_run->pattern_end)
            return at;
        if (*item == '(' || *item == ')')
            return match_capture(dry_run, at, item);
        if (*item == '$' && item + 1 == dry_run->pattern_end)
            return at == dry_run->end ? at : NULL;
        if (step_special(dry_run, &at, &item))
            continue;
        const char *end = item_end(dry_run, item);
        if (dry_run->over)
            break;
        bool repeats = *end && strchr("*+-?", *end), taken = takes(dry_run, at, item, end);
        if (repeats && taken)
            return match_repeat(dry_run, at, item, end);
        if (!repeats || *end == '+')
            at = taken ? at + 1 : NULL;
        item = end + repeats;
    }
    return NULL;
}

static const char *match(DryRun *dry_run, const char *at, const char *item)
{
    /* This nests a little deeper than Lua does, so going too deep must count as too much work. */
    if (++dry_run->depth > 2 * DEEPEST)
        spend(dry_run, dry_run->limit + 1);
    const char *done = match_items(dry_run, at, item);
    dry_run->depth--;
    return done;
}

static const char *match_plain(DryRun *dry_run, const char *at, const char *text)
{
    const char *start = at;
    for (; at < dry_run->end && text < dry_run->pattern_end && *at == *text; at++)
        text++;
    return spend(dry_run, (double)(at - start + 1) / 8) && text == dry_run->pattern_end ? at : NULL;
}

double pattern_work(const PatternSearch *search)
{
    DryRun dry_run = {
        .first = search->subject,
        .end = search->subject + search->subject_length,
        .pattern_end = search->pattern + search->pattern_length,
        .limit = search->limit,
    };
    bool anchored = search->use == PATTERN_ANCHORABLE && *search->pattern == '^';
    const char *at = search->subject + search->start, *last_end = NULL;
    for (long long matches = 0; matches < search->matches && !dry_run.over;) {
        const char *end = search->use == PATTERN_PLAIN
                              ? match_plain(&dry_run, at, search->pattern)
                              : match(&dry_run, at, search->pattern + anchored);
        if (end && end != last_end) {
            at = last_end = end;
            matches++;
            spend(&dry_run, MATCH_COST);
        } else if (at++ == dry_run.end) {
            break;
        }
        if (anchored)
            break;
    }
    return dry_run.work;
}
