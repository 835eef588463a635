#include "base/buttons.h"

#include <stddef.h>

#define NAME(id, name, ...) name,
const char *const BUTTON_NAMES[] = {BUTTON_LIST(NAME, NAME, NAME) NULL};

#define SINCE(id, name, since, ...) since,
const int BUTTON_SINCE[] = {BUTTON_LIST(SINCE, SINCE, SINCE)};

Buttons buttons_in_format(int format)
{
    Buttons buttons = 0;
    for (int bit = 0; bit < BUTTON_COUNT; bit++)
        if (BUTTON_SINCE[bit] <= format)
            buttons |= 1U << bit;
    return buttons;
}

int buttons_direction(Buttons buttons)
{
    return ((buttons & BUTTON_RIGHT) != 0) - ((buttons & BUTTON_LEFT) != 0);
}

Buttons buttons_towards(int direction)
{
    if (direction == 0)
        return 0;
    return direction < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}
