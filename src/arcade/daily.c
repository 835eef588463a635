#include "arcade/daily.h"

#include "arcade/preamble.h"
#include "data/level_file.h"

#include <string.h>

Course daily_course(Day day)
{
    Course course = {0};
    snprintf(course.level, sizeof course.level, DAILY_PREFIX "%s", day_text(day).text);
    return course;
}

bool daily_of_course(const Course *course, Day *day)
{
    return strncmp(course->level, DAILY_PREFIX, strlen(DAILY_PREFIX)) == 0 &&
           day_parse(course->level + strlen(DAILY_PREFIX), day, (Place){0}, &(Error){0});
}

uint64_t daily_draw_secret(Database *database)
{
    SQL(database, "SELECT random()");
    return (uint64_t)database_int(database, 0, 0);
}

void daily_store(Database *database, Day day, uint64_t secret, const Replay *heist)
{
    if (SQL(database, "SELECT 1 FROM dailies WHERE day = ?1", {AS_INT(day)}))
        return;
    Error error;
    Level *level = level_parse(&heist->level, &error);
    if (!level) {
        database_refuse(database, "%s", error.text);
        return;
    }
    Course course = daily_course(day);
    Replay named = *heist;
    named.level.path = course.level;
    Buffer text = {0};
    replay_write(&named, &level->physics, &text);
    SplitReplay split = preamble_store(database, text.data);
    SQL(database, "INSERT INTO dailies VALUES (?1, ?2, ?3, ?4)",
        {AS_INT(day), AS_INT(secret), AS_INT(split.preamble), AS_TEXT(split.tape)});
    buffer_free(&text);
    level_free(level);
}

bool daily_load(Database *database, Day day, Replay *heist)
{
    if (!SQL(database,
             "SELECT text || proof FROM dailies JOIN preambles ON id = preamble WHERE day = ?1",
             {AS_INT(day)}))
        return false;
    Text text = {0};
    Error error;
    bool read = preamble_decode(database, DAILY_NAME, &text, &error) &&
                run_read_replay(heist, &text, &error);
    if (!read)
        database_refuse(database, "%s", error.text);
    text_free(&text);
    return read;
}

Days daily_days_before(Database *database, Day day, int most)
{
    int rows = SQL(database, "SELECT day FROM dailies WHERE day < ?1 ORDER BY day DESC LIMIT ?2",
                   {AS_INT(day), AS_INT(most)});
    Days days = {0};
    for (int row = 0; row < rows; row++)
        LIST_PUSH(days, (Day)database_int(database, row, 0));
    return days;
}
