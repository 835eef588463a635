#include "arcade/database.h"

#include "arcade/schema.h"
#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { NAP_MS = 2 };

struct Database {
    char *folder, *path;
    sqlite3 *connection; /* NULL until it is needed */
    int turn;            /* the folder, locked, while this process writes; otherwise -1 */
    int patience, depth;
    bool jammed, damaged, failed;
    Error failure;
    LIST(char *) cells; /* of the last statement, row by row */
    int columns;
};

Database *database_open(const char *folder, int patience, Error *error)
{
    (void)error;
    Database *database = memory_zeroed(1, sizeof *database);
    *database = (Database){memory_string(folder), path_join(folder, DATABASE_FILE), .turn = -1,
                           .patience = patience};
    return database;
}

static void forget_rows(Database *database)
{
    LIST_EACH (char *, cell, database->cells)
        free(*cell);
    LIST_FREE(database->cells);
}

void database_close(Database *database)
{
    if (!database)
        return;
    forget_rows(database);
    sqlite3_close(database->connection);
    free(database->folder);
    free(database->path);
    free(database);
}

void database_refuse(Database *database, const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    if (!database->failed)
        error_set(&database->failure, (Place){0}, "%s", buffer_text(&text));
    database->failed = true;
    buffer_free(&text);
}

static void check(Database *database, int code)
{
    database->jammed |= code == SQLITE_BUSY;
    database->damaged |= code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
    if (code != SQLITE_OK)
        database_refuse(database, "%s: %s", database->path, sqlite3_errstr(code));
}

static void execute(Database *database, const char *script)
{
    if (!database->failed)
        check(database, sqlite3_exec(database->connection, script, NULL, NULL, NULL));
}

int database_run(Database *database, const Statement *statement)
{
    sqlite3_stmt *prepared = NULL;
    forget_rows(database);
    if (!database->failed)
        check(database,
              sqlite3_prepare_v2(database->connection, statement->sql, -1, &prepared, NULL));
    if (database->failed)
        return 0;
    for (int i = 0; i < sqlite3_bind_parameter_count(prepared); i++) {
        const char *text = statement->values[i].text;
        check(database, text ? sqlite3_bind_text(prepared, i + 1, text, -1, SQLITE_STATIC)
                             : sqlite3_bind_int64(prepared, i + 1, statement->values[i].number));
    }
    int rows = 0;
    database->columns = sqlite3_column_count(prepared);
    for (; sqlite3_step(prepared) == SQLITE_ROW; rows++) {
        for (int column = 0; column < database->columns; column++) {
            const char *text = (const char *)sqlite3_column_text(prepared, column);
            LIST_PUSH(database->cells, memory_string(text ? text : ""));
        }
    }
    check(database, sqlite3_finalize(prepared));
    return database->failed ? 0 : rows;
}

const char *database_text(const Database *database, int row, int column)
{
    int index = row * database->columns + column;
    return index < database->cells.count ? database->cells.items[index] : "";
}

int64_t database_int(const Database *database, int row, int column)
{
    return strtoll(database_text(database, row, column), NULL, 10);
}

/* Returns whether to try the lock again. A signal ends the wait. */
static int nap(void *context, int naps)
{
    const Database *database = context;
    return !database->jammed && naps * NAP_MS < database->patience && poll(NULL, 0, NAP_MS) == 0;
}

/* SQLite before 3.51.3 can damage a database if one process writes while another checkpoints, so
 * writers take turns. */
static void take_turn(Database *database)
{
    if (database->failed)
        return;
    database->turn = open(database->folder, O_RDONLY | O_CLOEXEC);
    for (int naps = 0; !database->failed && flock(database->turn, LOCK_EX | LOCK_NB) != 0; naps++)
        if (errno != EWOULDBLOCK || !nap(database, naps))
            check(database, errno == EWOULDBLOCK ? SQLITE_BUSY : SQLITE_CANTOPEN);
}

static void finish(Database *database)
{
    execute(database, "COMMIT");
    if (database->failed && database->connection)
        sqlite3_exec(database->connection, "ROLLBACK", NULL, NULL, NULL);
    if (database->turn >= 0) {
        database->jammed &= database->failed;
        close(database->turn);
    }
    database->turn = -1;
}

static int schema_version(Database *database)
{
    SQL(database, "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) "
                  "FROM pragma_user_version, pragma_application_id");
    int version = (int)database_int(database, 0, 0);
    bool is_ours = database_int(database, 0, 1) == SCHEMA_APPLICATION && version > 0;
    if (!is_ours && (version || database_int(database, 0, 2)))
        database_refuse(database,
                        "%s: this is not an arcade's database (give --arcade a folder "
                        "of its own)",
                        database->path);
    if (version > SCHEMA_VERSION)
        database_refuse(database,
                        "%s: its schema is version %d, and this gulch knows only %d "
                        "(install a newer gulch)",
                        database->path, version, SCHEMA_VERSION);
    return version;
}

static void migrate(Database *database)
{
    take_turn(database);
    execute(database, "PRAGMA journal_mode = WAL; BEGIN IMMEDIATE");
    /* Another visit may have done it meanwhile. */
    for (int step = schema_version(database); !database->failed && step < SCHEMA_VERSION; step++)
        execute(database, SCHEMA_STEPS[step]);
    finish(database);
}

static void open_connection(Database *database)
{
    check(database, sqlite3_open(database->path, &database->connection));
    if (!database->failed)
        sqlite3_busy_handler(database->connection, nap, database);
    execute(database, "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                      "PRAGMA synchronous = NORMAL; PRAGMA cache_size = 32");
    if (schema_version(database) < SCHEMA_VERSION)
        migrate(database);
    if (database->failed) {
        sqlite3_close(database->connection);
        database->connection = NULL;
    }
}

void database_begin(Database *database, Access access)
{
    if (database->depth++)
        return;
    database->failed = false;
    if (!database->connection)
        open_connection(database);
    if (access == TO_WRITE && database->damaged)
        check(database, SQLITE_CORRUPT);
    if (access == TO_WRITE)
        take_turn(database);
    execute(database, access == TO_WRITE ? "BEGIN IMMEDIATE" : "BEGIN");
    schema_version(database); /* a newer gulch may have come since this visit began */
}

bool database_end(Database *database, Error *error)
{
    if (--database->depth == 0) {
        forget_rows(database);
        finish(database);
    }
    if (database->failed)
        *error = database->failure;
    return !database->failed;
}

/* Page by page, so the copy keeps its write-ahead mode. */
static void copy_to(Database *database, const char *path)
{
    sqlite3 *copy;
    int code = sqlite3_open(path, &copy);
    sqlite3_backup *backup =
        code == SQLITE_OK ? sqlite3_backup_init(copy, "main", database->connection, "main") : NULL;
    code = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy);
    sqlite3_backup_finish(backup);
    sqlite3_close(copy);
    if (code != SQLITE_DONE)
        database_refuse(database, "%s: cannot write: %s", path, sqlite3_errstr(code));
}

bool database_back_up(Database *database, const char *path, Error *error)
{
    if (path_exists(path))
        return FAIL(error, (Place){.file = path}, "this exists already (name a new file)");
    char *draft = string_format("%s.%ld.new", path, (long)getpid());
    database_begin(database, TO_READ);
    if (!database->failed)
        copy_to(database, draft);
    bool done = database_end(database, error) && file_rename(draft, path, error);
    unlink(draft);
    free(draft);
    return done;
}
