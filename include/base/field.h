/* Tables that describe the settings in a struct, so that parsing, range checks, suggestions and
 * writing all read one list. A table ends with a field whose name is NULL. */
#ifndef GULCH_BASE_FIELD_H
#define GULCH_BASE_FIELD_H

#include "base/names.h"
#include "base/reader.h"

#include <stdint.h>

typedef enum {
    FIELD_NUMBER, /* a double */
    FIELD_WHOLE,  /* an int */
    FIELD_FLAG,   /* a bool */
    FIELD_CHOICE, /* an int: the index in `choices` */
    FIELD_OTHER,  /* the table's owner reads it; `low` is its size */
} FieldType;

typedef struct {
    const char *name;
    FieldType type;
    unsigned offset;
    double low, high;
    const char *const *choices;
} Field;

enum { FIELD_TABLE_MAX = 32 };

/* Table rows for a member that has the setting's name. */
/* clang-format off */
#define NUMBER_FIELD(Type, member, low, high) {#member, FIELD_NUMBER, offsetof(Type, member), low, high}
#define WHOLE_FIELD(Type, member, low, high) {#member, FIELD_WHOLE, offsetof(Type, member), low, high}
#define CHOICE_FIELD(Type, member, names) {#member, FIELD_CHOICE, offsetof(Type, member), 0, 0, names}
#define FLAG_FIELD(Type, member) {#member, FIELD_FLAG, offsetof(Type, member), 0, 1}
#define OTHER_FIELD(Type, member) \
    {#member, FIELD_OTHER, offsetof(Type, member), sizeof(((Type *)0)->member)}
/* clang-format on */

/* Ignores letter case. NULL if there is none. */
const Field *field_find(const Field *table, const char *name);
Guess field_guess(const Field *table, const char *typed);

/* The greatest value that it can be set to; for a choice, the last index. */
double field_high(const Field *field);

double field_get(const Field *field, const void *record);
void field_copy(const Field *field, void *to, const void *from);

/* A wrong value leaves the record as it was. */
bool field_set(const Field *field, void *record, double value, Place place, Error *error);
bool field_parse(const Field *field, void *record, const char *text, Place place, Error *error);

/* Applies an entry, refusing unknown and repeated keys. `lines` starts zeroed, and notes by row of
 * the table where each was set. `manual` is the advice when no name is close. */
bool field_apply(const Field *table, void *record, const Entry *entry, int lines[FIELD_TABLE_MAX],
                 const char *manual, Error *error);

/* Reads the value of a `format` entry, and refuses one above `newest`. */
bool entry_format(const Entry *entry, int newest, int *format, Error *error);

/* The format that the text starts by declaring, or else 0. */
int text_format(const Text *text);

/* Writes "name = value" and a line end. */
void field_write(const Field *field, const void *record, Buffer *out);

/* A finite decimal number and nothing else. */
bool number_parse(const char *text, double *number);

/* The digits of a whole number in `base`, and nothing else. */
bool unsigned_parse(const char *text, int base, uint64_t *number);

#endif
