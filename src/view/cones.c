#include "view/cones.h"

/* Beyond so many of one mood, more cones would only cost time. */
enum { MOST_CONES = 48 };

typedef enum { MOOD_CALM, MOOD_ROUSED, MOOD_SEES, MOOD_COUNT } Mood;

static const struct {
    char glyph;
    Pen pen;
} LOOKS[MOOD_COUNT] = {{'.', PEN_CALM}, {':', PEN_WARY}, {'!', PEN_DANGER}};

static Mood mood_of(const Enemy *enemy)
{
    if (enemy->senses.sees)
        return MOOD_SEES;
    return enemy->roused ? MOOD_ROUSED : MOOD_CALM;
}

/* The dots are fixed to the map, so that a moving cone changes only at its edges. */
static bool is_dot(Cell cell)
{
    return (cell.column + 2 * cell.row) % 4 == 0;
}

/* False if it is out of the window. */
static bool draw_cone(const Stage *stage, const Enemy *enemy, Mood mood)
{
    Cone cone = enemy_cone(enemy);
    Rect window = stage->window;
    Cell first = cell_at(vec_sub(cone.apex, (Vec){cone.range, cone.range}));
    Cell last = cell_at(vec_add(cone.apex, (Vec){cone.range, cone.range}));
    first = (Cell){int_max(first.column, window.left), int_max(first.row, window.top)};
    last = (Cell){int_min(last.column, window.left + window.columns - 1),
                  int_min(last.row, window.top + window.rows - 1)};
    for (Cell cell = first; cell.row <= last.row; cell.row++)
        for (cell.column = first.column; cell.column <= last.column; cell.column++)
            if (is_dot(cell) && cone_sees(&cone, &stage->world->terrain, cell_centre(cell)))
                stage_draw_behind(stage, cell, (uint32_t)LOOKS[mood].glyph, LOOKS[mood].pen);
    return first.column <= last.column && first.row <= last.row;
}

void cones_draw(const Stage *stage)
{
    for (Mood mood = MOOD_CALM; mood < MOOD_COUNT; mood++) {
        int drawn = 0;
        LIST_EACH (Enemy *, each, stage->world->enemies) {
            const Enemy *enemy = *each;
            bool looks = !enemy->failed && enemy->params.vision.range > 0;
            if (looks && mood_of(enemy) == mood && drawn < MOST_CONES)
                drawn += draw_cone(stage, enemy, mood);
        }
    }
}
