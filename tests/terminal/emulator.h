/* The player's end of the line: libvterm, and the keyboard protocol that it lacks. */
#ifndef GULCH_TESTS_EMULATOR_H
#define GULCH_TESTS_EMULATOR_H

#include "base/buffer.h"

#include <stdbool.h>
#include <vterm.h>

typedef struct {
    VTerm *vterm;
    VTermScreen *screen;
    int columns, rows;
    bool has_protocol;     /* set this to be a kitty */
    Buffer replies;        /* owed to the program; the owner sends and clears them */
    Buffer sequence, text; /* scratch */
    bool alternate, cursor_visible, reports_focus, reports_mouse, decimal_mouse;
    bool frame_is_whole; /* no sequence but a mode or a query has come since a status query */
    int pushed[2];       /* keyboard flags on the main and the alternate screen */
    int pushes, frames;  /* requests for flags, and status queries, ever */
    size_t bytes;
} Emulator;

void emulator_open(Emulator *emulator, int columns, int rows);
void emulator_close(Emulator *emulator);
void emulator_resize(Emulator *emulator, int columns, int rows);
void emulator_feed(Emulator *emulator, const char *bytes, size_t length);

VTermScreenCell emulator_cell(const Emulator *emulator, int column, int row);

/* The whole screen, with "?" for what is not ASCII and "\n" after each row. Lasts until the next.
 */
const char *emulator_text(Emulator *emulator);

/* Where the text first appears; a column of -1 if nowhere. */
VTermPos emulator_find(Emulator *emulator, const char *text);

/* A colour's number, or -1 for the terminal's own. */
int emulator_color(VTermColor color);

#endif
