#include "heist/kept.h"

#include "base/random.h"
#include "run/run.h"

#include <inttypes.h>
#include <string.h>

/* A key is a slash, with which no other starts, the command, and a hash of the level. */
#define NAME_START "%2F"
enum { HASH_LENGTH = sizeof " 01234567" - 1 };

HeistCommand heist_command(const HeistOrder *order)
{
    HeistCommand command;
    snprintf(command.text, sizeof command.text, "heist %" PRIu64 " --grade %d%s", order->seed,
             order->grade, order->rooms.count ? " --rooms DIR" : "");
    return command;
}

HeistCommand heist_command_of_day(Day day)
{
    HeistCommand command;
    snprintf(command.text, sizeof command.text, "daily %s", day_text(day).text);
    return command;
}

KeptHeist kept_heist(HeistCommand command, const Replay *heist)
{
    KeptHeist kept = {command};
    snprintf(kept.key, sizeof kept.key, "/%s %08" PRIx32, command.text,
             (uint32_t)hash_string(0, heist->level.data));
    return kept;
}

KeptHeists kept_heists(const Progress *progress)
{
    const Records *records = progress_records(progress);
    KeptHeists heists = {0};
    for (int i = records->list.count - 1; i >= 0; i--) {
        const Record *record = &records->list.items[i];
        if (!record->won || strncmp(record->name, NAME_START, strlen(NAME_START)) != 0)
            continue;
        const char *rest = record->name + strlen(NAME_START);
        KeptHeist kept;
        snprintf(kept.key, sizeof kept.key, "/%s", rest);
        snprintf(kept.command.text, sizeof kept.command.text, "%.*s",
                 (int)strlen(rest) - HASH_LENGTH, rest);
        LIST_PUSH(heists, kept);
    }
    return heists;
}

bool kept_heist_load(const Progress *progress, const KeptHeist *kept, Replay *heist)
{
    Record record = progress_record(progress, kept->key);
    bool found = false;
    for (int i = record.bests.count - 1; !found && i >= 0; i--) {
        Text text = {0};
        found = progress_replay(progress, kept->key, &record.bests.items[i], &text) &&
                run_read_replay(heist, &text, &(Error){0});
        text_free(&text);
    }
    return found;
}

void kept_heists_trim(Progress *progress)
{
    KeptHeists heists = kept_heists(progress);
    for (int i = HEISTS_KEPT; i < heists.count; i++)
        progress_forget(progress, heists.items[i].key);
    LIST_FREE(heists);
}
