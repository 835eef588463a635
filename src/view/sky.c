#include "view/sky.h"

#include "view/theme_look.h"

/* The skyline and the bands are designed for so many rows, and shrink on a shorter screen. */
#define FULL_ROWS 24

int sky_horizon(int rows)
{
    return rows * 2 / 3;
}

static void draw_bands(Canvas *canvas, Theme theme)
{
    int horizon = sky_horizon(canvas->rows);
    for (int row = 0; row < canvas->rows; row++) {
        /* The bands narrow towards the horizon, as a sunset's do. */
        double depth = greater(1 - (horizon - row - 0.5) / lesser(horizon, FULL_ROWS * 0.6), 0);
        int band = row < horizon ? int_floor(SKY_BANDS * depth * sqrt(depth)) : SKY_BANDS;
        Ink ink = ink_of(PEN_PLAIN, paper_of_sky(theme, band));
        canvas_fill(canvas, (Rect){0, row, canvas->columns, 1}, ' ', ink);
    }
}

static void draw_stars(Canvas *canvas, Theme theme)
{
    int rarity = THEME_LOOKS[theme]->stars;
    for (int row = 0; row < int_max(canvas->rows / 4, canvas->rows / 2 - 9); row++)
        for (int column = theme_roll(1, 0, row, rarity); column < canvas->columns;
             column += 4 + theme_roll(1, column, row, 2 * rarity))
            canvas_draw(canvas, column, row, column % 2 ? '\'' : '`', PEN_PLAIN);
    canvas_stamp(canvas, canvas->columns - 15, canvas->rows / 20, THEME_LOOKS[theme]->emblem,
                 THEME_LOOKS[theme]->emblem_pen);
}

void sky_draw_night(Canvas *canvas, Theme theme)
{
    canvas_fill(canvas, canvas_rect(canvas), ' ', ink_of(PEN_PLAIN, PAPER_DARK));
    draw_stars(canvas, theme);
}

static int shrink(int height, int rows)
{
    return (height * int_min(rows, FULL_ROWS) + FULL_ROWS / 2) / FULL_ROWS;
}

/* The heights of a column and of its neighbours. */
typedef struct {
    int left, here, right;
} Profile;

static Profile advance(Profile profile, int next)
{
    return (Profile){profile.here, profile.right, next};
}

/* Outlines are drawn on the sky's side of the land, and are all that shows of it without colour. */
static void outline_floor(Canvas *canvas, Theme theme, int column, Profile profile)
{
    int above = sky_horizon(canvas->rows) - profile.here - 1;
    int rise = int_max(profile.left, profile.right) - profile.here;
    int slope =
        profile.right > profile.left ? THEME_LOOKS[theme]->rising : THEME_LOOKS[theme]->falling;
    if (rise > 0 || profile.here > 0)
        canvas_draw(canvas, column, above, rise > 0 ? (uint32_t)slope : '_', PEN_PLAIN);
    for (int row = 1; row < rise; row++)
        canvas_draw(canvas, column, above - row, '|', PEN_PLAIN);
}

static void outline_roof(Canvas *canvas, int column, Profile profile)
{
    if (profile.right > profile.here)
        canvas_draw(canvas, column, profile.here, '\\', PEN_PLAIN);
    else if (profile.left > profile.here)
        canvas_draw(canvas, column, profile.here, '/', PEN_PLAIN);
}

void sky_draw(Canvas *canvas, Theme theme, int drift, bool outlined)
{
    Mark land = {' ', ink_of(PEN_PLAIN, paper_of_sky(theme, SKY_BANDS))};
    int horizon = sky_horizon(canvas->rows);
    Profile floor = {0}, roof = {0};
    draw_bands(canvas, theme);
    draw_stars(canvas, theme);
    for (int column = -2; column < canvas->columns; column++) {
        floor = advance(floor, shrink(THEME_LOOKS[theme]->floor(column + 1 + drift), canvas->rows));
        if (THEME_LOOKS[theme]->roof)
            roof =
                advance(roof, shrink(THEME_LOOKS[theme]->roof(column + 1 + drift), canvas->rows));
        for (int row = 0; column >= 0 && row < int_min(roof.here, horizon); row++)
            canvas_row(canvas, row)[column] = land;
        for (int row = int_max(horizon - floor.here, 0); column >= 0 && row < horizon; row++)
            canvas_row(canvas, row)[column] = land;
        if (outlined) {
            outline_floor(canvas, theme, column, floor);
            outline_roof(canvas, column, roof);
        }
    }
}
