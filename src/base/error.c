#include "base/error.h"

#include "base/utf8.h"

static void PRINTF_LIKE(3, 0)
    compose(Error *error, Place place, const char *format, va_list arguments)
{
    Buffer text = {0};
    if (place.file && place.line)
        buffer_printf(&text, "%s:%d: ", place.file, place.line);
    else if (place.file)
        buffer_printf(&text, "%s: ", place.file);
    if (place.column)
        buffer_printf(&text, "column %d: ", place.column);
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
