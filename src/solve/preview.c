#include "solve/preview.h"

#include "sim/carry.h"

static void copy_platforms(Preview *preview, const Platform *real)
{
    Body *body = &preview->world.player.body;
    preview->platforms.count = 0;
    for (int i = 0; i < preview->world.level->tracks.count; i++)
        LIST_PUSH(preview->platforms, real[i]);
    Platform *copies = preview->world.terrain.platforms = preview->platforms.items;
    if (body->riding)
        body->riding = &copies[body->riding - real];
    if (body->dropped)
        body->dropped = &copies[body->dropped - real];
}

static void step(World *world, Buttons buttons)
{
    Terrain *terrain = &world->terrain;
    Body *body = &world->player.body;
    world->buttons = buttons;
    world->tally.tick++;
    terrain_move_platforms(terrain, ++world->time);
    body->start = body->position;
    bool crushed = !carry_body(body, terrain, true);
    if (!crushed)
        player_step(&world->player, terrain, buttons);
    if (crushed || body_spiked(body, terrain) || body_fell_out(body, terrain))
        world->status = STATUS_DEAD;
}

void preview_play(Preview *preview, const World *world, const Latch *latch, Action key, int ticks)
{
    World *guess = &preview->world;
    *guess = *world;
    preview->latch = *latch;
    copy_platforms(preview, world->terrain.platforms);
    for (int tick = 0; tick < ticks && guess->status == STATUS_PLAYING; tick++)
        step(guess, hands_buttons(guess, &preview->latch, tick ? ACTION_NONE : key));
}

void preview_free(Preview *preview)
{
    LIST_FREE(preview->platforms);
}
