#include "lua/lexer.h"

#include <string.h>

static const char WORD_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

Lexer lexer_open(const char *source)
{
    return (Lexer){source, 1};
}

static void advance(Lexer *lexer)
{
    lexer->line += *lexer->next++ == '\n';
}

/* The length of a bracket such as "[==[" at `text`, or 0. */
static int bracket_length(const char *text, char bracket)
{
    if (*text != bracket)
        return 0;
    int equals = (int)strspn(text + 1, "=");
    return text[1 + equals] == bracket ? equals + 2 : 0;
}

static bool long_string(Lexer *lexer, Token *token)
{
    int length = bracket_length(lexer->next, '[');
    if (!length)
        return false;
    lexer->next += length;
    *token = (Token){TOKEN_STRING, lexer->next, 0, lexer->line};
    while (*lexer->next && bracket_length(lexer->next, ']') != length)
        advance(lexer);
    token->length = (int)(lexer->next - token->start);
    lexer->next += *lexer->next ? length : 0;
    return true;
}

static Token quoted_string(Lexer *lexer)
{
    char quote = *lexer->next++;
    Token token = {TOKEN_STRING, lexer->next, 0, lexer->line};
    while (*lexer->next && *lexer->next != quote && *lexer->next != '\n') {
        if (lexer->next[0] == '\\' && lexer->next[1])
            lexer->next++;
        advance(lexer);
    }
    token.length = (int)(lexer->next - token.start);
    lexer->next += *lexer->next == quote;
    return token;
}

static void skip_blanks(Lexer *lexer)
{
    for (Token comment;;) {
        if (*lexer->next && strchr(" \t\n\v\f", *lexer->next)) {
            advance(lexer);
        } else if (strncmp(lexer->next, "--", 2) == 0) {
            lexer->next += 2;
            if (!long_string(lexer, &comment))
                lexer->next += strcspn(lexer->next, "\n");
        } else {
            return;
        }
    }
}

Token lexer_next(Lexer *lexer)
{
    skip_blanks(lexer);
    const char *start = lexer->next;
    Token token = {TOKEN_WORD, start, (int)strspn(start, WORD_CHARACTERS), lexer->line};
    if (!*start)
        return (Token){TOKEN_END, start, 0, lexer->line};
    if (*start == '"' || *start == '\'')
        return quoted_string(lexer);
    if (long_string(lexer, &token))
        return token;
    if (!token.length) {
        bool doubled = strchr("=.:", start[0]) && start[1] == start[0];
        token.type = TOKEN_SYMBOL;
        token.length = doubled || (strchr("<>~", start[0]) && start[1] == '=') ? 2 : 1;
    }
    lexer->next += token.length;
    return token;
}

bool token_is(Token token, const char *text)
{
    return (token.type == TOKEN_WORD || token.type == TOKEN_SYMBOL) &&
           strncmp(token.start, text, (size_t)token.length) == 0 && !text[token.length];
}
