#include "core/ai/tactics/survival.h"

#include <string.h>

/* Room to look one slow step past the last layer. */
enum { LONGEST_STEP = 60, LAYERS = SURVIVAL_TICKS + 1, BARRED_MARGIN = 4 };

typedef struct {
    CellSet wet[LAYERS];
    CellSet enterable[LAYERS];
    Pipes pipes;
} Timeline;

/* One kind of step, in ticks from its start. */
typedef struct {
    int first_in_next;
    int last_in_own;
    int arrival;
    CellSet cells; /* both ends must be among these */
} Pace;

void perils_from(Perils *perils, const Forecast *forecast, const Walker *walker, int margin)
{
    perils->water.count = forecast->count;
    memcpy(perils->water.waves, forecast->waves, (size_t)forecast->count * sizeof(Wave));
    perils->barred.count = 0;
    perils->open = cellset_minus(walker->open, forecast->balloons);
    perils->havens = cellset_complement(CELLSET_EMPTY);
    perils->margin = margin;
}

static int layer_of(const Survival *survival, int tick)
{
    return int_clamp(tick - survival->start, 0, survival->length);
}

static int count_layers(const Perils *perils, int now)
{
    int last = now;
    for (int i = 0; i < perils->water.count; i++) {
        const Wave *wave = &perils->water.waves[i];
        last = int_max(last, wave->until == NEVER ? wave->from : wave->until);
    }
    return int_min(last - now, SURVIVAL_TICKS);
}

/* Notes each change at its tick, then sweeps forwards to accumulate the lasting ones. */
static void lay_out(Timeline *timeline, const Survival *survival, int entry_lead)
{
    const Perils *perils = &survival->perils;
    size_t size = (size_t)(survival->length + 1) * sizeof(CellSet);
    CellSet barred[LAYERS];
    memset(timeline->wet, 0, size);
    memset(timeline->enterable, 0, size);
    memset(barred, 0, size);
    for (int i = 0; i < perils->water.count; i++) {
        const Wave *wave = &perils->water.waves[i];
        int end = wave->until == NEVER ? survival->length + 1 : layer_of(survival, wave->until);
        for (int t = layer_of(survival, wave->from - perils->margin); t < end; t++) {
            timeline->wet[t] = cellset_or(timeline->wet[t], wave->cells);
        }
        CellSet *opened = &timeline->enterable[layer_of(survival, wave->from)];
        *opened = cellset_or(*opened, wave->cells);
    }
    for (int i = 0; i < perils->barred.count; i++) {
        CellSet *shut = &barred[layer_of(survival, perils->barred.waves[i].from - entry_lead)];
        *shut = cellset_or(*shut, perils->barred.waves[i].cells);
    }
    CellSet open = perils->open;
    CellSet shut = CELLSET_EMPTY;
    for (int t = 0; t <= survival->length; t++) {
        open = cellset_or(open, timeline->enterable[t]);
        shut = cellset_or(shut, barred[t]);
        timeline->enterable[t] = cellset_minus(open, shut);
    }
}

static Pace pace_at(int speed, int top_speed, CellSet cells)
{
    return (Pace){HALF_CELL / top_speed, HALF_CELL / speed,
                  int_min(int_divide_up(CELL_UNITS, speed), LONGEST_STEP), cells};
}

/* The cells from which a step begun at layer `t` ends well. */
static inline CellSet step_back(const Survival *survival, const Timeline *timeline,
                                const Pace *pace, int t)
{
    int last = survival->length;
    CellSet ends = cellset_and(survival->good[int_min(t + pace->arrival, last)],
                               cellset_and(timeline->enterable[t], pace->cells));
    ends = cellset_minus(ends, timeline->wet[int_min(t + pace->first_in_next, last)]);
    if (timeline->pipes.count > 0) {
        ends = cellset_and(pipes_lead_all(&timeline->pipes, ends), timeline->enterable[t]);
    }
    return cellset_minus(cellset_and(cellset_neighbours(ends), pace->cells),
                         timeline->wet[int_min(t + pace->last_in_own, last)]);
}

void survival_build(Survival *survival, const Walker *walker)
{
    Pace afoot = pace_at(walker->speed, walker->top_speed, cellset_complement(walker->belts));
    Pace on_belt =
        pace_at(walker->belt_speed, walker->top_speed + walker->speed - walker->belt_speed,
                cellset_complement(CELLSET_EMPTY));
    bool has_belts = !cellset_is_empty(walker->belts);
    Timeline timeline;
    timeline.pipes = walker->pipes;
    survival->start = walker->tick;
    survival->length = count_layers(&survival->perils, walker->tick);
    lay_out(&timeline, survival, afoot.last_in_own + BARRED_MARGIN);

    CellSet good = cellset_minus(survival->perils.havens, timeline.wet[survival->length]);
    survival->good[survival->length] = good;
    for (int t = survival->length - 1; t >= 0; t--) {
        good = cellset_or(good, step_back(survival, &timeline, &afoot, t));
        if (has_belts) {
            good = cellset_or(good, step_back(survival, &timeline, &on_belt, t));
        }
        good = cellset_minus(good, timeline.wet[t]);
        survival->good[t] = good;
    }
}

bool survival_holds(const Survival *survival, Cell cell, int tick)
{
    return cellset_has(&survival->good[layer_of(survival, tick)], cell);
}

static bool is_dry(const Perils *perils, Cell cell, int first, int last)
{
    return forecast_next_wet(&perils->water, cell, first) > last + perils->margin;
}

bool survival_allows(const Survival *survival, const Walker *walker, Cell target)
{
    const Perils *perils = &survival->perils;
    Cell cell = walker_cell(walker);
    int next_tick = walker->tick + 1;
    target = walker->bound_for != NO_CELL ? walker->bound_for : target;
    if (target == cell) {
        int off_centre =
            int_abs(walker->x - cell_centre_x(cell)) + int_abs(walker->y - cell_centre_y(cell));
        int settled = next_tick + off_centre / walker->belt_speed;
        return is_dry(perils, cell, next_tick, settled) && survival_holds(survival, cell, settled);
    }
    StepTimes times = walker_time_step(walker, target);
    Cell landing = pipes_lead(&walker->pipes, target);
    return cellset_has(&perils->open, target) && cellset_has(&perils->open, landing) &&
           forecast_next_wet(&perils->barred, target, 0) > times.latest_entry &&
           is_dry(perils, cell, next_tick, times.latest_entry - 1) &&
           is_dry(perils, landing, times.earliest_entry, times.arrival) &&
           survival_holds(survival, landing, times.arrival);
}
