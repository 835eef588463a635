#include "arcade/board_set.h"

#include "base/random.h"

#include <string.h>

void board_set_open(BoardSet *boards, Database *database, const RunOptions *options,
                    const LevelSet *set)
{
    size_t count = (size_t)set->campaign.levels.count + 1; /* a host's set may be empty */
    *boards = (BoardSet){database, options, set, memory_zeroed(count, sizeof *boards->levels),
                         .trying = -1};
}

void board_set_close(BoardSet *boards)
{
    trial_close(&boards->trial);
    free(boards->levels);
}

void board_set_invalidate(BoardSet *boards)
{
    trial_close(&boards->trial);
    boards->trying = -1;
    boards->scripts = 0;
    memset(boards->levels, 0, (size_t)boards->set->campaign.levels.count * sizeof *boards->levels);
}

static bool is_among(int index, int level)
{
    return level == BOARDS_OVERALL || level == index;
}

static Course course_now(BoardSet *boards, int index)
{
    Course *course = &boards->levels[index].course;
    LevelFile file = level_set_file(boards->set, index);
    if (!*course->level)
        *course = course_of_file(boards->options, &file, &boards->scripts);
    return *course;
}

bool board_set_work(BoardSet *boards, int level)
{
    int index = 0, count = boards->set->campaign.levels.count;
    while (index < count && (boards->levels[index].settled || !is_among(index, level)))
        index++;
    if (index == count)
        return false;
    struct BoardState *state = &boards->levels[index];
    if (boards->trying != index) {
        LevelFile file = level_set_file(boards->set, index);
        trial_close(&boards->trial);
        trial_open(&boards->trial, boards->database, boards->options, &file,
                   course_now(boards, index));
        boards->trying = index;
    } else {
        state->settled = !trial_work(&boards->trial);
    }
    state->untried = boards->trial.untried.count;
    if (state->settled)
        trial_close(&boards->trial);
    return true;
}

int board_set_untried(const BoardSet *boards, int level)
{
    int untried = 0;
    for (int index = 0; index < boards->set->campaign.levels.count; index++)
        untried += is_among(index, level) ? boards->levels[index].untried : 0;
    return untried;
}

static bool get_overall(BoardSet *boards, Board *board, Error *error)
{
    LIST(Course) courses = {0};
    for (int index = 0; index < boards->set->campaign.levels.count; index++) {
        Course course = LIST_PUSH(courses, course_now(boards, index));
        board->course.version += hash_string(course.version, course.level);
    }
    database_begin(boards->database, TO_READ);
    bool exists = board_id(boards->database, board) != 0;
    bool found = database_end(boards->database, error);
    if (found && !exists) {
        database_begin(boards->database, TO_WRITE);
        runs_sum(boards->database, board, courses.items, courses.count);
        found = database_end(boards->database, error);
    }
    LIST_FREE(courses);
    return found;
}

bool board_set_get(BoardSet *boards, int level, bool unseen, Board *board, Error *error)
{
    *board = (Board){.unseen = unseen};
    if (level == BOARDS_OVERALL)
        return get_overall(boards, board, error);
    board->course = course_now(boards, level);
    return true;
}

Versions board_set_earlier(BoardSet *boards, const char *name)
{
    database_begin(boards->database, TO_READ);
    Versions versions = board_versions(boards->database, name);
    database_end(boards->database, &(Error){0}); /* reading a board will meet it again */
    int kept = 0;
    LIST_EACH (const Version, version, versions) {
        int index = campaign_find(&boards->set->campaign, version->course.level);
        if (index < 0 || course_now(boards, index).version != version->course.version)
            versions.items[kept++] = *version;
    }
    versions.count = kept;
    return versions;
}

char *board_set_hosted(Database *database, uint64_t *seed)
{
    database_begin(database, TO_READ);
    SQL(database, "SELECT pack, seed FROM hosted");
    char *pack =
        *database_text(database, 0, 0) ? memory_string(database_text(database, 0, 0)) : NULL;
    *seed = (uint64_t)database_int(database, 0, 1);
    database_end(database, &(Error){0}); /* reading a board will meet it again */
    return pack;
}

void board_set_note_hosted(Database *database, const char *pack, uint64_t seed)
{
    uint64_t noted_seed;
    char *noted = board_set_hosted(database, &noted_seed);
    char *whole = pack ? realpath(pack, NULL) : NULL;
    if (seed != noted_seed || strcmp(noted ? noted : "", whole ? whole : "") != 0) {
        database_begin(database, TO_WRITE);
        SQL(database, "REPLACE INTO hosted (rowid, pack, seed) VALUES (1, ?1, ?2)",
            {AS_TEXT(whole ? whole : ""), AS_INT(seed)});
        database_end(database, &(Error){0}); /* the next visit tries again */
    }
    free(whole);
    free(noted);
}
