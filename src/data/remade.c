#include "data/remade.h"

#include "base/names.h"

static const char *const REMADE[] = {
    "dry-wash",    "beetle-flats",  "lookout",      "the-ferry",    "chimney-rock",
    "bat-hollow",  "pit-head",      "rotten-floor", "spring-heels", "cold-seam",
    "the-kennel",  "light-fingers", "searchlights", "moth-yard",    "crossfire",
    "the-presses", "night-watch",   "the-warden",   NULL,
};

bool level_was_remade(const char *key)
{
    return name_index(REMADE, key) >= 0;
}
