#include "data/heist_log.h"

#include <inttypes.h>
#include <string.h>

#define DAYS_KEY "days_won"

enum { MOST = 1000000000, MONTH_LENGTH = sizeof "YYYY-MM" - 1 };

enum { BEST_SPREE, SEED };

static const Field FIELDS[] = {
    [BEST_SPREE] = WHOLE_FIELD(HeistLog, best_spree, 0, MOST),
    [SEED] = OTHER_FIELD(HeistLog, spree.seed),
    WHOLE_FIELD(HeistLog, spree.sitting, 0, MOST),
    WHOLE_FIELD(HeistLog, spree.won, 0, MOST),
    WHOLE_FIELD(HeistLog, spree.deaths, 0, SPREE_LIVES),
    FLAG_FIELD(HeistLog, spree.assisted),
    FLAG_FIELD(HeistLog, spree.playing),
    {0},
};

bool spree_is_under_way(const Spree *spree)
{
    return spree->sitting && spree->deaths < SPREE_LIVES;
}

void spree_copy(Spree *to, const Spree *from)
{
    Spree copy = *from;
    copy.replay = (Buffer){0};
    buffer_puts(&copy.replay, buffer_text(&from->replay));
    buffer_free(&to->replay);
    *to = copy;
}

bool heist_log_is_empty(const HeistLog *log)
{
    return !log->days_won.count && !log->best_spree && !log->spree.sitting;
}

/* How many of the days won are not after that one. New days mostly come last. */
static int count_up_to(const HeistLog *log, Day day)
{
    int count = log->days_won.count;
    while (count && log->days_won.items[count - 1] > day)
        count--;
    return count;
}

bool heist_log_has_day(const HeistLog *log, Day day)
{
    int count = count_up_to(log, day);
    return count && log->days_won.items[count - 1] == day;
}

void heist_log_add_day(HeistLog *log, Day day)
{
    if (heist_log_has_day(log, day))
        return;
    int place = count_up_to(log, day), later = log->days_won.count - place;
    LIST_PUSH(log->days_won, day);
    Day *days = log->days_won.items;
    memmove(days + place + 1, days + place, (size_t)later * sizeof *days);
    days[place] = day;
}

int heist_log_streak(const HeistLog *log, Day today)
{
    Day last = heist_log_has_day(log, today) ? today : today - 1;
    int count = count_up_to(log, last), streak = 0;
    while (streak < count && log->days_won.items[count - 1 - streak] == last - streak)
        streak++;
    return streak;
}

int heist_log_longest_streak(const HeistLog *log)
{
    const Day *days = log->days_won.items;
    int longest = 0;
    for (int i = 0, streak = 0; i < log->days_won.count; i++) {
        streak = i && days[i] == days[i - 1] + 1 ? streak + 1 : 1;
        longest = streak > longest ? streak : longest;
    }
    return longest;
}

void heist_log_merge(HeistLog *log, const HeistLog *other)
{
    LIST_EACH (const Day, day, other->days_won)
        heist_log_add_day(log, *day);
    if (other->best_spree > log->best_spree)
        log->best_spree = other->best_spree;
    if (other->spree.sitting && other->spree.sitting >= log->spree.sitting)
        spree_copy(&log->spree, &other->spree);
}

/* A month, and a mark for each of its days from the first: "2026-12 ..xx.x". */
static bool read_month(HeistLog *log, Entry *entry, Error *error)
{
    const char *month = reader_word(&entry->value), *marks = reader_skip_space(entry->value);
    if (!month || marks[strspn(marks, "x.")])
        return FAIL(error, entry->value_place,
                    "cannot read these days (write YYYY-MM, and then x or . for each day)");
    bool read = true;
    for (int i = 0; read && marks[i]; i++) {
        if (marks[i] == '.')
            continue;
        char *date = string_format("%s-%02d", month, i + 1);
        Day day;
        read = day_parse(date, &day, entry->value_place, error);
        if (read)
            heist_log_add_day(log, day);
        free(date);
    }
    return read;
}

bool heist_log_read_line(HeistLog *log, Reader *reader, int lines[FIELD_TABLE_MAX], Error *error)
{
    if (*reader->line == '|') {
        buffer_printf(&log->spree.replay, "%s\n", reader_skip_space(reader->line + 1));
        return true;
    }
    Entry entry;
    if (!reader_entry(reader, &entry, error))
        return false;
    if (name_equal(entry.key, DAYS_KEY))
        return read_month(log, &entry, error);
    return field_apply(FIELDS, log, &entry, lines, "see gulch(6)", error) &&
           (field_find(FIELDS, entry.key) != &FIELDS[SEED] ||
            unsigned_parse(entry.value, 10, &log->spree.seed) ||
            FAIL(error, entry.value_place, "%s cannot be '%.40s'", FIELDS[SEED].name, entry.value));
}

static void write_days(const HeistLog *log, Buffer *out)
{
    const Day *days = log->days_won.items;
    for (int i = 0; i < log->days_won.count;) {
        DayText month = day_text(days[i]);
        buffer_printf(out, DAYS_KEY " = %.*s ", (int)MONTH_LENGTH, month.text);
        for (Day day = days[i] + 1 - day_of_month(days[i]);
             i < log->days_won.count &&
             strncmp(day_text(days[i]).text, month.text, MONTH_LENGTH) == 0;
             day++) {
            buffer_puts(out, day == days[i] ? "x" : ".");
            i += day == days[i];
        }
        buffer_puts(out, "\n");
    }
}

void heist_log_write(const HeistLog *log, Buffer *out)
{
    write_days(log, out);
    for (const Field *field = FIELDS; field->name; field++) {
        if (field == &FIELDS[SEED] && log->spree.sitting)
            buffer_printf(out, "%s = %" PRIu64 "\n", field->name, log->spree.seed);
        else if (field != &FIELDS[SEED] && field_get(field, log) > 0)
            field_write(field, log, out);
    }
    for (const char *line = buffer_text(&log->spree.replay), *end; (end = strchr(line, '\n'));
         line = end + 1)
        buffer_printf(out, "|%s%.*s\n", line < end ? " " : "", (int)(end - line), line);
}

void heist_log_free(HeistLog *log)
{
    LIST_FREE(log->days_won);
    buffer_free(&log->spree.replay);
    *log = (HeistLog){0};
}
