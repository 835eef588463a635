/* Prints a few seconds of a stored win as an animated SVG, as a terminal with 256 colours would
 * show them. draw.sh builds and runs this. */
#include "run/run.h"
#include "view/hud.h"
#include "view/scene.h"

#include <string.h>

enum { COLUMNS = 80, ROWS = 24, CELL_WIDTH = 10, CELL_HEIGHT = 20, BASELINE = 15 };
enum { FRAMES = 64, FRAME_TICKS = 6 };

/* An element of the picture is written once, however many frames have it. */
typedef struct {
    char *svg;
    bool is_text;
    uint64_t frames; /* a bit for each */
} Element;

static LIST(Element) elements;

/* Takes over the string. */
static void add(char *svg, bool is_text, int frame)
{
    LIST_EACH (Element, element, elements) {
        if (strcmp(element->svg, svg) == 0) {
            element->frames |= UINT64_C(1) << frame;
            free(svg);
            return;
        }
    }
    LIST_PUSH(elements, (Element){svg, is_text, UINT64_C(1) << frame});
}

/* From 16 on, the 256 are a cube of colours and then a ramp of greys. */
static unsigned rgb(int colour)
{
    static const unsigned LEVELS[] = {0, 95, 135, 175, 215, 255};
    if (colour >= 232)
        return (unsigned)(8 + 10 * (colour - 232)) * 0x010101;
    int cube = int_max(colour - 16, 0);
    return LEVELS[cube / 36] << 16 | LEVELS[cube / 6 % 6] << 8 | LEVELS[cube % 6];
}

static unsigned paper_of(Mark mark)
{
    const InkStyle *style = ink_style(mark.ink);
    return rgb(style->reverse ? style->foreground : style->background);
}

static unsigned pen_of(Mark mark)
{
    const InkStyle *style = ink_style(mark.ink);
    return rgb(style->reverse ? style->background : style->foreground);
}

static void add_papers(const Mark *marks, int row, int frame)
{
    for (int left = 0, right = 0; left < COLUMNS; left = right) {
        while (right < COLUMNS && paper_of(marks[right]) == paper_of(marks[left]))
            right++;
        add(string_format("<path d='M%d %dh%dv%dH%d' fill='#%06x'/>", left * CELL_WIDTH,
                          row * CELL_HEIGHT, (right - left) * CELL_WIDTH, CELL_HEIGHT,
                          left * CELL_WIDTH, paper_of(marks[left])),
            false, frame);
    }
}

/* Each word is stretched over its cells, so that the grid holds in any font. */
static char *word_svg(const Mark *marks, int left, int right, int row)
{
    Buffer svg = {0};
    buffer_printf(&svg, "<text x='%d' y='%d' textLength='%d' fill='#%06x'%s>", left * CELL_WIDTH,
                  row * CELL_HEIGHT + BASELINE, (right - left) * CELL_WIDTH, pen_of(marks[left]),
                  ink_style(marks[left].ink)->bold ? " class='b'" : "");
    for (int column = left; column < right; column++) {
        int glyph = (int)marks[column].glyph;
        bool is_plain = glyph <= '~' && !strchr("<>&", glyph);
        buffer_printf(&svg, is_plain ? "%c" : "&#%d;", glyph);
    }
    buffer_puts(&svg, "</text>");
    return svg.data;
}

static void add_words(const Mark *marks, int row, int frame)
{
    for (int left = 0, right = 0; left < COLUMNS; left = int_max(right, left + 1)) {
        right = left;
        while (right < COLUMNS && marks[right].glyph > ' ' &&
               ink_pen(marks[right].ink) == ink_pen(marks[left].ink) &&
               pen_of(marks[right]) == pen_of(marks[left]))
            right++;
        if (right > left)
            add(word_svg(marks, left, right, row), true, frame);
    }
}

static const char *display_in(uint64_t frames, int frame)
{
    return frames >> frame & 1 ? "inline" : "none";
}

/* A viewer that does not animate shows the middle frame. */
static void open_group(uint64_t frames)
{
    Buffer values = {0}, times = {0};
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame && !((frames >> frame ^ frames >> (frame - 1)) & 1))
            continue;
        buffer_printf(&values, "%s%s", frame ? ";" : "", display_in(frames, frame));
        buffer_printf(&times, "%s%.3g", frame ? ";" : "", frame / (double)FRAMES);
    }
    printf("<g display='%s'><animate attributeName='display' values='%s' keyTimes='%s' dur='%gs' "
           "calcMode='discrete' "
           "repeatCount='indefinite'/>",
           display_in(frames, FRAMES / 2), values.data, times.data,
           FRAMES * FRAME_TICKS * TICK_SECONDS);
    buffer_free(&values);
    buffer_free(&times);
}

/* Papers come first, and within each kind, elements that come and go together. */
static int compare_elements(const void *left, const void *right)
{
    const Element *a = left, *b = right;
    if (a->is_text != b->is_text)
        return a->is_text - b->is_text;
    return a->frames != b->frames ? (a->frames < b->frames ? 1 : -1) : strcmp(a->svg, b->svg);
}

static void print_svg(void)
{
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
           "shape-rendering='crispEdges' font-size='16.6' "
           "font-family='DejaVu Sans Mono, Menlo, Consolas, monospace'>\n"
           "<style>.b{font-weight:bold}</style>\n<g>",
           COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT, COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT);
    qsort(elements.items, (size_t)elements.count, sizeof(Element), compare_elements);
    uint64_t frames = UINT64_MAX;
    LIST_EACH (const Element, element, elements) {
        if (element->frames != frames) {
            frames = element->frames;
            puts("</g>");
            open_group(frames);
        }
        fputs(element->svg, stdout);
    }
    puts("</g>\n</svg>");
}

static void add_frame(Canvas *canvas, Scene *scene, const World *world, int frame)
{
    static const Placeholder KEYS[] = {{"right", "right"}, {"down", "down"}, {"jump", "space"},
                                       {"throw", "f"},     {"use", "e"},     {"sneak", "v"},
                                       {"aim", "b"}};
    canvas_reset(canvas, COLUMNS, ROWS);
    scene_draw(scene, canvas, world,
               &(SceneOptions){.wording = {KEYS, COUNT_OF(KEYS)}, .shaded = true});
    hud_draw(canvas, world,
             &(Hud){.keys = "v sneaks   z c look   ? help",
                    .throw_key = "f",
                    .aim_key = "b",
                    .sneaking = world->buttons & BUTTON_SNEAK});
    for (int row = 0; row < ROWS; row++) {
        add_papers(canvas_row(canvas, row), row, frame);
        add_words(canvas_row(canvas, row), row, frame);
    }
}

static bool play_to(Run *run, Scene *scene, int tick)
{
    while (run->world->tally.tick < tick) {
        if (run->world->status == STATUS_WON || !run_replay_step(run))
            return false;
        scene_tick(scene, run->world);
    }
    return true;
}

/* The camera stays where it is in the middle frame, since scrolling would make the file ten times
 * the size. False if the tape ends too soon. */
static bool film(Run *run, int first_tick)
{
    Scene scene = {0};
    Canvas canvas = {0};
    camera_snap(&scene.camera, run->world, COLUMNS, ROWS - 2);
    bool whole = play_to(run, &scene, first_tick + FRAMES / 2 * FRAME_TICKS);
    Camera camera = scene.camera;
    world_restore(run->world, run->world->beginning);
    scene_reset(&scene);
    for (int frame = 0; whole && frame < FRAMES; frame++) {
        whole = play_to(run, &scene, first_tick + frame * FRAME_TICKS);
        scene.camera = camera;
        add_frame(&canvas, &scene, run->world, frame);
    }
    scene_reset(&scene);
    canvas_free(&canvas);
    return whole;
}

int main(int count, char **words)
{
    Error error = {"usage: readme_picture LEVEL TAPE TICK"};
    Replay win;
    Run *run =
        count == 4 ? run_open_named(&(RunOptions){.guest = true}, words[1], stderr, &error) : NULL;
    if (!run || !replay_load(&win, words[2], &error)) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    run->replay.tape = win.tape;
    if (!film(run, (int)strtol(words[3], NULL, 10))) {
        fprintf(stderr, "%s: it ends too soon (choose an earlier tick)\n", words[2]);
        return 1;
    }
    print_svg();
    return 0;
}
