#include "term/spool.h"

#include <sys/mman.h>
#include <unistd.h>

FILE *spool_open(void)
{
#ifdef MFD_CLOEXEC
    int descriptor = memfd_create("gulch", MFD_CLOEXEC);
    if (descriptor >= 0)
        return fdopen(descriptor, "w");
#endif
    return tmpfile();
}

void spool_take(FILE *spool, Buffer *bytes)
{
    int descriptor = fileno(spool);
    buffer_clear(bytes);
    fflush(spool);
    for (off_t end = lseek(descriptor, 0, SEEK_CUR), at = 0; at < end;) {
        char piece[4096];
        size_t wanted = end - at < (off_t)sizeof piece ? (size_t)(end - at) : sizeof piece;
        ssize_t length = pread(descriptor, piece, wanted, at);
        if (length <= 0)
            break;
        buffer_add(bytes, piece, (size_t)length);
        at += length;
    }
    lseek(descriptor, 0, SEEK_SET);
}
