/* The search for a trap worth setting. See trap.h. */
#include "core/ai/tactics/target_estimate.h"
#include "core/ai/tactics/trap.h"

enum {
    REPLAN_TICKS = 4,
    SEARCH_CELLS = 10,
    SNIPE_STEPS = 7,
    SNIPE_WAIT_TICKS = 80,
    SEAL_STEPS = 4,
    PAIR_FIRST_STEPS = 2,
    PAIR_GAP_STEPS = 2,
    POCKET_STEPS = 6,
    SEAL_MARGIN = 3,
    FORECASTS_PER_PLAN = 8,
};

typedef struct {
    const Situation *situation;
    const Threats *threats;
    const Trap *previous; /* what the last search chose */
    TargetEstimate target;
    CellSet spots; /* where a balloon can be dropped */
    int forecasts_left;
    Trap best;
} TrapSearch;

void trap_foresee(const Threats *threats, const Situation *situation, TrapKind kind,
                  const Forecast *forecast, Outlook outlook, Survival *table)
{
    /* A snipe lives on its last few ticks; a seal has no need to. */
    Forecast wider = *forecast;
    for (int i = 0; kind == TRAP_SEAL && i < wider.count; i++) {
        wider.waves[i].from -= SEAL_MARGIN;
    }
    caution_foresee(threats, situation, &wider, outlook, table);
}

/* Whether the agent, with the trap's balloons down, gets away from its last cell at `tick`. */
static bool gets_away(const TrapSearch *search, const Trap *trap, const Forecast *forecast,
                      int tick)
{
    Survival table;
    bool is_wary = trap->kind == TRAP_SNIPE || search->situation->traits->stays_wary;
    trap_foresee(search->threats, search->situation, trap->kind, forecast,
                 is_wary ? OUTLOOK_WARY : OUTLOOK_PLAIN, &table);
    return survival_holds(&table, trap->second != NO_CELL ? trap->second : trap->first, tick);
}

static void forecast_with(TrapSearch *search, Forecast *forecast, const Trap *trap,
                          const int drop_at[2])
{
    World scratch = *situation_world(search->situation);
    const Cell cells[] = {trap->first, trap->second};
    for (int i = 0; i < 2 && cells[i] != NO_CELL; i++) {
        scratch_drop(&scratch, search->situation->seat, cells[i],
                     drop_at[i] - scratch.tick + FUSE_TICKS);
    }
    forecast_run(forecast, &scratch);
    search->forecasts_left--;
}

static bool is_worth_trying(const TrapSearch *search, int ready_at)
{
    return search->forecasts_left > 0 &&
           (search->best.kind == TRAP_NONE || ready_at < search->best.ready_at);
}

static void try_snipe(TrapSearch *search, Cell cell)
{
    const Situation *situation = search->situation;
    int burst = situation->map.wet_at[cell];
    int arrival = situation_arrival(situation, cell);
    bool is_chosen = search->previous->kind == TRAP_SNIPE && search->previous->first == cell;
    /* Of two cells on one blast, the nearer; but not for one step's gain over the chosen one. */
    int ready_at = burst + situation->steps[cell] - 2 * is_chosen;
    int getaway = cell == situation->cell ? 0 : walker_step_ticks(&situation->walker) * 3 / 2;
    if (situation->steps[cell] > SNIPE_STEPS || burst < arrival + getaway ||
        burst > arrival + SNIPE_WAIT_TICKS || situation->map.wet_at[search->target.cell] <= burst ||
        !target_is_exposed(situation, search->target.seat, burst) ||
        !is_worth_trying(search, ready_at)) {
        return;
    }
    Trap trap = {TRAP_SNIPE, search->target.seat, cell, NO_CELL, ready_at};
    Forecast forecast;
    forecast_with(search, &forecast, &trap, (const int[]){arrival, 0});
    if ((is_chosen && cell == situation->cell) || gets_away(search, &trap, &forecast, arrival)) {
        search->best = trap;
    }
}

static void find_snipe(TrapSearch *search)
{
    CellSet in_line =
        cellset_and(situation_reach_from(search->situation, search->target.cell), search->spots);
    FOR_EACH_CELL (cell, cellset_and(in_line, search->situation->map.threatened)) {
        try_snipe(search, cell);
    }
}

/* A quick test with no regard to time: would water fill all that the target can walk to? */
static bool would_seal(const TrapSearch *search, CellSet balloons, CellSet water)
{
    const VirtualMap *map = &search->situation->map;
    CellSet open = cellset_minus(search->target.open, cellset_or(map->forecast.balloons, balloons));
    CellSet dry = cellset_minus(open, cellset_or(map->threatened, water));
    return !cellset_meets(cells_within(search->target.cell, POCKET_STEPS, open), dry);
}

static void try_seal(TrapSearch *search, Cell first, Cell second, int gap_steps)
{
    const Situation *situation = search->situation;
    int step = walker_step_ticks(&situation->walker);
    int first_at = situation_arrival(situation, first);
    const int drop_at[] = {first_at, first_at + gap_steps * step - (gap_steps ? step / 2 : 0)};
    if (!is_worth_trying(search, drop_at[1])) {
        return;
    }
    Trap trap = {TRAP_SEAL, search->target.seat, first, second, drop_at[1]};
    Forecast forecast;
    Forecast barred;
    forecast_with(search, &forecast, &trap, drop_at);
    barred.count = 0;
    forecast_add(&barred, drop_at[0], NEVER, cellset_of(first));
    forecast_add(&barred, drop_at[1], NEVER, cellset_of(second));
    CellSet with_new = forecast.balloons;
    forecast.balloons = situation->map.forecast.balloons;
    bool is_alert = virtual_map_threatens(&situation->map, search->target.cell);
    int runs_at = is_alert ? situation->now : first_at + TARGET_REACTION;
    if (target_room(&search->target, &forecast, &barred, situation->now, runs_at) > 0) {
        return;
    }
    forecast.balloons = with_new;
    if (gets_away(search, &trap, &forecast, drop_at[1] + step / 2)) {
        search->best = trap;
    }
}

static void find_pairs(TrapSearch *search, Cell first, CellSet first_water)
{
    CellSet walkable = search->situation->walkable;
    CellSet reached = cellset_of(first);
    for (int gap = 1; gap <= PAIR_GAP_STEPS; gap++) {
        CellSet wider = cellset_spread(reached, walkable);
        FOR_EACH_CELL (second, cellset_and(cellset_minus(wider, reached), search->spots)) {
            if (cell_distance(second, search->target.cell) <= PAIR_GAP_STEPS &&
                would_seal(
                    search, cellset_or(cellset_of(first), cellset_of(second)),
                    cellset_or(first_water, situation_reach_from(search->situation, second)))) {
                try_seal(search, first, second, gap);
            }
        }
        reached = wider;
    }
}

static void find_seal(TrapSearch *search, int balloons_left)
{
    const Situation *situation = search->situation;
    CellSet near_target = cells_within(search->target.cell, POCKET_STEPS, search->target.open);
    CellSet near_me = cells_within(situation->cell, SEAL_STEPS, situation->walkable);
    FOR_EACH_CELL (first, cellset_and(cellset_and(near_me, near_target), search->spots)) {
        CellSet water = situation_reach_from(search->situation, first);
        if (would_seal(search, cellset_of(first), water)) {
            try_seal(search, first, NO_CELL, 0);
        } else if (balloons_left >= 2 && situation->steps[first] <= PAIR_FIRST_STEPS &&
                   cell_distance(first, search->target.cell) <= PAIR_GAP_STEPS) {
            find_pairs(search, first, water);
        }
    }
}

void trap_plan(TrapPlanner *traps, const Threats *threats, const Situation *situation)
{
    const World *world = situation_world(situation);
    if (situation->now < traps->rests_until ||
        (situation->now < traps->next_plan_at && situation->revision == traps->planned_revision)) {
        return;
    }
    /* A carrier is too slow to lay a trap, and has too much to lose. */
    bool has_pearl = situation_self(situation)->has_pearl;
    int balloons_left = has_pearl ? 0 : player_balloons_left(world, situation->seat);
    TrapSearch search = {
        .situation = situation,
        .threats = threats,
        .previous = &traps->chosen,
        .spots =
            cellset_minus(terrain_firm_ground(&situation->terrain),
                          cellset_or(situation->map.forecast.balloons, situation->terrain.hazards)),
        .forecasts_left = FORECASTS_PER_PLAN * situation->traits->trap_effort,
    };
    for (int seat = 0; balloons_left > 0 && seat < world->seat_count; seat++) {
        if (!target_is_exposed(situation, seat, situation->now + FUSE_TICKS) ||
            cell_distance(situation->cell, player_cell(situation_player(situation, seat))) >
                SEARCH_CELLS) {
            continue;
        }
        search.target = target_estimate(situation, seat);
        bool is_doomed = target_room(&search.target, &situation->map.forecast, NULL, situation->now,
                                     situation->now) == 0;
        if (!is_doomed) {
            find_seal(&search, int_min(balloons_left, situation->traits->trap_balloons));
            if (situation->traits->times_chains) {
                find_snipe(&search);
            }
        }
    }
    traps->chosen = search.best;
    traps->next_plan_at = situation->now + REPLAN_TICKS / situation->traits->trap_effort;
    traps->planned_revision = situation->revision;
}
