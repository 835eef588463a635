/* Splits Lua source into tokens, well enough to find names outside comments and strings. */
#ifndef GULCH_LUA_LEXER_H
#define GULCH_LUA_LEXER_H

#include <stdbool.h>

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_STRING, TOKEN_SYMBOL } TokenType;

/* A string's text is what stands between its quotes, escapes and all. */
typedef struct {
    TokenType type;
    const char *start;
    int length, line;
    int quote_length; /* of each of a string's two quotes or long brackets */
} Token;

typedef struct {
    const char *next;
    int line;
} Lexer;

Lexer lexer_open(const char *source);
Token lexer_next(Lexer *lexer);

/* Whether it is that word or symbol. */
bool token_is(Token token, const char *text);

/* Whether it is one of the words and symbols in a list such as "if while (". */
bool token_among(Token token, const char *list);

#endif
