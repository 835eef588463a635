#include "screens/menus/level_row.h"

#include "screens/menus/medal_words.h"
#include "view/hud.h"

static void write_value(const Level *level, const Record *record, LevelLock lock, Buffer *out)
{
    if (lock.gems)
        buffer_printf(out, "needs %d more gem%s", lock.gems, lock.gems == 1 ? "" : "s");
    else if (lock.by_order)
        buffer_puts(out, "locked");
    else if (record_ticks(record))
        buffer_puts(out, label_time(record_ticks(record)).text);
    else if (level && level->par > 0)
        buffer_printf(out, "par %s", hud_par(level).text);
}

static void write_about(const Level *level, const Record *record, Buffer *out)
{
    medal_words_left(medals_offered(level), medals_held(record, level), out);
    buffer_puts(out, "\n");
    if (level->par > 0)
        buffer_printf(out, "Par is %s. ", hud_par(level).text);
    if (record_earlier_ticks(record))
        buffer_printf(out, "Earlier version: %s", label_time(record_earlier_ticks(record)).text);
    if (record_earlier_ticks(record) && record->earlier_gems)
        buffer_printf(out, ", $ %d", record->earlier_gems);
}

MenuItem level_row_fill(LevelRow *row, const CampaignLevel *entry, const Level *level,
                        const Record *record, LevelLock lock)
{
    level_row_free(row);
    const char *name = level ? level->name : entry->name;
    if (entry->number)
        buffer_printf(&row->label, "%2d  %s", entry->number, name);
    else
        buffer_printf(&row->label, " +  %s", name);
    write_value(level, record, lock, &row->value);
    if (level && level->gems.count)
        buffer_printf(&row->gems, "$ %d/%d", int_min(record->gems, level->gems.count),
                      level->gems.count);
    if (level) {
        medal_words_row(medals_offered(level), medals_held(record, level), &row->badges);
        write_about(level, record, &row->about);
    }
    return (MenuItem){row->label.data,     row->value.data,
                      row->gems.data,      .disabled = lock.by_order || lock.gems,
                      .done = record->won, .badges = row->badges.data};
}

void level_row_free(LevelRow *row)
{
    buffer_free(&row->label);
    buffer_free(&row->value);
    buffer_free(&row->gems);
    buffer_free(&row->badges);
    buffer_free(&row->about);
}
