#include "run/check_world.h"

#include "base/file.h"
#include "data/level_file.h"
#include "run/warnings.h"

#include <string.h>

static Text spread(CheckWorld *check, Text text)
{
    LIST_EACH (const Text, known, check->spread)
        if (known->path == text.path)
            return *known;
    Buffer data = {0};
    scripts_spread(text.data, &data);
    return LIST_PUSH(check->spread, (Text){text.path, data.data});
}

static bool load(void *context, const char *name, int skip, Place place, Text *text, Error *error)
{
    CheckWorld *check = context;
    if (!library_find(&check->library, name, skip, place, text, error))
        return false;
    if (check->spreads)
        *text = spread(check, *text);
    return true;
}

static void note_print(void *context, const Enemy *enemy, const char *line)
{
    CheckWorld *check = context;
    (void)enemy;
    if (!check->muted)
        buffer_printf(&check->printed, "%s\n", line);
}

static void note_fault(void *context, const Error *error)
{
    CheckWorld *check = context;
    if (!check->muted)
        findings_add_error(&check->findings, error);
}

bool check_world_open_level(CheckWorld *check, const RunOptions *options, const LevelFile *file,
                            const Text *text)
{
    Error error;
    check->hooks = (ScriptHooks){load, note_print, check, {note_fault, check}};
    check->level = level_read(text, &(Faults){&check->hooks.faults, &error});
    if (!check->level)
        return false;
    folders_search_path(options, file, &check->library);
    check->world = world_create(check->level, options->seed);
    check->scripts = scripts_attach(check->world, &check->hooks);
    scripts_be_thorough(check->scripts);
    if (!scripts_populate(check->scripts, &error))
        note_fault(check, &error);
    world_begin(check->world);
    return true;
}

static void warn_of_play(CheckWorld *check, const Reporter *warnings)
{
    const Level *level = check->level;
    if (!level->has_exit && !level->script.name)
        report_at(warnings, (Place){level->path, level->map_line - 1, 0},
                  "warning: the level has no exit (add a >)");
    check->muted = true;
    scripts_warn_of_signals(check->scripts, warnings);
    warn_of_respawns(check->world, warnings);
    warn_of_routes(check->world, warnings);
}

void check_world_examine(CheckWorld *check)
{
    Reporter warnings = findings_warnings(&check->findings);
    scripts_warn_of_kinds(check->scripts, &warnings);
    scripts_lint(check->scripts);
    scripts_warn_of_legend(check->scripts, &warnings);
    /* A level with errors is not as it was meant to be, so it would be warned of the wrong things.
     */
    if (!check->findings.errors)
        warn_of_play(check, &warnings);
}

void check_world_open_beside(CheckWorld *check, const RunOptions *options, const char *neighbour,
                             const Text *script)
{
    char *name = path_stem(script->path);
    Text copy = {memory_string(script->path), memory_string(script->data)};
    Text level = {script->path, (char[]){"[map]\n@0123456789\n"}};
    library_add_script(&check->library, name, copy);
    check_world_open_level(check, options, &(LevelFile){.path = (char *)neighbour}, &level);
    free(name);
}

void check_world_close(CheckWorld *check)
{
    world_destroy(check->world);
    level_free(check->level);
    library_free(&check->library);
    LIST_EACH (Text, text, check->spread)
        free(text->data);
    LIST_FREE(check->spread);
    findings_free(&check->findings);
    buffer_free(&check->printed);
    *check = (CheckWorld){0};
}
