/* Shortest paths for a body of a given size, speed and jump: A* over walk, drop and jump links.
 *
 * Links are found on demand, by running the real step, and cached. An answer depends only on the
 * question and the tiles, never on the cache, which can therefore live outside the snapshots.
 * Platforms that move are ignored. */
#ifndef GULCH_SIM_PATHS_H
#define GULCH_SIM_PATHS_H

#include "sim/enemy.h"

/* A search gives up after this many cells. */
enum { PATHS_MAX_CELLS = 4096 };

typedef struct Paths Paths;

typedef struct {
    double width, height, speed, jump_height;
    bool flies;
} Traveller;

typedef struct {
    const Step *steps; /* from the start to the goal; they last until the next search */
    int count;         /* 0 if there is no way */
    int searched;      /* cells */
} Path;

Paths *paths_create(void);
void paths_destroy(Paths *paths);

/* Equal for two questions exactly when their links are the same. */
uint64_t paths_key(const Terrain *terrain, const Traveller *traveller);

/* The cell near `feet` in which the traveller can be; for a walker, on the ground below. */
bool paths_locate(const Terrain *terrain, const Traveller *traveller, Vec feet, Cell *cell);

/* As paths_locate, but quicker when a crowd is heading for one place. */
bool paths_locate_goal(Paths *paths, const Terrain *terrain, const Traveller *traveller, Vec feet,
                       Cell *cell);

Path paths_find(Paths *paths, const Terrain *terrain, const Traveller *traveller, Cell from,
                Cell to);

#endif
