#include "data/lock.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool wait_for(int descriptor)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (fcntl(descriptor, F_SETLKW, &whole) != 0)
        if (errno != EINTR)
            return false;
    return true;
}

static bool open_locked(Lock *lock, const char *path, Error *error)
{
    /* Replacing a file would drop a lock on the file itself. */
    char *name = string_format("%s.lock", path);
    lock->descriptor = open(name, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    bool taken = (lock->descriptor >= 0 && wait_for(lock->descriptor)) ||
                 FAIL(error, (Place){.file = path}, "cannot write: %s", strerror(errno));
    if (!taken && lock->descriptor >= 0)
        close(lock->descriptor);
    free(name);
    return taken;
}

bool lock_take(Lock *lock, const char *path, Error *error)
{
    char *folder = path_folder(path);
    bool taken = file_make_folders(folder, error) && open_locked(lock, path, error);
    free(folder);
    return taken;
}

void lock_release(Lock lock)
{
    close(lock.descriptor);
}
