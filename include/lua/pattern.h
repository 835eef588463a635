/* How much work a Lua pattern will be.
 *
 * Lua's matcher backtracks and cannot be interrupted, and no formula bounds it without refusing
 * everyday patterns. So this rehearses the search, counting steps, and gives up at a limit. */
#ifndef GULCH_LUA_PATTERN_H
#define GULCH_LUA_PATTERN_H

#include <stddef.h>

typedef enum {
    PATTERN_PLAIN,
    PATTERN_ANCHORABLE, /* a leading ^ anchors it */
    PATTERN_FLOATING,   /* as in gmatch, where it does not */
} PatternUse;

/* Both strings have a NUL after their length. */
typedef struct {
    const char *subject, *pattern;
    size_t subject_length, pattern_length, start;
    PatternUse use;
    long long matches; /* it stops after so many */
    double limit;
} PatternSearch;

/* The steps, or a number above the limit. A malformed pattern counts up to its fault. */
double pattern_work(const PatternSearch *search);

#endif
