#include "arcade/backup.h"

#include "arcade/audit.h"
#include "base/file.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A copy in a folder of its own, where it opens as any arcade's database does. */
typedef struct {
    char *folder, *path;
} Draft;

static bool is_sound(const Draft *draft, const char *original, Error *error)
{
    Error fault;
    Database *database = database_open(draft->folder, 0, &fault);
    bool sound = audit_database(database, draft->path, &fault);
    database_close(database);
    bool names_draft = !sound && strncmp(fault.text, draft->path, strlen(draft->path)) == 0;
    return sound || FAIL(error, (Place){.file = original}, "%s",
                         fault.text + (names_draft ? strlen(draft->path) + strlen(": ") : 0));
}

/* Copies `from` to a draft beside `to`. Call draft_close either way. */
static bool draft_open(Draft *draft, const char *from, const char *to, Error *error)
{
    *draft = (Draft){string_format("%s.XXXXXX", to)};
    if (!mkdtemp(draft->folder))
        return FAIL(error, (Place){.file = to}, "cannot write: %s", strerror(errno));
    draft->path = path_join(draft->folder, DATABASE_FILE);
    return database_copy(from, draft->path, error) && is_sound(draft, from, error);
}

static void draft_close(Draft *draft)
{
    if (draft->path) {
        PathList files = path_list(draft->folder, "*");
        LIST_EACH (char *const, file, files)
            unlink(*file);
        path_list_free(&files);
        rmdir(draft->folder);
    }
    free(draft->path);
    free(draft->folder);
}

bool backup_make(const char *folder, const char *path, Error *error)
{
    if (path_exists(path))
        return FAIL(error, (Place){.file = path}, "this exists already (name a new file)");
    char *live = path_join(folder, DATABASE_FILE);
    Draft draft;
    bool done = draft_open(&draft, live, path, error) && file_rename(draft.path, path, error);
    draft_close(&draft);
    free(live);
    return done;
}

/* Root restores for the user whom visitors log in as. */
static bool give_to_owner_of(const char *folder, const char *path, Error *error)
{
    struct stat status;
    return geteuid() != 0 ||
           (stat(folder, &status) == 0 && lchown(path, status.st_uid, status.st_gid) == 0) ||
           FAIL(error, (Place){.file = folder}, "cannot give the database to its owner: %s",
                strerror(errno));
}

bool backup_restore(Database *database, const char *folder, const char *path, char **aside,
                    Error *error)
{
    char *live = path_join(folder, DATABASE_FILE);
    Draft draft = {0};
    *aside = NULL;
    bool done = path_same(path, live)
                    ? FAIL(error, (Place){.file = path}, "this is in use already (name a backup)")
                    : draft_open(&draft, path, live, error) &&
                          give_to_owner_of(folder, draft.path, error) &&
                          database_replace(database, draft.path, aside, error);
    draft_close(&draft);
    free(live);
    return done;
}
