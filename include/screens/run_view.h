/* A run on the screen: what playing and watching a replay have in common. */
#ifndef GULCH_SCREENS_RUN_VIEW_H
#define GULCH_SCREENS_RUN_VIEW_H

#include "run/timeline.h"
#include "screens/ui.h"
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
} RunView;

/* Closes the run that it had. NULL frees everything. */
void run_view_set_run(RunView *view, Run *run);

/* Call after every step. */
void run_view_tick(RunView *view);
void run_view_seek(RunView *view, int tick);
void run_view_notice(RunView *view, const char *text, bool is_error, int ticks);

/* Fills in the notice and the debugging lines of `hud`. `ghost` may be NULL. */
void run_view_draw(RunView *view, Canvas *canvas, Hud hud, const Player *ghost);

/* Hands the run's faults to the Ui, to be printed at exit. */
void run_view_report_faults(const RunView *view);

#endif
