#include "script/sources.h"

#include "lua/raise.h"
#include "lua/vm.h"

#include <string.h>

typedef struct {
    Species *species;
    const Reporter *faults;
    Sources sources;
} Gatherer;

const Source *sources_find(const Sources *sources, const char *file)
{
    LIST_EACH (const Source, source, sources->files)
        if (source->outline.text.path == file)
            return source;
    return NULL;
}

Place sources_place(const Sources *sources, const Node *node)
{
    LIST_EACH (const Source, source, sources->files)
        if ((uintptr_t)node - (uintptr_t)source->outline.nodes.items <
            (size_t)source->outline.nodes.count * sizeof *node)
            return (Place){source->outline.text.path, node->token.line, 0};
    return (Place){0};
}

const Node *sources_locate(const Sources *sources, lua_State *L)
{
    lua_Debug function;
    lua_getinfo(L, ">S", &function);
    Place place = vm_place_in(vm_of(L), function.source, function.linedefined);
    const Source *source = sources_find(sources, place.file);
    return source ? outline_find(&source->outline, place.line, "function") : NULL;
}

bool sources_is_caught(const Node *node)
{
    for (const Node *function = node->function; function; function = function->function)
        if (node_is(function - 1, "(") && node_is_global(function - 2, "pcall xpcall"))
            return true;
    return false;
}

typedef struct {
    Text text;
    Error error;
} Compilation;

/* Under the name "", Lua's message starts ":LINE: ". */
static int compile(lua_State *L)
{
    Compilation *compilation = lua_touserdata(L, 1);
    const Text *text = &compilation->text;
    if (luaL_loadbufferx(L, text->data, strlen(text->data), "=", "t") != LUA_OK)
        error_set(&compilation->error, (Place){0}, "%s%s%s%s", text->path,
                  *lua_tostring(L, -1) == ':' ? "" : ": ", lua_tostring(L, -1),
                  fault_advice(lua_tostring(L, -1)));
    return 0;
}

static void give_up(Gatherer *gatherer, const Error *error, bool is_news)
{
    gatherer->sources.complete = false;
    if (is_news && gatherer->faults)
        gatherer->faults->report(gatherer->faults->context, error);
}

static void add(Gatherer *gatherer, Text text, bool is_module, bool has_run)
{
    Species *species = gatherer->species;
    Compilation compilation = {text};
    if (sources_find(&gatherer->sources, text.path))
        return;
    if (strlen(text.data) > VM_MAX_STRING / 2 || gatherer->sources.files.count > 2 * MODULES_MAX) {
        gatherer->sources.complete = false;
        return;
    }
    if ((species->broken || !has_run) && vm_inspect(&species->vm, compile, &compilation) &&
        compilation.error.text[0])
        give_up(gatherer, &compilation.error, !has_run);
    LIST_PUSH(gatherer->sources.files, (Source){outline_of(text), is_module});
}

/* `name` is the expression that names the file. */
static void follow(Gatherer *gatherer, const Node *name, bool is_module)
{
    const ScriptHooks *hooks = gatherer->species->scripts->hooks;
    Place place = sources_place(&gatherer->sources, name);
    Word word = node_word(name);
    Text text;
    Error error;
    bool found = hooks->load(hooks->context, word.text, 0, place, &text, &error);
    if (found && !is_module && text.path == place.file)
        found = hooks->load(hooks->context, word.text, 1, place, &text, &error);
    if (found)
        add(gatherer, text, is_module, false);
    else
        give_up(gatherer, &error, !sources_is_caught(name));
}

static void follow_names(Gatherer *gatherer, Outline outline)
{
    const Species *species = gatherer->species;
    OUTLINE_EACH(node, &outline)
    {
        bool is_require = node_is_global(node, "require");
        bool is_extends = species->broken && node_is(node, "extends") && node_is(node + 1, "=") &&
                          node_is(node->parent, "{") &&
                          node_is(node->parent - 1, "enemy thing level (");
        if (!is_require && !is_extends)
            continue;
        const Node *name = is_require ? node_argument(node + 1, 1) : node + 2;
        if (node_is_text(name))
            follow(gatherer, name, is_require);
        else if (species->broken || node->function)
            gatherer->sources.complete = false;
    }
}

Sources sources_gather(Species *species, const Reporter *faults)
{
    Gatherer gatherer = {species, faults, {.complete = true}};
    LIST_EACH (const Chunk, chunk, species->vm.chunks)
        add(&gatherer, chunk->text, chunk->is_module, true);
    for (int i = 0; i < gatherer.sources.files.count; i++)
        follow_names(&gatherer, gatherer.sources.files.items[i].outline);
    return gatherer.sources;
}

void sources_free(Sources *sources)
{
    LIST_EACH (Source, source, sources->files)
        outline_free(&source->outline);
    LIST_FREE(sources->files);
}
