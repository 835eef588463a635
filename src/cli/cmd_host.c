/* `gulch host DIR VERB`: what the host of an arcade does to it. All is safe while people play. */
#include "cli/commands.h"

#include "arcade/audit.h"
#include "arcade/seats.h"
#include "base/file.h"
#include "view/label.h"

#include <string.h>
#include <sys/stat.h>

enum { PATIENCE_MS = 5000, MOST_OPERANDS = 3 };

typedef struct {
    const char *folder;
    const char *operands[MOST_OPERANDS]; /* empty where there is none */
    Database *database;
    Buffer out;      /* for when the work has succeeded */
    int64_t evicted; /* the same */
} Job;

static Account player_named(const Job *job)
{
    Account account = account_of_name(job->database, job->operands[0]);
    if (!account.id)
        database_refuse(job->database, "no player is named '%.40s' (see gulch host DIR players)",
                        job->operands[0]);
    return account;
}

static void list_players(Job *job)
{
    int rows =
        SQL(job->database, "SELECT name, date(last_visit, 'unixepoch'), banned,"
                           "  (SELECT count(*) FROM keys WHERE player = players.id),"
                           "  (SELECT count(*) FROM runs WHERE player = players.id AND hidden = 0) "
                           "FROM players ORDER BY name");
    for (int row = 0; row < rows; row++)
        buffer_printf(&job->out, "%-*s  last here %s  keys %s  runs %s%s\n", PLAYER_NAME_MAX,
                      player_name(database_text(job->database, row, 0)).text,
                      database_text(job->database, row, 1), database_text(job->database, row, 3),
                      database_text(job->database, row, 4),
                      database_int(job->database, row, 2) ? "  banned" : "");
}

static void rename_player(Job *job)
{
    Account account = player_named(job);
    account_rename(job->database, account.id, job->operands[1]);
    buffer_printf(&job->out, "%s is now %s.\n", account.name.text, job->operands[1]);
}

static void ban(Job *job)
{
    Account account = player_named(job);
    account_set_banned(job->database, account.id, true);
    job->evicted = account.id;
    buffer_printf(&job->out, "%s is banned, and off the boards.\n", account.name.text);
}

static void unban(Job *job)
{
    Account account = player_named(job);
    account_set_banned(job->database, account.id, false);
    buffer_printf(&job->out, "%s may play again.\n", account.name.text);
}

static void hide(Job *job)
{
    Board board = {board_last_course(job->database, job->operands[0])};
    Error error;
    if (!board_choose_kind(&board, job->operands[2], &error))
        database_refuse(job->database, "%s", error.text);
    Placing placing = board_at_typed(job->database, &board, job->operands[1]);
    board_hide(job->database, &placing);
    buffer_printf(&job->out, "The run of %s by %s is hidden.\n", label_time(placing.ticks).text,
                  placing.name.text);
}

static void unhide(Job *job)
{
    Account account = player_named(job);
    int count = board_unhide(job->database, account.id);
    buffer_printf(&job->out, "Entries by %s that were hidden: %d.\n", account.name.text, count);
}

static void back_up(Job *job)
{
    Error error;
    if (!database_back_up(job->database, job->operands[0], &error))
        database_refuse(job->database, "%s", error.text);
}

static const struct Verb {
    const char *name, *operands;
    int least, most;
    void (*work)(Job *job); /* inside a transaction; NULL for the one that needs no database */
    Access access;
} VERBS[] = {
    {"check", "[USER [SSHD_CONFIG]]", 0, 2, NULL},
    {"players", "", 0, 0, list_players, TO_READ},
    {"rename", "NAME NEW_NAME", 2, 2, rename_player, TO_WRITE},
    {"ban", "NAME", 1, 1, ban, TO_WRITE},
    {"unban", "NAME", 1, 1, unban, TO_WRITE},
    {"hide", "LEVEL RANK [unseen]", 2, 3, hide, TO_WRITE},
    {"unhide", "NAME", 1, 1, unhide, TO_WRITE},
    {"backup", "FILE", 1, 1, back_up, TO_READ},
};

static void count_fault(void *faults, const Error *error)
{
    ++*(int *)faults;
    complain(error);
}

static int check(const Job *job)
{
    int faults = 0;
    Reporter reporter = {count_fault, &faults};
    const char *user = *job->operands[0] ? job->operands[0] : "play";
    audit_folder(job->folder, user, &reporter);
    audit_sshd(job->folder, user, *job->operands[1] ? job->operands[1] : NULL, &reporter);
    if (!faults)
        puts("Nothing is wrong with the folder, or with sshd's settings.");
    return faults ? EXIT_FAULT : EXIT_OK;
}

/* It makes no database, which would belong to the wrong user. */
static bool transact(Job *job, const struct Verb *verb, Error *error)
{
    char *path = path_join(job->folder, DATABASE_FILE);
    bool exists = path_exists(path);
    free(path);
    if (!exists)
        return FAIL(error, (Place){.file = job->folder},
                    "nobody has visited an arcade here (give the folder that --arcade has)");
    database_begin(job->database, verb->access);
    verb->work(job);
    return database_end(job->database, error);
}

static int work(Job *job, const struct Verb *verb)
{
    Error error;
    job->database = database_open(job->folder, PATIENCE_MS, &error);
    bool done = job->database && transact(job, verb, &error);
    database_close(job->database);
    if (done)
        fputs(buffer_text(&job->out), stdout);
    buffer_free(&job->out);
    if (done && job->evicted) {
        Seats seats;
        seats_open(&seats, job->folder, false);
        seats_evict(&seats, job->evicted);
        seats_close(&seats);
    }
    return done ? EXIT_OK : complain(&error);
}

int cmd_host(const Options *options)
{
    const char *const *words = options->operands.items;
    int count = options->operands.count - 2;
    Job job = {words[0]};
    for (int i = 0; i < MOST_OPERANDS; i++)
        job.operands[i] = i < count ? words[i + 2] : "";
    umask(077); /* a backup holds codes */
    Error error;
    Guess guess = guess_start(words[1]);
    for (const struct Verb *verb = VERBS; verb < VERBS + COUNT_OF(VERBS); verb++) {
        guess_offer(&guess, verb->name);
        if (strcmp(verb->name, words[1]) != 0)
            continue;
        if (count >= verb->least && count <= verb->most)
            return verb->work ? work(&job, verb) : check(&job);
        error_set(&error, (Place){0}, "wrong number of arguments (write gulch host DIR %s %s)",
                  verb->name, verb->operands);
        return complain_of_usage(&error);
    }
    error_set(&error, (Place){0}, "unknown verb '%.60s' (%s)", words[1],
              guess_advice(&guess, "see gulch(6)"));
    return complain_of_usage(&error);
}
