/* The places where the stronger levels step in. In versus play every hook is NULL for `easy` and
 * `normal`, so to follow those two, read on past each `if (hooks->...)`.
 *
 * A hook changes nothing but its own `tactics`, and says the rest through its results. */
#ifndef SOAK_PLAN_HOOKS_H
#define SOAK_PLAN_HOOKS_H

#include "core/ai/plan/intent.h"
#include "core/ai/plan/stuck_detector.h"

/* What the hooks remember from tick to tick. Only they look inside. */
typedef struct Tactics Tactics;

typedef struct {
    Tactics *tactics;

    /* The agent, before it ranks its tasks. */
    void (*prepare)(Tactics *tactics, const Situation *situation, const StuckDetector *stuck);
    /* The agent, before it presses the keys: the last word on the intent. True if the step was
     * unsafe and has been replaced, which voids the escape plan. */
    bool (*review)(Tactics *tactics, const Situation *situation, Intent *intent);

    /* A drop that has passed the drop check: the step to take with it, or NO_CELL to call it off.
     */
    Cell (*confirm_drop)(const Tactics *tactics, const Situation *situation,
                         const Forecast *with_drop, Cell step);
    /* And then: whether that drop and step would give an enemy a catch. */
    bool (*is_rash)(const Tactics *tactics, const Situation *situation, Cell step);
    /* Escape: whether to make for the island already, since the way there is not open. */
    bool (*is_stranded)(const Situation *situation);

    /* Attack: whether a trap is planned for that enemy, and if so its next move. */
    bool (*has_trap_for)(const Tactics *tactics, int enemy);
    Intent (*spring_trap)(Tactics *tactics, const Situation *situation);

    /* Attack: what comes off its priority. */
    int (*attack_penalty)(const Situation *situation, int enemy);
    /* Attack: whether to do without the plain drop, which anyone can step away from. */
    bool (*saves_balloons)(const Situation *situation);
    /* Attack: whether that enemy is waiting in a bubble for it to come close. */
    bool (*is_bait)(const Situation *situation, int enemy);
    /* The route of an attack: cells to go round, if that is not much farther. */
    CellSet (*taken_lanes)(const Situation *situation, Cell goal);
    /* Fetch: whether the item on that cell is for someone else. */
    bool (*leaves_to_teammate)(const Situation *situation, Cell cell);
    /* Pop: whether that enemy is better left where they are. */
    bool (*leaves_in_bubble)(const Situation *situation, int trapped);
    /* Pop: whether to drop here first, in a rescuer's way. */
    bool (*should_guard)(const Situation *situation, int trapped);

    /* The rest are for when time is short: in `paint` and `treasure`, and in a race for power. */

    /* Escape: whether the running task may go on for now, although a blast is coming. */
    bool (*has_time_to_spare)(const Situation *situation);
    /* Fetch: what the item is worth less the walk, in steps. `goal` is where the agent would
     * otherwise be going, or NO_CELL. */
    int (*rate_item)(const Situation *situation, Cell cell, ItemKind item, Cell goal);
    /* Forage: how many steps farther than others it looks for crates. */
    int forage_steps;
    /* Paint: how fast a drop on each spot would win floor. Those that it leaves at 0 are no use. */
    void (*rate_spots)(const Situation *situation, CellSet spots, int rates[CELL_COUNT]);
    /* An errand: whether to leave a balloon here, in an enemy's way. */
    bool (*would_hold_up)(const Situation *situation);
} Hooks;

#endif
