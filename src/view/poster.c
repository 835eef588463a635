#include "view/poster.h"

#include "base/vec.h"
#include "view/label.h"
#include "view/sky.h"
#include "view/theme_look.h"

#include <stdio.h>

enum { LOGO_COLUMNS = 48, LOGO_ROWS = 5, CLIFF_ROWS = 4 };

/* Above its cliffs, the heist takes so many rows. It gives way if the menu would have too few. */
enum { HEIST_ROWS = 5, LEAST_MENU_ROWS = 10 };

/* What the smallest canvas leaves beside a frame, and the ending's rows of its own. */
enum { STORY_COLUMNS = CANVAS_MIN_COLUMNS - 6, STORY_ROWS = CANVAS_MIN_ROWS - 6 };

static const char *const LOGO[LOGO_ROWS] = {
    " #######  ##    ##  ##         #######  ##    ##",
    "##        ##    ##  ##        ##        ##    ##",
    "##  ####  ##    ##  ##        ##        ########",
    "##    ##  ##    ##  ##        ##        ##    ##",
    " #######   ######   ########   #######  ##    ##",
};

static void draw_rock(Canvas *canvas, Rect rect, Theme theme)
{
    canvas_fill(canvas, rect, '#', ink_of_rock(theme, ROCK_BODY));
    rect.rows = 1;
    canvas_fill(canvas, rect, '#', ink_of_rock(theme, ROCK_CRUST));
}

static int cliff_top(const Canvas *canvas)
{
    return canvas->rows - int_max(CLIFF_ROWS, canvas->rows / 4);
}

/* Two cliffs, from row `top` down, and the gulch between them. */
static void draw_gulch(Canvas *canvas, Theme theme, int top)
{
    int columns = canvas->columns, rows = canvas->rows;
    int cliff = columns / 5, height = rows - top, step = height / 2 + 1;
    draw_rock(canvas, (Rect){0, rows - 2, columns, 2}, theme);
    draw_rock(canvas, (Rect){0, rows - step, cliff + 4, step}, theme);
    draw_rock(canvas, (Rect){columns - cliff - 3, rows - step, cliff + 3, step}, theme);
    draw_rock(canvas, (Rect){0, rows - height, cliff, height}, theme);
    draw_rock(canvas, (Rect){columns - cliff, rows - height, cliff, height}, theme);
}

/* A half-set sun, which reddens towards the horizon. */
static void draw_dusk(Canvas *canvas, int radius)
{
    int horizon = sky_horizon(canvas->rows), middle = canvas->columns / 2;
    sky_draw(canvas, THEME_CANYON, -middle, false);
    for (int up = 1; up <= radius; up++) {
        int reach = int_round(2 * sqrt(radius * radius - (up - 0.5) * (up - 0.5)));
        Pen pen = 4 * up > 3 * radius ? PEN_GLOW : 2 * up > radius ? PEN_SUN : PEN_EMBER;
        for (int column = middle - reach; column < middle + reach; column++)
            canvas_draw(canvas, column, horizon - up, ':', pen);
    }
}

static void draw_logo(Canvas *canvas, int top)
{
    int left = (canvas->columns - LOGO_COLUMNS) / 2;
    for (int row = 0; row < LOGO_ROWS; row++) {
        for (int i = -1; i <= LOGO_COLUMNS; i++) {
            bool lit = i >= 0 && i < LOGO_COLUMNS && LOGO[row][i] == '#';
            canvas_draw(canvas, left + i, top + row, lit ? '#' : ' ',
                        lit ? (row < 2   ? PEN_GLOW
                               : row < 4 ? PEN_SUN
                                         : PEN_EMBER)
                            : PEN_PLAIN);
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

/* The cone looks left from `eye`, over ground that is two rows below. */
static void draw_cone(Canvas *canvas, Cell eye, int range)
{
    for (int dy = -2; dy <= 1; dy++) {
        int near = 1 + 4 * abs(dy), far = range - dy * dy / 3;
        for (int dx = near; dx <= far; dx++)
            canvas_draw(canvas, eye.column - dx, eye.row + dy, '.', PEN_CALM);
    }
}

/* The whole game at a glance: a thief, a pebble, a guard, and a gem. */
static void draw_heist(Canvas *canvas, Theme theme, int rim_row)
{
    int cliff = canvas->columns / 5, guard = canvas->columns - 7;
    const Ornament *ornament = &THEME_LOOKS[theme]->ornaments[0];
    if (ornament->mount == MOUNT_GROUND)
        canvas_stamp(canvas, cliff - 12, rim_row + 1 - ornament->rows, ornament->art, PEN_PLAIN);
    canvas_stamp(canvas, cliff - 7, rim_row, "\"\"\"", PEN_GRASS);
    canvas_stamp(canvas, cliff - 4, rim_row - 1, "~@/\n/|", PEN_PLAYER);
    canvas_stamp(canvas, cliff, rim_row - 4, "     o\n  '\n'", PEN_PEBBLE);
    draw_cone(canvas, (Cell){guard, rim_row - 1}, cliff - 1);
    canvas_stamp(canvas, guard - 1, rim_row - 1, "<o\n/#\\", PEN_YELLOW);
    canvas_stamp(canvas, guard, rim_row - 2, "?", PEN_STRONG);
    canvas_stamp(canvas, guard + 4, rim_row, "$", PEN_GEM);
}

void poster_backdrop(Canvas *canvas, Theme theme)
{
    sky_draw(canvas, theme, 0, true);
    draw_gulch(canvas, theme, cliff_top(canvas));
}

void poster_title(Canvas *canvas, const Menu *menu)
{
    int rows = canvas->rows, logo = rows < 2 * CANVAS_MIN_ROWS ? 1 : rows / 5 - 2;
    int sky = logo + LOGO_ROWS;
    bool has_heist = rows - sky - HEIST_ROWS >= LEAST_MENU_ROWS;
    int rim = int_max(int_min(sky_horizon(rows), rows - (menu_rows(menu, canvas->columns) - 2)),
                      sky + (has_heist ? HEIST_ROWS : 0));
    Canvas dusk = canvas_rows(canvas, 0, sky_rows(rim));
    canvas_fill(canvas, canvas_rect(canvas), ' ',
                ink_of(PEN_PLAIN, paper_of_sky(THEME_CANYON, SKY_BANDS)));
    draw_dusk(&dusk, int_min(rim - sky - 1, canvas->columns / 8));
    draw_gulch(canvas, THEME_CANYON, rim);
    if (has_heist)
        draw_heist(canvas, THEME_CANYON, rim - 1);
    draw_logo(canvas, logo);
    Canvas below = canvas_rows(canvas, rim, rows - rim);
    menu_draw(&below, menu);
}

void poster_story(Canvas *canvas, Theme theme, const Menu *menu)
{
    sky_draw(canvas, theme, 0, true);
    draw_gulch(canvas, theme, cliff_top(canvas));
    draw_heist(canvas, theme, cliff_top(canvas) - 1);
    int rows = int_max(sky_horizon(canvas->rows) - 1, menu_rows(menu, canvas->columns));
    Canvas sky = canvas_rows(canvas, 0, rows);
    menu_draw(&sky, menu);
}

bool poster_fits_story(const char *text)
{
    return label_measure(text, STORY_COLUMNS).rows <= STORY_ROWS;
}

void poster_ending(Canvas *canvas, const Menu *menu)
{
    int horizon = sky_horizon(canvas->rows);
    draw_dusk(canvas, horizon / 2);
    int rim_row = cliff_top(canvas) - 1;
    draw_gulch(canvas, THEME_CANYON, rim_row + 1);
    canvas_stamp(canvas, canvas->columns / 5 - 11, rim_row - 1, "\\@/\n/ \\", PEN_PLAYER);
    canvas_stamp(canvas, canvas->columns - 8, rim_row - 1, " $$\n$$$$", PEN_GEM);
    draw_menu_below(canvas, horizon - 2, menu);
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
