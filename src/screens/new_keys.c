#include "screens/new_keys.h"

#include "base/file.h"

#include <string.h>

static const Action NEWCOMERS[] = {ACTION_USE,        ACTION_THROW,   ACTION_LOOK_LEFT,
                                   ACTION_LOOK_RIGHT, ACTION_LOOK_UP, ACTION_LOOK_DOWN,
                                   ACTION_FOCUS};

bool new_keys_include(Action action)
{
    for (int i = 0; i < COUNT_OF(NEWCOMERS); i++)
        if (NEWCOMERS[i] == action)
            return true;
    return false;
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

bool new_keys_tell(const Settings *settings, Error *message)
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
