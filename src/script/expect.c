/* A tape's `expect`: an expression that a VM of its own tries between two ticks. */
#include "lua/outline.h"
#include "lua/raise.h"
#include "lua/sandbox.h"
#include "lua/value_text.h"
#include "script/species.h"

#include <string.h>

typedef struct {
    Text source;
    Outline outline;
    Buffer value; /* as text */
    bool holds;
} Trial;

static int evaluate(lua_State *L)
{
    Trial *trial = lua_touserdata(L, 1);
    vm_run_chunk(L, "expect", &trial->source, true);
    trial->holds = lua_toboolean(L, -1);
    value_write(L, -1, NOTATION_LUA, &trial->value);
    return 0;
}

/* Raises what `evaluate` would on any world: for bad syntax, or a global that does not exist. */
static int proofread(lua_State *L)
{
    const Trial *trial = lua_touserdata(L, 1);
    if (luaL_loadbufferx(L, trial->source.data, strlen(trial->source.data), "=", "t") != LUA_OK)
        VM_RAISE(L, "%s", lua_tostring(L, -1) + strspn(lua_tostring(L, -1), ":0123456789 "));
    lua_pushglobaltable(L);
    char unknown[320] = "";
    OUTLINE_EACH(node, &trial->outline)
    {
        if (!node->is_variable || node->local)
            continue;
        lua_pushstring(L, node_word(node).text);
        if (lua_rawget(L, -2) == LUA_TNIL) {
            sandbox_explain_global(L, node_word(node).text, unknown, sizeof unknown);
            VM_RAISE(L, "%s", unknown);
        }
        lua_pop(L, 1);
    }
    return 0;
}

/* An error starts with a line that means nothing. */
static bool try_out(Species *species, lua_CFunction job, const char *expression, int length,
                    Trial *trial, Error *error)
{
    trial->source = (Text){"", string_format("return (%.*s\n)", length, expression)};
    trial->outline = outline_of(trial->source);
    bool tried = species_call(species, NULL, job, trial, error);
    outline_free(&trial->outline);
    species->vm.chunks.count = 0;
    free(trial->source.data);
    return tried;
}

/* The length of A in an expression that is one comparison, such as A == B; otherwise 0. */
static int left_side(const char *expression)
{
    static const char *const COMPARISONS[] = {"==", "~=", "<", "<=", ">", ">="};
    Lexer lexer = lexer_open(expression);
    int depth = 0, length = 0;
    for (Token last = {0}, token; (token = lexer_next(&lexer)).type != TOKEN_END; last = token) {
        if (token.type == TOKEN_SYMBOL)
            depth += (strchr("([{", *token.start) != NULL) - (strchr(")]}", *token.start) != NULL);
        if (!depth && (token_is(token, "and") || token_is(token, "or")))
            return 0;
        for (int i = 0; !depth && !length && last.start && i < COUNT_OF(COMPARISONS); i++)
            if (token_is(token, COMPARISONS[i]))
                length = (int)(token.start - expression);
    }
    while (length && expression[length - 1] == ' ')
        length--;
    return length;
}

static bool report_false(Species *species, const char *expression, Place place, Error *error)
{
    Trial left = {0};
    int length = left_side(expression), tick = species->scripts->world->tally.tick;
    if (length && try_out(species, evaluate, expression, length, &left, error))
        error_set(error, place, "at tick %d this is false: %.300s (%.*s is %.300s)", tick,
                  expression, int_min(length, 300), expression, buffer_text(&left.value));
    else
        error_set(error, place, "at tick %d this is false: %.300s", tick, expression);
    buffer_free(&left.value);
    return false;
}

/* Runs the job on a whole expression. `error` gets only the reason. */
static bool try_whole(Scripts *scripts, lua_CFunction job, const char *expression, bool *holds,
                      Error *error)
{
    if (!scripts->expect_species)
        scripts->expect_species = species_blank(scripts, "expect");
    if (!scripts->expect_species)
        return FAIL(error, (Place){0}, "no memory is left for it");
    scripts->expect_species->vm.read_only = true;
    Trial trial = {0};
    Error cause;
    bool tried =
        try_out(scripts->expect_species, job, expression, (int)strlen(expression), &trial, &cause);
    buffer_free(&trial.value);
    *holds = trial.holds;
    const char *after_line = tried ? NULL : strstr(cause.text, ": ");
    return tried || FAIL(error, (Place){0}, "%s", after_line ? after_line + 2 : cause.text);
}

bool scripts_expect(Scripts *scripts, const char *expression, Place place, Error *error)
{
    bool holds;
    Error cause;
    if (!try_whole(scripts, evaluate, expression, &holds, &cause))
        return FAIL(error, place, "at tick %d this cannot be tried: %s", scripts->world->tally.tick,
                    cause.text);
    return holds || report_false(scripts->expect_species, expression, place, error);
}

bool scripts_check_expect(Scripts *scripts, const char *expression, Place place, Error *error)
{
    bool holds;
    Error cause;
    return try_whole(scripts, proofread, expression, &holds, &cause) ||
           FAIL(error, place, "this cannot be tried: %s", cause.text);
}
