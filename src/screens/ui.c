#include "screens/ui.h"

#include "run/folders.h"

#include <stdio.h>
#include <string.h>

enum { MOST_MESSAGES = 100 };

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

bool ui_take_terminal(Ui *ui, Error *error)
{
    if (ui->run_options->guest)
        unsetenv("HOME"); /* or ncurses would read ~/.terminfo */
    ui->terminal = terminal_open(ui->settings.config.color, error);
    return ui->terminal != NULL;
}

static void report(void *ui, const Error *message)
{
    ui_tell(ui, message);
}

void ui_load_progress(Ui *ui)
{
    char *saves = folders_saves(ui->run_options);
    ui->progress = progress_open(saves, (Reporter){report, ui});
    free(saves);
}

bool ui_close(Ui *ui)
{
    progress_close(ui->progress);
    if (ui->terminal)
        terminal_close(ui->terminal);
    LIST_EACH (const Error, message, ui->messages)
        fprintf(stderr, "%s\n", message->text);
    if (ui->farewell)
        fprintf(stderr, "gulch: %s; goodbye\n", ui->farewell);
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
    bool all_shown = ui->messages_shown == ui->messages.count;
    ui_tell(ui, fault);
    if (all_shown)
        ui->messages_shown = ui->messages.count;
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
