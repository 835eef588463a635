#include "sim/crowd.h"

#define SQUARE 8.0 /* the side of one square of the grid */

typedef struct {
    Enemy *enemy;
    Vec centre;
    int next; /* in the same bucket, or -1 */
} Member;

typedef struct {
    Enemy *enemy;
    double distance; /* squared */
} Neighbour;

struct Crowd {
    LIST(Member) members; /* the first so many of the enemies */
    IndexList buckets;    /* a power of two */
    LIST(Neighbour) neighbours;
    EnemyList found;
};

Crowd *crowd_create(void)
{
    return memory_zeroed(1, sizeof(Crowd));
}

void crowd_destroy(Crowd *crowd)
{
    free(crowd->members.items);
    free(crowd->buckets.items);
    free(crowd->neighbours.items);
    free(crowd->found.items);
    free(crowd);
}

void crowd_forget(Crowd *crowd)
{
    crowd->members.count = crowd->buckets.count = 0;
}

static int square_of(double coordinate)
{
    return int_floor(coordinate / SQUARE);
}

static int *bucket_at(const Crowd *crowd, int x, int y)
{
    return &crowd->buckets
                .items[((unsigned)x + 1297U * (unsigned)y) & ((unsigned)crowd->buckets.count - 1)];
}

static void enrol(Crowd *crowd, const EnemyList *enemies)
{
    if (!crowd->buckets.count)
        while (crowd->buckets.count < 2 * enemies->count ||
               (crowd->buckets.count & (crowd->buckets.count - 1)))
            LIST_PUSH(crowd->buckets, -1);
    for (int i = crowd->members.count; i < enemies->count; i++) {
        Vec centre = body_centre(&enemies->items[i]->body);
        int *bucket = bucket_at(crowd, square_of(centre.x), square_of(centre.y));
        LIST_PUSH(crowd->members, (Member){enemies->items[i], centre, *bucket});
        *bucket = i;
    }
}

static void consider(Crowd *crowd, const Member *member, Vec centre, double radius)
{
    Vec offset = vec_sub(member->centre, centre);
    if (vec_dot(offset, offset) <= radius * radius && !member->enemy->dying)
        LIST_PUSH(crowd->neighbours, (Neighbour){member->enemy, vec_dot(offset, offset)});
}

static void gather(Crowd *crowd, Vec centre, double radius)
{
    int left = square_of(centre.x - radius), right = square_of(centre.x + radius);
    int top = square_of(centre.y - radius), bottom = square_of(centre.y + radius);
    if ((double)(right - left + 1) * (bottom - top + 1) > crowd->members.count) {
        LIST_EACH (const Member, member, crowd->members)
            consider(crowd, member, centre, radius);
        return;
    }
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            for (int i = *bucket_at(crowd, x, y); i >= 0; i = crowd->members.items[i].next) {
                const Member *member = &crowd->members.items[i];
                if (square_of(member->centre.x) == x && square_of(member->centre.y) == y)
                    consider(crowd, member, centre, radius);
            }
        }
    }
}

static int compare_neighbours(const void *first, const void *second)
{
    const Neighbour *a = first, *b = second;
    return a->distance != b->distance ? sign_of(a->distance - b->distance)
                                      : a->enemy->id - b->enemy->id;
}

static EnemyList find(Crowd *crowd, const EnemyList *enemies, Vec centre, double radius,
                      const Enemy *except)
{
    enrol(crowd, enemies);
    crowd->neighbours.count = crowd->found.count = 0;
    gather(crowd, centre, lesser(radius, 4 * FARTHEST));
    if (crowd->neighbours.count > 1)
        qsort(crowd->neighbours.items, (size_t)crowd->neighbours.count, sizeof(Neighbour),
              compare_neighbours);
    LIST_EACH (const Neighbour, neighbour, crowd->neighbours)
        if (neighbour->enemy != except)
            LIST_PUSH(crowd->found, neighbour->enemy);
    return crowd->found;
}

EnemyList crowd_near(Crowd *crowd, const EnemyList *enemies, const Enemy *enemy, double radius)
{
    return find(crowd, enemies, body_centre(&enemy->body), radius, enemy);
}

EnemyList crowd_around(Crowd *crowd, const EnemyList *enemies, Vec point, double radius)
{
    return find(crowd, enemies, point, radius, NULL);
}
