#include "screens/editor/saving.h"

#include "screens/editor/panels.h"

typedef enum { CANCEL, YES, NO } Answer;

static Answer answer_of(const Choice *choice)
{
    return choice ? (Answer)choice->id : CANCEL;
}

static Dialog *ask(Editor *editor, DialogAnswer *answer, const char *title, const char *question)
{
    return dialog_push(editor_dialog(editor, DIALOG_QUESTION, answer), title, question);
}

static bool write_file(Editor *editor)
{
    Error error;
    bool saved = edited_file_save(&editor->file, &error);
    if (saved)
        editor_say(editor, "Saved %s", editor->file.level.path);
    else
        editor_complain(editor, &error);
    editor->draft_failed &= !saved;
    return saved;
}

static void settle_conflict(void *state, const Dialog *dialog, const Choice *choice)
{
    (void)dialog;
    Editor *editor = state;
    Error error;
    editor_change(editor);
    if (answer_of(choice) == YES)
        write_file(editor);
    else if (answer_of(choice) == NO && edited_file_reload(&editor->file, &error))
        editor_say(editor, "This is the file on disk. ^Z brings back yours.");
    else if (answer_of(choice) == NO)
        editor_complain(editor, &error);
}

/* False unless it is saved by the time that this returns. */
static bool save(Editor *editor)
{
    if (!edited_file_has_conflict(&editor->file))
        return write_file(editor);
    Dialog *dialog =
        ask(editor, settle_conflict, "The file has changed on disk",
            "Something else has written to it since you began. Saving would lose that.");
    dialog_add(dialog, (Choice){"Cancel", .id = CANCEL});
    dialog_add(dialog, (Choice){"Overwrite it with mine", .id = YES});
    dialog_add(dialog, (Choice){"Load it; undo brings back mine", .id = NO});
    return false;
}

void saving_save(Editor *editor)
{
    save(editor);
}

static void write_copy(void *state, const Dialog *dialog, const Choice *choice)
{
    Editor *editor = state;
    const char *path = buffer_text(&dialog->typed);
    Error error;
    if (choice && file_create(path, edited_file_bytes(&editor->file), &error))
        editor_say(editor, "Wrote a copy to %s", path);
    else if (choice)
        editor_complain(editor, &error);
}

void saving_save_copy(Editor *editor)
{
    dialog_push(editor_dialog(editor, DIALOG_LINE, write_copy), "Save a copy",
                "Give the path of a new file. You go on editing this one.");
}

static void leave(void *state, const Dialog *dialog, const Choice *choice)
{
    (void)dialog;
    Editor *editor = state;
    editor->discarding = answer_of(choice) == NO;
    editor->leaving = editor->discarding || (answer_of(choice) == YES && save(editor));
}

void saving_leave(Editor *editor)
{
    editor->leaving = !edited_file_is_modified(&editor->file);
    if (editor->leaving)
        return;
    Dialog *dialog = ask(editor, leave, "Unsaved changes", "Save them before you leave?");
    dialog_add(dialog, (Choice){"Yes, save", .id = YES});
    dialog_add(dialog, (Choice){"No, discard them", .id = NO});
    dialog_add(dialog, (Choice){"Cancel", .id = CANCEL});
}

static void settle_left_work(void *state, const Dialog *dialog, const Choice *choice)
{
    (void)dialog;
    Editor *editor = state;
    editor->leaving = answer_of(choice) == CANCEL;
    editor_change(editor);
    if (!editor->leaving)
        edited_file_settle_left_work(&editor->file, answer_of(choice) == YES);
}

void saving_offer_left_work(Editor *editor)
{
    Dialog *dialog = ask(editor, settle_left_work, "Recover unsaved work?",
                         "The editor last ended with changes to this level that were not saved.");
    if (editor->file.left.base != editor->file.base)
        buffer_puts(&dialog->body, " The file has changed on disk since then.");
    dialog_add(dialog, (Choice){"Yes, restore them", .id = YES});
    dialog_add(dialog, (Choice){"No, discard them", .id = NO});
    dialog_add(dialog, (Choice){"Leave, and ask next time", .id = CANCEL});
}
