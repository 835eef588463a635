#include "screens/play/arcade_play.h"

#include "arcade/daily.h"
#include "screens/loop.h"

#include <string.h>

/* Watchers can do with fewer writes than ghosts can. */
enum { TICKS_PER_WRITE = 6 };

/* Someone who is not on the board yet has its last run above them. */
static Placing placing_above(const ArcadePlay *play)
{
    Database *database = play->visit->database;
    Board board = {play->visit->course};
    Day day;
    if (daily_of_course(&board.course, &day))
        board.course = daily_course(day);
    int rank = board_placing(database, &board, play->visit->account.id).rank;
    return board_at(database, &board, rank ? rank - 1 : board_size(database, &board));
}

static void open_rival(ArcadePlay *play, const Placing *chosen)
{
    Database *database = play->visit->database;
    Text text = {0};
    Replay replay;
    Error ignored; /* the level can be played without */
    database_begin(database, TO_READ);
    play->rival_placing = chosen ? *chosen : placing_above(play);
    bool found = runs_replay(database, play->rival_placing.run, "rival", &text);
    database_end(database, &ignored);
    if (found && replay_parse(&replay, &text, &ignored)) {
        ghost_open(&play->rival, play->run, &replay);
        replay_free(&replay);
    }
    text_free(&text);
}

void arcade_play_open(ArcadePlay *play, BestRun *best, Run *run, const Placing *rival)
{
    Visit *visit = best->ui->visit;
    *play = (ArcadePlay){visit, best, run};
    if (!visit)
        return;
    visit_set_course(visit, course_of(&run->replay));
    play->is_alone = !visit_may_see(visit, &visit->course, &(Error){0});
    if (!play->is_alone && (rival || best->ui->settings.config.ghost))
        open_rival(play, rival);
    play->is_race = rival != NULL;
    arcade_play_share(play);
}

void arcade_play_close(ArcadePlay *play)
{
    if (play->visit) {
        if (*play->visit->seats.seat.course.level)
            live_writer_add(&play->live, &play->run->replay.tape);
        visit_set_course(play->visit, (Course){0});
        trial_close(&play->trial);
        live_writer_close(&play->live);
        ghost_close(&play->rival);
    }
    *play = (ArcadePlay){0};
}

void arcade_play_step(ArcadePlay *play)
{
    if (ghost_step(&play->rival))
        ghost_close(&play->best->ranking.record_check.ghost);
}

void arcade_play_share(ArcadePlay *play)
{
    if (!play->visit)
        return;
    bool is_seen = *play->visit->seats.seat.course.level;
    if (is_seen && !play->was_seen)
        live_writer_open(&play->live, &play->visit->seats);
    play->was_seen = is_seen;
    if (!is_seen) {
        live_writer_close(&play->live);
        return;
    }
    const World *world = play->run->world;
    seat_set_pose(&play->visit->seats.seat, &world->player);
    seats_publish(&play->visit->seats);
    if (world->tally.tick >= play->live.ticks + TICKS_PER_WRITE || world->status == STATUS_WON)
        live_writer_add(&play->live, &play->run->replay.tape);
}

static bool look_at_rival(const ArcadePlay *play, NamedGhost *ghost)
{
    const Run *rival = play->rival.run;
    if (!rival || rival->world->status != STATUS_PLAYING ||
        !(play->is_race || play->best->ui->settings.config.ghost))
        return false;
    ghost->player = rival->world->player;
    ghost->player.body.riding = ghost->player.body.dropped = NULL;
    snprintf(ghost->name, sizeof ghost->name, "#%d %s", play->rival_placing.rank,
             play->rival_placing.name.text);
    return true;
}

NamedGhosts arcade_play_look(ArcadePlay *play)
{
    if (!play->visit || play->is_alone)
        return (NamedGhosts){0};
    Neighbour nearest[ARCADE_PLAY_LIVE_GHOSTS];
    bool is_poor = terminal_facts(play->best->ui->terminal).link_is_poor;
    int count = seats_nearest(
        &play->visit->seats, &play->visit->course, play->run->world->player.body.position, nearest,
        is_poor ? ARCADE_PLAY_LIVE_GHOSTS_ON_POOR_LINK : ARCADE_PLAY_LIVE_GHOSTS);
    for (int i = 0; i < count; i++) {
        NamedGhost *ghost = &play->ghosts[i];
        ghost->player = nearest[i].player;
        snprintf(ghost->name, sizeof ghost->name, "%s", nearest[i].name.text);
    }
    count += look_at_rival(play, &play->ghosts[count]);
    return (NamedGhosts){play->ghosts, count};
}

bool arcade_play_is_over_paused(const ArcadePlay *play)
{
    return play->visit && !play->is_practice && play->pauses > ARCADE_PLAY_MOST_PAUSES;
}

void arcade_play_report_win(ArcadePlay *play, const LevelFile *file)
{
    Visit *visit = play->visit;
    if (!visit || file->made)
        return;
    Error error;
    Ui *ui = play->best->ui;
    bool ranked = play->best->ranking.unranked == RANKED && !arcade_play_is_over_paused(play);
    bool entered = !ranked || visit_enter_win(visit, play->run, &error);
    if (!entered && !visit->save_failed)
        ui_tell(ui, &error);
    if (!entered || visit->save_failed)
        snprintf(play->verdict, sizeof play->verdict, "This run was not saved.");
    else if (arcade_play_is_over_paused(play))
        snprintf(play->verdict, sizeof play->verdict, "Saved, but not ranked: %d pauses.",
                 play->pauses);
    else
        snprintf(play->verdict, sizeof play->verdict, "Saved.");
    if (entered && !arcade_play_is_over_paused(play))
        trial_open(&play->trial, visit->database, ui->run_options, file,
                   course_of_file(ui->run_options, file, &(uint64_t){0}));
}

bool arcade_play_tell_ranks(ArcadePlay *play, const Course *course)
{
    size_t before = strlen(play->verdict);
    Database *database = play->visit->database;
    database_begin(database, TO_READ);
    for (int unseen = 0; unseen <= 1; unseen++) {
        Board board = {*course, unseen};
        int rank = board_placing(database, &board, play->visit->account.id).rank;
        size_t length = strlen(play->verdict);
        if (rank)
            snprintf(play->verdict + length, sizeof play->verdict - length, " %s %d of %d.",
                     unseen ? "Unseen," : "Rank", rank, board_size(database, &board));
    }
    database_end(database, &(Error){0});
    return strlen(play->verdict) > before;
}

bool arcade_play_settle_rank(ArcadePlay *play)
{
    if (!play->trial.database)
        return false;
    for (Millis end = clock_now() + LOOP_SLICE_MS; trial_work(&play->trial);)
        if (clock_now() >= end)
            return true;
    arcade_play_tell_ranks(play, &play->trial.course);
    trial_close(&play->trial);
    return false;
}
