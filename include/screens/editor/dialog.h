/* The editor's panels: a list to choose from, a question, or a line to type. Each works by keys and
 * by mouse. In them letters are text, whatever the game binds them to. */
#ifndef GULCH_SCREENS_EDITOR_DIALOG_H
#define GULCH_SCREENS_EDITOR_DIALOG_H

#include "screens/menu_screen.h"

typedef enum {
    DIALOG_LIST,     /* typing narrows it */
    DIALOG_QUESTION, /* an answer's first letter chooses it */
    DIALOG_LINE,
} DialogType;

/* Any string but the label may be NULL. */
typedef struct {
    const char *label, *value, *detail;
    const char *help; /* is shown while it is selected */
    int id;
    bool heading;
} Choice;

typedef struct Dialog Dialog;

/* Called once the dialog has been popped, so it may push a screen. `choice` is NULL if the dialog
 * was cancelled. */
typedef void DialogAnswer(void *context, const Dialog *dialog, const Choice *choice);

/* Zeroed but for the first part. The state of a screen may be a struct that starts with this. */
struct Dialog {
    Ui *ui;
    Backdrop backdrop;
    DialogType type;
    const char *footer; /* or NULL for the usual one */
    Key *passed_key;    /* if this is set, a Ctrl key cancels the dialog and is left there */
    DialogAnswer *answer;
    void *context;

    Buffer title, body; /* the body takes the place of a choice's help */
    LIST(Choice) choices;
    int selected; /* among the choices */
    Buffer typed;
    bool by_mouse; /* the last choice was made */
};

/* The result lasts as long as the screen, for adding choices. `body` may be empty. */
Dialog *dialog_push(Dialog dialog, const char *title, const char *body);

/* Copies its strings. */
void dialog_add(Dialog *dialog, Choice choice);
void dialog_clear(Dialog *dialog);

/* The rest is for a screen that does more than choose once. */
typedef enum { DIALOG_OPEN, DIALOG_CHOSEN, DIALOG_CANCELLED } DialogState;

DialogState dialog_key(Dialog *dialog, Keystroke stroke);
DialogState dialog_mouse(Dialog *dialog, Mouse mouse);

/* NULL if what was typed leaves none. */
const Choice *dialog_choice(const Dialog *dialog);

/* Adds the key's character to the text, or rubs some out. False if it is no such key. */
bool dialog_edit_text(Buffer *text, Keystroke stroke);

/* These fit a ScreenType whose state starts with a Dialog. */
Wait dialog_tick(void *state, Wake wake);
void dialog_draw(void *state, Canvas *canvas);
void dialog_close(void *state);

#endif
