/* A run on the screen: what playing and watching a replay have in common. */
#ifndef GULCH_APP_SHOW_H
#define GULCH_APP_SHOW_H

#include "app/timeline.h"
#include "app/ui.h"
#include "view/hud.h"
#include "view/scene.h"

/* Zeroed but for `ui` and `overlay`, then given a run. */
typedef struct {
    Ui *ui;
    Run *run;
    Scene scene;
    Timeline timeline;
    bool overlay; /* for debugging */
    Error notice;
    bool notice_is_error;
    int notice_ticks; /* left; it stays for as long as the world stands still */
    int faults_shown;
} Show;

/* Closes the run that it had. NULL frees everything. */
void show_set_run(Show *show, Run *run);

/* Call after every step. */
void show_tick(Show *show);
void show_seek(Show *show, int tick);
void show_notice(Show *show, const char *text, bool is_error, int ticks);

/* Fills in the notice and the debugging lines of `hud`. `ghost` may be NULL. */
void show_draw(Show *show, Canvas *canvas, Hud hud, const Player *ghost);

/* Hands the run's faults to the Ui, to be printed at exit. */
void show_own_up(const Show *show);

#endif
