/* Draws the range of some heists, for docs/heists.md. */
#ifndef GULCH_TESTS_BENCH_HEIST_PLOT_H
#define GULCH_TESTS_BENCH_HEIST_PLOT_H

#include "heist/making.h"

/* Writes an SVG file. The grades of the heists go round from 1. */
void heist_plot(const char *path, const Walkthrough *walks, int count);

#endif
