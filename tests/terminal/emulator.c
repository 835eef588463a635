#include "emulator.h"

#include <string.h>

static void collect_reply(const char *bytes, size_t length, void *context)
{
    buffer_add(&((Emulator *)context)->replies, bytes, length);
}

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    Emulator *emulator = context;
    if (property == VTERM_PROP_ALTSCREEN)
        emulator->alternate = value->boolean;
    if (property == VTERM_PROP_CURSORVISIBLE)
        emulator->cursor_visible = value->boolean;
    return 1;
}

void emulator_open(Emulator *emulator, int columns, int rows)
{
    static const VTermScreenCallbacks CALLBACKS = {.settermprop = note_property};
    *emulator = (Emulator){.vterm = vterm_new(rows, columns), .columns = columns, .rows = rows};
    vterm_set_utf8(emulator->vterm, 1);
    vterm_output_set_callback(emulator->vterm, collect_reply, emulator);
    emulator->screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_set_callbacks(emulator->screen, &CALLBACKS, emulator);
    vterm_screen_enable_altscreen(emulator->screen, 1);
    vterm_screen_reset(emulator->screen, 1);
}

void emulator_close(Emulator *emulator)
{
    vterm_free(emulator->vterm);
    buffer_free(&emulator->replies);
    buffer_free(&emulator->sequence);
    buffer_free(&emulator->text);
}

void emulator_resize(Emulator *emulator, int columns, int rows)
{
    emulator->columns = columns;
    emulator->rows = rows;
    vterm_set_size(emulator->vterm, rows, columns);
}

static void watch_sequence(Emulator *emulator, const char *sequence)
{
    int *pushed = &emulator->pushed[emulator->alternate];
    if (strcmp(sequence, "\033[>15u") == 0) {
        emulator->pushes++;
        *pushed += emulator->has_protocol;
    } else if (strcmp(sequence, "\033[<u") == 0 && *pushed) {
        --*pushed;
    } else if (strcmp(sequence, "\033[?u") == 0 && emulator->has_protocol) {
        buffer_printf(&emulator->replies, "\033[?%du", *pushed ? 15 : 0);
    } else if (strncmp(sequence, "\033[?1004", 7) == 0) {
        emulator->reports_focus = sequence[7] == 'h';
    } else if (strncmp(sequence, "\033[?1002", 7) == 0) {
        emulator->reports_mouse = sequence[7] == 'h';
    } else if (strncmp(sequence, "\033[?1006", 7) == 0) {
        emulator->decimal_mouse = sequence[7] == 'h';
    } else if (strcmp(sequence, "\033[5n") == 0) {
        emulator->frames++;
        emulator->frame_is_whole = true;
    } else if (!strchr("uc", sequence[strlen(sequence) - 1])) {
        emulator->frame_is_whole = false;
    }
}

/* libvterm gets the bytes up to the end of each sequence, so that all replies are in order. */
void emulator_feed(Emulator *emulator, const char *bytes, size_t length)
{
    Buffer *sequence = &emulator->sequence;
    size_t fed = 0;
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '\033')
            buffer_clear(sequence);
        if (bytes[i] == '\033' || sequence->length)
            buffer_add(sequence, bytes + i, 1);
        if (sequence->length > 2 && bytes[i] >= '@') {
            fed += vterm_input_write(emulator->vterm, bytes + fed, i + 1 - fed);
            watch_sequence(emulator, sequence->data);
            buffer_clear(sequence);
        }
    }
    vterm_input_write(emulator->vterm, bytes + fed, length - fed);
    emulator->bytes += length;
}

VTermScreenCell emulator_cell(const Emulator *emulator, int column, int row)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(emulator->screen, (VTermPos){.row = row, .col = column}, &cell);
    if (!cell.chars[0])
        cell.chars[0] = ' ';
    return cell;
}

const char *emulator_text(Emulator *emulator)
{
    buffer_clear(&emulator->text);
    for (int row = 0; row < emulator->rows; row++) {
        for (int column = 0; column < emulator->columns; column++) {
            uint32_t glyph = emulator_cell(emulator, column, row).chars[0];
            buffer_add(&emulator->text, &(char){(char)(glyph > '~' ? '?' : glyph)}, 1);
        }
        buffer_puts(&emulator->text, "\n");
    }
    return buffer_text(&emulator->text);
}

VTermPos emulator_find(Emulator *emulator, const char *text)
{
    const char *screen = emulator_text(emulator), *found = strstr(screen, text);
    if (!found)
        return (VTermPos){.row = -1, .col = -1};
    int offset = (int)(found - screen), width = emulator->columns + 1;
    return (VTermPos){.row = offset / width, .col = offset % width};
}

int emulator_color(VTermColor color)
{
    bool own = VTERM_COLOR_IS_DEFAULT_FG(&color) || VTERM_COLOR_IS_DEFAULT_BG(&color);
    return own ? -1 : color.indexed.idx;
}
