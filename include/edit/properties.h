/* What can be set of a thing or of a level, and to what. The ranges are those of the game's own
 * tables of fields. */
#ifndef GULCH_EDIT_PROPERTIES_H
#define GULCH_EDIT_PROPERTIES_H

#include "base/field.h"
#include "edit/sections.h"
#include "script/kind_info.h"

typedef enum { SIGNAL_NONE, SIGNAL_RAISED, SIGNAL_AWAITED } SignalRole;

typedef struct {
    char *key;
    char *initial; /* its value when it is not set; may be empty */
    Field field;   /* its type and range, under the name of `key` */
    SignalRole role;
    Section section; /* where a level's is written; the legend, for a thing's */
} Property;

typedef LIST(Property) Properties;

Properties properties_of_built_in(const char *name);
Properties properties_of_kind(const KindInfo *info);

/* The level's own keys, and then its physics, under the preset that it names. */
Properties properties_of_level(const Document *document);

/* Adds one that takes any text, unless there is one with that key. */
void properties_add_text(Properties *properties, const char *key);
void properties_add(Properties *properties, const Property *model);
void properties_free(Properties *properties);

/* NULL if there is none. */
const Property *properties_find(const Properties *properties, const char *key);

bool property_check(const Property *property, const char *value, Error *error);

/* Adds what values it takes, as in "0 to 360" or "right, left". */
void property_describe(const Property *property, Buffer *out);

/* The value after `value` (1) or before it (-1), for the caller to free. NULL for a text. */
char *property_step(const Property *property, const char *value, int direction);

#endif
