#include "bench/heist_plot.h"

#include "bench/measure.h"

#include <stdio.h>

enum { LEFT = 50, BOTTOM = 340, WIDTH = 560, HEIGHT = 300, MOST_SECONDS = 280, MOST_ENEMIES = 35 };

static const char *const COLORS[HEIST_GRADES] = {"#56b4e9", "#009e73", "#e69f00", "#d55e00",
                                                 "#5d3a9b"};

static double x_of(double seconds)
{
    return (double)LEFT + (double)WIDTH * seconds / (double)MOST_SECONDS;
}

static double y_of(double enemies)
{
    return (double)BOTTOM - (double)HEIGHT * enemies / (double)MOST_ENEMIES;
}

static void draw_axes(FILE *out)
{
    for (int seconds = 0; seconds <= MOST_SECONDS; seconds += 60)
        fprintf(out, "<path d='M%.0f %dv-%d' stroke='#ddd'/><text x='%.0f' y='%d'>%d:00</text>\n",
                x_of(seconds), BOTTOM, HEIGHT, x_of(seconds), BOTTOM + 16, seconds / 60);
    for (int enemies = 0; enemies <= MOST_ENEMIES; enemies += 10)
        fprintf(out, "<path d='M%d %.0fh%d' stroke='#ddd'/><text x='%d' y='%.0f'>%d</text>\n", LEFT,
                y_of(enemies), WIDTH, LEFT - 14, y_of(enemies) + 4, enemies);
    fprintf(out, "<text x='%d' y='%d'>par</text>\n", LEFT + WIDTH / 2, BOTTOM + 34);
    fprintf(out, "<text transform='translate(16 %d) rotate(-90)'>enemies at the start</text>\n",
            BOTTOM - HEIGHT / 2);
    for (int grade = 0; grade < HEIST_GRADES; grade++)
        fprintf(out,
                "<circle cx='%d' cy='20' r='4' fill='%s'/><text x='%d' y='24'>grade %d</text>\n",
                LEFT + 80 * grade, COLORS[grade], LEFT + 80 * grade + 34, grade + 1);
}

void heist_plot(const char *path, const Walkthrough *walks, int count)
{
    FILE *out = fopen(path, "w");
    require(out, "cannot write the plot");
    fputs(
        "<svg xmlns='http://www.w3.org/2000/svg' width='630' height='384' font-family='sans-serif' font-size='12' text-anchor='middle'>\n<rect width='630' height='384' fill='white'/>\n",
        out);
    draw_axes(out);
    /* Each is moved a little, so that equal ones do not hide each other. */
    Random random = random_stream(0, 0);
    for (int i = 0; i < count; i++) {
        double x = x_of(walks[i].par + 4 * (random_unit(&random) - 0.5));
        double y = y_of(walks[i].enemies + 0.6 * (random_unit(&random) - 0.5));
        fprintf(out, "<circle cx='%.0f' cy='%.0f' r='3.5' fill='%s' opacity='0.75'/>\n", x, y,
                COLORS[i % HEIST_GRADES]);
    }
    fputs("</svg>\n", out);
    require(fclose(out) == 0, "cannot write the plot");
}
