#include "screens/company.h"

/* Watchers can do with fewer writes than ghosts can. */
enum { TICKS_PER_WRITE = 6 };

/* Someone who is not on the board yet has its last run above them. */
static Placing placing_above(const Company *company)
{
    Database *database = company->visit->database;
    Board board = {company->course};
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
    bool found = board_replay(database, &company->rival_placing, &text);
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
    company->course = course_of_run(run);
    visit_refresh(visit);
    if (rival || best->ui->settings.config.ghost)
        open_rival(company, rival);
    if (visit->account.id && !visit->account.unlisted) {
        visit->seats.seat.course = company->course;
        live_writer_open(&company->live, &visit->seats);
    }
    company->is_race = rival != NULL;
    company_share(company);
}

void company_close(Company *company)
{
    if (company->visit) {
        company->visit->seats.seat.course = (Course){0};
        seats_publish(&company->visit->seats);
        live_writer_add(&company->live, &company->run->replay.tape);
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
    if (!company->visit || !*company->visit->seats.seat.course.level)
        return;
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
    int count = seats_nearest(&company->visit->seats, &company->course,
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

static void tell_ranks(const Company *company, Buffer *out)
{
    Database *database = company->visit->database;
    database_begin(database, TO_READ);
    for (int unseen = 0; unseen <= 1; unseen++) {
        Board board = {company->course, unseen};
        int rank = board_placing(database, &board, company->visit->account.id).rank;
        if (rank)
            buffer_printf(out, " %s %d of %d.", unseen ? "Unseen," : "Rank", rank,
                          board_size(database, &board));
    }
    database_end(database, &(Error){0});
}

void company_report_win(Company *company)
{
    Visit *visit = company->visit;
    if (!visit)
        return;
    Error error;
    bool ranked = company->best->ranking.unranked == RANKED;
    bool entered = !ranked || visit_enter_win(visit, company->run, &error);
    if (!entered && !visit->save_failed)
        ui_tell(company->best->ui, &error);
    Buffer verdict = {0};
    buffer_puts(&verdict, entered && !visit->save_failed ? "Saved." : "This run was not saved.");
    if (entered)
        tell_ranks(company, &verdict);
    snprintf(company->verdict, sizeof company->verdict, "%s", verdict.data);
    buffer_free(&verdict);
}
