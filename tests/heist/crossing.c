#include "crossing.h"

#include "heist/layout.h"
#include "sim/signals.h"

#include <string.h>

enum { PASSAGE = 8, LONGEST_RUSH = 8 * TICKS_PER_SECOND, JUMP_TICKS = 20 };

Variant variant_lightest(const Room *room)
{
    return (Variant){room, .grade = room->grade, .gem = -1};
}

Variant variant_heaviest(const Room *room)
{
    Variant variant = {room, true, HEIST_GRADES, EXTRAS_PRESENT,
                       .gem = room->level->gems.count - 1};
    for (int part = 0; part < ROOM_MAX_PARTS; part++) {
        variant.picks[part] = int_max((int)strlen(room->either[part].text) - 1, 0);
        variant.stretch[part] = ROOM_MAX_STRETCH;
    }
    return variant;
}

static void replace(Sheet *sheet, char glyph, char with)
{
    for (int i = 0; i < sheet->columns * sheet->rows; i++)
        if (sheet->glyphs[i] == glyph)
            sheet->glyphs[i] = with;
}

static void remove_kind(Sheet *sheet, const char *kind)
{
    for (int i = 0; i < sheet->legend.count; i++)
        if (strncmp(sheet->legend.items[i], kind, strlen(kind)) == 0)
            replace(sheet, sheet_letter(sheet, "%s", sheet->legend.items[i]), ' ');
}

/* Fills in the rows under the openings. */
static void fill_tunnels(Sheet *sheet, const Room *room)
{
    int floor = int_max(room->level->start.row, room->exit_row) + 1;
    for (int i = floor * sheet->columns; i < sheet->columns * sheet->rows; i++)
        sheet->glyphs[i] = '#';
}

static void remove_trick(Sheet *sheet, const Room *room)
{
    switch (room->trick) {
    case TRICK_LEDGES: replace(sheet, '-', ' '); break;
    case TRICK_TUNNEL: fill_tunnels(sheet, room); break;
    case TRICK_RIDE:
        replace(sheet, '*', ' ');
        remove_kind(sheet, "platform");
        break;
    default: break;
    }
    replace(sheet, '"', ' ');
}

static void draw_passage(Sheet *sheet, bool on_right, int row, char end)
{
    int first = on_right ? sheet->columns - PASSAGE : 0;
    sheet_fill(sheet, (Span){{first, row - ROOM_DOOR_ROWS + 1}, {first + PASSAGE - 1, row}}, ' ');
    sheet_fill(sheet, (Span){{first, row}, {first + PASSAGE - 1, row}}, '"');
    sheet_put(sheet, (Cell){first + PASSAGE / 2, row}, end);
}

Run *crossing_open(const Crossing *crossing)
{
    const Variant *variant = &crossing->variant;
    const Room *room = variant->room;
    Sheet sheet = sheet_create(variant_columns(variant) + 2 * PASSAGE, room->level->rows);
    variant_stamp(variant, &sheet, (Cell){PASSAGE, 0});
    if (crossing->is_bare)
        remove_trick(&sheet, room);
    if (crossing->is_bare || crossing->no_tools) {
        remove_kind(&sheet, "dust");
        remove_kind(&sheet, "bucket");
    }
    draw_passage(&sheet, variant->is_mirrored, room->level->start.row,
                 crossing->is_backward ? '>' : '@');
    draw_passage(&sheet, !variant->is_mirrored, room->exit_row, crossing->is_backward ? '@' : '>');
    bool is_dark = room->level->dark && !(crossing->is_bare && room->trick == TRICK_DARK);
    Buffer text = {0};
    buffer_printf(&text, "dark = %s\n%s%s", is_dark ? "true" : "false",
                  crossing->is_bare ? "pebbles = 0\n" : "",
                  room_is_vault(room) ? "goal = " SIGNAL_TAKEN "\n" : "");
    sheet_write(&sheet, &text);
    sheet_free(&sheet);
    Replay replay = {.level = {memory_string(room->level->path), text.data}};
    if (crossing->is_backward)
        LIST_PUSH(replay.signals, memory_string(SIGNAL_TAKEN));
    folders_add_stock(&replay.library);
    Error error;
    Run *run = run_start(&replay, stderr, &error);
    if (!run || run->faults.count)
        fatal_error(run ? run->faults.items[0].text : error.text);
    return run;
}

static void watch_win(World *world, const ButtonList *win, Answer *answer)
{
    answer->highest = answer->lowest = world->level->start.row;
    LIST_EACH (const Buttons, buttons, *win) {
        world_step(world, *buttons);
        int row = cell_of_feet(world->player.body.position).row;
        answer->throws |= world_happened(world, EVENT_THROW);
        answer->carries |= world->held != NULL;
        if (world->player.body.on_ground) {
            answer->highest = int_min(answer->highest, row);
            answer->lowest = int_max(answer->lowest, row);
        }
    }
    answer->takes_down = world->tally.takedowns > 0;
    answer->ticks = world->status == STATUS_WON && !world->tally.spotted ? win->count : 0;
}

Answer crossing_solve(const Crossing *crossing, int pace, int64_t effort)
{
    Run *run = crossing_open(crossing);
    Search *search = search_open(
        run->world, &(SolveOptions){.pace = pace,
                                    .memory = (size_t)12 << 20,
                                    .effort = effort,
                                    .in_legs = true,
                                    .gems = true,
                                    .sighted = true,
                                    .unseen = true,
                                    .no_takedown = crossing->no_takedown,
                                    .no_throw = crossing->no_throw,
                                    .no_sneak = crossing->is_bare &&
                                                crossing->variant.room->trick == TRICK_SNEAK});
    while (search_work(search))
        continue;
    const Solution *solution = search_solution(search);
    Answer answer = {.effort = solution->counts.ticks, .is_blocked = solution->blocked};
    ButtonList win = {0};
    solution_copy_buttons(solution, &win);
    search_close(search);
    watch_win(run->world, &win, &answer);
    LIST_FREE(win);
    run_close(run);
    return answer;
}

bool crossing_is_possible(const Crossing *crossing)
{
    enum { SLOWEST = 20, QUICKEST = 16, EFFORT = 8000 };
    for (int pace = SLOWEST; pace >= QUICKEST; pace--)
        if (crossing_solve(crossing, pace, EFFORT).ticks)
            return true;
    return false;
}

bool crossing_is_rushed(const Crossing *crossing, int wait)
{
    Run *run = crossing_open(crossing);
    World *world = run->world;
    const Body *player = &world->player.body;
    Buttons onward =
        crossing->is_backward != crossing->variant.is_mirrored ? BUTTON_LEFT : BUTTON_RIGHT;
    for (int tick = 0; tick < wait; tick++)
        world_step(world, 0);
    for (int tick = 0, jump = 0;
         tick < LONGEST_RUSH && world->status == STATUS_PLAYING && !world->tally.spotted; tick++) {
        bool is_stopped = tick && player->on_ground && player->position.x == player->start.x;
        jump = is_stopped && !jump ? JUMP_TICKS : int_max(jump - 1, 0);
        world_step(world, onward | BUTTON_CAREFUL | (tick % 2 ? BUTTON_USE : 0) |
                              (jump ? BUTTON_JUMP : 0));
    }
    bool is_rushed = world->status == STATUS_WON && !world->tally.spotted;
    run_close(run);
    return is_rushed;
}
