/* Worlds made from level text, with enemies driven by C instead of scripts.
 *
 * Anything that goes wrong in here fails the running test. */
#ifndef GULCH_TESTS_SCENE_H
#define GULCH_TESTS_SCENE_H

#include "data/tape.h"

/* The text is that of a whole level file, which diagnostics call test.level. */
Level *scene_level(const char *text);

/* A world that has begun, at seed 0. Each enemy of the map is a 3 by 4 walker that does nothing,
 * with its legend's settings applied: `g = any speed=9 body=flyer route=1,2 signal=clear`. */
World *scene_open(const char *text);

/* The same, and `think` runs for each enemy in each tick. */
typedef void Think(World *world, Enemy *enemy);
World *scene_open_with(const char *text, Think *think);

/* Frees the world and its level. */
void scene_close(World *world);

/* The parameters that enemies start from, for roster_add. */
Params scene_params(void);
extern const Kind SCENE_KIND;

void scene_hold(World *world, Buttons buttons, int ticks);

/* Holds the buttons until the event, and returns the ticks that took; 0 if `most` were too few. */
int scene_until(World *world, Buttons buttons, EventType event, int most);

/* The text of a tape, in which a comma also ends a line: "30 right, 20 right jump, 60". */
Tape scene_tape(const char *text);
void scene_play(World *world, const char *tape);

#endif
