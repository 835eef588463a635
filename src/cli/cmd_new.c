#include "cli/commands.h"

#include "base/file.h"
#include "base/names.h"
#include "run/starters.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#define NO_BREAK_SPACE "\xc2\xa0"

typedef enum { ENEMY, LEVEL, PACK } Kind;
static const char *const KINDS[] = {"enemy", "level", "pack", NULL};
static const Starter *const STARTERS[] = {ENEMY_STARTERS, LEVEL_STARTERS, PACK_STARTERS};

static bool create(const char *path, const char *template, const StarterNames *names, Error *error)
{
    Place place = {.file = path};
    if (path_exists(path))
        return FAIL(error, place, "this %s exists, and was left as it is (choose another name)",
                    path_is_folder(path) ? "folder" : "file");
    if (!template)
        return mkdir(path, 0777) == 0 ||
               FAIL(error, place, "cannot make this folder: %s", strerror(errno));
    Buffer text = starter_fill_in(template, names);
    bool created = file_create(path, &text, error);
    buffer_free(&text);
    return created;
}

/* Writes all of the files or none. */
static bool write_starters(const Starter *starter, const StarterNames *names, Error *error)
{
    if (!starter->path)
        return true;
    Buffer path = starter_fill_in(starter->path, names);
    bool created = create(buffer_text(&path), starter->text, names, error);
    bool written = created && write_starters(starter + 1, names, error);
    if (written && starter->text)
        printf("wrote %s\n", buffer_text(&path));
    else if (created && !written)
        remove(buffer_text(&path));
    buffer_free(&path);
    return written;
}

static bool check_name(Kind kind, const char *name, Error *error)
{
    /* A campaign would drop it from either end of the id. */
    if (kind == PACK && strstr(name, NO_BREAK_SPACE))
        return FAIL(error, (Place){0}, "the name holds a no-break space (use a plain one)");
    return starter_check_name(name, kind == ENEMY, error);
}

static int make(Kind kind, const char *name)
{
    Error error;
    if (!check_name(kind, name, &error))
        return complain_of_usage(&error);
    char *level = string_format("%s.level", kind == PACK ? PACK_LEVEL : name);
    bool written = write_starters(
        STARTERS[kind], &(StarterNames){name, kind == PACK ? PACK_ENEMY : name, level}, &error);
    if (written) {
        Buffer played = {0};
        starter_add_for_shell(&played, kind == PACK ? name : level);
        printf("next: gulch play %s --debug\n", played.data);
        buffer_free(&played);
    }
    free(level);
    return written ? EXIT_OK : complain(&error);
}

int cmd_new(const Options *options)
{
    const char *what = options->operands.items[0];
    int kind = name_index(KINDS, what);
    if (kind < 0) {
        Error error;
        error_set(&error, (Place){0}, "cannot make a new '%.40s' (use pack, enemy or level)", what);
        return complain_of_usage(&error);
    }
    char *name = memory_string(options->operands.items[1]);
    if (kind != PACK && (name_ends_with(name, ".lua") || name_ends_with(name, ".level")))
        *strrchr(name, '.') = '\0';
    int status = make((Kind)kind, name);
    free(name);
    return status;
}
