/* Lua source as a list of tokens in which brackets and blocks are matched, and each name is tied to
 * the local that it means. Any text makes an outline, but that of a valid script is exact. */
#ifndef GULCH_LUA_OUTLINE_H
#define GULCH_LUA_OUTLINE_H

#include "base/memory.h"
#include "base/names.h"
#include "base/text.h"
#include "lua/lexer.h"

/* So many nodes of TOKEN_END stand at each end, so that near neighbours always exist. */
enum { OUTLINE_MARGIN = 6 };

typedef struct Node Node;
struct Node {
    Token token;
    const Node *parent;   /* the innermost open bracket, or function, if, do or repeat */
    const Node *function; /* the innermost; NULL at the top of the file */
    const Node *last;     /* what closes it, if it opens anything; or else itself */
    bool is_variable;     /* a name, but no field, key, label or attribute */
    const Node *local;    /* where that is declared; NULL for a global */

    /* The rest is set only for a declaration. */
    const Node *value; /* the expression or function that it starts as, if that is written there */
    bool is_reassigned;
};

typedef struct {
    Text text;
    LIST(Node) nodes;
} Outline;

/* The text must outlive it. */
Outline outline_of(Text text);
void outline_free(Outline *outline);

#define OUTLINE_EACH(node, outline)                                                                \
    for (const Node *node = (outline)->nodes.items + OUTLINE_MARGIN;                               \
         node->token.type != TOKEN_END; node++)

/* The only node on a line that is one of those words, or NULL. Lines are counted as Lua counts
 * them, with a lone "\r" for one too. */
const Node *outline_find(const Outline *outline, int line, const char *words);

/* Whether it is one of the words and symbols in a list such as "if while (". NULL is none. */
bool node_is(const Node *node, const char *list);
bool node_is_global(const Node *node, const char *list);

/* A name or the inside of a string, cut short if it is too long to be a name of ours. */
typedef struct {
    char text[NAME_MAX_LENGTH + 2];
} Word;

Word node_word(const Node *node);

/* Where it is in the text, with any quotes. The end is only sure in a valid script. */
const char *node_start(const Node *node);
const char *node_end(const Node *node);

/* The node after a field, an index or a call's arguments, or NULL if none starts here. */
const Node *node_after_suffix(const Node *node);

/* The node after a value with its suffixes; after a term, which runs up to any `and` or `or`; and
 * after a whole expression. */
const Node *node_after_operand(const Node *node);
const Node *node_after_term(const Node *node);
const Node *node_after_expression(const Node *node);

/* The terms of an expression, given its start. */
const Node *node_next_term(const Node *term);
#define TERM_EACH(term, start) for (const Node *term = (start); term; term = node_next_term(term))

/* The first expression of a `return`; NULL for one without, and for any other node. */
const Node *node_returned(const Node *node);

/* Whether the arguments of a call start here. */
bool node_opens_call(const Node *node);

/* Of the call whose arguments start there, counting from 1. NULL if there are fewer. */
const Node *node_argument(const Node *call, int position);

/* The declaration of a function's parameter, or NULL. A hidden `self` is declared by its colon. */
const Node *node_parameter(const Node *function, int position);

/* The position of a parameter, or 0 for any other declaration. */
int node_parameter_position(const Node *declaration);

/* The name that a function is written under, as in `function t.f` and `f = function`; or NULL. */
const Node *node_function_name(const Node *function);

/* Whether the name, or the field that ends at the node, is being given a value. `value` gets the
 * expression or function, or NULL if none is written for it. */
bool node_is_assigned(const Node *node, const Node **value);

/* What a local that never changes was made from, through any others like it; or NULL. */
const Node *node_value_of(const Node *variable);

/* The value of an expression that is only a local which never changes; or else the expression. */
const Node *node_resolve(const Node *node);
bool node_is_lone_variable(const Node *node);

/* Whether the expression, or the term, is one string with no escapes. */
bool node_is_text(const Node *node);
bool node_is_text_term(const Node *node);

/* Whether the expression is one table or one function, as `opener` says. */
bool node_is_only(const Node *node, const char *opener);

/* The entries of a table, given its `{`. */
const Node *node_next_entry(const Node *table, const Node *entry);
#define ENTRY_EACH(entry, table)                                                                   \
    for (const Node *entry = node_next_entry(table, table); entry;                                 \
         entry = node_next_entry(table, entry))

/* The value of an entry. `key` gets its name, from `name =` or `["name"] =`, or else NULL. */
const Node *node_entry_value(const Node *entry, const Node **key);

#endif
