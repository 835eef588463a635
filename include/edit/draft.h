/* Unsaved work, kept where the next editor of the same file will find it.
 *
 * A draft is a pair of files that take turns, so that a write which is cut short spoils only the
 * older. Each has room set aside and is written in place, so that it goes on working when the disk
 * fills up. An editor locks its pair, and another editor of the same file takes the next. */
#ifndef GULCH_EDIT_DRAFT_H
#define GULCH_EDIT_DRAFT_H

#include "base/error.h"

#include <stdint.h>

typedef struct {
    char *paths[2];
    int files[2];    /* -1 if there is nowhere to keep a draft */
    uint64_t number; /* of the last write */
} Draft;

/* What a draft holds. */
typedef struct {
    Buffer bytes;
    uint64_t base; /* the draft_hash of the file that they were made from */
} Work;

/* Call draft_close either way. True if work was left there, which is then the caller's to free. */
bool draft_open(Draft *draft, const char *folder, const char *level_path, Work *left);

/* Sets room aside for so many bytes, and more. It does what it can. */
void draft_reserve(const Draft *draft, size_t size);

bool draft_write(Draft *draft, const Work *work);
void draft_clear(const Draft *draft);

/* Its files go, unless they hold work. */
void draft_close(Draft *draft);

uint64_t draft_hash(const Buffer *bytes);

#endif
