#include "screens/play/best_run.h"

#include "screens/loop.h"
#include "view/menu.h"

Record best_run_record(const Ui *ui, const LevelFile *file)
{
    char *key = ranking_key(file);
    Record record = key ? progress_record(ui->progress, key) : (Record){0};
    free(key);
    return record;
}

/* Returns whether there is more to do. */
static bool work_a_slice(BestRun *best)
{
    RecordCheck *record_check = &best->ranking.record_check;
    for (Millis end = clock_now() + LOOP_SLICE_MS; record_check_work(record_check);)
        if (clock_now() >= end)
            return true;
    if (!best->ui->settings.config.ghost)
        ghost_close(&record_check->ghost);
    return false;
}

/* The screen that shows while a record is tried on a level that has changed. */
typedef struct {
    BestRun *best;
} Trial;

static void key(void *state, KeyEvent event)
{
    BestRun *best = ((Trial *)state)->best;
    best->ui->quitting |= event.action == ACTION_QUIT;
    if (event.action == ACTION_PAUSE)
        record_check_give_up(&best->ranking.record_check);
}

static Wait tick(void *state, Wake wake)
{
    (void)wake;
    BestRun *best = ((Trial *)state)->best;
    if (!work_a_slice(best))
        loop_pop(best->ui);
    return WAIT_NO_TIME;
}

static void draw(void *state, Canvas *canvas)
{
    const BestRun *best = ((Trial *)state)->best;
    char body[96], footer[64];
    snprintf(body, sizeof body, "Does your best run still win?\n%3.0f%%",
             100 * record_check_part_done(&best->ranking.record_check));
    snprintf(footer, sizeof footer, "%s skips   %s quits", ui_key(best->ui, ACTION_PAUSE),
             ui_key(best->ui, ACTION_QUIT));
    Menu menu = {.title = "The level has changed", .body = body, .selected = -1, .footer = footer};
    menu_draw(canvas, &menu);
}

static const ScreenType TRIAL = {key, tick, draw};

void best_run_open(BestRun *best, Ui *ui, const LevelFile *file, const Run *run)
{
    *best = (BestRun){.ui = ui};
    if (file->rival) {
        race_open(&best->race, file->rival, run);
        return;
    }
    ranking_open(&best->ranking, ui->progress, ui->run_options, file, run);
    if (work_a_slice(best))
        *(Trial *)loop_push(ui, &TRIAL, sizeof(Trial)) = (Trial){best};
}

void best_run_close(BestRun *best)
{
    race_close(&best->race);
    ranking_close(&best->ranking);
    *best = (BestRun){0};
}

static Ghost *ghost_of(BestRun *best)
{
    return best->race.rival ? &best->race.ghost : &best->ranking.record_check.ghost;
}

void best_run_step(BestRun *best, Buttons buttons)
{
    ranking_note_step(&best->ranking, buttons, best->ui->settings.config.speed);
    ghost_step(ghost_of(best));
}

void best_run_disqualify(BestRun *best, Unranked reason)
{
    ranking_disqualify(&best->ranking, reason);
    ghost_close(ghost_of(best));
}

const Player *best_run_ghost(BestRun *best)
{
    const Run *ghost = ghost_of(best)->run;
    bool wanted = best->race.rival || best->ui->settings.config.ghost;
    if (!ghost || ghost->world->status != STATUS_PLAYING || !wanted)
        return NULL;
    return &ghost->world->player;
}

void best_run_report_win(BestRun *best, Run *run)
{
    if (!best->race.rival)
        best->result = ranking_report_win(&best->ranking, run);
}

bool best_run_settle_race(BestRun *best)
{
    for (Millis end = clock_now() + LOOP_SLICE_MS; best->race.rival && race_settle(&best->race);)
        if (clock_now() >= end)
            return true;
    return false;
}
