#include "arcade/request.h"

#include "base/memory.h"
#include "base/reader.h"

#include <string.h>

#define REQUEST_ROW(name, ...) {#name, __VA_ARGS__},
static const struct {
    const char *name, *operands;
    int least, most;
    const char *help;
} REQUESTS[] = {REQUEST_LIST(REQUEST_ROW)};

static bool parse_words(Request *request, char *cursor, Error *error)
{
    const char *name = reader_word(&cursor);
    if (!name)
        return true;
    while (request->kind < REQUEST_COUNT && strcmp(REQUESTS[request->kind].name, name) != 0)
        request->kind++;
    if (request->kind == REQUEST_COUNT)
        return FAIL(error, (Place){0}, "unknown command '%.40s'", name);
    const char *word;
    while ((word = reader_word(&cursor)) && request->count < REQUESTS[request->kind].most)
        snprintf(request->operands[request->count++], sizeof *request->operands, "%s", word);
    /* Several words are a name that is not allowed, rather than a command that is not known. */
    if (word && request->kind == REQUEST_name) {
        size_t length = strlen(request->operands[0]);
        snprintf(request->operands[0] + length, sizeof *request->operands - length, " %s", word);
    } else if (word || request->count < REQUESTS[request->kind].least) {
        return FAIL(error, (Place){0}, "wrong number of arguments (write %s %s)", name,
                    REQUESTS[request->kind].operands);
    }
    return true;
}

bool request_parse(Request *request, const char *line, Error *error)
{
    *request = (Request){REQUEST_play};
    char *copy = memory_string(line ? line : "");
    bool parsed = parse_words(request, copy, error);
    free(copy);
    return parsed;
}

void request_print_help(FILE *out)
{
    fputs("After ssh and the host, you may write:\n", out);
    for (int row = 0; row < COUNT_OF(REQUESTS); row++)
        fprintf(out, "  %-8s %-19s %s\n", REQUESTS[row].name, REQUESTS[row].operands,
                REQUESTS[row].help);
}
