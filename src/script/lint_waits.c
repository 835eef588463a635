/* Only `run` may wait. */
#include "script/lint.h"

enum { DEEPEST = 4 };

/* Whether the node starts a call that is sure to wait: of `wait`, or of a local function that gets
 * to such a call whatever happens. */
static bool waits(Linter *linter, const Node *node, int depth)
{
    if (!node->is_variable || node->local == node || !node_opens_call(node + 1) ||
        node_is(node - 1, "function"))
        return false;
    const Node *function = node_value_of(node);
    if (!node_is_only(function, "function"))
        return node_is(node, "wait") && lint_api(linter, node);
    int *known = table_at(&linter->waiters, (uintptr_t)function);
    if (*known || depth == DEEPEST)
        return *known > 0;
    *known = -1;
    for (const Node *inner = function + 1; inner < function->last; inner++) {
        if (inner->function == function && node_is(inner, "return goto"))
            break;
        if (inner->parent == function && !node_is(inner - 1, "and or") &&
            waits(linter, inner, depth + 1))
            return (*table_at(&linter->waiters, (uintptr_t)function) = 1);
    }
    return false;
}

void lint_waits(Linter *linter, const Node *node)
{
    int uses = node->is_variable ? lint_uses(linter, node->function) : 0;
    if (!uses || (uses & 1 << ON_RUN) || !waits(linter, node, 0))
        return;
    if (node->local)
        lint_complain(
            linter, node,
            "%s calls wait, which works only inside run (tick and handlers must return at once)",
            node_word(node).text);
    else
        lint_complain(linter, node,
                      "wait works only inside run (tick and handlers must return at once)");
}
