/* One heist, from its making to its results. */
#include "screens/heists.h"

#include "screens/arcade.h"
#include "screens/heists/making.h"
#include "screens/heists/summary.h"
#include "screens/play.h"

#include <string.h>

typedef struct {
    Ui *ui;
    Making making;
    KeptHeist kept;
    const char *next; /* the results' offer of another, or NULL */
    Day begun;        /* the day on which the attempt was */
    bool is_playing;
    bool goes_on; /* as the screen above has answered */
} Heist;

static void begin(void *context, Attempt *attempt)
{
    (void)attempt;
    Heist *heist = context;
    heist->begun = day_today();
}

static void win(void *context, Attempt *attempt)
{
    const Heist *heist = context;
    if (strcmp(heist->kept.command.text, heist_command_of_day(heist->begun).text) == 0)
        summary_add_day(attempt, heist->begun);
    summary_add_command(attempt, heist->kept.command);
    kept_heists_trim(heist->ui->progress);
}

/* An arcade would have to store a level for every win, so there they keep no record. */
static void play(Heist *heist, const Replay *made)
{
    ChosenLevel level = {{heist->ui->visit ? NULL : heist->kept.key, .made = made},
                         .stakes = {heist, begin, .win = win, .next = heist->next}};
    heist->is_playing = true;
    play_push(heist->ui, level, NULL, &heist->goes_on);
}

static void make(Heist *heist, HeistOrder order, HeistCommand command)
{
    heist->kept.command = command;
    heist->is_playing = false;
    making_open(&heist->making, heist->ui, order);
    making_wait(&heist->making, &heist->goes_on);
}

static Wait tick(void *state, Wake wake)
{
    (void)wake;
    Heist *heist = state;
    const Making *making = &heist->making;
    if (!heist->goes_on) {
        loop_pop(heist->ui);
    } else if (heist->is_playing) {
        HeistOrder order = {heist_fresh_seed(), making->order.grade, making->order.rooms};
        make(heist, order, heist_command(&order));
    } else if (making->heist.level.data) {
        heist->kept = kept_heist(heist->kept.command, &making->heist);
        play(heist, &making->heist);
    } else {
        ui_tell(heist->ui, &making->error);
        heist->ui->failed = true;
        loop_pop(heist->ui);
    }
    return WAIT_NO_TIME;
}

static void close_heist(void *state)
{
    making_close(&((Heist *)state)->making);
}

static Heist *push(Ui *ui, const char *next)
{
    static const ScreenType HEIST = {.tick = tick, .close = close_heist};
    Heist *heist = loop_push(ui, &HEIST, sizeof *heist);
    heist->ui = ui;
    heist->next = next;
    return heist;
}

void heist_push(Ui *ui, HeistOrder order)
{
    make(push(ui, "Another heist"), order, heist_command(&order));
}

void daily_push(Ui *ui, Day day)
{
    if (ui->visit)
        daily_page_push(ui, day);
    else
        make(push(ui, NULL), heist_of_day(day), heist_command_of_day(day));
}

void kept_heist_push(Ui *ui, const KeptHeist *kept, const Replay *made)
{
    Heist *heist = push(ui, NULL);
    heist->kept = *kept;
    play(heist, made);
}
