/* What every rule needs: a way to complain, and the names that the script has made its own. */
#include "script/lint.h"

void lint_complain(Linter *linter, const Node *node, const char *format, ...)
{
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    linter->findings++;
    report_at(&linter->species->scripts->hooks->faults, sources_place(&linter->sources, node), "%s",
              buffer_text(&message));
    buffer_free(&message);
}

int *lint_name(Table *table, const Node *node)
{
    return table_at(table, hash_string(0, node_word(node).text));
}

static void note_state(Linter *linter, const Node *node)
{
    const Node *name = node_argument(node + 1, 1);
    if (node_is_text(name))
        LIST_PUSH(linter->state_names, name);
    else if (linter->species->broken)
        linter->knows_states = false;
}

/* `redefined` holds the globals that are assigned. `assigned` adds fields and keys, any of which
 * might be a global's by way of _G. */
void lint_note_names(Linter *linter, const Node *node)
{
    if (node->token.type != TOKEN_WORD)
        return;
    const Node *value;
    bool is_set = node_is(node + 1, "=") || node_is_assigned(node, &value);
    if (is_set && !node->local)
        *lint_name(&linter->assigned, node) = true;
    if (is_set && !node->local && node->is_variable)
        *lint_name(&linter->redefined, node) = true;
    if (node_is_global(node, "state"))
        note_state(linter, node);
    /* Through either of these, a global may be made under a name that is never written. */
    if (node_is(node, "_ENV") || (node_is_global(node, "_G") && !node_is(node + 1, ".")))
        linter->knows_globals = false;
    linter->has_metatables |= node_is(node, "setmetatable getmetatable");
}

const ApiEntry *lint_api(Linter *linter, const Node *node)
{
    if (!node || !node->is_variable || node->local || *lint_name(&linter->redefined, node))
        return NULL;
    return api_find(node_word(node).text, false);
}
