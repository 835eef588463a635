#include "screens/company.h"

#include "screens/loop.h"

#include <string.h>

/* Watchers can do with fewer writes than ghosts can. */
enum { TICKS_PER_WRITE = 6 };

/* Someone who is not on the board yet has its last run above them. */
static Placing placing_above(const Company *company)
{
    Database *database = company->visit->database;
    Board board = {company->visit->course};
    int rank = board_placing(database, &board, company->visit->account.id).rank;
    return board_at(database, &board, rank ? rank - 1 : board_size(database, &board));
}

static void open_rival(Company *company, const Placing *chosen)
{
    Database *database = company->visit->database;
    Text text = {0};
    Replay replay;
    Error ignored; /* the level can be played without */
    database_begin(database, TO_READ);
    company->rival_placing = chosen ? *chosen : placing_above(company);
    bool found = runs_replay(database, company->rival_placing.run, "rival", &text);
    database_end(database, &ignored);
    if (found && replay_parse(&replay, &text, &ignored)) {
        ghost_open(&company->rival, company->run, &replay);
        replay_free(&replay);
    }
    text_free(&text);
}

void company_open(Company *company, BestRun *best, Run *run, const Placing *rival)
{
    Visit *visit = best->ui->visit;
    *company = (Company){visit, best, run};
    if (!visit)
        return;
    visit_set_course(visit, course_of(&run->replay));
    if (rival || best->ui->settings.config.ghost)
        open_rival(company, rival);
    company->is_race = rival != NULL;
    company_share(company);
}

void company_close(Company *company)
{
    if (company->visit) {
        if (*company->visit->seats.seat.course.level)
            live_writer_add(&company->live, &company->run->replay.tape);
        visit_set_course(company->visit, (Course){0});
        trial_close(&company->trial);
        live_writer_close(&company->live);
        ghost_close(&company->rival);
    }
    *company = (Company){0};
}

void company_step(Company *company)
{
    if (ghost_step(&company->rival))
        ghost_close(&company->best->ranking.standing.ghost);
}

void company_share(Company *company)
{
    if (!company->visit)
        return;
    bool is_seen = *company->visit->seats.seat.course.level;
    if (is_seen && !company->was_seen)
        live_writer_open(&company->live, &company->visit->seats);
    company->was_seen = is_seen;
    if (!is_seen) {
        live_writer_close(&company->live);
        return;
    }
    const World *world = company->run->world;
    seat_set_pose(&company->visit->seats.seat, &world->player);
    seats_publish(&company->visit->seats);
    if (world->tally.tick >= company->live.ticks + TICKS_PER_WRITE || world->status == STATUS_WON)
        live_writer_add(&company->live, &company->run->replay.tape);
}

static bool look_at_rival(const Company *company, NamedGhost *ghost)
{
    const Run *rival = company->rival.run;
    if (!rival || rival->world->status != STATUS_PLAYING ||
        !(company->is_race || company->best->ui->settings.config.ghost))
        return false;
    ghost->player = rival->world->player;
    ghost->player.body.riding = ghost->player.body.dropped = NULL;
    snprintf(ghost->name, sizeof ghost->name, "#%d %s", company->rival_placing.rank,
             company->rival_placing.name.text);
    return true;
}

NamedGhosts company_look(Company *company)
{
    if (!company->visit)
        return (NamedGhosts){0};
    Neighbour nearest[COMPANY_LIVE_GHOSTS];
    bool is_poor = terminal_facts(company->best->ui->terminal).link_is_poor;
    int count = seats_nearest(&company->visit->seats, &company->visit->course,
                              company->run->world->player.body.position, nearest,
                              is_poor ? COMPANY_LIVE_GHOSTS_ON_POOR_LINK : COMPANY_LIVE_GHOSTS);
    for (int i = 0; i < count; i++) {
        NamedGhost *ghost = &company->ghosts[i];
        ghost->player = nearest[i].player;
        snprintf(ghost->name, sizeof ghost->name, "%s", nearest[i].name.text);
    }
    count += look_at_rival(company, &company->ghosts[count]);
    return (NamedGhosts){company->ghosts, count};
}

bool company_is_over_paused(const Company *company)
{
    return company->visit && company->pauses > COMPANY_MOST_PAUSES;
}

void company_report_win(Company *company, const LevelFile *file)
{
    Visit *visit = company->visit;
    if (!visit)
        return;
    Error error;
    Ui *ui = company->best->ui;
    bool ranked = company->best->ranking.unranked == RANKED && !company_is_over_paused(company);
    bool entered = !ranked || visit_enter_win(visit, company->run, &error);
    if (!entered && !visit->save_failed)
        ui_tell(ui, &error);
    if (!entered || visit->save_failed)
        snprintf(company->verdict, sizeof company->verdict, "This run was not saved.");
    else if (company_is_over_paused(company))
        snprintf(company->verdict, sizeof company->verdict, "Saved, but not ranked: %d pauses.",
                 company->pauses);
    else
        snprintf(company->verdict, sizeof company->verdict, "Saved.");
    if (entered && !company_is_over_paused(company))
        trial_open(&company->trial, visit->database, ui->run_options, file);
}

static void tell_ranks(Company *company, const Course *course)
{
    Database *database = company->visit->database;
    database_begin(database, TO_READ);
    for (int unseen = 0; unseen <= 1; unseen++) {
        Board board = {*course, unseen};
        int rank = board_placing(database, &board, company->visit->account.id).rank;
        size_t length = strlen(company->verdict);
        if (rank)
            snprintf(company->verdict + length, sizeof company->verdict - length, " %s %d of %d.",
                     unseen ? "Unseen," : "Rank", rank, board_size(database, &board));
    }
    database_end(database, &(Error){0});
}

bool company_settle_rank(Company *company)
{
    if (!company->trial.database)
        return false;
    for (Millis end = clock_now() + LOOP_SLICE_MS; trial_work(&company->trial);)
        if (clock_now() >= end)
            return true;
    tell_ranks(company, &company->trial.course);
    trial_close(&company->trial);
    return false;
}
