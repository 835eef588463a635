#include "screens/ui.h"

#include "cli/commands.h"
#include "view/poster.h"

#include <string.h>

enum { MOST_MESSAGES = 100 };

bool ui_open(Ui *ui, const Options *options, Error *error)
{
    *ui = (Ui){.options = options};
    if (!settings_load(&ui->settings, options, error))
        return false;
    if (ui->settings.warning.text[0])
        ui_tell(ui, &ui->settings.warning);
    return true;
}

bool ui_show(Ui *ui, Error *error)
{
    if (ui->options->run.guest)
        unsetenv("HOME"); /* or ncurses would read ~/.terminfo */
    ui->terminal = terminal_open(ui->settings.config.color, error);
    ui->last_key = clock_now();
    return ui->terminal != NULL;
}

int ui_close(Ui *ui)
{
    if (ui->terminal)
        terminal_close(ui->terminal);
    LIST_EACH (const Error, message, ui->messages)
        complain(message);
    if (ui->idled)
        fputs("gulch: no key was pressed for a long time; goodbye\n", stderr);
    free(ui->messages.items);
    canvas_free(&ui->canvas);
    settings_free(&ui->settings);
    return ui->failed ? EXIT_FAULT : EXIT_OK;
}

void ui_tell(Ui *ui, const Error *message)
{
    LIST_EACH (const Error, known, ui->messages)
        if (strcmp(known->text, message->text) == 0)
            return;
    if (ui->messages.count < MOST_MESSAGES)
        LIST_PUSH(ui->messages, *message);
}

static void report(void *context, const Error *message)
{
    ui_tell(context, message);
}
Reporter ui_reporter(Ui *ui)
{
    return (Reporter){report, ui};
}

void ui_fail(Ui *ui, const Error *fault)
{
    bool all_shown = ui->messages_shown == ui->messages.count;
    ui_tell(ui, fault);
    if (all_shown)
        ui->messages_shown = ui->messages.count;
    ui->failed = true;
}

void ui_show_messages(Ui *ui)
{
    while (!ui->quitting && ui->messages_shown < ui->messages.count) {
        Error message = ui->messages.items[ui->messages_shown++];
        Menu menu = {.title = "Note",
                     .body = message.text,
                     .items = &(MenuItem){.label = "Go on"},
                     .count = 1};
        ui_choose(ui, &menu, &PLAIN_BACKDROP);
    }
}

static bool fits(const Ui *ui)
{
    TerminalFacts facts = terminal_facts(ui->terminal);
    return facts.columns >= CANVAS_MIN_COLUMNS && facts.rows >= CANVAS_MIN_ROWS;
}

static Wake take_key(Ui *ui, const TerminalEvent *event, bool playing)
{
    Keystroke stroke = event->stroke;
    Action action = keymap_action(&ui->settings.keymap, stroke);
    ui->last_key = event->time;
    if (stroke.key == KEYCODE_SUSPEND) {
        if (!ui->options->run.guest && stroke.motion == MOTION_PRESS)
            terminal_suspend(ui->terminal);
        return (Wake){.kind = WAKE_DRAW};
    }
    if (!playing && stroke.motion == MOTION_RELEASE)
        controls_key(&ui->controls, stroke, action, event->time);
    return (Wake){stroke.motion == MOTION_RELEASE ? WAKE_RELEASE : WAKE_KEY, stroke, action};
}

Wake ui_wait(Ui *ui, Millis deadline, bool playing)
{
    Millis idle_at =
        ui->options->run.guest ? ui->last_key + 1000.0 * ui->options->idle : CLOCK_NEVER;
    if (ui->quitting || (playing && !fits(ui)))
        return (Wake){.kind = WAKE_PAUSE};
    ui->controls.scheme = (Scheme)ui->settings.config.input;
    terminal_set_playing(ui->terminal, playing);
    TerminalEvent event = terminal_wait(ui->terminal, lesser(deadline, idle_at));
    switch (event.kind) {
    case TERMINAL_KEY: return take_key(ui, &event, playing);
    case TERMINAL_TIMEOUT:
        ui->quitting = ui->idled = clock_now() >= idle_at;
        return (Wake){.kind = WAKE_TIME};
    case TERMINAL_PROTOCOL:
        controls_learn(&ui->controls, event.has_protocol);
        return (Wake){.kind = WAKE_DRAW};
    case TERMINAL_REDRAW: return (Wake){.kind = WAKE_DRAW};
    default: ui->quitting = event.kind == TERMINAL_QUIT; return (Wake){.kind = WAKE_PAUSE};
    }
}

bool ui_start_frame(Ui *ui)
{
    TerminalFacts facts = terminal_facts(ui->terminal);
    canvas_reset(&ui->canvas, facts.columns, facts.rows);
    if (!fits(ui))
        poster_too_small(&ui->canvas);
    return fits(ui);
}

void ui_present(Ui *ui)
{
    terminal_present(ui->terminal, &ui->canvas);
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
