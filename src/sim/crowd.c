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
    Vec largest;          /* half the greatest width and height among the members */
    LIST(Neighbour) neighbours;
    EnemyList found;
    int looks; /* at squares and members, in the last search */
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
    crowd->largest = (Vec){0, 0};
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

static int *bucket_of(const Crowd *crowd, const Member *member)
{
    return bucket_at(crowd, square_of(member->centre.x), square_of(member->centre.y));
}

static void file_member(Crowd *crowd, int index)
{
    Member *member = &crowd->members.items[index];
    const Body *body = &member->enemy->body;
    member->centre = body_centre(body);
    member->next = *bucket_of(crowd, member);
    *bucket_of(crowd, member) = index;
    crowd->largest = (Vec){greater(crowd->largest.x, body->width / 2),
                           greater(crowd->largest.y, body->height / 2)};
}

static int compare_with_member(const void *enemy, const void *member)
{
    return ((const Enemy *)enemy)->id - ((const Member *)member)->enemy->id;
}

void crowd_refile(Crowd *crowd, const Enemy *enemy)
{
    const Member *member = crowd->members.count
                               ? bsearch(enemy, crowd->members.items, (size_t)crowd->members.count,
                                         sizeof *member, compare_with_member)
                               : NULL;
    if (!member)
        return;
    int index = (int)(member - crowd->members.items), *link = bucket_of(crowd, member);
    while (*link != index)
        link = &crowd->members.items[*link].next;
    *link = member->next;
    file_member(crowd, index);
}

static void enrol(Crowd *crowd, const EnemyList *enemies)
{
    if (!crowd->buckets.count)
        while (crowd->buckets.count < 2 * enemies->count ||
               (crowd->buckets.count & (crowd->buckets.count - 1)))
            LIST_PUSH(crowd->buckets, -1);
    for (int i = crowd->members.count; i < enemies->count; i++) {
        LIST_PUSH(crowd->members, (Member){.enemy = enemies->items[i]});
        file_member(crowd, i);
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
        crowd->looks = crowd->members.count;
        return;
    }
    crowd->looks = (right - left + 1) * (bottom - top + 1);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            for (int i = *bucket_at(crowd, x, y); i >= 0; i = crowd->members.items[i].next) {
                const Member *member = &crowd->members.items[i];
                crowd->looks++;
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

static int compare_ids(const void *first, const void *second)
{
    return (*(Enemy *const *)first)->id - (*(Enemy *const *)second)->id;
}

EnemyList crowd_overlapping(Crowd *crowd, const EnemyList *enemies, Box box, int *looked_at)
{
    enrol(crowd, enemies);
    Vec half = {(box.right - box.left) / 2, (box.bottom - box.top) / 2};
    crowd->neighbours.count = crowd->found.count = 0;
    gather(crowd, vec_add((Vec){box.left, box.top}, half),
           vec_length(vec_add(half, crowd->largest)));
    *looked_at = crowd->neighbours.count;
    LIST_EACH (const Neighbour, neighbour, crowd->neighbours)
        if (box_overlaps(box_inset(box, SKIN, SKIN), body_box(&neighbour->enemy->body)))
            LIST_PUSH(crowd->found, neighbour->enemy);
    if (crowd->found.count > 1)
        qsort(crowd->found.items, (size_t)crowd->found.count, sizeof(Enemy *), compare_ids);
    return crowd->found;
}

int crowd_take_work(Crowd *crowd)
{
    enum { SORTING = 10 };
    int work = crowd->looks ? crowd->looks + SORTING * crowd->neighbours.count : 0;
    crowd->looks = 0;
    return work;
}
