#include "sim/level.h"

/* The margin covers half of the widest body and a tick at the speed limit. */
enum { STRIP_COLUMNS = 16, STRIP_MARGIN = 40 };

static int strip_at(const Level *level, double x)
{
    return int_clamp(int_floor(x), 0, level->columns) / STRIP_COLUMNS;
}

static int compare_cells(const void *first, const void *second)
{
    const Cell *a = first, *b = second;
    return a->column != b->column ? a->column - b->column : a->row - b->row;
}

void level_index(Level *level)
{
    level->strips = memory_zeroed((size_t)strip_at(level, FARTHEST) + 1, sizeof *level->strips);
    for (int i = 0; i < level->tracks.count; i++) {
        const Track *track = &level->tracks.items[i];
        int first = strip_at(level, track->origin.x + lesser(track->dx, 0) - STRIP_MARGIN);
        int last =
            strip_at(level, track->origin.x + greater(track->dx, 0) + track->width + STRIP_MARGIN);
        for (int strip = first; strip <= last; strip++)
            LIST_PUSH(level->strips[strip], i);
    }
    for (CellList *cells = level->waypoints; cells < level->waypoints + LEVEL_DIGITS; cells++)
        if (cells->count)
            qsort(cells->items, (size_t)cells->count, sizeof(Cell), compare_cells);
}

static void role_free(Role *role)
{
    LIST_EACH (Setting, setting, role->settings) {
        free(setting->key);
        free(setting->value);
    }
    free(role->settings.items);
    free(role->name);
}

void level_free(Level *level)
{
    if (!level)
        return;
    for (int strip = 0; level->strips && strip <= strip_at(level, FARTHEST); strip++)
        free(level->strips[strip].items);
    for (int digit = 0; digit < LEVEL_DIGITS; digit++)
        free(level->waypoints[digit].items);
    for (int letter = 0; letter < LEVEL_LETTERS; letter++)
        role_free(&level->roles[letter]);
    free(level->strips);
    free(level->enemies.items);
    free(level->tracks.items);
    free(level->signs.items);
    free(level->gates.items);
    free(level->gems.items);
    free(level->tiles);
    free(level->name);
    free(level->path);
    free(level);
}

const IndexList *level_tracks_near(const Level *level, double x)
{
    return &level->strips[strip_at(level, x)];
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

Vec track_position(const Track *track, int tick)
{
    Vec travel = {track->dx, track->dy};
    double crossing = track->speed > 0 ? vec_length(travel) / track->speed : 0;
    if (!(crossing > 0) || isinf(crossing))
        return track->origin;
    /* A round trip is: out, pause, back, pause. */
    double half = crossing + track->pause;
    double time = fmod(tick * TICK_SECONDS + track->phase * 2 * half, 2 * half);
    double part = time < half ? time / crossing : 1 - (time - half) / crossing;
    return vec_add(track->origin, vec_scale(travel, clamp(part, 0, 1)));
}
