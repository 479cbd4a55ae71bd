/* The search for a trap worth setting. See trap.h. */
#include "core/ai/hunt/hunt.h"
#include "core/ai/hunt/target_estimate.h"
#include "core/ai/tactics/trap.h"

enum {
    SEARCH_CELLS = 10,
    SNIPE_STEPS = 7,
    SNIPE_WAIT_TICKS = 80,
    SEAL_STEPS = 4,
    SEAL_CELLS = 6,
    PRESSING_ROOM = 4,
    PRESSING_BALLOONS = 2,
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
    int best_worth; /* of a seal */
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

static bool gets_away_from_snipe(TrapSearch *search, Cell spot, int drop_at)
{
    World scratch = *situation_world(search->situation);
    Forecast forecast;
    Survival table;
    scratch_drop(&scratch, search->situation->seat, spot, drop_at - scratch.tick + FUSE_TICKS);
    forecast_run(&forecast, &scratch);
    trap_foresee(search->threats, search->situation, TRAP_SNIPE, &forecast, OUTLOOK_WARY, &table);
    search->forecasts_left--;
    return survival_holds(&table, spot, drop_at);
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
    bool is_chosen = search->previous->kind == TRAP_SNIPE && search->previous->spot == cell;
    /* Of two cells on one blast, the nearer; but not for one step's gain over the chosen one. */
    int ready_at = burst + situation->steps[cell] - 2 * is_chosen;
    int getaway = cell == situation->cell ? 0 : walker_step_ticks(&situation->walker) * 3 / 2;
    if (situation->steps[cell] > SNIPE_STEPS || burst < arrival + getaway ||
        burst > arrival + SNIPE_WAIT_TICKS || situation->map.wet_at[search->target.cell] <= burst ||
        !target_is_exposed(situation, search->target.seat, burst) ||
        !is_worth_trying(search, ready_at)) {
        return;
    }
    if ((is_chosen && cell == situation->cell) || gets_away_from_snipe(search, cell, arrival)) {
        search->best = (Trap){TRAP_SNIPE, search->target.seat, .spot = cell, .ready_at = ready_at};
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

static void find_seal(TrapSearch *search)
{
    const Situation *situation = search->situation;
    const Traits *traits = situation->traits;
    if (cell_distance(situation->cell, search->target.cell) > SEAL_CELLS) {
        return;
    }
    Sketch sketch;
    HuntResult result;
    sketch_start(&sketch, &situation->map.forecast);
    bool presses = caution_must_press(situation);
    int balloons = int_max(traits->trap_balloons, presses ? PRESSING_BALLOONS : 0);
    HuntEffort effort = {.first_steps = SEAL_STEPS,
                         .balloons = balloons,
                         .beam = traits->trap_beam,
                         .victim_lead = traits->victim_lead};
    hunt_enemy(situation, &sketch, search->target.seat, effort, &result);
    const TrapLine *find = &result.best;
    /* A squeeze that fails leaves it beside its own balloons, which a faster enemy can use. */
    bool keeps_up = situation->walker.speed >= search->target.speed;
    int most_room = presses ? PRESSING_ROOM : (keeps_up ? traits->trap_room : 0);
    if (find->worth > search->best_worth && find->room <= most_room) {
        int ticks = find->line.length * walker_step_ticks(&situation->walker);
        search->best = (Trap){TRAP_SEAL, search->target.seat, find->line,
                              .ready_at = find->room > 0 ? NEVER : situation->now + ticks};
        search->best_worth = find->worth;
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
        .forecasts_left = FORECASTS_PER_PLAN,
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
            find_seal(&search);
            if (situation->traits->times_chains) {
                find_snipe(&search);
            }
        }
    }
    traps->chosen = search.best;
    traps->next_plan_at = situation->now + situation->traits->trap_period;
    traps->planned_revision = situation->revision;
}
