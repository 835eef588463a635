#include "base/file.h"

#include "base/random.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

#define DRAFT ".gulch-draft-" /* and the id of the process */

char *path_join(const char *folder, const char *name)
{
    if (strcmp(folder, ".") == 0)
        return memory_string(name);
    bool has_slash = *folder && folder[strlen(folder) - 1] == '/';
    return string_format("%s%s%s", folder, has_slash ? "" : "/", name);
}

char *path_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash)
        return memory_string(".");
    return string_format("%.*s", slash == path ? 1 : (int)(slash - path), path);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_stem(const char *path)
{
    char *stem = memory_string(path_name(path)), *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
    return stem;
}

static mode_t mode_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mode : 0;
}

bool path_exists(const char *path)
{
    return mode_of(path) != 0;
}

bool path_is_folder(const char *path)
{
    return S_ISDIR(mode_of(path));
}

bool path_is_file(const char *path)
{
    return S_ISREG(mode_of(path));
}

bool path_same(const char *a, const char *b)
{
    struct stat first, second;
    return strcmp(a, b) == 0 || (stat(a, &first) == 0 && stat(b, &second) == 0 &&
                                 first.st_dev == second.st_dev && first.st_ino == second.st_ino);
}

uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    uint64_t stamp = hash_int(hash_word(0, status.st_ino), status.st_size);
    return hash_int(hash_int(stamp, status.st_mtim.tv_sec), status.st_mtim.tv_nsec);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

PathList path_list(const char *folder, const char *pattern)
{
    PathList paths = {0};
    DIR *listing = opendir(folder);
    if (!listing)
        return paths;
    for (const struct dirent *item; (item = readdir(listing));)
        if (fnmatch(pattern, item->d_name, FNM_PERIOD) == 0)
            LIST_PUSH(paths, path_join(folder, item->d_name));
    closedir(listing);
    if (paths.count)
        qsort(paths.items, (size_t)paths.count, sizeof *paths.items, compare_paths);
    return paths;
}

void path_list_free(PathList *paths)
{
    LIST_EACH (char *, path, *paths)
        free(*path);
    LIST_FREE(*paths);
}

/* A new name is on disk only once its folder is. Some file systems refuse, and the name stands
 * either way, so this cannot fail. */
static void sync_folder_of(const char *path)
{
    char *name = path_folder(path);
    int folder = open(name, O_RDONLY | O_DIRECTORY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(name);
}

static bool cannot_write(const char *path, Error *error)
{
    return FAIL(error, (Place){.file = path}, "cannot write: %s", strerror(errno));
}

static bool make_folder(const char *path, Error *error)
{
    if (mkdir(path, 0700) != 0 && errno != EEXIST)
        return cannot_write(path, error);
    sync_folder_of(path);
    return true;
}

bool file_make_folders(const char *path, Error *error)
{
    char *partial = string_format("%s/", path);
    bool made = true;
    for (char *slash = strchr(partial + 1, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = path_is_folder(partial) || make_folder(partial, error);
        *slash = '/';
    }
    free(partial);
    return made;
}

/* Leaves errno as the first failure set it. */
static bool write_and_close(int file, const Buffer *contents)
{
    if (file < 0)
        return false;
    bool written = true;
    for (size_t done = 0; written && done < contents->length;) {
        ssize_t size = write(file, contents->data + done, contents->length - done);
        written = size > 0 || (size < 0 && errno == EINTR);
        done += size > 0 ? (size_t)size : 0;
    }
    /* Pipes and terminals have nothing to sync. */
    written = written && (fsync(file) == 0 || errno == EINVAL || errno == EROFS);
    int cause = errno;
    bool closed = close(file) == 0;
    if (!written)
        errno = cause;
    return written && closed;
}

/* Removes what it made if it cannot finish. */
static bool write_new(const char *path, mode_t mode, const Buffer *contents)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, mode);
    if (write_and_close(file, contents))
        return true;
    int cause = errno;
    if (file >= 0)
        unlink(path);
    errno = cause;
    return false;
}

bool file_create(const char *path, const Buffer *contents, Error *error)
{
    if (!write_new(path, 0666, contents))
        return cannot_write(path, error);
    sync_folder_of(path);
    return true;
}

bool file_rename(const char *from, const char *to, Error *error)
{
    if (rename(from, to) != 0)
        return cannot_write(to, error);
    sync_folder_of(to);
    return true;
}

char *file_set_aside(const char *path, const char *label, Error *error)
{
    char *name = NULL;
    struct stat status;
    for (int number = 1; !name || lstat(name, &status) == 0; number++) {
        free(name);
        name = string_format("%s.%s-%d", path, label, number);
    }
    if (file_rename(path, name, error))
        return name;
    free(name);
    return NULL;
}

void file_sweep(const char *folder)
{
    PathList drafts = path_list(folder, DRAFT "[1-9]*");
    LIST_EACH (char *, draft, drafts) {
        pid_t writer = (pid_t)strtol(path_name(*draft) + strlen(DRAFT), NULL, 10);
        if (writer == getpid() || (kill(writer, 0) != 0 && errno == ESRCH))
            unlink(*draft);
    }
    path_list_free(&drafts);
}

bool file_replace(const char *path, const Buffer *contents, Error *error)
{
    mode_t mode = mode_of(path);
    if (mode && !S_ISREG(mode))
        return write_and_close(open(path, O_WRONLY), contents) || cannot_write(path, error);
    char *resolved = realpath(path, NULL);
    const char *target = resolved ? resolved : path;
    char *folder = path_folder(target);
    char *draft = string_format("%s/" DRAFT "%ld", folder, (long)getpid());
    file_sweep(folder);
    bool replaced =
        write_new(draft, mode ? mode & 0777 : 0666, contents) && rename(draft, target) == 0;
    if (replaced) {
        sync_folder_of(target);
    } else {
        cannot_write(path, error);
        unlink(draft);
    }
    free(draft);
    free(folder);
    free(resolved);
    return replaced;
}
