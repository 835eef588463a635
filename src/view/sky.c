#include "view/sky.h"

#include "view/theme_look.h"

/* The skyline is designed for so many rows. */
#define FULL_ROWS 22

int sky_horizon(int rows)
{
    return rows * 2 / 3;
}

int sky_rows(int horizon)
{
    return (horizon * 3 + 1) / 2;
}

static void draw_bands(Canvas *canvas, Theme theme)
{
    int horizon = sky_horizon(canvas->rows);
    for (int row = 0; row < canvas->rows; row++) {
        /* The bands narrow towards the horizon, as a sunset's do. */
        double depth = (row + 0.5) / horizon;
        int band = row < horizon ? int_floor(SKY_BANDS * depth * sqrt(depth)) : SKY_BANDS;
        Ink ink = ink_of(PEN_PLAIN, paper_of_sky(theme, band));
        canvas_fill(canvas, (Rect){0, row, canvas->columns, 1}, ' ', ink);
    }
}

static void draw_stars(Canvas *canvas, Theme theme)
{
    int rarity = THEME_LOOKS[theme]->stars;
    for (int row = 0; row < canvas->rows / 4; row++)
        for (int column = theme_roll(1, 0, row, rarity); column < canvas->columns;
             column += 4 + theme_roll(1, column, row, 2 * rarity))
            canvas_draw(canvas, column, row, column % 5 ? '`' : '+', PEN_PLAIN);
    canvas_stamp(canvas, canvas->columns - 15, canvas->rows / 20, THEME_LOOKS[theme]->emblem,
                 THEME_LOOKS[theme]->emblem_pen);
}

/* Clouds fill the rows that a tall screen has between its stars and its skyline. */
static void draw_clouds(Canvas *canvas, Ink ink)
{
    enum { FIRST_ROW = 9, ROWS_APART = 4, SPACING = 70 };
    for (int row = FIRST_ROW; row < canvas->rows * 2 / 5; row += ROWS_APART) {
        for (int column = theme_roll(6, 0, row, SPACING) - SPACING / 4; column < canvas->columns;
             column += SPACING / 2 + theme_roll(6, column, row, SPACING)) {
            int width = 14 + theme_roll(8, column, row, 16);
            canvas_fill(canvas, (Rect){column + width / 3, row, width / 2, 1}, ' ', ink);
            canvas_fill(canvas, (Rect){column, row + 1, width, 1}, ' ', ink);
        }
    }
}

void sky_draw_night(Canvas *canvas, Theme theme)
{
    canvas_fill(canvas, canvas_rect(canvas), ' ', ink_of(PEN_PLAIN, PAPER_DARK));
    draw_stars(canvas, theme);
}

/* The land shrinks to fit a short screen, and is drawn at twice the size on one twice as tall. */
static int height_at(int (*shape)(int x), int x, int rows)
{
    if (!shape)
        return 0;
    int scale = int_max(1, rows / FULL_ROWS);
    int height = scale * shape(int_floor((double)x / scale));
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
    if (!THEME_LOOKS[theme]->roof)
        draw_clouds(canvas, land.ink);
    for (int column = -2; column < canvas->columns; column++) {
        int x = column + 1 + drift;
        floor = advance(floor, height_at(THEME_LOOKS[theme]->floor, x, canvas->rows));
        roof = advance(roof, height_at(THEME_LOOKS[theme]->roof, x, canvas->rows));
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
