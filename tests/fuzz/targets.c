#include "fuzz/targets.h"

#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PATH "input"

const FuzzTarget FUZZ_TARGETS[] = {
    {"level", fuzz_level},
    {"replay", fuzz_replay},
    {"save", fuzz_save},
    {"config", fuzz_config},
    {"campaign", fuzz_campaign},
    {"keys", fuzz_keys},
    {"script", fuzz_script},
    {"request", fuzz_request},
    {"live", fuzz_live},
    {"mouse", fuzz_mouse},
    {0},
};

void fuzz_broken(const char *promise, const char *file, int line)
{
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, promise);
    abort();
}

void fuzz_printable(const char *text)
{
    while (*text)
        REQUIRE(utf8_is_printable(utf8_next(&text)));
}

bool fuzz_refused(const Error *error)
{
    REQUIRE(strncmp(error->text, PATH, strlen(PATH)) == 0);
    fuzz_printable(error->text);
    return false;
}

bool fuzz_decode(Text *text, const void *bytes, size_t size)
{
    Error error;
    if (!text_decode(text, PATH, bytes, size, &error))
        return fuzz_refused(&error);
    REQUIRE(utf8_is_valid(text->data));
    Text again;
    REQUIRE(text_decode(&again, PATH, text->data, strlen(text->data), &error));
    REQUIRE(strcmp(again.data, text->data) == 0);
    text_free(&again);
    return true;
}
