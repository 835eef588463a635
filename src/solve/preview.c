#include "solve/preview.h"

#include "sim/senses.h"

#define HEAD_MARGIN 0.25

static void copy_platforms(Preview *preview, const Platform *real)
{
    Body *body = &preview->world.player.body;
    preview->platforms.count = 0;
    for (int i = 0; i < preview->world.level->tracks.count; i++)
        LIST_PUSH(preview->platforms, real[i]);
    Platform *copies = preview->world.terrain.platforms = preview->platforms.items;
    if (body->riding && body->riding->track)
        body->riding = &copies[body->riding - real];
    if (body->dropped && body->dropped->track)
        body->dropped = &copies[body->dropped - real];
}

/* Enemies are taken to keep their speed across, for the `ticks` since the preview began. */
static bool lands_on_a_head(const World *world, int ticks)
{
    const Body *player = &world->player.body;
    if (player->position.y <= player->start.y)
        return false;
    LIST_EACH (Enemy *const, each, world->enemies) {
        const Enemy *enemy = *each;
        Vec moved = {enemy->body.velocity.x * ticks * TICK_SECONDS, 0};
        Box box = box_inset(box_shift(body_box(&enemy->body), moved), -HEAD_MARGIN, 0);
        if ((enemy->params.stomp == STOMP_HURT || enemy->params.stomp == STOMP_BOUNCE) &&
            player->start.y <= box.top + SKIN && box_overlaps(box, body_box(player)))
            return true;
    }
    return false;
}

static bool touches_gem_or_exit(const World *world)
{
    Span span = span_of(body_box(&world->player.body));
    for (int row = span.first.row; row <= span.last.row; row++) {
        for (int column = span.first.column; column <= span.last.column; column++) {
            Tile tile = terrain_tile(&world->terrain, column, row);
            if (tile == TILE_GEM || tile == TILE_EXIT)
                return true;
        }
    }
    return false;
}

/* Whoever sees the player at the end is taken to have done so for all of those ticks, or for half
 * of them if that is new. */
static double suspicion_after(const World *guess, int ticks)
{
    double most = 0;
    LIST_EACH (Enemy *const, each, guess->enemies) {
        const Enemy *enemy = *each;
        double suspicion = enemy->senses.suspicion;
        double seconds = ticks * TICK_SECONDS / (enemy->senses.sees ? 1 : 2);
        if (senses_see_player(guess, enemy))
            suspicion += seconds / greater(enemy->params.notice, TICK_SECONDS);
        most = greater(most, suspicion);
    }
    return lesser(most, 1);
}

static bool is_heard_running(const World *guess)
{
    Noise step = {guess->player.body.position, NOISE_STEP};
    for (int i = 0; i < guess->enemies.count && player_is_running(&guess->player, &guess->terrain);
         i++)
        if (senses_hear(guess, guess->enemies.items[i], &step))
            return true;
    return false;
}

static void move_player(Preview *preview, Action key, int ticks)
{
    World *guess = &preview->world;
    for (int tick = 0; tick < ticks && guess->status == STATUS_PLAYING; tick++) {
        world_step_player(guess,
                          key_choice_buttons(guess, &preview->latch, tick ? ACTION_NONE : key));
        if (lands_on_a_head(guess, tick + 1)) {
            player_bounce(&guess->player, &guess->terrain);
            return;
        }
        if (touches_gem_or_exit(guess))
            return;
    }
}

void preview_play(Preview *preview, const World *world, const Latch *latch, Action key, int ticks)
{
    World *guess = &preview->world;
    *guess = *world;
    guess->events = &preview->events;
    guess->pebbles -= key == ACTION_THROW && !world->held;
    preview->latch = *latch;
    preview->aim = key_choice_aim(world, key);
    copy_platforms(preview, world->terrain.platforms);
    move_player(preview, key, ticks);
    guess->player_lit = senses_body_lit(guess, &guess->player.body);
    preview->is_heard = is_heard_running(guess);
    preview->suspicion = suspicion_after(guess, ticks);
}

void preview_free(Preview *preview)
{
    LIST_FREE(preview->platforms);
    LIST_FREE(preview->events);
}
