#include "screens/settings.h"

#include "base/file.h"
#include <string.h>

/* A configuration from before these actions may have given their keys to others. */
static const Action NEWCOMERS[] = {ACTION_USE,        ACTION_THROW,   ACTION_LOOK_LEFT,
                                   ACTION_LOOK_RIGHT, ACTION_LOOK_UP, ACTION_LOOK_DOWN,
                                   ACTION_FOCUS,      ACTION_SNEAK,   ACTION_AIM};

static bool is_newcomer(Action action)
{
    for (int i = 0; i < COUNT_OF(NEWCOMERS); i++)
        if (NEWCOMERS[i] == action)
            return true;
    return false;
}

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

typedef struct {
    Keymap keymap;
    int emptied_at[ACTION_COUNT]; /* the line that took its last key, or 0 */
} KeyCheck;

static bool check_binding(void *context, const ConfigBinding *binding, Error *error)
{
    KeyCheck *check = context;
    if (!bind_keys(&check->keymap, binding, error))
        return false;
    for (Action action = ACTION_FIRST; action < ACTION_COUNT; action++) {
        if (check->keymap.keys[action][0])
            check->emptied_at[action] = 0;
        else if (!check->emptied_at[action])
            check->emptied_at[action] = binding->keys_place.line;
    }
    return true;
}

bool settings_check(const char *path, const Reporter *reporter)
{
    KeyCheck check = {keymap_default()};
    bool good = config_check(path, check_binding, &check, reporter);
    for (Action action = ACTION_FIRST; action < ACTION_COUNT; action++) {
        /* The player needs a way out of a level, and may not know of what is new. */
        bool missed = action == ACTION_PAUSE || action == ACTION_QUIT || is_newcomer(action);
        const char *name = ACTIONS[action].name;
        if (missed && check.emptied_at[action])
            report_at(reporter, (Place){path, check.emptied_at[action], 0},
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

/* Adds to `told` a line for each that it lacks. Returns the first of them, or ACTION_NONE. */
static Action find_untold(const Keymap *keymap, Buffer *told, Buffer *list)
{
    Action first = ACTION_NONE;
    for (int i = 0; i < COUNT_OF(NEWCOMERS); i++) {
        const ActionInfo *info = &ACTIONS[NEWCOMERS[i]];
        char *line = string_format("%s\n", info->name);
        if (!keymap->keys[NEWCOMERS[i]][0] && !strstr(buffer_text(told), line)) {
            buffer_puts(told, line);
            buffer_printf(list, "%s%s", first ? ", " : "", info->name);
            first = first ? first : NEWCOMERS[i];
        }
        free(line);
    }
    return first;
}

bool settings_tell_of_new_keys(const Settings *settings, Error *message)
{
    if (!settings->config.bindings.count)
        return false;
    char *path = string_format("%s.told", settings->path);
    Buffer told = {0}, list = {0};
    Text text;
    Error ignored; /* if the file cannot be read or written, they are told again */
    if (text_load(&text, path, &ignored)) {
        buffer_puts(&told, text.data);
        text_free(&text);
    }
    Action first = find_untold(&settings->keymap, &told, &list);
    if (first) {
        error_set(
            message, (Place){.file = settings->path},
            "your keys keep their meanings, which leaves no key for what is new: %s (add a line such as key.%s = KEY)",
            list.data, ACTIONS[first].name);
        file_replace(path, &told, &ignored);
    }
    buffer_free(&told);
    buffer_free(&list);
    free(path);
    return first != ACTION_NONE;
}
