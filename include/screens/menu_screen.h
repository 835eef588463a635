/* What all screens with a menu share: its keys, and the picture behind it. */
#ifndef GULCH_SCREENS_MENU_SCREEN_H
#define GULCH_SCREENS_MENU_SCREEN_H

#include "screens/loop.h"
#include "view/menu.h"

/* What is behind a menu. Zeroed, it is a still landscape. */
typedef struct {
    void (*draw)(void *context, Canvas *canvas);
    Wait (*tick)(void *context); /* NULL lets the process sleep */
    void *context;
} Backdrop;

/* The state of a screen with a menu is this, or a struct that starts with it. */
typedef struct {
    Ui *ui;
    Menu menu;
    Backdrop backdrop;
} MenuScreen;

typedef enum {
    MENU_NOTHING, /* the key moved the selection, or does not count */
    MENU_CHOOSE,
    MENU_BACK,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_HELP,
    MENU_OTHER,
} MenuCommand;

/* Moves the selection or quits, or else says what the key asks for. */
MenuCommand menu_screen_key(MenuScreen *screen, KeyEvent key);

/* The `tick` and `draw` of a ScreenType whose state starts with a MenuScreen. */
Wait menu_screen_tick(void *state, Wake wake);
void menu_screen_draw(void *state, Canvas *canvas);

/* Shows the messages that ui_tell has kept, one after another. False if there are none to show. */
bool note_push(Ui *ui);

#endif
