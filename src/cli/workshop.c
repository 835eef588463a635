#include "cli/workshop.h"

#include "base/file.h"
#include "data/level_file.h"

#include <string.h>

static Text spread(Workshop *workshop, Text text)
{
    LIST_EACH (const Text, known, workshop->spread)
        if (known->path == text.path)
            return *known;
    Buffer data = {0};
    scripts_spread(text.data, &data);
    return LIST_PUSH(workshop->spread, (Text){text.path, data.data});
}

static bool load(void *context, const char *name, int skip, Place place, Text *text, Error *error)
{
    Workshop *workshop = context;
    if (!library_find(&workshop->library, name, skip, place, text, error))
        return false;
    if (workshop->spreads)
        *text = spread(workshop, *text);
    return true;
}

static void note_print(void *context, const Enemy *enemy, const char *line)
{
    Workshop *workshop = context;
    (void)enemy;
    if (!workshop->muted)
        buffer_printf(&workshop->printed, "%s\n", line);
}

static void note_fault(void *context, const Error *error)
{
    Workshop *workshop = context;
    if (!workshop->muted)
        findings_add_error(&workshop->findings, error);
}

bool workshop_open_level(Workshop *workshop, const RunOptions *options, const LevelFile *file,
                         const Text *text)
{
    Error error;
    workshop->hooks = (ScriptHooks){load, note_print, workshop, {note_fault, workshop}};
    workshop->level = level_read(text, &(Faults){&workshop->hooks.faults, &error});
    if (!workshop->level)
        return false;
    folders_search_path(options, file, &workshop->library);
    workshop->world = world_create(workshop->level, options->seed);
    workshop->scripts = scripts_attach(workshop->world, &workshop->hooks);
    scripts_be_thorough(workshop->scripts);
    if (!scripts_populate(workshop->scripts, &error))
        note_fault(workshop, &error);
    world_begin(workshop->world);
    return true;
}

void workshop_open_beside(Workshop *workshop, const RunOptions *options, const char *neighbour,
                          const Text *script)
{
    char *name = path_stem(script->path);
    Text copy = {memory_string(script->path), memory_string(script->data)};
    Text level = {script->path, (char[]){"[map]\n@0123456789\n"}};
    library_add_script(&workshop->library, name, copy);
    workshop_open_level(workshop, options, &(LevelFile){.path = (char *)neighbour}, &level);
    free(name);
}

void workshop_close(Workshop *workshop)
{
    world_destroy(workshop->world);
    level_free(workshop->level);
    library_free(&workshop->library);
    LIST_EACH (Text, text, workshop->spread)
        free(text->data);
    LIST_FREE(workshop->spread);
    findings_free(&workshop->findings);
    buffer_free(&workshop->printed);
    *workshop = (Workshop){0};
}
