/* Prints a frame of a stored win as SVG, as a terminal with 256 colours would show it. draw.sh
 * builds and runs this. */
#include "run/run.h"
#include "view/hud.h"
#include "view/scene.h"

enum { COLUMNS = 80, ROWS = 24, CELL_WIDTH = 10, CELL_HEIGHT = 20, BASELINE = 15 };

/* From 16 on, the 256 are a cube of colours and then a ramp of greys. */
static unsigned rgb(int colour)
{
    static const unsigned LEVELS[] = {0, 95, 135, 175, 215, 255};
    if (colour >= 232)
        return (unsigned)(8 + 10 * (colour - 232)) * 0x010101;
    int cube = int_max(colour - 16, 0);
    return LEVELS[cube / 36] << 16 | LEVELS[cube / 6 % 6] << 8 | LEVELS[cube % 6];
}

static unsigned paper_at(const Canvas *canvas, int column, int row)
{
    const InkStyle *style = ink_style(canvas_get(canvas, column, row).ink);
    return rgb(style->reverse ? style->foreground : style->background);
}

static void print_papers(const Canvas *canvas, int row)
{
    for (int left = 0, right = 0; left < COLUMNS; left = right) {
        unsigned paper = paper_at(canvas, left, row);
        while (right < COLUMNS && paper_at(canvas, right, row) == paper)
            right++;
        printf("<rect x='%d' y='%d' width='%d' height='%d' fill='#%06x'/>\n", left * CELL_WIDTH,
               row * CELL_HEIGHT, (right - left) * CELL_WIDTH, CELL_HEIGHT, paper);
    }
}

/* Each word is stretched over its cells, so that the grid holds in any font. */
static void print_word(const Mark *marks, int left, int right, int row)
{
    const InkStyle *style = ink_style(marks[left].ink);
    printf("<text x='%d' y='%d' textLength='%d' fill='#%06x'%s>", left * CELL_WIDTH,
           row * CELL_HEIGHT + BASELINE, (right - left) * CELL_WIDTH,
           rgb(style->reverse ? style->background : style->foreground),
           style->bold ? " font-weight='bold'" : "");
    for (int column = left; column < right; column++) {
        int glyph = (int)marks[column].glyph;
        if (glyph == '<' || glyph == '>' || glyph == '&' || glyph > '~')
            printf("&#%d;", glyph);
        else
            putchar(glyph);
    }
    puts("</text>");
}

static void print_words(const Canvas *canvas, int row)
{
    const Mark *marks = canvas_row(canvas, row);
    for (int left = 0, right = 0; left < COLUMNS; left = int_max(right, left + 1)) {
        right = left;
        while (right < COLUMNS && marks[right].glyph > ' ' && marks[right].ink == marks[left].ink)
            right++;
        if (right > left)
            print_word(marks, left, right, row);
    }
}

static void print_svg(const Canvas *canvas)
{
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
           "shape-rendering='crispEdges' font-size='16.6' "
           "font-family='DejaVu Sans Mono, Menlo, Consolas, monospace'>\n",
           COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT, COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT);
    for (int row = 0; row < ROWS; row++)
        print_papers(canvas, row);
    for (int row = 0; row < ROWS; row++)
        print_words(canvas, row);
    puts("</svg>");
}

static void draw(Canvas *canvas, Scene *scene, const World *world)
{
    static const Placeholder KEYS[] = {
        {"right", "right"}, {"down", "down"}, {"jump", "space"}, {"throw", "f"}, {"use", "e"}};
    SceneOptions options = {.wording = {KEYS, COUNT_OF(KEYS)}, .shaded = true};
    canvas_reset(canvas, COLUMNS, ROWS);
    scene_draw(scene, canvas, world, &options);
    hud_draw(canvas, world,
             &(Hud){.hint = "arrows run   space jumps   v sneaks   ? help", .throw_key = "f"});
}

/* Every frame is drawn, since the camera moves as it is. False if the tape ends too soon. */
static bool play(Run *run, int ticks_after_throw, Canvas *canvas)
{
    Scene scene = {0};
    for (bool thrown = false; ticks_after_throw > 0 && run_replay_step(run);
         ticks_after_throw -= thrown) {
        thrown |= world_happened(run->world, EVENT_THROW);
        scene_tick(&scene, run->world);
        draw(canvas, &scene, run->world);
    }
    scene_reset(&scene);
    return ticks_after_throw == 0 && canvas->marks;
}

int main(int count, char **words)
{
    Error error = {"usage: readme_picture LEVEL TAPE TICKS"};
    Replay win;
    Run *run =
        count == 4 ? run_open_named(&(RunOptions){.guest = true}, words[1], stderr, &error) : NULL;
    if (!run || !replay_load(&win, words[2], &error)) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    run->replay.tape = win.tape;
    Canvas canvas = {0};
    if (!play(run, (int)strtol(words[3], NULL, 10), &canvas)) {
        fprintf(stderr, "%s: it has no such moment (choose another level, or fewer ticks)\n",
                words[2]);
        return 1;
    }
    print_svg(&canvas);
    return 0;
}
