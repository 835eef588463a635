#include "arcade/runs.h"

#include "arcade/preamble.h"

/* A win that was unseen is a row for each kind of board, and these are the rows of run ?1. */
#define SAME_WIN                                                                                   \
    "(player, preamble, tape) = (SELECT player, preamble, tape FROM runs WHERE id = ?1)"

/* Of the level ?1, on versions other than ?2. */
#define UNTRIED                                                                                    \
    "SELECT runs.id FROM boards AS home JOIN runs ON runs.board = home.id "                        \
    "WHERE home.level = ?1 AND home.version != ?2 AND NOT EXISTS (SELECT 1 FROM verdicts "         \
    "  WHERE run = runs.id AND verdicts.board = (SELECT id FROM boards"                            \
    "    WHERE (level, version, unseen) = (?1, ?2, home.unseen))) "

Win win_of_run(Run *run, const Course *course)
{
    Buffer replay = {0};
    run_write(run, &replay);
    const Tally *tally = &run->world->tally;
    return (Win){*course, tally->tick, tally->spotted == 0, replay.data};
}

static int64_t make_board(Database *database, const Board *board)
{
    SQL(database,
        "INSERT OR IGNORE INTO boards (level, version, unseen, scripts) VALUES (?1, ?2, ?3, '')",
        {AS_TEXT(board->course.level), AS_INT(board->course.version), AS_INT(board->unseen)});
    return board_id(database, board);
}

/* A run that was beaten on its own version stays for as long as it is an entry on another, or is
 * still to be tried on a later one. */
static void drop_outdone(Database *database, int64_t player)
{
    SQL(database,
        "DELETE FROM runs AS slow WHERE player = ?1 AND hidden = 0"
        "  AND EXISTS (SELECT 1 FROM runs WHERE player = ?1 AND hidden = 0 AND board = slow.board"
        "    AND (ticks, id) < (slow.ticks, slow.id))"
        "  AND id NOT IN (SELECT run FROM entries WHERE player = ?1)"
        "  AND NOT EXISTS (SELECT 1 FROM boards AS home JOIN boards AS later USING (level, unseen)"
        "    WHERE home.id = slow.board AND later.id > home.id"
        "    AND later.id NOT IN (SELECT board FROM verdicts WHERE run = slow.id))",
        {AS_INT(player)});
}

/* Works out the player's entry on every board afresh. */
static void enter(Database *database, int64_t player)
{
    SQL(database, "DELETE FROM entries WHERE player = ?1", {AS_INT(player)});
    SQL(database,
        "INSERT OR IGNORE INTO entries SELECT ?1, board, 1, ticks, id FROM ("
        "  SELECT board, ticks, id FROM runs WHERE player = ?1 AND hidden = 0 UNION ALL"
        "  SELECT verdicts.board, ticks, id FROM runs JOIN verdicts ON run = id"
        "  WHERE player = ?1 AND hidden = 0 AND stands) "
        "ORDER BY ticks, id",
        {AS_INT(player)});
    SQL(database,
        "INSERT INTO entries SELECT player, overall, count(*), sum(ticks), max(run) "
        "FROM entries JOIN parts USING (board) WHERE player = ?1 GROUP BY overall",
        {AS_INT(player)});
    drop_outdone(database, player);
}

void runs_add(Database *database, const Win *win, int64_t player)
{
    SplitReplay split = preamble_store(database, win->replay);
    for (int unseen = 0; unseen <= win->unseen; unseen++) {
        int64_t board = make_board(database, &(Board){win->course, unseen});
        SQL(database,
            "INSERT INTO runs (board, player, ticks, preamble, tape) SELECT ?1, ?2, ?3, ?4, ?5 "
            "WHERE NOT EXISTS (SELECT 1 FROM runs"
            "  WHERE player = ?2 AND hidden = 0 AND board = ?1 AND ticks <= ?3)",
            {AS_INT(board), AS_INT(player), AS_INT(win->ticks), AS_INT(split.preamble),
             AS_TEXT(split.tape)});
    }
    enter(database, player);
}

bool runs_replay(Database *database, int64_t run, const char *name, Text *text)
{
    bool found = SQL(database,
                     "SELECT text || tape FROM runs JOIN preambles ON preambles.id = preamble "
                     "WHERE runs.id = ?1",
                     {AS_INT(run)});
    return found && preamble_decode(database, name, text, &(Error){0});
}

RunIds runs_untried(Database *database, const Course *course)
{
    int rows = SQL(database, UNTRIED "ORDER BY ticks DESC, runs.id DESC",
                   {AS_TEXT(course->level), AS_INT(course->version)});
    RunIds runs = {0};
    for (int row = 0; row < rows; row++)
        LIST_PUSH(runs, database_int(database, row, 0));
    return runs;
}

bool runs_is_untried(Database *database, int64_t run, const Course *course)
{
    return SQL(database, UNTRIED "AND runs.id = ?3",
               {AS_TEXT(course->level), AS_INT(course->version), AS_INT(run)});
}

void runs_judge(Database *database, int64_t run, const Course *course, bool wins, bool unseen)
{
    for (int kind = 0; kind <= 1; kind++) {
        int64_t board = make_board(database, &(Board){*course, kind});
        SQL(database,
            "INSERT OR IGNORE INTO verdicts SELECT runs.id, ?2, ?3 "
            "FROM runs JOIN boards ON boards.id = board "
            "WHERE " SAME_WIN " AND (level, unseen) = (?4, ?5) AND board != ?2",
            {AS_INT(run), AS_INT(board), AS_INT(wins && (unseen || !kind)), AS_TEXT(course->level),
             AS_INT(kind)});
    }
    if (SQL(database, "SELECT player FROM runs WHERE id = ?1", {AS_INT(run)}))
        enter(database, database_int(database, 0, 0));
}

void runs_hide(Database *database, const Placing *placing)
{
    SQL(database, "UPDATE runs SET hidden = 1 WHERE " SAME_WIN, {AS_INT(placing->run)});
    enter(database, placing->player);
}

int runs_unhide(Database *database, int64_t player)
{
    int count =
        SQL(database, "UPDATE runs SET hidden = 0 WHERE player = ?1 AND hidden RETURNING id",
            {AS_INT(player)});
    enter(database, player);
    return count;
}

void runs_merge(Database *database, int64_t from, int64_t to)
{
    SQL(database, "UPDATE runs SET player = ?2 WHERE player = ?1", {AS_INT(from), AS_INT(to)});
    enter(database, to);
}

void runs_sum(Database *database, const Board *overall, const Course *courses, int count)
{
    if (board_id(database, overall))
        return;
    int64_t id = make_board(database, overall);
    for (int i = 0; i < count; i++) {
        int64_t part = make_board(database, &(Board){courses[i], overall->unseen});
        SQL(database, "INSERT OR IGNORE INTO parts VALUES (?1, ?2)", {AS_INT(part), AS_INT(id)});
    }
    /* The + makes it read the entries in order of player, which spares it sorting them. */
    SQL(database,
        "INSERT INTO entries SELECT player, ?1, count(*), sum(ticks), max(run) FROM entries "
        "WHERE +board IN (SELECT board FROM parts WHERE overall = ?1) GROUP BY player",
        {AS_INT(id)});
}
