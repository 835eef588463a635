#include "view/effects.h"

#include "base/trig.h"

#include <string.h>

enum { EVENT_REACH = 12, SLIDE_DUST_TICKS = 12 };

/* Particles fan out evenly, and run through their glyphs as they age. */
typedef struct Burst {
    const char *glyphs;
    Pen pen;
    int count, life;
    double from, to; /* degrees, clockwise from the right */
    double speed, gravity;
    double lift; /* where they start, above the event */
} Burst;

static const Burst BURSTS[EVENT_COUNT] = {
    [EVENT_JUMP] = {",", PEN_DUST, 2, 9, 180, 360, 10, 0, 1},
    [EVENT_WALL_JUMP] = {",", PEN_DUST, 2, 10, 90, 270, 8, 0, 1},
    [EVENT_LAND] = {"o,", PEN_DUST, 2, 14, 180, 360, 16, 0, 1},
    [EVENT_SPRING] = {"'", PEN_MACHINE, 2, 14, 235, 305, 18, 0, 1},
    [EVENT_GEM] = {"*+", PEN_GEM, 4, 18, 45, 315, 16, 0, 0},
    [EVENT_CHECKPOINT] = {"*+", PEN_GOOD, 4, 26, 210, 330, 20, 40, 3},
    [EVENT_DEATH] = {"**+,", PEN_DANGER, 10, 28, 0, 324, 22, 25, 0},
    [EVENT_RESPAWN] = {"+", PEN_PLAYER, 4, 12, 45, 315, 20, 0, 2},
    [EVENT_WIN] = {"**++'", PEN_GEM, 12, 50, 200, 340, 32, 50, 2},
    [EVENT_STOMP] = {"*+", PEN_STRONG, 2, 14, 180, 360, 24, 0, 0},
    [EVENT_HURT] = {"*", PEN_STRONG, 2, 12, 225, 315, 20, 0, 0},
    [EVENT_KILL] = {"O*o,", PEN_DUST, 6, 24, 180, 360, 16, 20, 0},
    [EVENT_STRIKE] = {"*+", PEN_DANGER, 3, 9, 0, 240, 8, 0, 0},
    [EVENT_SHOT] = {"o,", PEN_DUST, 1, 12, 270, 270, 6, 0, 0},
    [EVENT_CRUMBLE] = {";,", PEN_DUST, 1, 24, 90, 90, 4, 60, 0},
    [EVENT_GATE] = {"*+", PEN_MACHINE, 2, 24, 180, 360, 9, 0, 0},
};

static const Burst SLIDE_DUST = {",", PEN_DUST, 1, 12, 270, 270, 2, 0, 5};

static void emit(Effects *effects, const Burst *burst, Vec position)
{
    for (int i = 0; i < burst->count && effects->count < EFFECTS_MAX_PARTICLES; i++) {
        double angle = burst->from + (burst->to - burst->from) * i / int_max(burst->count - 1, 1);
        double speed = burst->speed * (0.85 + 0.3 * random_unit(&effects->random));
        effects->particles[effects->count++] =
            (Particle){.position = {position.x, position.y - burst->lift},
                       .velocity = vec_scale(trig_degrees(angle), speed),
                       .burst = burst};
    }
}

static void age(Effects *effects)
{
    int kept = 0;
    for (int i = 0; i < effects->count; i++) {
        Particle particle = effects->particles[i];
        particle.velocity.y += particle.burst->gravity * TICK_SECONDS;
        particle.position = vec_add(particle.position, vec_scale(particle.velocity, TICK_SECONDS));
        if (++particle.age < particle.burst->life)
            effects->particles[kept++] = particle;
    }
    effects->count = kept;
}

void effects_tick(Effects *effects, const World *world, Rect window)
{
    age(effects);
    if (effects->tick == world->tally.tick)
        return;
    effects->tick = world->tally.tick;
    Rect near = rect_grow(window, EVENT_REACH, EVENT_REACH);
    LIST_EACH (Event, event, *world->events) {
        Cell cell = cell_at(event->position);
        if (rect_contains(near, cell.column, cell.row))
            emit(effects, &BURSTS[event->type], event->position);
    }
    bool slides = world->status == STATUS_PLAYING && world->player.sliding;
    if (slides && world->time % SLIDE_DUST_TICKS == 0)
        emit(effects, &SLIDE_DUST, world->player.body.position);
}

void effects_draw(const Effects *effects, const Stage *stage)
{
    for (int i = 0; i < effects->count; i++) {
        const Particle *particle = &effects->particles[i];
        const Burst *burst = particle->burst;
        char glyph = burst->glyphs[particle->age * (int)strlen(burst->glyphs) / burst->life];
        stage_draw_behind(stage, cell_at(particle->position), (uint32_t)glyph, burst->pen);
    }
}
