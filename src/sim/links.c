#include "sim/links.h"

#define LEAP_COST 3.0 /* so that a walk of the same length wins */

enum { LONGEST_LEAP_TICKS = 4 * TICKS_PER_SECOND };

Terrain links_terrain(const Terrain *terrain)
{
    Terrain lasting = *terrain;
    lasting.filter =
        terrain->level->rules->paths_ignore_platforms ? HEED_NO_PLATFORMS : HEED_PARKED_PLATFORMS;
    lasting.solid |= TRAIT_REGROWS;
    return lasting;
}

static Body body_in(const Traveller *traveller, Cell cell)
{
    Vec feet = cell_feet(cell);
    return (Body){.position = feet,
                  .start = feet,
                  .width = traveller->width,
                  .height = traveller->height,
                  .on_ground = true};
}

bool links_floor(const Terrain *terrain, Box below)
{
    Box surface = {below.left, below.top, below.right, below.top + 4 * SKIN};
    return terrain_has(terrain, below, terrain->solid | TRAIT_LEDGE) ||
           terrain_has_platform(terrain, surface, false);
}

/* With ground under each half, a wide body stands astride a crack. */
static bool supported(const Terrain *terrain, const Body *body)
{
    Box box = body_box(body);
    Box left = {box.left, box.bottom, body->position.x, box.bottom + ROW_HEIGHT};
    Box right = {body->position.x, box.bottom, box.right, box.bottom + ROW_HEIGHT};
    return links_floor(terrain, left) && links_floor(terrain, right);
}

static bool is_clear(const Terrain *terrain, Box box)
{
    return !terrain_has(terrain, box, terrain->solid | TRAIT_DEADLY | TRAIT_SPRING) &&
           !terrain_has_platform(terrain, box, true);
}

bool links_can_stop(const Terrain *terrain, const Traveller *traveller, Cell cell)
{
    Body body = body_in(traveller, cell);
    if (traveller->flies)
        return cell.row >= -SPRITE_MAX_ROWS && cell.row < terrain->level->rows &&
               !terrain_blocks(terrain, body_box(&body));
    return supported(terrain, &body) && is_clear(terrain, body_box(&body));
}

bool links_stop_near(const Terrain *terrain, const Traveller *traveller, Vec feet, Cell *cell)
{
    Cell middle = cell_of_feet(feet);
    int first = feet.x < middle.column + 0.5 ? -1 : 1;
    for (int i = 0; i <= 2 * int_ceil(traveller->width / 2 + 0.5); i++) {
        *cell = (Cell){middle.column + (i % 2 ? first : -first) * ((i + 1) / 2), middle.row};
        if (links_can_stop(terrain, traveller, *cell))
            return true;
    }
    return false;
}

static bool same_floor(const Terrain *terrain, const Traveller *traveller, Cell from, Cell to)
{
    while (from.row == to.row && links_can_stop(terrain, traveller, from)) {
        if (from.column == to.column)
            return true;
        from.column += to.column > from.column ? 1 : -1;
    }
    return false;
}

/* Whether a body that has landed can walk to the middle of the cell. */
static bool can_shuffle(const Terrain *terrain, const Body *body, Cell to)
{
    Box between = box_union(body_box(body), body_box_at(body, cell_feet(to)));
    bool underfoot = fabs(cell_feet(to).x - body->position.x) < (body->width + 1) / 2;
    return underfoot && is_clear(terrain, between);
}

/* Runs the move as enemy_move would, and sees where it lands. */
static bool try_leap(const Terrain *terrain, const Traveller *traveller, Cell from, Link *link)
{
    Body body = body_in(traveller, from);
    double dx = traveller->speed * link->step.quarters / 4 * TICK_SECONDS;
    if (link->step.move == MOVE_JUMP)
        body_launch(&body, physics_launch_speed(&terrain->level->physics, traveller->jump_height));
    for (int tick = 0; tick < LONGEST_LEAP_TICKS; tick++) {
        bool was_on_ground = body.on_ground;
        body.start = body.position;
        walker_step(&body, terrain, dx, tick > 0 || link->step.move != MOVE_DROP_THROUGH);
        if (body_spiked(&body, terrain) || body_fell_out(&body, terrain))
            return false;
        if (body.on_ground && was_on_ground &&
            fabs(body.position.x - body.start.x) < fabs(dx) / 2 + SKIN)
            return false;
        if (body.on_ground && !was_on_ground) {
            Cell *to = &link->step.cell;
            if (!links_stop_near(terrain, traveller, body.position, to) ||
                !can_shuffle(terrain, &body, *to) || same_floor(terrain, traveller, from, *to))
                return false;
            link->cost = (float)(LEAP_COST + greater(abs(to->column - from.column),
                                                     traveller->speed * tick * TICK_SECONDS));
            return true;
        }
    }
    return false;
}

/* Whether a jump would meet nothing and come down on the same floor. Most do, and looking at the
 * tiles is far quicker than running the jump. */
static bool jump_is_idle(const Terrain *terrain, const Traveller *traveller, Cell from,
                         int quarters)
{
    Physics plain = terrain->level->physics;
    plain.jump_speed = physics_launch_speed(&plain, traveller->jump_height);
    plain.hold_max_ticks = 0;
    Arc arc = physics_measure_jump(&plain, 0, LONGEST_LEAP_TICKS);
    Body body = body_in(traveller, from);
    double reach = traveller->speed * quarters / 4 * (arc.ticks + 1) * TICK_SECONDS;
    Box swept = box_union(body_box(&body), box_shift(body_box(&body), (Vec){reach, -arc.height}));
    Span span = span_of(swept);
    for (int column = span.first.column; column <= span.last.column; column++)
        if (!terrain_is(terrain, column, from.row + 1, terrain->solid | TRAIT_LEDGE))
            return false;
    return !terrain_has(terrain, swept,
                        terrain->solid | TRAIT_LEDGE | TRAIT_DEADLY | TRAIT_SPRING) &&
           !terrain_has_platform(terrain, swept, false);
}

static bool try_move(const Terrain *terrain, const Traveller *traveller, Cell from, Link *link)
{
    switch (link->step.move) {
    case MOVE_WALK: return links_can_stop(terrain, traveller, link->step.cell);
    case MOVE_FALL:
        return !links_can_stop(terrain, traveller, link->step.cell) &&
               try_leap(terrain, traveller, from, link);
    case MOVE_JUMP:
        return traveller->jump_height > 0 &&
               !jump_is_idle(terrain, traveller, from, link->step.quarters) &&
               try_leap(terrain, traveller, from, link);
    default: return try_leap(terrain, traveller, from, link);
    }
}

static int flights_from(const Terrain *terrain, const Traveller *traveller, Cell from, Link *links)
{
    static const Cell WAYS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int count = 0;
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Cell to = {from.column + WAYS[i].column, from.row + WAYS[i].row};
        if (links_can_stop(terrain, traveller, to))
            links[count++] = (Link){{to, MOVE_WALK, 0}, WAYS[i].row ? (float)ROW_HEIGHT : 1};
    }
    return count;
}

int links_from(const Terrain *terrain, const Traveller *traveller, Cell from, Link links[LINKS_MAX])
{
    static const struct {
        uint8_t move;
        int8_t quarters;
    } MOVES[] = {
        {MOVE_WALK, -4}, {MOVE_WALK, 4}, {MOVE_FALL, -4}, {MOVE_FALL, 4},
        {MOVE_FALL, -1}, {MOVE_FALL, 1}, {MOVE_JUMP, -4}, {MOVE_JUMP, 4},
        {MOVE_JUMP, -2}, {MOVE_JUMP, 2}, {MOVE_JUMP, 0},  {MOVE_DROP_THROUGH, 0},
    };
    if (traveller->flies)
        return flights_from(terrain, traveller, from, links);
    int count = 0;
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        Cell beside = {from.column + sign_of(MOVES[i].quarters), from.row};
        Link link = {{beside, MOVES[i].move, MOVES[i].quarters}, 1};
        if (try_move(terrain, traveller, from, &link))
            links[count++] = link;
    }
    return count;
}
