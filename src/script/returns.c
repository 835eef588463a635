#include "script/returns.h"

#include "lua/keys.h"

#include <stdio.h>
#include <string.h>

/* Each step may add to a set of values, so the steps bound the memory as well as the time. */
enum { MOST_STEPS = 100000, DEEPEST = 48 };

typedef struct Frame Frame;

/* One thing that an expression may come to. */
typedef struct {
    enum { LOADED, WRITTEN, ME, PREVIOUS } kind;
    int loaded;          /* a Lua value, by its index in the walk's table */
    const Node *written; /* a string, a table or a function in the source */
    const Frame *frame;  /* that it is written in */
    const Node *returned_at;
} Value;

typedef LIST(Value) Values;

/* A call that is being followed. */
struct Frame {
    const Node *function;
    Value callee;
    const Frame *caller; /* NULL for the callback itself */
    const Node *call;
    bool has_receiver;
    Value receiver;
};

typedef struct {
    lua_State *L;
    const Sources *sources;
    int callback, table, steps, depth;
    LIST(Frame *) frames;
    LIST(Values *) sets;
    LIST(const Node *) open_locals; /* whose assignments are being followed */
    ReturnedList found;
} Walk;

static void evaluate(Walk *walk, const Frame *frame, const Node *expression, Values *out);

/* The walk owns these, since Lua may leave it at any allocation. */
static Values *new_set(Walk *walk)
{
    return LIST_PUSH(walk->sets, memory_zeroed(1, sizeof(Values)));
}

static void add(Walk *walk, Values *out, Value value)
{
    if (walk->steps++ < MOST_STEPS)
        LIST_PUSH(*out, value);
}

/* Pops a value, and keeps it if it could lead to a name. */
static void add_loaded(Walk *walk, Values *out)
{
    lua_State *L = walk->L;
    if (lua_type(L, -1) != LUA_TSTRING && !lua_istable(L, -1) && !lua_isfunction(L, -1)) {
        lua_pop(L, 1);
        return;
    }
    int index = (int)lua_rawlen(L, walk->table) + 1;
    lua_rawseti(L, walk->table, index);
    add(walk, out, (Value){LOADED, index});
}

static void add_upvalue(Walk *walk, int function, const char *name, Values *out)
{
    lua_State *L = walk->L;
    lua_rawgeti(L, walk->table, function);
    const char *found;
    for (int i = 1; (found = lua_getupvalue(L, -1, i)); i++) {
        if (strcmp(found, name) == 0)
            add_loaded(walk, out);
        else
            lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

static void add_argument(Walk *walk, const Frame *frame, int position, Values *out)
{
    if (frame->has_receiver && position == 1)
        add(walk, out, frame->receiver);
    else if (frame->caller)
        evaluate(walk, frame->caller, node_argument(frame->call, position - frame->has_receiver),
                 out);
}

/* Whatever the function assigns to the local. */
static void add_assigned(Walk *walk, const Frame *frame, const Node *variable, Values *out)
{
    LIST_EACH (const Node *, open, walk->open_locals)
        if (*open == variable->local)
            return;
    LIST_PUSH(walk->open_locals, variable->local);
    const Node *value;
    for (const Node *node = frame->function; node < frame->function->last; node++)
        if (node->local == variable->local && node != node->local && node_is_assigned(node, &value))
            evaluate(walk, frame, value, out);
    walk->open_locals.count--;
}

static void add_variable(Walk *walk, const Frame *frame, const Node *variable, Values *out)
{
    const Node *local = variable->local;
    if (!local) {
        lua_pushglobaltable(walk->L);
        lua_pushstring(walk->L, node_word(variable).text);
        lua_rawget(walk->L, -2);
        add_loaded(walk, out);
        lua_pop(walk->L, 1);
        return;
    }
    while (local->function != frame->function && frame->callee.kind == WRITTEN)
        frame = frame->callee.frame;
    if (local->function != frame->function)
        add_upvalue(walk, frame->callee.loaded, node_word(variable).text, out);
    else if (node_parameter_position(local))
        add_argument(walk, frame, node_parameter_position(local), out);
    else
        evaluate(walk, frame, local->value, out);
    if (local->is_reassigned)
        add_assigned(walk, frame, variable, out);
}

/* Pops a table, and adds its entry, or the one that it inherits. A NULL key stands for any. */
static void add_loaded_entries(Walk *walk, const char *key, Values *out)
{
    lua_State *L = walk->L;
    int table = lua_gettop(L);
    for (int i = 0; key && i < DEEPEST && lua_istable(L, -1); i++) {
        lua_pushstring(L, key);
        if (lua_rawget(L, -2) != LUA_TNIL) {
            add_loaded(walk, out);
            break;
        }
        lua_pop(L, 1);
        if (luaL_getmetafield(L, -1, "__index") == LUA_TNIL)
            break;
        lua_replace(L, table);
    }
    if (!key && lua_istable(L, table)) {
        TABLE_EACH (L, table) {
            lua_pushvalue(L, -1);
            add_loaded(walk, out);
        }
    }
    lua_settop(L, table - 1);
}

static void add_entries(Walk *walk, Value table, const char *key, Values *out)
{
    if (table.kind == ME && key && strcmp(key, "previous") == 0) {
        add(walk, out, (Value){PREVIOUS});
    } else if (table.kind == ME && key && strcmp(key, "vars") == 0) {
        lua_rawgeti(walk->L, LUA_REGISTRYINDEX, species_of(walk->L)->vars);
        add_loaded(walk, out);
    } else if (table.kind == LOADED) {
        lua_rawgeti(walk->L, walk->table, table.loaded);
        add_loaded_entries(walk, key, out);
    } else if (node_is(table.written, "{")) {
        ENTRY_EACH(entry, table.written)
        {
            const Node *name, *value = node_entry_value(entry, &name);
            if (!key || (name && strcmp(node_word(name).text, key) == 0))
                evaluate(walk, table.frame, value, out);
        }
    }
}

static const Node *function_of(Walk *walk, Value value)
{
    if (value.kind != LOADED)
        return node_is(value.written, "function") ? value.written : NULL;
    if (lua_rawgeti(walk->L, walk->table, value.loaded) == LUA_TFUNCTION)
        return sources_locate(walk->sources, walk->L);
    lua_pop(walk->L, 1);
    return NULL;
}

static void add_results(Walk *walk, Frame call, Values *out)
{
    call.function = function_of(walk, call.callee);
    for (const Frame *outer = call.caller; outer; outer = outer->caller)
        if (outer->call == call.call)
            return;
    if (!call.function)
        return;
    Frame *frame = LIST_PUSH(walk->frames, memory_zeroed(1, sizeof call));
    *frame = call;
    for (const Node *node = call.function; node < call.function->last; node++) {
        int first = out->count;
        if (node->function == call.function)
            evaluate(walk, frame, node_returned(node), out);
        for (int i = first; i < out->count; i++)
            if (!out->items[i].returned_at)
                out->items[i].returned_at = node;
    }
}

/* The module is run if it has not been, as it would be in the game. */
static void add_module(Walk *walk, const Node *name, Values *out)
{
    lua_getglobal(walk->L, "require");
    lua_pushstring(walk->L, node_word(name).text);
    if (lua_pcall(walk->L, 1, 1, 0) == LUA_OK)
        add_loaded(walk, out);
    else
        lua_pop(walk->L, 1);
}

static void add_suffixed(Walk *walk, const Frame *frame, Value value, const Node *suffix,
                         Values *out)
{
    Word word = node_word(suffix + 1);
    if (node_is(suffix, ". [")) {
        add_entries(walk, value,
                    node_is(suffix, ".") || node_is_text(suffix + 1) ? word.text : NULL, out);
    } else if (node_is(suffix, ":")) {
        Values *methods = new_set(walk);
        add_entries(walk, value, word.text, methods);
        LIST_EACH (const Value, method, *methods)
            add_results(walk, (Frame){NULL, *method, frame, suffix + 2, true, value}, out);
    } else {
        add_results(walk, (Frame){NULL, value, frame, suffix}, out);
    }
}

/* Adds what an operand starts with, and gives its first suffix. */
static const Node *add_primary(Walk *walk, const Frame *frame, const Node *node, Values *out)
{
    if (node_is_global(node, "require") && node_is_text(node_argument(node + 1, 1))) {
        add_module(walk, node_argument(node + 1, 1), out);
        return node[1].last + 1;
    }
    if (node->is_variable)
        add_variable(walk, frame, node, out);
    else if (node_is(node, "("))
        evaluate(walk, frame, node + 1, out);
    else if (node->token.type == TOKEN_STRING || node_is(node, "{ function"))
        add(walk, out, (Value){WRITTEN, 0, node, frame});
    return node->last + 1;
}

static void add_operand(Walk *walk, const Frame *frame, const Node *node, const Node *end,
                        Values *out)
{
    Values *values = new_set(walk);
    const Node *suffix = add_primary(walk, frame, node, values);
    for (; suffix < end && values->count;
         suffix = node_after_suffix(node_is(suffix, ":") ? suffix + 2 : suffix)) {
        Values *next = new_set(walk);
        LIST_EACH (const Value, value, *values)
            add_suffixed(walk, frame, *value, suffix, next);
        values = next;
    }
    LIST_EACH (const Value, value, *values)
        add(walk, out, *value);
}

static void evaluate(Walk *walk, const Frame *frame, const Node *expression, Values *out)
{
    if (!expression || walk->depth == DEEPEST || walk->steps++ >= MOST_STEPS)
        return;
    walk->depth++;
    TERM_EACH(term, expression)
    {
        /* What stands before `and` is the result only when it is false. */
        const Node *end = node_after_term(term);
        if (end == node_after_operand(term) && !node_is(end, "and") && !node_is(term, "not"))
            add_operand(walk, frame, term, end, out);
    }
    walk->depth--;
}

/* Lua reads the escapes of a string in the source. */
static void push_value(Walk *walk, Value value)
{
    lua_State *L = walk->L;
    if (value.kind == LOADED) {
        lua_rawgeti(L, walk->table, value.loaded);
    } else if (value.kind == WRITTEN && value.written->token.type == TOKEN_STRING) {
        const char *start = node_start(value.written);
        lua_pushliteral(L, "return ");
        lua_pushlstring(L, start, (size_t)(node_end(value.written) - start));
        lua_concat(L, 2);
        if (luaL_loadstring(L, lua_tostring(L, -1)) == LUA_OK)
            lua_call(L, 0, 1);
    } else {
        lua_pushnil(L);
    }
}

static int walk_callback(lua_State *L)
{
    Walk *walk = lua_touserdata(L, 1);
    walk->L = L;
    lua_newtable(L);
    walk->table = lua_gettop(L);
    Values *callback = new_set(walk), *results = new_set(walk);
    lua_rawgeti(L, LUA_REGISTRYINDEX, walk->callback);
    add_loaded(walk, callback);
    add_results(walk, (Frame){.callee = *callback->items, .has_receiver = true, .receiver = {ME}},
                results);
    LIST_EACH (const Value, value, *results) {
        Returned returned = {.place = sources_place(walk->sources, value->returned_at)};
        push_value(walk, *value);
        if (lua_type(L, -1) == LUA_TSTRING)
            snprintf(returned.name.text, sizeof returned.name.text, "%s", lua_tostring(L, -1));
        if (returned.name.text[0] || value->kind == PREVIOUS)
            LIST_PUSH(walk->found, returned);
        lua_settop(L, walk->table);
    }
    return 0;
}

ReturnedList returns_of(Species *species, const Sources *sources, int function)
{
    Walk walk = {.sources = sources, .callback = function};
    Error ignored;
    species_call(species, NULL, walk_callback, &walk, &ignored);
    LIST_EACH (Frame *, frame, walk.frames)
        free(*frame);
    LIST_EACH (Values *, set, walk.sets) {
        free((*set)->items);
        free(*set);
    }
    LIST_FREE(walk.frames);
    LIST_FREE(walk.sets);
    LIST_FREE(walk.open_locals);
    return walk.found;
}
