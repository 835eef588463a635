/* A level's map and legend while they are being put together. */
#ifndef GULCH_HEIST_SHEET_H
#define GULCH_HEIST_SHEET_H

#include "sim/level.h"

/* An enemy, and a waypoint that is meant for it. */
typedef struct {
    Cell home, waypoint;
    char digit;
} Tether;

typedef struct {
    int columns, rows;
    char *glyphs;
    LIST(char *) legend;
    LIST(Tether) tethers;
    bool is_spoilt; /* it ran out of letters or of digits, and is of no use */
} Sheet;

/* All of rock. */
Sheet sheet_create(int columns, int rows);
void sheet_free(Sheet *sheet);

void sheet_put(Sheet *sheet, Cell cell, char glyph);
void sheet_fill(Sheet *sheet, Span span, char glyph);

/* Takes off the rock that is far above anything, so that the upper floors have a sky. */
void sheet_open_sky(Sheet *sheet);

/* The letter of what this stands for in a legend, such as "gate open=door". */
char sheet_letter(Sheet *sheet, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether some enemy would take another waypoint for its own. */
bool sheet_is_tangled(const Sheet *sheet);

/* Adds [legend] and [map]. */
void sheet_write(const Sheet *sheet, Buffer *out);

#endif
