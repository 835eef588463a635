/* Diagnostics, in the form "FILE:LINE: what is wrong (how to mend it)".
 *
 * A function that can fail takes an Error last and returns false or NULL. The text is always safe
 * to print, whatever went into it. */
#ifndef GULCH_BASE_ERROR_H
#define GULCH_BASE_ERROR_H

#include "base/buffer.h"

#include <stdbool.h>

/* A part that is 0 or NULL is left out of the message. */
typedef struct {
    const char *file;
    int line, column;
} Place;

typedef struct {
    char text[1536];
} Error;

void error_set(Error *error, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

/* error_set as an expression that is false, for `return FAIL(...)`. */
#define FAIL(...) (error_set(__VA_ARGS__), false)

/* For work that goes on after a fault, and may find several. */
typedef struct {
    void (*report)(void *context, const Error *error);
    void *context;
} Reporter;

void report_at(const Reporter *reporter, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
