/* The palette: everything that a new letter could stand for, the legend's letters, and the tiles.
 */
#include "edit/definition.h"
#include "screens/editor/glyphs.h"
#include "screens/editor/panels.h"
#include "screens/editor/text_editor.h"
#include "screens/editor/tools.h"
#include "screens/editor/upkeep.h"

#include <stdio.h>

/* The id of a choice is its glyph, or this. That of a kind is the letter that was asked about,
 * negated, and so 0 if there was none. */
enum { NEW_ENEMY = 256 };

#define DEFAULT_SIGNAL "door"

static char *first_definition(const Editor *editor, const char *name)
{
    char *definition = definition_of(name);
    const char *signal = wires_spare_signal(&editor->wires);
    if (name_equal(name, "gate"))
        definition_set(&definition, "open", signal ? signal : DEFAULT_SIGNAL);
    else if (name_equal(name, "sign"))
        definition_set(&definition, "text", "...");
    else if (name_equal(name, "platform"))
        definition_set(&definition, "dx", "12");
    return definition;
}

/* The keyboard has said where already, and the mouse has yet to. */
static void use_glyph(Editor *editor, char glyph, bool by_mouse)
{
    if (by_mouse && !editor->is_anchored)
        editor_say(editor, "Click on the map to put it there.");
    if (by_mouse) {
        tools_load(editor, glyph);
    } else {
        tools_draw(editor, editor->brush = glyph);
        tools_put_down(editor);
    }
}

static void use_kind(Editor *editor, const char *name, char letter, bool by_mouse)
{
    Document *document = editor_change(editor);
    Error error;
    char *definition = first_definition(editor, name);
    if (letter)
        letter_define(document, letter, definition);
    else
        letter = thing_letter(document, definition, '\0', &error);
    free(definition);
    if (!letter) {
        editor_refuse(editor, &error);
        return;
    }
    use_glyph(editor, letter, by_mouse);
    if (name_equal(name, "sign") && grid_get(document, editor->cursor) == letter)
        thing_form_push(editor);
}

static void name_new_enemy(void *editor, const Dialog *dialog, const Choice *choice)
{
    const char *name = buffer_text(&dialog->typed);
    if (choice && text_editor_start_script(editor, name))
        use_kind(editor, name, '\0', false);
}

static void choose(void *editor, const Dialog *dialog, const Choice *choice)
{
    if (!choice)
        return;
    if (choice->id == NEW_ENEMY) {
        dialog_push(editor_dialog(editor, DIALOG_LINE, name_new_enemy), "New enemy",
                    "What is it called? This writes a script that works, opens it in $EDITOR, and "
                    "puts one at the cursor.");
    } else if (choice->id > 0) {
        editor_change(editor);
        use_glyph(editor, (char)choice->id, dialog->by_mouse);
    } else {
        use_kind(editor, choice->label, (char)-choice->id, dialog->by_mouse);
    }
}

/* It selects the first whose name starts with the letter. */
static void add_kinds(Dialog *dialog, const Catalog *catalog, char letter)
{
    static const char *const HEADINGS[GROUP_COUNT] = {"Built in", "Things", "Enemies"};
    for (Group group = 0; group < GROUP_COUNT; group++) {
        dialog_add(dialog, (Choice){HEADINGS[group], .heading = true});
        LIST_EACH (const CatalogEntry, kind, *catalog) {
            if (kind->group != group)
                continue;
            if (!dialog->selected && key_fold((unsigned char)*kind->name) == key_fold((Key)letter))
                dialog->selected = dialog->choices.count;
            dialog_add(dialog, (Choice){kind->name, .help = kind->about, .id = -letter});
        }
    }
}

static void add_legend(Dialog *dialog, const Document *document)
{
    int first = dialog->choices.count;
    for (const char *letter = LETTERS; *letter; letter++) {
        char *definition = letter_definition(document, *letter), label[48];
        if (!definition)
            continue;
        if (dialog->choices.count == first)
            dialog_add(dialog, (Choice){"In this level", .heading = true});
        snprintf(label, sizeof label, "%.44s", definition);
        dialog_add(dialog, (Choice){label, (char[]){*letter, '\0'}, NULL, definition, *letter});
        free(definition);
    }
}

void palette_push(Editor *editor, char letter)
{
    char title[32] = "Draw";
    if (letter)
        snprintf(title, sizeof title, "What does %c stand for?", letter);
    upkeep_catch_up(editor);
    Dialog *dialog = dialog_push(editor_dialog(editor, DIALOG_LIST, choose), title, "");
    add_kinds(dialog, &editor->catalog, letter);
    if (letter)
        return;
    dialog_add(dialog,
               (Choice){"new enemy...", .help = "Starts a script of your own.", .id = NEW_ENEMY});
    add_legend(dialog, &editor->file.document);
    dialog_add(dialog, (Choice){"Tiles", .heading = true});
    for (const GlyphInfo *info = GLYPHS; info->name; info++)
        dialog_add(dialog, (Choice){info->name, (char[]){info->glyph, '\0'}, NULL, info->about,
                                    info->glyph});
}
