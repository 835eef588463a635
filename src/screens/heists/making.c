#include "screens/heists/making.h"

#include "arcade/daily.h"
#include "arcade/visit.h"
#include "heist/room_list.h"
#include "screens/heists/waiting.h"

#define TRY_AGAIN_MS 200
#define LISTEN_MS 25

/* A guest may have half a minute of making at a stretch, and then a tenth of the time. */
#define REST_PER_MS 10
#define MOST_REST_OWED_MS 300000

static Permit permit_of(const Making *making)
{
    return making->is_hosted ? PERMIT_TO_MAKE_DAILY : PERMIT_TO_MAKE;
}

static bool take_turn(const Making *making)
{
    Ui *ui = making->ui;
    if (ui->run_options->guest && ui->rested > clock_now() + MOST_REST_OWED_MS)
        return false;
    return !ui->visit || seats_take_permit(&ui->visit->seats, permit_of(making));
}

static Millis finish(Making *making)
{
    Ui *ui = making->ui;
    maker_process_close(&making->maker);
    making->is_done = true;
    ui->rested = fmax(ui->rested, clock_now()) + REST_PER_MS * making->maker.cost;
    ui->chore = (Chore){0};
    if (ui->visit)
        seats_return_permit(&ui->visit->seats, permit_of(making));
    return CLOCK_NEVER;
}

/* Returns whether that settles it, one way or the other. */
static bool look_in_database(Making *making)
{
    Database *database = making->ui->visit->database;
    database_begin(database, TO_READ);
    bool found = daily_load(database, making->day, &making->heist);
    if (!found && making->day != day_today())
        database_refuse(database, "There is no heist of %s here.", day_text(making->day).text);
    making->order.seed = daily_draw_secret(database);
    return !database_end(database, &making->error) || found;
}

/* The turn comes before the look, or another visit could store the day's between the two. */
static Millis begin(Making *making)
{
    bool has_turn = take_turn(making);
    if (making->is_hosted && look_in_database(making))
        return finish(making);
    if (!has_turn)
        return clock_now() + TRY_AGAIN_MS;
    bool is_polite = making->ui->run_options->guest;
    return maker_process_open(&making->maker, &making->order, is_polite, &making->error)
               ? clock_now() + LISTEN_MS
               : finish(making);
}

static Millis store(Making *making)
{
    Database *database = making->ui->visit->database;
    database_be_patient(database);
    database_begin(database, TO_WRITE);
    daily_store(database, making->day, making->order.seed, &making->heist);
    bool stored = database_end(database, &making->error);
    replay_free(&making->heist);
    making->heist = (Replay){0};
    if (stored)
        look_in_database(making);
    return finish(making);
}

static Millis hear(Making *making)
{
    if (maker_process_listen(&making->maker))
        return clock_now() + LISTEN_MS;
    Replay heist;
    if (!maker_process_take(&making->maker, &heist, &making->error))
        return finish(making);
    rooms_search_path(making->order.rooms, &heist.library);
    making->heist = heist;
    return making->is_hosted ? store(making) : finish(making);
}

static Millis work(void *context)
{
    Making *making = context;
    return making->maker.child.pid ? hear(making) : begin(making);
}

void making_open(Making *making, Ui *ui, HeistOrder order)
{
    making_close(making);
    *making = (Making){ui, order};
    ui->chore = (Chore){work, making};
}

void making_open_hosted(Making *making, Ui *ui, Day day)
{
    making_open(making, ui, heist_of_day(day));
    making->is_hosted = true;
    making->day = day;
}

void making_close(Making *making)
{
    if (making->ui && !making->is_done)
        finish(making);
    replay_free(&making->heist);
    *making = (Making){0};
}

static Headway look(void *context)
{
    const Making *making = context;
    if (making->is_done)
        return (Headway){0};
    if (making->maker.child.pid)
        return (Headway){"Casing the place", maker_process_progress(&making->maker)};
    if (making->is_hosted)
        return (Headway){"Someone is casing the place"};
    return (Headway){making->ui->run_options->guest ? "Waiting for your turn" : "Casing the place"};
}

void making_wait(Making *making, bool *finished)
{
    if (!making->is_done)
        work(making); /* an arcade mostly has its daily, and then no screen need flash by */
    waiting_push(making->ui, look, making, finished);
}
