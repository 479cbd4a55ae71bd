#include "core/ai/hunt/runner.h"

enum { NEAR_STEPS = 2, FAR_STEPS = 4 }; /* a dry cell that is near counts twice */

Runner runner_of(const Walker *walker, int immune_until)
{
    Runner runner = {.cell = walker_cell(walker),
                     .tick = walker->tick,
                     .step_ticks = walker_step_ticks(walker),
                     .immune_until = immune_until,
                     .open = walker->open,
                     .pipes = walker->pipes};
    FOR_EACH_DIRECTION (dir) {
        runner.exit_ticks[dir] =
            walker_time_step(walker, cell_step(runner.cell, dir)).latest_entry - walker->tick;
    }
    return runner;
}

static inline CellSet spread(const Runner *runner, CellSet reach, CellSet open)
{
    return runner->pipes.count > 0 ? cellset_or(reach, pipes_step(&runner->pipes, reach, open))
                                   : cellset_spread(reach, open);
}

/* Adds to `wet` the water of the step that starts at `entry`. Returns when the next chain after
 * that bursts, or NEVER. */
static inline int water_of_step(const Runner *runner, const Sketch *sketch, int entry, CellSet *wet)
{
    for (const Chain *c = sketch->chains; c < sketch->chains + sketch->chain_count; c++) {
        if (c->from >= entry + runner->step_ticks) {
            return c->from;
        }
        if (c->until > int_max(entry, runner->immune_until)) {
            *wet = cellset_or(*wet, c->water);
        }
    }
    return NEVER;
}

/* The first step is timed exactly, since most catches are a matter of a few ticks. */
static CellSet first_steps(const Runner *runner, const Sketch *sketch, int runs_at, CellSet open)
{
    int since = int_max(runner->tick + 1, runner->immune_until);
    int wet_at = sketch_next_wet(sketch, runner->cell, since);
    CellSet reach = CELLSET_EMPTY;
    if (wet_at > runs_at + runner->step_ticks / 2) {
        cellset_add(&reach, runner->cell);
    }
    FOR_EACH_DIRECTION (dir) {
        Cell next = cell_step(runner->cell, dir);
        int entry = runs_at + runner->exit_ticks[dir];
        if (cellset_has(&open, next) && entry <= wet_at && entry < sketch_barred_at(sketch, next)) {
            cellset_add(&reach, pipes_lead(&runner->pipes, next));
        }
    }
    return reach;
}

int runner_room(const Runner *runner, const Sketch *sketch, int runs_at)
{
    int step = runner->step_ticks;
    CellSet open = cellset_minus(runner->open, sketch->balloons);
    CellSet reach = first_steps(runner, sketch, runs_at, open);
    int room = 1;
    int barred = 0;
    /* `reach` is where they could be from `entry` until one step later. */
    for (int steps = 1, entry = runs_at + step / 2;; steps++) {
        CellSet wet = CELLSET_EMPTY;
        int next_burst = water_of_step(runner, sketch, entry, &wet);
        reach = cellset_minus(reach, wet);
        if (cellset_is_empty(reach)) {
            return 0;
        }
        CellSet dry = cellset_minus(reach, sketch->threatened);
        if (steps == NEAR_STEPS || steps == FAR_STEPS) {
            room += cellset_count(dry);
        }
        if (steps >= FAR_STEPS && (next_burst == NEVER || !cellset_is_empty(dry))) {
            return room;
        }
        entry += step;
        open = cellset_or(open, wet); /* no balloon or crate is left there */
        for (; barred < sketch->drop_count && sketch->drops[barred].at <= entry; barred++) {
            cellset_remove(&open, sketch->drops[barred].cell);
        }
        CellSet wider = spread(runner, reach, open);
        if (steps >= FAR_STEPS && cellset_is_empty(wet) && cellset_equals(wider, reach)) {
            entry = int_max(entry, next_burst - step / 2); /* nothing changes until then */
        }
        reach = wider;
    }
}

bool runner_outruns(const Runner *runner, const Sketch *sketch, const Rival *rivals, int count)
{
    CellSet theirs[MAX_SEATS];
    int steps_at[MAX_SEATS];
    for (int i = 0; i < count; i++) {
        theirs[i] = cellset_of(rivals[i].runner.cell);
        steps_at[i] = rivals[i].runner.tick + rivals[i].runner.step_ticks / 2;
    }
    CellSet reach = cellset_of(runner->cell);
    CellSet washed = CELLSET_EMPTY;
    int next_burst = 0;
    for (int entry = runner->tick + runner->step_ticks / 2;
         next_burst != NEVER && !cellset_is_empty(reach) &&
         cellset_is_empty(cellset_minus(reach, sketch->threatened));
         entry += runner->step_ticks) {
        CellSet open = cellset_or(cellset_minus(runner->open, sketch->balloons), washed);
        for (int i = 0; i < count; i++) {
            const Runner *rival = &rivals[i].runner;
            CellSet ground = cellset_or(cellset_minus(rival->open, sketch->balloons), washed);
            for (; steps_at[i] <= entry; steps_at[i] += rival->step_ticks) {
                theirs[i] = spread(rival, theirs[i], ground);
            }
            open = rivals[i].armed_at <= entry ? cellset_minus(open, theirs[i]) : open;
        }
        CellSet wet = CELLSET_EMPTY;
        next_burst = water_of_step(runner, sketch, entry, &wet);
        reach = cellset_minus(spread(runner, reach, open), wet);
        washed = cellset_or(washed, wet);
    }
    return !cellset_is_empty(reach);
}

CellSet runner_own_ground(const Runner *runner, const Runner *rival, CellSet open, int steps)
{
    CellSet own = cellset_of(runner->cell);
    CellSet theirs = cellset_of(rival->cell);
    int rival_steps_at = rival->tick + rival->step_ticks / 2;
    for (int step = 0; step < steps; step++) {
        int entry = runner->tick + runner->step_ticks / 2 + step * runner->step_ticks;
        for (; rival_steps_at <= entry; rival_steps_at += rival->step_ticks) {
            theirs = spread(rival, theirs, open);
        }
        own = spread(runner, own, cellset_minus(open, theirs));
    }
    return own;
}
