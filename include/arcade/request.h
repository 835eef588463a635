/* What a visitor asks for after `ssh play@host`. It is matched against one table, and no shell ever
 * sees it. */
#ifndef GULCH_ARCADE_REQUEST_H
#define GULCH_ARCADE_REQUEST_H

#include "base/error.h"

#include <stdio.h>

/* A row gives a command's operands, the fewest and most of them, and its help. */
#define REQUEST_LIST(ROW)                                                                          \
    ROW(play, "", 0, 0, "play; so does no command at all")                                         \
    ROW(resume, "CODE", 1, 1, "play on, without a key (needs ssh -t)")                             \
    ROW(top, "[LEVEL] [unseen]", 0, 2, "a level's board, daily's, or the overall one")             \
    ROW(replay, "LEVEL RANK [unseen]", 2, 3, "that run, for gulch replay or gulch play")           \
    ROW(versions, "[LEVEL]", 0, 1, "earlier boards, by the names that top and replay take")        \
    ROW(who, "", 0, 0, "who is playing which level")                                               \
    ROW(watch, "NAME", 1, 1, "watch them live (needs ssh -t)")                                     \
    ROW(name, "NAME", 1, 1, "take a name")                                                         \
    ROW(link, "[CODE]", 0, 1, "get a code, or use one to join this key to its account")            \
    ROW(forget, "[CODE]", 0, 1, "delete your account and its runs")                                \
    ROW(help, "", 0, 0, "this list")

#define REQUEST_KIND(name, ...) REQUEST_##name,
typedef enum { REQUEST_LIST(REQUEST_KIND) REQUEST_COUNT } RequestKind;

enum { REQUEST_MAX_OPERANDS = 3, REQUEST_MAX_WORD = 127 };

typedef struct {
    RequestKind kind;
    char operands[REQUEST_MAX_OPERANDS][REQUEST_MAX_WORD + 1]; /* empty where there is none */
    int count;
} Request;

/* `line` may be NULL. */
bool request_parse(Request *request, const char *line, Error *error);
void request_print_help(FILE *out);

#endif
