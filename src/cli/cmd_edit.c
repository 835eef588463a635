/* `gulch edit`. Whatever keeps the file from opening is found before the screen is taken. */
#include "cli/commands.h"

#include "screens/editor.h"
#include "screens/loop.h"

/* As elsewhere, a level that exists may be named without its ".level". */
static char *path_meant(const char *name)
{
    char *longer = string_format("%s.level", name);
    if (!path_is_file(name) && path_is_file(longer))
        return longer;
    free(longer);
    return memory_string(name);
}

static bool edit(Ui *ui, const char *path, Error *error)
{
    EditedFile file;
    if (!edited_file_open(&file, ui->run_options, path, error))
        return false;
    if (!ui_take_terminal(ui, error)) {
        edited_file_close(&file, false);
        return false;
    }
    editor_push(ui, &file);
    loop_run(ui);
    return true;
}

int cmd_edit(const Options *options)
{
    Ui ui;
    Error error;
    char *path = path_meant(options->operands.items[0]);
    if (!ui_open(&ui, &options->ui, &options->run, &error) || !edit(&ui, path, &error))
        ui_fail(&ui, &error);
    free(path);
    return ui_close(&ui) ? EXIT_OK : EXIT_FAULT;
}
