/* The fields and methods of `me` and `player`. */
#include "script/facts.h"
#include "script/lint.h"
#include "script/param_values.h"

static bool check_assignment(Linter *linter, const Node *node, HandleKind kind)
{
    const Node *value;
    if (!node_is_assigned(node, &value))
        return true;
    Word name = node_word(node);
    const char *instead = facts_instead_of_assigning(name.text);
    if (kind == HANDLE_PLAYER)
        lint_complain(linter, node,
                      "player.%s cannot be assigned (use push, place, give or me:hit)", name.text);
    else if (instead)
        lint_complain(linter, node, "me.%s cannot be assigned (%s)", name.text, instead);
    else if (kind != HANDLE_LEVEL)
        lint_parameter(linter, NULL, node, value);
    return kind != HANDLE_PLAYER && !instead;
}

/* Whether that kind of handle has what some kind has. */
static bool check_owner(Linter *linter, const Node *node, HandleKind kind)
{
    Word name = node_word(node);
    const ApiEntry *method = api_find(name.text, true);
    FactScope scope = method && method->needs_no_body ? OF_MINDS : facts_scope(name.text);
    int before = linter->findings;
    if (kind == HANDLE_PLAYER && node_is(node - 1, ":"))
        lint_complain(linter, node, "the player has no methods (write me:%s(...))", name.text);
    else if (kind == HANDLE_PLAYER && (scope == OF_MINDS || scope == OF_ENEMIES))
        lint_complain(linter, node, "the player has no '%s' (only enemies do)", name.text);
    else if ((kind == HANDLE_ENEMY || kind == HANDLE_LEVEL) && scope == OF_PLAYER)
        lint_complain(linter, node, "an enemy has no '%s' (write player.%s)", name.text, name.text);
    else if (kind == HANDLE_LEVEL && (scope == OF_BODIES || scope == OF_ENEMIES))
        lint_complain(
            linter, node,
            "a level's script has no body, and so no %s (use the global functions, or spawn an enemy to do this)",
            name.text);
    return linter->findings == before;
}

/* As in me.vision.range. */
static void check_part(Linter *linter, const Node *group)
{
    const Node *part = group + 2, *value;
    if (node_is(group + 1, ".") && part->token.type == TOKEN_WORD &&
        param_guess_part(node_word(group).text, "").offered[0])
        lint_parameter(linter, group, part, node_is_assigned(part, &value) ? value : NULL);
}

static bool lacks_me(Linter *linter, const Node *node)
{
    return !node_is(node - 3, "function") && node_is(node - 1, ".") && node_is(node + 1, "(") &&
           !node_is(node + 2, "me") &&
           (!node[2].local || lint_handle(linter, node + 2) == HANDLE_NONE);
}

void lint_members(Linter *linter, const Node *node)
{
    if (node->token.type != TOKEN_WORD || !node_is(node - 1, ". :"))
        return;
    HandleKind kind = lint_handle(linter, node - 2);
    char message[320];
    if (kind == HANDLE_NONE)
        return;
    if (!facts_know(node_word(node).text, node_is(node - 1, ":"), message, sizeof message))
        lint_complain(linter, node, "%s", message);
    else if (lacks_me(linter, node))
        lint_complain(linter, node, "this call needs me (write me:method(...), with a colon)");
    else if (check_assignment(linter, node, kind) && check_owner(linter, node, kind))
        check_part(linter, node);
}
