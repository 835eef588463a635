/* Finds, from the source alone, mistakes that would otherwise wait until their line runs. It
 * reports only what is sure to be wrong. */
#include "base/table.h"
#include "lua/keys.h"
#include "lua/lexer.h"
#include "lua/sandbox.h"
#include "script/facts.h"
#include "script/species.h"

#include <string.h>

enum { MESSAGE_SIZE = 320, MOST_FINDINGS = 50, MARGIN = 4 };

static const char *const KEYWORDS[] = {
    "and",      "break",  "do",   "else", "elseif", "end",   "false", "for",
    "function", "goto",   "if",   "in",   "local",  "nil",   "not",   "or",
    "repeat",   "return", "then", "true", "until",  "while", NULL,
};

/* Declared by any function that is defined with a colon. */
static const Token SELF = {TOKEN_WORD, "self", 4, 0};

typedef struct {
    Species *species;
    const char *file;
    LIST(Token) tokens; /* with a MARGIN of TOKEN_END at each end, so neighbours always exist */
    Table declared;     /* the hashes of all the names that the scripts bind, in any scope */
    LIST(bool) blocks;  /* see track_blocks */
    int findings;
} Linter;

typedef struct {
    char text[NAME_MAX_LENGTH + 1];
} Word;

static Word word_of(Token token)
{
    Word word;
    snprintf(word.text, sizeof word.text, "%.*s", token.length, token.start ? token.start : "");
    return word;
}

static int *declared(Linter *linter, Token token)
{
    return table_at(&linter->declared, hash_string(0, word_of(token).text));
}

static bool is_variable(const Token *token)
{
    return token->type == TOKEN_WORD && *token->start > '9' &&
           name_index(KEYWORDS, word_of(*token).text) < 0;
}

static bool is_member(const Token *token)
{
    return token_is(token[-1], ".") || token_is(token[-1], ":");
}

static void complain(Linter *linter, Token token, const char *message)
{
    linter->findings++;
    report_at(&linter->species->scripts->hooks->faults, (Place){linter->file, token.line, 0}, "%s",
              message);
}

static void tokenise(Linter *linter, const Chunk *chunk)
{
    Lexer lexer = lexer_open(chunk->text.data);
    linter->file = chunk->text.path;
    linter->tokens.count = 0;
    for (int i = 0; i < MARGIN; i++)
        LIST_PUSH(linter->tokens, (Token){0});
    for (int ends = 0; ends < MARGIN; ends += LIST_LAST(linter->tokens).type == TOKEN_END)
        LIST_PUSH(linter->tokens, lexer_next(&lexer));
}

/* Declares the names of a list such as `a, b <const>, c`. */
static void declare_list(Linter *linter, const Token *token, int step)
{
    for (; is_variable(token); token += (ptrdiff_t)2 * step) {
        *declared(linter, *token) = true;
        if (step > 0 && token_is(token[1], "<") && token_is(token[3], ">"))
            token += 3;
        if (!token_is(token[step], ","))
            break;
    }
}

static void gather_declarations(Linter *linter)
{
    for (const Token *token = linter->tokens.items + MARGIN; token->type != TOKEN_END; token++) {
        if (token_is(*token, "local") || token_is(*token, "for") || token_is(*token, "goto") ||
            token_is(*token, "::")) {
            declare_list(linter, token + 1, 1);
        } else if (token_is(*token, "=")) {
            declare_list(linter, token - 1, -1);
        } else if (token_is(*token, "function")) {
            const Token *open = token + 1;
            for (; open->type != TOKEN_END && !token_is(*open, "("); open++)
                *declared(linter, token_is(*open, ":") ? SELF : *open) = true;
            declare_list(linter, open + 1, 1);
        }
    }
}

typedef struct {
    const char *name, *member;  /* `member` is NULL unless the name is a library's */
    char message[MESSAGE_SIZE]; /* stays empty if the global exists */
} Question;

static int ask_global(lua_State *L)
{
    Question *question = lua_touserdata(L, 1);
    lua_pushglobaltable(L);
    lua_pushstring(L, question->name);
    if (lua_rawget(L, -2) == LUA_TNIL) {
        sandbox_explain_global(L, question->name, question->message, sizeof question->message);
    } else if (question->member && lua_getfield(L, -1, question->member) == LUA_TNIL) {
        Guess guess = guess_start(question->member);
        int library = lua_gettop(L) - 1;
        TABLE_EACH (L, library)
            if (lua_type(L, -2) == LUA_TSTRING)
                guess_offer(&guess, lua_tostring(L, -2));
        snprintf(question->message, sizeof question->message, "unknown function '%s.%s' (%s)",
                 question->name, question->member, guess_advice(&guess, "see gulch-enemy(5)"));
    }
    return 0;
}

static void check_global(Linter *linter, const Token *token)
{
    static const char *const LIBRARIES[] = {"math", "string", "table", "utf8", NULL};
    Word word = word_of(*token), member = word_of(token[2]);
    Question question = {.name = word.text};
    if (name_index(LIBRARIES, word.text) >= 0 && token_is(token[1], ".") &&
        token_is(token[3], "(") && !*declared(linter, token[2]))
        question.member = member.text;
    Error ignored;
    if (*declared(linter, *token) || token_is(*token, "_ENV") ||
        (token_is(token[-1], "<") && token_is(token[1], ">")))
        return;
    if (species_call(linter->species, NULL, ask_global, &question, &ignored) && question.message[0])
        complain(linter, *token, question.message);
}

/* `token` is the name after `me:`, `me.` or `player.`. */
static void check_member(Linter *linter, const Token *token)
{
    char message[MESSAGE_SIZE];
    bool as_method = token_is(token[-1], ":");
    if (!facts_know(word_of(*token).text, as_method, linter->species->vm.format, message,
                    sizeof message)) {
        complain(linter, *token, message);
    } else if (!as_method && token_is(token[1], "(") && !token_is(token[2], "me")) {
        complain(linter, *token, "this call needs me (write me:method(...), with a colon)");
    } else if (as_method && token_is(*token, "spawn") && token[2].type == TOKEN_STRING &&
               !token_is(token[3], "..")) {
        Error error;
        Place place = {linter->file, token->line, 0};
        const Reporter *faults = &linter->species->scripts->hooks->faults;
        if (!scripts_load(linter->species->scripts, word_of(token[2]).text, place, &error))
            faults->report(faults->context, &error);
    }
}

/* Keeps, for each open block, whether the function that it is in is written as a callback. */
static void track_blocks(Linter *linter, const Token *token)
{
    if (token_is(*token, "function")) {
        bool named =
            token_is(token[-1], "=") && !is_member(token - 2) && !token_is(token[-3], "local");
        LIST_PUSH(linter->blocks, named && callback_named(word_of(token[-2]).text,
                                                          linter->species->vm.format) >= 0);
    } else if (token_is(*token, "if") || token_is(*token, "do") || token_is(*token, "repeat")) {
        bool in_callback = LIST_LAST(linter->blocks);
        LIST_PUSH(linter->blocks, in_callback);
    } else if ((token_is(*token, "end") || token_is(*token, "until")) && linter->blocks.count > 1) {
        linter->blocks.count--;
    }
}

/* A string that a callback returns is a state's name. */
static void check_return(Linter *linter, const Token *token)
{
    Word word = word_of(*token);
    bool whole = token[1].type == TOKEN_WORD || token_is(token[1], ";");
    if (!LIST_LAST(linter->blocks) || !whole || strchr(word.text, '\\') ||
        species_state(linter->species, word.text))
        return;
    Error error;
    species_no_such_state(linter->species, word.text, (Place){0}, &error);
    complain(linter, *token, error.text);
}

static void check_tokens(Linter *linter)
{
    linter->blocks.count = 0;
    LIST_PUSH(linter->blocks, false);
    const Token *token = linter->tokens.items + MARGIN;
    for (; token->type != TOKEN_END && linter->findings < MOST_FINDINGS; token++) {
        bool of_handle = (token_is(token[-2], "me") ||
                          (token_is(token[-2], "player") && !*declared(linter, token[-2]))) &&
                         !is_member(token - 2);
        track_blocks(linter, token);
        if (token->type == TOKEN_WORD && is_member(token) && of_handle)
            check_member(linter, token);
        else if (linter->species->broken)
            continue; /* its globals and states may not all exist yet */
        else if (is_variable(token) && !is_member(token))
            check_global(linter, token);
        else if (token->type == TOKEN_STRING && token_is(token[-1], "return"))
            check_return(linter, token);
    }
}

void scripts_lint(Scripts *scripts)
{
    /* By index, because a spawn that is found loads another script. */
    for (int i = 0; i < scripts->species.count; i++) {
        Linter linter = {.species = scripts->species.items[i]};
        LIST_EACH (const Chunk, chunk, linter.species->vm.chunks) {
            tokenise(&linter, chunk);
            gather_declarations(&linter);
        }
        LIST_EACH (const Chunk, chunk, linter.species->vm.chunks) {
            tokenise(&linter, chunk);
            check_tokens(&linter);
        }
        free(linter.tokens.items);
        free(linter.blocks.items);
        table_free(&linter.declared);
    }
}
