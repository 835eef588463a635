/* Fuzz targets: each takes any bytes, and aborts if the game breaks a promise on them.
 *
 * `make fuzz` searches for such bytes. What it finds goes into inputs/NAME, beside the seeds, and
 * `make check` runs each of those files through its target. */
#ifndef GULCH_TESTS_FUZZ_TARGETS_H
#define GULCH_TESTS_FUZZ_TARGETS_H

#include "base/text.h"

#include <stdint.h>

/* Says whether the input was accepted. */
typedef bool FuzzFunction(const uint8_t *bytes, size_t size);

typedef struct {
    const char *name;
    FuzzFunction *run;
} FuzzTarget;

/* Ends in a zeroed row. */
extern const FuzzTarget FUZZ_TARGETS[];

FuzzFunction fuzz_level, fuzz_replay, fuzz_save, fuzz_config, fuzz_campaign, fuzz_keys, fuzz_script;
FuzzFunction fuzz_request, fuzz_live, fuzz_mouse;

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_broken(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_broken(const char *promise, const char *file, int line);

/* Decodes the bytes as the game would a file of them. */
bool fuzz_decode(Text *text, const void *bytes, size_t size);

/* Requires that the text is safe to print. */
void fuzz_printable(const char *text);

/* Requires that the error names that file and is safe to print. Returns false. */
bool fuzz_refused(const Error *error);

#endif
