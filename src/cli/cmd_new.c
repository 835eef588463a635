#include "cli/commands.h"

#include "base/file.h"
#include "base/names.h"
#include "cli/starters.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#define PLAIN_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+."
#define NO_BREAK_SPACE "\xc2\xa0"

typedef enum { ENEMY, LEVEL, PACK } Kind;
static const char *const KINDS[] = {"enemy", "level", "pack", NULL};
static const Starter *const STARTERS[] = {ENEMY_STARTERS, LEVEL_STARTERS, PACK_STARTERS};

/* What the words of cli/starters.h stand for. */
typedef struct {
    const char *name, *enemy, *level;
} Names;

static bool needs_quotes(const char *word)
{
    return word[strspn(word, PLAIN_CHARACTERS)] != '\0';
}

static void add_for_shell(Buffer *out, const char *path)
{
    const char *quote = needs_quotes(path) ? "'" : "";
    buffer_printf(out, "%s%s", quote, *path == '-' ? "./" : "");
    for (; *path; path++)
        buffer_printf(out, *path == '\'' ? "'\\%c'" : "%c", *path);
    buffer_puts(out, quote);
}

static bool take_word(const char **text, const char *word)
{
    bool found = strncmp(*text, word, strlen(word)) == 0;
    *text += found ? strlen(word) : 0;
    return found;
}

static Buffer fill_in(const char *text, const Names *names)
{
    Buffer out = {0};
    while (*text) {
        if (take_word(&text, "NAME"))
            buffer_puts(&out, names->name);
        else if (take_word(&text, "ENEMY"))
            buffer_puts(&out, names->enemy);
        else if (take_word(&text, "QUOTED"))
            buffer_printf(&out, needs_quotes(names->enemy) ? "\"%s\"" : "%s", names->enemy);
        else if (take_word(&text, "SHELL"))
            add_for_shell(&out, names->level);
        else
            buffer_add(&out, text++, 1);
    }
    return out;
}

static bool create(const char *path, const char *template, const Names *names, Error *error)
{
    Place place = {.file = path};
    if (path_exists(path))
        return FAIL(error, place, "this %s exists, and was left as it is (choose another name)",
                    path_is_folder(path) ? "folder" : "file");
    if (!template)
        return mkdir(path, 0777) == 0 ||
               FAIL(error, place, "cannot make this folder: %s", strerror(errno));
    Buffer text = fill_in(template, names);
    bool created = file_create(path, &text, error);
    buffer_free(&text);
    return created;
}

/* Writes all of the files or none. */
static bool write_starters(const Starter *starter, const Names *names, Error *error)
{
    if (!starter->path)
        return true;
    Buffer path = fill_in(starter->path, names);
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
    static const char *const BUILT_IN[] = {"platform", "sign", "gate", NULL};
    if (!name_is_plain(name) || strpbrk(name, "\"="))
        return FAIL(error, (Place){0},
                    "the name cannot be '%.70s' (use up to %d bytes, with no folder, quote or =)",
                    name, NAME_MAX_LENGTH);
    if (kind == ENEMY && name_index(BUILT_IN, name) >= 0)
        return FAIL(error, (Place){0}, "a %s is built into levels (choose another name)", name);
    /* A campaign would drop it from either end of the id. */
    if (kind == PACK && strstr(name, NO_BREAK_SPACE))
        return FAIL(error, (Place){0}, "the name holds a no-break space (use a plain one)");
    return true;
}

static int make(Kind kind, const char *name)
{
    Error error;
    if (!check_name(kind, name, &error))
        return complain_of_usage(&error);
    char *level = string_format("%s.level", kind == PACK ? PACK_LEVEL : name);
    bool written = write_starters(STARTERS[kind],
                                  &(Names){name, kind == PACK ? PACK_ENEMY : name, level}, &error);
    if (written) {
        Buffer played = {0};
        add_for_shell(&played, kind == PACK ? name : level);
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
