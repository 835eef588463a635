#include "solve/state_hash.h"

#include "solve/chart.h"

/* The sizes of the buckets that things are sorted into. */
typedef struct {
    Vec position, velocity;
    double platform, enemy;
    double look, suspicion;
    int ticks;
    Vec reach; /* within which things count */
} Grain;

static const Grain FINE = {{0.5, 1}, {4, 8}, 0.5, 1, 5, 0.2, 10, {36, 24}};
static const Grain COARSE = {{2, 2}, {20, 30}, 2, 4, 20, 0.6, 40, {18, 14}};
static const Vec AREA = {4, 4}, BOUT = {16, 32};

#define STANDOFF_HEIGHT 6.0
#define WATCH_MARGIN 6.0

enum { VISIT_TICKS = 30 };

/* Scripts wait for things that no hash shows, so time itself counts, but not for ever. */
enum { MIND_GRAINS = 3, LONGEST_MOOD_TICKS = 6 * TICKS_PER_SECOND };
enum { PLOT_TICKS = 4 * TICKS_PER_SECOND, LONGEST_PLOT_TICKS = 180 * TICKS_PER_SECOND };

static uint64_t hash_vec(uint64_t hash, Vec vec, Vec size)
{
    return hash_int(hash_int(hash, int_round(vec.x / size.x)), int_round(vec.y / size.y));
}

static uint64_t hash_point(uint64_t hash, Vec point, double size)
{
    return hash_vec(hash, point, (Vec){size, size});
}

static uint64_t hash_platforms(uint64_t hash, const World *world, Box near, const Grain *grain)
{
    for (int i = 0; i < world->level->tracks.count; i++) {
        const Platform *platform = &world->terrain.platforms[i];
        if (box_overlaps(near, chart_sweep(platform->track))) {
            hash = hash_point(hash, (Vec){platform->box.left, platform->box.top}, grain->platform);
            hash = hash_int(hash, 3 * sign_of(platform->moved.x) + sign_of(platform->moved.y));
        }
    }
    return hash;
}

/* Whether the player is within its sight or its light, or nearly, whichever way it faces. */
static bool watches_over(const World *world, const Enemy *enemy)
{
    double range = greater(enemy->params.vision.range, enemy->params.light.range);
    Vec offset = vec_sub(enemy->body.position, world->player.body.position);
    return fabs(offset.x) <= range + WATCH_MARGIN && fabs(offset.y) <= range;
}

static uint64_t hash_mind(uint64_t hash, const World *world, const Enemy *enemy, const Grain *grain)
{
    int mood = enemy->roused && !enemy->kind->is_thing ? world->time - enemy->entered_tick : 0;
    hash = hash_int(hash, int_min(mood, LONGEST_MOOD_TICKS) / (MIND_GRAINS * grain->ticks));
    hash = hash_int(hash, int_round(enemy->params.look / grain->look));
    return hash_int(hash, int_round(enemy->senses.suspicion / grain->suspicion));
}

static uint64_t hash_means(uint64_t hash, const World *world)
{
    return hash_int(hash_int(hash, world->pebbles), world->tally.spotted > 0);
}

static uint64_t hash_pebbles(uint64_t hash, const World *world, const Grain *grain)
{
    LIST_EACH (const Pebble, pebble, world->thrown)
        hash = hash_point(hash, pebble->body.position, 2 * grain->enemy);
    return hash_int(hash_means(hash, world), world->player_lit);
}

static uint64_t hash_enemies(uint64_t hash, const World *world, Box near, const Grain *grain)
{
    LIST_EACH (Enemy *const, each, world->enemies) {
        const Enemy *enemy = *each;
        if (box_overlaps(near, body_box(&enemy->body)) || watches_over(world, enemy)) {
            hash = hash_point(hash_string(hash, enemy->state), enemy->body.position, grain->enemy);
            hash = hash_number(hash_int(hash, enemy->body.facing), enemy->params.hp);
            hash = hash_int(hash, (enemy->recovering + grain->ticks - 1) / grain->ticks);
            hash = hash_mind(hash, world, enemy, grain);
        }
    }
    LIST_EACH (const Shot, shot, world->shots) {
        Vec at = shot->position;
        if (box_overlaps(near, (Box){at.x, at.y, at.x, at.y}))
            hash = hash_point(hash, at, 2 * grain->enemy);
    }
    return hash;
}

/* A sum, because the order in which rock was cracked makes no difference. */
static uint64_t hash_crumbles(uint64_t hash, const World *world, Box near, const Grain *grain)
{
    uint64_t sum = 0;
    LIST_EACH (const Crumble, crumble, world->crumbles) {
        Cell cell = crumble->cell;
        uint64_t tile = terrain_tile(&world->terrain, cell.column, cell.row);
        int left = int_max(crumble->due - world->time, 0);
        if (box_overlaps(near, cell_box(cell)))
            sum += hash_int(hash_point(tile, cell_centre(cell), 1), left / grain->ticks);
    }
    return hash_word(hash, sum);
}

static uint64_t hash_scene(uint64_t hash, const World *world, const Grain *grain)
{
    const Player *player = &world->player;
    Box near = box_inset(body_box(&player->body), -grain->reach.x, -grain->reach.y);
    hash = hash_vec(hash, player->body.position, grain->position);
    hash = hash_vec(hash, player_velocity(player), grain->velocity);
    hash = hash_int(hash, player_can_jump(player));
    hash = hash_int(hash, player_jump_wall(player, &world->terrain));
    hash = hash_pebbles(hash, world, grain);
    return hash_enemies(hash_platforms(hash, world, near, grain), world, near, grain);
}

/* Which side each enemy nearby is on, and whether it is roused: having got past one is news. */
static uint64_t hash_standoff(uint64_t hash, const World *world)
{
    const Body *player = &world->player.body;
    Box near = box_inset(body_box(player), -COARSE.reach.x, -STANDOFF_HEIGHT);
    unsigned kinds = 0;
    LIST_EACH (Enemy *const, each, world->enemies) {
        const Enemy *enemy = *each;
        if (box_overlaps(near, body_box(&enemy->body)))
            kinds |= 1U << (2 * (enemy->body.position.x < player->position.x) + enemy->roused);
    }
    return hash_word(hash, kinds);
}

/* Who watches over the place, and which way: a back that is turned is news, and so is darkness.
 * It is 0 if nobody does. */
static uint64_t hash_watch(const World *world)
{
    uint64_t hash = 0;
    LIST_EACH (Enemy *const, each, world->enemies) {
        const Enemy *enemy = *each;
        if (watches_over(world, enemy))
            hash = hash_int(hash_int(hash_int(hash, enemy->id), enemy->body.facing), enemy->roused);
    }
    return hash;
}

uint64_t state_hash_plot(const World *world)
{
    const Director *director = &world->director;
    return director->hash ? director->hash(director->self, 0) : 0;
}

static uint64_t hash_story(uint64_t hash, const World *world)
{
    int time = world->level->script.name ? int_min(world->time, LONGEST_PLOT_TICKS) : 0;
    return hash_int(hash_word(hash, state_hash_plot(world)), time / PLOT_TICKS);
}

StateHashes state_hashes(const World *world, const Latch *latch, uint64_t stage)
{
    uint64_t area = hash_vec(stage, world->player.body.position, AREA);
    area = hash_standoff(area, world);
    uint64_t watch = hash_watch(world), stakes = hash_means(watch, world);
    uint64_t bout = hash_vec(hash_word(stage, stakes), world->player.body.position, BOUT);
    area = hash_word(area, stakes);
    return (StateHashes){
        .kin = hash_int(hash_scene(stage, world, &COARSE), latch->direction),
        .visit = hash_int(area, world->time / VISIT_TICKS),
        .area = area,
        .bout = watch ? hash_int(bout, world->time / TICKS_PER_SECOND) : 0,
    };
}

uint64_t state_hash_twin(const World *world, const Latch *latch, uint64_t stage)
{
    const Player *player = &world->player;
    Box near = box_inset(body_box(&player->body), -COARSE.reach.x, -COARSE.reach.y);
    uint64_t twin = hash_word(hash_scene(stage, world, &FINE), key_choice_hash(world, latch));
    twin = hash_crumbles(hash_word(twin, world->terrain.shape), world, near, &FINE);
    twin = hash_story(twin, world);
    return hash_int(hash_int(twin, player->hold.active), player->forced);
}
