#include "screens/heists/making.h"

#include "arcade/daily.h"
#include "arcade/visit.h"
#include "screens/heists/waiting.h"

#define TRY_AGAIN_MS 200

/* A guest may have half a minute of making at a stretch, and then a tenth of the time. */
#define REST_PER_MS 10
#define MOST_REST_OWED_MS 300000

enum { MOST_TRIES = 25 };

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
    maker_close(making->maker);
    making->maker = NULL;
    making->is_done = true;
    making->ui->chore = (Chore){0};
    if (making->ui->visit)
        seats_return_permit(&making->ui->visit->seats, permit_of(making));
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
    making->maker = maker_open(&making->order);
    return 0;
}

/* A crowd that has just come may hold the database's lock for a while. */
static Millis store(Making *making)
{
    Database *database = making->ui->visit->database;
    database_begin(database, TO_WRITE);
    daily_store(database, making->day, making->order.seed, &making->heist);
    bool stored = database_end(database, &making->error);
    if (!stored && ++making->tries < MOST_TRIES)
        return clock_now() + TRY_AGAIN_MS;
    replay_free(&making->heist);
    making->heist = (Replay){0};
    if (stored)
        look_in_database(making);
    return finish(making);
}

static Millis make(Making *making)
{
    if (maker_work(making->maker))
        return 0;
    Replay heist;
    if (!maker_take(making->maker, &heist, &making->error))
        return finish(making);
    /* Others at an arcade see the name, which must not give the seed away. */
    free(heist.level.path);
    heist.level.path = memory_string("heist");
    making->heist = heist;
    return making->is_hosted ? 0 : finish(making);
}

static Millis work(void *context)
{
    Making *making = context;
    Ui *ui = making->ui;
    if (making->heist.level.data)
        return store(making);
    Millis start = clock_now(), next = making->maker ? make(making) : begin(making);
    ui->rested = fmax(ui->rested, start) + REST_PER_MS * (clock_now() - start);
    return next;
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
    begin(making); /* mostly it is there, and no screen need flash by */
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
    if (making->maker)
        return (Headway){"Casing the place", maker_progress(making->maker)};
    if (making->is_hosted)
        return (Headway){"Someone is casing the place"};
    return (Headway){making->ui->run_options->guest ? "Waiting for your turn" : "Casing the place"};
}

void making_wait(Making *making, bool *finished)
{
    waiting_push(making->ui, look, making, finished);
}
