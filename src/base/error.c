#include "base/error.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

#define COLUMN "column "

static void PRINTF_LIKE(3, 0)
    compose(Error *error, Place place, const char *format, va_list arguments)
{
    Buffer text = {0};
    if (place.file && place.line)
        buffer_printf(&text, "%s:%d: ", place.file, place.line);
    else if (place.file)
        buffer_printf(&text, "%s: ", place.file);
    if (place.column)
        buffer_printf(&text, COLUMN "%d: ", place.column);
    buffer_vprintf(&text, format, arguments);
    utf8_copy_printable(error->text, sizeof error->text, buffer_text(&text));
    buffer_free(&text);
}

void error_set(Error *error, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    compose(error, place, format, arguments);
    va_end(arguments);
}

ErrorParts error_parts(const Error *error)
{
    const char *text = error->text, *end = strstr(text, ": "), *digits = end;
    if (!end)
        return (ErrorParts){.message = text};
    while (digits > text && digits[-1] >= '0' && digits[-1] <= '9')
        digits--;
    ErrorParts parts = {(int)(end - text), .message = end + 2};
    if (digits > text && digits < end && digits[-1] == ':') {
        parts.file_length = (int)(digits - 1 - text);
        parts.line = (int)strtol(digits, NULL, 10);
    }
    if (strncmp(parts.message, COLUMN, strlen(COLUMN)) == 0) {
        char *after;
        parts.column = (int)strtol(parts.message + strlen(COLUMN), &after, 10);
        parts.message = after + strspn(after, ": ");
    }
    return parts;
}

void report_at(const Reporter *reporter, Place place, const char *format, ...)
{
    Error error;
    va_list arguments;
    va_start(arguments, format);
    compose(&error, place, format, arguments);
    va_end(arguments);
    reporter->report(reporter->context, &error);
}

bool faults_note(Faults *faults, bool fine)
{
    if (!fine && faults->reporter)
        faults->reporter->report(faults->reporter->context, faults->error);
    faults->count += !fine;
    return fine;
}

bool faults_allow_more(const Faults *faults)
{
    return faults->count < (faults->reporter ? FAULTS_MAX : 1);
}
