/* A test is a function, and so is true to Lua until it is called. */
#include "script/lint.h"

enum { DEEPEST = 8 };

static const struct {
    const char *word, *combined;
} CURES[] = {
    {"and", "all_of(a, b)"},
    {"or", "any_of(a, b)"},
    {"not", "negate(a)"},
};

static bool is_api_test(const ApiEntry *entry)
{
    for (const ApiEntry *test = API_TESTS; test->name; test++)
        if (test == entry)
            return true;
    return false;
}

static bool is_in_rule(Linter *linter, const Node *node)
{
    const Node *open = node->parent;
    while (node_is(open, "(") && node_is(open - 1, "( not and or"))
        open = open->parent;
    const ApiEntry *entry = node_is(open, "(") ? lint_api(linter, open - 1) : NULL;
    return entry && (entry->makes_test || node_is(open - 1, "when once"));
}

static bool is_test(Linter *linter, const Node *node, int depth);

static bool is_local_test(Linter *linter, const Node *node, int depth)
{
    const Node *value = node_value_of(node);
    if (node_is_only(value, "function"))
        return (lint_uses(linter, value) & USED_AS_TEST) || is_in_rule(linter, node);
    return value && node_after_operand(value) == node_after_expression(value) &&
           is_test(linter, value, depth + 1);
}

/* Whether the operand that starts at the node is a test, or a method, that nothing calls. */
static bool is_test(Linter *linter, const Node *node, int depth)
{
    const Node *end = node_after_operand(node);
    const ApiEntry *entry = lint_api(linter, node);
    if (depth == DEEPEST)
        return false;
    if (is_api_test(entry))
        return end == node + 1 || (entry->makes_test && end == node[1].last + 1);
    if (node_is(node, "function"))
        return is_in_rule(linter, node);
    if (node_is(node, "("))
        return end == node->last + 1 && node_after_operand(node + 1) == node->last &&
               is_test(linter, node + 1, depth + 1);
    if (end == node + 3 && node_is(node + 1, ".") && lint_handle(linter, node) != HANDLE_NONE)
        return api_find(node_word(node + 2).text, true) != NULL;
    return node->is_variable && end == node + 1 && is_local_test(linter, node, depth);
}

/* One finding will do for a line. */
static bool is_first_on_line(Linter *linter, const Node *test)
{
    const Node *last = linter->last_test;
    linter->last_test = test;
    return !last || last->token.line != test->token.line;
}

static void complain_of_uncalled(Linter *linter, const Node *test)
{
    while (node_is(test, "("))
        test++;
    Word name = node_word(test);
    const ApiEntry *entry = lint_api(linter, test);
    if (!is_first_on_line(linter, test))
        return;
    if (node_is(test + 1, "."))
        lint_complain(linter, test, "%s.%s is not called, so it is always true (write %s:%s())",
                      name.text, node_word(test + 2).text, name.text, node_word(test + 2).text);
    else
        lint_complain(linter, test,
                      "the test %s is not called, so it is always true (write %s%s(me))", name.text,
                      name.text, entry && entry->makes_test ? "(...)" : "");
}

static void check_condition(Linter *linter, const Node *condition, int depth)
{
    TERM_EACH(term, condition)
    {
        const Node *operand = term;
        while (node_is(operand, "not"))
            operand++;
        if (node_after_operand(operand) != node_after_term(operand))
            continue;
        if (is_test(linter, operand, 0))
            complain_of_uncalled(linter, operand);
        else if (node_is(operand, "(") && !node_after_suffix(operand->last + 1) && depth < DEEPEST)
            check_condition(linter, operand + 1, depth + 1);
    }
}

/* `hard and sees_player or at_home` picks a test, and so does `mine or sees_player`. */
static const Node *joiner_of(const Node *node)
{
    if (node_is(node - 1, "not"))
        return node - 1;
    if (!node_is(node - 1, "( , = { ; return and or"))
        return NULL;
    const Node *end = node_after_operand(node);
    return node_is(end, "and") || (node_is(end, "or") && !node_is(node - 1, "and")) ? end : NULL;
}

static void check_joined(Linter *linter, const Node *node)
{
    const Node *joiner = joiner_of(node);
    if (!joiner || !is_test(linter, node, 0))
        return;
    bool is_in_turn = lint_uses(linter, node->function) != 0;
    if (node_is(node + 1, ".") || (is_in_turn && !node_is(node, "function"))) {
        complain_of_uncalled(linter, node);
        return;
    }
    for (int i = 0; i < COUNT_OF(CURES); i++)
        if (node_is(joiner, CURES[i].word) && is_first_on_line(linter, node))
            lint_complain(linter, node,
                          "'%s' does not work on tests, which are functions (write %s)",
                          CURES[i].word, CURES[i].combined);
}

void lint_tests(Linter *linter, const Node *node)
{
    if (node_is(node, "if elseif while until"))
        check_condition(linter, node + 1, 0);
    else if (node_is(node, "return") && (lint_uses(linter, node->function) & USED_AS_TEST))
        check_condition(linter, node_returned(node), 0);
    else if (node->is_variable || node_is(node, "( function"))
        check_joined(linter, node);
}
