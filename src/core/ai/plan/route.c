#include "core/ai/plan/route.h"

#include <string.h>

/* Costs are scaled up, so that small extras can settle ties without ever outweighing a step: fewer
 * crates first, then fewer turns. */
enum { COST_SCALE = 8192, CRATE_EXTRA = 32, TURN_EXTRA = 1 };

/* A binary min-heap. Each entry is an estimate of the whole cost, above the bits of its cell's
 * rank, which settles a tie. */
typedef struct {
    int count;
    uint64_t entries[4 * CELL_COUNT];
} Frontier;

static void frontier_push(Frontier *frontier, int estimate, int rank)
{
    uint64_t entry = (uint64_t)estimate * CELL_COUNT + (uint64_t)rank;
    int at = frontier->count++;
    for (; at > 0 && frontier->entries[(at - 1) / 2] > entry; at = (at - 1) / 2) {
        frontier->entries[at] = frontier->entries[(at - 1) / 2];
    }
    frontier->entries[at] = entry;
}

static int frontier_pop(Frontier *frontier)
{
    uint64_t *entries = frontier->entries;
    int rank = (int)(entries[0] % CELL_COUNT);
    uint64_t last = entries[--frontier->count];
    int at = 0;
    for (int child = 1; child < frontier->count; at = child, child = 2 * child + 1) {
        child += child + 1 < frontier->count && entries[child + 1] < entries[child];
        if (entries[child] >= last) {
            break;
        }
        entries[at] = entries[child];
    }
    entries[at] = last;
    return rank;
}

static int entry_cost(const RouteBoard *board, const Walker *walker, Cell cell)
{
    if (cellset_has(&board->shunned, cell)) {
        return SHUNNED_COST;
    }
    if (!cellset_has(&walker->open, cell)) {
        return cellset_has(&board->terrain->wood, cell) ? CRATE_COST : HAZARD_COST;
    }
    if (cellset_has(&board->occupied, cell)) {
        return OCCUPIED_COST;
    }
    return cellset_has(&walker->belts, cell) ? BELT_COST : FLOOR_COST;
}

bool route_find(Route *route, const RouteBoard *board, const Walker *walker, Cell goal)
{
    Cell start = walker_cell(walker);
    CellSet unvisited = cellset_or(board->terrain->ground, board->terrain->wood);
    int best[CELL_COUNT];
    uint8_t came_from[CELL_COUNT];
    Frontier frontier;
    memset(best, 0x7f, sizeof best);
    best[start] = 0;
    came_from[start] = (uint8_t)cell_step(start, direction_opposite(walker_direction(walker, 0)));
    frontier.count = 0;
    frontier_push(&frontier, 0, walker_rank(walker, start));

    while (frontier.count > 0) {
        Cell cell = walker_rank(walker, frontier_pop(&frontier));
        if (cell == goal) {
            path_trace(&route->path, &walker->pipes, came_from, start, goal);
            route->cost = best[goal] / COST_SCALE;
            return true;
        }
        if (!cellset_has(&unvisited, cell)) {
            continue;
        }
        cellset_remove(&unvisited, cell);
        FOR_EACH_DIRECTION (dir) {
            Cell beside = cell_step(cell, dir);
            Cell next = pipes_lead(&walker->pipes, beside);
            if (!cellset_has(&unvisited, next)) {
                continue;
            }
            int step = entry_cost(board, walker, next);
            step = next != beside ? int_max(step, entry_cost(board, walker, beside)) : step;
            int cost = best[cell] + step * COST_SCALE + (step == CRATE_COST ? CRATE_EXTRA : 0) +
                       (next - cell != cell - came_from[cell] ? TURN_EXTRA : 0);
            if (cost < best[next]) {
                best[next] = cost;
                came_from[next] = (uint8_t)cell;
                /* With pipes about, the way may be shorter than it looks. */
                int least_left = walker->pipes.count > 0 ? 0 : cell_distance(next, goal);
                frontier_push(&frontier, cost + least_left * COST_SCALE, walker_rank(walker, next));
            }
        }
    }
    route->path.length = 0;
    route->cost = 0;
    return false;
}
