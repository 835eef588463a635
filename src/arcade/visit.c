#include "arcade/visit.h"

#include "arcade/account_data.h"
#include "arcade/caller.h"
#include "arcade/first_try.h"
#include "arcade/merge.h"
#include "base/file.h"

#include <string.h>
#include <sys/stat.h>

#define BANNED "sorry, this account is banned here (ask the host why)"
#define GONE "this account has been deleted, or your key or code for it revoked"

/* A game waits for the database for less than a win's celebration lasts. */
enum { GAME_PATIENCE_MS = 250, COMMAND_PATIENCE_MS = 5000 };

static void publish(Visit *visit)
{
    Seat *seat = &visit->seats.seat;
    seat->player = visit->account.id;
    seat->name = visit->account.name;
    seat->course = visit->account.id && !visit->account.unlisted ? visit->course : (Course){0};
    seats_publish(&visit->seats);
}

void visit_set_course(Visit *visit, Course course)
{
    visit->course = course;
    publish(visit);
}

static Account present_account(Visit *visit)
{
    return visit->key ? account_of_key(visit->database, visit->key)
                      : account_of_code(visit->database, visit->code.text);
}

/* Why the visit cannot play as that present account, or NULL. Someone whom a restored database does
 * not know starts afresh. */
static const char *refusal_of(const Visit *visit, const Account *account)
{
    bool is_restored = visit->replacements != database_replacements(visit->database);
    if (account->banned)
        return BANNED;
    return !account->id && visit->account.id && !is_restored ? GONE : NULL;
}

static void become(Visit *visit, Account account)
{
    visit->account = account;
    visit->replacements = database_replacements(visit->database);
    publish(visit);
}

void visit_refresh(Visit *visit)
{
    database_begin(visit->database, TO_READ);
    Account account = present_account(visit);
    if (!database_end(visit->database, &(Error){0}))
        return;
    visit->refusal = refusal_of(visit, &account);
    if (account.id || !visit->refusal)
        become(visit, account);
    else
        seats_leave(&visit->seats);
}

bool visit_open(Visit *visit, const ArcadeOptions *options, SeatKind kind, Error *error)
{
    int patience = kind == SEAT_FOR_GAME ? GAME_PATIENCE_MS : COMMAND_PATIENCE_MS;
    *visit = (Visit){database_open(options->arcade, patience, error), .key = caller_key()};
    if (!visit->database)
        return false;
    umask(077);                                      /* the database holds codes */
    file_make_folders(options->arcade, &(Error){0}); /* the first write will tell of a failure */
    seats_open(&visit->seats, options, true);
    if (!seats_take(&visit->seats, kind, caller_address(), error))
        return false;
    merge_certified_accounts(visit->database);
    visit_refresh(visit);
    return true;
}

static void forget_wins(Visit *visit)
{
    LIST_EACH (Win, win, visit->wins)
        free(win->replay);
    LIST_FREE(visit->wins);
}

void visit_close(Visit *visit)
{
    forget_wins(visit);
    if (visit->database)
        seats_close(&visit->seats);
    database_close(visit->database);
    free(visit->key);
}

/* Gives the account the visit's key, or else its code, which is made if need be. */
static void attach(Visit *visit, int64_t player)
{
    if (visit->key)
        account_add_key(visit->database, player, visit->key);
    else
        code_to_resume(visit->database, player, &visit->code);
}

void visit_begin(Visit *visit)
{
    Database *database = visit->database;
    database_begin(database, TO_WRITE);
    Account account = present_account(visit);
    const char *refusal = refusal_of(visit, &account);
    if (refusal) {
        database_refuse(database, "%s", refusal);
    } else if (!account.id) {
        account = account_create(database);
        attach(visit, account.id);
        visit->is_new = true;
    }
    account_note_visit(database, account.id);
    visit->before = visit->account;
    visit->account = account;
}

bool visit_end(Visit *visit, Error *error)
{
    Account account = account_of_id(visit->database, visit->account.id);
    bool done = database_end(visit->database, error);
    if (done)
        become(visit, account);
    else
        visit->account = visit->before;
    return done;
}

bool visit_end_and_notify(Visit *visit, Error *error)
{
    bool done = visit_end(visit, error);
    if (done)
        seats_notify(&visit->seats);
    return done;
}

bool visit_sign_in(Visit *visit, Error *error)
{
    visit_begin(visit);
    account_delete_abandoned(visit->database);
    first_tries_drop_marks(visit->database, day_today());
    return visit_end(visit, error);
}

/* Starts a transaction, which end_with_code ends. */
static Account begin_with_code(Visit *visit, const char *code, Code *lasting)
{
    Database *database = visit->database;
    database_begin(database, TO_WRITE);
    return account_of_id(database,
                         code_redeem(database, code, visit->seats.seat.address.text, lasting));
}

static bool end_with_code(Visit *visit, const Account *account, Error *error)
{
    return database_end(visit->database, error) &&
           (account->id || FAIL(error, (Place){0},
                                "that code is wrong, used or too old (check it, or get another)"));
}

bool visit_redeem(Visit *visit, const char *code, Account *account, Error *error)
{
    *account = begin_with_code(visit, code, &(Code){{0}});
    return end_with_code(visit, account, error);
}

bool visit_resume(Visit *visit, const char *code, Error *error)
{
    Code lasting;
    Account other = begin_with_code(visit, code, &lasting);
    if (other.banned)
        database_refuse(visit->database, BANNED);
    if (other.id && !*lasting.text)
        code_to_resume(visit->database, other.id, &lasting);
    if (!end_with_code(visit, &other, error))
        return false;
    free(visit->key);
    visit->key = NULL;
    visit->code = lasting;
    become(visit, other);
    return true;
}

bool visit_link(Visit *visit, const char *code, Error *error)
{
    Account other = begin_with_code(visit, code, &(Code){{0}});
    Account own = present_account(visit);
    const char *refusal = other.banned ? BANNED : refusal_of(visit, &own);
    if (refusal)
        database_refuse(visit->database, "%s", refusal);
    if (other.id && !own.id)
        attach(visit, other.id);
    else if (other.id && own.id != other.id)
        merge_accounts(visit->database, own.id, other.id);
    other = account_of_id(visit->database, other.id);
    if (!end_with_code(visit, &other, error))
        return false;
    visit->is_new = false;
    become(visit, other);
    seats_notify(&visit->seats);
    return true;
}

static void store_begin(void *visit)
{
    visit_begin(visit);
}

static bool store_read(void *context, Records *records, Error *error)
{
    Visit *visit = context;
    database_begin(visit->database, TO_READ);
    *records = account_data_read_save(visit->database, present_account(visit).id);
    bool read = database_end(visit->database, error);
    if (!read)
        records_free(records);
    return read;
}

static bool store_read_replay(void *context, const char *name, const Best *best, Text *text)
{
    Visit *visit = context;
    database_begin(visit->database, TO_READ);
    bool found =
        account_data_read_best(visit->database, present_account(visit).id, name, best, text);
    database_end(visit->database, &(Error){0});
    return found;
}

static void store_write_replay(void *context, const char *name, const Best *best,
                               const char *replay)
{
    Visit *visit = context;
    account_data_write_best(visit->database, visit->account.id, name, best, replay);
}

static bool store_commit(void *context, const Records *records, Error *error)
{
    Visit *visit = context;
    account_data_write_save(visit->database, visit->account.id, records);
    visit->save_failed = !visit_end(visit, error);
    return !visit->save_failed;
}

SaveStore visit_store(Visit *visit)
{
    return (SaveStore){visit,       store_read,         store_read_replay,
                       store_begin, store_write_replay, store_commit};
}

bool visit_save_options(Visit *visit, const Config *config, bool *unsaved, Error *error)
{
    for (int row = 0; CONFIG_FIELDS[row].name; row++) {
        if (!unsaved[row])
            continue;
        visit_begin(visit);
        account_data_write_option(visit->database, visit->account.id, &CONFIG_FIELDS[row], config);
        if (!visit_end(visit, error))
            return false;
        unsaved[row] = false;
    }
    return true;
}

void visit_load_options(Visit *visit, Config *config)
{
    database_begin(visit->database, TO_READ);
    account_data_read_options(visit->database, present_account(visit).id, config);
    database_end(visit->database, &(Error){0}); /* reading the save will tell of it */
}

bool visit_save_wins(Visit *visit, Error *error)
{
    if (!visit->wins.count)
        return true;
    visit_begin(visit);
    LIST_EACH (const Win, win, visit->wins)
        if (!win->claim || first_try_end(visit->database, win->claim))
            runs_add(visit->database, win, visit->account.id);
    bool saved = visit_end(visit, error);
    if (saved)
        forget_wins(visit);
    return saved;
}

bool visit_enter_win(Visit *visit, Run *run, Error *error)
{
    LIST_PUSH(visit->wins, win_of_run(run, &visit->course));
    return visit_save_wins(visit, error);
}

bool visit_enter_daily_win(Visit *visit, Run *run, Day day, int64_t claim, Error *error)
{
    Course course = daily_course(day);
    LIST_PUSH(visit->wins, win_of_run(run, &course));
    LIST_LAST(visit->wins).claim = claim;
    database_be_patient(visit->database);
    return visit_save_wins(visit, error);
}

bool visit_may_see(Visit *visit, const Course *course, Error *error)
{
    Day day;
    if (!daily_of_course(course, &day))
        return true;
    database_begin(visit->database, TO_READ);
    if (!first_try_is_over(visit->database, day, present_account(visit).id))
        database_refuse(visit->database, "That heist is hidden until you have played it.");
    return database_end(visit->database, error);
}
