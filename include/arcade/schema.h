/* The tables of the arcade's database. */
#ifndef GULCH_ARCADE_SCHEMA_H
#define GULCH_ARCADE_SCHEMA_H

/* The version rises only with a step after which an older gulch must not write. Until then, visits
 * that outlast an upgrade go on saving their wins. */
enum { SCHEMA_VERSION = 1, SCHEMA_APPLICATION = 0x676c6368 /* "glch" */ };

typedef struct {
    const char *table; /* one that it creates, by which it is known to be done */
    const char *sql;
} SchemaStep;

enum { SCHEMA_STEP_COUNT = 3 };

/* In order. Never change one that has been released: add another, and keep a database from before
 * it under tests/formats/. */
extern const SchemaStep SCHEMA_STEPS[SCHEMA_STEP_COUNT];

#endif
