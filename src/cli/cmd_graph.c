#include "cli/commands.h"

#include "base/file.h"
#include "run/check_world.h"

#include <string.h>

/* A path, or a name as a level in the current folder would give it. */
static bool find_script(const RunOptions *options, const char *name, Text *text, Error *error)
{
    if (name_ends_with(name, ".lua") || strchr(name, '/'))
        return text_load(text, name, error);
    Library library = {0};
    Text found;
    folders_search_path(options, &(LevelFile){.path = (char *)name}, &library);
    bool loaded = library_find(&library, name, 0, (Place){.file = name}, &found, error) &&
                  text_load(text, found.path, error);
    library_free(&library);
    return loaded;
}

static bool load(CheckWorld *scratch, const RunOptions *options, const Text *text)
{
    char *name = path_stem(text->path);
    Error error;
    check_world_open_beside(scratch, options, text->path, text);
    if (!scripts_load(scratch->scripts, name, (Place){text->path, 1, 0}, &error))
        findings_add_error(&scratch->findings, &error);
    free(name);
    return !scratch->findings.errors;
}

static bool print_graph(const RunOptions *options, const Text *text)
{
    CheckWorld scratch = {.spreads = true};
    bool loaded = load(&scratch, options, text);
    Buffer graph = {0};
    if (loaded)
        scripts_graph(scratch.scripts, &graph);
    fputs(buffer_text(&graph), stdout);
    buffer_free(&graph);
    check_world_close(&scratch);
    return loaded;
}

/* From the text as it was written, since a text that has been spread has other lines. */
static void print_faults(const RunOptions *options, const Text *text)
{
    CheckWorld scratch = {0};
    Table said = {0};
    if (load(&scratch, options, text))
        report_at(&scratch.hooks.faults, (Place){.file = text->path},
                  "the script is too near its limit of size to be drawn (split it with require)");
    findings_print(&scratch.findings, &said);
    table_free(&said);
    check_world_close(&scratch);
}

int cmd_graph(const Options *options)
{
    Text text;
    Error error;
    if (!find_script(&options->run, options->operands.items[0], &text, &error))
        return complain(&error);
    bool drawn = print_graph(&options->run, &text);
    if (!drawn)
        print_faults(&options->run, &text);
    text_free(&text);
    return drawn ? EXIT_OK : EXIT_FAULT;
}
