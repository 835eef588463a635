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

/* What an error's text starts with. */
typedef struct {
    int file_length, line, column;
    const char *message; /* the rest */
} ErrorParts;

ErrorParts error_parts(const Error *error);

/* error_set as an expression that is false, for `return FAIL(...)`. */
#define FAIL(...) (error_set(__VA_ARGS__), false)

/* For work that goes on after a fault, and may find several. */
typedef struct {
    void (*report)(void *context, const Error *error);
    void *context;
} Reporter;

void report_at(const Reporter *reporter, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

enum { FAULTS_MAX = 50 };

/* The faults of one file. Its reader goes on to FAULTS_MAX of them if there is a reporter, and
 * otherwise stops at the first, which stays in `error`. */
typedef struct {
    const Reporter *reporter;
    Error *error; /* what the reader's steps set */
    int count;
} Faults;

/* Takes what a step returned, and gives it back: false means that the step has set the error. */
bool faults_note(Faults *faults, bool fine);

/* Notes the error that a step has just set. */
#define FAULT(faults, ...) faults_note(faults, FAIL((faults)->error, __VA_ARGS__))

/* Whether the reader should take another step. */
bool faults_allow_more(const Faults *faults);

#endif
