#include "view/poster.h"

#include "view/label.h"
#include "view/sky.h"

#include <stdio.h>

enum { LOGO_COLUMNS = 48, LOGO_ROWS = 5, CLIFF_ROWS = 4 };

static const char *const LOGO[LOGO_ROWS] = {
    " #######  ##    ##  ##         #######  ##    ##",
    "##        ##    ##  ##        ##        ##    ##",
    "##  ####  ##    ##  ##        ##        ########",
    "##    ##  ##    ##  ##        ##        ##    ##",
    " #######   ######   ########   #######  ##    ##",
};

static void draw_rock(Canvas *canvas, Rect rect, Theme theme)
{
    canvas_fill(canvas, rect, '#', ink_of(pen_of_rock(theme, false), PAPER_PANEL));
    rect.rows = 1;
    canvas_fill(canvas, rect, '#', ink_of(pen_of_rock(theme, true), PAPER_PANEL));
}

/* Two cliffs and the gulch between them. Returns the row above the cliffs. */
static int draw_gulch(Canvas *canvas, Theme theme)
{
    int columns = canvas->columns, rows = canvas->rows;
    int cliff = columns / 5, height = int_max(CLIFF_ROWS, rows / 4), step = height / 2 + 1;
    draw_rock(canvas, (Rect){0, rows - 2, columns, 2}, theme);
    draw_rock(canvas, (Rect){0, rows - step, cliff + 4, step}, theme);
    draw_rock(canvas, (Rect){columns - cliff - 3, rows - step, cliff + 3, step}, theme);
    draw_rock(canvas, (Rect){0, rows - height, cliff, height}, theme);
    draw_rock(canvas, (Rect){columns - cliff, rows - height, cliff, height}, theme);
    return rows - height - 1;
}

/* With a gap between two mesas in the middle. */
static void draw_dusk(Canvas *canvas)
{
    sky_draw(canvas, THEME_CANYON, -canvas->columns / 2, true);
}

/* Half set, behind the skyline. */
static void draw_sun(Canvas *canvas, int middle, int radius)
{
    int horizon = sky_horizon(canvas->rows);
    for (int up = 1; up <= radius; up++) {
        int reach = int_round(2 * sqrt(radius * radius - (up - 0.5) * (up - 0.5)));
        for (int column = middle - reach; column < middle + reach; column++)
            if (paper_band(ink_paper(canvas_get(canvas, column, horizon - up).ink)) < SKY_BANDS)
                canvas_draw(canvas, column, horizon - up, ':', PEN_SUN);
    }
}

static void draw_logo(Canvas *canvas, int top)
{
    int left = (canvas->columns - LOGO_COLUMNS) / 2;
    for (int row = 0; row < LOGO_ROWS; row++) {
        for (int i = -1; i <= LOGO_COLUMNS; i++) {
            bool lit = i >= 0 && i < LOGO_COLUMNS && LOGO[row][i] == '#';
            canvas_draw(canvas, left + i, top + row, lit ? '#' : ' ',
                        lit ? (row < 2 ? PEN_GLOW : PEN_SUN) : PEN_PLAIN);
        }
    }
}

/* Centres the menu in the rows from `top` down, but lets it rise if it needs more. */
static void draw_menu_below(Canvas *canvas, int top, const Menu *menu)
{
    top = int_min(top, canvas->rows - (menu_rows(menu, canvas->columns) - 2));
    Canvas part = canvas_rows(canvas, top, canvas->rows);
    menu_draw(&part, menu);
}

void poster_backdrop(Canvas *canvas, Theme theme)
{
    sky_draw(canvas, theme, 0, true);
    draw_gulch(canvas, theme);
}

void poster_title(Canvas *canvas, const Menu *menu)
{
    int cliff = canvas->columns / 5, top = int_max(canvas->rows / 5 - 2, 1);
    draw_dusk(canvas);
    int rim_row = draw_gulch(canvas, THEME_CANYON);
    canvas_stamp(canvas, cliff - 5, rim_row - 1, "~@\n/|>", PEN_PLAYER);
    canvas_stamp(canvas, cliff - 11, rim_row, "\"\"\"\"", PEN_GRASS);
    canvas_stamp(canvas, canvas->columns - cliff - 6, rim_row - 3,
                 "  .\n.   .   .\n  .   .   .\n.   .   .", PEN_CALM);
    canvas_stamp(canvas, canvas->columns - cliff + 7, rim_row - 1, "<o\n/#\\", PEN_YELLOW);
    draw_logo(canvas, top);
    draw_menu_below(canvas, top + LOGO_ROWS + 1, menu);
}

void poster_ending(Canvas *canvas, const Menu *menu)
{
    int horizon = sky_horizon(canvas->rows);
    draw_dusk(canvas);
    draw_sun(canvas, canvas->columns / 2, int_min(horizon * 2 / 5, 5));
    int rim_row = draw_gulch(canvas, THEME_CANYON);
    canvas_stamp(canvas, canvas->columns / 5 - 11, rim_row - 1, "\\@/\n/ \\", PEN_PLAYER);
    canvas_stamp(canvas, canvas->columns * 4 / 5 + 5, rim_row - 1, " $$\n$$$$", PEN_GEM);
    draw_menu_below(canvas, horizon, menu);
}

void poster_too_small(Canvas *canvas)
{
    char text[96];
    snprintf(text, sizeof text, "%dx%d is needed, and this is %dx%d.\nEnlarge the window.",
             CANVAS_MIN_COLUMNS, CANVAS_MIN_ROWS, canvas->columns, canvas->rows);
    Rect area = label_measure(text, canvas->columns);
    area.rows = int_min(area.rows, canvas->rows);
    area.left = (canvas->columns - area.columns) / 2;
    area.top = (canvas->rows - area.rows) / 2;
    canvas_fill(canvas, canvas_rect(canvas), ' ', ink_of(PEN_PLAIN, PAPER_PANEL));
    label_wrap(canvas, area, text, PEN_TEXT);
}
