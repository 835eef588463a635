#include "arcade/board.h"

#include "arcade/daily.h"
#include "base/field.h"

#include <limits.h>

#define PLACING "levels, ticks, player, name, run"
#define IN_ORDER "ORDER BY levels DESC, ticks, run"

int64_t board_id(Database *database, const Board *board)
{
    SQL(database, "SELECT id FROM boards WHERE (level, version, unseen) = (?1, ?2, ?3)",
        {AS_TEXT(board->course.level), AS_INT(board->course.version), AS_INT(board->unseen)});
    return database_int(database, 0, 0);
}

int board_size(Database *database, const Board *board)
{
    int64_t id = board_id(database, board);
    SQL(database, "SELECT count(*) FROM shown_entries WHERE board = ?1", {AS_INT(id)});
    return (int)database_int(database, 0, 0);
}

/* Of a row that starts with the columns of PLACING. */
static Placing placing_in(const Database *database, int row, int rank)
{
    return (Placing){rank,
                     (int)database_int(database, row, 0),
                     (int)database_int(database, row, 1),
                     database_int(database, row, 2),
                     player_name(database_text(database, row, 3)),
                     database_int(database, row, 4)};
}

static Placings stretch(Database *database, const Board *board, int first, int most)
{
    int64_t id = board_id(database, board);
    int rows =
        SQL(database,
            "SELECT " PLACING " FROM ("
            "  SELECT * FROM shown_entries WHERE board = ?1 " IN_ORDER " LIMIT ?2 OFFSET ?3) "
            "JOIN players ON id = player " IN_ORDER,
            {AS_INT(id), AS_INT(most), AS_INT(first - 1)});
    Placings placings = {0};
    for (int row = 0; row < rows; row++)
        LIST_PUSH(placings, placing_in(database, row, first + row));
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
        "SELECT " PLACING ", (SELECT count(*) FROM shown_entries"
        "  WHERE board = ?1 AND levels >= own.levels"
        "  AND (levels > own.levels OR (ticks, run) <= (own.ticks, own.run))) "
        "FROM shown_entries AS own JOIN players ON id = player WHERE board = ?1 AND player = ?2",
        {AS_INT(id), AS_INT(player)});
    return placing_in(database, 0, (int)database_int(database, 0, 5));
}

Placings board_top(Database *database, const Board *board, int64_t player)
{
    Placings placings = stretch(database, board, 1, BOARD_TOP);
    Placing own = board_placing(database, board, player);
    if (own.rank > BOARD_TOP)
        LIST_PUSH(placings, own);
    return placings;
}

Versions board_versions(Database *database, const char *level)
{
    int rows =
        SQL(database,
            "SELECT level, version, number,"
            "  (SELECT count(*) FROM shown_entries WHERE board = numbered.id) AS players,"
            "  (SELECT date(played, 'unixepoch') FROM runs"
            "    WHERE id = (SELECT max(id) FROM runs WHERE board = numbered.id)) AS last_played "
            "FROM (SELECT *, row_number() OVER (PARTITION BY level ORDER BY id) AS number"
            "  FROM boards WHERE NOT unseen AND level != '' AND ?1 IN (level, '')"
            "    AND level NOT GLOB '" DAILY_PREFIX "*-*') AS numbered "
            "WHERE players AND last_played NOT NULL ORDER BY level, number",
            {AS_TEXT(level)});
    Versions versions = {0};
    for (int row = 0; row < rows; row++) {
        Version version = {
            course_named(database_text(database, row, 0), (uint64_t)database_int(database, row, 1)),
            (int)database_int(database, row, 2), (int)database_int(database, row, 3)};
        snprintf(version.last_played, sizeof version.last_played, "%s",
                 database_text(database, row, 4));
        LIST_PUSH(versions, version);
    }
    return versions;
}
