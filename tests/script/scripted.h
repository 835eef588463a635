/* Runs levels with real scripts, in the scratch folder. Anything that goes wrong fails the test. */
#ifndef GULCH_TESTS_SCRIPTED_H
#define GULCH_TESTS_SCRIPTED_H

#include "run/run.h"
#include "support/check.h"
#include "support/scene.h"
#include "support/scratch.h"

/* A floor, with the player at x = 2.5 and the enemy `e` at x = 30.5, both at y = 12. */
#define FLAT_MAP "[map]\n\n\n\n\n\n  @                           e\n" FLAT_FLOOR
#define FLAT_FLOOR "############################################################\n"

/* Scripts are found in the scratch folder, and then among the bestiary. */
Run *scripted_level(const char *level);

/* As a replay of that format would play it. */
Run *scripted_level_in(int format, const char *level);

/* FLAT_MAP, with this as the script e.lua. */
Run *scripted_script(const char *script);

void scripted_wait(Run *run, int ticks);

/* Steps until the enemy is in the state, and returns the tick. */
int scripted_until(Run *run, int id, const char *state, Buttons buttons, int most);

Enemy *scripted_enemy(const Run *run, int id);

/* All that the scripts have printed and all their faults, in order. */
const char *scripted_output(const Run *run);

void scripted_close(Run *run);

/* Runs the statements in the first tick, with `me` at hand, and compares the output. */
void scripted_expect(const char *statements, const char *expected);

#endif
