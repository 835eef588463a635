/* A part of a map that has been copied, with what its letters stood for at the time. */
#ifndef GULCH_EDIT_CLIP_H
#define GULCH_EDIT_CLIP_H

#include "edit/catalog.h"
#include "edit/things.h"

/* Zeroed, it is empty. */
typedef struct {
    Block block; /* move its corner to where it should be pasted */
    char *definitions[LEVEL_LETTERS];
} Clip;

/* Replaces what the clip held. */
void clip_copy(Clip *clip, const Document *document, Span span);

/* Mirrored across, enemies face the other way. Platforms turn their travel round either way. */
void clip_mirror(Clip *clip, const Catalog *catalog, bool across);

/* Its air is pasted too, and its start only if the map would have none. An enemy whose waypoints
 * are all in the clip keeps to them. It fails if letters run out, and may have changed the document
 * by then. */
bool clip_paste(const Clip *clip, Document *document, Error *error);

void clip_free(Clip *clip);

#endif
