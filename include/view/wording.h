/* What signs and speech may leave open: the keys, and which controls the player has. */
#ifndef GULCH_VIEW_WORDING_H
#define GULCH_VIEW_WORDING_H

#include "base/buffer.h"

#include <stdbool.h>

/* "{name}" reads as `value`. */
typedef struct {
    const char *name, *value;
} Placeholder;

typedef struct {
    const Placeholder *placeholders;
    int count;
    bool latched; /* signs say their latched text, if they have one */
} Wording;

/* Adds the text, which may be NULL. Braces that name no placeholder stay as they are. */
void wording_expand(const Wording *wording, const char *text, Buffer *out);

#endif
