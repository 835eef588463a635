/* The sections of a level's text, and their `key = value` lines. It works on a text with errors
 * too.
 */
#ifndef GULCH_EDIT_SECTIONS_H
#define GULCH_EDIT_SECTIONS_H

#include "edit/document.h"

typedef enum { SECTION_PHYSICS, SECTION_LEGEND, SECTION_MAP, SECTION_TOP, SECTION_OTHER } Section;

/* The line after its heading, or -1 if it has none. */
int section_start(const Document *document, Section section);

/* As section_start, but it adds the heading if need be. */
int section_make(Document *document, Section section);

/* For the caller to free; NULL if the key is not there. Only the legend's keys have a letter case.
 */
char *section_get(const Document *document, Section section, const char *key);

/* A value of NULL removes the line. A new key goes below the section's others. */
void section_set(Document *document, Section section, const char *key, const char *value);

#endif
