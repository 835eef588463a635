/* What the command line tells the screens. */
#ifndef GULCH_SCREENS_UI_OPTIONS_H
#define GULCH_SCREENS_UI_OPTIONS_H

#include <stdbool.h>

/* A setting that may also come from the configuration is this until it is given. */
enum { OPTION_UNSET = -1 };

typedef struct {
    int input, camera, speed;
    int idle;  /* seconds without a key, after which a guest leaves */
    int visit; /* seconds in all, after which a guest leaves */
    bool no_color, debug;
} UiOptions;

#endif
