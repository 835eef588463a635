/* Turns canvases into the bytes that bring a terminal from one to the next.
 *
 * ncurses works out the difference, but writes to a spool in memory and never touches the terminal.
 * So a frame can be shortened, and then leave in one write together with its query. Small
 * differences go by patch.c, and do not wake ncurses at all. */
#ifndef GULCH_TERM_SCREEN_H
#define GULCH_TERM_SCREEN_H

#include "base/error.h"
#include "view/canvas.h"

typedef struct Screen Screen;

/* For the terminal that TERM names. One at a time. */
Screen *screen_open(bool color, Error *error);
void screen_close(Screen *screen);

int screen_colors(const Screen *screen);
const char *screen_type(const Screen *screen);

/* What takes the terminal to a screen of our own, and what brings it back. */
const char *screen_enter_sequence(const Screen *screen);
const char *screen_leave_sequence(const Screen *screen);

/* Sets the size, and assumes nothing about what is shown: the next frame paints it all. */
void screen_reset(Screen *screen, int columns, int rows);

bool screen_shows(const Screen *screen, const Canvas *canvas);

/* Stops after the row that takes it past roughly `room` bytes, and then returns false. The next
 * call goes on from there, so no row is starved. A first frame is always whole. */
bool screen_draw(Screen *screen, const Canvas *canvas, int room, Buffer *output);

#endif
