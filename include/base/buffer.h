/* A growing string. A zeroed Buffer is empty; once anything is added it ends in NUL. */
#ifndef GULCH_BASE_BUFFER_H
#define GULCH_BASE_BUFFER_H

#include <stdarg.h>
#include <stddef.h>

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

typedef struct {
    char *data;
    size_t length, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t length);
void buffer_puts(Buffer *buffer, const char *string);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Adds the shortest decimal that reads back as exactly `number`. */
void buffer_number(Buffer *buffer, double number);

/* The contents; never NULL. */
const char *buffer_text(const Buffer *buffer);
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

/* A new string, for the caller to free. */
char *string_format(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
