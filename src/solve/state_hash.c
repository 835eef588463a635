#include "solve/state_hash.h"

#include "solve/chart.h"

/* The sizes of the buckets that things are sorted into. */
typedef struct {
    Vec position, velocity;
    double platform, enemy;
    int ticks;
    Vec reach; /* within which things count */
} Grain;

static const Grain FINE = {{0.5, 1}, {4, 8}, 0.5, 1, 10, {36, 24}};
static const Grain COARSE = {{2, 2}, {20, 30}, 2, 4, 40, {18, 14}};
static const Vec AREA = {4, 4};

#define STANDOFF_HEIGHT 6.0

enum { VISIT_TICKS = 30 };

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

static uint64_t hash_enemies(uint64_t hash, const World *world, Box near, const Grain *grain)
{
    LIST_EACH (Enemy *const, each, world->enemies) {
        const Enemy *enemy = *each;
        if (box_overlaps(near, body_box(&enemy->body))) {
            hash = hash_point(hash_string(hash, enemy->state), enemy->body.position, grain->enemy);
            hash = hash_number(hash_int(hash, enemy->body.facing), enemy->params.hp);
            hash = hash_int(hash, (enemy->recovering + grain->ticks - 1) / grain->ticks);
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

StateHashes state_hashes(const World *world, const Latch *latch, uint64_t stage)
{
    uint64_t area = hash_vec(stage, world->player.body.position, AREA);
    area = hash_standoff(area, world);
    return (StateHashes){
        .kin = hash_int(hash_scene(stage, world, &COARSE), latch->direction),
        .visit = hash_int(area, world->time / VISIT_TICKS),
        .area = area,
    };
}

uint64_t state_hash_twin(const World *world, const Latch *latch, uint64_t stage)
{
    const Player *player = &world->player;
    Box near = box_inset(body_box(&player->body), -COARSE.reach.x, -COARSE.reach.y);
    uint64_t twin = hash_word(hash_scene(stage, world, &FINE), key_choice_hash(world, latch));
    twin = hash_crumbles(hash_word(twin, world->terrain.shape), world, near, &FINE);
    return hash_int(hash_int(twin, player->hold.active), player->forced);
}
