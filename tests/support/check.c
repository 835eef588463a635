#include "check.h"

#include <stdlib.h>

void check_failed(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(file, line);
    abort();
}

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line)
{
    if (!(fabs(actual - expected) <= tolerance))
        check_failed(file, line, "%s is %.17g, not %.17g within %g", what, actual, expected,
                     tolerance);
}

void check_in_range(intmax_t actual, intmax_t least, intmax_t most, const char *what,
                    const char *file, int line)
{
    if (actual < least || actual > most)
        check_failed(file, line, "%s is %jd, not from %jd to %jd", what, actual, least, most);
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part))
        check_failed(file, line, "\"%s\" is not in:\n%s", part, text ? text : "(null)");
}
