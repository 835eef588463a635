#include "arcade/account.h"

#include <stdio.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define ACCOUNTS "SELECT id, name, banned, unlisted FROM players "

static const char *const MOODS[] = {"bold",  "brisk", "calm",  "canny", "dusty", "fleet", "gruff",
                                    "hardy", "keen",  "lanky", "lone",  "lucky", "mild",  "quiet",
                                    "rusty", "sandy", "shy",   "sly",   "spry",  "wily"};
static const char *const BEASTS[] = {"bison", "burro", "crow",  "deer",  "elk",  "finch", "fox",
                                     "gecko", "hare",  "hawk",  "lark",  "lynx", "mole",  "mule",
                                     "newt",  "owl",   "quail", "skunk", "toad", "wren"};

bool player_name_is_allowed(const char *name)
{
    size_t length = strspn(name, LETTERS "0123456789-_");
    return !name[length] && length >= 2 && length <= PLAYER_NAME_MAX && strchr(LETTERS, *name);
}

PlayerName player_name(const char *text)
{
    PlayerName name = {"?"};
    if (player_name_is_allowed(text))
        memcpy(name.text, text, strlen(text));
    return name;
}

static Account first_row(const Database *database)
{
    return (Account){database_int(database, 0, 0), player_name(database_text(database, 0, 1)),
                     database_int(database, 0, 2) != 0, database_int(database, 0, 3) != 0};
}

Account account_of_id(Database *database, int64_t id)
{
    SQL(database, ACCOUNTS "WHERE id = ?1", {AS_INT(id)});
    return first_row(database);
}

Account account_of_key(Database *database, const char *key)
{
    SQL(database, ACCOUNTS "JOIN keys ON player = id WHERE key = ?1", {AS_TEXT(key)});
    return first_row(database);
}

Account account_of_code(Database *database, const char *code)
{
    SQL(database, ACCOUNTS "JOIN codes ON player = id WHERE code = ?1", {AS_TEXT(code)});
    return first_row(database);
}

Account account_of_name(Database *database, const char *name)
{
    SQL(database, ACCOUNTS "WHERE name = ?1", {AS_TEXT(name)});
    return first_row(database);
}

static int64_t random_below(Database *database, int64_t limit)
{
    SQL(database, "SELECT abs(random() % ?1)", {AS_INT(limit)});
    return database_int(database, 0, 0);
}

/* The number grows longer as short names run out. */
static PlayerName free_name(Database *database)
{
    PlayerName name;
    int64_t numbers = 10;
    do {
        const char *mood = MOODS[random_below(database, COUNT_OF(MOODS))];
        const char *beast = BEASTS[random_below(database, COUNT_OF(BEASTS))];
        snprintf(name.text, sizeof name.text, "%.5s-%.5s%u", mood, beast,
                 (unsigned)(uint16_t)random_below(database, numbers));
        numbers += numbers < UINT16_MAX ? numbers : 0;
    } while (account_of_name(database, name.text).id);
    return name;
}

Account account_create(Database *database)
{
    PlayerName name = free_name(database);
    SQL(database, "INSERT INTO players (name) VALUES (?1)", {AS_TEXT(name.text)});
    return account_of_name(database, name.text);
}

void account_add_key(Database *database, int64_t id, const char *key)
{
    SQL(database, "INSERT INTO keys VALUES (?1, ?2)", {AS_TEXT(key), AS_INT(id)});
}

void account_note_visit(Database *database, int64_t id)
{
    SQL(database, "UPDATE players SET last_visit = unixepoch() WHERE id = ?1", {AS_INT(id)});
}

void account_rename(Database *database, int64_t id, const char *name)
{
    int64_t owner = account_of_name(database, name).id;
    if (!player_name_is_allowed(name))
        database_refuse(database,
                        "'%.40s' cannot be a name (use 2 to %d letters, digits, - and _, and "
                        "start with a letter)",
                        name, PLAYER_NAME_MAX);
    if (owner && owner != id)
        database_refuse(database, "the name '%s' is taken (choose another)", name);
    SQL(database, "UPDATE players SET name = ?2 WHERE id = ?1", {AS_INT(id), AS_TEXT(name)});
}

void account_set_banned(Database *database, int64_t id, bool banned)
{
    SQL(database, "UPDATE players SET banned = ?2 WHERE id = ?1", {AS_INT(id), AS_INT(banned)});
}

void account_set_unlisted(Database *database, int64_t id, bool unlisted)
{
    SQL(database, "UPDATE players SET unlisted = ?2 WHERE id = ?1", {AS_INT(id), AS_INT(unlisted)});
}

Credentials account_credentials(Database *database, int64_t id)
{
    int rows = SQL(database,
                   "SELECT key, ?2 AS kind FROM keys WHERE player = ?1 UNION ALL "
                   "SELECT code, iif(expires, ?4, ?3) FROM codes WHERE player = ?1 "
                   "  AND (expires IS NULL OR expires > unixepoch()) ORDER BY kind",
                   {AS_INT(id), AS_INT(CREDENTIAL_KEY), AS_INT(CREDENTIAL_CODE),
                    AS_INT(CREDENTIAL_LINK_CODE)});
    Credentials credentials = {0};
    for (int row = 0; row < rows; row++)
        LIST_PUSH(credentials, (Credential){memory_string(database_text(database, row, 0)),
                                            (unsigned)database_int(database, row, 1)});
    return credentials;
}

void credentials_free(Credentials *credentials)
{
    LIST_EACH (Credential, credential, *credentials)
        free(credential->text);
    LIST_FREE(*credentials);
}

void account_revoke(Database *database, int64_t id, const char *credential)
{
    SQL(database, "DELETE FROM keys WHERE (player, key) = (?1, ?2)",
        {AS_INT(id), AS_TEXT(credential)});
    SQL(database, "DELETE FROM codes WHERE (player, code) = (?1, ?2)",
        {AS_INT(id), AS_TEXT(credential)});
    if (!SQL(database,
             "SELECT 1 FROM keys WHERE player = ?1 UNION ALL "
             "SELECT 1 FROM codes WHERE player = ?1 AND expires IS NULL",
             {AS_INT(id)}))
        database_refuse(database,
                        "that is the last way into this account (link another key first)");
}

void account_delete_abandoned(Database *database)
{
    SQL(database,
        "DELETE FROM players WHERE last_visit < unixepoch() - 86400 * ?1 AND NOT banned"
        "  AND NOT EXISTS (SELECT 1 FROM runs WHERE player = players.id)"
        "  AND NOT EXISTS (SELECT 1 FROM saves WHERE player = players.id"
        "    AND (instr(text, char(10) || 'won = true') OR instr(text, char(10) || 'days_won')"
        "      OR instr(text, char(10) || 'best_spree')))",
        {AS_INT(ABANDONED_DAYS)});
}

void account_delete(Database *database, int64_t id)
{
    SQL(database, "DELETE FROM players WHERE id = ?1", {AS_INT(id)});
}

void account_merge(Database *database, int64_t from, int64_t to)
{
    SQL(database, "UPDATE keys SET player = ?2 WHERE player = ?1", {AS_INT(from), AS_INT(to)});
    SQL(database, "UPDATE codes SET player = ?2 WHERE player = ?1", {AS_INT(from), AS_INT(to)});
    SQL(database,
        "UPDATE players SET (unlisted, banned, last_visit) = (SELECT max(unlisted), max(banned),"
        "  max(last_visit) FROM players WHERE id IN (?1, ?2)) WHERE id = ?2",
        {AS_INT(from), AS_INT(to)});
    account_delete(database, from);
}
