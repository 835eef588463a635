#include "arcade/course.h"

#include "base/file.h"
#include "base/random.h"

#include <string.h>

Course course_named(const char *level, uint64_t version)
{
    Course course = {.version = version};
    snprintf(course.level, sizeof course.level, "%s", level);
    return course;
}

static Course course_at(const char *path, uint64_t version)
{
    char *name = path_stem(path);
    Course course = course_named(name, version);
    free(name);
    return course;
}

/* Scripts that the run has loaded count as it loaded them, whatever has been saved since. The
 * hashes are summed, so that the order of loading does not matter. */
static uint64_t hash_every_script(const Library *loaded)
{
    Library library = library_copy(loaded, loaded->scripts.count);
    LIST_EACH (char *const, folder, library.folders) {
        PathList paths = path_list(*folder, "*.lua");
        LIST_EACH (char *const, path, paths) {
            char *name = path_stem(*path);
            while (library_find_next(&library, name))
                continue;
            free(name);
        }
        path_list_free(&paths);
    }
    uint64_t sum = 0;
    LIST_EACH (const Script, script, library.scripts) {
        int before = 0; /* of the same name, on the search path */
        for (const Script *other = library.scripts.items; other < script; other++)
            before += strcmp(other->name, script->name) == 0;
        sum += hash_string(hash_string(hash_int(0, before), script->name), script->text.data);
    }
    library_free(&library);
    return sum;
}

static Course course_with(const Replay *start, uint64_t scripts)
{
    uint64_t version = hash_string(replay_version(start, 0), PACKAGE_VERSION);
    version = hash_word(hash_word(version, start->seed), scripts);
    return course_at(start->level.path, version);
}

Course course_of(const Replay *start)
{
    return course_with(start, hash_every_script(&start->library));
}

Course course_of_file(const RunOptions *options, const LevelFile *file, uint64_t *scripts)
{
    Replay start;
    if (!run_prepare(&start, options, file, &(Error){0}))
        return course_at(file->path, 0);
    if (!*scripts)
        *scripts = hash_every_script(&start.library);
    Course course = course_with(&start, *scripts);
    replay_free(&start);
    return course;
}

bool course_equal(const Course *a, const Course *b)
{
    return a->version == b->version && strncmp(a->level, b->level, sizeof a->level) == 0;
}
