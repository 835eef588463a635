/* A form of properties: those of a thing, or of the level. Every change goes into the document at
 * once, even as it is typed, so the map shows it and the draft keeps it. */
#include "base/utf8.h"
#include "edit/definition.h"
#include "screens/editor/panels.h"
#include "screens/editor/upkeep.h"

#include <stdio.h>
#include <string.h>

/* Any other choice's id is the index of its property. */
enum { SCOPE = -1 };

enum { SHOWN_BYTES = 80 }; /* of a text that is being typed, from its end */

#define FOOTER "enter types   left right step   del resets   esc ends"
#define FOOTER_TYPING "enter accepts        ^U clears       esc takes it back"

typedef struct {
    Dialog dialog;
    Editor *editor;
    Properties properties;
    LIST(char *) signals; /* to step through, from the empty one */
    bool is_of_level;
    int twins; /* of the thing */
    bool changes_twins;
    const Property *typed_for; /* or NULL */
    Buffer text;
    bool is_untouched; /* the text is the old value, which typing replaces */
    Error refusal;     /* of the text; or empty */
} Form;

static char *thing_definition(const Form *form)
{
    const Document *document = &form->editor->file.document;
    return letter_definition(document, grid_get(document, form->editor->cursor));
}

/* NULL if it is not set. */
static char *given_value(const Form *form, const Property *property)
{
    if (form->is_of_level)
        return section_get(&form->editor->file.document, property->section, property->key);
    char *definition = thing_definition(form), *value = definition_get(definition, property->key);
    free(definition);
    return value;
}

static char *value_of(const Form *form, const Property *property)
{
    char *given = given_value(form, property);
    return given ? given : memory_string(property->initial);
}

/* An empty value unsets it. */
static bool set_value(Form *form, const Property *property, const char *value, Error *error)
{
    Document *document = &form->editor->file.document;
    if (*value && !property_check(property, value, error))
        return false;
    if (form->is_of_level) {
        section_set(document, property->section, property->key, *value ? value : NULL);
        return true;
    }
    char *definition = thing_definition(form);
    definition_set(&definition, property->key, *value ? value : NULL);
    bool set =
        thing_redefine(document, form->editor->cursor, definition, form->changes_twins, error);
    free(definition);
    return set;
}

static void add_row(Form *form, const Property *property)
{
    char *given = given_value(form, property), value[32];
    Buffer help = {0};
    buffer_printf(&help, "%s: ", property->key);
    property_describe(property, &help);
    if (*property->initial)
        buffer_printf(&help, "; by default %s", property->initial);
    if (given)
        buffer_printf(&help, "\nNow: %s", given);
    snprintf(value, sizeof value, "%.24s", given ? given : property->initial);
    dialog_add(&form->dialog, (Choice){property->key, value, given ? "set" : "   ", help.data,
                                       (int)(property - form->properties.items)});
    buffer_free(&help);
    free(given);
}

static void describe_typing(Form *form)
{
    Buffer *body = &form->dialog.body;
    const char *text = buffer_text(&form->text);
    size_t hidden = form->text.length > SHOWN_BYTES ? form->text.length - SHOWN_BYTES : 0;
    while ((text[hidden] & 0xc0) == 0x80)
        hidden++;
    buffer_printf(body, "%s = %s_\n", form->typed_for->key, text + hidden);
    if (form->refusal.text[0])
        buffer_puts(body, form->refusal.text);
    else if (form->is_untouched && form->text.length)
        buffer_puts(body, "Typing replaces it, and Right goes on from its end.");
    else
        property_describe(form->typed_for, body);
}

static void fill(Form *form)
{
    Dialog *dialog = &form->dialog;
    dialog_clear(dialog);
    /* The defaults of the physics go by the preset, which may just have changed. */
    if (form->is_of_level && !form->typed_for) {
        properties_free(&form->properties);
        form->properties = properties_of_level(&form->editor->file.document);
    }
    if (form->twins)
        dialog_add(dialog,
                   (Choice){"changes apply to", form->changes_twins ? "all alike" : "this one",
                            NULL, "Others on the map have the same letter.", SCOPE});
    Section section = form->is_of_level ? SECTION_TOP : SECTION_LEGEND;
    LIST_EACH (const Property, property, form->properties) {
        if (property->section != section)
            dialog_add(dialog, (Choice){"Physics", .heading = true});
        section = property->section;
        add_row(form, property);
    }
    buffer_clear(&dialog->body);
    dialog->footer = form->typed_for ? FOOTER_TYPING : FOOTER;
    if (form->typed_for)
        describe_typing(form);
}

static char *step_signal(const Form *form, const char *value, int direction)
{
    int count = form->signals.count, at = count - 1;
    while (at > 0 && strcmp(form->signals.items[at], value) != 0)
        at--;
    return memory_string(form->signals.items[(at + direction + count) % count]);
}

/* With a direction of 0, it unsets the property. */
static void step(Form *form, const Choice *choice, int direction)
{
    if (choice->id == SCOPE) {
        form->changes_twins = !form->changes_twins;
        return;
    }
    const Property *property = &form->properties.items[choice->id];
    char *value = value_of(form, property);
    char *next = property->role != SIGNAL_NONE ? step_signal(form, value, direction)
                                               : property_step(property, value, direction);
    bool unsets = !direction || (next && strcmp(next, property->initial) == 0);
    Error error;
    editor_change(form->editor);
    if ((unsets || next) && !set_value(form, property, unsets ? "" : next, &error))
        editor_refuse(form->editor, &error);
    free(next);
    free(value);
}

static void choose(Form *form, const Choice *choice)
{
    const Property *property = choice->id == SCOPE ? NULL : &form->properties.items[choice->id];
    form->dialog.selected = (int)(choice - form->dialog.choices.items);
    buffer_clear(&form->dialog.typed);
    if (!property || property->field.type == FIELD_FLAG || property->field.type == FIELD_CHOICE ||
        (property->role != SIGNAL_NONE && form->dialog.by_mouse && form->signals.count > 1)) {
        step(form, choice, 1);
        return;
    }
    char *value = value_of(form, property);
    buffer_clear(&form->text);
    buffer_puts(&form->text, value);
    free(value);
    form->typed_for = property;
    form->is_untouched = true;
    form->refusal.text[0] = '\0';
    editor_change(form->editor);
}

static void follow(Form *form, DialogState state)
{
    if (state == DIALOG_CANCELLED)
        loop_pop(form->dialog.ui);
    else if (state == DIALOG_CHOSEN)
        choose(form, dialog_choice(&form->dialog));
}

/* All the typing of one value is one step of undo. */
static void apply_text(Form *form)
{
    document_abandon_step(&form->editor->file.document);
    if (set_value(form, form->typed_for, buffer_text(&form->text), &form->refusal))
        form->refusal.text[0] = '\0';
}

static void type(Form *form, Keystroke stroke)
{
    if (form->is_untouched && utf8_is_printable(stroke.key) && stroke.key < UTF8_INVALID)
        buffer_clear(&form->text);
    form->is_untouched = false;
    if (dialog_edit_text(&form->text, stroke)) {
        apply_text(form);
    } else if (stroke.key == KEYCODE_ESCAPE) {
        document_abandon_step(&form->editor->file.document);
        form->typed_for = NULL;
    } else if (stroke.key == KEYCODE_ENTER && !form->refusal.text[0]) {
        form->typed_for = NULL;
    } else if (stroke.key & KEYCODE_CTRL) {
        follow(form, dialog_key(&form->dialog, stroke));
    }
}

static void key(void *state, KeyEvent event)
{
    Form *form = state;
    const Choice *choice = dialog_choice(&form->dialog);
    Key typed = event.stroke.key;
    if (!ui_fits(form->dialog.ui))
        return;
    if (form->typed_for)
        type(form, event.stroke);
    else if (choice && (typed == KEYCODE_LEFT || typed == KEYCODE_RIGHT || typed == KEYCODE_DELETE))
        step(form, choice, (typed == KEYCODE_RIGHT) - (typed == KEYCODE_LEFT));
    else
        follow(form, dialog_key(&form->dialog, event.stroke));
    fill(form);
}

/* While a number is being typed, the wheel steps it and a click accepts it. */
static void mouse(void *state, Mouse report)
{
    Form *form = state;
    if (report.motion != MOUSE_PRESS)
        return;
    int direction = (report.button == MOUSE_WHEEL_UP) - (report.button == MOUSE_WHEEL_DOWN);
    char *next = form->typed_for && direction
                     ? property_step(form->typed_for, buffer_text(&form->text), direction)
                     : NULL;
    if (next) {
        buffer_clear(&form->text);
        buffer_puts(&form->text, next);
        apply_text(form);
    } else {
        form->typed_for = NULL;
        follow(form, dialog_mouse(&form->dialog, report));
    }
    free(next);
    fill(form);
}

static void close_form(void *state)
{
    Form *form = state;
    LIST_EACH (char *, signal, form->signals)
        free(*signal);
    LIST_FREE(form->signals);
    buffer_free(&form->text);
    properties_free(&form->properties);
    dialog_close(&form->dialog);
}

static const ScreenType FORM = {key,        dialog_tick,    dialog_draw,
                                close_form, .mouse = mouse, .keeps_ctrl_z = true};

static void add_signal(Form *form, const char *name)
{
    LIST_EACH (char *const, known, form->signals)
        if (strcmp(*known, name) == 0)
            return;
    LIST_PUSH(form->signals, memory_string(name));
}

static Form *push(Editor *editor)
{
    Form *form = loop_push(editor->ui, &FORM, sizeof *form);
    *form = (Form){editor_dialog(editor, DIALOG_LIST, NULL), editor};
    upkeep_catch_up(editor);
    add_signal(form, "");
    /* What is at a loose end is the likeliest to be wanted. */
    LIST_EACH (const WireEnd, end, editor->wires)
        if (end->is_loose)
            add_signal(form, end->signal);
    LIST_EACH (const WireEnd, end, editor->wires)
        add_signal(form, end->signal);
    return form;
}

void thing_form_push(Editor *editor)
{
    Form *form = push(editor);
    const CatalogEntry *kind = editor_kind_at_cursor(editor);
    char *definition = thing_definition(form), *name = definition_name(definition), *setting;
    for (int i = 0; kind && i < kind->properties.count; i++)
        properties_add(&form->properties, &kind->properties.items[i]);
    for (int i = 0; (setting = definition_key(definition, i)); i++) {
        properties_add_text(&form->properties, setting);
        free(setting);
    }
    form->twins = thing_twins(&editor->file.document, editor->cursor);
    form->dialog.selected = form->twins > 0;
    buffer_puts(&form->dialog.title, name);
    fill(form);
    free(name);
    free(definition);
}

void level_form_push(Editor *editor)
{
    Form *form = push(editor);
    form->is_of_level = true;
    buffer_puts(&form->dialog.title, "The level");
    fill(form);
}
