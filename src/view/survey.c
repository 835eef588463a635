#include "view/survey.h"

#include "view/camera.h"

#define SITE(id, glyph, traits, ...) {TILE_##id, ((traits)&TRAIT_SOLID) != 0},
static const Site SITES[TILE_COUNT] = {TILE_LIST(SITE)};

static void survey_row(const Survey *survey, const Terrain *terrain, int row, bool roofed)
{
    int left = survey->area.left, count = survey->area.columns, columns = terrain->level->columns;
    int nearest = int_clamp(row, 0, terrain->level->rows - 1);
    const uint8_t *tiles = terrain->rows[nearest];
    Site *sites = survey_site(survey, (Cell){left, row});
    Site rock = SITES[TILE_ROCK], air = SITES[TILE_AIR];
    int first = int_clamp(-left, 0, count), end = int_clamp(columns - left, first, count), i = 0;
    for (; i < first; i++)
        sites[i] = rock;
    for (; row == nearest && i < end; i++)
        sites[i] = SITES[tiles[left + i]];
    for (; i < end; i++)
        sites[i] = (row < 0 ? roofed : tiles[left + i] == TILE_ROCK) ? rock : air;
    for (; i < count; i++)
        sites[i] = rock;
}

void survey_take(Survey *survey, const Terrain *terrain, Rect window)
{
    Rect area = survey->area = rect_grow(window, SURVEY_MARGIN, SURVEY_MARGIN);
    survey->sites =
        memory_resize(survey->sites, (size_t)area.columns * (size_t)area.rows * sizeof(Site));
    survey->marked.count = 0;
    bool roofed = area.top < 0 && camera_roofed(terrain->level);
    for (int row = area.top; row < area.top + area.rows; row++)
        survey_row(survey, terrain, row, roofed);
}

void survey_unmark(Survey *survey)
{
    LIST_EACH (const Cell, cell, survey->marked) {
        Site *site = survey_site(survey, *cell);
        site->light = LIGHT_NONE;
        site->sight = SIGHT_NONE;
    }
    survey->marked.count = 0;
}

void survey_free(Survey *survey)
{
    free(survey->sites);
    free(survey->marked.items);
    *survey = (Survey){0};
}
