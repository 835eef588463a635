#include "heist/spree.h"

#include "base/random.h"

static const Tool TOOLS[] = {
    {"pouch", "A full pouch", "Four more pebbles."},
    {"boots", "Spring boots", "One more jump in the air."},
    {"dust", "A bag of dust", "Thrown, it blocks all sight for six seconds."},
    {"bucket", "A bucket", "Sneak with it, and calm guards look away."},
};

enum { ORDER_STREAM, OFFER_STREAM };

static Random stream_of(const Spree *spree, int won, int stream)
{
    return random_stream(hash_int(spree->seed, won), (uint64_t)stream);
}

HeistOrder spree_order(const Spree *spree, int won)
{
    Random random = stream_of(spree, won, ORDER_STREAM);
    return (HeistOrder){heist_short_seed(&random), int_min(won + 1, HEIST_GRADES)};
}

const Tool *spree_offer(const Spree *spree, int index)
{
    Random random = stream_of(spree, spree->won, OFFER_STREAM);
    int64_t first = random_between(&random, 0, COUNT_OF(TOOLS) - 1);
    return &TOOLS[(first + index * random_between(&random, 1, COUNT_OF(TOOLS) - 1)) %
                  COUNT_OF(TOOLS)];
}

void spree_equip(Replay *heist, const Tool *tool)
{
    char *text = string_format("script = kit\n%s", heist->level.data);
    free(heist->level.data);
    heist->level.data = text;
    LIST_PUSH(heist->signals, string_format("kit %s", tool->id));
}

static const Spree *stored_spree(Progress *progress)
{
    progress_refresh(progress);
    return &progress_records(progress)->heists.spree;
}

/* Within a sitting, every change is to one of the last three. */
static bool is_same(const Spree *a, const Spree *b)
{
    return a->sitting == b->sitting && a->seed == b->seed && a->won == b->won &&
           a->deaths == b->deaths && a->playing == b->playing;
}

bool spree_refresh(Progress *progress, Spree *spree)
{
    const Spree *stored = stored_spree(progress);
    bool was_same = is_same(spree, stored);
    spree_copy(spree, stored);
    return was_same;
}

static bool is_current(Progress *progress, Spree *spree)
{
    return is_same(spree, stored_spree(progress)) || spree_refresh(progress, spree);
}

/* `run` is NULL between two heists. */
static void store(Progress *progress, Spree *spree, Run *run)
{
    buffer_free(&spree->replay);
    if (!spree_is_under_way(spree))
        spree->playing = false;
    else if (run)
        run_write(run, &spree->replay);
    progress_add_heists(
        progress, &(HeistLog){.best_spree = spree->assisted ? 0 : spree->won, .spree = *spree});
}

bool spree_start(Progress *progress, Spree *spree, uint64_t seed)
{
    if (!is_current(progress, spree))
        return false;
    *spree = (Spree){spree->sitting + 1, seed, .replay = spree->replay};
    store(progress, spree, NULL);
    return true;
}

bool spree_give_up(Progress *progress, Spree *spree)
{
    if (!is_current(progress, spree))
        return false;
    spree->sitting++;
    spree->deaths = SPREE_LIVES;
    store(progress, spree, NULL);
    return true;
}

bool spree_take_up(Progress *progress, Spree *spree, Run *run)
{
    if (!is_current(progress, spree) || !spree_is_under_way(spree))
        return false;
    spree->sitting++;
    spree->deaths += spree->playing;
    spree->playing = true;
    store(progress, spree, run);
    return spree_is_under_way(spree);
}

bool spree_note(Progress *progress, Spree *spree, Run *run, SpreeEvent event)
{
    if (!is_current(progress, spree) || !spree->playing)
        return false;
    spree->deaths += event == SPREE_LOST_LIFE;
    spree->won += event == SPREE_WON;
    spree->playing = event == SPREE_LOST_LIFE;
    store(progress, spree, event == SPREE_WON ? NULL : run);
    return true;
}
