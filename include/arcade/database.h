/* The arcade's SQLite database, which all visits share. Nothing else knows of SQLite.
 *
 * Statements run between database_begin and database_end. After a failure the rest do nothing and
 * find nothing, and database_end undoes them all and says why, so callers check only there. Pairs
 * may nest, and the outermost decides. A database that is damaged, foreign or newer is never
 * written. Only reading is quick enough for while a world ticks. */
#ifndef GULCH_ARCADE_DATABASE_H
#define GULCH_ARCADE_DATABASE_H

#include "base/error.h"

#include <stdint.h>

/* In the arcade's folder. The second holds what is being played now. */
#define DATABASE_FILE "arcade.db"
#define LIVE_FOLDER "live"

typedef struct Database Database;

/* Fails only in a build without SQLite. The file is opened, and made or migrated, when it is
 * first needed. `patience` is how many milliseconds to wait for a lock; once a wait has been in
 * vain there is no other until a write succeeds. */
Database *database_open(const char *folder, int patience, Error *error);
void database_close(Database *database);

typedef enum { TO_READ, TO_WRITE } Access;

void database_begin(Database *database, Access access);
bool database_end(Database *database, Error *error);

/* Lets the next transaction wait some seconds for the lock. It is for what cannot be done later,
 * such as the first tries of a crowd that has waited for midnight. */
void database_be_patient(Database *database);

/* Fails the transaction, unless it has failed already. */
void database_refuse(Database *database, const char *format, ...) PRINTF_LIKE(2, 3);

/* Values are bound to ?1, ?2 and so on, and are never part of the statement's text. */
typedef struct {
    const char *sql;
    struct {
        const char *text;
        int64_t number;
    } values[6];
} Statement;

/* clang-format off */
#define AS_TEXT(string) {.text = (string)}
#define AS_INT(whole) {.number = (int64_t)(whole)}
/* clang-format on */

/* Returns the number of rows, which last until the next statement. */
#define SQL(database, ...) database_run(database, &(Statement){__VA_ARGS__})
int database_run(Database *database, const Statement *statement);

/* A row that is not there holds "" and 0. */
const char *database_text(const Database *database, int row, int column);
int64_t database_int(const Database *database, int row, int column);

/* Call these outside any transaction. */

/* Leaves no trace in the database's files of the names, keys and codes that have been deleted. */
bool database_wipe_traces(Database *database, Error *error);

/* Writes the database at `from`, as it is at one moment, to a new file. It holds up no visit. */
bool database_copy(const char *from, const char *to, Error *error);

/* Moves the file at `path` into the database's place, between two transactions of any visit. The
 * one that was there, if any, is kept under the name in `*aside`, which is the caller's to free. */
bool database_replace(Database *database, const char *path, char **aside, Error *error);

/* How many times this process has found that done. Ids from before it mean nothing. */
int database_replacements(const Database *database);

#endif
