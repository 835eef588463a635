#include "arcade/audit.h"

#include "arcade/account_data.h"
#include "base/file.h"

#include <errno.h>
#include <pwd.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#if __has_include(<shadow.h>)
#include <shadow.h>
#endif

#define LEAST_FREE_MEGABYTES 16
#define PATIENCE_MS 2000

static void audit_path(const char *path, const struct passwd *user, const Reporter *reporter)
{
    Place place = {.file = path};
    struct stat status;
    if (stat(path, &status) != 0) {
        report_at(reporter, place, "cannot look at this: %s", strerror(errno));
        return;
    }
    mode_t needed = S_ISDIR(status.st_mode) ? S_IRWXU : S_IRUSR | S_IWUSR;
    if (user && status.st_uid != user->pw_uid)
        report_at(reporter, place, "this does not belong to %s (use chown)", user->pw_name);
    if ((status.st_mode & needed) != needed)
        report_at(reporter, place, "its owner cannot read and write this (use chmod u+rwX)");
    if (status.st_mode & (S_ISDIR(status.st_mode) ? S_IWOTH : S_IRWXO))
        report_at(reporter, place, "every user of this machine can get at this (use chmod o-rwx)");
}

static void audit_contents(const char *folder, const char *pattern, const struct passwd *user,
                           const Reporter *reporter)
{
    PathList paths = path_list(folder, pattern);
    LIST_EACH (char *const, path, paths)
        audit_path(*path, user, reporter);
    path_list_free(&paths);
}

static void audit_saves(Database *database)
{
    for (int64_t player = 0;
         SQL(database, "SELECT player FROM saves WHERE player > ?1 LIMIT 1", {AS_INT(player)});) {
        player = database_int(database, 0, 0);
        Records records = account_data_read_save(database, player);
        records_free(&records);
    }
}

bool audit_database(Database *database, const char *path, Error *error)
{
    database_begin(database, TO_READ);
    SQL(database, "PRAGMA integrity_check(1)");
    if (strcmp(database_text(database, 0, 0), "ok") != 0 ||
        SQL(database, "SELECT 'a row refers to nothing' FROM pragma_foreign_key_check"))
        database_refuse(database, "%s: it is damaged: %.200s (restore a sound backup)", path,
                        database_text(database, 0, 0));
    audit_saves(database);
    if (!database_end(database, error))
        return false;
    database_begin(database, TO_WRITE); /* only to see that the lock can be had */
    return database_end(database, error);
}

/* Only root can tell, where passwords are shadowed. */
static bool has_empty_password(const struct passwd *user)
{
#if __has_include(<shadow.h>)
    const struct spwd *shadow = getspnam(user->pw_name);
    if (shadow && !*shadow->sp_pwdp)
        return true;
#endif
    return !*user->pw_passwd;
}

void audit_folder(const char *folder, const char *user, const Reporter *reporter)
{
    const struct passwd *owner = getpwnam(user);
    if (!owner)
        report_at(reporter, (Place){.file = user},
                  "there is no such user (make one, or write check USER)");
    else if (has_empty_password(owner))
        report_at(reporter, (Place){.file = user},
                  "the password is empty, so su gives anyone here this user's shell (add the PAM "
                  "rule of gulch(6), and run passwd -l %s)",
                  user);
    char *path = path_join(folder, DATABASE_FILE), *live = path_join(folder, LIVE_FOLDER);
    audit_path(folder, owner, reporter);
    audit_contents(folder, DATABASE_FILE "*", owner, reporter);
    audit_contents(folder, LIVE_FOLDER, owner, reporter);
    audit_contents(live, "seats-*", owner, reporter);
    struct statvfs disk;
    if (statvfs(folder, &disk) == 0 &&
        (double)disk.f_bavail * (double)disk.f_frsize < LEAST_FREE_MEGABYTES * 1e6)
        report_at(reporter, (Place){.file = folder}, "its disk has under %d MB free (make room)",
                  LEAST_FREE_MEGABYTES);
    Error error;
    Database *database = database_open(folder, PATIENCE_MS, &error);
    if (!database || (path_exists(path) && !audit_database(database, path, &error)))
        reporter->report(reporter->context, &error);
    database_close(database);
    free(live);
    free(path);
}
