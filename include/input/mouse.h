/* What a terminal reports of the mouse, when it has been asked to. */
#ifndef GULCH_INPUT_MOUSE_H
#define GULCH_INPUT_MOUSE_H

typedef enum {
    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_UNKNOWN, /* old terminals do not say which button was released */
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
    MOUSE_WHEEL_LEFT,
    MOUSE_WHEEL_RIGHT,
} MouseButton;

/* A wheel is only ever pressed. A drag may skip cells. */
typedef enum { MOUSE_PRESS, MOUSE_DRAG, MOUSE_RELEASE } MouseMotion;

enum { MOUSE_FARTHEST = 9999 };

typedef struct {
    MouseButton button;
    MouseMotion motion;
    int column, row; /* from 0 to MOUSE_FARTHEST, and so perhaps beyond the screen */
} Mouse;

#endif
