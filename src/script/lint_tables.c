/* What is written out in tables: options, parameters and metamethods. A value that is a constant is
 * put to the same code that would read it in the game. */
#include "lua/arguments.h"
#include "lua/raise.h"
#include "lua/sandbox.h"
#include "script/lint.h"
#include "script/param_values.h"

#include <string.h>

static bool is_constant(const Node *value, const Node *end)
{
    for (const Node *node = value; node < end; node++) {
        bool is_key = node->token.type == TOKEN_WORD && node_is(node + 1, "=");
        if (node->token.type != TOKEN_NUMBER && node->token.type != TOKEN_STRING && !is_key &&
            !node_is(node, "true false { } , ; = -"))
            return false;
    }
    return value < end && end->token.type != TOKEN_END;
}

typedef struct {
    const Field *option; /* or else it is for the parameter `key` */
    const char *key, *source;
} Trial;

static int try_value(lua_State *L)
{
    const Trial *trial = lua_touserdata(L, 1);
    if (luaL_loadstring(L, trial->source) != LUA_OK || lua_pcall(L, 0, 1, 0) != LUA_OK)
        return 0;
    if (!trial->option) {
        param_read(L, trial->key, lua_gettop(L), &(Overrides){0});
        return 0;
    }
    Field field = *trial->option;
    double record;
    Error error;
    field.offset = 0;
    if (field.type != FIELD_OTHER && !arg_to_field(L, -1, &field, &record, &error))
        VM_RAISE(L, "%s", error.text);
    return 0;
}

static void check_value(Linter *linter, Trial trial, const Node *key, const Node *value)
{
    const Node *end = value ? node_after_expression(value) : NULL;
    if (!value || !is_constant(value, end))
        return;
    char *source =
        string_format("return %.*s", (int)(node_start(end) - node_start(value)), node_start(value));
    Error error;
    trial.source = source;
    if (!species_call(linter->species, NULL, try_value, &trial, &error) &&
        !linter->species->vm.meter.out_of_memory)
        lint_complain(linter, key, "%s", error_parts(&error).message);
    free(source);
}

/* The name of an entry that has one, unless its value is nil. */
static const Node *key_of(const Node *entry, const Node **value)
{
    const Node *key;
    *value = node_entry_value(entry, &key);
    return node_is(*value, "nil") ? NULL : key;
}

static bool is_group(const char *name)
{
    return param_guess_part(name, "").offered[0];
}

static void check_part(Linter *linter, const Node *group, const Node *key, const Node *value)
{
    Word name = node_word(group), part = node_word(key);
    char *whole = string_format("%s.%s", name.text, part.text);
    Guess guess = param_guess_part(name.text, part.text);
    if (field_find(PARAM_FIELDS, whole))
        check_value(linter, (Trial){.key = whole}, key, value);
    else
        lint_complain(linter, key, "unknown parameter '%s' (%s)", whole, guess_advice(&guess, ""));
    free(whole);
}

void lint_parameter(Linter *linter, const Node *group, const Node *key, const Node *value)
{
    Word name = node_word(key);
    if (group) {
        check_part(linter, group, key, value);
    } else if (is_group(name.text) && node_is_only(value, "{")) {
        ENTRY_EACH(entry, value)
        {
            const Node *inner, *part = key_of(entry, &inner);
            if (part)
                check_part(linter, key, part, inner);
        }
    } else {
        check_value(linter, (Trial){.key = name.text}, key, value);
    }
}

static void check_parameters(Linter *linter, const Node *table, bool is_definition)
{
    ENTRY_EACH(entry, table)
    {
        const Node *value, *key = key_of(entry, &value);
        Word name = key ? node_word(key) : (Word){"vars"};
        Guess guess = guess_start(name.text);
        param_offer_names(&guess);
        if (is_definition)
            callback_offer_names(&guess);
        bool is_no_parameter = strcmp(name.text, "vars") == 0 ||
                               (is_definition && (callback_named(name.text) >= 0 ||
                                                  strcmp(name.text, "extends") == 0 ||
                                                  strcmp(name.text, "inherit") == 0));
        if (is_no_parameter)
            continue;
        if (field_find(PARAM_FIELDS, name.text) || is_group(name.text))
            lint_parameter(linter, NULL, key, value);
        else
            lint_complain(linter, key, "unknown parameter '%.60s' (%s)", name.text,
                          guess_advice(&guess, is_definition
                                                   ? "keep your own data in vars"
                                                   : "pass your own data as vars = { ... }"));
    }
}

static void check_options(Linter *linter, const Node *table, const Field *fields)
{
    ENTRY_EACH(entry, table)
    {
        const Node *value, *key = key_of(entry, &value);
        if (!key)
            continue;
        Word name = node_word(key);
        const Field *field = field_find(fields, name.text);
        Guess guess = field_guess(fields, name.text);
        if (field)
            check_value(linter, (Trial){field}, key, value);
        else
            lint_complain(linter, key, "unknown option '%.60s' (%s)", name.text,
                          guess_advice(&guess, "see gulch-enemy(5)"));
    }
}

static void load_spawned(Linter *linter, const Node *call, const Node *kind)
{
    Scripts *scripts = linter->species->scripts;
    const Reporter *faults = &scripts->hooks->faults;
    Error error;
    if (node_is_text(kind) && !species_find_enemy(scripts, node_word(kind).text,
                                                  sources_place(&linter->sources, call), &error))
        faults->report(faults->context, &error);
}

static const ApiEntry *method_at(Linter *linter, const Node *node)
{
    if (!node_is(node - 1, ":") || lint_handle(linter, node - 2) == HANDLE_NONE)
        return NULL;
    return api_find(node_word(node).text, true);
}

void lint_calls(Linter *linter, const Node *node)
{
    if (node->token.type != TOKEN_WORD || !node_opens_call(node + 1))
        return;
    const ApiEntry *entry = node->is_variable ? lint_api(linter, node) : method_at(linter, node);
    if (!entry || !entry->options)
        return;
    bool spawns = entry->options == PARAM_FIELDS;
    const Node *table = node_argument(node + 1, entry->options_at);
    if (spawns)
        load_spawned(linter, node, node_argument(node + 1, 1));
    if (!node_is_only(table, "{"))
        return;
    if (spawns)
        check_parameters(linter, table, false);
    else
        check_options(linter, table, entry->options);
}

/* Loading checks a definition better, but stops at the first error of any other kind. */
void lint_definitions(Linter *linter, const Node *node)
{
    bool is_sure = linter->species->broken && linter->sources.complete && !node->function;
    const Node *table = is_sure ? lint_definition(linter, node) : NULL;
    if (table && table > node)
        check_parameters(linter, table, true);
}

/* setmetatable refuses these, but cannot see one that is put in afterwards. */
void lint_metatables(Linter *linter, const Node *node)
{
    if (!linter->has_metatables || strncmp(node->token.start, "__", 2) != 0)
        return;
    Word name = node_word(node);
    const Node *value = NULL, *target = node_is(node - 1, "[") ? node + 1 : node;
    if (!sandbox_refuses_metamethod(name.text))
        return;
    bool is_set;
    if (node_is(target->parent, "{") && node_is(target + 1, "=")) {
        is_set = !linter->species->broken; /* or else it may be why, and have been reported */
        value = target + 2;
    } else if (node_is(node->parent, "(") && node_is_global(node->parent - 1, "rawset")) {
        is_set = node_argument(node->parent, 2) == node;
        value = node_argument(node->parent, 3);
    } else {
        is_set = node_is(node - 1, ". : [") && node_is_assigned(target, &value);
    }
    if (is_set && !node_is(value, "nil"))
        lint_complain(linter, node, "%s is not available to scripts (remove it from the metatable)",
                      name.text);
}
