/* Makes an outline: first the nesting, then the scopes. */
#include "lua/outline.h"

#include <string.h>

#define KEYWORDS                                                                                   \
    "and break do else elseif end false for function goto if in local nil not or repeat return "   \
    "then true until while"

/* Lua refuses a script that comes near either. */
enum { DEEPEST = 250, MOST_IN_SCOPE = 2000 };

typedef struct {
    const Node *declaration, *from, *to;
} Scope;

typedef LIST(Scope) Scopes;

/* Nodes point to each other as const, for the sake of those who read them. */
static Node *writable(const Node *node)
{
    return (Node *)node;
}

static bool is_name(const Node *node)
{
    return node->token.type == TOKEN_WORD && !node_is(node, KEYWORDS);
}

static bool closes(const Node *node, const Node *opener)
{
    static const char *const PAIRS[][2] = {
        {")", "("}, {"]", "["}, {"}", "{"}, {"end", "function if do"}, {"until", "repeat"}};
    for (int i = 0; i < COUNT_OF(PAIRS); i++)
        if (node_is(node, PAIRS[i][0]))
            return node_is(opener, PAIRS[i][1]);
    return false;
}

/* What is never closed runs to the end of the text. */
static void nest(Node *node, const Node *final)
{
    const Node *open = NULL;
    for (int depth = 0; node <= final; node++) {
        if (closes(node, open)) {
            writable(open)->last = node;
            open = open->parent;
            depth--;
        }
        node->parent = open;
        node->function = !open || node_is(open, "function") ? open : open->function;
        if (node_is(node, "( [ { function if do repeat") && depth < DEEPEST) {
            node->last = final;
            open = node;
            depth++;
        }
    }
}

static bool is_variable(const Node *node)
{
    bool is_key = node_is(node->parent, "{") && node_is(node + 1, "=");
    bool is_label =
        node_is(node - 1, "goto") || (node_is(node - 1, "::") && node_is(node + 1, "::"));
    bool is_attribute =
        node_is(node, "const close") && node_is(node - 1, "<") && node_is(node + 1, ">");
    return is_name(node) && !node_is(node - 1, ". :") && !is_key && !is_label && !is_attribute;
}

static void declare(Scopes *scopes, const Node *name, const Node *from, const Node *to)
{
    writable(name)->local = name;
    if (scopes->count < MOST_IN_SCOPE)
        LIST_PUSH(*scopes, (Scope){name, from, to});
}

/* Steps over one of `a, b <const>, c` and its comma. */
static const Node *next_in_list(const Node *name)
{
    name += node_is(name + 1, "<") && node_is(name + 3, ">") ? 4 : 1;
    return name + node_is(name, ",");
}

static const Node *after_names(const Node *name)
{
    while (is_name(name) && node_is((name = next_in_list(name)) - 1, ","))
        continue;
    return name;
}

static const Node *after_expressions(const Node *node)
{
    while (node_is(node = node_after_expression(node), ","))
        node++;
    return node;
}

/* A local of `repeat` lasts through the condition. */
static const Node *end_of_block(const Node *block, const Node *final)
{
    if (!block)
        return final;
    return node_is(block->last, "until") ? node_after_expression(block->last + 1) - 1 : block->last;
}

static void declare_locals(Scopes *scopes, const Node *keyword, const Node *final)
{
    const Node *to = end_of_block(keyword->parent, final), *end = after_names(keyword + 1);
    if (node_is(keyword + 1, "function") && is_name(keyword + 2)) {
        declare(scopes, keyword + 2, keyword + 2, to);
        writable(keyword + 2)->value = keyword + 1;
        return;
    }
    const Node *value = node_is(end, "=") ? end + 1 : NULL;
    const Node *from = value ? after_expressions(value) : end;
    for (const Node *name = keyword + 1; name < end; name = next_in_list(name)) {
        declare(scopes, name, from, to);
        writable(name)->value = value;
        value = value ? node_after_expression(value) : NULL;
        value = node_is(value, ",") ? value + 1 : NULL;
    }
}

static void declare_loop(Scopes *scopes, const Node *keyword)
{
    const Node *end = after_names(keyword + 1), *body = after_expressions(end + 1);
    for (const Node *name = keyword + 1; name < end; name = next_in_list(name))
        declare(scopes, name, body, body->last);
}

static void declare_parameters(Scopes *scopes, const Node *function)
{
    const Node *name;
    for (int i = 1; i < DEEPEST && (name = node_parameter(function, i)); i++)
        declare(scopes, name, name, function->last);
}

static bool declares(const Node *declaration, const Node *name)
{
    Token a = declaration->token, b = name->token;
    if (a.type == TOKEN_SYMBOL)
        return token_is(b, "self");
    return a.length == b.length && memcmp(a.start, b.start, (size_t)a.length) == 0;
}

static void tie(const Scopes *scopes, Node *name)
{
    for (int i = scopes->count - 1; i >= 0 && !name->local; i--) {
        const Scope *scope = &scopes->items[i];
        if (scope->from <= name && name <= scope->to && declares(scope->declaration, name))
            name->local = scope->declaration;
    }
    const Node *value;
    if (name->local && node_is_assigned(name, &value))
        writable(name->local)->is_reassigned = true;
}

/* Drops the scopes that have ended, which for `else` are those of the branch above. */
static void leave(Scopes *scopes, const Node *node)
{
    const Node *branch = node_is(node, "else elseif") ? node->parent : NULL;
    while (scopes->count &&
           (LIST_LAST(*scopes).to < node || (branch && LIST_LAST(*scopes).declaration > branch)))
        scopes->count--;
}

static void bind(Node *node, const Node *final)
{
    Scopes scopes = {0};
    for (; node <= final; node++) {
        leave(&scopes, node);
        node->is_variable = is_variable(node);
        if (node_is(node, "local"))
            declare_locals(&scopes, node, final);
        else if (node_is(node, "for"))
            declare_loop(&scopes, node);
        else if (node_is(node, "function"))
            declare_parameters(&scopes, node);
        else if (node->is_variable && !node->local)
            tie(&scopes, node);
    }
    LIST_FREE(scopes);
}

Outline outline_of(Text text)
{
    Outline outline = {text};
    Lexer lexer = lexer_open(text.data);
    for (int i = 0; i < OUTLINE_MARGIN; i++)
        LIST_PUSH(outline.nodes, (Node){{TOKEN_END, text.data}});
    for (int ends = 0; ends < OUTLINE_MARGIN;) {
        LIST_PUSH(outline.nodes, (Node){lexer_next(&lexer)});
        ends += LIST_LAST(outline.nodes).token.type == TOKEN_END;
    }
    LIST_EACH (Node, node, outline.nodes)
        node->last = node;
    Node *first = outline.nodes.items + OUTLINE_MARGIN;
    const Node *final = &LIST_LAST(outline.nodes) - OUTLINE_MARGIN;
    nest(first, final);
    bind(first, final);
    return outline;
}

void outline_free(Outline *outline)
{
    LIST_FREE(outline->nodes);
}

const Node *outline_find(const Outline *outline, int line, const char *words)
{
    const char *start = outline->text.data;
    for (; *start && line > 1; line--) {
        start += strcspn(start, "\r\n");
        start += *start != '\0';
    }
    const Node *node = outline->nodes.items + OUTLINE_MARGIN, *found = NULL;
    for (int step = outline->nodes.count; step > 0; step /= 2)
        while (step < &LIST_LAST(outline->nodes) - node && node[step].token.start < start)
            node += step;
    for (const char *end = start + strcspn(start, "\r\n"); node->token.start < end; node++) {
        if (node->token.start < start || !node_is(node, words))
            continue;
        if (found)
            return NULL;
        found = node;
    }
    return found;
}
