/* What every screen shares: the terminal, the settings, and waiting for a key or a choice.
 *
 * Screens are plain functions that return when they are done. Once `quitting` is set, every wait
 * returns at once, and so they all unwind. */
#ifndef GULCH_SCREENS_UI_H
#define GULCH_SCREENS_UI_H

#include "input/controls.h"
#include "screens/settings.h"
#include "term/terminal.h"
#include "view/camera.h"
#include "view/menu.h"

typedef struct {
    const Options *options;
    Settings settings;
    Terminal *terminal;
    Canvas canvas;
    Controls controls;
    Millis last_key;
    bool quitting, idled;
    bool failed;          /* the exit status is EXIT_FAULT */
    LIST(Error) messages; /* for standard error, once the screen is given back */
    int messages_shown;
} Ui;

/* Call ui_close either way. The terminal is left alone until ui_show. */
bool ui_open(Ui *ui, const Options *options, Error *error);
bool ui_show(Ui *ui, Error *error);

/* Returns the exit status. */
int ui_close(Ui *ui);

/* Keeps a message, once. It shows on the next menu that has room, and again at exit. */
void ui_tell(Ui *ui, const Error *message);
Reporter ui_reporter(Ui *ui);

/* The same for a fault that has been shown already, and that fails the exit status. */
void ui_fail(Ui *ui, const Error *fault);

/* Shows the messages that have not been shown, one after another. */
void ui_show_messages(Ui *ui);

typedef enum {
    WAKE_TIME,    /* the deadline */
    WAKE_KEY,     /* pressed or repeated */
    WAKE_RELEASE, /* let go */
    WAKE_DRAW,    /* only the picture needs bringing up to date */
    WAKE_PAUSE,   /* the player cannot see or steer the game just now */
} WakeKind;

typedef struct {
    WakeKind kind;
    Keystroke stroke;
    Action action;
} Wake;

/* While `playing`, the caller passes keys and releases on to the controls. */
Wake ui_wait(Ui *ui, Millis deadline, bool playing);

/* A frame: start it, draw on the canvas if that returned true, then present it. */
bool ui_start_frame(Ui *ui);
void ui_present(Ui *ui);

CameraMode ui_camera(const Ui *ui);
const char *ui_key(const Ui *ui, Action action);

/* What is behind a menu. */
typedef struct {
    void (*draw)(void *context, Canvas *canvas, const Menu *menu); /* draws the menu too */
    void (*poll)(void *context); /* called a few times a second; NULL lets the process sleep */
    void *context;
} Backdrop;

enum { UI_POLL_MS = 200 };

extern const Backdrop PLAIN_BACKDROP;

typedef enum { PICK_CHOSEN, PICK_BACK, PICK_LEFT, PICK_RIGHT, PICK_OTHER } PickKind;

typedef struct {
    PickKind kind;
    Action action; /* of PICK_OTHER */
} Pick;

/* Runs the menu, moving its selection, until a key does something else. */
Pick ui_pick(Ui *ui, Menu *menu, const Backdrop *backdrop);

/* The same, passing over other keys. The index that was chosen, or -1. */
int ui_choose(Ui *ui, Menu *menu, const Backdrop *backdrop);

#endif
