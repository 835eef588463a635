#include "arcade/visit.h"

#include "arcade/belongings.h"
#include "arcade/caller.h"
#include "base/file.h"

#include <string.h>
#include <sys/stat.h>

#define BANNED "sorry, this account is banned here (ask the host why)"

static void become(Visit *visit, Account account)
{
    visit->account = account;
    visit->seats.seat.player = account.id;
    visit->seats.seat.name = account.name;
    seats_publish(&visit->seats);
}

/* The account may have been merged into another meanwhile, which then has the key. */
static Account present_account(Visit *visit)
{
    Account account = account_of_id(visit->database, visit->account.id);
    return account.id || !visit->key ? account : account_of_key(visit->database, visit->key);
}

void visit_refresh(Visit *visit)
{
    database_begin(visit->database, TO_READ);
    Account account = present_account(visit);
    if (database_end(visit->database, &(Error){0}) && account.id)
        become(visit, account);
}

bool visit_open(Visit *visit, const ArcadeOptions *options, int patience, Error *error)
{
    *visit = (Visit){database_open(options->arcade, patience, error), .key = caller_key()};
    if (!visit->database)
        return false;
    umask(077);                                      /* the database holds codes */
    file_make_folders(options->arcade, &(Error){0}); /* the first write will tell of a failure */
    seats_open(&visit->seats, options->arcade, true);
    if (!seats_take(&visit->seats, caller_address(), options->seats, options->per_address, error))
        return false;
    visit_refresh(visit);
    return !visit->account.banned || FAIL(error, (Place){0}, BANNED);
}

static void forget_wins(Visit *visit)
{
    LIST_EACH (Win, win, visit->wins)
        win_free(win);
    LIST_FREE(visit->wins);
}

bool visit_save_wins(Visit *visit, Error *error)
{
    if (!visit->wins.count)
        return true;
    visit_begin(visit);
    LIST_EACH (const Win, win, visit->wins)
        board_enter(visit->database, win, visit->account.id);
    bool saved = visit_end(visit, error);
    if (saved)
        forget_wins(visit);
    return saved;
}

void visit_close(Visit *visit)
{
    forget_wins(visit);
    if (visit->database)
        seats_close(&visit->seats);
    database_close(visit->database);
    free(visit->key);
}

void visit_begin(Visit *visit)
{
    Database *database = visit->database;
    database_begin(database, TO_WRITE);
    Account account = present_account(visit);
    visit->before = visit->account;
    if (!account.id && !visit->account.id) {
        account = account_create(database, visit->key);
        visit->is_new = true;
    }
    if (!account.id || account.banned)
        database_refuse(database, account.banned ? BANNED : "this account has been deleted");
    visit->account = account;
    if (!visit->key && !*visit->code.text)
        visit->code = code_to_resume(database, account.id);
}

bool visit_end(Visit *visit, Error *error)
{
    Account account = account_of_id(visit->database, visit->account.id);
    bool done = database_end(visit->database, error);
    become(visit, done ? account : visit->before);
    if (!visit->account.id)
        visit->code = (Code){{0}};
    return done;
}

bool visit_sign_in(Visit *visit, Error *error)
{
    visit_begin(visit);
    account_note_visit(visit->database, visit->account.id);
    return visit_end(visit, error);
}

bool visit_rename(Visit *visit, const char *name, Error *error)
{
    visit_begin(visit);
    account_rename(visit->database, visit->account.id, name);
    return visit_end(visit, error);
}

bool visit_offer_link(Visit *visit, Error *answer)
{
    visit_begin(visit);
    Code code = code_to_link(visit->database, visit->account.id);
    error_set(answer, (Place){0}, "Within %d minutes, ssh here with the other key and add: link %s",
              CODE_MINUTES, code.text);
    return visit_end(visit, answer);
}

static void merge(Database *database, int64_t from, int64_t to)
{
    belongings_merge(database, from, to);
    board_merge(database, from, to);
    account_merge(database, from, to);
}

bool visit_use_code(Visit *visit, const char *code, bool joins, Error *error)
{
    Database *database = visit->database;
    database_begin(database, TO_WRITE);
    Account own = present_account(visit);
    Account other =
        account_of_id(database, code_redeem(database, code, visit->seats.seat.address.text));
    if (own.banned || other.banned)
        database_refuse(database, BANNED);
    if (joins && other.id && own.id && own.id != other.id)
        merge(database, own.id, other.id);
    if (joins && other.id && visit->key)
        account_add_key(database, other.id, visit->key);
    Code lasting = other.id && !visit->key ? code_to_resume(database, other.id) : visit->code;
    if (!database_end(database, error))
        return false;
    if (!other.id)
        return FAIL(error, (Place){0},
                    "that code is wrong, used or too old (check it, or get another)");
    become(visit, other);
    visit->code = lasting;
    visit->is_new = false;
    return true;
}

static void vault_begin(void *visit)
{
    visit_begin(visit);
}

static bool vault_read(void *context, Records *records, Error *error)
{
    Visit *visit = context;
    database_begin(visit->database, TO_READ);
    *records = belongings_read_save(visit->database, visit->account.id);
    bool read = database_end(visit->database, error);
    if (!read)
        records_free(records);
    return read;
}

static bool vault_read_replay(void *context, const char *name, const Best *best, Text *text)
{
    Visit *visit = context;
    database_begin(visit->database, TO_READ);
    bool found = belongings_read_best(visit->database, visit->account.id, name, best, text);
    database_end(visit->database, &(Error){0});
    return found;
}

static void vault_write_replay(void *context, const char *name, const Best *best,
                               const char *replay)
{
    Visit *visit = context;
    belongings_write_best(visit->database, visit->account.id, name, best, replay);
}

static bool vault_commit(void *context, const Records *records, Error *error)
{
    Visit *visit = context;
    belongings_write_save(visit->database, visit->account.id, records);
    visit->save_failed = !visit_end(visit, error);
    return !visit->save_failed;
}

Vault visit_vault(Visit *visit)
{
    return (Vault){visit,       vault_read,         vault_read_replay,
                   vault_begin, vault_write_replay, vault_commit};
}

bool visit_save_options(Visit *visit, const Config *config, bool *unsaved, Error *error)
{
    for (int row = 0; CONFIG_FIELDS[row].name; row++) {
        if (!unsaved[row])
            continue;
        visit_begin(visit);
        belongings_write_option(visit->database, visit->account.id, &CONFIG_FIELDS[row], config);
        if (!visit_end(visit, error))
            return false;
        unsaved[row] = false;
    }
    return true;
}

void visit_load_options(Visit *visit, Config *config)
{
    database_begin(visit->database, TO_READ);
    belongings_read_options(visit->database, visit->account.id, config);
    database_end(visit->database, &(Error){0}); /* reading the save will tell of it */
}

bool visit_enter_win(Visit *visit, Run *run, Error *error)
{
    LIST_PUSH(visit->wins, win_of_run(run));
    return visit_save_wins(visit, error);
}
