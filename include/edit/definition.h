/* What a legend says of one letter, as text: `guard route=1,2 facing=left`.
 *
 * Changing a setting leaves the others, and the spaces between them, as they were written. A key
 * is found in any letter case, and a var with or without "vars.". Returned strings are the
 * caller's.
 */
#ifndef GULCH_EDIT_DEFINITION_H
#define GULCH_EDIT_DEFINITION_H

#include "edit/document.h"

/* NULL if the legend lacks the letter, or it is no letter. */
char *letter_definition(const Document *document, char letter);
void letter_define(Document *document, char letter, const char *definition);

/* Whether the letter stands for a built-in or a script of that name. */
bool letter_is(const Document *document, char letter, const char *name);

/* One with no settings. */
char *definition_of(const char *name);
char *definition_name(const char *definition);

/* The key of its setting with that index, or NULL past the last. */
char *definition_key(const char *definition, int index);

/* NULL if it is not set. */
char *definition_get(const char *definition, const char *key);

/* Replaces the string at `definition`. A value of NULL removes the setting. */
void definition_set(char **definition, const char *key, const char *value);

bool definition_keys_match(const char *a, const char *b);

#endif
