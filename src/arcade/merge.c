#include "arcade/merge.h"

#include "arcade/account_data.h"
#include "arcade/caller.h"
#include "arcade/first_try.h"
#include "arcade/runs.h"

#include <string.h>

void merge_accounts(Database *database, int64_t from, int64_t to)
{
    account_data_merge(database, from, to);
    first_tries_merge(database, from, to);
    runs_merge(database, from, to);
    account_merge(database, from, to);
}

#define CERTIFICATES "SELECT key, player FROM keys WHERE key GLOB '*-cert-v01@*' "
#define LATEST_FIRST "ORDER BY (SELECT last_visit FROM players WHERE id = player) DESC, key "

/* For the row that was just found. False if its kind of key is unknown. */
static bool replace_certificate(Database *database)
{
    char *certificate = memory_string(database_text(database, 0, 0));
    char *key = certificate_key(certificate);
    int64_t player = database_int(database, 0, 1), owner = account_of_key(database, key).id;
    bool is_known = strcmp(key, certificate) != 0;
    if (is_known)
        SQL(database, "DELETE FROM keys WHERE key = ?1", {AS_TEXT(certificate)});
    if (!owner)
        account_add_key(database, player, key);
    else if (owner != player)
        merge_accounts(database, player, owner);
    free(key);
    free(certificate);
    return is_known;
}

void merge_certified_accounts(Database *database)
{
    database_begin(database, TO_READ);
    bool any = SQL(database, CERTIFICATES "LIMIT 1");
    if (!database_end(database, &(Error){0}) || !any)
        return;
    database_begin(database, TO_WRITE);
    for (int unknown = 0;
         SQL(database, CERTIFICATES LATEST_FIRST "LIMIT 1 OFFSET ?1", {AS_INT(unknown)});)
        unknown += !replace_certificate(database);
    database_end(database, &(Error){0}); /* the next visit tries again */
}
