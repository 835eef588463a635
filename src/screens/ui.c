#include "screens/ui.h"

#include "arcade/visit.h"
#include "data/lock.h"
#include "run/folders.h"
#include "screens/settings.h"
#include "term/signals.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_MESSAGES = 100, LAST_WORDS_MS = 200 };

/* Enough for another game to finish saving, and too little for the player to feel. */
enum { LOCK_PATIENCE_MS = 30 };

bool ui_open(Ui *ui, const UiOptions *options, const RunOptions *run_options, Error *error)
{
    *ui = (Ui){.options = options, .run_options = run_options};
    char *path = folders_config(run_options);
    bool loaded = settings_load(&ui->settings, path, options, error);
    free(path);
    if (loaded && ui->settings.warning.text[0])
        ui_tell(ui, &ui->settings.warning);
    return loaded;
}

/* No note shows it, unless others are waiting for one. */
static void keep_for_exit(Ui *ui, const Error *message)
{
    bool all_shown = ui->messages_shown == ui->messages.count;
    ui_tell(ui, message);
    if (all_shown)
        ui->messages_shown = ui->messages.count;
}

bool ui_take_terminal(Ui *ui, Error *error)
{
    if (ui->run_options->guest)
        unsetenv("HOME"); /* or ncurses would read ~/.terminfo */
    lock_set_patience(LOCK_PATIENCE_MS);
    ui->terminal = terminal_open(ui->settings.config.color, error);
    if (ui->terminal && settings_tell_of_new_keys(&ui->settings, &ui->advice))
        keep_for_exit(ui, &ui->advice);
    return ui->terminal != NULL;
}

static void report(void *ui, const Error *message)
{
    ui_tell(ui, message);
}

void ui_load_progress(Ui *ui)
{
    Reporter reporter = {report, ui};
    char *saves = folders_saves(ui->run_options);
    ui->progress = ui->visit ? progress_open_store(visit_store(ui->visit), reporter)
                             : progress_open(saves, reporter);
    free(saves);
}

void ui_refresh_account(Ui *ui)
{
    if (!ui->visit)
        return;
    visit_refresh(ui->visit);
    ui->quitting |= ui->visit->refusal != NULL;
}

void ui_save(Ui *ui)
{
    Error error;
    Settings *settings = &ui->settings;
    if (ui->visit ? !visit_save_options(ui->visit, &settings->config, settings->unsaved, &error)
                  : !settings_save(settings, &error))
        report_at(&(Reporter){report, ui}, (Place){0},
                  "%s; the change holds, and is saved when it can be", error.text);
}

/* Each comes as the line that the player can add to the file. */
static void tell_unsaved_settings(Ui *ui)
{
    const Settings *settings = &ui->settings;
    for (int row = 0; settings->path && CONFIG_FIELDS[row].name; row++) {
        if (!settings->unsaved[row])
            continue;
        Buffer line = {0};
        field_write(&CONFIG_FIELDS[row], &settings->config, &line);
        report_at(&(Reporter){report, ui}, (Place){.file = settings->path},
                  "a setting was not saved (write %.*s there)", (int)line.length - 1, line.data);
        buffer_free(&line);
    }
}

static void print_last_words(const Ui *ui)
{
    Buffer text = {0};
    LIST_EACH (const Error, message, ui->messages)
        buffer_printf(&text, "%s\n", message->text);
    if (*ui->parting.text)
        buffer_printf(&text, "%s\n", ui->parting.text);
    if (ui->farewell)
        buffer_printf(&text, "gulch: %s; goodbye\n", ui->farewell);
    /* A terminal that reads nothing must hold up neither a signal nor a guest's leaving. */
    bool can_wait = !ui->run_options->guest && !signals_ending();
    if (can_wait || poll(&(struct pollfd){STDERR_FILENO, POLLOUT}, 1, LAST_WORDS_MS) > 0)
        fputs(buffer_text(&text), stderr);
    buffer_free(&text);
}

bool ui_close(Ui *ui)
{
    ui_save(ui);
    tell_unsaved_settings(ui);
    progress_close(ui->progress);
    if (ui->terminal)
        terminal_close(ui->terminal);
    print_last_words(ui);
    signals_die_if_asked();
    free(ui->messages.items);
    settings_free(&ui->settings);
    return !ui->failed;
}

void ui_tell(Ui *ui, const Error *message)
{
    LIST_EACH (const Error, known, ui->messages)
        if (strcmp(known->text, message->text) == 0)
            return;
    if (ui->messages.count < MOST_MESSAGES)
        LIST_PUSH(ui->messages, *message);
}

void ui_fail(Ui *ui, const Error *fault)
{
    keep_for_exit(ui, fault);
    ui->failed = true;
}

bool ui_fits(const Ui *ui)
{
    TerminalFacts facts = terminal_facts(ui->terminal);
    return facts.columns >= CANVAS_MIN_COLUMNS && facts.rows >= CANVAS_MIN_ROWS;
}

CameraMode ui_camera(const Ui *ui)
{
    int camera = ui->settings.config.camera;
    bool pages = camera == CONFIG_CAMERA_AUTO ? terminal_facts(ui->terminal).link_is_poor
                                              : camera == CONFIG_CAMERA_PAGE;
    return pages ? CAMERA_PAGE : CAMERA_FOLLOW;
}

const char *ui_key(const Ui *ui, Action action)
{
    return ui->settings.key_names[action].text;
}
