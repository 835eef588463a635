#include "base/buffer.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

/* Makes room for `length` more bytes and a NUL, and returns where they go. */
static char *reserve(Buffer *buffer, size_t length)
{
    size_t needed = buffer->length + length + 1;
    if (!buffer->data || needed > buffer->capacity) {
        buffer->capacity = needed + needed / 2 + 32;
        buffer->data = memory_resize(buffer->data, buffer->capacity);
    }
    return buffer->data + buffer->length;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t length)
{
    char *end = reserve(buffer, length);
    memcpy(end, bytes, length);
    end[length] = '\0';
    buffer->length += length;
}

void buffer_puts(Buffer *buffer, const char *string)
{
    buffer_add(buffer, string, strlen(string));
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0)
        memory_exhausted();
    vsnprintf(reserve(buffer, (size_t)length), (size_t)length + 1, format, arguments);
    buffer->length += (size_t)length;
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_number(Buffer *buffer, double number)
{
    char digits[32];
    for (int precision = 15; precision <= 17; precision++) {
        /* Adding zero turns -0 into 0. */
        snprintf(digits, sizeof digits, "%.*g", precision, number + 0.0);
        if (strtod(digits, NULL) == number)
            break;
    }
    buffer_puts(buffer, digits);
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->length ? buffer->data : "";
}

void buffer_clear(Buffer *buffer)
{
    buffer->length = 0;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}

char *string_format(const char *format, ...)
{
    Buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&buffer, format, arguments);
    va_end(arguments);
    return buffer.data;
}
