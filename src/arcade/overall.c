#include "arcade/overall.h"

#include <inttypes.h>

#define MISCOUNTED "WHERE unseen = ?1 AND counted != (id IN (SELECT value FROM json_each(?2)))"

void overall_count(Database *database, const Board *boards, int count)
{
    Buffer ids = {0};
    Error ignored;
    database_begin(database, TO_READ);
    for (int i = 0; i < count; i++)
        buffer_printf(&ids, "%c%" PRId64, i ? ',' : '[', board_id(database, &boards[i]));
    buffer_puts(&ids, "]");
    bool changed = SQL(database, "SELECT 1 FROM boards " MISCOUNTED,
                       {AS_INT(boards->unseen), AS_TEXT(ids.data)});
    database_end(database, &ignored);
    if (changed) {
        database_begin(database, TO_WRITE);
        SQL(database, "UPDATE boards SET counted = NOT counted " MISCOUNTED,
            {AS_INT(boards->unseen), AS_TEXT(ids.data)});
        database_end(database, &ignored);
    }
    buffer_free(&ids);
}

static Placing total_in(const Database *database, int row, int rank)
{
    return (Placing){rank, (int)database_int(database, row, 0), database_int(database, row, 1),
                     player_name(database_text(database, row, 2)),
                     .levels = (int)database_int(database, row, 3)};
}

Placings overall_top(Database *database, bool unseen, int64_t player)
{
    Placings placings = {0};
    int rows =
        SQL(database,
            "SELECT ticks, player, name, levels FROM shown_totals JOIN players ON id = player "
            "WHERE unseen = ?1 ORDER BY levels DESC, ticks, player LIMIT ?2",
            {AS_INT(unseen), AS_INT(BOARD_TOP)});
    for (int row = 0; row < rows; row++)
        LIST_PUSH(placings, total_in(database, row, row + 1));
    SQL(database,
        "SELECT ticks, player, name, levels, (SELECT count(*) FROM shown_totals"
        "  WHERE unseen = ?1 AND levels >= own.levels"
        "  AND (levels > own.levels OR (ticks, player) <= (own.ticks, own.player))) "
        "FROM shown_totals AS own JOIN players ON id = player WHERE unseen = ?1 AND player = ?2",
        {AS_INT(unseen), AS_INT(player)});
    Placing own = total_in(database, 0, (int)database_int(database, 0, 4));
    if (own.rank > BOARD_TOP)
        LIST_PUSH(placings, own);
    return placings;
}
