#include "arcade/board.h"

#include "arcade/preamble.h"
#include "base/field.h"
#include "base/file.h"
#include "base/random.h"

#include <limits.h>
#include <string.h>

static Course course_at(const char *path, uint64_t version)
{
    Course course = {.version = version};
    char *name = path_stem(path);
    snprintf(course.level, sizeof course.level, "%s", name);
    free(name);
    return course;
}

Course course_of_run(const Run *run)
{
    const Replay *replay = &run->replay;
    return course_at(replay->level.path,
                     hash_word(replay_version(replay, run->first_scripts), replay->seed));
}

static uint64_t version_with(const Replay *start, const char *scripts)
{
    Replay replay = {.level = start->level, .library = library_copy(&start->library, 0)};
    char *names = memory_string(scripts), *rest;
    for (char *name = strtok_r(names, "\n", &rest); name; name = strtok_r(NULL, "\n", &rest))
        library_find_next(&replay.library, name);
    uint64_t version =
        hash_word(replay_version(&replay, replay.library.scripts.count), start->seed);
    library_free(&replay.library);
    free(names);
    return version;
}

/* Only running a level tells which scripts it starts with, and that is slow. But if those that a
 * board names still give its version, they are the ones. */
Course board_course(Database *database, const RunOptions *options, const LevelFile *file)
{
    Course course = course_at(file->path, 0);
    Replay start;
    if (!run_prepare(&start, options, file, &(Error){0}))
        return course;
    int rows =
        SQL(database,
            "SELECT scripts, version FROM boards WHERE level = ?1 AND NOT unseen ORDER BY id DESC",
            {AS_TEXT(course.level)});
    for (int row = 0; row < rows && !course.version; row++)
        if (version_with(&start, database_text(database, row, 0)) ==
            (uint64_t)database_int(database, row, 1))
            course.version = (uint64_t)database_int(database, row, 1);
    replay_free(&start);
    return course;
}

bool course_equal(const Course *a, const Course *b)
{
    return a->version == b->version && strncmp(a->level, b->level, sizeof a->level) == 0;
}

bool board_choose_kind(Board *board, const char *word, Error *error)
{
    board->unseen = strcmp(word, "unseen") == 0;
    return board->unseen || !*word ||
           FAIL(error, (Place){0}, "'%.40s' is no kind of board (write unseen, or nothing)", word);
}

int64_t board_id(Database *database, const Board *board)
{
    SQL(database, "SELECT id FROM boards WHERE (level, version, unseen) = (?1, ?2, ?3)",
        {AS_TEXT(board->course.level), AS_INT(board->course.version), AS_INT(board->unseen)});
    return database_int(database, 0, 0);
}

static void drop_outdone(Database *database, int64_t player)
{
    SQL(database,
        "DELETE FROM runs AS slow WHERE player = ?1 AND hidden = 0 AND EXISTS ("
        "  SELECT 1 FROM runs WHERE player = ?1 AND hidden = 0 AND board = slow.board"
        "  AND (ticks, id) < (slow.ticks, slow.id))",
        {AS_INT(player)});
}

Win win_of_run(Run *run)
{
    Buffer scripts = {0}, replay = {0};
    buffer_puts(&scripts, "");
    for (int i = 0; i < run->first_scripts; i++)
        buffer_printf(&scripts, "%s\n", run->replay.library.scripts.items[i].name);
    run_write(run, &replay);
    const Tally *tally = &run->world->tally;
    bool unseen = run->level->format >= FORMAT_2 && tally->spotted == 0;
    return (Win){course_of_run(run), tally->tick, unseen, scripts.data, replay.data};
}

void win_free(Win *win)
{
    free(win->scripts);
    free(win->replay);
}

void board_enter(Database *database, const Win *win, int64_t player)
{
    SplitReplay split = preamble_store(database, win->replay);
    for (int unseen = 0; unseen <= win->unseen; unseen++) {
        SQL(database,
            "INSERT OR IGNORE INTO boards (level, version, unseen, scripts) VALUES (?1, ?2, ?3, ?4)",
            {AS_TEXT(win->course.level), AS_INT(win->course.version), AS_INT(unseen),
             AS_TEXT(win->scripts)});
        int64_t id = board_id(database, &(Board){win->course, unseen});
        SQL(database,
            "INSERT INTO runs (board, player, ticks, preamble, tape) VALUES (?1, ?2, ?3, ?4, ?5)",
            {AS_INT(id), AS_INT(player), AS_INT(win->ticks), AS_INT(split.preamble),
             AS_TEXT(split.tape)});
    }
    drop_outdone(database, player);
}

Course board_last_course(Database *database, const char *level)
{
    SQL(database,
        "SELECT version FROM boards JOIN runs ON board = boards.id WHERE level = ?1 "
        "ORDER BY runs.id DESC LIMIT 1",
        {AS_TEXT(level)});
    Course course = {.version = (uint64_t)database_int(database, 0, 0)};
    snprintf(course.level, sizeof course.level, "%s", level);
    return course;
}

int board_size(Database *database, const Board *board)
{
    int64_t id = board_id(database, board);
    SQL(database, "SELECT count(*) FROM shown_runs WHERE board = ?1", {AS_INT(id)});
    return (int)database_int(database, 0, 0);
}

/* Of a row that starts with the ticks, the player and the name. */
static Placing placing_in(const Database *database, int row, int rank)
{
    return (Placing){rank, (int)database_int(database, row, 0), database_int(database, row, 1),
                     player_name(database_text(database, row, 2))};
}

static Placings stretch(Database *database, const Board *board, int first, int most)
{
    int64_t id = board_id(database, board);
    int rows = SQL(database,
                   "SELECT ticks, player, name, run FROM ("
                   "  SELECT id AS run, player, ticks FROM shown_runs WHERE board = ?1"
                   "  ORDER BY ticks, id LIMIT ?2 OFFSET ?3) "
                   "JOIN players ON id = player ORDER BY ticks, run",
                   {AS_INT(id), AS_INT(most), AS_INT(first - 1)});
    Placings placings = {0};
    for (int row = 0; row < rows; row++) {
        LIST_PUSH(placings, placing_in(database, row, first + row));
        LIST_LAST(placings).run = database_int(database, row, 3);
    }
    return placings;
}

Placing board_at(Database *database, const Board *board, int rank)
{
    Placings found = stretch(database, board, rank, rank > 0);
    Placing placing = found.count ? found.items[0] : (Placing){0};
    LIST_FREE(found);
    return placing;
}

Placing board_at_typed(Database *database, const Board *board, const char *word)
{
    uint64_t rank;
    bool is_rank = unsigned_parse(word, 10, &rank) && rank <= INT_MAX;
    Placing placing = board_at(database, board, is_rank ? (int)rank : 0);
    if (!placing.rank)
        database_refuse(database, "no run has the rank '%.40s' on %s (its board holds %d)", word,
                        board->course.level, board_size(database, board));
    return placing;
}

Placing board_placing(Database *database, const Board *board, int64_t player)
{
    int64_t id = board_id(database, board);
    SQL(database,
        "SELECT ticks, player, name, own.id, (SELECT count(*) FROM shown_runs"
        "  WHERE board = ?1 AND (ticks, id) <= (own.ticks, own.id)) "
        "FROM shown_runs AS own JOIN players ON players.id = player "
        "WHERE board = ?1 AND player = ?2",
        {AS_INT(id), AS_INT(player)});
    Placing placing = placing_in(database, 0, (int)database_int(database, 0, 4));
    placing.run = database_int(database, 0, 3);
    return placing;
}

Placings board_top(Database *database, const Board *board, int64_t player)
{
    Placings placings = stretch(database, board, 1, BOARD_TOP);
    Placing own = board_placing(database, board, player);
    if (own.rank > BOARD_TOP)
        LIST_PUSH(placings, own);
    return placings;
}

bool board_replay(Database *database, const Placing *placing, Text *text)
{
    bool found = SQL(database,
                     "SELECT text || tape FROM runs JOIN preambles ON preambles.id = preamble "
                     "WHERE runs.id = ?1 AND hidden = 0",
                     {AS_INT(placing->run)});
    const char *bytes = database_text(database, 0, 0);
    return found && text_decode(text, placing->name.text, bytes, strlen(bytes), &(Error){0});
}

void board_hide(Database *database, const Placing *placing)
{
    SQL(database,
        "UPDATE runs SET hidden = 1 WHERE (player, preamble, tape) = "
        "(SELECT player, preamble, tape FROM runs WHERE id = ?1)",
        {AS_INT(placing->run)});
}

int board_unhide(Database *database, int64_t player)
{
    int count =
        SQL(database, "UPDATE runs SET hidden = 0 WHERE player = ?1 AND hidden RETURNING id",
            {AS_INT(player)});
    drop_outdone(database, player);
    return count;
}

void board_merge(Database *database, int64_t from, int64_t to)
{
    SQL(database, "UPDATE runs SET player = ?2 WHERE player = ?1", {AS_INT(from), AS_INT(to)});
    drop_outdone(database, to);
}
