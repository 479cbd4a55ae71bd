/* The search for a trap worth setting. See trap.h. */
#include "core/ai/agent.h"
#include "core/ai/quarry.h"

enum {
    REPLAN_TICKS = 4,
    HUNT_CELLS = 10,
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
    Agent *agent;
    Quarry quarry;
    CellSet spots; /* where a balloon can be dropped */
    int forecasts_left;
    Trap best;
} Hunt;

void trap_foresee(const Agent *agent, TrapKind kind, const Forecast *forecast, Outlook outlook,
                  Survival *table)
{
    /* A snipe lives on its last few ticks; a seal has no need to. */
    Forecast wider = *forecast;
    for (int i = 0; kind == TRAP_SEAL && i < wider.count; i++) {
        wider.waves[i].from -= SEAL_MARGIN;
    }
    caution_foresee(agent, &wider, outlook, table);
}

/* Whether the agent, with the trap's balloons down, gets away from its last cell at `tick`. */
static bool gets_away(const Agent *agent, const Trap *trap, const Forecast *forecast, int tick)
{
    Survival table;
    trap_foresee(agent, trap->kind, forecast,
                 trap->kind == TRAP_SNIPE ? OUTLOOK_WARY : OUTLOOK_PLAIN, &table);
    return survival_holds(&table, trap->second != NO_CELL ? trap->second : trap->first, tick);
}

static void forecast_with(Hunt *hunt, Forecast *forecast, const Trap *trap, const int drop_at[2])
{
    World scratch = *agent_world(hunt->agent);
    const Cell cells[] = {trap->first, trap->second};
    for (int i = 0; i < 2 && cells[i] != NO_CELL; i++) {
        scratch_drop(&scratch, hunt->agent->seat, cells[i], drop_at[i] - scratch.tick + FUSE_TICKS);
    }
    forecast_run(forecast, &scratch);
    hunt->forecasts_left--;
}

static bool is_worth_trying(const Hunt *hunt, int ready_at)
{
    return hunt->forecasts_left > 0 &&
           (hunt->best.kind == TRAP_NONE || ready_at < hunt->best.ready_at);
}

static void try_snipe(Hunt *hunt, Cell cell)
{
    const Agent *agent = hunt->agent;
    const Situation *situation = &agent->situation;
    int burst = situation->map.wet_at[cell];
    int arrival = situation_arrival(situation, cell);
    bool is_chosen = agent->trap.kind == TRAP_SNIPE && agent->trap.first == cell;
    /* Of two cells on one blast, the nearer; but not for one step's gain over the chosen one. */
    int ready_at = burst + situation->steps[cell] - 2 * is_chosen;
    int getaway = cell == situation->cell ? 0 : walker_step_ticks(&situation->walker) * 3 / 2;
    if (situation->steps[cell] > SNIPE_STEPS || burst < arrival + getaway ||
        burst > arrival + SNIPE_WAIT_TICKS || situation->map.wet_at[hunt->quarry.cell] <= burst ||
        !quarry_is_exposed(agent, hunt->quarry.seat, burst) || !is_worth_trying(hunt, ready_at)) {
        return;
    }
    Trap trap = {TRAP_SNIPE, hunt->quarry.seat, cell, NO_CELL, ready_at};
    Forecast forecast;
    forecast_with(hunt, &forecast, &trap, (const int[]){arrival, 0});
    if ((is_chosen && cell == situation->cell) || gets_away(agent, &trap, &forecast, arrival)) {
        hunt->best = trap;
    }
}

static void find_snipe(Hunt *hunt)
{
    CellSet in_line = cellset_and(agent_reach_from(hunt->agent, hunt->quarry.cell), hunt->spots);
    FOR_EACH_CELL (cell, cellset_and(in_line, hunt->agent->situation.map.threatened)) {
        try_snipe(hunt, cell);
    }
}

/* A quick test with no regard to time: would water fill all that the quarry can walk to? */
static bool would_seal(const Hunt *hunt, CellSet balloons, CellSet water)
{
    const VirtualMap *map = &hunt->agent->situation.map;
    CellSet open = cellset_minus(hunt->quarry.open, cellset_or(map->forecast.balloons, balloons));
    CellSet dry = cellset_minus(open, cellset_or(map->threatened, water));
    return !cellset_meets(cells_within(hunt->quarry.cell, POCKET_STEPS, open), dry);
}

static void try_seal(Hunt *hunt, Cell first, Cell second, int gap_steps)
{
    const Situation *situation = &hunt->agent->situation;
    int step = walker_step_ticks(&situation->walker);
    int first_at = situation_arrival(situation, first);
    const int drop_at[] = {first_at, first_at + gap_steps * step - (gap_steps ? step / 2 : 0)};
    if (!is_worth_trying(hunt, drop_at[1])) {
        return;
    }
    Trap trap = {TRAP_SEAL, hunt->quarry.seat, first, second, drop_at[1]};
    Forecast forecast;
    Forecast barred;
    forecast_with(hunt, &forecast, &trap, drop_at);
    barred.count = 0;
    forecast_add(&barred, drop_at[0], NEVER, cellset_of(first));
    forecast_add(&barred, drop_at[1], NEVER, cellset_of(second));
    CellSet with_new = forecast.balloons;
    forecast.balloons = situation->map.forecast.balloons;
    bool is_alert = virtual_map_threatens(&situation->map, hunt->quarry.cell);
    int runs_at = is_alert ? situation->now : first_at + QUARRY_REACTION;
    if (quarry_room(&hunt->quarry, &forecast, &barred, situation->now, runs_at) > 0) {
        return;
    }
    forecast.balloons = with_new;
    if (gets_away(hunt->agent, &trap, &forecast, drop_at[1] + step / 2)) {
        hunt->best = trap;
    }
}

static void find_pairs(Hunt *hunt, Cell first, CellSet first_water)
{
    CellSet walkable = hunt->agent->situation.walkable;
    CellSet reached = cellset_of(first);
    for (int gap = 1; gap <= PAIR_GAP_STEPS; gap++) {
        CellSet wider = cellset_spread(reached, walkable);
        FOR_EACH_CELL (second, cellset_and(cellset_minus(wider, reached), hunt->spots)) {
            if (cell_distance(second, hunt->quarry.cell) <= PAIR_GAP_STEPS &&
                would_seal(hunt, cellset_or(cellset_of(first), cellset_of(second)),
                           cellset_or(first_water, agent_reach_from(hunt->agent, second)))) {
                try_seal(hunt, first, second, gap);
            }
        }
        reached = wider;
    }
}

static void find_seal(Hunt *hunt, int balloons_left)
{
    const Situation *situation = &hunt->agent->situation;
    CellSet near_quarry = cells_within(hunt->quarry.cell, POCKET_STEPS, hunt->quarry.open);
    CellSet near_me = cells_within(situation->cell, SEAL_STEPS, situation->walkable);
    FOR_EACH_CELL (first, cellset_and(cellset_and(near_me, near_quarry), hunt->spots)) {
        CellSet water = agent_reach_from(hunt->agent, first);
        if (would_seal(hunt, cellset_of(first), water)) {
            try_seal(hunt, first, NO_CELL, 0);
        } else if (balloons_left >= 2 && situation->steps[first] <= PAIR_FIRST_STEPS &&
                   cell_distance(first, hunt->quarry.cell) <= PAIR_GAP_STEPS) {
            find_pairs(hunt, first, water);
        }
    }
}

void trap_plan(Agent *agent)
{
    const Situation *situation = &agent->situation;
    const World *world = agent_world(agent);
    if (situation->now < agent->trap_rests_until ||
        (situation->now < agent->next_plan_at && situation->revision == agent->planned_revision)) {
        return;
    }
    int balloons_left = player_balloons_left(world, agent->seat);
    Hunt hunt = {
        .agent = agent,
        .spots =
            cellset_minus(terrain_firm_ground(&situation->terrain),
                          cellset_or(situation->map.forecast.balloons, situation->terrain.hazards)),
        .forecasts_left = FORECASTS_PER_PLAN,
    };
    for (int seat = 0; balloons_left > 0 && seat < world->seat_count; seat++) {
        if (!quarry_is_exposed(agent, seat, situation->now + FUSE_TICKS) ||
            cell_distance(situation->cell, player_cell(agent_player(agent, seat))) > HUNT_CELLS) {
            continue;
        }
        hunt.quarry = quarry_of(agent, seat);
        bool is_doomed = quarry_room(&hunt.quarry, &situation->map.forecast, NULL, situation->now,
                                     situation->now) == 0;
        if (!is_doomed) {
            find_seal(&hunt, int_min(balloons_left, agent->traits->trap_balloons));
            if (agent->traits->times_chains) {
                find_snipe(&hunt);
            }
        }
    }
    agent->trap = hunt.best;
    agent->next_plan_at = situation->now + REPLAN_TICKS;
    agent->planned_revision = situation->revision;
}
