#include "wins.h"

#include "base/random.h"

#include <string.h>

Error last_message;

static void hear(void *context, const Error *error)
{
    (void)context;
    last_message = *error;
}

Progress *wins_open(const char *folder)
{
    last_message = (Error){0};
    return progress_open(folder, (Reporter){hear, NULL});
}

Best wins_best(const char *edition, int ticks)
{
    char *level = string_format("%s\n", edition);
    Best best = {ticks, hash_string(0, level)};
    free(level);
    return best;
}

char *wins_replay(const char *edition, int ticks)
{
    return string_format("format = 1\nlevel = a\n| %s\n%d right\n", edition, ticks);
}

void wins_add(Progress *progress, const char *key, const char *edition, int ticks)
{
    Best best = wins_best(edition, ticks);
    char *replay = wins_replay(edition, ticks);
    progress_add(progress, key, &(Record){.won = true}, &best, replay);
    free(replay);
}

bool wins_has(const Progress *progress, const char *key, const char *edition, int ticks)
{
    Record record = progress_record(progress, key);
    Best best = wins_best(edition, ticks);
    Text text = {0};
    char *expected = wins_replay(edition, ticks);
    bool has = record_best(&record, &best) && progress_replay(progress, key, &best, &text) &&
               strcmp(text.data, expected) == 0;
    free(expected);
    text_free(&text);
    return has;
}
