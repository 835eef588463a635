#include "term/squeeze.h"

#include <string.h>

enum { ESC = '\033', SHIFT_IN = '\017', MOST_NUMBERS = 16, LARGEST_NUMBER = 9999 };
enum { DIRECT_COLOR = 2, NUMBERED_COLOR = 5 }; /* after 38 or 48 */

/* "\e[" and then numbers and a final letter. */
typedef struct {
    int numbers[MOST_NUMBERS], count;
    char final;
    bool plain; /* nothing but digits and semicolons came between */
} Sequence;

/* The parameters of one "\e[...m", each followed by a semicolon. */
typedef struct {
    char text[48];
    size_t length;
} Parameters;

static void add_number(Parameters *parameters, int number)
{
    for (int unit = number >= 100 ? 100 : number >= 10 ? 10 : 1; unit; unit /= 10)
        parameters->text[parameters->length++] = (char)('0' + number / unit % 10);
    parameters->text[parameters->length++] = ';';
}

/* `base` is 30 for the foreground and 40 for the background. */
static void add_color(Parameters *parameters, int base, int color)
{
    if (color > 8) {
        add_number(parameters, base + 8);
        add_number(parameters, NUMBERED_COLOR);
        add_number(parameters, color - 1);
    } else {
        add_number(parameters, base + (color ? color - 1 : 9));
    }
}

static void add_changes(Parameters *parameters, Rendition from, Rendition to)
{
    if ((from.bold && !to.bold) || (from.dim && !to.dim)) {
        add_number(parameters, 22);
        from.bold = from.dim = false;
    }
    if (to.bold && !from.bold)
        add_number(parameters, 1);
    if (to.dim && !from.dim)
        add_number(parameters, 2);
    if (to.reverse != from.reverse)
        add_number(parameters, to.reverse ? 7 : 27);
    if (to.foreground != from.foreground)
        add_color(parameters, 30, to.foreground);
    if (to.background != from.background)
        add_color(parameters, 40, to.background);
}

/* Without colours, starting afresh is never longer; so a VT100 is spared 22 and 27. */
static void send_rendition(Squeezer *squeezer, Rendition to, Buffer *output)
{
    Rendition from = squeezer->sent;
    if (from.foreground == to.foreground && from.background == to.background &&
        from.bold == to.bold && from.dim == to.dim && from.reverse == to.reverse)
        return;
    Parameters changes = {0}, afresh = {";", 1};
    add_changes(&changes, from, to);
    add_changes(&afresh, (Rendition){0}, to);
    Parameters *shorter = afresh.length <= changes.length ? &afresh : &changes;
    shorter->text[shorter->length - 1] = 'm';
    buffer_puts(output, "\033[");
    buffer_add(output, shorter->text, shorter->length);
    squeezer->sent = to;
}

static void prepare_blank(Squeezer *squeezer, Buffer *output)
{
    Rendition to = squeezer->wanted;
    if (!to.reverse && !squeezer->sent.reverse) {
        to = squeezer->sent;
        to.background = squeezer->wanted.background;
    }
    send_rendition(squeezer, to, output);
}

static void apply_code(Rendition *rendition, int code)
{
    int *color = code / 10 == 3 || code / 10 == 9 ? &rendition->foreground : &rendition->background;
    if (code == 0)
        *rendition = (Rendition){0};
    else if (code == 1)
        rendition->bold = true;
    else if (code == 2)
        rendition->dim = true;
    else if (code == 22)
        rendition->bold = rendition->dim = false;
    else if (code == 7 || code == 27)
        rendition->reverse = code == 7;
    else if (code >= 30 && code <= 49)
        *color = code % 10 == 9 ? 0 : code % 10 + 1;
    else if (code >= 90 && code <= 107)
        *color = code % 10 + 9;
}

static void apply_rendition(Rendition *rendition, const Sequence *sequence)
{
    for (int i = 0; i < sequence->count; i++) {
        int code = sequence->numbers[i];
        if ((code == 38 || code == 48) && i + 2 < sequence->count) {
            /* A direct colour has a sequence to itself, and ends in its blue. */
            i = sequence->numbers[i + 1] == DIRECT_COLOR ? sequence->count - 1 : i + 2;
            *(code == 38 ? &rendition->foreground : &rendition->background) =
                sequence->numbers[i] % 256 + 1;
        } else {
            apply_code(rendition, code);
        }
    }
}

/* Returns where the sequence ends. Some descriptions part a colour's numbers with colons. */
static const char *read_sequence(const char *at, const char *end, Sequence *sequence)
{
    *sequence = (Sequence){.count = 1, .plain = true};
    for (at += 2; at < end && *at < '@'; at++) {
        int *number = &sequence->numbers[sequence->count - 1];
        if (*at >= '0' && *at <= '9' && *number <= LARGEST_NUMBER / 10)
            *number = *number * 10 + (*at - '0');
        else if ((*at == ';' || *at == ':') && sequence->count < MOST_NUMBERS)
            sequence->count++;
        else
            sequence->plain = false;
    }
    if (at < end)
        sequence->final = *at++;
    return at;
}

static const char *squeeze_sequence(Squeezer *squeezer, const char *at, const char *end,
                                    char previous, Buffer *output)
{
    Sequence sequence;
    const char *next = read_sequence(at, end, &sequence);
    if (sequence.plain && sequence.final == 'm') {
        apply_rendition(&squeezer->wanted, &sequence);
    } else if (sequence.plain && sequence.final == 'b') {
        for (int i = 0; i < sequence.numbers[0]; i++)
            buffer_add(output, &previous, 1);
    } else {
        /* Whatever does more than move the cursor may erase, in the background colour. */
        if (!strchr("ABCDGHd", sequence.final))
            prepare_blank(squeezer, output);
        buffer_add(output, at, (size_t)(next - at));
    }
    return next;
}

static void squeeze_byte(Squeezer *squeezer, char byte, Buffer *output)
{
    if ((unsigned char)byte > ' ')
        send_rendition(squeezer, squeezer->wanted, output);
    else if (byte != '\r' && byte != '\b')
        prepare_blank(squeezer, output);
    buffer_add(output, &byte, 1);
}

void squeeze_glyph(Squeezer *squeezer, Rendition rendition, char glyph, Buffer *output)
{
    Rendition wanted = squeezer->wanted;
    squeezer->wanted = rendition;
    squeeze_byte(squeezer, glyph, output);
    squeezer->wanted = wanted;
}

void squeeze(Squeezer *squeezer, const char *bytes, size_t length, Buffer *output)
{
    char previous = ' ';
    for (const char *at = bytes, *end = bytes + length; at < end;) {
        if (*at == ESC && end - at > 2 && at[1] == '[') {
            at = squeeze_sequence(squeezer, at, end, previous, output);
        } else if (*at == ESC && end - at > 2 && at[1] == '(' && at[2] == 'B') {
            at += 3; /* these two leave a character set that we never enter */
        } else if (*at == SHIFT_IN) {
            at++;
        } else if (*at == ESC && end - at > 1) {
            prepare_blank(squeezer, output);
            buffer_add(output, at, 2);
            at += 2;
        } else {
            previous = *at++;
            squeeze_byte(squeezer, previous, output);
        }
    }
}
