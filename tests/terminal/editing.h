/* What the tests of the editor share: its keys, the mouse, and the file a.level. */
#ifndef GULCH_TESTS_EDITING_H
#define GULCH_TESTS_EDITING_H

#include "game.h"

#define SHOWN_IN_EDITOR "^S save"

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define SAVE "\023"
#define LEAVE "\021"
#define UNDO "\032"
#define REDO "\031"
#define PLAY "\020"
#define GO_TO(cell) "\007" cell "\r"

/* As a terminal with the kitty protocol has it, which no key after it can be joined to. */
#define ESC "\033[27u"

/* Opens a.level, which gets that text first unless it is NULL, and waits for the editor. */
Session *editing_open(const char *level, Setup setup);

/* Saves, and returns the file's text, which lasts until the next call. */
const char *editing_save(Session *session);
const char *editing_file(void);

/* Drags with the left button between two cells of a map that has not scrolled. */
void editing_drag(Session *session, int column, int row, int to_column, int to_row);
void editing_click(Session *session, int column, int row);

/* Waits for the text, and clicks on its first character. */
void editing_click_on(Session *session, const char *text);

#endif
