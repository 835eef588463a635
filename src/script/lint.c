/* Runs the rules of the lint over each loaded script. */
#include "script/lint.h"

#include <string.h>

/* For its VM. No file can be called so. */
#define MODULE_HOST ".module"

static void (*const RULES[])(Linter *linter, const Node *node) = {
    lint_globals,     lint_states,     lint_members, lint_calls,
    lint_definitions, lint_metatables, lint_tests,   lint_waits,
};

static void note_all(Linter *linter, void (*note)(Linter *linter, const Node *node))
{
    LIST_EACH (const Source, source, linter->sources.files)
        OUTLINE_EACH(node, &source->outline)
    note(linter, node);
}

static void apply_rules(Linter *linter, const Source *source)
{
    linter->source = source;
    linter->findings = 0;
    linter->last_test = NULL;
    OUTLINE_EACH(node, &source->outline)
    if (!sources_is_caught(node))
        for (int i = 0; i < COUNT_OF(RULES) && linter->findings < FAULTS_MAX; i++)
            RULES[i](linter, node);
}

static void lint(Species *species, bool stands_alone)
{
    Linter linter = {species, sources_gather(species, &species->scripts->hooks->faults),
                     stands_alone};
    linter.knows_globals = linter.sources.complete;
    linter.knows_states = !stands_alone && (linter.sources.complete || !species->broken);
    note_all(&linter, lint_note_names);
    note_all(&linter, lint_note_uses);
    lint_note_loaded_uses(&linter);
    LIST_EACH (const Source, source, linter.sources.files)
        apply_rules(&linter, source);
    table_free(&linter.assigned);
    table_free(&linter.redefined);
    table_free(&linter.uses);
    table_free(&linter.given_data);
    table_free(&linter.waiters);
    LIST_FREE(linter.state_names);
    sources_free(&linter.sources);
}

void scripts_be_thorough(Scripts *scripts)
{
    scripts->thorough = true;
}

void scripts_lint(Scripts *scripts)
{
    /* By index, because a spawn that is found loads another script. */
    for (int i = 0; i < scripts->species.count; i++)
        lint(scripts->species.items[i], false);
}

typedef struct {
    const char *name;
    Place place;
} Module;

static int run_module(lua_State *L)
{
    const Module *module = lua_touserdata(L, 1);
    Text text = species_read(L, module->name, 0, module->place);
    species_of(L)->loading.under_way = true;
    vm_run_chunk(L, module->name, &text, true);
    return 0;
}

void scripts_lint_module(Scripts *scripts, const char *name, Place place)
{
    const Reporter *faults = &scripts->hooks->faults;
    Species *host = species_blank(scripts, MODULE_HOST);
    Error error;
    if (!host) {
        report_at(faults, place, "no memory is left for this module (check it alone)");
        return;
    }
    host->broken = !species_call(host, NULL, run_module, &(Module){name, place}, &error);
    if (host->broken)
        faults->report(faults->context, &error);
    lint(host, true);
    scripts_lint(scripts);
}

bool scripts_is_module(const char *source)
{
    if (strlen(source) > VM_MAX_STRING / 2)
        return false;
    Outline outline = outline_of((Text){.data = (char *)source});
    bool defines = false, returns = false;
    OUTLINE_EACH(node, &outline)
    {
        defines |= node_is_global(node, "enemy thing level") && node_opens_call(node + 1) &&
                   !node->function;
        /* The last line counts even if an `end` is missing above it. */
        returns |= node_returned(node) && (!node->function || node[2].token.type == TOKEN_END);
    }
    outline_free(&outline);
    return returns && !defines;
}
