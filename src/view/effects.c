#include "view/effects.h"

#include "base/trig.h"

/* Particles move together, once a beat, so that a burst costs few changes of colour. */
#define BEAT_TICKS 6
#define EVENT_REACH 12
#define RING_GROWTH 3 /* in a beat */
#define SLIDE_DUST_TICKS (3 * BEAT_TICKS)

enum { RING_SIDES = 2, WHOLE_RING = 14 };

/* Particles fan out evenly. */
typedef struct Burst {
    const char *glyphs; /* one for each beat of a life */
    Pen pen;
    int count;
    double from, to; /* degrees, clockwise from the right */
    double speed, gravity;
    double lift; /* where they start, above the event */
    int arcs;    /* of a ring that grows round its one particle; or 0 */
} Burst;

static const Burst BURSTS[EVENT_COUNT] = {
    [EVENT_JUMP] = {",", PEN_DUST, 2, 180, 360, 12, 0, 1},
    [EVENT_WALL_JUMP] = {",,", PEN_DUST, 2, 90, 270, 10, 0, 1},
    [EVENT_LAND] = {"o,", PEN_DUST, 2, 180, 360, 18, 0, 1},
    [EVENT_SPRING] = {"''", PEN_MACHINE, 2, 225, 315, 20, 0, 1},
    [EVENT_GEM] = {"*+", PEN_GEM, 4, 45, 315, 20, 0, 0},
    [EVENT_CHECKPOINT] = {"**+", PEN_GOOD, 4, 210, 330, 20, 60, 3},
    [EVENT_DEATH] = {"***+,", PEN_DANGER, 10, 0, 324, 22, 25, 0},
    [EVENT_RESPAWN] = {"*+", PEN_PLAYER, 4, 45, 315, 22, 0, 2},
    [EVENT_WIN] = {"****+++'", PEN_GEM, 12, 200, 340, 30, 60, 2},
    [EVENT_STOMP] = {"*+", PEN_STRONG, 2, 180, 360, 24, 0, 0},
    [EVENT_HURT] = {"**", PEN_STRONG, 2, 225, 315, 22, 0, 0},
    [EVENT_KILL] = {"O*o,", PEN_DUST, 6, 180, 360, 16, 20, 0},
    [EVENT_STRIKE] = {"*+", PEN_DANGER, 3, 0, 240, 8, 0, 0},
    [EVENT_SHOT] = {"o", PEN_DUST, 1, 270, 270, 10, 0, 0},
    [EVENT_CRUMBLE] = {";;,", PEN_DUST, 1, 90, 90, 12, 60, 0},
    [EVENT_GATE] = {"**+", PEN_MACHINE, 2, 180, 360, 10, 0, 0},
    [EVENT_NOISE] = {"ooo", PEN_DUST, 1, .lift = 1, .arcs = WHOLE_RING},
};

static const Burst FOOTSTEP = {"o", PEN_DUST, 1, .lift = 1, .arcs = RING_SIDES};
static const Burst SLIDE_DUST = {",,", PEN_DUST, 1, 270, 270, 2, 0, 5};

static void fly(Particle *particle)
{
    const double seconds = BEAT_TICKS * TICK_SECONDS;
    particle->position = vec_add(particle->position, vec_scale(particle->velocity, seconds));
    particle->velocity.y += particle->burst->gravity * seconds;
}

static void emit(Effects *effects, const Burst *burst, Vec position)
{
    for (int i = 0; i < burst->count && effects->count < EFFECTS_MAX_PARTICLES; i++) {
        double angle = burst->from + (burst->to - burst->from) * i / int_max(burst->count - 1, 1);
        double speed = burst->speed * (0.85 + 0.3 * random_unit(&effects->random));
        Particle *particle = &effects->particles[effects->count++];
        *particle = (Particle){.position = {position.x, position.y - burst->lift},
                               .velocity = vec_scale(trig_degrees(angle), speed),
                               .burst = burst};
        fly(particle);
    }
}

static void age(Effects *effects)
{
    int kept = 0;
    for (int i = 0; i < effects->count; i++) {
        Particle particle = effects->particles[i];
        if (++particle.age % BEAT_TICKS == 0)
            fly(&particle);
        if (particle.burst->glyphs[particle.age / BEAT_TICKS])
            effects->particles[kept++] = particle;
    }
    effects->count = kept;
}

static const Burst *burst_of(const World *world, const Event *event)
{
    if (event->type == EVENT_NOISE)
        LIST_EACH (const Noise, noise, world->noises)
            if (noise->kind == NOISE_STEP && vec_distance(noise->position, event->position) == 0)
                return &FOOTSTEP;
    return &BURSTS[event->type];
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
            emit(effects, burst_of(world, event), event->position);
    }
    bool slides = world->status == STATUS_PLAYING && world->player.sliding;
    if (slides && world->time % SLIDE_DUST_TICKS == 0)
        emit(effects, &SLIDE_DUST, world->player.body.position);
}

/* A lean picture has only the ring's sides, which are the first two arcs. */
static void draw_ring(const Stage *stage, const Particle *particle)
{
    static const struct {
        Vec way;
        char glyph;
    } ARCS[WHOLE_RING] = {
        {{-1, 0}, '('},       {{1, 0}, ')'},       {{-0.9, -0.45}, '('},  {{0.9, -0.45}, ')'},
        {{-0.9, 0.45}, '('},  {{0.9, 0.45}, ')'},  {{-0.65, -0.75}, '('}, {{0.65, -0.75}, ')'},
        {{-0.65, 0.75}, '('}, {{0.65, 0.75}, ')'}, {{-0.25, -1}, '~'},    {{0.25, -1}, '~'},
        {{-0.25, 1}, '~'},    {{0.25, 1}, '~'},
    };
    int radius = RING_GROWTH * (1 + particle->age / BEAT_TICKS);
    for (int i = 0; i < (stage->lean ? RING_SIDES : particle->burst->arcs); i++) {
        Cell cell = cell_at(vec_add(particle->position, vec_scale(ARCS[i].way, radius)));
        stage_draw_behind(stage, cell, (uint32_t)ARCS[i].glyph, particle->burst->pen);
    }
}

void effects_draw(const Effects *effects, const Stage *stage)
{
    for (int i = 0; i < effects->count; i++) {
        const Particle *particle = &effects->particles[i];
        const Burst *burst = particle->burst;
        char glyph = burst->glyphs[particle->age / BEAT_TICKS];
        if (burst->arcs)
            draw_ring(stage, particle);
        else if (!stage->lean || burst->pen != PEN_DUST)
            stage_draw_behind(stage, cell_at(particle->position), (uint32_t)glyph, burst->pen);
    }
}
