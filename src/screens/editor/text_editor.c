#include "screens/editor/text_editor.h"

#include "edit/sections.h"
#include "run/starters.h"
#include "screens/editor/panels.h"
#include "screens/editor/upkeep.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* The variable may hold options and quotes too, so a shell must read it. */
#define EDIT_COMMAND "eval \"exec ${VISUAL:-${EDITOR:-vi}}\" '\"$1\"'"

static void run(Editor *editor, const char *path)
{
    char *operand = string_format("%s%s", *path == '/' || *path == '.' ? "" : "./", path);
    upkeep_write_draft(editor);
    analysis_stop(&editor->analysis);
    if (!terminal_run(editor->ui->terminal,
                      (const char *[]){"sh", "-c", EDIT_COMMAND, "sh", operand, NULL}))
        editor_complain(editor, &(Error){"the text editor failed (set EDITOR to one that works)"});
    free(operand);
    upkeep_reload_scripts(editor);
}

/* A pack keeps its scripts in a folder. Any other level has them beside it. */
static bool create_and_open(Editor *editor, const char *name, const Buffer *text)
{
    char *beside = path_folder(editor->file.level.path), *scripts = path_join(beside, "scripts");
    char *campaign = path_join(beside, "campaign");
    const char *folder = path_exists(campaign) ? scripts : beside;
    char *path = string_format("%s/%s.lua", folder, name);
    Error error;
    bool created = file_make_folders(folder, &error) && file_create(path, text, &error);
    if (created)
        run(editor, path);
    else
        editor_complain(editor, &error);
    free(path);
    free(campaign);
    free(scripts);
    free(beside);
    return created;
}

/* For the caller to free. NULL if the search path has no script of that name. */
static char *find_script(const Editor *editor, const char *name, Error *error)
{
    Library library = {0};
    Text text;
    folders_search_path(editor->ui->run_options, &editor->file.level, &library);
    bool found = library_find(&library, name, 0, (Place){0}, &text, error);
    char *path = found ? memory_string(text.path) : NULL;
    library_free(&library);
    return path;
}

bool text_editor_start_script(Editor *editor, const char *name)
{
    Error error;
    char *taken = find_script(editor, name, &error);
    bool is_free =
        !taken || FAIL(&error, (Place){.file = taken}, "this exists (choose another name)");
    free(taken);
    if (!is_free || !starter_check_name(name, true, &error)) {
        editor_complain(editor, &error);
        return false;
    }
    const char *level = path_name(editor->file.level.path);
    Buffer text = starter_fill_in(ENEMY_SCRIPT, &(StarterNames){name, name, level});
    bool created = create_and_open(editor, name, &text);
    buffer_free(&text);
    return created;
}

/* The dialog's title is the script's name. */
static void copy_stock_script(void *editor, const Dialog *dialog, const Choice *choice)
{
    if (!choice || !choice->id)
        return;
    Error error;
    Buffer text = {0};
    char *path = find_script(editor, dialog->title.data, &error);
    if (path && edited_file_read(path, &text, &error))
        create_and_open(editor, dialog->title.data, &text);
    else
        editor_complain(editor, &error);
    buffer_free(&text);
    free(path);
}

static void open_script(Editor *editor, const char *name)
{
    Error error;
    char *path = find_script(editor, name, &error);
    if (!path) {
        editor_complain(editor, &error);
    } else if (folders_is_stock(path)) {
        Dialog *dialog =
            dialog_push(editor_dialog(editor, DIALOG_QUESTION, copy_stock_script), name,
                        "This script comes with the game. Edit a copy, which takes "
                        "its place for every level in this folder?");
        dialog_add(dialog, (Choice){"Yes, copy it", .id = true});
        dialog_add(dialog, (Choice){"No"});
    } else {
        run(editor, path);
    }
    free(path);
}

void text_editor_open_script(Editor *editor)
{
    const CatalogEntry *kind = editor_kind_at_cursor(editor);
    char *name = kind && kind->group != GROUP_BUILT_IN
                     ? memory_string(kind->name)
                     : section_get(&editor->file.document, SECTION_TOP, "script");
    if (name)
        open_script(editor, name);
    else
        editor_say(editor, "Put the cursor on an enemy's letter. For a new enemy, press Tab.");
    free(name);
}

void text_editor_open_level(Editor *editor)
{
    const char *temporary = getenv("TMPDIR");
    char *folder = path_join(temporary && *temporary ? temporary : "/tmp", "gulch-XXXXXX");
    Error error;
    bool done = mkdtemp(folder) ||
                FAIL(&error, (Place){.file = folder}, "cannot write: %s", strerror(errno));
    char *path = path_join(folder, path_name(editor->file.level.path));
    Buffer bytes = {0};
    done = done && file_create(path, edited_file_bytes(&editor->file), &error);
    if (done)
        run(editor, path); /* which may save, and still end with a failure */
    if (done && edited_file_read(path, &bytes, &error))
        document_replace(editor_change(editor), &bytes);
    else
        editor_complain(editor, &error);
    upkeep_write_draft(editor);
    unlink(path);
    rmdir(folder);
    buffer_free(&bytes);
    free(path);
    free(folder);
}
