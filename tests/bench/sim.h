/* What the parts of bench_sim share. Every time is the process's own, and scaled. */
#ifndef GULCH_TESTS_BENCH_SIM_H
#define GULCH_TESTS_BENCH_SIM_H

#include "bench/measure.h"

#include "run/run.h"

/* Ten times the input may cost this many times as much. */
#define TENFOLD_TARGET 14.0

void bench_crowds(void);
void bench_sharing(void);
void bench_paths(void);
void bench_stalls(void);
void bench_sizes(void);
void bench_soak(void);

/* In use on the heap and in the world's arena; `world` may be NULL. */
double used_kilobytes(const World *world);

/* Plays the text of a level with the game's scripts, and with `mod`, if any, as mod.lua. */
Run *open_level(const char *level, const char *mod);

/* Corridors one above the other, each with at most 100 enemies of that legend entry, 8 columns
 * apart. The player is in the top one. For the caller to free. */
char *corridors(const char *legend, int enemies);

/* The milliseconds of a tick in corridors of 1,000 and of 10,000 enemies. `mod` may be NULL. */
void time_tenfold(const char *legend, const char *mod, double *small, double *large);

#endif
