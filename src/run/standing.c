#include "run/standing.h"

void standing_open(Standing *standing, Progress *progress, const char *key, const Run *run,
                   bool remembers)
{
    *standing = (Standing){.progress = progress, .key = key, .run = run, .remembers = remembers};
    progress_refresh(progress);
}

void standing_close(Standing *standing)
{
    ghost_close(&standing->ghost);
}

static bool comes_before(const Best *a, const Best *b)
{
    return a->ticks != b->ticks ? a->ticks < b->ticks : a->version < b->version;
}

static const Best *next_best(const Standing *standing)
{
    Record record = progress_record(standing->progress, standing->key);
    const Best *next = NULL;
    LIST_EACH (const Best, best, record.bests)
        if (comes_before(&standing->trying, best) && (!next || comes_before(best, next)))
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

static void conclude(Standing *standing, bool stands, bool has_replay, uint64_t tried_on)
{
    Best verdict = {standing->trying.ticks, standing->trying.version, .earlier = !stands,
                    .tried_on = tried_on};
    Record record = progress_record(standing->progress, standing->key);
    const Best *known = record_best(&record, &verdict);
    if (standing->remembers && known &&
        (known->earlier != verdict.earlier || known->tried_on != tried_on))
        progress_judge(standing->progress, standing->key, &verdict);
    if (stands && !standing->ticks)
        standing->ticks = verdict.ticks;
    standing->done = stands && has_replay;
    if (standing->done)
        standing->ghost_ticks = verdict.ticks;
}

/* Concludes if that needs no playing. */
static void examine(Standing *standing, const Best *best, Replay *stored)
{
    const Run *run = standing->run;
    bool has_replay = stored->level.data != NULL;
    uint64_t now = version_now(run, best);
    /* A version from an old save may leave out scripts that its replay has. */
    bool is_whole = !has_replay || whole_version(stored) == best->version;
    bool was_tried =
        best->tried_on && (best->tried_on == now ||
                           best->tried_on == replay_version(&run->replay, run->first_scripts));
    if (is_whole && now == best->version)
        conclude(standing, true, has_replay, 0);
    else if (was_tried)
        conclude(standing, !best->earlier, has_replay, best->tried_on);
    else if (!has_replay)
        conclude(standing, false, false, 0);
    else
        standing->playing = true;
    if (standing->playing || standing->done)
        ghost_open(&standing->ghost, run, stored);
}

static void take_up_next(Standing *standing)
{
    const Best *best = next_best(standing);
    standing->done = !best;
    if (!best)
        return;
    standing->trying = (Best){best->ticks, best->version};
    Text text = {0};
    Replay replay, stored = {0}; /* without a level if there is none */
    Error ignored;
    if (progress_replay(standing->progress, standing->key, &standing->trying, &text) &&
        replay_parse(&replay, &text, &ignored))
        stored = replay;
    examine(standing, best, &stored);
    replay_free(&stored);
    text_free(&text);
}

static void play_on(Standing *standing)
{
    if (ghost_step(&standing->ghost))
        return;
    Run *trial = standing->ghost.run;
    if (!trial) {
        standing_give_up(standing);
        return;
    }
    bool stands = trial->world->status == STATUS_WON && !trial->faults.count;
    /* The fault may be a script that is missing, which no version tells of. */
    uint64_t tried_on = trial->faults.count ? 0 : whole_version(&trial->replay);
    if (stands)
        world_restore(trial->world, trial->world->beginning);
    else
        ghost_close(&standing->ghost);
    standing->playing = false;
    conclude(standing, stands, true, tried_on);
}

bool standing_work(Standing *standing)
{
    if (standing->playing)
        play_on(standing);
    else if (!standing->done)
        take_up_next(standing);
    return !standing->done;
}

double standing_part_done(const Standing *standing)
{
    const Run *trial = standing->playing ? standing->ghost.run : NULL;
    return trial ? (double)trial->world->tally.tick / standing->trying.ticks : 0;
}

void standing_give_up(Standing *standing)
{
    if (standing->done)
        return;
    ghost_close(&standing->ghost);
    standing->unsure_ticks = standing->trying.ticks;
    standing->playing = false;
    standing->done = true;
}
