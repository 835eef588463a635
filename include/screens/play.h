/* One level, from its start until it is won or left. */
#ifndef GULCH_SCREENS_PLAY_H
#define GULCH_SCREENS_PLAY_H

#include "data/progress.h"
#include "screens/run_view.h"
#include "screens/ticker.h"

/* A level as the game offers it. */
typedef struct {
    LevelFile file;
    char *key;     /* of its record */
    int number;    /* in its campaign, or 0 */
    bool has_next; /* level */
} Offer;

typedef enum { AFTER_STAY, AFTER_AGAIN, AFTER_NEXT, AFTER_LEAVE } After;

/* Takes over the run, which is of the offer's file. Never AFTER_STAY. */
After play_level(Ui *ui, Progress *progress, const Offer *offer, Run *run);

/* The rest is shared by the files play*.c. */
typedef struct {
    RunView show;
    Progress *progress;
    const Offer *offer;
    Run *ghost;
    int best_ticks;
    Ticker ticker;
    bool frozen;          /* by the debugger */
    const char *unranked; /* why the run sets no record, or NULL */

    bool watching, reload_failed;
    Stamp stamp;
} Play;

/* play.c */
void play_draw(void *context, Canvas *canvas, const Menu *menu);
void play_disqualify(Play *play, const char *reason);

/* play_reload.c: starts the level afresh, where the player is, if any of its files has changed. */
void play_reload(void *context);

/* play_menus.c */
After play_pause(Play *play, Action cause);
After play_results(Play *play, Honours honours);

#endif
