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

/* SQLite's names for the files beside a database. */
#define LOG "-wal"
#define LOG_INDEX "-shm"

enum { NAP_MS = 2, LONG_PATIENCE_MS = 5000 };

struct Database {
    char *folder, *path;
    sqlite3 *connection; /* NULL until it is needed */
    int turn;            /* the folder, locked, while this process writes; otherwise -1 */
    int patience, depth, replacements;
    bool is_patient, jammed, damaged, failed;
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

/* Returns whether to try the lock again. */
static int nap(void *context, int naps)
{
    const Database *database = context;
    int patience = database->jammed ? 0 : database->patience;
    if (naps * NAP_MS >= (database->is_patient ? LONG_PATIENCE_MS : patience))
        return false;
    poll(NULL, 0, NAP_MS);
    return true;
}

/* Returns the descriptor that holds the lock. */
static int lock_folder(Database *database, const char *folder, int kind)
{
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    for (int naps = 0; !database->failed && flock(descriptor, kind | LOCK_NB) != 0; naps++)
        if (errno != EWOULDBLOCK || !nap(database, naps))
            check(database, errno == EWOULDBLOCK ? SQLITE_BUSY : SQLITE_CANTOPEN);
    return descriptor;
}

/* SQLite before 3.51.3 can damage a database if one process writes while another checkpoints, so
 * writers take turns. */
static void take_turn(Database *database)
{
    if (database->turn < 0)
        database->turn = lock_folder(database, database->folder, LOCK_EX);
}

/* Opening and closing find the database's log by its name, so neither may overlap a replacement.
 * This lock is apart from the writers', whom no reader should wait for. */
static int lock_names(Database *database, int kind)
{
    char *live = path_join(database->folder, LIVE_FOLDER); /* which every visit has made by now */
    int descriptor = path_exists(live) ? lock_folder(database, live, kind) : -1;
    free(live);
    return descriptor;
}

static void unlock(int descriptor)
{
    if (descriptor >= 0)
        close(descriptor);
}

static void end_turn(Database *database)
{
    unlock(database->turn);
    database->turn = -1;
}

static void finish(Database *database)
{
    execute(database, "COMMIT");
    if (database->failed && database->connection)
        sqlite3_exec(database->connection, "ROLLBACK", NULL, NULL, NULL);
}

static void disconnect(Database *database)
{
    int names = lock_names(database, LOCK_SH);
    sqlite3_close(database->connection);
    database->connection = NULL;
    unlock(names);
}

static void check_version(Database *database)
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
}

static bool is_done(Database *database, int step)
{
    return SQL(database, "SELECT 1 FROM sqlite_schema WHERE name = ?1",
               {AS_TEXT(SCHEMA_STEPS[step].table)});
}

static void migrate(Database *database)
{
    take_turn(database);
    execute(database, "PRAGMA journal_mode = WAL; BEGIN IMMEDIATE");
    check_version(database); /* another visit may have been first */
    for (int step = 0; step < SCHEMA_STEP_COUNT; step++)
        if (!is_done(database, step))
            execute(database, SCHEMA_STEPS[step].sql);
    finish(database);
}

static void open_connection(Database *database)
{
    int names = lock_names(database, LOCK_SH);
    database->damaged = false;
    if (!database->failed)
        check(database, sqlite3_open(database->path, &database->connection));
    if (!database->failed)
        sqlite3_busy_handler(database->connection, nap, database);
    execute(database, "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                      "PRAGMA synchronous = NORMAL; PRAGMA cache_size = 32");
    check_version(database);
    unlock(names);
    if (!is_done(database, SCHEMA_STEP_COUNT - 1))
        migrate(database);
    if (database->failed)
        disconnect(database);
}

/* Leaves a connection to the file that is in place now, and for a writer its turn. */
static void prepare(Database *database, Access access)
{
    int moved = false;
    database->failed = false;
    if (access == TO_WRITE)
        take_turn(database);
    if (database->connection)
        sqlite3_file_control(database->connection, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    if (moved) {
        disconnect(database);
        database->replacements++;
    }
    if (!database->connection)
        open_connection(database);
    if (access == TO_READ)
        end_turn(database);
    else if (database->damaged)
        check(database, SQLITE_CORRUPT);
}

static bool conclude(Database *database, Error *error)
{
    forget_rows(database);
    database->is_patient = false;
    if (database->turn >= 0)
        database->jammed &= database->failed;
    end_turn(database);
    if (database->failed)
        *error = database->failure;
    return !database->failed;
}

void database_be_patient(Database *database)
{
    database->is_patient = true;
}

void database_begin(Database *database, Access access)
{
    if (database->depth++)
        return;
    prepare(database, access);
    execute(database, access == TO_WRITE ? "BEGIN IMMEDIATE" : "BEGIN");
    check_version(database); /* a newer gulch may have come since this visit began */
}

bool database_end(Database *database, Error *error)
{
    if (--database->depth == 0) {
        finish(database);
        return conclude(database, error);
    }
    if (database->failed)
        *error = database->failure;
    return !database->failed;
}

void database_close(Database *database)
{
    if (!database)
        return;
    database->failed = false;
    forget_rows(database);
    disconnect(database);
    free(database->folder);
    free(database->path);
    free(database);
}

#define REWRITE(table)                                                                             \
    "CREATE TEMP TABLE kept AS SELECT * FROM " table "; DELETE FROM " table ";"                    \
    "INSERT INTO " table " SELECT * FROM kept; DROP TABLE kept;"

/* secure_delete misses the copies of a row that splitting a page left behind, so the small tables
 * are written afresh. VACUUM would hold up every visit while it did the same for the runs. */
bool database_wipe_traces(Database *database, Error *error)
{
    prepare(database, TO_WRITE);
    execute(database, "PRAGMA foreign_keys = OFF; PRAGMA temp_store = MEMORY; BEGIN IMMEDIATE");
    execute(database, REWRITE("players") REWRITE("keys") REWRITE("codes"));
    finish(database);
    if (!database->failed)
        check(database, sqlite3_wal_checkpoint_v2(database->connection, "main",
                                                  SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL));
    if (database->connection)
        sqlite3_exec(database->connection, "PRAGMA foreign_keys = ON", NULL, NULL, NULL);
    return conclude(database, error);
}

/* A file without a log is opened as immutable, or else SQLite would need to write beside it. */
static int open_to_copy(const char *path, sqlite3 **connection)
{
    char *log = string_format("%s" LOG, path);
    Buffer uri = {0};
    buffer_puts(&uri, "file:");
    for (const char *byte = path; *byte; byte++)
        buffer_printf(&uri, "%%%02X", (unsigned char)*byte);
    buffer_puts(&uri, path_exists(log) ? "" : "?immutable=1");
    int code = sqlite3_open_v2(uri.data, connection, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL);
    buffer_free(&uri);
    free(log);
    return code != SQLITE_OK ? code
                             : sqlite3_exec(*connection, "SELECT 1 FROM players LIMIT 0", 0, 0, 0);
}

/* Page by page, so the copy keeps its write-ahead mode. */
static int copy_pages(sqlite3 *source, const char *path)
{
    sqlite3 *copy;
    int code = sqlite3_open(path, &copy);
    sqlite3_backup *backup =
        code == SQLITE_OK ? sqlite3_backup_init(copy, "main", source, "main") : NULL;
    code = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy);
    sqlite3_backup_finish(backup);
    sqlite3_close(copy);
    return code;
}

bool database_copy(const char *from, const char *to, Error *error)
{
    sqlite3 *source;
    int code = open_to_copy(from, &source);
    if (code == SQLITE_OK)
        code = copy_pages(source, to);
    sqlite3_close(source);
    return code == SQLITE_DONE ||
           FAIL(error, (Place){.file = from}, "cannot copy this: %s",
                code == SQLITE_ERROR ? "it is not an arcade's database" : sqlite3_errstr(code));
}

/* The log goes with its database, whose last changes are in it. */
static bool set_aside(const char *path, char **aside, Error *error)
{
    char *log = string_format("%s" LOG, path), *index = string_format("%s" LOG_INDEX, path);
    bool done = !path_exists(path) || (*aside = file_set_aside(path, "replaced", error));
    char *kept_log = string_format("%s" LOG, *aside ? *aside : log);
    done = done && (!path_exists(log) || file_rename(log, kept_log, error));
    if (done)
        unlink(index);
    free(kept_log);
    free(index);
    free(log);
    return done;
}

bool database_replace(Database *database, const char *path, char **aside, Error *error)
{
    *aside = NULL;
    database->failed = false;
    take_turn(database);
    int names = lock_names(database, LOCK_EX);
    if (!database->failed)
        database->failed = !set_aside(database->path, aside, &database->failure) ||
                           !file_rename(path, database->path, &database->failure);
    unlock(names);
    return conclude(database, error);
}

int database_replacements(const Database *database)
{
    return database->replacements;
}
