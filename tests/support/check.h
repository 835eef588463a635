/* cmocka, the headers that it needs first, and a few assertions that it lacks. */
#ifndef GULCH_TESTS_CHECK_H
#define GULCH_TESTS_CHECK_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* Defines a test that has no fixture. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_near(actual, expected, tolerance)                                                   \
    check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

/* cmocka 2 deprecates its own, and cmocka 1 lacks what replaces it. */
#undef assert_in_range
#define assert_in_range(actual, least, most)                                                       \
    check_in_range((intmax_t)(actual), (intmax_t)(least), (intmax_t)(most), #actual, __FILE__,     \
                   __LINE__)

/* Fails with a printf-style message unless the condition holds. */
#define assert_that(condition, ...)                                                                \
    ((condition) ? (void)0 : check_failed(__FILE__, __LINE__, __VA_ARGS__))

_Noreturn void check_failed(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);
void check_in_range(intmax_t actual, intmax_t least, intmax_t most, const char *what,
                    const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

#endif
