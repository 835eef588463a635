/* A file in memory that collects what a library insists on writing to a descriptor. */
#ifndef GULCH_TERM_SPOOL_H
#define GULCH_TERM_SPOOL_H

#include "base/buffer.h"

#include <stdio.h>

/* NULL, with errno set, on failure. Close it with fclose. */
FILE *spool_open(void);

/* Replaces the contents of `bytes` with all that was written since the last call. */
void spool_take(FILE *spool, Buffer *bytes);

#endif
