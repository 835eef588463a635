#include "data/config.h"

#include "base/file.h"
#include "data/lock.h"

#include <string.h>

#define BINDING_PREFIX "key."

static const char *const INPUT_NAMES[] = {"auto", "held", "latched", NULL};
static const char *const CAMERA_NAMES[] = {"auto", "follow", "page", NULL};

const Field CONFIG_FIELDS[] = {
    CHOICE_FIELD(Config, input, INPUT_NAMES),
    CHOICE_FIELD(Config, camera, CAMERA_NAMES),
    WHOLE_FIELD(Config, speed, 50, 100),
    FLAG_FIELD(Config, color),
    FLAG_FIELD(Config, no_deaths),
    FLAG_FIELD(Config, ghost),
    FLAG_FIELD(Config, bell),
    {0},
};

const Config CONFIG_DEFAULTS = {.speed = 100, .color = true, .ghost = true};

/* Where each key of a file is set, or 0. */
typedef struct {
    int format, fields[FIELD_TABLE_MAX];
} Lines;

static bool is_binding(const char *key)
{
    char start[sizeof BINDING_PREFIX] = "";
    memcpy(start, key, strnlen(key, sizeof start - 1));
    return name_equal(start, BINDING_PREFIX);
}

static bool read_binding(Config *config, const Entry *entry, Error *error)
{
    const char *action = entry->key + strlen(BINDING_PREFIX);
    LIST_EACH (ConfigBinding, earlier, config->bindings)
        if (name_equal(earlier->action, action))
            return entry_once(entry, &earlier->action_place.line, error);
    if (config->bindings.count == CONFIG_MAX_BINDINGS)
        return FAIL(error, entry->key_place, "too many key settings (the limit is %d)",
                    CONFIG_MAX_BINDINGS);
    ConfigBinding binding = {memory_string(action), memory_string(entry->value), entry->key_place,
                             entry->value_place};
    binding.action_place.file = binding.keys_place.file = config->path;
    LIST_PUSH(config->bindings, binding);
    return true;
}

static bool read_line(Config *config, Reader *reader, Lines *lines, Error *error)
{
    Entry entry;
    if (!reader_entry(reader, &entry, error))
        return false;
    if (name_equal(entry.key, "format"))
        return entry_once(&entry, &lines->format, error) &&
               entry_format(&entry, CONFIG_FORMAT, &(int){0}, error);
    if (is_binding(entry.key))
        return read_binding(config, &entry, error);
    return field_apply(CONFIG_FIELDS, config, &entry, lines->fields, "see gulch(6)", error);
}

static bool parse(Config *config, const Text *text, Lines *lines, Error *error)
{
    *config = CONFIG_DEFAULTS;
    config->path = memory_string(text->path);
    Reader reader = reader_open(text);
    bool read = true;
    while (read && reader_next(&reader))
        read = read_line(config, &reader, lines, error);
    reader_close(&reader);
    config->color_given = lines->fields[field_find(CONFIG_FIELDS, "color") - CONFIG_FIELDS] != 0;
    if (!read)
        config_free(config);
    return read;
}

bool config_parse(Config *config, const Text *text, Error *error)
{
    return parse(config, text, &(Lines){0}, error);
}

static bool load_or_empty(Text *text, const char *path, Error *error)
{
    return path_exists(path) ? text_load(text, path, error) : text_decode(text, path, "", 0, error);
}

bool config_load(Config *config, const char *path, Error *error)
{
    *config = CONFIG_DEFAULTS;
    Text text = {0};
    bool loaded = load_or_empty(&text, path, error) && config_parse(config, &text, error);
    text_free(&text);
    return loaded;
}

static bool check_lines(const Text *text, BindingCheck *check, void *context,
                        const Reporter *reporter)
{
    Config config = CONFIG_DEFAULTS;
    config.path = memory_string(text->path);
    Lines lines = {0};
    Reader reader = reader_open(text);
    /* What follows the first line of a newer file is not ours to judge. */
    bool good = true, newer = text_format(text) > CONFIG_FORMAT;
    while ((good || !newer) && reader_next(&reader)) {
        Error error;
        int bound = config.bindings.count;
        if (read_line(&config, &reader, &lines, &error) &&
            (config.bindings.count == bound || check(context, &LIST_LAST(config.bindings), &error)))
            continue;
        reporter->report(reporter->context, &error);
        good = false;
    }
    reader_close(&reader);
    config_free(&config);
    return good;
}

bool config_check(const char *path, BindingCheck *check, void *context, const Reporter *reporter)
{
    Text text;
    Error error;
    if (!text_load(&text, path, &error)) {
        reporter->report(reporter->context, &error);
        return false;
    }
    bool good = check_lines(&text, check, context, reporter);
    text_free(&text);
    return good;
}

static void write_edited(const Text *text, const Lines *lines, const Field *field,
                         const Config *config, Buffer *out)
{
    int edited = lines->fields[field - CONFIG_FIELDS];
    buffer_printf(out, "format = %d\n", CONFIG_FORMAT);
    Reader reader = reader_open(text);
    while (reader_next_raw(&reader)) {
        if (reader.number == edited)
            field_write(field, config, out);
        else if (reader.number != lines->format)
            buffer_printf(out, "%s\n", reader.line);
    }
    reader_close(&reader);
    if (!edited)
        field_write(field, config, out);
}

static bool edit(const char *path, const Field *field, const Config *config, Error *error)
{
    Text text = {0};
    Config stored = CONFIG_DEFAULTS;
    Lines lines = {0};
    Buffer out = {0};
    bool parsed = load_or_empty(&text, path, error) && parse(&stored, &text, &lines, error);
    if (parsed)
        write_edited(&text, &lines, field, config, &out);
    bool written = parsed && file_replace(path, &out, error);
    buffer_free(&out);
    config_free(&stored);
    text_free(&text);
    return written;
}

bool config_store(const char *path, const Field *field, const Config *config, Error *error)
{
    Lock lock;
    if (!lock_take(&lock, path, error))
        return false;
    bool stored = edit(path, field, config, error);
    lock_release(lock);
    return stored;
}

void config_free(Config *config)
{
    LIST_EACH (ConfigBinding, binding, config->bindings) {
        free(binding->action);
        free(binding->keys);
    }
    free(config->bindings.items);
    free(config->path);
    *config = CONFIG_DEFAULTS;
}
