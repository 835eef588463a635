/* Each column of landings is a shaft between two walls. The rooms lie between the shafts, and each
 * floor is as high as its highest room. Wherever a player can stand between rooms there is grass,
 * so that it is safe to look into a room from there, and nobody hears the stairs. */
#include "heist/building.h"

enum { SHAFT = 6, WALL = 3, YARD = 18, YARD_ROWS = 5, MARGIN = 3 };
enum { LEAST_FLOOR_ROWS = 9, STEP_ROWS = 4 };
enum { SPARSE_GRADE = 4 }; /* from which some landings have no checkpoint */

typedef struct {
    const Draft *draft;
    const Layout *layout;
    Sheet sheet;
    int shafts[LAYOUT_SPAN + 1];   /* the first column of each */
    int floors[LAYOUT_FLOORS + 1]; /* the first row of each */
    /* The rows of the doors on the left and right of each landing, where feet are; 0 for none. */
    int doors[LAYOUT_FLOORS][LAYOUT_SPAN][2];
} Building;

static const Variant *variant_in(const Building *building, const Hall *hall)
{
    return &building->draft->variants[hall - building->layout->halls];
}

static void measure(Building *building)
{
    const Layout *layout = building->layout;
    int widths[LAYOUT_SPAN] = {0}, heights[LAYOUT_FLOORS] = {0};
    heights[layout->start.row] = heights[layout->exit.row] = YARD_ROWS + 1;
    for (const Hall *hall = layout->halls; hall < layout->halls + layout->hall_count; hall++) {
        const Variant *variant = variant_in(building, hall);
        int *width = &widths[int_min(hall->from.column, hall->to.column)];
        int *height = &heights[hall->from.row];
        *width = int_max(*width, SHAFT + 2 * WALL + variant_columns(variant));
        *height = int_max(*height, int_max(variant->room->level->rows, LEAST_FLOOR_ROWS));
    }
    building->shafts[0] = MARGIN + (layout->start.column ? 0 : YARD);
    for (int i = 0; i < LAYOUT_SPAN; i++)
        building->shafts[i + 1] = building->shafts[i] + widths[i];
    building->floors[0] = MARGIN;
    for (int i = 0; i < LAYOUT_FLOORS; i++)
        building->floors[i + 1] = building->floors[i] + heights[i];
    int columns =
        building->shafts[LAYOUT_SPAN] + SHAFT + MARGIN + (layout->start.column ? YARD : 0);
    building->sheet = sheet_create(columns, building->floors[LAYOUT_FLOORS] + MARGIN);
}

/* A doorway between two columns, and the row of it that feet are in. */
static Span doorway(int from, int to, int row)
{
    return (Span){{int_min(from, to), row - ROOM_DOOR_ROWS + 1}, {int_max(from, to), row}};
}

static Span threshold(int from, int to, int row)
{
    return (Span){{int_min(from, to), row}, {int_max(from, to), row}};
}

/* Joins a room's opening to the left (0) or right (1) side of a shaft, with a gate for each lock.
 * `more` is added to the gates' settings. */
static void draw_door(Building *building, Cell landing, int side, Cell opening, AimSet locks,
                      const char *more)
{
    Sheet *sheet = &building->sheet;
    int outward = side ? 1 : -1, first = building->shafts[landing.column] + (side ? SHAFT : -1);
    building->doors[landing.row][landing.column][side] = opening.row;
    sheet_fill(sheet, doorway(first, opening.column - outward, opening.row), ' ');
    sheet_fill(sheet, threshold(first, opening.column - outward, opening.row), '"');
    /* Each room is a problem of its own, so nobody may look across a landing into the next. */
    int opposite = building->doors[landing.row][landing.column][!side];
    if (opposite && abs(opposite - opening.row) < ROOM_DOOR_ROWS)
        sheet_put(sheet, (Cell){opening.column - outward, opening.row},
                  sheet_letter(sheet, "curtain"));
    for (AimSet lock = 1; lock <= locks; lock <<= 1) {
        if (!(locks & lock))
            continue;
        char gate = sheet_letter(sheet, "gate open=%s%s", layout_signal(lock), more);
        first += outward; /* the checkpoint needs grass on both sides */
        sheet_fill(sheet, doorway(first, first, opening.row), gate);
    }
}

/* Puts in the hall's key or prize too. */
static void stamp_room(Building *building, const Hall *hall, Cell corner)
{
    Variant variant = *variant_in(building, hall);
    Buffer thing = {0};
    if (room_is_vault(variant.room))
        variant.prize = building->draft->story.prize;
    else if (hall->holds == AIM_SET(AIM_PRIZE))
        buffer_printf(&thing, "prize name=\"%s\"", building->draft->story.prize);
    else if (hall->holds)
        buffer_printf(&thing, "%s opens=%s",
                      variant.is_worn ? "key" : "lever says=\"A gate opens.\"",
                      layout_signal(hall->holds));
    variant.thing = thing.data;
    variant_stamp(&variant, &building->sheet, corner);
    buffer_free(&thing);
}

/* The room is in the middle of its place, and level with the door before it if it can be. */
static void draw_hall(Building *building, const Hall *hall)
{
    const Variant *variant = variant_in(building, hall);
    const Level *level = variant->room->level;
    int side = !variant->is_mirrored, floor = hall->from.row, columns = variant_columns(variant);
    int before = building->doors[floor][hall->from.column][!side];
    int lowest = building->floors[floor + 1] - level->rows;
    int top =
        before ? int_clamp(before - level->start.row, building->floors[floor], lowest) : lowest;
    int span = building->shafts[hall->from.column] + building->shafts[hall->to.column] + SHAFT;
    int left = (span - columns) / 2;
    int ends[] = {left, left + columns - 1};
    stamp_room(building, hall, (Cell){left, top});
    draw_door(building, hall->from, side, (Cell){ends[!side], top + level->start.row}, hall->locks,
              hall->holds == AIM_SET(AIM_PRIZE) ? " close=" SIGNAL_TAKEN : "");
    draw_door(building, hall->to, !side, (Cell){ends[side], top + variant->room->exit_row},
              hall->back_locks, "");
}

/* Doors a step apart share a floor, since a ledge would take the place of its grass. */
static bool are_level(const int doors[2])
{
    return doors[0] && doors[1] && abs(doors[0] - doors[1]) <= 1;
}

/* The row of a landing's upper or lower door. One with no door lies close to the next landing. */
static int row_of(const Building *building, Cell at, bool lower)
{
    const int *doors = building->doors[at.row][at.column];
    if (doors[0] && doors[1])
        return lower || are_level(doors) ? int_max(doors[0], doors[1])
                                         : int_min(doors[0], doors[1]);
    if (doors[0] || doors[1])
        return doors[0] + doors[1];
    bool is_at_top = layout_landing(building->layout, at)->has_stairs_down ||
                     cell_equal(at, building->layout->start);
    return is_at_top ? building->floors[at.row + 1] - 2 : building->floors[at.row] + ROOM_DOOR_ROWS;
}

static void draw_yard(Building *building)
{
    Sheet *sheet = &building->sheet;
    Cell start = building->layout->start;
    int side = start.column > 0, outward = side ? 1 : -1, row = row_of(building, start, true);
    int wall = building->shafts[start.column] + (side ? SHAFT : -1);
    int end = wall + (YARD - 1) * outward;
    building->doors[start.row][start.column][side] = row;
    sheet_fill(sheet, doorway(wall, end, row), ' ');
    sheet_fill(sheet, threshold(wall, wall + WALL * outward, row), '"');
    for (int up = 1; up <= YARD_ROWS - ROOM_DOOR_ROWS; up++)
        sheet_fill(sheet, doorway(wall + 2 * up * outward, end - up * outward, row - up), ' ');
    if (cell_equal(building->layout->exit, start))
        sheet_put(sheet, (Cell){end - 2 * outward, row}, '>');
    sheet_put(sheet, (Cell){end - 8 * outward, row}, '@');
    sheet_put(sheet, (Cell){end - 6 * outward, row},
              sheet_letter(sheet, "sign text=\"%s\"", building->draft->story.line));
}

static void fill_shaft(Building *building, int shaft, int top, int bottom, char glyph)
{
    int first = building->shafts[shaft];
    sheet_fill(&building->sheet, (Span){{first, top}, {first + SHAFT - 1, bottom}}, glyph);
}

/* Ledges from just under one row down to the other. The top step is a whole jump, so that nobody
 * who comes up to a door hangs in the air in front of it. */
static void draw_steps(Building *building, int shaft, int upper, int lower)
{
    for (int row = upper; row < lower; row += STEP_ROWS - (lower - row == STEP_ROWS + 1)) {
        fill_shaft(building, shaft, row, row, '"');
        fill_shaft(building, shaft, row + 1, row + 1, '-');
    }
}

static void draw_stairs(Building *building, Cell at)
{
    Cell above = {at.column, at.row - 1};
    int upper = row_of(building, at, false), lower = row_of(building, at, true);
    bool has_stairs_up = layout_landing(building->layout, above)->has_stairs_down;
    int from = has_stairs_up ? row_of(building, above, true) : upper;
    fill_shaft(building, at.column, has_stairs_up ? from + 1 : upper - ROOM_DOOR_ROWS, lower, ' ');
    fill_shaft(building, at.column, lower, lower, '"');
    draw_steps(building, at.column, from, upper);
    draw_steps(building, at.column, upper, lower);
}

/* There always is one by a lock or a key, and where pebbles are needed. */
static bool has_checkpoint(const Building *building, Cell at)
{
    bool is_needed = building->draft->grade < SPARSE_GRADE || (at.column + at.row) % 2 ||
                     layout_branches(building->layout, at) > 2;
    for (Way way = WAY_LEFT; way <= WAY_RIGHT; way++) {
        const Hall *hall = layout_hall(building->layout, at, way);
        is_needed |=
            hall && (hall->holds || variant_in(building, hall)->room->trick == TRICK_THROW);
    }
    return is_needed;
}

static bool is_worn(const Building *building, Aim key)
{
    const Hall *hall = building->layout->halls;
    while (hall->holds != AIM_SET(key))
        hall++;
    return variant_in(building, hall)->is_worn;
}

static const char *name_of(const Building *building, Aim aim)
{
    if (aim >= AIM_PRIZE)
        return aim == AIM_PRIZE ? "Vault" : "Way out";
    if (aim == AIM_SECOND_KEY && is_worn(building, aim) == is_worn(building, AIM_KEY))
        return is_worn(building, aim) ? "Second key" : "Second lever";
    return is_worn(building, aim) ? "Key" : "Lever";
}

/* It is shown only for as long as it is of use. The sign stands by the lower door. */
static void add_direction(const Building *building, Cell at, Aim aim, Buffer *text)
{
    static const char *const WAYS[] = {NULL, "left", "right", "up", "down"};
    Way way = layout_landing(building->layout, at)->ways[aim];
    int door = building->doors[at.row][at.column][way == WAY_RIGHT];
    bool climbs = way < WAY_UP && door < row_of(building, at, true) - 1;
    buffer_printf(text, "{%s %s}%s: %s%s. ", aim == AIM_EXIT ? "after" : "until",
                  layout_signal(AIM_SET(aim)), name_of(building, aim), climbs ? "up and " : "",
                  WAYS[way]);
}

/* Wherever the way forks, before a key that is worn, and beyond one from which it leads straight
 * back. */
static void add_directions(const Building *building, Cell at, Buffer *text)
{
    const Layout *layout = building->layout;
    bool has_a_choice = layout_branches(layout, at) > 2;
    for (const Hall *hall = layout->halls; hall < layout->halls + layout->hall_count; hall++)
        has_a_choice |= hall->holds && !hall->back_locks && cell_equal(hall->to, at);
    AimSet last = 0;
    for (Aim aim = 0; aim < AIM_COUNT; aim++) {
        Way way = layout_landing(layout, at)->ways[aim];
        const Hall *hall = way ? layout_hall(layout, at, way) : NULL;
        bool is_next = hall && hall->holds == AIM_SET(aim) && variant_in(building, hall)->is_worn;
        has_a_choice |= is_next;
        if (!way || !has_a_choice)
            continue;
        add_direction(building, at, aim, text);
        buffer_puts(text, is_next ? "Somebody there wears it. " : "");
        last = AIM_SET(aim);
    }
    if (last && last != AIM_SET(AIM_EXIT))
        buffer_printf(text, "{after %s}Nothing more this way.", layout_signal(last));
}

/* There is one right in front of each door, so that nobody drops past it, or else one column back
 * from a step. With no stairs, the one of the door that leads onward serves for both. */
static void put_checkpoints(Building *building, Cell at)
{
    const int *doors = building->doors[at.row][at.column];
    const Hall *right = layout_hall(building->layout, at, WAY_RIGHT);
    int onward = right && cell_equal(right->from, at);
    int branches = layout_branches(building->layout, at) + cell_equal(at, building->layout->start);
    bool is_shared = are_level(doors) && branches == 2;
    for (int side = 0; side < 2; side++) {
        int row = are_level(doors) ? row_of(building, at, true) : doors[side];
        int back = row != doors[side];
        Cell cell = {building->shafts[at.column] + (side ? SHAFT - 1 - back : back), row};
        if (doors[side] && (!is_shared || side == onward))
            sheet_put(&building->sheet, cell, '!');
    }
}

static void furnish_landing(Building *building, Cell at)
{
    Sheet *sheet = &building->sheet;
    const Layout *layout = building->layout;
    Cell middle = {building->shafts[at.column] + SHAFT / 2, row_of(building, at, true)};
    if (has_checkpoint(building, at))
        put_checkpoints(building, at);
    Buffer text = {0};
    add_directions(building, at, &text);
    if (text.length)
        sheet_put(sheet, middle, sheet_letter(sheet, "sign text=\"%s\"", text.data));
    else if (cell_equal(at, layout->exit) && !cell_equal(at, layout->start))
        sheet_put(sheet, middle, '>');
    buffer_free(&text);
}

static void each_landing(Building *building, void (*draw)(Building *, Cell))
{
    for (Cell at = {0, 0}; at.row < LAYOUT_FLOORS; at.row++)
        for (at.column = 0; at.column < LAYOUT_SPAN; at.column++)
            if (layout_landing(building->layout, at)->is_used)
                draw(building, at);
}

static Sheet draw_as_it_is(const Draft *draft)
{
    Building building = {draft, &draft->layout};
    measure(&building);
    for (int i = 0; i < draft->layout.hall_count; i++)
        draw_hall(&building, &draft->layout.halls[i]);
    draw_yard(&building);
    each_landing(&building, draw_stairs);
    each_landing(&building, furnish_landing);
    if (draft->theme != THEME_MINE)
        sheet_open_sky(&building.sheet);
    return building.sheet;
}

Sheet building_draw(Draft *draft)
{
    Sheet sheet = draw_as_it_is(draft);
    while (sheet.is_spoilt && draft_thin(draft)) {
        sheet_free(&sheet);
        sheet = draw_as_it_is(draft);
    }
    return sheet;
}
