#include "arcade/account_data.h"

#include "arcade/preamble.h"

#include <string.h>

static bool decode_row(const Database *database, int row, const char *name, Text *text,
                       Error *error)
{
    const char *bytes = database_text(database, row, 0);
    return text_decode(text, name, bytes, strlen(bytes), error);
}

Records account_data_read_save(Database *database, int64_t player)
{
    Records records = {0};
    Text text = {0};
    Error error;
    if (SQL(database, "SELECT text FROM saves WHERE player = ?1", {AS_INT(player)}) &&
        !(decode_row(database, 0, "save", &text, &error) && records_parse(&records, &text, &error)))
        database_refuse(database, "%s", error.text);
    text_free(&text);
    return records;
}

void account_data_write_save(Database *database, int64_t player, const Records *records)
{
    Buffer text = {0};
    records_write(records, &text);
    SQL(database, "REPLACE INTO saves VALUES (?1, ?2)", {AS_INT(player), AS_TEXT(text.data)});
    buffer_free(&text);
}

bool account_data_read_best(Database *database, int64_t player, const char *record,
                            const Best *best, Text *text)
{
    return SQL(database,
               "SELECT text || tape FROM bests JOIN preambles ON preambles.id = preamble "
               "WHERE (player, record, version, ticks) = (?1, ?2, ?3, ?4)",
               {AS_INT(player), AS_TEXT(record), AS_INT(best->version), AS_INT(best->ticks)}) &&
           (!text || decode_row(database, 0, record, text, &(Error){0}));
}

void account_data_write_best(Database *database, int64_t player, const char *record,
                             const Best *best, const char *replay)
{
    SplitReplay split = preamble_store(database, replay);
    SQL(database,
        "DELETE FROM bests WHERE (player, record, version) = (?1, ?2, ?3) AND ticks >= ?4",
        {AS_INT(player), AS_TEXT(record), AS_INT(best->version), AS_INT(best->ticks)});
    SQL(database, "INSERT INTO bests VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
        {AS_INT(player), AS_TEXT(record), AS_INT(best->version), AS_INT(best->ticks),
         AS_INT(split.preamble), AS_TEXT(split.tape)});
}

void account_data_read_options(Database *database, int64_t player, Config *config)
{
    int rows = SQL(database, "SELECT line, name FROM options WHERE player = ?1", {AS_INT(player)});
    for (int row = 0; row < rows; row++) {
        const Field *field = field_find(CONFIG_FIELDS, database_text(database, row, 1));
        Text text = {0};
        Config chosen;
        Error ignored;
        if (field && decode_row(database, row, "options", &text, &ignored) &&
            config_parse(&chosen, &text, &ignored)) {
            field_copy(field, config, &chosen);
            config_free(&chosen);
        }
        text_free(&text);
    }
}

void account_data_write_option(Database *database, int64_t player, const Field *field,
                               const Config *config)
{
    Buffer line = {0};
    field_write(field, config, &line);
    SQL(database, "REPLACE INTO options VALUES (?1, ?2, ?3)",
        {AS_INT(player), AS_TEXT(field->name), AS_TEXT(line.data)});
    buffer_free(&line);
}

static void merge_record(Record *record, const Record *other)
{
    record_merge_feats(record, other);
    LIST_EACH (const Best, best, other->bests)
        if (!record_best(record, best))
            LIST_PUSH(record->bests, best_copy(best));
}

/* Of two sprees, the one that is under way goes on, or else the one that has come further. */
static void merge_heists(HeistLog *log, HeistLog *other)
{
    if (spree_is_under_way(&other->spree) &&
        (!spree_is_under_way(&log->spree) || other->spree.won > log->spree.won))
        log->spree.sitting = 0;
    else
        other->spree.sitting = 0;
    heist_log_merge(log, other);
}

void account_data_merge(Database *database, int64_t from, int64_t to)
{
    Records given = account_data_read_save(database, from),
            kept = account_data_read_save(database, to);
    LIST_EACH (const Record, other, given.list) {
        Record *record = records_at(&kept, other->name);
        if (record)
            merge_record(record, other);
    }
    merge_heists(&kept.heists, &given.heists);
    account_data_write_save(database, to, &kept);
    records_free(&given);
    records_free(&kept);
    SQL(database, "UPDATE OR IGNORE bests SET player = ?2 WHERE player = ?1",
        {AS_INT(from), AS_INT(to)});
    SQL(database, "UPDATE OR IGNORE options SET player = ?2 WHERE player = ?1",
        {AS_INT(from), AS_INT(to)});
}
