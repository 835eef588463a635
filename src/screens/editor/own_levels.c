/* The way into the editor from the title screen. */
#include "screens/editor.h"

#include "edit/own_pack.h"
#include "screens/editor/dialog.h"
#include "view/poster.h"

enum { NEW_LEVEL = -1 };

static void draw_landscape(void *context, Canvas *canvas)
{
    (void)context;
    poster_backdrop(canvas, THEME_CANYON);
}

static Dialog over_landscape(Ui *ui, DialogType type, DialogAnswer *answer)
{
    return (Dialog){ui, {draw_landscape}, type, .answer = answer, .context = ui};
}

static void edit(Ui *ui, const char *path)
{
    EditedFile file;
    Error error;
    if (edited_file_open(&file, ui->run_options, path, &error))
        editor_push(ui, &file);
    else
        ui_tell(ui, &error);
}

static void start_level(void *state, const Dialog *dialog, const Choice *choice)
{
    Ui *ui = state;
    Error error;
    const char *name = dialog->typed.length ? dialog->typed.data : "Untitled";
    char *path = choice ? own_pack_add_level(ui->run_options, name, &error) : NULL;
    if (path)
        edit(ui, path);
    else if (choice)
        ui_tell(ui, &error);
    free(path);
}

static void ask_for_name(Ui *ui)
{
    dialog_push(
        over_landscape(ui, DIALOG_LINE, start_level), "New level",
        "What is it called? It goes into a pack of your own, which the title screen lists.");
}

/* A level's help is its path. */
static void choose(void *ui, const Dialog *dialog, const Choice *choice)
{
    (void)dialog;
    if (choice && choice->id == NEW_LEVEL)
        ask_for_name(ui);
    else if (choice)
        edit(ui, choice->help);
}

void own_levels_push(Ui *ui)
{
    char *folder = own_pack_folder(ui->run_options);
    PathList paths = folder ? path_list(folder, "*.level") : (PathList){0};
    if (paths.count) {
        Dialog *dialog = dialog_push(over_landscape(ui, DIALOG_LIST, choose), "Your levels", "");
        char *help = string_format("To share them, give a friend this folder: %s", folder);
        dialog_add(dialog, (Choice){"New level...", .help = help, .id = NEW_LEVEL});
        LIST_EACH (char *const, path, paths) {
            char *stem = path_stem(*path);
            dialog_add(dialog, (Choice){stem, .help = *path});
            free(stem);
        }
        free(help);
    } else {
        ask_for_name(ui);
    }
    path_list_free(&paths);
    free(folder);
}
