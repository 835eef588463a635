/* The files that `gulch new` writes. In their paths and texts:
 *
 *   NAME     is the name that the user gave
 *   ENEMY    is the enemy's name, and QUOTED the same as a legend takes it
 *   SHELL    is the path of the level, as a shell takes it */
#ifndef GULCH_CLI_STARTERS_H
#define GULCH_CLI_STARTERS_H

/* A list of these ends with a NULL path. */
typedef struct {
    const char *path;
    const char *text; /* NULL for a folder */
} Starter;

#define PACK_LEVEL "first"
#define PACK_ENEMY "prowler"

extern const Starter ENEMY_STARTERS[], LEVEL_STARTERS[], PACK_STARTERS[];

#endif
