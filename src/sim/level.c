#include "sim/level.h"

static int compare_cells(const void *first, const void *second)
{
    const Cell *a = first, *b = second;
    return a->column != b->column ? a->column - b->column : a->row - b->row;
}

void level_index(Level *level)
{
    level->track_index =
        track_index(&level->tracks, (Vec){level->columns, level->rows * ROW_HEIGHT});
    for (CellList *cells = level->waypoints; cells < level->waypoints + LEVEL_DIGITS; cells++)
        if (cells->count)
            qsort(cells->items, (size_t)cells->count, sizeof(Cell), compare_cells);
}

static void entry_free(LegendEntry *entry)
{
    LIST_EACH (Setting, setting, entry->settings) {
        free(setting->key);
        free(setting->value);
    }
    free(entry->settings.items);
    free(entry->name);
}

void level_free(Level *level)
{
    if (!level)
        return;
    for (int digit = 0; digit < LEVEL_DIGITS; digit++)
        free(level->waypoints[digit].items);
    for (int letter = 0; letter < LEVEL_LETTERS; letter++)
        entry_free(&level->legend[letter]);
    entry_free(&level->script);
    track_index_free(&level->track_index);
    free(level->enemies.items);
    free(level->tracks.items);
    free(level->signs.items);
    free(level->gates.items);
    free(level->gems.items);
    free(level->tiles);
    free(level->goal);
    free(level->name);
    free(level->path);
    free(level);
}

bool level_nearest_waypoint(const Level *level, int digit, Vec point, Vec *waypoint)
{
    const CellList *cells = &level->waypoints[digit];
    int low = 0, high = cells->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (cell_feet(cells->items[middle]).x < point.x)
            low = middle + 1;
        else
            high = middle;
    }
    /* They are sorted by column, so look outward until the column alone is too far. */
    double best = INFINITY;
    for (int step = -1; step <= 1; step += 2) {
        for (int i = step < 0 ? low - 1 : low; i >= 0 && i < cells->count; i += step) {
            Vec feet = cell_feet(cells->items[i]);
            if (fabs(feet.x - point.x) >= best)
                break;
            if (vec_distance(feet, point) < best) {
                best = vec_distance(feet, point);
                *waypoint = feet;
            }
        }
    }
    return cells->count > 0;
}

Place level_place(const Level *level, Cell cell)
{
    return (Place){level->path, level->map_line + cell.row, cell.column + 1};
}
