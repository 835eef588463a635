/* The player, the ghost, enemies, shots and pebbles. */
#ifndef GULCH_VIEW_FIGURES_H
#define GULCH_VIEW_FIGURES_H

#include "view/stage.h"

/* Harmless things, such as lamps, which words may cover. */
void figures_draw_fixtures(const Stage *stage);

/* All the rest, which nothing but a sign or a meter may cover. `ghost` may be NULL. */
void figures_draw_movers(const Stage *stage, const Player *ghost);

/* The fixtures and then the movers. */
void figures_draw(const Stage *stage, const Player *ghost);

typedef struct {
    Player player;
    char name[32];
} NamedGhost;

typedef struct {
    const NamedGhost *items;
    int count;
} NamedGhosts;

/* Other players' ghosts. Names that would meet go one above another. */
void figures_draw_named(const Stage *stage, NamedGhosts ghosts);

/* What is shown over enemies' heads: how suspicious they are, and what they say. */
void figures_draw_speech(const Stage *stage);

/* The cell above the middle of the enemy's sprite. */
Cell figures_overhead(const Enemy *enemy);

/* The cells of the enemy's sprite. */
Rect figures_area(const Enemy *enemy);

#endif
