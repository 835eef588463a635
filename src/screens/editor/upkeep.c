#include "screens/editor/upkeep.h"

#include "screens/editor/overview.h"
#include "term/signals.h"

/* After a change, these wait for the next, so that a run of keys pays for them once. */
#define SCRUBBER_DELAY_MS 60
#define ANALYSIS_DELAY_MS 250

/* This does not, since it bounds what a kill can lose. */
#define DRAFT_DELAY_MS 500

static void start_over(Editor *editor)
{
    analysis_stop(&editor->analysis);
    editor->scrubber_due = clock_now() + SCRUBBER_DELAY_MS;
    editor->analysis_due = clock_now() + ANALYSIS_DELAY_MS;
}

static void note_change(Editor *editor)
{
    const Document *document = &editor->file.document;
    if (editor->revision == document->revision)
        return;
    editor->revision = document->revision;
    editor->size = grid_size(document);
    editor->draft_due = lesser(editor->draft_due, clock_now() + DRAFT_DELAY_MS);
    start_over(editor);
}

void upkeep_catch_up(Editor *editor)
{
    note_change(editor);
    if (editor->scrubber_due == CLOCK_NEVER)
        return;
    editor->scrubber_due = CLOCK_NEVER;
    const LevelFile *file = &editor->file.level;
    const Buffer *bytes = edited_file_bytes(&editor->file);
    Text text = {0};
    bool is_text = text_decode(&text, file->path, buffer_text(bytes), bytes->length, &(Error){0});
    scrubber_open(&editor->scrubber, editor->ui->run_options, file, is_text ? &text : NULL);
    text_free(&text);
    editor->wires.count = 0;
    if (editor->scrubber.check.level)
        wires_find(&editor->wires, editor->scrubber.check.level, &editor->catalog);
    block_free(&editor->overview);
    editor->overview = overview_of(&editor->file.document, editor->scrubber.check.level);
}

void upkeep_write_draft(Editor *editor)
{
    note_change(editor);
    editor->draft_failed = !edited_file_keep_draft(&editor->file);
    editor->draft_due = CLOCK_NEVER;
}

void upkeep_reload_scripts(Editor *editor)
{
    catalog_free(&editor->catalog);
    editor->catalog = catalog_load(editor->ui->run_options, &editor->file.level);
    start_over(editor);
    upkeep_catch_up(editor);
}

/* Returns whether the scrubber has further to go. */
static bool seek_a_slice(Editor *editor)
{
    for (Millis end = clock_now() + LOOP_SLICE_MS / 2.0; clock_now() < end;)
        if (!scrubber_seek(&editor->scrubber, editor->time))
            return false;
    return true;
}

Wait upkeep_tick(void *state)
{
    Editor *editor = state;
    Analysis *analysis = &editor->analysis;
    note_change(editor);
    Millis now = clock_now();
    if (now >= editor->draft_due)
        upkeep_write_draft(editor);
    if (now >= editor->scrubber_due)
        upkeep_catch_up(editor);
    if (now >= editor->analysis_due) {
        editor->analysis_due = CLOCK_NEVER;
        analysis_start(analysis, editor->ui->run_options, &editor->file.level,
                       edited_file_bytes(&editor->file), signals_uninstall);
    }
    analysis_receive(analysis);
    Millis due = lesser(editor->draft_due, lesser(editor->scrubber_due, editor->analysis_due));
    editor->news = (struct pollfd){analysis->child.pipe, POLLIN};
    return (Wait){seek_a_slice(editor) ? 0 : due, &editor->news, analysis->child.pid != 0};
}
