/* Players: who they are, and what they are called. Call these inside a transaction. */
#ifndef GULCH_ARCADE_ACCOUNT_H
#define GULCH_ARCADE_ACCOUNT_H

#include "arcade/database.h"
#include "base/memory.h"

enum { PLAYER_NAME_MAX = 16, ABANDONED_DAYS = 30 };

typedef struct {
    char text[PLAYER_NAME_MAX + 1];
} PlayerName;

typedef struct {
    int64_t id; /* 0 for nobody */
    PlayerName name;
    bool banned;
    bool unlisted; /* others do not see them play */
} Account;

/* Whether it is 2 to 16 ASCII letters, digits, - and _, starting with a letter. Such a name is one
 * word, is no option, and means nothing to a terminal. */
bool player_name_is_allowed(const char *name);

/* "?" for one that is not allowed, wherever it was read from. */
PlayerName player_name(const char *text);

/* Each lookup gives nobody if there is no such account. Names are compared without regard to case.
 */
Account account_of_id(Database *database, int64_t id);
Account account_of_key(Database *database, const char *key);
Account account_of_code(Database *database, const char *code);
Account account_of_name(Database *database, const char *name);

/* With a generated name. */
Account account_create(Database *database);

void account_add_key(Database *database, int64_t id, const char *key);
void account_note_visit(Database *database, int64_t id);

/* Refuses a name that is taken or not allowed. */
void account_rename(Database *database, int64_t id, const char *name);

void account_set_banned(Database *database, int64_t id, bool banned);
void account_set_unlisted(Database *database, int64_t id, bool unlisted);

/* A way into an account. */
typedef struct {
    char *text;
    enum { CREDENTIAL_KEY, CREDENTIAL_CODE, CREDENTIAL_LINK_CODE } kind;
} Credential;

typedef LIST(Credential) Credentials;
Credentials account_credentials(Database *database, int64_t id);
void credentials_free(Credentials *credentials);

/* Refuses to leave the account with no key and no lasting code. */
void account_revoke(Database *database, int64_t id, const char *credential);

/* Gives its keys and codes to another, and deletes what is left of it. The other is then unlisted
 * or banned if either was. */
void account_merge(Database *database, int64_t from, int64_t to);

/* With its keys, codes, progress and runs. */
void account_delete(Database *database, int64_t id);

/* Deletes those that have never won a level and have been away for ABANDONED_DAYS. A ban stays. */
void account_delete_abandoned(Database *database);

#endif
