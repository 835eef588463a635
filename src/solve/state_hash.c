#include "solve/state_hash.h"

#include "sim/reach.h"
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
static const Vec AREA = {4, 4};

/* The buckets of the watcher hash. */
#define POSE_POSITION 12.0
#define POSE_LOOK 30.0
#define POSE_PLATFORM 4.0

#define WATCH_MARGIN 6.0

/* Scripts wait for things that no hash shows, so time itself counts, but not for ever. */
enum { ROUSED_GRAINS = 3, LONGEST_ROUSED_TICKS = 6 * TICKS_PER_SECOND };
enum { SCRIPT_TICKS = 4 * TICKS_PER_SECOND, LONGEST_SCRIPT_TICKS = 180 * TICKS_PER_SECOND };

static uint64_t hash_vec(uint64_t hash, Vec vec, Vec size)
{
    return hash_int(hash_int(hash, int_round(vec.x / size.x)), int_round(vec.y / size.y));
}

static uint64_t hash_point(uint64_t hash, Vec point, double size)
{
    return hash_vec(hash, point, (Vec){size, size});
}

static uint64_t hash_platforms(uint64_t hash, const World *world, Box near, double grain)
{
    for (int i = 0; i < world->level->tracks.count; i++) {
        const Platform *platform = &world->terrain.platforms[i];
        if (box_overlaps(near, chart_sweep(platform->track))) {
            hash = hash_point(hash, (Vec){platform->box.left, platform->box.top}, grain);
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
    if (enemy->params.opaque)
        range = COARSE.reach.x;
    return fabs(offset.x) <= range + WATCH_MARGIN && fabs(offset.y) <= range;
}

static uint64_t hash_awareness(uint64_t hash, const World *world, const Enemy *enemy,
                               const Grain *grain)
{
    int roused_ticks = enemy->roused && (!enemy->kind->is_thing || enemy->params.opaque)
                           ? world->time - enemy->entered_tick
                           : 0;
    hash = hash_int(hash,
                    int_min(roused_ticks, LONGEST_ROUSED_TICKS) / (ROUSED_GRAINS * grain->ticks));
    hash = hash_int(hash, int_round(enemy->params.look / grain->look));
    return hash_int(hash, int_round(enemy->senses.suspicion / grain->suspicion));
}

static uint64_t hash_tallies(uint64_t hash, const World *world)
{
    hash = hash_int(hash_int(hash, world->held ? world->held->id : 0), world->player.air_jumps);
    return hash_int(hash_int(hash, world->pebbles), world->tally.spotted > 0);
}

static uint64_t hash_pebbles(uint64_t hash, const World *world, const Grain *grain)
{
    LIST_EACH (const Pebble, pebble, world->thrown)
        hash = hash_point(hash, pebble->body.position, 2 * grain->enemy);
    return hash_int(hash_tallies(hash, world), world->player_lit);
}

static uint64_t hash_enemies(uint64_t hash, const World *world, Box near, const Grain *grain)
{
    LIST_EACH (Enemy *const, each, world->enemies) {
        const Enemy *enemy = *each;
        if (box_overlaps(near, body_box(&enemy->body)) || watches_over(world, enemy)) {
            hash = hash_point(hash_string(hash, enemy->state), enemy->body.position, grain->enemy);
            hash = hash_number(hash_int(hash, enemy->body.facing), enemy->params.hp);
            hash = hash_int(hash, (enemy->recovering + grain->ticks - 1) / grain->ticks);
            hash = hash_awareness(hash, world, enemy, grain);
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
    hash = hash_int(hash_int(hash, player_can_jump(player)), player->air_jumps_used);
    hash = hash_int(hash, player_jump_wall(player, &world->terrain));
    hash = hash_pebbles(hash, world, grain);
    return hash_enemies(hash_platforms(hash, world, near, grain->platform), world, near, grain);
}

/* A back that is turned makes a state new, and so does a pebble in the air or a platform in reach.
 */
static uint64_t hash_watchers(uint64_t hash, const World *world)
{
    LIST_EACH (Enemy *const, each, world->enemies) {
        const Enemy *enemy = *each;
        if (watches_over(world, enemy)) {
            hash = hash_point(hash_string(hash, enemy->state), enemy->body.position, POSE_POSITION);
            hash = hash_int(hash, enemy->body.facing);
            hash = hash_int(hash, int_round(enemy->params.look / POSE_LOOK));
        }
    }
    LIST_EACH (const Pebble, pebble, world->thrown)
        hash = hash_int(hash, sign_of(pebble->body.velocity.x));
    Box near = box_inset(body_box(&world->player.body), -COARSE.reach.x, -COARSE.reach.y);
    return hash_platforms(hash, world, near, POSE_PLATFORM);
}

uint64_t state_script_hash(const World *world)
{
    const Director *director = &world->director;
    return director->hash ? director->hash(director->self, 0) : 0;
}

static uint64_t hash_scripts_and_time(uint64_t hash, const World *world)
{
    int time = world->level->script.name ? int_min(world->time, LONGEST_SCRIPT_TICKS) : 0;
    return hash_int(hash_word(hash, state_script_hash(world)), time / SCRIPT_TICKS);
}

StateHashes state_hashes(const World *world, const Latch *latch, uint64_t stage)
{
    return (StateHashes){
        .coarse_hash = hash_int(hash_scene(stage, world, &COARSE),
                                4 * latch->direction + latch->stance.sneaks),
        .area_hash = hash_tallies(hash_vec(stage, world->player.body.position, AREA), world),
        .watcher_hash = hash_watchers(stage, world),
    };
}

uint64_t state_exact_hash(const World *world, const Latch *latch, uint64_t stage)
{
    const Player *player = &world->player;
    Box near = box_inset(body_box(&player->body), -COARSE.reach.x, -COARSE.reach.y);
    uint64_t hash = hash_word(hash_scene(stage, world, &FINE), key_choice_hash(world, latch));
    hash = hash_crumbles(hash_word(hash, world->terrain.shape), world, near, &FINE);
    hash = hash_int(hash_scripts_and_time(hash, world), reach_usable(world) != NULL);
    return hash_int(hash_int(hash, player->hold.active), player->forced);
}
