/* What it costs to find a hound's way across each level of the campaign. */
#include "bench/sim.h"

#include "data/campaign.h"
#include "run/folders.h"
#include "sim/paths.h"

enum { SAMPLES = 15, WARM_SEARCHES = 100 };

typedef struct {
    double warm, cold;
    int columns;
} Crossing;

static Traveller hound(void)
{
    char *level = corridors("hound", 1);
    Run *run = open_level(level, NULL);
    const Enemy *enemy = run->world->enemies.items[0];
    Traveller traveller = {enemy->body.width, enemy->body.height, enemy->params.speed,
                           enemy->params.jump_height, false};
    run_close(run);
    free(level);
    return traveller;
}

/* A hound cannot finish every level: this is the cell farthest to the right that it can reach. */
static Cell farthest(const World *world, const Traveller *traveller, Cell from)
{
    for (int column = world->level->columns - 1; column > from.column; column--) {
        for (int row = 0; row < world->level->rows; row++) {
            Cell cell = {column, row}, to;
            if (terrain_is(&world->terrain, column, row + 1, TRAIT_SOLID | TRAIT_LEDGE) &&
                paths_locate(&world->terrain, traveller, cell_feet(cell), &to) &&
                paths_find(world->paths, &world->terrain, traveller, from, to).count)
                return to;
        }
    }
    return from;
}

/* The mean of so many. */
static double time_searches(Paths *paths, const World *world, const Traveller *traveller, Cell from,
                            Cell to, int searches)
{
    Stopwatch watch = stopwatch_start();
    for (int i = 0; i < searches; i++)
        paths_find(paths, &world->terrain, traveller, from, to);
    return stopwatch_lap(&watch) / searches;
}

static Crossing cross(const World *world, const Traveller *traveller)
{
    Cell from;
    if (!paths_locate(&world->terrain, traveller, cell_feet(world->level->start), &from))
        return (Crossing){0};
    Cell to = farthest(world, traveller, from);
    double cold[SAMPLES], warm[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        Paths *paths = paths_create();
        cold[i] = time_searches(paths, world, traveller, from, to, 1);
        warm[i] = time_searches(paths, world, traveller, from, to, WARM_SEARCHES);
        paths_destroy(paths);
    }
    return (Crossing){percentile(warm, SAMPLES, 0.5), percentile(cold, SAMPLES, 0.5),
                      to.column - from.column};
}

static Crossing cross_file(char *path, const Traveller *traveller)
{
    Error error;
    Run *run = run_open(&(RunOptions){0}, &(LevelFile){path, true}, stderr, &error);
    require(run != NULL, error.text);
    Crossing crossing = cross(run->world, traveller);
    run_close(run);
    return crossing;
}

void bench_paths(void)
{
    Campaign campaign;
    Error error;
    char *folder = folders_installed("levels");
    require(campaign_load(&campaign, folder, &error), error.text);
    Traveller traveller = hound();
    Crossing worst = {0};
    LIST_EACH (const CampaignLevel, level, campaign.levels) {
        Crossing crossing = cross_file(level->path, &traveller);
        worst.warm = greater(worst.warm, crossing.warm);
        worst.cold = greater(worst.cold, crossing.cold);
        worst.columns = crossing.columns > worst.columns ? crossing.columns : worst.columns;
    }
    note(worst.columns, "cols", "longest path in %d campaign levels", campaign.levels.count);
    report(worst.warm, "ms", 0.082, "slowest path, its links known");
    report(worst.cold, "ms", 13, "slowest path, the first time");
    campaign_free(&campaign);
    free(folder);
}
