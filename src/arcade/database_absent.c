/* Stands for database.c in a build without SQLite. No database opens, so the rest is never run. */
#include "arcade/database.h"

#include <stdlib.h>

Database *database_open(const char *folder, int patience, Error *error)
{
    (void)folder, (void)patience;
    error_set(error, (Place){.file = "gulch"},
              "the arcade needs SQLite, and this gulch was built without it (install "
              "libsqlite3-dev, or sqlite-devel, and build again)");
    return NULL;
}

void database_close(Database *database)
{
    (void)database;
}

void database_be_patient(Database *database)
{
    (void)database;
    abort();
}

void database_begin(Database *database, Access access)
{
    (void)database, (void)access;
    abort();
}

bool database_end(Database *database, Error *error)
{
    (void)database, (void)error;
    abort();
}

void database_refuse(Database *database, const char *format, ...)
{
    (void)database, (void)format;
    abort();
}

int database_run(Database *database, const Statement *statement)
{
    (void)database, (void)statement;
    abort();
}

const char *database_text(const Database *database, int row, int column)
{
    (void)database, (void)row, (void)column;
    abort();
}

int64_t database_int(const Database *database, int row, int column)
{
    (void)database, (void)row, (void)column;
    abort();
}

bool database_wipe_traces(Database *database, Error *error)
{
    (void)database, (void)error;
    abort();
}

bool database_copy(const char *from, const char *to, Error *error)
{
    (void)from, (void)to, (void)error;
    abort();
}

bool database_replace(Database *database, const char *path, char **aside, Error *error)
{
    (void)database, (void)path, (void)aside, (void)error;
    abort();
}

int database_replacements(const Database *database)
{
    (void)database;
    abort();
}
