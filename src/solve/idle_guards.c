#include "solve/idle_guards.h"

#include "sim/roster.h"
#include "sim/senses.h"

#define MEETING_GAP 3.0 /* within which a guard is in the player's way */

enum { SAMPLE_TICKS = 6, WATCH_TICKS = 30 * TICKS_PER_SECOND };

IdleGuards idle_guards_open(const World *world)
{
    IdleGuards idle = {0};
    LIST_EACH (Enemy *const, enemy, world->enemies) {
        const Params *params = &(*enemy)->params;
        if (!(*enemy)->kind->is_thing && !params->signal &&
            (params->vision.range > 0 || params->touch == TOUCH_KILL))
            LIST_PUSH(idle.ids, (*enemy)->id);
    }
    return idle;
}

void idle_guards_close(IdleGuards *idle)
{
    LIST_FREE(idle->ids);
    LIST_FREE(idle->route);
}

static bool finds_player(const World *world, const Enemy *guard)
{
    const Body *player = &world->player.body;
    return senses_see_player(world, guard) ||
           (box_overlaps(box_inset(body_box(player), -MEETING_GAP, -MEETING_GAP),
                         body_box(&guard->body)) &&
            sight_clear(&world->terrain, body_centre(player), body_centre(&guard->body)));
}

static void clear_finders(IdleGuards *idle, const World *world)
{
    int kept = 0;
    LIST_EACH (const int, id, idle->ids) {
        const Enemy *guard = roster_find(world, *id);
        if (!guard || !finds_player(world, guard))
            idle->ids.items[kept++] = *id;
    }
    idle->ids.count = kept;
}

void idle_guards_follow(IdleGuards *idle, const World *world)
{
    clear_finders(idle, world);
    if (world->time % SAMPLE_TICKS == 0)
        LIST_PUSH(idle->route, world->player.body);
}

bool idle_guards_watch(IdleGuards *idle, const World *world, int ticks)
{
    /* The copy is only read. Lamps can be lit and carried, so darkness excuses nobody. */
    World supposed = *world;
    supposed.status = STATUS_PLAYING;
    supposed.player_lit = true;
    for (int i = 0; ticks % SAMPLE_TICKS == 0 && i < idle->route.count; i++) {
        supposed.player.body = idle->route.items[i];
        clear_finders(idle, &supposed);
    }
    if (idle->ids.count && ticks < WATCH_TICKS)
        return true;
    idle->route.count = 0;
    return false;
}

void idle_guards_remove(const IdleGuards *idle, World *world)
{
    LIST_EACH (const int, id, idle->ids)
        roster_remove(world, roster_find(world, *id));
}
