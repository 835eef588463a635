#include "solve/tree.h"

/* Snapshots at every LANDMARK-th depth last longer, which bounds the cost of backtracking far. */
enum { MEMORY_SHARE = 2, MOST_KEPT = 8192, LANDMARK = 12, LANDMARK_LIVES = 6 };

static void save(Tree *tree, int node)
{
    Kept kept = {.latch = tree->latch, .jump = tree->jump, .node = node};
    world_save(tree->world, &kept.snapshot);
    tree->kept_bytes += kept.snapshot.capacity;
    tree->nodes.items[node].kept = tree->kept.count;
    LIST_PUSH(tree->kept, kept);
}

static void restore(Tree *tree, int node)
{
    const Node *found = &tree->nodes.items[node];
    Kept *kept = &tree->kept.items[found->kept];
    kept->lives = found->depth % LANDMARK ? 1 : LANDMARK_LIVES;
    world_restore(tree->world, &kept->snapshot);
    tree->latch = kept->latch;
    tree->jump = kept->jump;
}

void tree_plant(Tree *tree, World *world, Budget *budget)
{
    *tree = (Tree){.world = world, .budget = budget};
    LIST_PUSH(tree->nodes, (Node){.parent = -1});
    budget_take(budget, arena_used(world->arena));
    save(tree, TREE_ROOT);
}

void tree_free(Tree *tree)
{
    restore(tree, TREE_ROOT);
    LIST_EACH (Kept, kept, tree->kept)
        snapshot_free(&kept->snapshot);
    LIST_FREE(tree->kept);
    LIST_FREE(tree->nodes);
}

int tree_add(Tree *tree, int parent, Turn turn)
{
    Node from = tree->nodes.items[parent];
    LIST_PUSH(tree->nodes,
              (Node){parent, from.depth + 1, turn, from.presses + (turn.key != ACTION_NONE), -1});
    return tree->nodes.count - 1;
}

/* The clock algorithm: the hand goes round, and takes the first that has not been used lately. */
static bool evict(Tree *tree)
{
    if (tree->kept.count == 1)
        return false;
    Kept *kept;
    do {
        tree->hand = tree->hand % (tree->kept.count - 1) + 1;
        kept = &tree->kept.items[tree->hand];
    } while (kept->lives-- > 0);
    Kept gone = *kept;
    *kept = tree->kept.items[--tree->kept.count];
    tree->nodes.items[kept->node].kept = tree->hand;
    tree->nodes.items[gone.node].kept = -1;
    tree->kept_bytes -= gone.snapshot.capacity;
    budget_return(tree->budget, gone.snapshot.capacity);
    snapshot_free(&gone.snapshot);
    return true;
}

void tree_make_room(Tree *tree, size_t bytes)
{
    while (!budget_has_room(tree->budget, bytes) && evict(tree))
        continue;
}

static bool may_keep(const Tree *tree, size_t bytes)
{
    return tree->kept.count < MOST_KEPT && budget_has_room(tree->budget, bytes) &&
           tree->kept_bytes + bytes <= tree->budget->options->memory / MEMORY_SHARE;
}

void tree_keep(Tree *tree, int node)
{
    size_t bytes = arena_used(tree->world->arena);
    while (!may_keep(tree, bytes))
        if (!evict(tree))
            return;
    budget_take(tree->budget, bytes);
    save(tree, node);
    LIST_LAST(tree->kept).lives = tree->nodes.items[node].depth % LANDMARK ? 1 : LANDMARK_LIVES;
}

void tree_tick(Tree *tree, Action key)
{
    world_step(tree->world, key_choice_buttons(tree->world, &tree->latch, key));
    if (tree->budget->options->sighted)
        blind_jump_follow(&tree->jump, tree->world);
    tree->budget->counts.steps++;
}

/* Restores the nearest ancestor with a snapshot, or else the root, and lists the nodes from `node`
 * back to just after it. */
static IndexList rewind_from(Tree *tree, int node, bool to_root)
{
    IndexList path = {0};
    for (; node != TREE_ROOT && (to_root || tree->nodes.items[node].kept < 0);
         node = tree->nodes.items[node].parent)
        LIST_PUSH(path, node);
    restore(tree, node);
    return path;
}

void tree_visit(Tree *tree, int node)
{
    IndexList path = rewind_from(tree, node, false);
    for (int i = path.count - 1; i >= 0; i--) {
        const Node *next = &tree->nodes.items[path.items[i]];
        for (int tick = 0; tick < next->turn.ticks; tick++)
            tree_tick(tree, tick ? ACTION_NONE : next->turn.key);
        if (i == 0 || next->depth % LANDMARK == 0)
            tree_keep(tree, path.items[i]);
    }
    LIST_FREE(path);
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
    LIST_FREE(path);
}
