#include "arcade/profile.h"

#include "arcade/first_try.h"

#include <string.h>

bool profile_rename(Visit *visit, const char *name, Error *error)
{
    visit_begin(visit);
    account_rename(visit->database, visit->account.id, name);
    return visit_end_and_notify(visit, error);
}

bool profile_set_unlisted(Visit *visit, bool unlisted, Error *error)
{
    visit_begin(visit);
    account_set_unlisted(visit->database, visit->account.id, unlisted);
    return visit_end_and_notify(visit, error);
}

bool profile_offer_link(Visit *visit, Error *answer)
{
    visit_begin(visit);
    Code code = code_to_link(visit->database, visit->account.id);
    error_set(answer, (Place){0}, "Within %d minutes, ssh here with the other key and add: link %s",
              CODE_MINUTES, code.text);
    return visit_end(visit, answer);
}

bool profile_revoke(Visit *visit, const char *credential, Error *error)
{
    Code code = visit->code;
    visit_begin(visit);
    if (strcmp(credential, code.text) == 0) {
        code = (Code){{0}};
        code_to_resume(visit->database, visit->account.id, &code);
    }
    first_tries_mark_keys(visit->database, day_today(), visit->account.id);
    account_revoke(visit->database, visit->account.id, credential);
    if (!visit_end_and_notify(visit, error))
        return false;
    visit->code = *code.text ? code : visit->code;
    visit_refresh(visit);
    return true;
}

bool profile_forget(Database *database, Seats *seats, const Account *account, Error *error)
{
    database_begin(database, TO_WRITE);
    if (strcmp(account_of_id(database, account->id).name.text, account->name.text) != 0)
        database_refuse(database, "%s has changed meanwhile, so nothing was deleted (try again)",
                        account->name.text);
    first_tries_mark_keys(database, day_today(), account->id);
    account_delete(database, account->id);
    if (!database_end(database, error))
        return false;
    seats_notify(seats);
    seats_wipe(seats, account->id);
    Error cause;
    return database_wipe_traces(database, &cause) ||
           FAIL(error, (Place){0},
                "the account is deleted, but traces stay in the files until the next one is: %s",
                cause.text);
}
