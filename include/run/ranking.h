/* What a run counts for: whether it may set a record, and whether it has.
 *
 * Every win counts for progress. Only a ranked one counts for gems, medals and time. */
#ifndef GULCH_RUN_RANKING_H
#define GULCH_RUN_RANKING_H

#include "run/medals.h"
#include "run/record_check.h"

/* Why a run sets no record. */
typedef enum {
    RANKED,
    UNRANKED_MODS,
    UNRANKED_ASSIST,
    UNRANKED_BROKEN_SCRIPT,
    UNRANKED_STEPPED,
    UNRANKED_RELOADED,
} Unranked;

/* What a win changed. */
typedef struct {
    bool first_win, best_time;
    int more_gems; /* than the most before it, or 0 */
    Medals new_medals;
    int previous_ticks; /* the time that stood before it, or 0 */
} WinResult;

typedef struct {
    char *key;
    Unranked unranked;
    RecordCheck record_check; /* to be worked at before the run's first step */
} Ranking;

/* The key of a level's record, for the caller to free. NULL if it keeps none. */
char *ranking_key(const LevelFile *file);

/* Gives a level of a pack with an id the record that it had by its path, if there is one. */
void ranking_carry_over(Progress *progress, const LevelFile *file);

/* For a run of that file that has not begun. */
void ranking_open(Ranking *ranking, Progress *progress, const RunOptions *options,
                  const LevelFile *file, const Run *run);
void ranking_close(Ranking *ranking);

/* Call with every step: its buttons, and the percentage of full speed that it was played at. */
void ranking_note_step(Ranking *ranking, Buttons buttons, int speed);
void ranking_disqualify(Ranking *ranking, Unranked reason);

/* A word or two for the player, or NULL if the run is ranked. */
const char *ranking_reason(const Ranking *ranking);

/* Saves what a run that has won counts for. */
WinResult ranking_report_win(Ranking *ranking, Run *run);

#endif
