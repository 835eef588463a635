#include "data/lock.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NAP_MS = 5 };

static int patience = 1000;

void lock_set_patience(int milliseconds)
{
    patience = milliseconds;
}

static bool is_held(int code)
{
    return code == EAGAIN || code == EACCES;
}

/* The system's own way to wait for a lock has no time limit. */
static bool wait_for(int descriptor, const char *path, Error *error)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    uint64_t stamp = file_stamp(path);
    for (int waited = 0; fcntl(descriptor, F_SETLK, &whole) != 0; waited += NAP_MS) {
        if (!is_held(errno))
            return FAIL(error, (Place){.file = path}, "cannot write: %s", strerror(errno));
        if (waited >= patience || poll(NULL, 0, NAP_MS) != 0)
            return FAIL(error, (Place){.file = path},
                        "cannot write: another process holds %s.lock (let it finish, or end it)",
                        path_name(path));
        uint64_t before = stamp;
        stamp = file_stamp(path);
        if (stamp != before)
            waited = 0;
    }
    return true;
}

static bool open_lock(Lock *lock, const char *path, Error *error)
{
    /* Replacing a file would drop a lock on the file itself. */
    char *name = string_format("%s.lock", path);
    lock->descriptor = open(name, O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0666);
    bool opened = lock->descriptor >= 0 ||
                  FAIL(error, (Place){.file = path}, "cannot write: %s", strerror(errno));
    free(name);
    return opened;
}

bool lock_take(Lock *lock, const char *path, Error *error)
{
    char *folder = path_folder(path);
    bool opened = file_make_folders(folder, error) && open_lock(lock, path, error);
    free(folder);
    bool taken = opened && wait_for(lock->descriptor, path, error);
    if (opened && !taken)
        lock_release(*lock);
    return taken;
}

void lock_release(Lock lock)
{
    close(lock.descriptor);
}
