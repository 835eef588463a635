#include "lua/lexer.h"

#include <string.h>

static const char WORD_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
static const char BLANKS[] = " \t\n\v\f\r";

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
    *token = (Token){TOKEN_STRING, lexer->next, 0, lexer->line, length};
    while (*lexer->next && bracket_length(lexer->next, ']') != length)
        advance(lexer);
    token->length = (int)(lexer->next - token->start);
    lexer->next += *lexer->next ? length : 0;
    return true;
}

static Token quoted_string(Lexer *lexer)
{
    char quote = *lexer->next++;
    Token token = {TOKEN_STRING, lexer->next, 0, lexer->line, 1};
    while (*lexer->next && *lexer->next != quote && *lexer->next != '\n') {
        bool skips_blanks = strncmp(lexer->next, "\\z", 2) == 0;
        if (lexer->next[0] == '\\' && lexer->next[1])
            lexer->next++;
        advance(lexer);
        while (skips_blanks && *lexer->next && strchr(BLANKS, *lexer->next))
            advance(lexer);
    }
    token.length = (int)(lexer->next - token.start);
    lexer->next += *lexer->next == quote;
    return token;
}

static void skip_blanks(Lexer *lexer)
{
    for (Token comment;;) {
        if (*lexer->next && strchr(BLANKS, *lexer->next)) {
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

/* 0 if no number starts there. */
static int number_length(const char *text)
{
    char first = text[*text == '.'];
    if (first < '0' || first > '9')
        return 0;
    const char *exponents = text[1] == 'x' || text[1] == 'X' ? "pP" : "eE", *end = text;
    while (*end && (*end == '.' || strchr(WORD_CHARACTERS, *end) ||
                    (strchr("+-", *end) && strchr(exponents, end[-1]))))
        end++;
    return (int)(end - text);
}

static int symbol_length(const char *text)
{
    if (strncmp(text, "...", 3) == 0)
        return 3;
    bool doubled = strchr("=.:/<>", text[0]) && text[1] == text[0];
    return doubled || (strchr("<>~", text[0]) && text[1] == '=') ? 2 : 1;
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
    if (number_length(start))
        token = (Token){TOKEN_NUMBER, start, number_length(start), lexer->line};
    else if (!token.length)
        token = (Token){TOKEN_SYMBOL, start, symbol_length(start), lexer->line};
    lexer->next += token.length;
    return token;
}

bool token_is(Token token, const char *text)
{
    return (token.type == TOKEN_WORD || token.type == TOKEN_SYMBOL) &&
           strncmp(token.start, text, (size_t)token.length) == 0 && !text[token.length];
}

bool token_among(Token token, const char *list)
{
    if (token.type != TOKEN_WORD && token.type != TOKEN_SYMBOL)
        return false;
    size_t length = (size_t)token.length;
    for (const char *at = list; (at = strchr(at, *token.start)) && *at; at++)
        if ((at == list || at[-1] == ' ') && strncmp(at, token.start, length) == 0 &&
            (at[length] == ' ' || !at[length]))
            return true;
    return false;
}
