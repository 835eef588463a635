/* Finds the enemies near a point without looking at all of them. */
#ifndef GULCH_SIM_CROWD_H
#define GULCH_SIM_CROWD_H

#include "sim/enemy.h"

typedef LIST(Enemy *) EnemyList;
typedef struct Crowd Crowd;

Crowd *crowd_create(void);
void crowd_destroy(Crowd *crowd);

/* Call when enemies have moved or left the list. Ones that were added since are noticed anyway. */
void crowd_forget(Crowd *crowd);

/* Call when just this enemy has moved or changed its size. */
void crowd_refile(Crowd *crowd, const Enemy *enemy);

/* The other living enemies whose centres are within `radius` of this one's: nearest first, then by
 * id. The list is the crowd's, and lasts until the next call. */
EnemyList crowd_near(Crowd *crowd, const EnemyList *enemies, const Enemy *enemy, double radius);

/* As crowd_near, but around any point, and leaving nobody out. */
EnemyList crowd_around(Crowd *crowd, const EnemyList *enemies, Vec point, double radius);

/* The living enemies whose bodies overlap the box, in order of id. */
EnemyList crowd_overlapping(Crowd *crowd, const EnemyList *enemies, Box box, int *looked_at);

/* What the last of those searches cost, in about the time of a Lua instruction; then 0 until the
 * next. */
int crowd_take_work(Crowd *crowd);

#endif
