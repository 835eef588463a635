#include "screens/settings.h"

static bool bind_keys(Keymap *keymap, const ConfigBinding *binding, Error *error)
{
    Place place =
        action_named(binding->action) == ACTION_NONE ? binding->action_place : binding->keys_place;
    return keymap_bind(keymap, binding->action, binding->keys, place, error);
}

bool settings_bind_keys(Settings *settings, Error *error)
{
    settings->keymap = keymap_default();
    LIST_EACH (const ConfigBinding, binding, settings->config.bindings)
        if (!bind_keys(&settings->keymap, binding, error))
            return false;
    for (Action action = ACTION_FIRST; action < ACTION_COUNT; action++)
        settings->key_names[action] = keymap_key_name(&settings->keymap, action);
    return true;
}

static bool is_from_the_future(const char *path)
{
    Text text;
    Error ignored;
    if (!text_load(&text, path, &ignored))
        return false;
    bool newer = text_format(&text) > CONFIG_FORMAT;
    text_free(&text);
    return newer;
}

bool settings_load(Settings *settings, const char *path, const UiOptions *options, Error *error)
{
    *settings = (Settings){.config = CONFIG_DEFAULTS, .path = path ? memory_string(path) : NULL};
    Config *config = &settings->config;
    if (settings->path && !config_load(config, settings->path, error)) {
        if (!is_from_the_future(settings->path))
            return false;
        settings->warning = *error;
    }
    if (options->input != OPTION_UNSET)
        config->input = options->input;
    if (options->camera != OPTION_UNSET)
        config->camera = options->camera;
    if (options->speed != OPTION_UNSET)
        config->speed = options->speed;
    const char *no_color = getenv("NO_COLOR");
    if (options->no_color || (no_color && *no_color && !config->color_given))
        config->color = false;
    return settings_bind_keys(settings, error);
}

bool settings_save(Settings *settings, Error *error)
{
    for (int row = 0; settings->path && CONFIG_FIELDS[row].name; row++) {
        if (settings->unsaved[row] &&
            !config_store(settings->path, &CONFIG_FIELDS[row], &settings->config, error))
            return false;
        settings->unsaved[row] = false;
    }
    return true;
}

/* The actions without which a player cannot get out of a level. */
static const Action WAYS_OUT[] = {ACTION_PAUSE, ACTION_QUIT};

typedef struct {
    Keymap keymap;
    int emptied_at[COUNT_OF(WAYS_OUT)]; /* the line that took its last key, or 0 */
} KeyCheck;

static bool check_binding(void *context, const ConfigBinding *binding, Error *error)
{
    KeyCheck *check = context;
    if (!bind_keys(&check->keymap, binding, error))
        return false;
    for (int i = 0; i < COUNT_OF(WAYS_OUT); i++) {
        if (check->keymap.keys[WAYS_OUT[i]][0])
            check->emptied_at[i] = 0;
        else if (!check->emptied_at[i])
            check->emptied_at[i] = binding->keys_place.line;
    }
    return true;
}

bool settings_check(const char *path, const Reporter *reporter)
{
    KeyCheck check = {keymap_default()};
    bool good = config_check(path, check_binding, &check, reporter);
    for (int i = 0; i < COUNT_OF(WAYS_OUT); i++) {
        const char *name = ACTIONS[WAYS_OUT[i]].name;
        if (check.emptied_at[i])
            report_at(reporter, (Place){path, check.emptied_at[i], 0},
                      "warning: this leaves %s without a key (give it one with key.%s = KEY)", name,
                      name);
    }
    return good;
}

void settings_free(Settings *settings)
{
    config_free(&settings->config);
    free(settings->path);
}
