#include "cli/solving.h"

#include "data/campaign.h"
#include "term/clock.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define PROGRESS_MS 250
#define PROGRESS_COLUMNS 30

bool solving_list_levels(const char *folder, PathList *paths, Error *error)
{
    char *file = path_join(folder, "campaign");
    bool has_campaign = path_exists(file);
    free(file);
    if (!has_campaign) {
        *paths = path_list(folder, "*.level");
        return paths->count ||
               FAIL(error, (Place){.file = folder},
                    "there is no campaign and no .level file here (name a level, or a pack)");
    }
    Campaign campaign;
    if (!campaign_load(&campaign, folder, error))
        return false;
    LIST_EACH (const CampaignLevel, level, campaign.levels)
        LIST_PUSH(*paths, memory_string(level->path));
    campaign_free(&campaign);
    return true;
}

ProgressLine progress_start(void)
{
    Millis now = clock_now();
    return (ProgressLine){now, now, isatty(STDERR_FILENO)};
}

double progress_show(ProgressLine *line, const char *doing, double part)
{
    Millis now = clock_now();
    double seconds = (now - line->started) / 1000;
    if (line->wanted && now - line->shown >= PROGRESS_MS) {
        line->shown = now;
        fprintf(stderr, "\r%s: %d%%, %.0f s", doing, int_floor(100 * part), seconds);
    }
    return seconds;
}

void progress_erase(const ProgressLine *line)
{
    if (line->shown > line->started)
        fprintf(stderr, "\r%*s\r", PROGRESS_COLUMNS, "");
}

/* A byte for each cell, from the level's text: only there do gates and enemies have letters. */
static char *written_map(const Run *run)
{
    const Level *level = run->level;
    size_t columns = (size_t)level->columns, size = columns * (size_t)level->rows;
    char *map = memset(memory_zeroed(size, 1), ' ', size);
    const char *line = run->replay.level.data;
    for (int row = 1 - level->map_line; row < level->rows && *line; row++) {
        size_t length = strcspn(line, "\n");
        if (row >= 0)
            memcpy(map + (size_t)row * columns, line, length < columns ? length : columns);
        line += length + 1;
    }
    return map;
}

static void print_part(const Level *level, const char *map, int first, int width, FILE *out)
{
    bool begun = false;
    for (int row = 0; row < level->rows; row++) {
        const char *line = map + (size_t)row * (size_t)level->columns + first;
        int length = width;
        while (length && line[length - 1] == ' ')
            length--;
        begun |= length > 0;
        if (begun)
            fprintf(out, "%.*s\n", length, line);
    }
}

void solving_print_map(const Run *run, const uint8_t *passed, const Cell *closest, FILE *out)
{
    const Level *level = run->level;
    char *map = written_map(run);
    for (int cell = 0; cell < level->columns * level->rows; cell++) {
        bool is_grass = map[cell] == TILE_TYPES[TILE_GRASS].glyph;
        if (passed[cell] && (is_grass || map[cell] == ' '))
            map[cell] = is_grass ? MAP_PASSED_IN_GRASS : MAP_PASSED;
    }
    if (closest && terrain_contains(&run->world->terrain, *closest)) {
        char *glyph = &map[closest->row * level->columns + closest->column];
        if (!strchr("@>$", *glyph))
            *glyph = MAP_CLOSEST;
    }
    struct winsize size = {0};
    int width =
        ioctl(fileno(out), TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : level->columns;
    for (int first = 0; first < level->columns; first += width) {
        int end = int_min(first + width, level->columns);
        if (width < level->columns)
            fprintf(out, "Columns %d to %d:\n", first + 1, end);
        print_part(level, map, first, end - first, out);
    }
    free(map);
}
