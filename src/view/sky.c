#include "view/sky.h"

#include "base/random.h"

/* The skyline and the bands are designed for so many rows, and shrink on a shorter screen. */
enum { FULL_ROWS = 24 };

/* A skyline is a row of plots, each with one landmark that a hash of its number shapes. */
typedef struct {
    int distance; /* from the middle of the landmark, in columns */
    int size;     /* 0 to 3 */
    int stature;  /* 0 to 3 */
} Plot;

static int roll(int salt, int a, int b, int sides)
{
    return (int)(hash_int(hash_int((uint64_t)salt, a), b) % (uint64_t)sides);
}

static Plot plot_at(int x, int width, int salt)
{
    int number = int_floor((double)x / width);
    int middle = number * width + width / 2 + roll(salt, number, 0, 5) - 2;
    return (Plot){abs(x - middle), roll(salt, number, 1, 4), roll(salt, number, 2, 4)};
}

/* These give a height in rows above the horizon. */
static int mesas(int x)
{
    Plot plot = plot_at(x, 31, 7);
    int beyond = plot.distance - (1 + 2 * plot.size);
    if (beyond <= 0)
        return 3 + plot.stature;
    return int_max(2 - (beyond - 1) / 3, 0);
}

static int stalagmites(int x)
{
    Plot plot = plot_at(x, 19, 2);
    return int_max(1 + plot.stature - plot.distance, 0);
}

static int stalactites(int x)
{
    Plot plot = plot_at(x, 13, 3);
    return int_max(2 + plot.stature - plot.distance, 1);
}

static int battlements(int x)
{
    Plot plot = plot_at(x, 29, 4);
    if (plot.distance > 4)
        return 0;
    return 3 + plot.stature * 2 / 3 + (plot.distance < 1 || plot.distance > 2);
}

static const struct {
    Paper paper;
    int (*floor)(int x), (*roof)(int x);
    char rising, falling; /* the outline at the foot of a step */
    int stars;            /* one in so many cells */
    const char *emblem;
    Pen emblem_pen;
} SKIES[THEME_COUNT] = {
    [THEME_CANYON] = {PAPER_CANYON, mesas, NULL, '/', '\\', 40, "     ~~~~~~\n~~~~~~~~   ~~~"},
    [THEME_MINE] = {PAPER_MINE, stalagmites, stalactites, '/', '\\', 30, ""},
    [THEME_FORT] = {PAPER_FORT, battlements, NULL, '|', '|', 22, " ,-,\n( (\n `-'", PEN_STAR},
};

int sky_horizon(int rows)
{
    return rows / 2;
}

Paper sky_land_paper(Theme theme)
{
    return (Paper)(SKIES[theme].paper + SKY_BANDS);
}

static void draw_bands(Canvas *canvas, Theme theme)
{
    int horizon = sky_horizon(canvas->rows);
    for (int row = 0; row < canvas->rows; row++) {
        /* The bands narrow towards the horizon, as a sunset's do. */
        double depth = greater(1 - (horizon - row - 0.5) / lesser(horizon, FULL_ROWS * 0.6), 0);
        int band = row < horizon ? int_floor(SKY_BANDS * depth * sqrt(depth)) : SKY_BANDS;
        Ink ink = ink_of(PEN_PLAIN, (Paper)((int)SKIES[theme].paper + band));
        canvas_fill(canvas, (Rect){0, row, canvas->columns, 1}, ' ', ink);
    }
}

static void draw_stars(Canvas *canvas, Theme theme)
{
    int rarity = SKIES[theme].stars;
    for (int row = 0; row < int_max(canvas->rows / 4, canvas->rows / 2 - 9); row++)
        for (int column = roll(1, 0, row, rarity); column < canvas->columns;
             column += 4 + roll(1, column, row, 2 * rarity))
            canvas_draw(canvas, column, row, column % 2 ? '\'' : '`', PEN_PLAIN);
    canvas_stamp(canvas, canvas->columns - 15, canvas->rows / 20, SKIES[theme].emblem,
                 SKIES[theme].emblem_pen);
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
    int slope = profile.right > profile.left ? SKIES[theme].rising : SKIES[theme].falling;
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
    Ink land = ink_of(PEN_PLAIN, sky_land_paper(theme));
    int horizon = sky_horizon(canvas->rows);
    Profile floor = {0}, roof = {0};
    draw_bands(canvas, theme);
    draw_stars(canvas, theme);
    for (int column = -2; column < canvas->columns; column++) {
        floor = advance(floor, shrink(SKIES[theme].floor(column + 1 + drift), canvas->rows));
        if (SKIES[theme].roof)
            roof = advance(roof, shrink(SKIES[theme].roof(column + 1 + drift), canvas->rows));
        canvas_fill(canvas, (Rect){column, horizon - floor.here, 1, floor.here}, ' ', land);
        canvas_fill(canvas, (Rect){column, 0, 1, roof.here}, ' ', land);
        if (outlined) {
            outline_floor(canvas, theme, column, floor);
            outline_roof(canvas, column, roof);
        }
    }
}
