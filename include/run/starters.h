/* The files that `gulch new` writes. In their paths and texts:
 *
 *   NAME     is the name that the user gave
 *   ENEMY    is the enemy's name, and QUOTED the same as a legend takes it
 *   SHELL    is the path of the level, as a shell takes it */
#ifndef GULCH_RUN_STARTERS_H
#define GULCH_RUN_STARTERS_H

#include "base/error.h"

/* A list of these ends with a NULL path. */
typedef struct {
    const char *path;
    const char *text; /* NULL for a folder */
} Starter;

#define PACK_LEVEL "first"
#define PACK_ENEMY "prowler"

extern const Starter ENEMY_STARTERS[], LEVEL_STARTERS[], PACK_STARTERS[];
extern const char ENEMY_SCRIPT[];

/* What those words stand for. */
typedef struct {
    const char *name, *enemy, *level;
} StarterNames;

Buffer starter_fill_in(const char *text, const StarterNames *names);
void starter_add_for_shell(Buffer *out, const char *path);

/* Fails unless a file, and a level's text, can both hold the name. */
bool starter_check_name(const char *name, bool of_enemy, Error *error);

#endif
