#include "term/terminfo.h"

#include "base/memory.h"

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <term.h>
#include <unistd.h>

static const char *capability(const char *name)
{
    const char *string = tigetstr(name);
    return (intptr_t)string == -1 ? NULL : string;
}

bool terminfo_has(const char *name)
{
    return capability(name) != NULL;
}

static void add_without_delays(Buffer *output, const char *string)
{
    while (string && *string) {
        const char *delay = strstr(string, "$<"), *end = delay ? strchr(delay, '>') : NULL;
        buffer_add(output, string, end ? (size_t)(delay - string) : strlen(string));
        string = end ? end + 1 : NULL;
    }
}

void terminfo_add(Buffer *output, const char *name)
{
    add_without_delays(output, capability(name));
}

void terminfo_add_with(Buffer *output, const char *name, int first, int second)
{
    const char *string = capability(name);
    add_without_delays(output, string ? tiparm(string, first, second) : NULL);
}

typedef enum { TYPE_UNKNOWN, TYPE_UNUSABLE, TYPE_USABLE } TypeSupport;

/* A type is checked without newterm, which leaks when it fails. */
static TypeSupport check_type(const char *type, FILE *output)
{
    int status;
    if (!type || !*type || setupterm(type, fileno(output), &status) != OK)
        return TYPE_UNKNOWN;
    /* Our queries, and the keys that we read, are those of ANSI terminals. */
    const char *move = capability("cup");
    bool is_ansi = move && strncmp(move, "\033[", 2) == 0;
    del_curterm(cur_term);
    return is_ansi ? TYPE_USABLE : TYPE_UNUSABLE;
}

SCREEN *terminfo_start(FILE *output, Error *error)
{
    const char *const types[] = {getenv("TERM"), "xterm-256color", "xterm", "vt100"};
    for (int i = 0; i < COUNT_OF(types); i++) {
        TypeSupport support = check_type(types[i], output);
        if (support == TYPE_UNUSABLE) {
            error_set(error, (Place){0},
                      "a '%s' terminal cannot show the game (use another, or if this one can do "
                      "more, set TERM=xterm-256color)",
                      types[i]);
            return NULL;
        }
        SCREEN *screen = support == TYPE_USABLE ? newterm(types[i], output, stdin) : NULL;
        if (screen)
            return screen;
    }
    error_set(error, (Place){0},
              "this machine has no description of any terminal (install ncurses-base)");
    return NULL;
}

FILE *terminfo_open_spool(void)
{
#ifdef MFD_CLOEXEC
    int descriptor = memfd_create("gulch", MFD_CLOEXEC);
    if (descriptor >= 0)
        return fdopen(descriptor, "w");
#endif
    return tmpfile();
}

void terminfo_take_spool(FILE *spool, Buffer *bytes)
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
