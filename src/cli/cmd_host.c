/* `gulch host DIR VERB`: what the host of an arcade does to it. All is safe while people play. */
#include "cli/commands.h"

#include "arcade/audit.h"
#include "arcade/backup.h"
#include "arcade/profile.h"
#include "base/file.h"
#include "base/utf8.h"
#include "cli/board_commands.h"
#include "view/label.h"

#include <string.h>
#include <sys/stat.h>

enum { PATIENCE_MS = 5000, MOST_OPERANDS = 3 };

typedef struct {
    ArcadeOptions options;
    const char *operands[MOST_OPERANDS]; /* empty where there is none */
    Database *database;
    Seats seats;
    RunOptions run; /* these three are as the last visit had them, for the verbs about boards */
    LevelSet set;
    BoardSet boards;
} Job;

/* Starts a transaction, and refuses it if there is no such player. */
static Account begin_with_player(const Job *job, Access access)
{
    database_begin(job->database, access);
    Account account = account_of_name(job->database, job->operands[0]);
    if (!account.id)
        database_refuse(job->database, "no player is named '%.40s' (see gulch host DIR players)",
                        job->operands[0]);
    return account;
}

static bool end_and_notify(Job *job, Error *error)
{
    bool done = database_end(job->database, error);
    if (done)
        seats_notify(&job->seats);
    return done;
}

static bool list_players(Job *job, Error *error)
{
    database_begin(job->database, TO_READ);
    int rows =
        SQL(job->database, "SELECT name, date(last_visit, 'unixepoch'), banned,"
                           "  (SELECT count(*) FROM keys WHERE player = players.id),"
                           "  (SELECT count(*) FROM runs WHERE player = players.id AND hidden = 0) "
                           "FROM players ORDER BY name");
    Buffer out = {0}; /* a pager must not hold the transaction open */
    for (int row = 0; row < rows; row++)
        buffer_printf(&out, "%-*s  last here %s  keys %s  runs %s%s\n", PLAYER_NAME_MAX,
                      player_name(database_text(job->database, row, 0)).text,
                      database_text(job->database, row, 1), database_text(job->database, row, 3),
                      database_text(job->database, row, 4),
                      database_int(job->database, row, 2) ? "  banned" : "");
    bool read = database_end(job->database, error);
    fputs(buffer_text(&out), stdout);
    buffer_free(&out);
    return read;
}

static bool list_visits(Job *job, Error *error)
{
    (void)error;
    SeatList taken = seats_taken(&job->seats);
    LIST_EACH (const Seat, seat, taken) {
        char level[2 * sizeof seat->course.level], address[sizeof seat->address];
        utf8_copy_printable(level, sizeof level, seat->course.level);
        utf8_copy_printable(address, sizeof address, seat->address.text);
        printf("%s %s %s\n", player_name(seat->name.text).text, *level ? level : "-",
               *address ? address : "-");
    }
    LIST_FREE(taken);
    return true;
}

static bool rename_player(Job *job, Error *error)
{
    Account account = begin_with_player(job, TO_WRITE);
    account_rename(job->database, account.id, job->operands[1]);
    return end_and_notify(job, error) &&
           printf("%s is now %s.\n", account.name.text, job->operands[1]);
}

static bool kick(Job *job, Error *error)
{
    Account account = begin_with_player(job, TO_READ);
    return database_end(job->database, error) &&
           printf("Visits by %s that were ended: %d.\n", account.name.text,
                  seats_evict(&job->seats, account.id));
}

static bool ban(Job *job, Error *error)
{
    Account account = begin_with_player(job, TO_WRITE);
    account_set_banned(job->database, account.id, true);
    return end_and_notify(job, error) &&
           printf("%s is banned, and off the boards.\n", account.name.text);
}

static bool unban(Job *job, Error *error)
{
    Account account = begin_with_player(job, TO_WRITE);
    account_set_banned(job->database, account.id, false);
    return database_end(job->database, error) && printf("%s may play again.\n", account.name.text);
}

static bool delete_player(Job *job, Error *error)
{
    Account account = begin_with_player(job, TO_READ);
    return database_end(job->database, error) &&
           profile_forget(job->database, &job->seats, &account, error) &&
           printf("%s is deleted.\n", account.name.text);
}

/* A pack that has gone leaves only its earlier boards. */
static BoardQuery open_boards(Job *job)
{
    char *pack = board_set_hosted(job->database, &job->run.seed);
    Error error;
    job->run.guest = true;
    if (!level_set_load(&job->set, pack, &error)) {
        complain(&error);
        job->set = (LevelSet){0};
    }
    board_set_open(&job->boards, job->database, &job->run, &job->set);
    free(pack);
    return (BoardQuery){&job->boards, INFINITY};
}

static bool top(Job *job, Error *error)
{
    BoardQuery query = open_boards(job);
    return board_print_top(&query, job->operands[0], job->operands[1], 0, error);
}

static bool list_versions(Job *job, Error *error)
{
    return board_print_versions(open_boards(job).boards, job->operands[0], error);
}

static bool hide(Job *job, Error *error)
{
    BoardQuery query = open_boards(job);
    Board board;
    if (!board_find(&query, job->operands[0], job->operands[2], &board, error))
        return false;
    database_begin(job->database, TO_WRITE);
    Placing placing = board_at_typed(job->database, &board, job->operands[1]);
    runs_hide(job->database, &placing);
    return database_end(job->database, error) &&
           printf("The run of %s by %s is hidden.\n", label_time(placing.ticks).text,
                  placing.name.text);
}

static bool unhide(Job *job, Error *error)
{
    Account account = begin_with_player(job, TO_WRITE);
    int count = runs_unhide(job->database, account.id);
    return database_end(job->database, error) &&
           printf("Entries by %s that were hidden: %d.\n", account.name.text, count);
}

static bool back_up(Job *job, Error *error)
{
    database_begin(job->database, TO_READ);
    return database_end(job->database, error) &&
           backup_make(job->options.arcade, job->operands[0], error);
}

static bool restore(Job *job, Error *error)
{
    char *aside;
    bool done = backup_restore(job->database, job->options.arcade, job->operands[0], &aside, error);
    if (done) {
        seats_notify(&job->seats);
        puts("It is restored.");
    }
    if (aside)
        printf("The database that was in use is kept as %s.\n", aside);
    free(aside);
    return done;
}

static void count_fault(void *faults, const Error *error)
{
    ++*(int *)faults;
    complain(error);
}

static bool check(Job *job, Error *error)
{
    int faults = 0;
    Reporter reporter = {count_fault, &faults};
    const char *folder = job->options.arcade, *user = *job->operands[0] ? job->operands[0] : "play";
    audit_folder(folder, user, &reporter);
    audit_sshd(folder, user, *job->operands[1] ? job->operands[1] : NULL, &reporter);
    return faults ? FAIL(error, (Place){0}, "Faults found: %d.", faults)
                  : puts("Nothing is wrong with the folder, or with sshd's settings.");
}

static const struct Verb {
    const char *name, *operands;
    int least, most;
    bool (*work)(Job *job, Error *error);
    bool needs_no_database;
} VERBS[] = {
    {"check", "[USER [SSHD_CONFIG]]", 0, 2, check, true},
    {"players", "", 0, 0, list_players},
    {"who", "", 0, 0, list_visits},
    {"rename", "NAME NEW_NAME", 2, 2, rename_player},
    {"kick", "NAME", 1, 1, kick},
    {"ban", "NAME", 1, 1, ban},
    {"unban", "NAME", 1, 1, unban},
    {"delete", "NAME", 1, 1, delete_player},
    {"top", "[LEVEL] [unseen]", 0, 2, top},
    {"versions", "[LEVEL]", 0, 1, list_versions},
    {"hide", "LEVEL RANK [unseen]", 2, 3, hide},
    {"unhide", "NAME", 1, 1, unhide},
    {"backup", "FILE", 1, 1, back_up},
    {"restore", "FILE", 1, 1, restore, true},
};

/* The host must not make one, which would belong to the wrong user. */
static bool has_database(const char *folder, Error *error)
{
    char *path = path_join(folder, DATABASE_FILE);
    bool exists = path_exists(path);
    free(path);
    return exists || FAIL(error, (Place){.file = folder},
                          "nobody has visited an arcade here (give the folder that --arcade has)");
}

static int work(Job *job, const struct Verb *verb)
{
    Error error;
    job->database = database_open(job->options.arcade, PATIENCE_MS, &error);
    seats_open(&job->seats, &job->options, false);
    bool done = job->database &&
                (verb->needs_no_database || has_database(job->options.arcade, &error)) &&
                verb->work(job, &error);
    board_set_close(&job->boards);
    campaign_free(&job->set.campaign);
    seats_close(&job->seats);
    database_close(job->database);
    return done ? EXIT_OK : complain(&error);
}

int cmd_host(const Options *options)
{
    const char *const *words = options->operands.items;
    int count = options->operands.count - 2;
    Job job = {.options.arcade = words[0]};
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
            return work(&job, verb);
        error_set(&error, (Place){0}, "wrong number of arguments (write gulch host DIR %s %s)",
                  verb->name, verb->operands);
        return complain_of_usage(&error);
    }
    error_set(&error, (Place){0}, "unknown verb '%.60s' (%s)", words[1],
              guess_advice(&guess, "see gulch(6)"));
    return complain_of_usage(&error);
}
