/* Whatever stands on the map as a letter. This keeps the legend, so that nobody else need choose a
 * letter or know which things share one. A function that fails may have changed the document. */
#ifndef GULCH_EDIT_THINGS_H
#define GULCH_EDIT_THINGS_H

#include "base/error.h"
#include "edit/grid.h"

/* Every letter, in the legend's order. */
extern const char LETTERS[LEVEL_LETTERS + 1];

/* A letter with that definition, which is added if need be; or NUL if all are on the map. `liked`
 * may be NUL, and is redefined if it is nowhere on the map. */
char thing_letter(Document *document, const char *definition, char liked, Error *error);

/* How many other cells have the letter of the thing there. The cells of a gate that touch are one
 * thing. */
int thing_twins(const Document *document, Cell cell);

/* Changes the thing there, and its twins only if asked to. */
bool thing_redefine(Document *document, Cell cell, const char *definition, bool twins_too,
                    Error *error);

/* A map has one start, so this takes away any other. */
void thing_put_start(Document *document, Cell cell);

#endif
