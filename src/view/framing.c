#include "view/framing.h"

/* How much nearer an enemy who faces the player may soon be: half a second of their running. */
#define CLOSING_DISTANCE 10.0

enum {
    SAME_FLOOR_ROWS = 6,
    SPARE_ROWS = 4,  /* so many blank rows at an edge are more than the picture needs */
    GAUGE_REACH = 2, /* columns either side of an enemy that its suspicion takes */
};

Cell camera_cell(const Body *body)
{
    /* A rider is placed by its platform, or the two would step at different moments. */
    double deck = body->riding ? body->riding->box.left : 0;
    return (Cell){int_round(deck) + int_floor(body->position.x - deck),
                  int_round(body->position.y / ROW_HEIGHT) - 1};
}

/* Light and cover are left out, since the player may lose either in a step. */
static Concern concern_of(const World *world, const Enemy *enemy, Rect window, int heading)
{
    double range = enemy->params.vision.range;
    if (enemy->senses.sees)
        return CONCERN_SEES;
    if (range == 0 || enemy->failed || enemy->dying)
        return CONCERN_NONE;
    Vec eyes = body_eyes(&enemy->body), player = body_eyes(&world->player.body);
    Vec offset = vec_sub(eyes, player);
    bool faces = offset.x * enemy->body.facing <= 0;
    bool near = vec_length(offset) <= range + (faces ? CLOSING_DISTANCE : PLAYER_HEIGHT);
    bool ahead = offset.x * heading > 0 && fabs(offset.x) < window.columns &&
                 fabs(offset.y) < window.rows * ROW_HEIGHT;
    bool in_line = (near || ahead) && sight_clear(&world->terrain, eyes, player);
    if (near && (in_line || enemy->senses.suspicion > 0))
        return CONCERN_COULD_SEE;
    return ahead && (in_line || fabs(offset.y) <= (double)SAME_FLOOR_ROWS * ROW_HEIGHT)
               ? CONCERN_NEXT
               : CONCERN_NONE;
}

static bool goes_before(Subject a, Subject b)
{
    return a.concern != b.concern ? a.concern < b.concern : a.shown && !b.shown;
}

/* If the list is full, whoever would come last is left out. */
static void insert(Subjects *subjects, Subject subject)
{
    int at = subjects->count;
    subjects->count += at < MOST_SUBJECTS;
    for (; at > 0 && goes_before(subject, subjects->items[at - 1]); at--)
        if (at < MOST_SUBJECTS)
            subjects->items[at] = subjects->items[at - 1];
    if (at < MOST_SUBJECTS)
        subjects->items[at] = subject;
}

Subjects framing_subjects(const World *world, Rect window, int heading)
{
    Subjects subjects = {0};
    LIST_EACH (Enemy *const, enemy, world->enemies) {
        Concern concern = concern_of(world, *enemy, window, heading);
        if (concern == CONCERN_NONE)
            continue;
        Cell feet = camera_cell(&(*enemy)->body);
        insert(&subjects, (Subject){*enemy, concern, rect_contains(window, feet.column, feet.row)});
    }
    return subjects;
}

bool framing_is_blank(const Terrain *terrain, Rect area)
{
    const Level *level = terrain->level;
    int left = int_max(area.left, 0), right = int_min(area.left + area.columns, level->columns);
    int top = int_max(area.top, 0), bottom = int_min(area.top + area.rows, level->rows);
    Tile blank = terrain_tile(terrain, left, top) == TILE_ROCK ? TILE_ROCK : TILE_AIR;
    for (int row = top; row < bottom; row++)
        for (int column = left; column < right; column++)
            if (terrain_tile(terrain, column, row) != blank)
                return false;
    return true;
}

static bool are_rows_blank(const Terrain *terrain, Rect window, int top, int rows)
{
    return framing_is_blank(terrain, (Rect){window.left, top, window.columns, rows});
}

int framing_pull(const Terrain *terrain, Rect window)
{
    int end = window.top + window.rows;
    bool top_is_spare = are_rows_blank(terrain, window, window.top, SPARE_ROWS);
    if (top_is_spare == are_rows_blank(terrain, window, end - SPARE_ROWS, SPARE_ROWS))
        return 0;
    if (top_is_spare)
        return !are_rows_blank(terrain, window, end - 1, 2);
    return -!are_rows_blank(terrain, window, window.top - 1, 2);
}

static int nearest(Range range, int value)
{
    return int_clamp(value, range.least, range.most);
}

static Range narrowed(Range range, int size, int first, int count)
{
    int to_show_last = first + count - size;
    return (Range){nearest(range, int_min(to_show_last, first)),
                   nearest(range, int_max(to_show_last, first))};
}

void leeway_show(Leeway *leeway, Rect area)
{
    leeway->left = narrowed(leeway->left, leeway->columns, area.left, area.columns);
    leeway->top = narrowed(leeway->top, leeway->rows, area.top, area.rows);
}

static bool can_show(const Leeway *leeway, Cell cell)
{
    return cell.column >= leeway->left.least && cell.column < leeway->left.most + leeway->columns &&
           cell.row >= leeway->top.least && cell.row < leeway->top.most + leeway->rows;
}

void leeway_show_subjects(Leeway *leeway, const Subjects *subjects, Concern concern)
{
    /* Everyone's feet come before anyone's head, gauge and floor. */
    for (int whole = 0; whole < 2; whole++) {
        LIST_EACH (const Subject, subject, *subjects) {
            Cell feet = camera_cell(&subject->enemy->body);
            if (subject->concern != concern || !can_show(leeway, feet))
                continue;
            const Sprite *sprite = subject->enemy->params.sprite;
            Rect area = {feet.column, feet.row, 1, 1};
            if (whole)
                area = rect_grow((Rect){feet.column, feet.row - sprite->rows, 1, sprite->rows + 2},
                                 int_max(sprite->columns / 2, GAUGE_REACH), 0);
            leeway_show(leeway, area);
        }
    }
}

Cell leeway_nearest(Leeway leeway, Cell corner)
{
    return (Cell){nearest(leeway.left, corner.column), nearest(leeway.top, corner.row)};
}
