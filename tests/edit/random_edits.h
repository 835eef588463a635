/* Seeded edits of every kind that the editor makes, for tests and benchmarks. */
#ifndef GULCH_TESTS_RANDOM_EDITS_H
#define GULCH_TESTS_RANDOM_EDITS_H

#include "base/random.h"
#include "edit/clip.h"

/* One step of undo, somewhere on a map of that size, unless it happens to change nothing. */
void random_edit(Document *document, const Catalog *catalog, Cell size, Random *random);

#endif
