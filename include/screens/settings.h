/* The configuration, as the command line has changed it, and the keys that it binds. */
#ifndef GULCH_SCREENS_SETTINGS_H
#define GULCH_SCREENS_SETTINGS_H

#include "data/config.h"
#include "input/keymap.h"
#include "screens/ui_options.h"

typedef struct {
    Config config;
    Keymap keymap;
    KeyName key_names[ACTION_COUNT]; /* the first of each action, which every frame shows */
    char *path;                      /* NULL if the settings cannot be kept */
    bool unsaved[FIELD_TABLE_MAX];   /* by row of CONFIG_FIELDS */
    Error warning;                   /* empty, or why the file was passed over */
} Settings;

/* Call settings_free either way. `path` may be NULL. A file from a newer gulch is a warning, and a
 * wrong one a failure. */
bool settings_load(Settings *settings, const char *path, const UiOptions *options, Error *error);

/* Sets the keymap from the configuration. */
bool settings_bind_keys(Settings *settings, Error *error);

/* Writes the settings that are marked `unsaved`. Any that cannot be written stay marked. */
bool settings_save(Settings *settings, Error *error);

/* Reports every error of a configuration file in order, and returns whether there was none. Then it
 * reports, as "FILE:LINE: warning: ...", what loads but is unwise. */
bool settings_check(const char *path, const Reporter *reporter);

void settings_free(Settings *settings);

/* Whether an action that is newer than the configuration has no key, and the player has never been
 * told so. If so, it words the message, and notes the action in a file beside the configuration. */
bool settings_tell_of_new_keys(const Settings *settings, Error *message);

#endif
