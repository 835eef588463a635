/* Whatever tricks shorten a frame, the terminal must end up showing exactly the canvas. */
#include "emulator.h"
#include "support/check.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/vec.h"
#include "term/screen.h"
#include "term/squeeze.h"

#include <limits.h>
#include <locale.h>

enum { COLUMNS = 64, ROWS = 18, LAND = 256 };

typedef struct {
    Screen *screen;
    Emulator emulator;
    Canvas canvas;
    Buffer frame;
    Random random;
    Mark land[ROWS][LAND];
} Bench;

static Bench *open_bench(const char *type, const char *locale, bool color)
{
    Bench *bench = memory_zeroed(1, sizeof *bench);
    Error error;
    setenv("TERM", type, 1);
    setenv("LC_ALL", locale, 1);
    bench->screen = screen_open(color, &error);
    assert_that(bench->screen, "%s", error.text);
    screen_reset(bench->screen, COLUMNS, ROWS);
    emulator_open(&bench->emulator, COLUMNS, ROWS);
    canvas_reset(&bench->canvas, COLUMNS, ROWS);
    bench->random = random_stream(7, 0);
    return bench;
}

static void close_bench(Bench *bench)
{
    screen_close(bench->screen);
    emulator_close(&bench->emulator);
    canvas_free(&bench->canvas);
    buffer_free(&bench->frame);
    free(bench);
}

static bool holds_glyph(const VTermScreenCell *cell, uint32_t glyph)
{
    GlyphText text = glyph_text(glyph);
    int i = 0;
    while (text.characters[i] && cell->chars[i] == (uint32_t)text.characters[i])
        i++;
    return !text.characters[i] && !cell->chars[i];
}

static void check_cell(Bench *bench, int column, int row)
{
    Mark mark = canvas_get(&bench->canvas, column, row);
    const InkStyle *style = ink_style(mark.ink);
    VTermScreenCell cell = emulator_cell(&bench->emulator, column, row);
    int colors = screen_colors(bench->screen);
    InkColours colours = ink_colours(style, colors);
    int foreground = colours.foreground, background = colours.background;
    bool reverse = style->reverse;
    /* PuTTY's description has ncurses swap the colours itself, which looks the same. */
    if (reverse && colors == 256 && !cell.attrs.reverse) {
        foreground = style->background;
        background = style->foreground;
        reverse = false;
    }
    bool right = holds_glyph(&cell, mark.glyph) && cell.attrs.reverse == reverse &&
                 emulator_color(cell.bg) == background;
    if (mark.glyph != ' ' || reverse)
        right &= emulator_color(cell.fg) == foreground && cell.attrs.bold == style->bold;
    assert_that(right || !mark.glyph, "%s: cell %d,%d is not '%c' in ink %d:\n%s", getenv("TERM"),
                column, row, mark.glyph, mark.ink, emulator_text(&bench->emulator));
}

static size_t draw_and_check(Bench *bench)
{
    buffer_clear(&bench->frame);
    assert_true(screen_draw(bench->screen, &bench->canvas, INT_MAX, &bench->frame));
    emulator_feed(&bench->emulator, buffer_text(&bench->frame), bench->frame.length);
    assert_true(screen_shows(bench->screen, &bench->canvas));
    assert_string_equal(setlocale(LC_CTYPE, NULL), "C"); /* in which scripts must run */
    for (int row = 0; row < bench->canvas.rows; row++)
        for (int column = 0; column < bench->canvas.columns; column++)
            check_cell(bench, column, row);
    return bench->frame.length;
}

static int roll(Bench *bench, int low, int high)
{
    return (int)random_between(&bench->random, low, high);
}

/* Runs of like cells, as terrain has, in the inks from `first` on. */
static void make_land(Bench *bench, int first)
{
    for (int row = 0; row < ROWS; row++) {
        Mark mark = {' ', INK_PLAIN};
        for (int column = 0; column < LAND; column++) {
            if (roll(bench, 0, row) == 0)
                mark = (Mark){(uint32_t) "   #.|"[roll(bench, 0, 5)],
                              (Ink)((first + roll(bench, 0, 60)) % INK_COUNT)};
            bench->land[row][column] = mark;
        }
    }
}

static void view_land(Bench *bench, int left, int top)
{
    for (int row = 0; row < bench->canvas.rows; row++) {
        for (int column = 0; column < bench->canvas.columns; column++) {
            Mark mark = bench->land[(top + row) % ROWS][(left + column) % LAND];
            canvas_put(&bench->canvas, column, row, mark.glyph, mark.ink);
        }
    }
}

static void resize(Bench *bench, int columns, int rows)
{
    emulator_resize(&bench->emulator, columns, rows);
    screen_reset(bench->screen, columns, rows);
    canvas_reset(&bench->canvas, columns, rows);
}

/* It goes through more inks than there are colour pairs. */
static void wander(Bench *bench)
{
    for (int frame = 0, left = 5000, top = 5000; frame < 240; frame++) {
        if (frame % 16 == 0)
            make_land(bench, frame * 3);
        if (frame >= 200 && frame % 10 == 0)
            resize(bench, roll(bench, 2, 90), roll(bench, 2, 30));
        left += roll(bench, -5, 5);
        top += roll(bench, 0, 3) ? 0 : roll(bench, -2, 2);
        view_land(bench, left, top);
        for (int sprite = 0; sprite < 6; sprite++)
            canvas_draw(&bench->canvas, roll(bench, 0, COLUMNS), roll(bench, 0, ROWS), '@',
                        PEN_PLAYER);
        draw_and_check(bench);
    }
}

TEST(a_wandering_camera_is_shown_exactly_on_every_kind_of_terminal)
{
    const struct {
        const char *type;
        bool color;
        int colors;
    } kinds[] = {
        {"xterm-256color", true, 256},
        {"screen-256color", true, 256},
        {"xterm-direct", true, 256},
        {"konsole-direct", true, 256},
        {"no-such-type", true, 256},
        {"putty-256color", true, 256},
        {"konsole-256color", true, 256},
        {"vt102", true, 0},
        {"xterm", true, 8},
        {"linux", true, 8},
        {"vt100", true, 0},
        {"xterm-256color", false, 0},
    };
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Bench *bench = open_bench(kinds[i].type, i % 2 ? "C.UTF-8" : "C", kinds[i].color);
        assert_int_equal(screen_colors(bench->screen), kinds[i].colors);
        wander(bench);
        close_bench(bench);
    }
}

/* A machine without the direct-colour descriptions shows the test above an xterm instead. */
TEST(each_spelling_of_a_direct_colour_is_sent_as_one_of_256)
{
    static const char *const SPELLINGS[] = {
        "\033[38:2::0:0:215m\033[48:2::0:0:17m#",
        "\033[38:2:0:0:215m\033[48:2:0:0:17m#",
        "\033[38;2;0;0;215m\033[48;2;0;0;17m#",
    };
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        Buffer sent = {0};
        squeeze(&(Squeezer){0}, SPELLINGS[i], strlen(SPELLINGS[i]), &sent);
        assert_string_equal(buffer_text(&sent), "\033[38;5;215;48;5;17m#");
        buffer_free(&sent);
    }
}

TEST(scrolling_costs_a_fraction_of_painting)
{
    Bench *bench = open_bench("xterm-256color", "C", true);
    make_land(bench, PEN_COUNT);
    view_land(bench, 0, 0);
    size_t painted = draw_and_check(bench);
    view_land(bench, 1, 0);
    assert_true(draw_and_check(bench) < painted / 6);
    close_bench(bench);
}

static size_t bytes_to_pan(const char *type, bool color, int step)
{
    Bench *bench = open_bench(type, "C", color);
    make_land(bench, PEN_COUNT);
    size_t bytes = 0;
    for (int frame = 0; frame < 40; frame++) {
        view_land(bench, 100 + step * frame, 0);
        canvas_stamp(&bench->canvas, 10 + frame, 4, "@.\n@..\n@...\n@..\n@.", PEN_PLAYER);
        size_t sent = draw_and_check(bench);
        bytes += frame ? sent : 0;
    }
    close_bench(bench);
    return bytes;
}

/* The descriptions of these have no "ich", and a VT100 cannot shift a row at all. */
TEST(a_terminal_that_cannot_insert_blanks_is_sent_about_as_little_as_an_xterm)
{
    static const char *const TYPES[] = {"putty-256color", "konsole-256color"};
    for (int step = -1; step <= 1; step++) {
        size_t usual = bytes_to_pan("xterm-256color", true, step);
        for (int i = 0; i < COUNT_OF(TYPES); i++)
            assert_in_range(bytes_to_pan(TYPES[i], true, step), 1, usual + usual / 20);
    }
    size_t plain = bytes_to_pan("xterm", false, 0);
    assert_in_range(bytes_to_pan("vt100", false, 0), 1, plain + plain / 20);
}

TEST(a_large_change_can_go_in_parts_and_no_row_is_starved)
{
    Bench *bench = open_bench("xterm-256color", "C", true);
    make_land(bench, PEN_COUNT);
    draw_and_check(bench);
    uint32_t last = 0;
    for (int part = 0; part < ROWS && last != 'x'; part++) {
        view_land(bench, 20 * part, 0);
        canvas_draw(&bench->canvas, 0, ROWS - 1, 'x', PEN_PLAYER);
        buffer_clear(&bench->frame);
        assert_false(screen_draw(bench->screen, &bench->canvas, 300, &bench->frame));
        emulator_feed(&bench->emulator, buffer_text(&bench->frame), bench->frame.length);
        last = emulator_cell(&bench->emulator, 0, ROWS - 1).chars[0];
    }
    assert_int_equal(last, 'x');
    draw_and_check(bench);
    close_bench(bench);
}

TEST(a_run_of_one_glyph_is_written_out)
{
    Bench *bench = open_bench("xterm-256color", "C", true);
    canvas_fill(&bench->canvas, (Rect){0, 3, 30, 1}, '#', INK_PLAIN);
    draw_and_check(bench);
    assert_contains(bench->frame.data, "##############################");
    close_bench(bench);
}

TEST(wide_glyphs_and_combining_marks_come_and_go)
{
#ifdef HAVE_NCURSESW
    Bench *bench = open_bench("xterm-256color", "C.UTF-8", true);
    make_land(bench, 0);
    for (int frame = 0; frame < 100; frame++) {
        view_land(bench, frame, 0);
        int start = roll(bench, 0, 2) * COLUMNS;
        Mark *marks = &bench->canvas.marks[start + roll(bench, 0, COLUMNS - 3)];
        marks[0].glyph = 0xe9;
        marks[1].glyph = 0x6f22;
        marks[2] = (Mark){0, marks[1].ink};
        canvas_combine(&bench->canvas, (int)(marks - bench->canvas.marks) % COLUMNS + frame % 2,
                       start / COLUMNS, 0x323);
        canvas_draw(&bench->canvas, COLUMNS - 1, 5, 'e', PEN_TEXT);
        canvas_combine(&bench->canvas, COLUMNS - 1, 5, 0x300 + (uint32_t)frame % 3);
        draw_and_check(bench);
    }
    close_bench(bench);
#else
    skip();
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wandering_camera_is_shown_exactly_on_every_kind_of_terminal),
        cmocka_unit_test(each_spelling_of_a_direct_colour_is_sent_as_one_of_256),
        cmocka_unit_test(scrolling_costs_a_fraction_of_painting),
        cmocka_unit_test(a_terminal_that_cannot_insert_blanks_is_sent_about_as_little_as_an_xterm),
        cmocka_unit_test(a_large_change_can_go_in_parts_and_no_row_is_starved),
        cmocka_unit_test(a_run_of_one_glyph_is_written_out),
        cmocka_unit_test(wide_glyphs_and_combining_marks_come_and_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
