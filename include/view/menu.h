/* Panels, drawn over whatever the canvas holds. They have no state, and any string may be NULL.
 *
 * From the top, a panel has a title, a body, a table of facts, items to choose from, and a footer.
 * Each part is optional. */
#ifndef GULCH_VIEW_MENU_H
#define GULCH_VIEW_MENU_H

#include "view/canvas.h"

typedef struct {
    const char *label;
    const char *value, *detail; /* two more columns, such as a best time and gems */
    bool heading;               /* names the items below it */
    bool disabled;              /* its value may then take the room of all the columns */
    bool done;
    const char *badges; /* a last column, in ASCII: what stands in round brackets shines */
} MenuItem;

/* A row of a table that cannot be selected: a key and what it does, or a result. */
typedef struct {
    const char *name, *value;
    bool notable;
} Fact;

typedef struct {
    const char *title;
    const char *body;  /* wrapped; it may hold "\n" */
    const Fact *facts; /* in two columns, if one would be too tall */
    int fact_count;
    const MenuItem *items; /* they scroll to keep the selected one in view */
    int count;
    int selected; /* an index in `items`, or -1 */
    const char *footer;
    int body_rows;     /* for a body that changes: the rows to keep for it, or 0 */
    int second_column; /* the fact that starts one whatever the height, or 0 */
} Menu;

/* In the middle of the canvas. */
void menu_draw(Canvas *canvas, const Menu *menu);

/* The index of the item that menu_draw puts there on a canvas of that size, or else one of these.
 */
enum { MENU_NO_ITEM = -1, MENU_OUTSIDE = -2 };
int menu_item_at(const Menu *menu, Rect screen, int column, int row);

/* The rows that it would like on a canvas so wide. */
int menu_rows(const Menu *menu, int columns);

/* The next item up (-1) or down (1) that is neither a heading nor disabled, wrapping round.
 * From a selection of -1, down finds the first. */
int menu_step(const Menu *menu, int direction);

#endif
