/* What things are drawn in. The view names an ink; the terminal shows it as well as it can. */
#ifndef GULCH_VIEW_INK_H
#define GULCH_VIEW_INK_H

#include <stdbool.h>

typedef enum { INK_PLAIN, INK_COUNT } Ink;

/* A colour of -1 is the terminal's own. */
typedef struct {
    short foreground, background; /* of 256 */
    short basic;                  /* the foreground of 8, on the terminal's own background */
    bool bold, reverse;           /* with any number of colours, or none */
} InkStyle;

const InkStyle *ink_style(Ink ink);

#endif
