#include "base/buttons.h"

#include <stddef.h>

#define NAME(id, name, ...) name,
const char *const BUTTON_NAMES[] = {BUTTON_LIST(NAME, NAME, NAME) NULL};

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
