/* The player's configuration. The file, the command line and the options screen all go by
 * CONFIG_FIELDS. */
#ifndef GULCH_DATA_CONFIG_H
#define GULCH_DATA_CONFIG_H

#include "base/field.h"
#include "base/memory.h"

enum { CONFIG_FORMAT = 1, CONFIG_MAX_BINDINGS = 64 };

typedef enum { CONFIG_INPUT_AUTO, CONFIG_INPUT_HELD, CONFIG_INPUT_LATCHED } ConfigInput;
typedef enum { CONFIG_CAMERA_AUTO, CONFIG_CAMERA_FOLLOW, CONFIG_CAMERA_PAGE } ConfigCamera;

/* A line `key.ACTION = keys`, as text: the input layer knows the names of actions and keys. */
typedef struct {
    char *action, *keys;
    Place action_place, keys_place;
} ConfigBinding;

typedef struct {
    int input, camera;
    int speed; /* in percent */
    bool color, no_deaths, ghost, bell;
    bool color_given;             /* the file has a line for it */
    LIST(ConfigBinding) bindings; /* no action twice */
    char *path;                   /* that their places name */
} Config;

extern const Field CONFIG_FIELDS[];
extern const Config CONFIG_DEFAULTS;

/* On failure these leave the defaults. A missing file is no failure. */
bool config_parse(Config *config, const Text *text, Error *error);
bool config_load(Config *config, const char *path, Error *error);

typedef bool BindingCheck(void *context, const ConfigBinding *binding, Error *error);

/* Reports every fault of the file, from top to bottom, and returns whether there was none. `check`
 * judges each binding in its turn. */
bool config_check(const char *path, BindingCheck *check, void *context, const Reporter *reporter);

/* Gives one setting in the file the value that it has in `config`, and keeps every other line.
 * Makes the file and its folder if need be. A file that does not parse is left as it is. */
bool config_store(const char *path, const Field *field, const Config *config, Error *error);

void config_free(Config *config);

#endif
