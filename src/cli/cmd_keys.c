#include "cli/commands.h"

#include "screens/keys.h"
#include "screens/settings.h"

int cmd_keys(const Options *options)
{
    Settings settings;
    Error error;
    int status = settings_load(&settings, options, &error)
                     ? keys_run(&settings.keymap, settings.config.color)
                     : complain(&error);
    settings_free(&settings);
    return status;
}
