/* Players: who they are, and what they are called. Call these inside a transaction. */
#ifndef GULCH_ARCADE_ACCOUNT_H
#define GULCH_ARCADE_ACCOUNT_H

#include "arcade/database.h"

enum { PLAYER_NAME_MAX = 16 };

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

/* These give nobody if there is none. Names are compared without regard to case. */
Account account_of_id(Database *database, int64_t id);
Account account_of_key(Database *database, const char *key);
Account account_of_name(Database *database, const char *name);

/* With a generated name. `key` may be NULL. */
Account account_create(Database *database, const char *key);

void account_add_key(Database *database, int64_t id, const char *key);
void account_note_visit(Database *database, int64_t id);

/* Refuses a name that is taken or not allowed. */
void account_rename(Database *database, int64_t id, const char *name);

void account_set_banned(Database *database, int64_t id, bool banned);
void account_set_unlisted(Database *database, int64_t id, bool unlisted);

/* Gives its keys and codes to another, and deletes what is left of it. */
void account_merge(Database *database, int64_t from, int64_t to);

/* With its keys, codes, progress and runs. */
void account_delete(Database *database, int64_t id);

#endif
