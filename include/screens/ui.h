/* What every screen shares: the terminal, the settings, the progress, and messages. */
#ifndef GULCH_SCREENS_UI_H
#define GULCH_SCREENS_UI_H

#include "data/progress.h"
#include "input/controls.h"
#include "run/options.h"
#include "screens/settings.h"
#include "term/terminal.h"
#include "view/camera.h"

/* Work that goes on under any screen. `work` is called whenever the loop is about to sleep, takes
 * only a moment, and returns when to call it again at the latest. */
typedef struct {
    Millis (*work)(void *context);
    void *context;
} Chore;

typedef struct {
    const UiOptions *options;
    const RunOptions *run_options;
    const char *record; /* where each run that is played is written, or NULL */
    struct Visit
        *visit; /* at the arcade, which then keeps the settings and the progress; or NULL */
    Settings settings;
    Progress *progress; /* NULL until ui_load_progress */
    Terminal *terminal;
    Controls controls;
    struct OpenScreen *top; /* of the stack, which screens/loop.h keeps */
    Chore chore;            /* or zeroed */
    bool quitting;          /* set this to close every screen */
    bool failed;
    const char *farewell; /* why a guest was shown out, or NULL */
    LIST(Error) messages; /* for standard error, once the terminal is given back */
    int messages_shown;
    Error parting; /* or empty: one more, which is easier to copy from there */
    Millis rested; /* when a guest will have made up for the heists that were made for them */
    Error advice;  /* or empty: for the foot of the first level played, where it stops nobody */
} Ui;

/* Call ui_close either way. The terminal is left alone until ui_take_terminal. */
bool ui_open(Ui *ui, const UiOptions *options, const RunOptions *run_options, Error *error);
bool ui_take_terminal(Ui *ui, Error *error);
void ui_load_progress(Ui *ui);

/* At the arcade, learns of a change to the account, and quits if that ends the visit. */
void ui_refresh_account(Ui *ui);

/* Writes the settings that are not on disk yet, and tells of what it cannot write. The loop
 * tries this again whenever the screen changes, and ui_close a last time. */
void ui_save(Ui *ui);

/* False if anything has failed. If a signal asked for the end, the process dies of it instead. */
bool ui_close(Ui *ui);

/* Keeps a message, once. It shows in the next note, and again at exit. */
void ui_tell(Ui *ui, const Error *message);

/* Keeps a fault that has been shown already, to print at exit and fail the exit status. */
void ui_fail(Ui *ui, const Error *fault);

/* Whether the terminal is large enough for the game. */
bool ui_fits(const Ui *ui);

CameraMode ui_camera(const Ui *ui);
const char *ui_key(const Ui *ui, Action action);

#endif
