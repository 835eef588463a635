#include "run/ranking.h"

#include "base/file.h"

#include <inttypes.h>

static const char *const REASONS[] = {
    [RANKED] = NULL,
    [UNRANKED_MODS] = "mods",
    [UNRANKED_ASSIST] = "assist",
    [UNRANKED_BROKEN_SCRIPT] = "broken script",
    [UNRANKED_STEPPED] = "stepped",
    [UNRANKED_RELOADED] = "reloaded",
};

static char *key_by_path(const char *path)
{
    char *stem = path_stem(path), *whole = realpath(path, NULL);
    char *key =
        string_format("%.60s-%08" PRIx32, stem, (uint32_t)hash_string(0, whole ? whole : path));
    free(whole);
    free(stem);
    return key;
}

/* Neither an id nor a file's name holds a slash, so a pack's keys are like no others. */
char *ranking_key(const LevelFile *file)
{
    if (file->made)
        return file->path ? memory_string(file->path) : NULL;
    if (file->installed)
        return path_stem(file->path);
    return file->pack_id ? string_format("%s/%s", file->pack_id, path_name(file->path))
                         : key_by_path(file->path);
}

void ranking_carry_over(Progress *progress, const LevelFile *file)
{
    if (file->installed || !file->pack_id)
        return;
    char *from = key_by_path(file->path), *to = ranking_key(file);
    progress_move(progress, from, to);
    free(from);
    free(to);
}

void ranking_open(Ranking *ranking, Progress *progress, const RunOptions *options,
                  const LevelFile *file, const Run *run)
{
    bool modded = file->installed && options->mods.count;
    *ranking = (Ranking){ranking_key(file), modded ? UNRANKED_MODS : RANKED};
    ranking_carry_over(progress, file);
    if (ranking->key)
        record_check_open(&ranking->record_check, progress, ranking->key, run, !modded);
    else
        ranking->record_check.done = true;
}

void ranking_close(Ranking *ranking)
{
    record_check_close(&ranking->record_check);
    free(ranking->key);
    ranking->key = NULL;
}

void ranking_note_step(Ranking *ranking, Buttons buttons, int speed)
{
    if (((buttons & BUTTON_ASSIST) || speed != FULL_SPEED) && ranking->unranked == RANKED)
        ranking->unranked = UNRANKED_ASSIST;
}

void ranking_disqualify(Ranking *ranking, Unranked reason)
{
    ranking->unranked = reason;
}

const char *ranking_reason(const Ranking *ranking)
{
    return REASONS[ranking->unranked];
}

static Best best_of(const Run *run)
{
    const Library *library = &run->replay.library;
    Best best = {run->world->tally.tick, replay_version(&run->replay, library->scripts.count)};
    for (int i = run->first_scripts; i < library->scripts.count; i++)
        LIST_PUSH(best.late_scripts, memory_string(library->scripts.items[i].name));
    return best;
}

/* No time, which is 0, is beaten by any. */
static bool beats(int ticks, int other)
{
    return !other || ticks < other;
}

/* Another game may have set one since this run began. */
static int time_to_beat(const RecordCheck *record_check, const Record *record, const Best *best)
{
    int ticks = record_check->ticks;
    LIST_EACH (const Best, other, record->bests)
        if (other->version == best->version && !other->earlier && beats(other->ticks, ticks))
            ticks = other->ticks;
    return ticks;
}

WinResult ranking_report_win(Ranking *ranking, Run *run)
{
    const RecordCheck *record_check = &ranking->record_check;
    if (run->faults.count && ranking->unranked == RANKED)
        ranking->unranked = UNRANKED_BROKEN_SCRIPT;
    if (!ranking->key)
        return (WinResult){0};
    bool ranked = ranking->unranked == RANKED;
    progress_refresh(record_check->progress);
    Record before = progress_record(record_check->progress, ranking->key);
    Record feats = {.won = true, .gems = ranked ? run->world->tally.gems : 0};
    Medals medals = ranked ? medals_earned(run->world) : 0;
    medals_award(&feats, medals);
    Best best = best_of(run);
    WinResult result = {.first_win = !before.won,
                        .more_gems = int_max(feats.gems - before.gems, 0),
                        .new_medals = medals & ~medals_held(&before, run->level),
                        .previous_ticks = time_to_beat(record_check, &before, &best)};
    result.best_time = ranked && beats(best.ticks, result.previous_ticks) &&
                       beats(best.ticks, record_check->unsure_ticks);
    /* Where the record's replay is gone, a slower run is still worth having as the ghost. */
    bool kept = ranked && beats(best.ticks, record_check->ghost_ticks);
    Buffer replay = {0};
    if (kept)
        run_write(run, &replay);
    progress_add(record_check->progress, ranking->key, &feats, kept ? &best : NULL, replay.data);
    buffer_free(&replay);
    best_free(&best);
    return result;
}
