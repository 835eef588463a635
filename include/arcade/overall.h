/* The overall boards, which go by the most levels won, then the least time in all, then seniority.
 *
 * Summing every run at each asking would be slow, so the database keeps each player's totals over
 * the boards that it was last told to count. */
#ifndef GULCH_ARCADE_OVERALL_H
#define GULCH_ARCADE_OVERALL_H

#include "arcade/board.h"

/* Counts these boards, which are all of one kind, and no others of it. Call it outside any
 * transaction. It writes only if they have changed, and if it cannot, the totals stay as they are.
 */
void overall_count(Database *database, const Board *boards, int count);

/* As board_top. */
Placings overall_top(Database *database, bool unseen, int64_t player);

#endif
