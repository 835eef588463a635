/* Reads the grammar of Lua off an outline. */
#include "lua/outline.h"

#include <stdio.h>
#include <string.h>

#define UNARY "not - # ~"
#define BINARY "and or < > <= >= ~= == | ~ & << >> .. + - * / // % ^"

enum { LONGEST_LIST = 250, LONGEST_CHAIN = 16 };

bool node_is(const Node *node, const char *list)
{
    return node && token_among(node->token, list);
}

bool node_is_global(const Node *node, const char *list)
{
    return node && node->is_variable && !node->local && node_is(node, list);
}

Word node_word(const Node *node)
{
    Word word;
    snprintf(word.text, sizeof word.text, "%.*s", node->token.length, node->token.start);
    return word;
}

bool node_opens_call(const Node *node)
{
    return node_is(node, "( {") || node->token.type == TOKEN_STRING;
}

const Node *node_after_suffix(const Node *node)
{
    if (node_is(node, ". :") && node[1].token.type == TOKEN_WORD)
        return node + 2;
    return node_is(node, "[") || node_opens_call(node) ? node->last + 1 : NULL;
}

const Node *node_after_operand(const Node *node)
{
    if (node->token.type == TOKEN_END)
        return node;
    bool takes_suffixes = node_is(node, "(") || (node->token.type == TOKEN_WORD &&
                                                 !node_is(node, "function nil true false"));
    const Node *end = node->last + 1;
    for (const Node *next; takes_suffixes && (next = node_after_suffix(end));)
        end = next;
    return end;
}

const Node *node_after_term(const Node *node)
{
    for (;; node++) {
        while (node_is(node, UNARY))
            node++;
        node = node_after_operand(node);
        if (!node_is(node, BINARY) || node_is(node, "and or"))
            return node;
    }
}

const Node *node_next_term(const Node *term)
{
    const Node *end = node_after_term(term);
    return node_is(end, "and or") ? end + 1 : NULL;
}

const Node *node_after_expression(const Node *node)
{
    while (node_is(node = node_after_term(node), "and or"))
        node++;
    return node;
}

const Node *node_returned(const Node *node)
{
    return node_is(node, "return") && !node_is(node + 1, "end else elseif until ;") &&
                   node[1].token.type != TOKEN_END
               ? node + 1
               : NULL;
}

const Node *node_argument(const Node *call, int position)
{
    if (!node_is(call, "("))
        return position == 1 && node_opens_call(call) ? call : NULL;
    const Node *node = call + 1;
    for (; position > 1 && node < call->last; position--)
        node = node_after_expression(node) + 1;
    return node < call->last ? node : NULL;
}

static const Node *parameter_list(const Node *function)
{
    const Node *open = function + 1;
    if (open->token.type == TOKEN_WORD)
        for (open++; node_is(open, ". :") && open[1].token.type == TOKEN_WORD;)
            open += 2;
    return node_is(open, "(") ? open : NULL;
}

const Node *node_parameter(const Node *function, int position)
{
    const Node *open = parameter_list(function);
    if (!open)
        return NULL;
    if (open - 2 > function && node_is(open - 2, ":") && --position == 0)
        return open - 2;
    int offset = 2 * position - 1;
    return offset < open->last - open && open[offset].token.type == TOKEN_WORD ? open + offset
                                                                               : NULL;
}

int node_parameter_position(const Node *declaration)
{
    const Node *parameter;
    for (int i = 1; declaration->function && i < LONGEST_LIST &&
                    (parameter = node_parameter(declaration->function, i));
         i++)
        if (parameter == declaration)
            return i;
    return 0;
}

const Node *node_function_name(const Node *function)
{
    const Node *open = parameter_list(function);
    if (open && open > function + 1)
        return open - 1;
    return node_is(function - 1, "=") && function[-2].token.type == TOKEN_WORD ? function - 2
                                                                               : NULL;
}

/* How many targets stand before the one that ends at the node, or -1 if that is not plain. */
static int targets_before(const Node *node)
{
    for (int count = 0; count < LONGEST_LIST; count++, node -= 2) {
        while (node_is(node - 1, "."))
            node -= 2;
        if (node->token.type != TOKEN_WORD)
            return count == 0 && node_is(node + 1, "=") && node_is(node, "]") ? 0 : -1;
        if (!node_is(node - 1, ","))
            return count;
    }
    return -1;
}

bool node_is_assigned(const Node *node, const Node **value)
{
    *value = NULL;
    if (node_is(node->parent, "( [ {"))
        return false;
    if (node_is(node->parent, "function") && parameter_list(node->parent) == node + 1) {
        *value = node->parent;
        return true;
    }
    const Node *equals = node + 1;
    for (int i = 0; i < LONGEST_LIST && node_is(equals, ","); i++)
        equals = node_after_operand(equals + 1);
    if (!node_is(equals, "="))
        return false;
    int before = targets_before(node);
    for (*value = before < 0 ? NULL : equals + 1; *value && before > 0; before--) {
        const Node *end = node_after_expression(*value);
        *value = node_is(end, ",") ? end + 1 : NULL;
    }
    return true;
}

bool node_is_lone_variable(const Node *node)
{
    return node && node->is_variable && !node_after_suffix(node + 1) && !node_is(node + 1, BINARY);
}

const Node *node_value_of(const Node *variable)
{
    const Node *value = NULL;
    for (int i = 0; i < LONGEST_CHAIN && variable->local && variable->local->value &&
                    !variable->local->is_reassigned;
         i++) {
        variable = value = variable->local->value;
        if (!node_is_lone_variable(value))
            break;
    }
    return value;
}

const Node *node_resolve(const Node *node)
{
    const Node *value = node_is_lone_variable(node) ? node_value_of(node) : NULL;
    return value ? value : node;
}

const char *node_start(const Node *node)
{
    return node->token.start - node->token.quote_length;
}

const char *node_end(const Node *node)
{
    return node->token.start + node->token.length + node->token.quote_length;
}

bool node_is_text(const Node *node)
{
    return node && !node_is(node + 1, "and or") && node_is_text_term(node);
}

bool node_is_text_term(const Node *node)
{
    return node->token.type == TOKEN_STRING && node_after_term(node) == node + 1 &&
           !memchr(node->token.start, '\\', (size_t)node->token.length) &&
           !memchr(node->token.start, '\n', (size_t)node->token.length);
}

bool node_is_only(const Node *node, const char *opener)
{
    return node_is(node, opener) && !node_is(node->last + 1, BINARY);
}

const Node *node_entry_value(const Node *entry, const Node **key)
{
    *key = NULL;
    if (!node_is(entry->last + 1, "="))
        return entry;
    if (entry->token.type == TOKEN_WORD)
        *key = entry;
    else if (node_is_text(entry + 1))
        *key = entry + 1;
    return entry->last + 2;
}

const Node *node_next_entry(const Node *table, const Node *entry)
{
    const Node *key;
    if (entry != table)
        entry = node_after_expression(node_entry_value(entry, &key));
    return entry + 1 < table->last && (entry == table || node_is(entry, ", ;")) ? entry + 1 : NULL;
}
