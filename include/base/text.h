/* The one way that files become text, so that all formats agree on encodings and line ends.
 *
 * A file is UTF-8, with or without a byte-order mark, and with any line ends. In its Text every
 * line ends in "\n" and none in white space. Decoding a Text again changes nothing. Records hold
 * hashes of Texts, so what a file decodes to must never change. */
#ifndef GULCH_BASE_TEXT_H
#define GULCH_BASE_TEXT_H

#include "base/error.h"

enum { TEXT_MAX_MEGABYTES = 128 };

typedef struct {
    char *path; /* as diagnostics name it */
    char *data;
} Text;

bool text_load(Text *text, const char *path, Error *error);
bool text_decode(Text *text, const char *path, const void *bytes, size_t size, Error *error);
void text_free(Text *text);

/* As text_load, but it gives up on a named pipe that has no writer within a second. */
bool text_load_promptly(Text *text, const char *path, Error *error);

#endif
