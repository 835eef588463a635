#include "screens/arcade.h"

#include "arcade/daily.h"
#include "screens/play/ticker.h"
#include "view/menu.h"

#define LOOK_MS 250

/* Further behind than this, it hurries. */
enum { MOST_TICKS_BEHIND = TICKS_PER_SECOND / 2 };

typedef struct {
    RunView view; /* without a run, until there has been one to show */
    const LevelSet *set;
    Neighbour player;
    bool is_present;
    int number;       /* of the level */
    uint64_t version; /* of the course that is shown */
    LiveReader live;
    Error trouble; /* why this attempt cannot be shown, or empty */
    Ticker ticker;
    Millis next_look;
} Spectator;

static int ticks_behind(const Spectator *spectator)
{
    const Run *run = spectator->view.run;
    if (!run || *spectator->trouble.text || run->world->status == STATUS_WON)
        return 0;
    return tape_length(&run->replay.tape) - run->world->tally.tick;
}

static Run *open_daily(Spectator *spectator, Day day)
{
    const Ui *ui = spectator->view.ui;
    Database *database = ui->visit->database;
    Replay heist = {0};
    Run *run = NULL;
    database_begin(database, TO_READ);
    if (visit_may_see(ui->visit, &spectator->player.course, &spectator->trouble))
        daily_load(database, day, &heist);
    if (database_end(database, &spectator->trouble) && heist.level.data)
        run = run_open(ui->run_options, &(LevelFile){.made = &heist}, NULL, &spectator->trouble);
    replay_free(&heist);
    return run;
}

static Run *open_run(Spectator *spectator)
{
    Day day;
    int index = campaign_find(&spectator->set->campaign, spectator->player.course.level);
    spectator->number = index < 0 ? 0 : spectator->set->campaign.levels.items[index].number;
    if (daily_of_course(&spectator->player.course, &day))
        return open_daily(spectator, day);
    if (index < 0) {
        error_set(&spectator->trouble, (Place){0}, "They are on a level that only they have.");
        return NULL;
    }
    ChosenLevel level = level_set_choose(spectator->set, index);
    return run_open(spectator->view.ui->run_options, &level.file, NULL, &spectator->trouble);
}

static void join(Spectator *spectator)
{
    live_reader_close(&spectator->live);
    if (!live_reader_open(&spectator->live, &spectator->view.ui->visit->seats,
                          spectator->player.seat))
        return;
    Run *run = open_run(spectator);
    run_view_set_run(&spectator->view, run);
    if (run) {
        spectator->trouble.text[0] = '\0';
        spectator->version = course_of(&run->replay).version;
    }
}

/* An account may be in several seats, and then the one that is being watched comes first. */
static void look_for_player(Spectator *spectator)
{
    Neighbours playing = seats_playing(&spectator->view.ui->visit->seats);
    const Neighbour *found = NULL;
    LIST_EACH (const Neighbour, other, playing)
        if (other->id == spectator->player.id && (!found || other->seat == spectator->player.seat))
            found = other;
    spectator->is_present = found != NULL;
    if (found && !ticks_behind(spectator) &&
        (!spectator->live.file || found->seat != spectator->player.seat ||
         live_reader_is_over(&spectator->live))) {
        spectator->player = *found;
        join(spectator);
    }
    LIST_FREE(playing);
}

static void read_news(Spectator *spectator)
{
    LiveReader *live = &spectator->live;
    if (live->file && !*spectator->trouble.text &&
        live_reader_read(live, &spectator->view.run->replay.tape, &spectator->trouble) &&
        live->has_version && live->version != spectator->version)
        error_set(&spectator->trouble, (Place){0}, "They are on another version of the level.");
}

static void advance(Spectator *spectator)
{
    run_replay_step(spectator->view.run);
    run_verify(spectator->view.run, spectator->player.name.text, &spectator->trouble);
}

/* The picture stands still when the player does, but a win's effects play out. */
static void keep_pace(Spectator *spectator)
{
    const Run *run = spectator->view.run;
    bool moves = ticks_behind(spectator) > 0;
    if (moves)
        advance(spectator);
    if (moves || (run && run->world->status == STATUS_WON))
        run_view_tick(&spectator->view);
}

static Wait catch_up(Spectator *spectator)
{
    for (Millis end = clock_now() + LOOP_SLICE_MS; ticks_behind(spectator) && clock_now() < end;)
        advance(spectator);
    scene_reset(&spectator->view.scene);
    return (Wait){.unchanged = ticks_behind(spectator) > 0};
}

static Wait tick(void *state, Wake wake)
{
    (void)wake;
    Spectator *spectator = state;
    Millis now = clock_now();
    read_news(spectator);
    if (now >= spectator->next_look) {
        spectator->next_look = now + LOOK_MS;
        look_for_player(spectator);
        read_news(spectator);
    }
    if (ticks_behind(spectator) > MOST_TICKS_BEHIND)
        return catch_up(spectator);
    for (int due = ticker_take(&spectator->ticker, now, FULL_SPEED); due > 0; due--)
        keep_pace(spectator);
    return WAIT_UNTIL(spectator->is_present ? ticker_frame_time(&spectator->ticker, TEMPO_QUICK)
                                            : spectator->next_look);
}

static void key(void *state, KeyEvent event)
{
    const Spectator *spectator = state;
    if (event.action == ACTION_QUIT || event.stroke.key == KEYCODE_ESCAPE)
        loop_pop(spectator->view.ui);
}

static void draw(void *state, Canvas *canvas)
{
    Spectator *spectator = state;
    const char *name = spectator->player.name.text;
    char keys[96];
    snprintf(keys, sizeof keys,
             spectator->is_present ? "watching %s   %s leaves"
                                   : "%s is not playing now   %s leaves",
             name, ui_key(spectator->view.ui, ACTION_QUIT));
    if (spectator->view.run && !*spectator->trouble.text) {
        Hud hud = {.number = spectator->number,
                   .badge = spectator->is_present ? "live" : NULL,
                   .keys = keys};
        run_view_draw(&spectator->view, canvas, hud, NULL);
    } else {
        const char *body =
            *spectator->trouble.text ? spectator->trouble.text : "There is nothing to see yet.";
        menu_draw(canvas, &(Menu){.title = name, .body = body, .selected = -1, .footer = keys});
    }
}

static void close_spectator(void *state)
{
    Spectator *spectator = state;
    seats_return_permit(&spectator->view.ui->visit->seats, PERMIT_TO_WATCH);
    live_reader_close(&spectator->live);
    run_view_set_run(&spectator->view, NULL);
}

static const ScreenType SPECTATOR = {key, tick, draw, close_spectator};

bool spectator_admit(Visit *visit, Error *error)
{
    return seats_take_permit(&visit->seats, PERMIT_TO_WATCH) ||
           FAIL(error, (Place){0}, "sorry, too many are watching (please try again in a while)");
}

void spectator_push(Ui *ui, const LevelSet *set, const Neighbour *player)
{
    Spectator *spectator = loop_push(ui, &SPECTATOR, sizeof *spectator);
    *spectator =
        (Spectator){.view.ui = ui, .set = set, .player = *player, .ticker.next = clock_now()};
}
