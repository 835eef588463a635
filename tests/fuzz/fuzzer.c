/* libFuzzer's entry to the target that $FUZZ_TARGET names. */
#include "fuzz/targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const FuzzTarget *chosen_target(void)
{
    const char *name = getenv("FUZZ_TARGET");
    for (const FuzzTarget *target = FUZZ_TARGETS; name && target->name; target++)
        if (strcmp(target->name, name) == 0)
            return target;
    fputs("FUZZ_TARGET must name a folder of tests/fuzz/inputs\n", stderr);
    _Exit(2);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const FuzzTarget *target;
    if (!target)
        target = chosen_target();
    target->run(bytes, size);
    return 0;
}
