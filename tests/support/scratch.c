#include "scratch.h"

#include "base/file.h"
#include "base/memory.h"
#include "check.h"

#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

static char *folder, *outside;

/* The path in the variable must still hold in another folder. */
static void make_absolute(const char *variable)
{
    const char *path = getenv(variable);
    char *absolute = path ? realpath(path, NULL) : NULL;
    if (absolute)
        setenv(variable, absolute, 1);
    free(absolute);
}

static void point_inside(const char *variable, const char *name)
{
    char *path = path_join(folder, name);
    setenv(variable, path, 1);
    free(path);
}

int scratch_enter(void **state)
{
    (void)state;
    make_absolute("GULCH");
    make_absolute("GULCH_SOURCE");
    const char *temporary = getenv("TMPDIR");
    folder = path_join(temporary && *temporary == '/' ? temporary : "/tmp", "gulch-test-XXXXXX");
    outside = realpath(".", NULL);
    if (!outside || !mkdtemp(folder))
        return -1;
    setenv("HOME", folder, 1);
    point_inside("XDG_CONFIG_HOME", "config");
    point_inside("XDG_DATA_HOME", "data");
    return chdir(folder);
}

static int remove_item(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

int scratch_leave(void **state)
{
    (void)state;
    bool left = chdir(outside) == 0 && nftw(folder, remove_item, 16, FTW_DEPTH | FTW_PHYS) == 0;
    free(folder);
    free(outside);
    return left ? 0 : -1;
}

void scratch_write(const char *path, const char *text)
{
    char *parent = path_folder(path);
    Error error;
    assert_that(file_make_folders(parent, &error), "%s", error.text);
    free(parent);
    FILE *file = fopen(path, "wb");
    assert_that(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
}

char *scratch_read(const char *path)
{
    FILE *file = fopen(path, "rb");
    assert_that(file, "cannot open %s", path);
    Buffer bytes = {0};
    char chunk[4096];
    size_t size;
    do {
        size = fread(chunk, 1, sizeof chunk, file);
        buffer_add(&bytes, chunk, size);
    } while (size == sizeof chunk);
    fclose(file);
    return bytes.data;
}

char *source_path(const char *relative)
{
    make_absolute("GULCH_SOURCE");
    const char *root = getenv("GULCH_SOURCE");
    assert_that(root, "GULCH_SOURCE is not set (run this test through make check)");
    return path_join(root, relative);
}

char *source_read(const char *relative)
{
    char *path = source_path(relative), *text = scratch_read(path);
    free(path);
    return text;
}
