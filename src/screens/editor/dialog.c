#include "screens/editor/dialog.h"

#include "base/utf8.h"
#include "view/label.h"

#include <string.h>

enum { HELP_ROWS = 3, PAGE_ITEMS = 8, LONGEST_TEXT = 1000, TEXT_COLUMNS = 46 };

/* The editor's top line and its message stay in view. */
enum { ROWS_ABOVE = 1, ROWS_BELOW = 1 };

/* Each is as wide as a body can be, so that a panel keeps its size as it is used. */
static const char *const FOOTERS[] = {
    [DIALOG_LIST] = "type to search       enter chooses       esc goes back",
    [DIALOG_QUESTION] = "enter or its first letter chooses        esc goes back",
    [DIALOG_LINE] = "enter accepts          ^U clears         esc goes back",
};

static const char *copy(const char *text)
{
    return text ? memory_string(text) : NULL;
}

void dialog_add(Dialog *dialog, Choice choice)
{
    LIST_PUSH(dialog->choices, (Choice){copy(choice.label), copy(choice.value), copy(choice.detail),
                                        copy(choice.help), choice.id, choice.heading});
}

void dialog_clear(Dialog *dialog)
{
    LIST_EACH (Choice, choice, dialog->choices) {
        free((char *)choice->label);
        free((char *)choice->value);
        free((char *)choice->detail);
        free((char *)choice->help);
    }
    dialog->choices.count = 0;
}

typedef enum { MATCH_NONE, MATCH_PART, MATCH_START, MATCH_WHOLE } Match;

static Match match_of(const Dialog *dialog, const Choice *choice)
{
    if (dialog->type != DIALOG_LIST || !dialog->typed.length)
        return MATCH_PART;
    const char *found = choice->heading ? NULL : strcasestr(choice->label, dialog->typed.data);
    if (!found)
        return MATCH_NONE;
    if (found != choice->label)
        return MATCH_PART;
    return found[dialog->typed.length] ? MATCH_START : MATCH_WHOLE;
}

static bool is_offered(const Dialog *dialog, int index)
{
    const Choice *choice = &dialog->choices.items[index];
    return !choice->heading && match_of(dialog, choice);
}

static int selected_index(const Dialog *dialog)
{
    int index = dialog->selected;
    while (index < dialog->choices.count && !is_offered(dialog, index))
        index++;
    return index;
}

const Choice *dialog_choice(const Dialog *dialog)
{
    int index = selected_index(dialog);
    return index < dialog->choices.count ? &dialog->choices.items[index] : NULL;
}

static void select_best_match(Dialog *dialog)
{
    const Choice *choices = dialog->choices.items;
    dialog->selected = 0;
    for (int i = 1; i < dialog->choices.count; i++)
        if (match_of(dialog, &choices[i]) > match_of(dialog, &choices[dialog->selected]))
            dialog->selected = i;
}

/* It stops at either end. */
static void move_selection(Dialog *dialog, int steps)
{
    int direction = sign_of(steps);
    dialog->selected = selected_index(dialog);
    for (int i = dialog->selected + direction; steps && i >= 0 && i < dialog->choices.count;
         i += direction) {
        if (is_offered(dialog, i)) {
            dialog->selected = i;
            steps -= direction;
        }
    }
}

bool dialog_edit_text(Buffer *text, Keystroke stroke)
{
    if (stroke.key == (KEYCODE_CTRL | 'u')) {
        buffer_clear(text);
    } else if (stroke.key == KEYCODE_BACKSPACE) {
        while (text->length && (text->data[--text->length] & 0xc0) == 0x80)
            continue;
        buffer_puts(text, "");
    } else if (stroke.key >= UTF8_INVALID || !utf8_is_printable(stroke.key)) {
        return false;
    } else if (text->length < LONGEST_TEXT) {
        utf8_add(text, key_character(stroke));
    }
    return true;
}

static DialogState choose_by_letter(Dialog *dialog, Key key)
{
    for (int i = 0; i < dialog->choices.count; i++) {
        if (key_fold((unsigned char)*dialog->choices.items[i].label) == key) {
            dialog->selected = i;
            return DIALOG_CHOSEN;
        }
    }
    return DIALOG_OPEN;
}

DialogState dialog_key(Dialog *dialog, Keystroke stroke)
{
    dialog->by_mouse = false;
    switch (stroke.key) {
    case KEYCODE_ESCAPE: return DIALOG_CANCELLED;
    case KEYCODE_ENTER: return dialog_choice(dialog) ? DIALOG_CHOSEN : DIALOG_OPEN;
    case KEYCODE_UP: move_selection(dialog, -1); break;
    case KEYCODE_TAB:
    case KEYCODE_DOWN: move_selection(dialog, 1); break;
    case KEYCODE_PAGE_UP: move_selection(dialog, -PAGE_ITEMS); break;
    case KEYCODE_PAGE_DOWN: move_selection(dialog, PAGE_ITEMS); break;
    default:
        if (dialog->type == DIALOG_QUESTION)
            return choose_by_letter(dialog, stroke.key);
        if (dialog_edit_text(&dialog->typed, stroke)) {
            select_best_match(dialog);
        } else if (dialog->passed_key && (stroke.key & KEYCODE_CTRL) &&
                   stroke.key != KEYCODE_REDRAW) {
            *dialog->passed_key = stroke.key;
            return DIALOG_CANCELLED;
        }
    }
    return DIALOG_OPEN;
}

/* A dialog as the view draws it. */
typedef struct {
    Menu menu;
    LIST(MenuItem) items;
    IndexList indexes; /* of each item's choice */
    char *line;
} Shown;

/* With a mark where the next character goes. Of a long text it has the end. */
static char *typed_line(const char *before, const char *text)
{
    while (label_width(text) > TEXT_COLUMNS)
        utf8_next(&text);
    return string_format("%s%s_", before, text);
}

static Shown show(const Dialog *dialog)
{
    const Choice *selected = dialog_choice(dialog);
    Shown shown = {{buffer_text(&dialog->title), .selected = -1,
                    .footer = dialog->footer ? dialog->footer : FOOTERS[dialog->type],
                    .body_rows = dialog->type == DIALOG_LIST ? HELP_ROWS : 0}};
    shown.menu.body = dialog->body.length ? dialog->body.data : selected ? selected->help : NULL;
    LIST_EACH (const Choice, choice, dialog->choices) {
        if (!match_of(dialog, choice))
            continue;
        if (choice == selected)
            shown.menu.selected = shown.items.count;
        LIST_PUSH(shown.items,
                  (MenuItem){choice->label, choice->value, choice->detail, choice->heading});
        LIST_PUSH(shown.indexes, (int)(choice - dialog->choices.items));
    }
    if (dialog->type == DIALOG_LINE && shown.items.count)
        shown.items.items->label = shown.line = typed_line("", buffer_text(&dialog->typed));
    else if (dialog->typed.length)
        shown.menu.title = shown.line = typed_line("Search: ", dialog->typed.data);
    shown.menu.items = shown.items.items;
    shown.menu.count = shown.items.count;
    return shown;
}

static void shown_free(Shown *shown)
{
    LIST_FREE(shown->items);
    LIST_FREE(shown->indexes);
    free(shown->line);
}

DialogState dialog_mouse(Dialog *dialog, Mouse mouse)
{
    if (mouse.button == MOUSE_WHEEL_UP || mouse.button == MOUSE_WHEEL_DOWN)
        move_selection(dialog, mouse.button == MOUSE_WHEEL_UP ? -2 : 2);
    if (mouse.button != MOUSE_LEFT || mouse.motion != MOUSE_PRESS)
        return DIALOG_OPEN;
    TerminalFacts facts = terminal_facts(dialog->ui->terminal);
    Rect middle = {0, 0, facts.columns, facts.rows - ROWS_ABOVE - ROWS_BELOW};
    Shown shown = show(dialog);
    int item = menu_item_at(&shown.menu, middle, mouse.column, mouse.row - ROWS_ABOVE);
    bool is_choice =
        item >= 0 && item < shown.indexes.count && is_offered(dialog, shown.indexes.items[item]);
    if (is_choice)
        dialog->selected = shown.indexes.items[item];
    shown_free(&shown);
    dialog->by_mouse = true;
    /* The click that brings a window to the front should answer no question. */
    if (item == MENU_OUTSIDE && dialog->type == DIALOG_LIST)
        return DIALOG_CANCELLED;
    return is_choice ? DIALOG_CHOSEN : DIALOG_OPEN;
}

Wait dialog_tick(void *state, Wake wake)
{
    const Dialog *dialog = state;
    return menu_screen_tick(&(MenuScreen){.backdrop = dialog->backdrop}, wake);
}

void dialog_draw(void *state, Canvas *canvas)
{
    const Dialog *dialog = state;
    dialog->backdrop.draw(dialog->backdrop.context, canvas);
    Canvas middle = canvas_rows(canvas, ROWS_ABOVE, canvas->rows - ROWS_ABOVE - ROWS_BELOW);
    Shown shown = show(dialog);
    menu_draw(&middle, &shown.menu);
    shown_free(&shown);
}

void dialog_close(void *state)
{
    Dialog *dialog = state;
    dialog_clear(dialog);
    LIST_FREE(dialog->choices);
    buffer_free(&dialog->title);
    buffer_free(&dialog->body);
    buffer_free(&dialog->typed);
}

static void conclude(Dialog *dialog, DialogState state)
{
    if (state == DIALOG_OPEN)
        return;
    loop_pop(dialog->ui);
    dialog->answer(dialog->context, dialog, state == DIALOG_CHOSEN ? dialog_choice(dialog) : NULL);
}

static void key(void *state, KeyEvent event)
{
    Dialog *dialog = state;
    if (ui_fits(dialog->ui))
        conclude(dialog, dialog_key(dialog, event.stroke));
}

static void mouse(void *dialog, Mouse report)
{
    conclude(dialog, dialog_mouse(dialog, report));
}

static const ScreenType DIALOG = {key,          dialog_tick,    dialog_draw,
                                  dialog_close, .mouse = mouse, .keeps_ctrl_z = true};

Dialog *dialog_push(Dialog dialog, const char *title, const char *body)
{
    Dialog *pushed = loop_push(dialog.ui, &DIALOG, sizeof dialog);
    *pushed = dialog;
    buffer_puts(&pushed->title, title);
    buffer_puts(&pushed->body, body);
    if (dialog.type == DIALOG_LINE)
        dialog_add(pushed, (Choice){""});
    return pushed;
}
