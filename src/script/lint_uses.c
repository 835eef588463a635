/* Which functions are callbacks or tests, and which names hold handles. */
#include "script/lint.h"

#include <string.h>

enum { MOST_ARGUMENTS = 4 }; /* `me` never comes later */

static int *slot(Table *table, const Node *node)
{
    return table_at(table, (uintptr_t)node);
}

int lint_uses(Linter *linter, const Node *function)
{
    return function ? *slot(&linter->uses, function) : 0;
}

static void note_use(Linter *linter, const Node *expression, int use)
{
    const Node *function = node_resolve(expression);
    if (node_is_only(function, "function"))
        *slot(&linter->uses, function) |= use;
}

const Node *lint_definition(Linter *linter, const Node *node)
{
    if (!node_is(node, "enemy thing level state") || !lint_api(linter, node) ||
        !node_opens_call(node + 1))
        return NULL;
    const Node *call = node_is(node, "state") ? node[1].last + 1 : node + 1;
    const Node *table = node_resolve(node_argument(call, 1));
    return node_is_only(table, "{") ? table : NULL;
}

static bool is_plain_data(const Node *expression)
{
    const Node *value = node_resolve(expression);
    return value && (node_is_only(value, "{") || node_is_global(value, "setmetatable") ||
                     value->token.type == TOKEN_STRING || value->token.type == TOKEN_NUMBER);
}

/* Functions that are not locals go by their name, in whatever table they are. */
static int *given_data(Linter *linter, const Node *name, int position)
{
    uint64_t key =
        name->local ? (uintptr_t)name->local : hash_string(name->is_variable, node_word(name).text);
    return table_at(&linter->given_data, hash_int(hash_word(0, key), position));
}

static void note_arguments(Linter *linter, const Node *name)
{
    bool has_receiver = node_is(name - 1, ":");
    if (has_receiver && !node_is(name - 2, "me"))
        *given_data(linter, name, 1) = true;
    const Node *argument;
    for (int i = 1; i <= MOST_ARGUMENTS && (argument = node_argument(name + 1, i)); i++)
        if (is_plain_data(argument))
            *given_data(linter, name, i + has_receiver) = true;
}

void lint_note_uses(Linter *linter, const Node *node)
{
    if (node->token.type == TOKEN_WORD && node_opens_call(node + 1))
        note_arguments(linter, node);
    const Node *table = lint_definition(linter, node), *key;
    if (table) {
        ENTRY_EACH(entry, table)
        {
            const Node *value = node_entry_value(entry, &key);
            int callback = key ? callback_named(node_word(key).text) : -1;
            if (callback >= 0)
                note_use(linter, value, 1 << callback);
        }
    }
    const ApiEntry *entry = node_is(node + 1, "(") ? lint_api(linter, node) : NULL;
    if (entry && node_is(node, "when once"))
        note_use(linter, node_argument(node + 1, 1), USED_AS_TEST);
    else if (entry && entry->makes_test)
        for (const Node *test = node + 2; test < node[1].last;
             test = node_after_expression(test) + 1)
            note_use(linter, test, USED_AS_TEST);
}

static void note_loaded(lua_State *L, Linter *linter, int reference, int use)
{
    if (!reference)
        return;
    lua_rawgeti(L, LUA_REGISTRYINDEX, reference);
    const Node *function = sources_locate(&linter->sources, L);
    if (function)
        *slot(&linter->uses, function) |= use | USED_FOR_SURE;
}

static void note_state(lua_State *L, Linter *linter, const State *state)
{
    for (int callback = 0; callback < CALLBACK_COUNT; callback++)
        note_loaded(L, linter, state->callbacks[callback], 1 << callback);
    LIST_EACH (const Rule, rule, state->rules)
        note_loaded(L, linter, rule->test, USED_AS_TEST);
}

static int note_states(lua_State *L)
{
    Linter *linter = lua_touserdata(L, 1);
    note_state(L, linter, &linter->species->common);
    LIST_EACH (State *, state, linter->species->states)
        note_state(L, linter, *state);
    return 0;
}

void lint_note_loaded_uses(Linter *linter)
{
    if (linter->sources.files.count)
        vm_inspect(&linter->species->vm, note_states, linter);
}

static bool is_plainly_no_handle(Linter *linter, const Node *function, int position)
{
    const Node *name = node_function_name(function);
    if (!name)
        return node_is(function->parent, "(") && node_is(function->parent - 1, "sort gsub");
    return strncmp(name->token.start, "__", 2) == 0 || *given_data(linter, name, position);
}

static HandleKind judge_parameter(Linter *linter, const Node *declaration)
{
    int position = node_parameter_position(declaration);
    int uses = lint_uses(linter, declaration->function);
    if (!position || declaration->is_reassigned || (uses && position > 1))
        return HANDLE_NONE;
    /* A module may hold definitions for scripts of both kinds. */
    if (uses && (!linter->source->is_module || (uses & USED_FOR_SURE)))
        return linter->species->is_level_script ? HANDLE_LEVEL : HANDLE_ENEMY;
    return node_is(declaration, "me") &&
                   (uses || !is_plainly_no_handle(linter, declaration->function, position))
               ? HANDLE_BY_NAME
               : HANDLE_NONE;
}

HandleKind lint_handle(Linter *linter, const Node *variable)
{
    if (!variable->is_variable)
        return HANDLE_NONE;
    if (node_is_lone_variable(node_value_of(variable)))
        variable = node_value_of(variable);
    if (variable->local)
        return judge_parameter(linter, variable->local);
    bool is_player = node_is(variable, "player") && !*lint_name(&linter->redefined, variable);
    return is_player ? HANDLE_PLAYER : HANDLE_NONE;
}
