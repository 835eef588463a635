/* What it costs to find a hound's way across each level of the campaign. */
#include "bench/sim.h"

#include "data/campaign.h"
#include "sim/paths.h"

enum { COLD_SAMPLES = 5, WARM_SAMPLES = 101 };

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

static double time_search(Paths *paths, const World *world, const Traveller *traveller, Cell from,
                          Cell to)
{
    double start = cpu_milliseconds();
    paths_find(paths, &world->terrain, traveller, from, to);
    return cpu_milliseconds() - start;
}

static Crossing cross(const World *world, const Traveller *traveller)
{
    Cell from;
    if (!paths_locate(&world->terrain, traveller, cell_feet(world->level->start), &from))
        return (Crossing){0};
    Cell to = farthest(world, traveller, from);
    double cold[COLD_SAMPLES], warm[WARM_SAMPLES];
    for (int i = 0; i < COLD_SAMPLES; i++) {
        Paths *paths = paths_create();
        cold[i] = time_search(paths, world, traveller, from, to);
        paths_destroy(paths);
    }
    for (int i = 0; i < WARM_SAMPLES; i++)
        warm[i] = time_search(world->paths, world, traveller, from, to);
    return (Crossing){median(warm, WARM_SAMPLES), median(cold, COLD_SAMPLES),
                      to.column - from.column};
}

static Crossing cross_file(const char *path, const Traveller *traveller)
{
    Text text;
    Error error;
    require(text_load(&text, path, &error), error.text);
    Run *run = open_level(text.data, NULL);
    Crossing crossing = cross(run->world, traveller);
    run_close(run);
    text_free(&text);
    return crossing;
}

void bench_paths(void)
{
    Campaign campaign;
    Error error;
    char *folder = source_folder("levels");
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
    report(worst.warm, "ms", 0.2, "slowest path, its links known");
    note(worst.cold, "ms", "slowest path, the first time");
    campaign_free(&campaign);
    free(folder);
}
