#include "screens/settings.h"

bool settings_bind_keys(Settings *settings, Error *error)
{
    settings->keymap = keymap_default();
    LIST_EACH (const ConfigBinding, binding, settings->config.bindings) {
        Place place = action_named(binding->action) == ACTION_NONE ? binding->action_place
                                                                   : binding->keys_place;
        if (!keymap_bind(&settings->keymap, binding->action, binding->keys, place, error))
            return false;
    }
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
    config->color &= !options->no_color;
    return settings_bind_keys(settings, error);
}

void settings_free(Settings *settings)
{
    config_free(&settings->config);
    free(settings->path);
}
