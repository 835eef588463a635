#include "solve/tree.h"

/* Snapshots at every multiple of LASTING_DEPTH last longer, which bounds the cost of backtracking
 * far. */
enum { MEMORY_SHARE = 2, MOST_KEPT = 8192, LASTING_DEPTH = 12, LASTING_REPRIEVES = 6 };

/* Fresh memory is dear, and a search that seldom backtracks needs little. So each snapshot beyond
 * the first few has to be earned by ticks that were played again for want of one. */
enum { FIRST_KEPT = 48, TICKS_TO_EARN_ONE = 12 };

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

static int reprieves_of(const Node *node)
{
    return node->depth % LASTING_DEPTH ? 1 : LASTING_REPRIEVES;
}

/* Takes over the snapshot, for its memory. */
static void save(Tree *tree, Snapshot snapshot)
{
    Node *node = &tree->nodes.items[tree->current];
    world_save(tree->world, &snapshot);
    tree->kept_bytes += snapshot.capacity;
    node->kept = tree->kept.count;
    LIST_PUSH(tree->kept,
              (Kept){snapshot, tree->latch, tree->jump, tree->current, reprieves_of(node)});
}

static void restore(Tree *tree, int node)
{
    const Node *found = &tree->nodes.items[node];
    Kept *kept = &tree->kept.items[found->kept];
    kept->reprieves = reprieves_of(found);
    world_restore(tree->world, &kept->snapshot);
    tree->latch = kept->latch;
    tree->jump = kept->jump;
    tree->current = node;
}

static bool can_evict(const Tree *tree)
{
    return tree->kept.count > 1 + (tree->nodes.items[tree->anchor].kept > 0);
}

/* The clock algorithm: the hand goes round, and takes the first snapshot that has not been used
 * lately. It is the caller's, and is empty if none could go. */
static Snapshot evict(Tree *tree)
{
    if (!can_evict(tree))
        return (Snapshot){0};
    Kept *kept;
    do {
        tree->hand = tree->hand % (tree->kept.count - 1) + 1;
        kept = &tree->kept.items[tree->hand];
    } while (kept->node == tree->anchor || kept->reprieves-- > 0);
    Kept gone = *kept;
    *kept = tree->kept.items[--tree->kept.count];
    tree->nodes.items[kept->node].kept = tree->hand;
    tree->nodes.items[gone.node].kept = -1;
    tree->kept_bytes -= gone.snapshot.capacity;
    budget_return(tree->budget, gone.snapshot.capacity);
    return gone.snapshot;
}

void tree_init(Tree *tree, World *world, Budget *budget)
{
    *tree = (Tree){.world = world, .budget = budget};
    LIST_PUSH(tree->nodes, (Node){.choice.from = TREE_NO_NODE});
    budget_take(budget, arena_snapshot_capacity(world->arena));
    save(tree, (Snapshot){0});
    restore(tree, TREE_ROOT);
}

void tree_free(Tree *tree)
{
    restore(tree, TREE_ROOT);
    LIST_EACH (Kept, kept, tree->kept)
        snapshot_free(&kept->snapshot);
    LIST_FREE(tree->kept);
    LIST_FREE(tree->nodes);
    LIST_FREE(tree->buttons);
    LIST_FREE(tree->path);
}

size_t tree_bytes(const Tree *tree)
{
    return (size_t)tree->nodes.capacity * sizeof(Node) +
           (size_t)tree->buttons.capacity * sizeof(Buttons);
}

void tree_make_room(Tree *tree, size_t bytes)
{
    while (!budget_has_room(tree->budget, bytes) && can_evict(tree)) {
        Snapshot gone = evict(tree);
        snapshot_free(&gone);
    }
}

static bool may_keep(const Tree *tree, size_t bytes)
{
    int64_t earned = FIRST_KEPT + tree->replayed / TICKS_TO_EARN_ONE;
    return tree->kept.count < MOST_KEPT && tree->kept.count < earned &&
           budget_has_room(tree->budget, bytes) &&
           tree->kept_bytes + bytes <= tree->budget->limit / MEMORY_SHARE;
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

/* Notes that the present state is that of a node with no snapshot, and makes one if it may. */
static void arrive(Tree *tree, int node, bool keep)
{
    Snapshot room = {0};
    tree->current = node;
    if (keep && find_room(tree, &room))
        save(tree, room);
}

static void step(Tree *tree, Action key)
{
    world_step(tree->world, key_choice_buttons(tree->world, &tree->latch, key));
    blind_jump_follow(&tree->jump, tree->world);
}

static IndexList path_back(Tree *tree, int node, bool to_snapshot)
{
    tree->path.count = 0;
    for (; node != TREE_ROOT && !(to_snapshot && tree->nodes.items[node].kept >= 0);
         node = tree->nodes.items[node].choice.from)
        LIST_PUSH(tree->path, node);
    return tree->path;
}

IndexList tree_path(Tree *tree, int node)
{
    return path_back(tree, node, false);
}

void tree_visit(Tree *tree, int node)
{
    tree->buttons.count -= tree->played;
    tree->played = 0;
    if (node == tree->current)
        return;
    IndexList path = path_back(tree, node, true);
    restore(tree, path.count ? tree->nodes.items[LIST_LAST(path)].choice.from : node);
    for (int i = path.count - 1; i >= 0; i--) {
        const Node *next = &tree->nodes.items[path.items[i]];
        for (int tick = 0; tick < next->ticks; tick++)
            step(tree, tick ? ACTION_NONE : next->choice.key);
        tree->replayed += next->ticks;
        arrive(tree, path.items[i], i == 0 || next->depth % LASTING_DEPTH == 0);
    }
}

void tree_tick(Tree *tree, Action key)
{
    step(tree, key);
    LIST_PUSH(tree->buttons, tree->world->buttons);
    tree->played++;
    tree->current = TREE_NO_NODE;
}

int tree_add(Tree *tree, Choice choice)
{
    Node from = tree->nodes.items[choice.from];
    LIST_PUSH(tree->nodes, (Node){choice, tree->played, tree->buttons.count - tree->played,
                                  from.depth + 1, from.presses + (choice.key != ACTION_NONE), -1});
    tree->played = 0;
    arrive(tree, tree->nodes.count - 1, true);
    return tree->current;
}

void tree_trace(Tree *tree, int node, ButtonList *buttons)
{
    IndexList path = tree_path(tree, node);
    for (int i = path.count - 1; i >= 0; i--) {
        const Node *next = &tree->nodes.items[path.items[i]];
        for (int tick = 0; tick < next->ticks; tick++)
            LIST_PUSH(*buttons, tree->buttons.items[next->buttons + tick]);
    }
}
