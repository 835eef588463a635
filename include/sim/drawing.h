/* What scripts draw. It lasts for one tick, and no result depends on it. */
#ifndef GULCH_SIM_DRAWING_H
#define GULCH_SIM_DRAWING_H

#include "base/memory.h"
#include "base/vec.h"

#include <stdint.h>

typedef enum { DRAWING_TEXT, DRAWING_LINE, DRAWING_METER } DrawingType;

typedef struct {
    DrawingType type;
    int color;
    Vec from, to;   /* a text is centred on `from` */
    uint32_t glyph; /* of a line; 0 for the one that suits its slope */
    char text[96];  /* printable; a meter's label */
    bool has_value;
    double value, most; /* of a meter; without a most it is only a number */
} Drawing;

typedef LIST(Drawing) DrawingList;

#endif
