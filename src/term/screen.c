#include "term/screen.h"

#include "base/charset.h"
#include "base/memory.h"
#include "base/vec.h"
#include "term/palette.h"
#include "term/patch.h"
#include "term/squeeze.h"
#include "term/terminfo.h"

#include <errno.h>
#include <string.h>

#define RESET_RENDITION "\033[m"
#define HOME "\033[H"
#define RESET_MARGINS "\033[r"
#define LINE_FEEDS "\n\n\n\n" /* as many as are shorter than an address */

/* No frame holds this, so ncurses paints over it. */
#define UNKNOWN_CELL ('?' | A_BLINK)

/* A change of more cells than so many rows have is left to ncurses, which sends fewer bytes. */
#define MOST_PATCHED_ROWS 6
#define BYTES_PER_PATCH 3 /* in a large change */

/* ncurses is told of a row only when it has work to do, which in most frames it has not. */
typedef struct {
    bool ascii;
    bool stdscr_stale; /* it lacks what the row should show */
    bool curscr_stale; /* it lacks what shifts and patches have put on the terminal */
} RowState;

struct Screen {
    SCREEN *curses;
    const char *type;
    FILE *spool;
    Buffer spooled, enter_sequence, leave_sequence;
    Palette palette;
    Squeezer squeezer;
    int columns, rows;
    bool can_shift, has_ich, is_stale;
    Canvas shown;
    uint32_t *cells, *wanted; /* what the terminal shows and should show, as curses has it */
    chtype *line;             /* scratch: one row, as curses takes it */
    RowState *row_states;
    bool needs_curses; /* this frame has changes that patches do not cover */
    PatchList patches;
    int first_row;  /* where the last frame stopped short, or 0 */
    int cursor_row; /* while rows are being shifted */
    int shift;      /* of the last row that was tried */
    bool inserting; /* the terminal is in insert mode */
};

static void build_enter_leave(Screen *screen)
{
    terminfo_add(&screen->enter_sequence, "smcup");
    terminfo_add(&screen->enter_sequence, "civis");
    buffer_puts(&screen->leave_sequence, RESET_RENDITION RESET_MARGINS);
    /* Clearing also serves a terminal that has been told to refuse its second screen. */
    buffer_puts(&screen->leave_sequence, HOME "\033[J");
    terminfo_add(&screen->leave_sequence, "rmcup");
    terminfo_add(&screen->leave_sequence, "cnorm");
}

static void configure_curses(void)
{
    typeahead(-1);
    /* Until it has been through this once, ncurses flushes at every move of the cursor. */
    endwin();
    refresh();
}

Screen *screen_open(bool color, Error *error)
{
    FILE *spool = terminfo_open_spool();
    if (!spool) {
        error_set(error, (Place){0}, "cannot make a buffer for the screen: %s", strerror(errno));
        return NULL;
    }
    charset_choose();
    charset_enter();
    SCREEN *curses = terminfo_start(spool, error);
    charset_leave();
    if (!curses) {
        fclose(spool);
        return NULL;
    }
    Screen *screen = memory_zeroed(1, sizeof *screen);
    screen->curses = curses;
    screen->type = termname();
    screen->spool = spool;
    screen->has_ich = terminfo_has("ich");
    screen->can_shift = terminfo_has("dch") && (screen->has_ich || terminfo_has("smir"));
    palette_init(&screen->palette, color);
    build_enter_leave(screen);
    configure_curses();
    return screen;
}

void screen_close(Screen *screen)
{
    endwin();
    delscreen(screen->curses);
    fclose(screen->spool);
    buffer_free(&screen->spooled);
    buffer_free(&screen->enter_sequence);
    buffer_free(&screen->leave_sequence);
    canvas_free(&screen->shown);
    free(screen->cells);
    free(screen->line);
    free(screen->row_states);
    free(screen->patches.items);
    free(screen);
}

int screen_colors(const Screen *screen)
{
    return screen->palette.colors;
}

const char *screen_type(const Screen *screen)
{
    return screen->type;
}

const char *screen_enter_sequence(const Screen *screen)
{
    return buffer_text(&screen->enter_sequence);
}

const char *screen_leave_sequence(const Screen *screen)
{
    return buffer_text(&screen->leave_sequence);
}

void screen_reset(Screen *screen, int columns, int rows)
{
    size_t width = (size_t)columns, area = width * (size_t)rows;
    screen->columns = columns;
    screen->rows = rows;
    screen->cells = memory_resize(screen->cells, 2 * area * sizeof *screen->cells);
    screen->wanted = screen->cells + area;
    screen->row_states =
        memory_resize(screen->row_states, (size_t)rows * sizeof *screen->row_states);
    screen->line = memory_resize(screen->line, width * sizeof *screen->line);
    screen->is_stale = true;
    resize_term(rows, columns);
}

static bool fits_shown(const Screen *screen, const Canvas *canvas)
{
    return !screen->is_stale && canvas->columns == screen->shown.columns &&
           canvas->rows == screen->shown.rows;
}

static bool shows_row(const Screen *screen, const Canvas *canvas, int row)
{
    size_t size = (size_t)canvas->columns * sizeof(Mark);
    return memcmp(canvas_row(canvas, row), canvas_row(&screen->shown, row), size) == 0;
}

bool screen_shows(const Screen *screen, const Canvas *canvas)
{
    bool same = fits_shown(screen, canvas);
    for (int row = 0; same && row < int_min(canvas->rows, screen->rows); row++)
        same = shows_row(screen, canvas, row);
    return same;
}

static uint32_t *row_of(const Screen *screen, uint32_t *cells, int row)
{
    return cells + (ptrdiff_t)row * screen->columns;
}

/* Turns marks into cells, with a question mark for each that is not ASCII. True if all were. */
static bool translate_row(Screen *screen, const Mark *marks, int count, uint32_t *cells)
{
    bool all_ascii = true;
    for (int column = 0, columns = screen->columns; column < columns; column++) {
        Mark mark = column < count ? marks[column] : (Mark){' ', INK_PLAIN};
        if (mark.glyph < ' ' || mark.glyph > '~') {
            mark.glyph = '?';
            all_ascii = false;
        }
        cells[column] = mark.glyph |
                        (uint32_t)palette_attributes(&screen->palette, mark.ink, mark.glyph == ' ');
    }
    return all_ascii;
}

/* Replaces the question marks with the glyphs that are not ASCII. */
static void draw_unicode(Screen *screen, const Mark *marks, int count, int row)
{
#ifdef HAVE_NCURSESW
    for (int column = 0; column < int_min(count, screen->columns); column++) {
        int width = column + 1 < count && !marks[column + 1].glyph ? 2 : 1;
        if (marks[column].glyph <= '~' || column + width > screen->columns)
            continue;
        cchar_t cell;
        setcchar(&cell, glyph_text(marks[column].glyph).characters,
                 screen->line[column] & A_ATTRIBUTES, (short)PAIR_NUMBER(screen->line[column]),
                 NULL);
        mvadd_wchnstr(row, column, &cell, 1);
    }
#else
    (void)screen, (void)marks, (void)count, (void)row;
#endif
}

static void put_row(Screen *screen, WINDOW *window, int row, const uint32_t *cells)
{
    for (int column = 0; column < screen->columns; column++)
        screen->line[column] = cells[column];
    mvwaddchnstr(window, row, 0, screen->line, screen->columns);
}

/* Has ncurses send whatever the terminal still lacks. curscr is what it believes to be there. */
static void send_by_curses(Screen *screen, Buffer *output)
{
    for (int row = 0; row < screen->rows; row++) {
        RowState *state = &screen->row_states[row];
        uint32_t *cells = row_of(screen, screen->cells, row);
        const uint32_t *wanted = row_of(screen, screen->wanted, row);
        if (state->curscr_stale)
            put_row(screen, curscr, row, cells);
        if (!state->stdscr_stale)
            continue;
        put_row(screen, stdscr, row, wanted);
        if (!state->ascii)
            draw_unicode(screen, canvas_row(&screen->shown, row), screen->shown.columns, row);
        memcpy(cells, wanted, (size_t)screen->columns * sizeof *cells);
        state->stdscr_stale = state->curscr_stale = false;
    }
    /* The cursor rests where shifts can borrow it and put it back. */
    move(0, 0);
    refresh();
    terminfo_take_spool(screen->spool, &screen->spooled);
    squeeze(&screen->squeezer, buffer_text(&screen->spooled), screen->spooled.length, output);
    screen->needs_curses = false;
}

/* Inserts by insert mode, which stays on until the last row of the frame has been shifted. */
static void insert_blanks(Screen *screen, int count, Buffer *output)
{
    if (!screen->inserting)
        terminfo_add(output, "smir");
    screen->inserting = true;
    buffer_printf(output, "%*s\r", count, "");
}

/* Slides a row on the terminal: to the left, for a positive shift. */
static void shift_row(Screen *screen, int row, int shift, Buffer *output)
{
    if (row - screen->cursor_row <= (int)strlen(LINE_FEEDS))
        buffer_add(output, LINE_FEEDS, (size_t)(row - screen->cursor_row));
    else
        terminfo_add_with(output, "cup", row, 0);
    screen->cursor_row = row;
    if (shift < 0 && !screen->has_ich)
        insert_blanks(screen, -shift, output);
    else if (abs(shift) == 1)
        buffer_puts(output, shift > 0 ? "\033[P" : "\033[@");
    else
        buffer_printf(output, "\033[%d%c", abs(shift), shift > 0 ? 'P' : '@');
    uint32_t *cells = row_of(screen, screen->cells, row);
    int kept = int_max(screen->columns - abs(shift), 0), gap = screen->columns - kept;
    memmove(cells + (shift > 0 ? 0 : gap), cells + (shift > 0 ? gap : 0),
            (size_t)kept * sizeof *cells);
    for (int i = 0; i < gap; i++)
        cells[i + (shift > 0 ? kept : 0)] = UNKNOWN_CELL;
    screen->row_states[row].curscr_stale = true;
}

static Rendition rendition_of(const Palette *palette, uint32_t cell)
{
    int pair = PAIR_NUMBER(cell);
    return (Rendition){.foreground = palette->pairs[pair].foreground + 1,
                       .background = palette->pairs[pair].background + 1,
                       .bold = (cell & A_BOLD) != 0,
                       .dim = (cell & A_DIM) != 0,
                       .reverse = (cell & A_REVERSE) != 0};
}

/* Shifts the row if that helps, and lists the cells that the terminal then lacks. */
static void find_patches(Screen *screen, int row, Buffer *output)
{
    const uint32_t *before = row_of(screen, screen->cells, row);
    const uint32_t *after = row_of(screen, screen->wanted, row);
    if (screen->can_shift)
        screen->shift = patch_find_shift(before, after, screen->columns, screen->shift);
    if (screen->shift)
        shift_row(screen, row, screen->shift, output);
    for (int column = 0, columns = screen->columns; column < columns; column++)
        if (before[column] != after[column])
            LIST_PUSH(screen->patches, (Patch){row, column, (char)(after[column] & A_CHARTEXT),
                                               rendition_of(&screen->palette, after[column])});
}

static void draw_row(Screen *screen, const Canvas *canvas, int row, Buffer *output)
{
    const Mark *marks = canvas_row(canvas, row);
    RowState *state = &screen->row_states[row];
    bool was_ascii = state->ascii;
    state->ascii =
        translate_row(screen, marks, canvas->columns, row_of(screen, screen->wanted, row));
    state->stdscr_stale = true;
    memcpy(canvas_row(&screen->shown, row), marks, (size_t)canvas->columns * sizeof *marks);
    if (was_ascii && state->ascii && row < screen->rows - 1)
        find_patches(screen, row, output);
    else
        screen->needs_curses = true;
}

static void send_patches(Screen *screen, Buffer *output)
{
    LIST_EACH (const Patch, patch, screen->patches) {
        row_of(screen, screen->cells, patch->row)[patch->column] =
            row_of(screen, screen->wanted, patch->row)[patch->column];
        screen->row_states[patch->row].curscr_stale = true;
    }
    patch_send(&screen->patches, screen->columns, &screen->squeezer, output);
}

/* Draws the rows that differ, until `room` is used up. Returns whether it went through them all. */
static bool draw_changes(Screen *screen, const Canvas *canvas, int room, Buffer *output)
{
    int rows = int_min(canvas->rows, screen->rows), first = screen->first_row, row = first;
    screen->cursor_row = 0;
    for (; row < rows && screen->patches.count <= room / BYTES_PER_PATCH; row++)
        if (!shows_row(screen, canvas, row))
            draw_row(screen, canvas, row, output);
    screen->first_row = row < rows ? row : 0;
    if (screen->inserting)
        terminfo_add(output, "rmir");
    screen->inserting = false;
    bool patches =
        screen->patches.count > 0 && screen->patches.count <= MOST_PATCHED_ROWS * screen->columns;
    if (patches)
        send_patches(screen, output);
    screen->needs_curses |= screen->patches.count > 0;
    if (patches || screen->cursor_row)
        buffer_puts(output, HOME);
    screen->patches.count = 0;
    return first == 0 && row == rows;
}

static void draw_whole(Screen *screen, const Canvas *canvas, Buffer *output)
{
    terminfo_take_spool(screen->spool, &screen->spooled);
    buffer_puts(output, RESET_RENDITION RESET_MARGINS);
    screen->squeezer = (Squeezer){0};
    screen->is_stale = false;
    screen->first_row = 0;
    canvas_reset(&screen->shown, canvas->columns, canvas->rows);
    palette_clear(&screen->palette);
    memset(screen->row_states, 0, (size_t)screen->rows * sizeof *screen->row_states);
    screen->needs_curses = true;
    erase();
    clearok(curscr, TRUE);
    for (int row = 0; row < int_min(canvas->rows, screen->rows); row++)
        draw_row(screen, canvas, row, output);
}

bool screen_draw(Screen *screen, const Canvas *canvas, int room, Buffer *output)
{
    bool afresh = !fits_shown(screen, canvas);
    bool whole = afresh || draw_changes(screen, canvas, room, output);
    if (afresh || screen->palette.exhausted)
        draw_whole(screen, canvas, output);
    if (screen->needs_curses) {
        charset_enter();
        send_by_curses(screen, output);
        charset_leave();
    }
    return whole;
}
