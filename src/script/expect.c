/* A tape's `expect`: an expression that a VM of its own tries between two ticks. */
#include "lua/lexer.h"
#include "lua/value_text.h"
#include "script/species.h"

#include <string.h>

typedef struct {
    Text source;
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

/* An error starts with a line that means nothing. */
static bool try_out(Species *expect_species, const char *expression, int length, Trial *trial,
                    Error *error)
{
    trial->source = (Text){"", string_format("return (%.*s\n)", length, expression)};
    bool tried = species_call(expect_species, NULL, evaluate, trial, error);
    expect_species->vm.chunks.count = 0;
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

static bool report_false(Species *expect_species, const char *expression, Place place, Error *error)
{
    Trial left = {0};
    int length = left_side(expression), tick = expect_species->scripts->world->tally.tick;
    if (length && try_out(expect_species, expression, length, &left, error))
        error_set(error, place, "at tick %d this is false: %.300s (%.*s is %.300s)", tick,
                  expression, int_min(length, 300), expression, buffer_text(&left.value));
    else
        error_set(error, place, "at tick %d this is false: %.300s", tick, expression);
    buffer_free(&left.value);
    return false;
}

bool scripts_expect(Scripts *scripts, const char *expression, Place place, Error *error)
{
    if (!scripts->expect_species)
        scripts->expect_species = species_blank(scripts, "expect");
    if (!scripts->expect_species)
        return FAIL(error, place, "no memory is left to try this in");
    scripts->expect_species->vm.read_only = true;
    Trial trial = {0};
    Error cause;
    bool tried =
        try_out(scripts->expect_species, expression, (int)strlen(expression), &trial, &cause);
    buffer_free(&trial.value);
    if (!tried) {
        const char *after_line = strstr(cause.text, ": ");
        return FAIL(error, place, "at tick %d this cannot be tried: %s", scripts->world->tally.tick,
                    after_line ? after_line + 2 : cause.text);
    }
    return trial.holds || report_false(scripts->expect_species, expression, place, error);
}
