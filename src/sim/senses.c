#include "sim/senses.h"

/* So that the sum of a whole number of ticks reaches 0 or 1. */
#define ROUNDING 1e-9

#define BEAM_WORK 30.0

enum { STRIDE_TICKS = 10 };

/* Far cheaper than working out a cone. */
static bool is_near(const Enemy *enemy, double range, Vec point)
{
    Vec offset = vec_sub(point, body_eyes(&enemy->body));
    return range > 0 && vec_dot(offset, offset) <= (range + 1) * (range + 1);
}

bool senses_find_light(const World *world, Vec point, const Body *body, double *work)
{
    const Terrain *terrain = &world->terrain;
    Vec middle = body ? body_centre(body) : point;
    double margin = body ? body->height / 2 : 0;
    bool lit = !world->level->dark;
    for (int i = 0; !lit && i < world->enemies.count; i++) {
        const Enemy *enemy = world->enemies.items[i];
        double range = enemy->params.light.range;
        if (range > 0 && is_near(enemy, range + margin, middle) && !enemy->dying) {
            Cone beam = enemy_beam(enemy);
            lit = body ? cone_sees_body(&beam, terrain, body) : cone_sees(&beam, terrain, point);
            *work += BEAM_WORK + vec_distance(beam.apex, middle) + terrain->opaque.count;
        }
    }
    return lit;
}

bool senses_lit(const World *world, Vec point)
{
    return senses_find_light(world, point, NULL, &(double){0});
}

bool senses_body_lit(const World *world, const Body *body)
{
    return senses_find_light(world, body->position, body, &(double){0});
}

double senses_range(const Enemy *enemy, bool lit)
{
    double range = enemy->params.vision.range;
    return lit ? range : lesser(range, enemy->params.vision.dark);
}

Cone senses_cone(const Enemy *enemy, bool lit)
{
    Cone cone = enemy_cone(enemy);
    cone.range = senses_range(enemy, lit);
    return cone;
}

bool senses_see_player(const World *world, const Enemy *enemy)
{
    const Body *body = &world->player.body;
    double range = senses_range(enemy, world->player_lit);
    if (world->status != STATUS_PLAYING ||
        !(is_near(enemy, range, body_eyes(body)) || is_near(enemy, range, body_ankles(body))))
        return false;
    Cone cone = senses_cone(enemy, world->player_lit);
    return !player_hidden(&world->player, &world->terrain) &&
           cone_sees_body(&cone, &world->terrain, body);
}

/* Other noises carry through rock. */
static bool hears_step(const World *world, const Enemy *enemy, Vec feet)
{
    return vec_distance(feet, enemy->body.position) <= enemy->params.step_hearing &&
           sight_clear(&world->terrain, vec_add(feet, (Vec){0, -PLAYER_HEIGHT / 2}),
                       body_eyes(&enemy->body));
}

bool senses_hear(const World *world, const Enemy *enemy, const Noise *noise)
{
    double hearing = enemy->params.hearing;
    if (hearing == 0 || noise->maker == enemy->id)
        return false;
    if (noise->kind == NOISE_STEP)
        return enemy->params.step_hearing > 0 && hears_step(world, enemy, noise->position);
    return vec_distance(noise->position, enemy->body.position) <=
           (noise->radius > 0 ? noise->radius : hearing);
}

void senses_make_footsteps(World *world)
{
    const Player *player = &world->player;
    Noise step = {player->body.position, NOISE_STEP};
    if (world_happened(world, EVENT_LAND)) {
        if (!player_hidden(player, &world->terrain))
            world_noise(world, (Noise){step.position, NOISE_LAND});
        return;
    }
    if (world->time < world->next_footstep || world->status != STATUS_PLAYING ||
        !player_is_running(player, &world->terrain))
        return;
    LIST_EACH (Enemy *const, enemy, world->enemies) {
        if (!(*enemy)->failed && senses_hear(world, *enemy, &step)) {
            world_noise(world, step);
            world->next_footstep = world->time + STRIDE_TICKS;
            return;
        }
    }
}

void senses_note_player(const World *world, Enemy *enemy, Vec position)
{
    enemy->senses.last_seen = position;
    enemy->senses.seen_tick = world->time;
}

void senses_set_suspicion(World *world, Enemy *enemy, double suspicion)
{
    Senses *senses = &enemy->senses;
    senses->suspicion = suspicion > 1 - ROUNDING ? 1 : suspicion < ROUNDING ? 0 : suspicion;
    if (senses->suspicion == 1 && !senses->has_spotted) {
        world->tally.spotted++;
        world_emit(world, EVENT_SPOTTED, body_eyes(&enemy->body));
    }
    senses->has_spotted = senses->suspicion == 1 || (senses->has_spotted && senses->suspicion > 0);
}

void senses_look(World *world, Enemy *enemy)
{
    Senses *senses = &enemy->senses;
    bool saw = senses->sees, is_firm = senses->is_firm;
    senses->is_firm = false;
    senses->sees = !enemy->failed && senses_see_player(world, enemy);
    if (senses->sees)
        senses_note_player(world, enemy, world->player.body.position);
    if (senses->sees && !saw)
        world_emit(world, EVENT_SEEN, body_eyes(&enemy->body));
    if (world->level->rules->no_stealth || (!senses->sees && (senses->suspicion == 0 || is_firm)))
        return;
    double seconds = senses->sees ? enemy->params.notice : enemy->params.forget;
    double change = seconds > 0 ? TICK_SECONDS / seconds : 1;
    senses_set_suspicion(world, enemy, senses->suspicion + (senses->sees ? change : -change));
}
