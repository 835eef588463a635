#include "solve/tree.h"

/* Snapshots at every multiple of LASTING_DEPTH last longer, which bounds the cost of backtracking
 * far. */
enum { MEMORY_SHARE = 2, MOST_KEPT = 8192, LASTING_DEPTH = 12, LASTING_REPRIEVES = 6 };

/* Fresh memory is dear, and a search that seldom backtracks needs little. So each snapshot beyond
 * the first few has to be earned by ticks that were played again for want of one. */
enum { FIRST_KEPT = 48, TICKS_TO_EARN_ONE = 12 };

/* Takes over the snapshot, for its memory. */
static void save(Tree *tree, int node, Snapshot snapshot)
{
    world_save(tree->world, &snapshot);
    tree->kept_bytes += snapshot.capacity;
    tree->nodes.items[node].kept = tree->kept_count;
    tree->kept[tree->kept_count++] = (Kept){snapshot, tree->latch, tree->jump, node, 0};
}

static void restore(Tree *tree, int node)
{
    const Node *found = &tree->nodes.items[node];
    Kept *kept = &tree->kept[found->kept];
    kept->reprieves = found->depth % LASTING_DEPTH ? 1 : LASTING_REPRIEVES;
    world_restore(tree->world, &kept->snapshot);
    tree->latch = kept->latch;
    tree->jump = kept->jump;
}

/* The clock algorithm: the hand goes round, and takes the first that has not been used lately.
 * The snapshot is the caller's, and is empty if none could go. */
static Snapshot evict(Tree *tree)
{
    if (tree->kept_count == 1)
        return (Snapshot){0};
    Kept *kept;
    do {
        tree->hand = tree->hand % (tree->kept_count - 1) + 1;
        kept = &tree->kept[tree->hand];
    } while (kept->reprieves-- > 0);
    Kept gone = *kept;
    *kept = tree->kept[--tree->kept_count];
    tree->nodes.items[kept->node].kept = tree->hand;
    tree->nodes.items[gone.node].kept = -1;
    tree->kept_bytes -= gone.snapshot.capacity;
    budget_return(tree->budget, gone.snapshot.capacity);
    return gone.snapshot;
}

static bool release(Tree *tree)
{
    Snapshot gone = evict(tree);
    bool released = gone.bytes != NULL;
    snapshot_free(&gone);
    return released;
}

void tree_init(Tree *tree, World *world, Budget *budget)
{
    /* The list is made whole, so that what cannot be given back is the same under every limit. */
    *tree =
        (Tree){.world = world, .budget = budget, .kept = memory_zeroed(MOST_KEPT, sizeof(Kept))};
    LIST_PUSH(tree->nodes, (Node){.parent = -1});
    budget_take(budget, arena_snapshot_capacity(world->arena));
    save(tree, TREE_ROOT, (Snapshot){0});
}

void tree_free(Tree *tree)
{
    restore(tree, TREE_ROOT);
    for (int i = 0; i < tree->kept_count; i++)
        snapshot_free(&tree->kept[i].snapshot);
    free(tree->kept);
    LIST_FREE(tree->nodes);
    LIST_FREE(tree->path);
}

int tree_add(Tree *tree, int parent, Turn turn)
{
    Node from = tree->nodes.items[parent];
    LIST_PUSH(tree->nodes,
              (Node){parent, from.depth + 1, turn, from.presses + (turn.key != ACTION_NONE), -1});
    return tree->nodes.count - 1;
}

void tree_make_room(Tree *tree, size_t bytes)
{
    while (!budget_has_room(tree->budget, bytes) && release(tree))
        continue;
}

static bool may_keep(const Tree *tree, size_t bytes)
{
    int64_t earned = FIRST_KEPT + tree->ticks_again / TICKS_TO_EARN_ONE;
    return tree->kept_count < MOST_KEPT && tree->kept_count < earned &&
           budget_has_room(tree->budget, bytes) &&
           tree->kept_bytes + bytes <= tree->budget->options->memory / MEMORY_SHARE;
}

/* The memory for another snapshot: none yet, or that of one which had to go. */
static bool find_room(Tree *tree, Snapshot *room)
{
    size_t bytes = arena_snapshot_capacity(tree->world->arena);
    while (!may_keep(tree, bytes)) {
        *room = evict(tree);
        if (!room->bytes)
            return false;
        if (room->capacity >= bytes)
            return budget_take(tree->budget, room->capacity);
        snapshot_free(room);
    }
    return budget_take(tree->budget, bytes);
}

void tree_keep(Tree *tree, int node)
{
    Snapshot room = {0};
    if (!find_room(tree, &room))
        return;
    save(tree, node, room);
    tree->kept[tree->kept_count - 1].reprieves =
        tree->nodes.items[node].depth % LASTING_DEPTH ? 1 : LASTING_REPRIEVES;
}

/* What both cameras show around a player, less a cell for rounding. A test holds the campaign's
 * wins to the cameras themselves. */
#define AHEAD 17
#define BEHIND 13
#define ROWS_BELOW 5
#define ROWS_BELOW_IN_THE_AIR 3

static bool is_on_screen(const BlindJump *jump, Vec feet)
{
    double onward = (feet.x - jump->from.x) * jump->facing;
    double rows = (feet.y - jump->from.y) / ROW_HEIGHT;
    return onward <= AHEAD && onward >= -BEHIND &&
           rows <= (jump->from_ground ? ROWS_BELOW : ROWS_BELOW_IN_THE_AIR) + SKIN;
}

static void blind_jump_follow(BlindJump *jump, const World *world)
{
    const Body *body = &world->player.body;
    if (!jump->facing)
        *jump = (BlindJump){body->start, body->facing, true, false};
    if (world_happened(world, EVENT_LAND))
        jump->was_blind |= !is_on_screen(jump, body->position);
    if (body->on_ground || world->player.sliding || world_happened(world, EVENT_WALL_JUMP) ||
        world_happened(world, EVENT_SPRING) || world_happened(world, EVENT_STOMP))
        *jump = (BlindJump){body->position, body->facing, body->on_ground, jump->was_blind};
}

void tree_tick(Tree *tree, Action key)
{
    world_step(tree->world, key_choice_buttons(tree->world, &tree->latch, key));
    if (tree->budget->options->sighted)
        blind_jump_follow(&tree->jump, tree->world);
    tree->budget->counts.steps++;
}

/* Restores the nearest ancestor with a snapshot, or else the root, and lists the path to it. */
static IndexList rewind_from(Tree *tree, int node, bool to_root)
{
    tree->path.count = 0;
    for (; node != TREE_ROOT && (to_root || tree->nodes.items[node].kept < 0);
         node = tree->nodes.items[node].parent)
        LIST_PUSH(tree->path, node);
    restore(tree, node);
    return tree->path;
}

void tree_visit(Tree *tree, int node)
{
    IndexList path = rewind_from(tree, node, false);
    for (int i = path.count - 1; i >= 0; i--) {
        const Node *next = &tree->nodes.items[path.items[i]];
        for (int tick = 0; tick < next->turn.ticks; tick++)
            tree_tick(tree, tick ? ACTION_NONE : next->turn.key);
        tree->ticks_again += next->turn.ticks;
        if (i == 0 || next->depth % LASTING_DEPTH == 0)
            tree_keep(tree, path.items[i]);
    }
}

void tree_trace(Tree *tree, int node, Solution *solution)
{
    IndexList path = rewind_from(tree, node, true);
    for (int i = path.count - 1; i >= 0; i--) {
        Turn turn = tree->nodes.items[path.items[i]].turn;
        for (int tick = 0; tick < turn.ticks; tick++) {
            tree_tick(tree, tick ? ACTION_NONE : turn.key);
            LIST_PUSH(solution->buttons, tree->world->buttons);
        }
    }
}
