#include "sim/paths.h"

#include "base/heap.h"
#include "base/table.h"
#include "sim/links.h"

enum { CACHED_GRAPHS = 64, MOST_CACHED_NODES = 1 << 20, DEEPEST_GROUND_ROWS = 64 };

typedef struct {
    Link link;
    int node;
} Edge;

typedef struct {
    Step arrival; /* its cell is the node's; the rest belongs to the search that reached it */
    int first_edge, edge_count; /* -1 until the edges are known */
    uint64_t search;            /* the last search that reached it */
    bool closed;
    int parent;
    float cost;
} Node;

typedef struct {
    uint64_t key, last_search;
    Table index; /* cell to node + 1 */
    LIST(Node) nodes;
    LIST(Edge) edges;
} Graph;

typedef struct {
    uint64_t key;
    Vec feet;
    Cell cell;
    bool found;
} Goal;

struct Paths {
    Goal goal; /* the last that was located */
    Graph graphs[CACHED_GRAPHS];
    uint64_t search;
    Heap open; /* of cells, so that ties do not depend on the order in which nodes were cached */
    LIST(Step) steps;
};

Paths *paths_create(void)
{
    return memory_zeroed(1, sizeof(Paths));
}

static void graph_clear(Graph *graph)
{
    table_free(&graph->index);
    LIST_FREE(graph->nodes);
    LIST_FREE(graph->edges);
}

void paths_destroy(Paths *paths)
{
    for (int i = 0; i < CACHED_GRAPHS; i++)
        graph_clear(&paths->graphs[i]);
    free(paths->open.items);
    free(paths->steps.items);
    free(paths);
}

uint64_t paths_key(const Terrain *terrain, const Traveller *traveller)
{
    uint64_t key = hash_number(
        hash_number(terrain->shape ^ terrain->parked_decks, traveller->width), traveller->height);
    return traveller->flies
               ? key
               : hash_number(hash_number(key, traveller->speed), traveller->jump_height);
}

bool paths_locate(const Terrain *terrain, const Traveller *traveller, Vec feet, Cell *cell)
{
    Terrain lasting = links_terrain(terrain);
    for (int rows = 0; rows < DEEPEST_GROUND_ROWS; rows++) {
        Vec lower = {feet.x, feet.y + rows * ROW_HEIGHT};
        Cell middle = cell_of_feet(lower);
        Box below = cell_box((Cell){middle.column, middle.row + 1});
        if ((rows == 0 || traveller->flies || links_floor(&lasting, below)) &&
            links_stop_near(&lasting, traveller, lower, cell))
            return true;
        if (terrain_is(&lasting, middle.column, middle.row + 1, lasting.solid))
            return false;
    }
    return false;
}

bool paths_locate_goal(Paths *paths, const Terrain *terrain, const Traveller *traveller, Vec feet,
                       Cell *cell)
{
    /* Solid enemies can come and go within a tick. */
    if (terrain->decks.count)
        return paths_locate(terrain, traveller, feet, cell);
    Goal *goal = &paths->goal;
    uint64_t key = paths_key(terrain, traveller);
    if (goal->key != key || goal->feet.x != feet.x || goal->feet.y != feet.y) {
        *goal = (Goal){key, feet};
        goal->found = paths_locate(terrain, traveller, feet, &goal->cell);
    }
    *cell = goal->cell;
    return goal->found;
}

static void bound_cache(Paths *paths)
{
    int nodes = 0;
    for (int i = 0; i < CACHED_GRAPHS; i++)
        nodes += paths->graphs[i].nodes.count;
    for (int i = 0; nodes > MOST_CACHED_NODES && i < CACHED_GRAPHS; i++)
        graph_clear(&paths->graphs[i]);
}

static Graph *graph_for(Paths *paths, uint64_t key)
{
    bound_cache(paths);
    Graph *graph = paths->graphs;
    for (Graph *other = graph + 1; graph->key != key && other < paths->graphs + CACHED_GRAPHS;
         other++)
        if (other->key == key || other->last_search < graph->last_search)
            graph = other;
    if (graph->key != key)
        graph_clear(graph);
    graph->key = key;
    graph->last_search = paths->search;
    return graph;
}

static int cell_number(Cell cell)
{
    return cell.row * LEVEL_MAX_COLUMNS + cell.column;
}

static int *slot_of(Graph *graph, int number)
{
    return table_at(&graph->index, (uint64_t)number);
}

static int node_for(Graph *graph, Cell cell)
{
    int *slot = slot_of(graph, cell_number(cell));
    if (!*slot) {
        LIST_PUSH(graph->nodes, (Node){.arrival.cell = cell, .edge_count = -1});
        *slot = graph->nodes.count;
    }
    return *slot - 1;
}

static void find_edges(Graph *graph, const Terrain *terrain, const Traveller *traveller, int node)
{
    Link links[LINKS_MAX];
    int count = links_from(terrain, traveller, graph->nodes.items[node].arrival.cell, links);
    graph->nodes.items[node].first_edge = graph->edges.count;
    graph->nodes.items[node].edge_count = count;
    for (int i = 0; i < count; i++) {
        Edge edge = {links[i], node_for(graph, links[i].step.cell)};
        LIST_PUSH(graph->edges, edge);
    }
}

static void reach(Paths *paths, Node *node, Step arrival, int parent, float cost, float estimate)
{
    if (node->search == paths->search && node->cost <= cost)
        return;
    node->search = paths->search;
    node->closed = false;
    node->arrival = arrival;
    node->parent = parent;
    node->cost = cost;
    heap_push(&paths->open, cost + estimate, cell_number(arrival.cell));
}

static float estimate(const Traveller *traveller, Cell from, Cell to)
{
    double rows = traveller->flies ? abs(to.row - from.row) : 0;
    /* The slight excess makes the search follow one of many equal ways instead of trying all. */
    return (float)((abs(to.column - from.column) + rows * ROW_HEIGHT) * (1 + 1.0 / 1024));
}

static void trace_back(Paths *paths, const Graph *graph, int node)
{
    for (; node >= 0; node = graph->nodes.items[node].parent)
        LIST_PUSH(paths->steps, graph->nodes.items[node].arrival);
    Step *steps = paths->steps.items;
    for (int first = 0, last = paths->steps.count - 1; first < last; first++, last--) {
        Step step = steps[first];
        steps[first] = steps[last];
        steps[last] = step;
    }
}

Path paths_find(Paths *paths, const Terrain *terrain, const Traveller *traveller, Cell from,
                Cell to)
{
    Terrain lasting = links_terrain(terrain);
    paths->search++;
    paths->open.count = paths->steps.count = 0;
    Graph *graph = graph_for(paths, paths_key(terrain, traveller));
    int start = node_for(graph, from), searched = 0;
    reach(paths, &graph->nodes.items[start], (Step){.cell = from}, -1, 0, 0);
    while (paths->open.count && searched < PATHS_MAX_CELLS) {
        int index = *slot_of(graph, heap_pop(&paths->open).item) - 1;
        if (graph->nodes.items[index].closed)
            continue;
        searched++;
        if (cell_equal(graph->nodes.items[index].arrival.cell, to)) {
            trace_back(paths, graph, index);
            break;
        }
        if (graph->nodes.items[index].edge_count < 0)
            find_edges(graph, &lasting, traveller, index);
        Node *node = &graph->nodes.items[index];
        node->closed = true;
        for (int i = 0; i < node->edge_count; i++) {
            const Edge *edge = &graph->edges.items[node->first_edge + i];
            reach(paths, &graph->nodes.items[edge->node], edge->link.step, index,
                  node->cost + edge->link.cost, estimate(traveller, edge->link.step.cell, to));
        }
    }
    return (Path){paths->steps.items, paths->steps.count, searched};
}
