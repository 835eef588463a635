/* A script's machine in Graphviz's DOT. */
#include "base/file.h"
#include "base/utf8.h"
#include "script/returns.h"

#include <string.h>

/* Lua counts a line here, and our lexer does not. No Text has a "\r" of its own. The space keeps it
 * from pairing with a "\n". */
#define BREAK " \r"
#define RULE_WORDS "when once after"

/* A state's name has its ampersands spelt out, so it cannot be either of these. */
#define ANY_STATE "\"&any\""
#define PREVIOUS_STATE "\"&previous\""

enum { LONGEST_TEST = 200 }; /* bytes */

typedef struct {
    Species *species;
    Sources sources;
    Buffer edges;
    bool has_any, has_previous;
} Graph;

void scripts_spread(const char *source, Buffer *out)
{
    Lexer lexer = lexer_open(source);
    for (Token token; (token = lexer_next(&lexer)).type != TOKEN_END;) {
        if (token_among(token, "function " RULE_WORDS)) {
            buffer_printf(out, "%.*s" BREAK, (int)(token.start - source), source);
            source = token.start;
        }
    }
    buffer_puts(out, source);
}

/* Between quotes, Graphviz reads both backslashes and HTML's entities. */
static void add_escaped(Buffer *out, const char *text)
{
    char printable[4 * LONGEST_TEST];
    utf8_copy_printable(printable, sizeof printable, text);
    for (const char *next = printable; *next; next++) {
        if (*next == '"' || *next == '\\')
            buffer_puts(out, "\\");
        buffer_add(out, next, 1);
        if (*next == '&')
            buffer_puts(out, "amp;");
    }
}

static void add_quoted(Buffer *out, const char *text)
{
    buffer_puts(out, "\"");
    add_escaped(out, text);
    buffer_puts(out, "\"");
}

/* A file's name without its folder, unless it extends a file of the same name. */
static const char *short_path(const Graph *graph, const char *path)
{
    LIST_EACH (const Source, source, graph->sources.files) {
        if (source->outline.text.path == path)
            break;
        if (strcmp(path_name(source->outline.text.path), path_name(path)) == 0)
            return path;
    }
    return path_name(path);
}

/* `to` is NULL for the previous state. */
static void add_edge(Graph *graph, const State *from, const State *to, const char *label,
                     Place place, const char *style)
{
    Buffer edge = {0};
    bool from_any = from == &graph->species->common;
    graph->has_any |= from_any;
    graph->has_previous |= !to;
    buffer_puts(&edge, from_any ? "  " ANY_STATE : "  ");
    if (!from_any)
        add_quoted(&edge, from->name);
    buffer_puts(&edge, to ? " -> " : " -> " PREVIOUS_STATE);
    if (to)
        add_quoted(&edge, to->name);
    buffer_puts(&edge, " [label=\"");
    add_escaped(&edge, label);
    buffer_puts(&edge, "\\n");
    add_escaped(&edge, short_path(graph, place.file));
    buffer_printf(&edge, ":%d\"%s];\n", place.line, style);
    if (!strstr(buffer_text(&graph->edges), edge.data))
        buffer_puts(&graph->edges, edge.data);
    buffer_free(&edge);
}

/* On one line, and without comments. */
static void add_source(Buffer *out, const Node *node)
{
    for (const Node *end = node_after_expression(node); node < end; node++) {
        if (out->length > LONGEST_TEST) {
            buffer_puts(out, "...");
            return;
        }
        buffer_add(out, node_start(node), (size_t)(node_end(node) - node_start(node)));
        const char *gap = node_end(node), *next = node_start(node + 1);
        if (node + 1 < end && gap < next && strncmp(gap, BREAK, strlen(BREAK)) != 0)
            buffer_puts(out, " ");
    }
}

/* The line as it was written, for one as Lua counts them. */
static Place unspread(const Source *source, Place place)
{
    const char *text = source->outline.text.data;
    for (int left = place.line - 1; left > 0 && *(text += strcspn(text, "\r\n")); left--)
        place.line -= *text++ == '\r';
    return place;
}

static void add_rule(Graph *graph, const State *from, const Rule *rule)
{
    const Source *source = sources_find(&graph->sources, rule->place.file);
    const Node *call = source ? outline_find(&source->outline, rule->place.line, RULE_WORDS) : NULL;
    const Node *test = call ? node_argument(call + 1, 1) : NULL;
    Buffer label = {0};
    bool timed = !rule->test || (call && token_is(call->token, "after"));
    buffer_puts(&label, timed ? "after " : rule->once ? "once " : "when ");
    if (test)
        add_source(&label, test);
    else if (rule->test)
        buffer_puts(&label, "...");
    else
        buffer_printf(&label, "%.3g", rule->ticks * TICK_SECONDS);
    add_edge(graph, from, rule->target, label.data,
             source ? unspread(source, rule->place) : rule->place, "");
    buffer_free(&label);
}

static void add_returns(Graph *graph, const State *from, Callback callback)
{
    if (callback == CAN_USE)
        return;
    ReturnedList list = returns_of(graph->species, &graph->sources, from->callbacks[callback]);
    LIST_EACH (const Returned, returned, list) {
        const State *to = species_state(graph->species, returned->name.text);
        /* Only `run` can start its own state over. */
        if ((to || !returned->name.text[0]) && (to != from || callback == ON_RUN))
            add_edge(graph, from, to, CALLBACKS[callback].name, returned->place, ", style=dashed");
    }
    LIST_FREE(list);
}

static void add_transitions(Graph *graph, const State *from)
{
    LIST_EACH (const Rule, rule, from->rules)
        add_rule(graph, from, rule);
    for (Callback callback = ON_ENTER; callback < CALLBACK_COUNT; callback++)
        if (from->callbacks[callback] && callback != ON_EXIT && callback != ON_DEATH)
            add_returns(graph, from, callback);
}

static void add_nodes(const Graph *graph, Buffer *out)
{
    LIST_EACH (State *const, state, graph->species->states) {
        buffer_puts(out, "  ");
        add_quoted(out, (*state)->name);
        buffer_puts(out, " [label=");
        add_quoted(out, (*state)->name);
        buffer_puts(out, state == graph->species->states.items
                             ? ", peripheries=2, xlabel=\"start\"];\n"
                             : "];\n");
    }
    if (graph->has_any)
        buffer_puts(out, "  " ANY_STATE " [label=\"any state\", shape=plaintext];\n");
    if (graph->has_previous)
        buffer_puts(out, "  " PREVIOUS_STATE " [label=\"the previous state\", shape=plaintext];\n");
}

void scripts_graph(Scripts *scripts, Buffer *out)
{
    Species *species = scripts->species.items[0];
    Graph graph = {species, sources_gather(species, NULL)};
    add_transitions(&graph, &species->common);
    LIST_EACH (State *, state, species->states)
        add_transitions(&graph, *state);
    buffer_puts(out, "digraph ");
    add_quoted(out, species->kind.name);
    buffer_puts(out, " {\n  node [shape=box, style=rounded, fontname=\"Helvetica\"];\n"
                     "  edge [fontname=\"Helvetica\", fontsize=10];\n");
    add_nodes(&graph, out);
    buffer_printf(out, "%s}\n", buffer_text(&graph.edges));
    buffer_free(&graph.edges);
    sources_free(&graph.sources);
}
