#include "arcade/first_try.h"

#include "arcade/preamble.h"
#include "base/random.h"

typedef LIST(uint32_t) Marks;

static Marks marks_of(Database *database, Day day, int64_t player)
{
    int rows = SQL(database, "SELECT secret, key FROM dailies, keys WHERE day = ?1 AND player = ?2",
                   {AS_INT(day), AS_INT(player)});
    Marks marks = {0};
    for (int row = 0; row < rows; row++)
        LIST_PUSH(marks, (uint32_t)hash_string((uint64_t)database_int(database, row, 0),
                                               database_text(database, row, 1)));
    return marks;
}

static bool has_marked_key(Database *database, Day day, int64_t player)
{
    Marks marks = marks_of(database, day, player);
    bool found = false;
    LIST_EACH (const uint32_t, mark, marks)
        found = found || SQL(database, "SELECT 1 FROM key_marks WHERE (day, mark) = (?1, ?2)",
                             {AS_INT(day), AS_INT(*mark)});
    LIST_FREE(marks);
    return found;
}

FirstTry first_try_of(Database *database, Day day, int64_t player)
{
    if (!SQL(database,
             "SELECT state, claim, pauses FROM first_tries WHERE (player, day) = (?1, ?2)",
             {AS_INT(player), AS_INT(day)}))
        return (FirstTry){has_marked_key(database, day, player) ? FIRST_TRY_OVER
                                                                : FIRST_TRY_UNUSED};
    return (FirstTry){(FirstTryState)database_int(database, 0, 0), database_int(database, 0, 1),
                      (int)database_int(database, 0, 2)};
}

bool first_try_is_over(Database *database, Day day, int64_t player)
{
    return first_try_of(database, day, player).state == FIRST_TRY_OVER;
}

bool first_try_replay(Database *database, int64_t claim, Text *text)
{
    return SQL(database,
               "SELECT text || tape FROM first_tries JOIN preambles ON preambles.id = preamble "
               "WHERE claim = ?1",
               {AS_INT(claim)}) &&
           preamble_decode(database, DAILY_NAME, text, &(Error){0});
}

int64_t first_try_claim(Database *database, Day day, Day today, int64_t player, FirstTry seen)
{
    FirstTry now = first_try_of(database, day, player);
    bool ranks = day == today && now.state == seen.state && now.claim == seen.claim &&
                 (now.state == FIRST_TRY_UNUSED || now.state == FIRST_TRY_LEFT);
    SQL(database,
        "INSERT INTO first_tries (player, day, state, claim) VALUES (?1, ?2, ?3, random() | 1) "
        "ON CONFLICT (player, day) DO UPDATE "
        "SET state = ?3, claim = excluded.claim, preamble = NULL, tape = NULL RETURNING claim",
        {AS_INT(player), AS_INT(day), AS_INT(ranks ? FIRST_TRY_PLAYING : FIRST_TRY_OVER)});
    return ranks ? database_int(database, 0, 0) : 0;
}

bool first_try_leave(Database *database, int64_t claim, const char *replay, int pauses)
{
    SplitReplay split = preamble_store(database, replay);
    return SQL(database,
               "UPDATE first_tries SET (state, pauses, preamble, tape) = (?3, ?4, ?5, ?6) "
               "WHERE (claim, state) = (?1, ?2) RETURNING 1",
               {AS_INT(claim), AS_INT(FIRST_TRY_PLAYING), AS_INT(FIRST_TRY_LEFT), AS_INT(pauses),
                AS_INT(split.preamble), AS_TEXT(split.tape)});
}

bool first_try_end(Database *database, int64_t claim)
{
    return SQL(database,
               "UPDATE first_tries SET state = ?3 WHERE (claim, state) = (?1, ?2) RETURNING 1",
               {AS_INT(claim), AS_INT(FIRST_TRY_PLAYING), AS_INT(FIRST_TRY_OVER)});
}

/* The tries of the players ?1 and ?2 that come after the other's. */
#define LATER_TRIES                                                                                \
    "FROM first_tries AS later JOIN first_tries AS earlier USING (day) "                           \
    "WHERE later.player IN (?1, ?2) AND earlier.player IN (?1, ?2) AND earlier.id < later.id"

void first_tries_merge(Database *database, int64_t from, int64_t to)
{
    SQL(database,
        "DELETE FROM runs WHERE player IN (?1, ?2)"
        "  AND (player, (SELECT level FROM boards WHERE id = board)) IN"
        "  (SELECT later.player, '" DAILY_PREFIX "' || date(day * 86400, 'unixepoch') " LATER_TRIES
        ")",
        {AS_INT(from), AS_INT(to)});
    SQL(database,
        "UPDATE first_tries SET (state, preamble, tape) = (?3, NULL, NULL) "
        "WHERE id IN (SELECT earlier.id " LATER_TRIES ")",
        {AS_INT(from), AS_INT(to), AS_INT(FIRST_TRY_OVER)});
    SQL(database, "DELETE FROM first_tries WHERE id IN (SELECT later.id " LATER_TRIES ")",
        {AS_INT(from), AS_INT(to)});
    SQL(database, "UPDATE first_tries SET player = ?2 WHERE player = ?1",
        {AS_INT(from), AS_INT(to)});
}

void first_tries_mark_keys(Database *database, Day today, int64_t player)
{
    if (first_try_of(database, today, player).state == FIRST_TRY_UNUSED)
        return;
    Marks marks = marks_of(database, today, player);
    LIST_EACH (const uint32_t, mark, marks)
        SQL(database, "INSERT OR IGNORE INTO key_marks VALUES (?1, ?2)",
            {AS_INT(today), AS_INT(*mark)});
    LIST_FREE(marks);
}

void first_tries_drop_marks(Database *database, Day today)
{
    SQL(database, "DELETE FROM key_marks WHERE day < ?1", {AS_INT(today)});
}
