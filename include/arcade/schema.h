/* The tables of the arcade's database. */
#ifndef GULCH_ARCADE_SCHEMA_H
#define GULCH_ARCADE_SCHEMA_H

enum { SCHEMA_VERSION = 1, SCHEMA_APPLICATION = 0x676c6368 /* "glch" */ };

/* Step N leads from version N to the next, and ends by saying so. Never change one that has been
 * released: add another, and a database of its version under tests/formats/. */
extern const char *const SCHEMA_STEPS[SCHEMA_VERSION];

#endif
