/* The plan of a heist, before any room is chosen for it.
 *
 * Landings lie on a grid. Halls join them across, and stairs up and down. The way in ends at a
 * lock, and each key lies along a branch from there. Taking the prize shuts the vault behind the
 * player and opens another way out, which joins the halls that they know and so closes a loop. */
#ifndef GULCH_HEIST_LAYOUT_H
#define GULCH_HEIST_LAYOUT_H

#include "base/random.h"
#include "heist/order.h"
#include "sim/tile.h"

enum { LAYOUT_FLOORS = 4, LAYOUT_SPAN = 7, LAYOUT_MAX_HALLS = 13 };

/* What the player goes for. Reaching a key or the prize opens gates. */
typedef enum { AIM_KEY, AIM_SECOND_KEY, AIM_PRIZE, AIM_EXIT, AIM_COUNT } Aim;
typedef unsigned AimSet;
#define AIM_SET(aim) (1U << (aim))

/* What the prize raises. */
#define SIGNAL_TAKEN "taken"

/* The signal of a key or the prize, given as a set of one. */
const char *layout_signal(AimSet aim);

typedef enum { WAY_NONE, WAY_LEFT, WAY_RIGHT, WAY_UP, WAY_DOWN } Way;

typedef struct {
    bool is_used, has_stairs_down;
    bool is_cut_off;     /* while the plan is made: no branch may come back to it */
    Way ways[AIM_COUNT]; /* on the landings that the route to each passes */
} Landing;

/* The place for one room. The player first crosses it from `from` to `to`. */
typedef struct {
    Cell from, to;
    AimSet holds;
    AimSet locks;      /* those that open the gates at `from`, one each */
    AimSet back_locks; /* and at `to` */
    AimSet recrossed;  /* the aims on the way to which it is crossed again */
} Hall;

typedef struct {
    Landing landings[LAYOUT_FLOORS][LAYOUT_SPAN];
    Hall halls[LAYOUT_MAX_HALLS]; /* in the order in which they are first crossed */
    int hall_count;
    int crossings, flights; /* of halls and of stairs, along the whole route */
    Cell start, exit;       /* the start is in the first or the last column */
} Layout;

Layout layout_plan(int grade, Random *random);

const Landing *layout_landing(const Layout *layout, Cell at);

/* The hall on the left or right of a landing, or NULL. */
const Hall *layout_hall(const Layout *layout, Cell at, Way way);

/* How many halls and stairs meet at a landing. */
int layout_branches(const Layout *layout, Cell at);

#endif
