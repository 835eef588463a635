/* What all parts of the editor share: the file, the cursor, and what is known of the level. */
#ifndef GULCH_SCREENS_EDITOR_STATE_H
#define GULCH_SCREENS_EDITOR_STATE_H

#include "edit/analysis.h"
#include "edit/clip.h"
#include "edit/edited_file.h"
#include "edit/scrubber.h"
#include "edit/wires.h"
#include "screens/menu_screen.h"

#define CTRL_KEY(letter) (KEYCODE_CTRL | (letter))

/* The rows of the screen above the map, and below it. */
enum { EDITOR_TOP_ROWS = 1, EDITOR_BOTTOM_ROWS = 3 };

typedef enum {
    TOOL_PEN,
    TOOL_LINE, /* these four reach from the anchor to the cursor */
    TOOL_BOX,
    TOOL_FRAME,
    TOOL_SELECT,
    TOOL_FILL,
    TOOL_PASTE, /* the clip hangs from the cursor by its top left */
    TOOL_ROUTE, /* of the enemy at the anchor */
} Tool;

typedef enum { ARCS_NONE, ARCS_JUMPS, ARCS_PEBBLES, ARCS_COUNT } Arcs;

/* What the mouse is doing while a button is down. */
typedef enum {
    DRAG_NONE,
    DRAG_PAINT,
    DRAG_ERASE,
    DRAG_THING,
    DRAG_SHAPE,
    DRAG_CLIP,
    DRAG_OVERVIEW,
    DRAG_TIME,
} Drag;

/* Where a test run went. */
typedef struct {
    CellList passed, spotted, died;
} Trail;

/* A part of the screen that stands for a key. */
typedef struct {
    Rect area;
    Key key;
} Button;

typedef struct {
    Ui *ui;
    EditedFile file;
    Backdrop backdrop; /* for dialogs, which keep its work going */
    Key passed_key;    /* that closed a screen above, and is yet to be obeyed */
    bool leaving, discarding;

    Cell cursor;
    Cell scroll; /* the top left of the window */
    int facing;  /* the way that the cursor last went across */
    Tool tool;
    bool is_anchored;
    bool is_fleeting; /* the selection was made with Shift or the mouse, so a plain arrow ends it */
    Cell anchor;
    char brush;
    Clip clip;
    CellList stops; /* of the route being drawn */
    Drag drag;
    Cell grip; /* where the drag began; of a clip, from its corner */

    Arcs arcs;
    bool shows_overview, shows_only_text;
    int time; /* in ticks, that the scrubber should be at */
    Trail trail;
    Run *watched;  /* while a screen above shows it */
    Error message; /* until the next key */
    bool message_is_error;

    /* Where the last picture had what the mouse can work. */
    LIST(Button) buttons;
    Rect overview_area, time_area;

    /* These follow the document, a moment after it has stopped changing. */
    Catalog catalog;
    Scrubber scrubber;
    WireEnds wires;
    Block overview;
    Analysis analysis;
    Cell size; /* of the map; this follows at once */
    int revision;
    Millis scrubber_due, analysis_due, draft_due;
    bool draft_failed;
    struct pollfd news; /* from the analysis */
} Editor;

/* The cells of the map that are on the screen. */
Rect editor_window(const Editor *editor);

/* These scroll as need be: the first so as to keep some room round the cursor, and a clip that
 * hangs from it in view; and the second only to keep it on the screen. */
void editor_go_to(Editor *editor, Cell cell);
void editor_point_at(Editor *editor, Cell cell);

/* What the anchor and the cursor span, or else the cursor's cell. */
Span editor_span(const Editor *editor);

void editor_say(Editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);
void editor_complain(Editor *editor, const Error *error);

/* Begins a step of undo, and returns the document to change. */
Document *editor_change(Editor *editor);

/* Takes back the step under way, and says why. */
void editor_refuse(Editor *editor, const Error *error);

/* Whether the glyph is a letter of the legend. */
bool editor_defines(const Editor *editor, char glyph);

/* What the letter at the cursor stands for, or NULL. */
const CatalogEntry *editor_kind_at_cursor(const Editor *editor);

void editor_forget_trail(Editor *editor);

#endif
