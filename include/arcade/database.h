/* The arcade's SQLite database, which all visits share. Nothing else knows of SQLite.
 *
 * Statements run between database_begin and database_end. After a failure the rest do nothing and
 * find nothing, and database_end undoes them all and says why, so callers check only there. Pairs
 * may nest, and the outermost decides. A database that is damaged, foreign or newer is never
 * written. Call none of this while a world ticks. */
#ifndef GULCH_ARCADE_DATABASE_H
#define GULCH_ARCADE_DATABASE_H

#include "base/error.h"

#include <stdint.h>

#define DATABASE_FILE "arcade.db"

typedef struct Database Database;

/* Fails only in a build without SQLite. The file is opened, and made or migrated, when it is
 * first needed. `patience` is how many milliseconds to wait for a lock; once a wait has been in
 * vain there is no other until a write succeeds. */
Database *database_open(const char *folder, int patience, Error *error);
void database_close(Database *database);

typedef enum { TO_READ, TO_WRITE } Access;

void database_begin(Database *database, Access access);
bool database_end(Database *database, Error *error);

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

/* Writes the database as it is at one moment to a new file, and holds up no visit. */
bool database_back_up(Database *database, const char *path, Error *error);

#endif
