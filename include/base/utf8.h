/* UTF-8, and the rule for what may reach a terminal. */
#ifndef GULCH_BASE_UTF8_H
#define GULCH_BASE_UTF8_H

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

enum { UTF8_INVALID = 0x110000 };

/* Decodes one character and steps over it; a bad byte is UTF8_INVALID. Never passes a NUL. */
uint32_t utf8_next(const char **string);
void utf8_add(Buffer *buffer, uint32_t character);
bool utf8_is_valid(const char *string);

/* The number of characters from `start` up to `end`. */
int utf8_count(const char *start, const char *end);

/* False for controls, for marks that reorder or break a line, and for UTF8_INVALID. */
bool utf8_is_printable(uint32_t character);

/* Copies as many whole characters as fit, spelling out the unprintable ones as in \x1b. */
void utf8_copy_printable(char *copy, size_t size, const char *string);

#endif
