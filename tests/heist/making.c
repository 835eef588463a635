#include "making.h"

#include "run/run.h"
#include "sim/signals.h"

#include <string.h>

/* Well within what the smallest usual screen shows around the player. */
enum { IN_VIEW_COLUMNS = 10, IN_VIEW_ROWS = 9 };

RoomNames heist_rooms(const Replay *heist)
{
    RoomNames rooms = {0};
    const char *at = strchr(strstr(heist->level.data, "\n# Grade "), ':') + 1;
    for (int length; *at == ' ' && rooms.count < LAYOUT_MAX_HALLS; at += length) {
        length = (int)strcspn(++at, " \n");
        snprintf(rooms.names[rooms.count++], sizeof rooms.names[0], "%.*s", length, at);
    }
    return rooms;
}

bool rooms_repeat(const RoomNames *rooms)
{
    for (int i = 0; i < rooms->count; i++)
        for (int j = 0; j < i; j++)
            if (strcmp(rooms->names[i], rooms->names[j]) == 0)
                return true;
    return false;
}

bool rooms_share_half(const RoomNames *a, const RoomNames *b)
{
    int lengths[LAYOUT_MAX_HALLS + 1][LAYOUT_MAX_HALLS + 1] = {0};
    for (int i = 1; i <= a->count; i++)
        for (int j = 1; j <= b->count; j++)
            lengths[i][j] = strcmp(a->names[i - 1], b->names[j - 1]) == 0
                                ? lengths[i - 1][j - 1] + 1
                                : int_max(lengths[i - 1][j], lengths[i][j - 1]);
    return 2 * lengths[a->count][b->count] >= int_max(a->count, b->count);
}

static void count_things(const Run *run, Walkthrough *walk)
{
    const Level *level = run->level;
    *walk = (Walkthrough){.theme = level->theme, .gems = level->gems.count, .par = level->par};
    LIST_EACH (Enemy *const, enemy, run->world->enemies)
        walk->enemies += !(*enemy)->kind->is_thing;
    for (int i = 0; i < level->columns * level->rows; i++)
        walk->checkpoints += level->tiles[i] == TILE_CHECKPOINT;
}

/* The keys whose locks are close by and still shut, or with `anywhere`, all that have locks. */
static AimSet locks_in(const World *world, bool anywhere)
{
    AimSet locks = 0;
    Cell feet = cell_of_feet(world->player.body.position);
    LIST_EACH (const Gate, gate, world->level->gates) {
        bool is_shown = gate->signal && !signal_is_raised(world, gate->signal) &&
                        abs(gate->cell.column - feet.column) <= IN_VIEW_COLUMNS &&
                        abs(gate->cell.row - feet.row) <= IN_VIEW_ROWS;
        for (Aim key = AIM_KEY; key < AIM_PRIZE && gate->signal; key++)
            if ((anywhere || is_shown) && strcmp(gate->signal, layout_signal(AIM_SET(key))) == 0)
                locks |= AIM_SET(key);
    }
    return locks;
}

static int index_of(const Level *level, Cell cell)
{
    return int_clamp(cell.row, 0, level->rows - 1) * level->columns + cell.column;
}

static bool is_shut_behind(const World *world, const bool *passed)
{
    LIST_EACH (const Gate, gate, world->level->gates)
        if (gate->close && passed[index_of(world->level, gate->cell)] &&
            terrain_tile(&world->terrain, gate->cell.column, gate->cell.row) == TILE_GATE)
            return true;
    return false;
}

Walkthrough heist_walk(const Replay *heist)
{
    Walkthrough walk = {0};
    Replay start = replay_copy_start(heist, heist->library.scripts.count);
    Run *run = run_start(&start, stderr, &(Error){0});
    if (!run)
        return walk;
    count_things(run, &walk);
    World *world = run->world;
    size_t cells = (size_t)run->level->columns * (size_t)run->level->rows;
    bool *passed = memory_zeroed(cells, sizeof(bool)),
         *outside = memory_zeroed(cells, sizeof(bool));
    AimSet locks = locks_in(world, true), shown = 0;
    Buttons pressed = 0;
    for (int tick = 1; tick <= tape_length(&heist->tape); tick++) {
        pressed |= tape_buttons(&heist->tape, tick);
        world_step(world, tape_buttons(&heist->tape, tick));
        int cell = index_of(run->level, cell_of_feet(world->player.body.position));
        AimSet shut = 0;
        for (Aim key = AIM_KEY; key < AIM_PRIZE; key++)
            shut |= signal_is_raised(world, layout_signal(AIM_SET(key))) ? 0 : AIM_SET(key);
        shown |= locks_in(world, false);
        outside[cell] |= (locks & shut) != 0;
        if (signal_is_raised(world, SIGNAL_TAKEN))
            walk.has_loop |= outside[cell] && is_shut_behind(world, passed);
        else
            passed[cell] = true;
    }
    walk.shows_locks = locks && shown == locks;
    walk.seconds = world->tally.tick * TICK_SECONDS;
    walk.is_won_unseen = world->status == STATUS_WON && !world->tally.spotted &&
                         !world->tally.deaths && !(pressed & (BUTTON_ASSIST | BUTTON_RETRY)) &&
                         !run->faults.count;
    free(passed);
    free(outside);
    run_close(run);
    return walk;
}
