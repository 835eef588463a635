/* What a run is played on: one version of one level. */
#ifndef GULCH_ARCADE_COURSE_H
#define GULCH_ARCADE_COURSE_H

#include "base/names.h"
#include "run/run.h"

/* One version of a level. Seats hold it byte for byte, so its layout is a format. */
typedef struct {
    char level[NAME_MAX_LENGTH + 1];
    uint64_t version;
} Course;

Course course_named(const char *level, uint64_t version);

/* The version is a hash of all that could change how buttons play: the release and its rules, the
 * seed, the level, and every script that it could load. */
Course course_of(const Replay *start);

/* Of the file as it is now. The version is 0 if it cannot be read. The levels of one folder can
 * share the hash of their scripts, which is worked out only if `*scripts` is 0. */
Course course_of_file(const RunOptions *options, const LevelFile *file, uint64_t *scripts);

bool course_equal(const Course *a, const Course *b);

#endif
