#include "data/tape.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define EXPECT "expect"

int tape_length(const Tape *tape)
{
    return tape->stretches.count ? LIST_LAST(tape->stretches).last_tick : 0;
}

void tape_add(Tape *tape, Buttons buttons, int ticks)
{
    Stretch stretch = {tape_length(tape) + ticks, buttons};
    if (tape->stretches.count && LIST_LAST(tape->stretches).buttons == buttons)
        LIST_LAST(tape->stretches) = stretch;
    else if (ticks > 0)
        LIST_PUSH(tape->stretches, stretch);
}

/* The first stretch that lasts until the tick, or the count. */
static int stretch_at(const Tape *tape, int tick)
{
    int low = 0, high = tape->stretches.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (tape->stretches.items[middle].last_tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Buttons tape_buttons(const Tape *tape, int tick)
{
    int index = stretch_at(tape, tick);
    return index < tape->stretches.count ? tape->stretches.items[index].buttons : 0;
}

static int compare_checks(const void *a, const void *b)
{
    return ((const Check *)a)->tick - ((const Check *)b)->tick;
}

const Check *tape_check(const Tape *tape, int tick)
{
    if (!tape->checks.count)
        return NULL;
    return bsearch(&(Check){.tick = tick}, tape->checks.items, (size_t)tape->checks.count,
                   sizeof(Check), compare_checks);
}

void tape_seal(Tape *tape, const World *world)
{
    if (!tape->checks.count || LIST_LAST(tape->checks).tick < world->tally.tick)
        LIST_PUSH(tape->checks, (Check){world->tally.tick, world_hash(world), 0});
}

void tape_record(Tape *tape, World *world, Buttons buttons)
{
    if (world->status == STATUS_WON || world->tally.tick == TAPE_MAX_TICKS)
        return;
    tape_cut(tape, world->tally.tick);
    tape_add(tape, buttons, 1);
    world_step(world, buttons);
    if (world->tally.tick % TICKS_PER_SECOND == 0)
        tape_seal(tape, world);
}

void tape_cut(Tape *tape, int tick)
{
    if (tick < tape_length(tape)) {
        tape->stretches.count = tick ? stretch_at(tape, tick) + 1 : 0;
        if (tick)
            LIST_LAST(tape->stretches).last_tick = tick;
    }
    while (tape->checks.count && LIST_LAST(tape->checks).tick > tick)
        tape->checks.count--;
}

void tape_free(Tape *tape)
{
    LIST_EACH (Expectation, expectation, tape->expectations)
        free(expectation->expression);
    LIST_FREE(tape->expectations);
    LIST_FREE(tape->stretches);
    LIST_FREE(tape->checks);
}

static bool is_in_word(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

bool tape_is_expectation(const Reader *reader)
{
    char start[sizeof EXPECT];
    snprintf(start, sizeof start, "%s", reader->line);
    return name_equal(start, EXPECT) && !is_in_word(reader->line[strlen(EXPECT)]);
}

/* The length of the string, the word or the one character that this Lua starts with. */
static size_t piece_length(const char *lua)
{
    size_t length = 1;
    if (*lua == '"' || *lua == '\'') {
        while (lua[length] && lua[length] != *lua)
            length += lua[length] == '\\' && lua[length + 1] ? 2 : 1;
        return length + (lua[length] != '\0');
    }
    if (*lua == '[' && lua[1 + strspn(lua + 1, "=")] == '[') {
        char *closing = string_format("]%.*s]", (int)strspn(lua + 1, "="), lua + 1);
        const char *end = strstr(lua, closing);
        length = end ? (size_t)(end - lua) + strlen(closing) : strlen(lua);
        free(closing);
        return length;
    }
    while (is_in_word(*lua) && is_in_word(lua[length]))
        length++;
    return length;
}

static bool ends_a_value(const char *piece, size_t length)
{
    static const char *const BEFORE_A_VALUE[] = {"and",    "or", "not",   "return", "if",
                                                 "elseif", "in", "while", "until"};
    for (int i = 0; i < COUNT_OF(BEFORE_A_VALUE); i++)
        if (length == strlen(BEFORE_A_VALUE[i]) && strncmp(piece, BEFORE_A_VALUE[i], length) == 0)
            return false;
    return is_in_word(piece[length - 1]) || strchr(")]}'\"", piece[length - 1]);
}

/* Lua's # goes before a value, so one that follows a value starts the tape's comment. */
static void cut_comment(char *lua)
{
    char *value_end = NULL;
    while (*(lua = reader_skip_space(lua)) && !(*lua == '#' && value_end)) {
        size_t length = piece_length(lua);
        value_end = ends_a_value(lua, length) ? lua + length : NULL;
        lua += length;
    }
    if (value_end)
        *value_end = '\0';
}

bool tape_read_expectation(Tape *tape, Reader *reader, Error *error)
{
    char *expression = reader_skip_space(reader->line + strlen(EXPECT));
    cut_comment(expression);
    if (!*expression)
        return FAIL(error, reader_place(reader, NULL),
                    "this expects nothing (write Lua after it, as in: expect player.gems == 1)");
    LIST_PUSH(tape->expectations,
              (Expectation){tape_length(tape), reader->number, memory_string(expression)});
    return true;
}

static bool read_check(Tape *tape, const Reader *reader, char *cursor, Error *error)
{
    Place place = reader_place(reader, NULL);
    const char *tick_word = reader_word(&cursor), *hash_word = reader_word(&cursor);
    uint64_t tick, hash;
    if (!hash_word || reader_word(&cursor) || !unsigned_parse(tick_word, 10, &tick) ||
        tick > TAPE_MAX_TICKS || !unsigned_parse(hash_word, 16, &hash))
        return FAIL(error, place, "cannot read this check (write check TICK HASH)");
    if (tape->checks.count && LIST_LAST(tape->checks).tick >= (int)tick)
        return FAIL(error, place, "this check is out of order (ticks must rise)");
    LIST_PUSH(tape->checks, (Check){(int)tick, hash, place.line});
    return true;
}

bool tape_read_line(Tape *tape, Reader *reader, Error *error)
{
    char *cursor = reader->line;
    const char *word = reader_word(&cursor);
    if (name_equal(word, "check"))
        return read_check(tape, reader, cursor, error);
    uint64_t ticks;
    if (!unsigned_parse(word, 10, &ticks))
        return FAIL(
            error, reader_place(reader, word),
            "'%.40s' is not a count of ticks (write a whole number up to %d, then buttons, as in: 30 right jump)",
            word, TAPE_MAX_TICKS);
    if (ticks > (uint64_t)(TAPE_MAX_TICKS - tape_length(tape)))
        return FAIL(error, reader_place(reader, word),
                    "the tape is too long (the limit is %d ticks)", TAPE_MAX_TICKS);
    Buttons buttons = 0;
    while ((word = reader_word(&cursor))) {
        int bit = name_index(BUTTON_NAMES, word);
        if (bit < 0) {
            Guess guess = guess_among(word, BUTTON_NAMES);
            return FAIL(error, reader_place(reader, word), "unknown button '%.40s' (%s)", word,
                        guess_advice(&guess, "see gulch-level(5)"));
        }
        buttons |= 1U << bit;
    }
    tape_add(tape, buttons, (int)ticks);
    return true;
}

void tape_write(const Tape *tape, Buffer *out)
{
    for (int tick = 0, next = 0;;) {
        const Check *check = next < tape->checks.count ? &tape->checks.items[next] : NULL;
        if (check && (check->tick <= tick || tick == tape_length(tape))) {
            buffer_printf(out, "check %d %016" PRIx64 "\n", check->tick, check->hash);
            next++;
            continue;
        }
        if (tick == tape_length(tape))
            return;
        const Stretch *stretch = &tape->stretches.items[stretch_at(tape, tick + 1)];
        buffer_printf(out, "%d", stretch->last_tick - tick);
        for (int bit = 0; BUTTON_NAMES[bit]; bit++)
            if (stretch->buttons & (1U << bit))
                buffer_printf(out, " %s", BUTTON_NAMES[bit]);
        buffer_puts(out, "\n");
        tick = stretch->last_tick;
    }
}
