#include "core/ai/hunt/hunt.h"

#include "core/ai/hunt/target_estimate.h"

enum {
    GAP_STEPS = 2,  /* from one balloon of a line to the next */
    ZONE_STEPS = 4, /* a balloon must bear on a cell this near the prey */
    SQUEEZE_WORTH = 400,
    BALLOON_COST = 8,
    HALF_WORTH_TICKS = 60, /* the longer a line takes, the more can go wrong with it */
    RANK_TICKS = 8,        /* in the beam, a cell of room or of distance counts as this much time */
    TRADE_PERCENT = 80,
    SUICIDE_PERCENT = 50,
    PATIENCE_TICKS = 40, /* nobody is counted on to stay put for longer, */
    FIDGET_TICKS = 4,    /* and each tick of a victim's lead takes this many off that */
};

/* A line, as it stands just after its last drop. */
typedef struct {
    Line line;
    SketchDrop drop;
    int middle_at; /* when the hunter is in the middle of that cell */
    int runs_at;   /* when the prey sets off */
    int rank;      /* lower is more promising */
    const Sketch *before;
} Candidate;

typedef struct {
    int count;
    Candidate candidates[WIDEST_BEAM];
} Beam;

typedef struct {
    const Hunt *hunt;
    HuntResult *result;
    int step_ticks;
    CellSet open; /* to the hunter, as things stand */
    CellSet zone;
    CellSet known; /* the cells whose reach is worked out */
    CellSet reaches[CELL_COUNT];
    Beam next;
} Search;

int room_worth(int room)
{
    return room == 0 ? CATCH_WORTH : SQUEEZE_WORTH / (room + 1);
}

int squeeze_worth(int room_before, int room_after, int balloons, int ticks)
{
    int gain = room_worth(room_after) - room_worth(room_before);
    return gain * HALF_WORTH_TICKS / (HALF_WORTH_TICKS + int_max(ticks, 0)) -
           BALLOON_COST * balloons;
}

static const CellSet *reach_from(Search *search, Cell cell)
{
    if (!cellset_has(&search->known, cell)) {
        cellset_add(&search->known, cell);
        search->reaches[cell] = water_reach(search->hunt->world, cell, search->hunt->range);
    }
    return &search->reaches[cell];
}

static void keep_if_promising(Beam *beam, int width, const Candidate *candidate)
{
    if (width < 1 ||
        (beam->count == width && candidate->rank >= beam->candidates[width - 1].rank)) {
        return;
    }
    int at = int_min(beam->count, width - 1);
    beam->count = at + 1;
    for (; at > 0 && beam->candidates[at - 1].rank > candidate->rank; at--) {
        beam->candidates[at] = beam->candidates[at - 1];
    }
    beam->candidates[at] = *candidate;
}

static bool gets_away(const Search *search, const Sketch *sketch, const Candidate *candidate)
{
    const Walker *hunter = &search->hunt->hunter;
    int half = search->step_ticks / 2 + 1;
    Runner runner = {.cell = candidate->drop.cell,
                     .tick = candidate->drop.at,
                     .step_ticks = search->step_ticks,
                     .immune_until = search->hunt->immune_until,
                     .exit_ticks = {0, half, half, half, half},
                     .open = hunter->open,
                     .pipes = hunter->pipes};
    return runner_room(&runner, sketch, candidate->middle_at) > 0;
}

static void note_find(Search *search, const Sketch *sketch, const Candidate *candidate, int room)
{
    const Hunt *hunt = search->hunt;
    HuntResult *result = search->result;
    TrapLine *rival = &result->by_opening[line_opening(&candidate->line)];
    int worth = squeeze_worth(result->room, room, sketch->drop_count,
                              candidate->drop.at - hunt->world->tick);
    bool wets_hunter = worth > rival->worth && !gets_away(search, sketch, candidate);
    if (wets_hunter && hunt->is_feared) {
        worth = hunt->effort.may_trade ? worth : worth * SUICIDE_PERCENT / 100;
    } else if (wets_hunter) {
        worth = hunt->effort.may_trade && room == 0 ? worth * TRADE_PERCENT / 100 : 0;
    }
    if (worth > rival->worth) {
        *rival = (TrapLine){candidate->line, room, worth, wets_hunter};
        result->best = worth > result->best.worth ? *rival : result->best;
    }
}

static int room_left(const Hunt *hunt, const Sketch *sketch, int runs_at)
{
    int barred_at = sketch_barred_at(sketch, hunt->prey.cell);
    if (barred_at > hunt->enters_at) {
        return runner_room(&hunt->prey, sketch, runs_at);
    }
    return runner_room(&hunt->turned_back, sketch,
                       int_max(barred_at, hunt->world->tick) + QUICKEST_NOTICE);
}

/* `candidate` has walked to its cell, which it entered at `drop.at`, and has yet to drop there. */
static void try_drop(Search *search, Candidate candidate)
{
    const Hunt *hunt = search->hunt;
    SketchDrop *drop = &candidate.drop;
    const CellSet *reach = reach_from(search, drop->cell);
    if (!cellset_has(&hunt->spots, drop->cell) || !cellset_meets(*reach, search->zone)) {
        return;
    }
    drop->at = int_max(drop->at, hunt->armed_at[bits_count(candidate.line.drops)]);
    candidate.middle_at = int_max(candidate.middle_at, drop->at++);
    if (candidate.line.drops == 0) {
        candidate.line.holds_first =
            hunt->runs_from < hunt->runs_by && drop->at + QUICKEST_NOTICE < hunt->runs_by;
        drop->at =
            candidate.line.holds_first ? candidate.middle_at + search->step_ticks / 2 : drop->at;
        candidate.runs_at =
            int_clamp(drop->at + hunt->notice_ticks, hunt->runs_from, hunt->runs_by);
    }
    line_drop_on_last(&candidate.line);
    Sketch after;
    sketch_drop(&after, candidate.before, *drop, reach);
    int room = room_left(hunt, &after, candidate.runs_at);
    search->result->tries++;
    note_find(search, &after, &candidate, room);
    if (room > 0) {
        candidate.rank =
            drop->at + RANK_TICKS * (room + cell_distance(drop->cell, hunt->prey.cell));
        keep_if_promising(&search->next, hunt->effort.beam, &candidate);
    }
}

/* Takes a candidate one step on, to `beside`. False if the hunter would get wet there. */
static bool step_on(const Search *search, Candidate *candidate, Cell beside)
{
    const Hunt *hunt = search->hunt;
    const Sketch *sketch = candidate->before;
    Cell cell = pipes_lead(&hunt->hunter.pipes, beside);
    int step = search->step_ticks;
    int middle_at = candidate->line.length == 1 ? walker_time_step(&hunt->hunter, beside).arrival
                                                : candidate->middle_at + step;
    int entry = middle_at - step / 2;
    int wet_at = sketch_next_wet(sketch, cell, entry);
    if (!cellset_has(&search->open, cell)) {
        /* They can wait anywhere for the water to clear the way. */
        int cleared_at = sketch_next_dry(sketch, cell, sketch_next_wet(sketch, cell, 0));
        entry = int_max(entry, cleared_at);
        wet_at = cleared_at == NEVER ? 0 : sketch_next_wet(sketch, cell, entry);
    } else if (hunt->is_feared && wet_at <= entry + step) {
        int dry_at = sketch_next_dry(sketch, cell, wet_at);
        if (dry_at < sketch_next_wet(sketch, candidate->drop.cell, candidate->middle_at)) {
            entry = dry_at;
            wet_at = sketch_next_wet(sketch, cell, entry);
        }
    }
    candidate->drop = (SketchDrop){cell, entry};
    candidate->middle_at = entry + step / 2;
    line_extend(&candidate->line, beside);
    bool is_shut = wet_at == 0; /* no water ever clears it */
    return !is_shut && (wet_at > entry + step || entry + step < hunt->immune_until);
}

/* Walks out from a candidate, breadth first, and tries a drop on each cell that it comes to. */
static void branch(Search *search, const Candidate *from, int most_steps)
{
    const Walker *hunter = &search->hunt->hunter;
    CellSet ways = search->hunt->is_feared
                       ? cellset_or(search->open, search->hunt->sketch->threatened)
                       : search->open;
    CellSet unvisited = ways;
    for (int i = 0; i < from->before->drop_count; i++) {
        cellset_remove(&unvisited, from->before->drops[i].cell);
    }
    cellset_remove(&unvisited, from->drop.cell);
    int longest = int_min(from->line.length + most_steps, LINE_CELLS - 1);
    Candidate queue[CELL_COUNT];
    int count = 0;
    queue[count++] = *from;
    for (const Candidate *at = queue; at < queue + count && at->line.length < longest; at++) {
        for (int nth = 0; nth < 4; nth++) {
            Cell beside = cell_step(at->drop.cell, walker_direction(hunter, nth));
            if (!cellset_has(&unvisited, pipes_lead(&hunter->pipes, beside)) ||
                !cellset_has(&ways, beside)) {
                continue;
            }
            Candidate next = *at;
            if (step_on(search, &next, beside)) {
                cellset_remove(&unvisited, next.drop.cell);
                queue[count++] = next;
                try_drop(search, next);
            }
        }
    }
}

/* Where the prey might run to, and the balloons whose water bears on that. */
static CellSet find_zone(const Hunt *hunt)
{
    const Sketch *sketch = hunt->sketch;
    CellSet near =
        cells_within(hunt->prey.cell, ZONE_STEPS, cellset_minus(hunt->prey.open, sketch->balloons));
    CellSet zone = near;
    for (const Chain *c = sketch->chains; c < sketch->chains + sketch->chain_count; c++) {
        zone = cellset_meets(c->water, near) ? cellset_or(zone, c->balloons) : zone;
    }
    return zone;
}

void hunt_run(const Hunt *hunt, HuntResult *result)
{
    *result = (HuntResult){.room = runner_room(&hunt->prey, hunt->sketch, hunt->runs_from)};
    if (result->room == 0 || hunt->effort.balloons == 0) {
        return;
    }
    Search search;
    search.hunt = hunt;
    search.result = result;
    search.step_ticks = walker_step_ticks(&hunt->hunter);
    search.open = cellset_minus(hunt->hunter.open, hunt->sketch->balloons);
    search.zone = find_zone(hunt);
    search.known = CELLSET_EMPTY;
    search.next.count = 0;

    Cell start = walker_cell(&hunt->hunter);
    Candidate root = {.line = line_at(start),
                      .drop = {start, hunt->hunter.tick},
                      .middle_at = hunt->hunter.tick,
                      .before = hunt->sketch};
    if (!cellset_has(&hunt->sketch->balloons, start)) {
        try_drop(&search, root);
    }
    branch(&search, &root, hunt->effort.first_steps);

    /* Each level's candidates point into those of the level before. */
    Sketch sketches[2][WIDEST_BEAM];
    for (int drops = 1; drops < hunt->effort.balloons && result->best.worth < CATCH_WORTH / 2;
         drops++) {
        Beam beam = search.next;
        search.next.count = 0;
        for (int i = 0; i < beam.count; i++) {
            Candidate *candidate = &beam.candidates[i];
            Sketch *sketch = &sketches[drops % 2][i];
            sketch_drop(sketch, candidate->before, candidate->drop,
                        reach_from(&search, candidate->drop.cell));
            candidate->before = sketch;
            branch(&search, candidate, GAP_STEPS);
        }
    }
}

void hunt_enemy(const Situation *situation, const Sketch *sketch, int enemy, HuntEffort effort,
                HuntResult *result)
{
    const World *world = situation_world(situation);
    TargetEstimate target = target_estimate(situation, enemy);
    Walker prey = walker_of(world, &situation->terrain, &target.player);
    prey.open = target.open;
    effort.balloons = int_min(effort.balloons, player_balloons_left(world, situation->seat));
    bool is_alert = virtual_map_threatens(&situation->map, target.cell);
    int lead = effort.victim_lead;
    Hunt hunt = {
        .world = world,
        .sketch = sketch,
        .effort = effort,
        .hunter = situation->walker,
        .range = player_stat(world, situation_self(situation), STAT_RANGE),
        .spots = terrain_firm_ground(&situation->terrain),
        .prey = runner_of(&prey, target.player.immune_until),
        .notice_ticks = QUICKEST_NOTICE - lead,
        .runs_from = situation->now - (is_alert ? lead : 0),
        .runs_by = situation->now + (is_alert ? -lead : PATIENCE_TICKS - FIDGET_TICKS * lead),
    };
    hunt_run(&hunt, result);
}
