#include "edit/catalog.h"

#include "edit/definition.h"
#include "run/check_world.h"

#include <string.h>

static const struct {
    const char *name, *about;
} BUILT_INS[] = {
    {"gate", "Rock until its signal is raised, or from then on. Cells that touch are one gate."},
    {"platform", "Travels out and back. Its left end is at the letter."},
    {"sign", "Shows its text to a player who is near. {jump} becomes that key."},
};

static char *first_comment(const char *source)
{
    Buffer text = {0};
    buffer_puts(&text, "");
    for (size_t length; strncmp(source, "-- ", 3) == 0; source += length + 1) {
        length = strcspn(source, "\n");
        buffer_printf(&text, "%s%.*s", text.length ? " " : "", (int)length - 3, source + 3);
    }
    return text.data;
}

static void add_script(Catalog *catalog, CheckWorld *check, const char *name)
{
    Text text;
    KindInfo info;
    if (catalog_find(catalog, name) ||
        !library_find(&check->library, name, 0, (Place){0}, &text, &(Error){0}) ||
        scripts_is_module(text.data) || !kind_info_read(&info, check->scripts, name))
        return;
    CatalogEntry entry = {memory_string(name),      first_comment(text.data),
                          memory_string(text.path), info.is_thing ? GROUP_THINGS : GROUP_ENEMIES,
                          info.raises_others,       properties_of_kind(&info)};
    LIST_PUSH(*catalog, entry);
    kind_info_free(&info);
}

Catalog catalog_load(const RunOptions *options, const LevelFile *file)
{
    Catalog catalog = {0};
    for (int i = 0; i < COUNT_OF(BUILT_INS); i++)
        LIST_PUSH(catalog, (CatalogEntry){memory_string(BUILT_INS[i].name),
                                          memory_string(BUILT_INS[i].about),
                                          .properties = properties_of_built_in(BUILT_INS[i].name)});
    CheckWorld check = {.muted = true};
    check_world_open_level(&check, options, file, &(Text){file->path, (char[]){"[map]\n@\n"}});
    LIST_EACH (char *const, folder, check.library.folders) {
        PathList paths = path_list(*folder, "*.lua");
        LIST_EACH (char *const, path, paths) {
            char *name = path_stem(*path);
            add_script(&catalog, &check, name);
            free(name);
        }
        path_list_free(&paths);
    }
    check_world_close(&check);
    return catalog;
}

void catalog_free(Catalog *catalog)
{
    LIST_EACH (CatalogEntry, entry, *catalog) {
        free(entry->name);
        free(entry->about);
        free(entry->path);
        properties_free(&entry->properties);
    }
    LIST_FREE(*catalog);
}

const CatalogEntry *catalog_find(const Catalog *catalog, const char *name)
{
    LIST_EACH (const CatalogEntry, entry, *catalog)
        if (entry->path ? strcmp(entry->name, name) == 0 : name_equal(entry->name, name))
            return entry;
    return NULL;
}

const CatalogEntry *catalog_find_defined(const Catalog *catalog, const char *definition)
{
    char *name = definition_name(definition);
    const CatalogEntry *entry = catalog_find(catalog, name);
    free(name);
    return entry;
}
