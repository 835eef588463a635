#include "screens/heists/waiting.h"

#include "arcade/visit.h"
#include "screens/menu_screen.h"

#define LOOK_MS 100
#define DOT_MS 300

typedef struct {
    MenuScreen screen;
    Headway (*look)(void *context);
    void *context;
    bool *finished;
    Headway headway;
} Waiting;

static void key(void *state, KeyEvent event)
{
    MenuScreen *screen = state;
    if (menu_screen_key(screen, event) == MENU_BACK)
        loop_pop(screen->ui);
}

static Wait tick(void *state, Wake wake)
{
    (void)wake;
    Waiting *waiting = state;
    waiting->headway = waiting->look(waiting->context);
    *waiting->finished = !waiting->headway.doing;
    if (*waiting->finished)
        loop_pop(waiting->screen.ui);
    return waiting->headway.is_busy ? WAIT_NO_TIME : WAIT_UNTIL(clock_now() + LOOK_MS);
}

static void draw(void *state, Canvas *canvas)
{
    static const char TRAIL[] = "....................................";
    enum { LENGTH = sizeof TRAIL - 1 };
    Waiting *waiting = state;
    int done = int_clamp((int)(waiting->headway.part * (double)LENGTH), 0, LENGTH);
    int dots = (int)fmod(clock_now() / DOT_MS, 4);
    char body[160];
    snprintf(body, sizeof body, "%s%.*s\n\n%.*s@%*s$  %3d%%", waiting->headway.doing, dots, TRAIL,
             done, TRAIL, LENGTH - done, "", (int)(100 * waiting->headway.part));
    MenuScreen screen = waiting->screen;
    screen.menu = (Menu){.body = body, .selected = -1, .footer = "esc goes back"};
    menu_screen_draw(&screen, canvas);
}

static const ScreenType WAITING = {key, tick, draw};

void waiting_push(Ui *ui, Headway (*look)(void *context), void *context, bool *finished)
{
    *finished = false;
    *(Waiting *)loop_push(ui, &WAITING, sizeof(Waiting)) = (Waiting){{ui}, look, context, finished};
}

static Headway catch_up(void *context)
{
    Run *run = context;
    for (Millis end = clock_now() + LOOP_SLICE_MS; run_replay_step(run);)
        if (clock_now() >= end)
            return (Headway){"Going back to where you were",
                             (double)run->world->tally.tick / tape_length(&run->replay.tape), true};
    return (Headway){0};
}

void catch_up_push(Ui *ui, Run *run, bool *finished)
{
    waiting_push(ui, catch_up, run, finished);
}

static Headway look_for_others(void *context)
{
    Visit *visit = context;
    SeatList taken = seats_taken(&visit->seats);
    Headway headway = {0};
    LIST_EACH (const Seat, seat, taken)
        if (seat->player == visit->account.id)
            headway.doing = "Ending your other visit";
    LIST_FREE(taken);
    return headway;
}

bool take_over_push(Ui *ui, bool *finished)
{
    Visit *visit = ui->visit;
    if (!visit || !visit->account.id || !seats_evict(&visit->seats, visit->account.id))
        return false;
    waiting_push(ui, look_for_others, visit, finished);
    return true;
}
