#include "base/field.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Scripts look options up in every tick, and the first letter rules out most rows. */
enum { CASE_BIT = 0x20 };

const Field *field_find(const Field *table, const char *name)
{
    for (; table->name; table++)
        if ((*table->name | CASE_BIT) == (*name | CASE_BIT) && name_equal(table->name, name))
            return table;
    return NULL;
}

Guess field_guess(const Field *table, const char *typed)
{
    Guess guess = guess_start(typed);
    for (; table->name; table++)
        guess_offer(&guess, table->name);
    return guess;
}

double field_high(const Field *field)
{
    int choices = 0;
    while (field->type == FIELD_CHOICE && field->choices[choices])
        choices++;
    return choices ? choices - 1 : field->high;
}

double field_get(const Field *field, const void *record)
{
    const void *member = (const char *)record + field->offset;
    switch (field->type) {
    case FIELD_NUMBER: return *(const double *)member;
    case FIELD_FLAG: return *(const bool *)member;
    default: return *(const int *)member;
    }
}

static void store(const Field *field, void *record, double value)
{
    void *member = (char *)record + field->offset;
    switch (field->type) {
    case FIELD_NUMBER: *(double *)member = value; break;
    case FIELD_FLAG: *(bool *)member = value != 0; break;
    default: *(int *)member = (int)value;
    }
}

void field_copy(const Field *field, void *to, const void *from)
{
    if (field->type == FIELD_OTHER)
        memcpy((char *)to + field->offset, (const char *)from + field->offset, (size_t)field->low);
    else
        store(field, to, field_get(field, from));
}

bool field_set(const Field *field, void *record, double value, Place place, Error *error)
{
    if (!(value >= field->low && value <= field_high(field)))
        return FAIL(error, place, "%s is out of range at %.10g (use %.10g to %.10g)", field->name,
                    value, field->low, field_high(field));
    if (field->type != FIELD_NUMBER && value != floor(value))
        return FAIL(error, place, "%s cannot be %.10g (use a whole number)", field->name, value);
    store(field, record, value);
    return true;
}

bool number_parse(const char *text, double *number)
{
    char *end;
    if (text[strspn(text, "0123456789+-.eE")])
        return false;
    *number = strtod(text, &end);
    return end != text && !*end && isfinite(*number);
}

bool unsigned_parse(const char *text, int base, uint64_t *number)
{
    if (!*text || text[strspn(text, base == 16 ? "0123456789abcdefABCDEF" : "0123456789")])
        return false;
    errno = 0;
    *number = strtoull(text, NULL, base);
    return errno == 0;
}

static bool parse_word(const Field *field, void *record, const char *text, Place place,
                       Error *error)
{
    static const char *const FLAGS[] = {"false", "true", "no", "yes", "off", "on", NULL};
    bool is_flag = field->type == FIELD_FLAG;
    int index = name_index(is_flag ? FLAGS : field->choices, text);
    if (index < 0) {
        Guess guess = guess_among(text, is_flag ? FLAGS : field->choices);
        return FAIL(error, place, "%s cannot be '%.40s' (%s)", field->name, text,
                    guess_advice(&guess, "see the manual"));
    }
    store(field, record, is_flag ? index % 2 : index);
    return true;
}

bool field_parse(const Field *field, void *record, const char *text, Place place, Error *error)
{
    if (field->type == FIELD_FLAG || field->type == FIELD_CHOICE)
        return parse_word(field, record, text, place, error);
    double value;
    if (number_parse(text, &value))
        return field_set(field, record, value, place, error);
    if (strchr(text, '#'))
        return FAIL(error, place, "%s cannot be '%.40s' (a comment needs a line of its own)",
                    field->name, text);
    if (strchr(text, ','))
        return FAIL(
            error, place,
            "%s cannot be '%.40s': a comma is ambiguous (write a decimal point, as in 1.5, and no thousands separator)",
            field->name, text);
    return FAIL(error, place, "%s cannot be '%.40s' (use a number from %.10g to %.10g)",
                field->name, text, field->low, field->high);
}

bool field_apply(const Field *table, void *record, const Entry *entry, int lines[FIELD_TABLE_MAX],
                 const char *manual, Error *error)
{
    const Field *field = field_find(table, entry->key);
    if (!field) {
        Guess guess = field_guess(table, entry->key);
        return FAIL(error, entry->key_place, "unknown key '%.40s' (%s)", entry->key,
                    guess_advice(&guess, manual));
    }
    return entry_once(entry, &lines[field - table], error) &&
           (field->type == FIELD_OTHER ||
            field_parse(field, record, entry->value, entry->value_place, error));
}

void field_write(const Field *field, const void *record, Buffer *out)
{
    double value = field_get(field, record);
    buffer_printf(out, "%s = ", field->name);
    if (field->type == FIELD_FLAG)
        buffer_puts(out, value != 0 ? "true" : "false");
    else if (field->type == FIELD_CHOICE)
        buffer_puts(out, field->choices[(int)value]);
    else
        buffer_number(out, value);
    buffer_puts(out, "\n");
}

static const Field FORMAT = {"format", FIELD_WHOLE, 0, 1, 1e9, NULL};

bool entry_format(const Entry *entry, int newest, int *format, Error *error)
{
    if (!field_parse(&FORMAT, format, entry->value, entry->value_place, error))
        return false;
    if (*format > newest)
        return FAIL(error, entry->value_place,
                    "format %d is newer than this gulch, which reads format %d (upgrade gulch)",
                    *format, newest);
    return true;
}

int text_format(const Text *text)
{
    Reader reader = reader_open(text);
    Entry entry;
    Error ignored;
    int format = 0;
    if (reader_next(&reader) && reader_entry(&reader, &entry, &ignored) &&
        name_equal(entry.key, FORMAT.name))
        field_parse(&FORMAT, &format, entry.value, entry.value_place, &ignored);
    reader_close(&reader);
    return format;
}
