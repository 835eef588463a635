/* The editor's own screen, which hands keys, the mouse and the picture to its parts. */
#include "screens/editor.h"

#include "screens/editor/bars.h"
#include "screens/editor/commands.h"
#include "screens/editor/map_view.h"
#include "screens/editor/mouse.h"
#include "screens/editor/overview.h"
#include "screens/editor/saving.h"
#include "screens/editor/upkeep.h"

static void key(void *state, KeyEvent event)
{
    Editor *editor = state;
    /* A key is said to repeat only if it was held in a test run that has just ended. */
    if (event.stroke.motion != MOTION_PRESS || !ui_fits(editor->ui))
        return;
    editor->message.text[0] = '\0';
    editor->drag = DRAG_NONE;
    commands_key(editor, event.stroke);
}

static void mouse(void *state, Mouse report)
{
    Editor *editor = state;
    if (report.motion == MOUSE_PRESS)
        editor->message.text[0] = '\0';
    editor_mouse(editor, report);
}

static Wait tick(void *state, Wake wake)
{
    Editor *editor = state;
    if (wake.uncovered) {
        run_close(editor->watched);
        editor->watched = NULL;
    }
    Key passed = editor->passed_key;
    editor->passed_key = KEYCODE_NONE;
    if (editor->leaving)
        loop_pop(editor->ui);
    else if (editor->file.has_left_work)
        saving_offer_left_work(editor);
    else if (passed)
        commands_key(editor, (Keystroke){passed});
    editor_point_at(editor, editor->cursor); /* in a window that may have shrunk */
    Wait wait = upkeep_tick(editor);
    return passed ? WAIT_NO_TIME : wait;
}

static void draw(void *state, Canvas *canvas)
{
    Editor *editor = state;
    map_view_draw(editor, canvas);
    if (editor->shows_overview)
        overview_draw(editor, canvas);
    else
        editor->overview_area = (Rect){0};
    bars_draw(editor, canvas, false);
}

static void draw_behind(void *editor, Canvas *canvas)
{
    map_view_draw(editor, canvas);
    bars_draw(editor, canvas, true);
}

static void close_file(Editor *editor)
{
    bool is_unsaved = !editor->discarding && edited_file_is_modified(&editor->file);
    char *path = memory_string(editor->file.level.path);
    Error message;
    if (!edited_file_close(&editor->file, editor->discarding)) {
        error_set(&message, (Place){.file = path}, "the last changes could not be kept in a draft");
        ui_fail(editor->ui, &message);
    } else if (is_unsaved) {
        error_set(&message, (Place){.file = path},
                  "not saved (edit it again to recover the changes)");
        ui_tell(editor->ui, &message);
    }
    free(path);
}

static void close_editor(void *state)
{
    Editor *editor = state;
    close_file(editor);
    analysis_close(&editor->analysis);
    run_close(editor->watched);
    scrubber_close(&editor->scrubber);
    catalog_free(&editor->catalog);
    clip_free(&editor->clip);
    block_free(&editor->overview);
    editor_forget_trail(editor);
    LIST_FREE(editor->wires);
    LIST_FREE(editor->stops);
    LIST_FREE(editor->buttons);
}

static const ScreenType EDITOR = {key,          tick,           draw,
                                  close_editor, .mouse = mouse, .keeps_ctrl_z = true};

void editor_push(Ui *ui, const EditedFile *file)
{
    Editor *editor = loop_push(ui, &EDITOR, sizeof *editor);
    *editor = (Editor){ui,
                       *file,
                       {draw_behind, upkeep_tick, editor},
                       .facing = 1,
                       .brush = '#',
                       .size = grid_size(&file->document),
                       .draft_due = CLOCK_NEVER};
    upkeep_reload_scripts(editor);
    Block map = grid_read_all(&file->document);
    Cell start = {0, 0};
    block_find(&map, '@', &start);
    editor_go_to(editor, start);
    block_free(&map);
}
