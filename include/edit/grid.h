/* The [map] of a level's text, cell by cell.
 *
 * Beyond its rows it reads as air, and writing there makes it grow, up to a level's limits. What is
 * not printable ASCII reads as '?', and stays as it is until something else is put there. */
#ifndef GULCH_EDIT_GRID_H
#define GULCH_EDIT_GRID_H

#include "edit/block.h"
#include "edit/document.h"

/* The cell past its last column and its last row. */
Cell grid_size(const Document *document);

Block grid_read(const Document *document, Span span);
Block grid_read_all(const Document *document);
char grid_get(const Document *document, Cell cell);

void grid_write(Document *document, const Block *block);
void grid_put(Document *document, Cell cell, char glyph);

/* Takes away a letter, a digit or the start. Grass that grew under it stays. */
void grid_lift(Document *document, Cell cell);

/* Makes room before the span's columns, or above its rows, for as many again. A floor or a wall
 * that this would part grows across the gap. */
void grid_insert_columns(Document *document, Span span);
void grid_insert_rows(Document *document, Span span);

void grid_delete_columns(Document *document, Span span);
void grid_delete_rows(Document *document, Span span);

#endif
