/* A run on the screen: what playing and watching a replay have in common. */
#ifndef GULCH_SCREENS_PLAY_RUN_VIEW_H
#define GULCH_SCREENS_PLAY_RUN_VIEW_H

#include "run/timeline.h"
#include "screens/loop.h"
#include "screens/play/inspector.h"
#include "view/hud.h"
#include "view/scene.h"

/* Zeroed but for `ui` and `overlay`, then given a run. */
typedef struct {
    Ui *ui;
    Run *run;
    Scene scene;
    NamedGhosts others; /* to draw */
    Timeline timeline;
    bool played;  /* and not watched, so the key that throws is worth naming */
    bool is_hint; /* so the player is drawn as a ghost */
    bool overlay; /* for debugging */
    Inspector inspector;
    Error notice;
    bool notice_is_error;
    int notice_ticks; /* left; it stays for as long as the world stands still */
    int faults_shown;
    struct {
        bool under_way;
        bool far; /* more than a single step */
        int from, to;
        Millis next_picture;
    } seek;
} RunView;

/* Closes the run that it had. NULL frees everything. */
void run_view_set_run(RunView *view, Run *run);

/* Call after every step. */
void run_view_tick(RunView *view);
void run_view_notice(RunView *view, const char *text, bool is_error, int ticks);

/* For ticker_frame_time. */
int run_view_tempo(const RunView *view, int speed_percent);

/* Takes the keys that change only what is shown, and returns whether this was one. */
bool run_view_key(RunView *view, Action action);

/* Only sets out. While `seek.under_way`, the screen's tick must be run_view_keep_seeking. */
void run_view_seek(RunView *view, int tick);

/* Does a slice of the work. `extend` takes a step past the end of the tape, or is NULL. */
Wait run_view_keep_seeking(RunView *view, void (*extend)(void *context), void *context);

/* The tick that the run is at, or on its way to. */
int run_view_position(const RunView *view);

/* Fills in the notice of `hud`. `ghost` may be NULL. */
void run_view_draw(RunView *view, Canvas *canvas, Hud hud, const Player *ghost);

/* Hands the run's faults to the Ui, to be printed at exit. */
void run_view_report_faults(const RunView *view);

#endif
