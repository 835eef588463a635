#include "cli/commands.h"

#include "screens/loop.h"
#include "screens/menus.h"

int cmd_keys(const Options *options)
{
    Ui ui;
    Error error;
    Buffer findings = {0};
    if (!ui_open(&ui, &options->ui, &options->run, &error)) {
        ui_fail(&ui, &error);
    } else if (!ui_take_terminal(&ui, &error)) {
        fprintf(stderr, "gulch: %s\n", error.text);
        ui.failed = true;
    } else {
        keys_push(&ui, &findings);
        loop_run(&ui);
    }
    int status = ui_close(&ui) ? EXIT_OK : EXIT_FAULT;
    /* The findings stay on the shell's screen, to be pasted into a report. */
    fputs(buffer_text(&findings), stdout);
    buffer_free(&findings);
    return status;
}
