#include "run/record_check.h"

void record_check_open(RecordCheck *check, Progress *progress, const char *key, const Run *run,
                       bool remembers)
{
    *check = (RecordCheck){.progress = progress, .key = key, .run = run, .remembers = remembers};
    progress_refresh(progress);
}

void record_check_close(RecordCheck *check)
{
    ghost_close(&check->ghost);
}

static bool comes_before(const Best *a, const Best *b)
{
    return a->ticks != b->ticks ? a->ticks < b->ticks : a->version < b->version;
}

static const Best *next_best(const RecordCheck *check)
{
    Record record = progress_record(check->progress, check->key);
    const Best *next = NULL;
    LIST_EACH (const Best, best, record.bests)
        if (comes_before(&check->trying, best) && (!next || comes_before(best, next)))
            next = best;
    return next;
}

static uint64_t whole_version(const Replay *replay)
{
    return replay_version(replay, replay->library.scripts.count);
}

/* The version of a run that went on to load what that one did, or 0 if none could. */
static uint64_t version_now(const Run *run, const Best *best)
{
    Replay now = {.format = run->replay.format,
                  .level = run->replay.level,
                  .library = library_copy(&run->replay.library, run->first_scripts)};
    bool found = true;
    LIST_EACH (char *const, name, best->late_scripts)
        found = found && library_find_next(&now.library, *name);
    uint64_t version = found ? whole_version(&now) : 0;
    library_free(&now.library);
    return version;
}

static void conclude(RecordCheck *check, bool stands, bool has_replay, uint64_t tried_on)
{
    Best verdict = {check->trying.ticks, check->trying.version, .earlier = !stands,
                    .tried_on = tried_on};
    Record record = progress_record(check->progress, check->key);
    const Best *known = record_best(&record, &verdict);
    if (check->remembers && known &&
        (known->earlier != verdict.earlier || known->tried_on != tried_on))
        progress_judge(check->progress, check->key, &verdict);
    if (stands && !check->ticks)
        check->ticks = verdict.ticks;
    check->done = stands && has_replay;
    if (check->done)
        check->ghost_ticks = verdict.ticks;
}

/* Concludes if that needs no playing. */
static void examine(RecordCheck *check, const Best *best, Replay *stored)
{
    const Run *run = check->run;
    bool has_replay = stored->level.data != NULL;
    uint64_t now = version_now(run, best);
    /* A version from an old save may leave out scripts that its replay has. */
    bool is_whole = !has_replay || whole_version(stored) == best->version;
    bool was_tried =
        best->tried_on && (best->tried_on == now ||
                           best->tried_on == replay_version(&run->replay, run->first_scripts));
    if (is_whole && now == best->version)
        conclude(check, true, has_replay, 0);
    else if (was_tried)
        conclude(check, !best->earlier, has_replay, best->tried_on);
    else if (!has_replay)
        conclude(check, false, false, 0);
    else
        check->playing = true;
    if (check->playing || check->done)
        ghost_open(&check->ghost, run, stored);
}

static void take_up_next(RecordCheck *check)
{
    const Best *best = next_best(check);
    check->done = !best;
    if (!best)
        return;
    check->trying = (Best){best->ticks, best->version};
    Text text = {0};
    Replay replay, stored = {0}; /* without a level if there is none */
    Error ignored;
    if (progress_replay(check->progress, check->key, &check->trying, &text) &&
        replay_parse(&replay, &text, &ignored))
        stored = replay;
    examine(check, best, &stored);
    replay_free(&stored);
    text_free(&text);
}

static void play_on(RecordCheck *check)
{
    if (ghost_step(&check->ghost))
        return;
    Run *trial = check->ghost.run;
    if (!trial) {
        record_check_give_up(check);
        return;
    }
    bool stands = trial->world->status == STATUS_WON && !trial->faults.count;
    /* The fault may be a script that is missing, which no version tells of. */
    uint64_t tried_on = trial->faults.count ? 0 : whole_version(&trial->replay);
    if (stands)
        world_restore(trial->world, trial->world->beginning);
    else
        ghost_close(&check->ghost);
    check->playing = false;
    conclude(check, stands, true, tried_on);
}

bool record_check_work(RecordCheck *check)
{
    if (check->playing)
        play_on(check);
    else if (!check->done)
        take_up_next(check);
    return !check->done;
}

double record_check_part_done(const RecordCheck *check)
{
    const Run *trial = check->playing ? check->ghost.run : NULL;
    return trial ? (double)trial->world->tally.tick / check->trying.ticks : 0;
}

void record_check_give_up(RecordCheck *check)
{
    if (check->done)
        return;
    ghost_close(&check->ghost);
    check->unsure_ticks = check->trying.ticks;
    check->playing = false;
    check->done = true;
}
