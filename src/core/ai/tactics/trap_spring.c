/* Carrying out the trap that trap_plan chose. See trap.h. */
#include "core/ai/plan/team_room.h"
#include "core/ai/tactics/trap.h"
#include "core/sim/player.h"

enum { GIVE_UP_TICKS = 10, SNIPE_WATCH_STEPS = 4 };

void trap_give_up(TrapPlanner *traps, int now)
{
    traps->chosen.kind = TRAP_NONE;
    traps->rests_until = now + GIVE_UP_TICKS;
}

/* The step to take if the balloon were already down in that view of the world, or NO_CELL. */
static Cell step_after_drop(TrapKind kind, const Threats *threats, const Situation *situation,
                            const World *view, Cell wish, VirtualMap *after)
{
    if (!world_is_open(view, situation->cell)) {
        return NO_CELL;
    }
    Survival table;
    bool is_wary = kind == TRAP_SEAL && situation->traits->stays_wary;
    virtual_map_build_with_drop(after, view, situation->seat, situation->cell);
    trap_foresee(threats, situation, kind, &after->forecast, is_wary ? OUTLOOK_WARY : OUTLOOK_PLAIN,
                 &table);
    return caution_pick_step(situation, &table, wish);
}

/* Like every drop check, this is on the board as it is. */
static Intent drop_if_safe(TrapPlanner *traps, const Threats *threats, const Situation *situation,
                           Cell wish)
{
    const World *board = &situation->perception.board;
    VirtualMap after;
    Cell step = step_after_drop(traps->chosen.kind, threats, situation, board, wish, &after);
    if (step == NO_CELL || !drop_spares_team(situation, &after) ||
        (situation->traits->plays_as_team && !drop_leaves_room(situation, &after))) {
        trap_give_up(traps, situation->now);
        return intent_wait(situation);
    }
    traps->chosen.kind = TRAP_NONE;
    return (Intent){.step = step, .drop = true, .is_checked = true};
}

static Intent spring_seal(TrapPlanner *traps, const Threats *threats, const Situation *situation)
{
    Line *line = &traps->chosen.line;
    Intent intent = line_follow(line, situation_world(situation), situation->seat);
    if (intent.drop) {
        return drop_if_safe(traps, threats, situation, line->length > 1 ? intent.step : NO_CELL);
    }
    return (Intent){.step = intent.step, .is_bold = true};
}

static Intent spring_snipe(TrapPlanner *traps, const Threats *threats, const Situation *situation)
{
    Cell spot = traps->chosen.spot;
    int watch_from =
        situation->map.wet_at[spot] - SNIPE_WATCH_STEPS * walker_step_ticks(&situation->walker);
    if (situation->cell != spot || situation->now < watch_from) {
        return (Intent){.step = situation_step_towards(situation, spot), .is_bold = true};
    }
    /* From here on the agent moves as if the balloon were down, but holds it to the cell's edge. */
    const World *world = situation_world(situation);
    VirtualMap after;
    Cell step = step_after_drop(TRAP_SNIPE, threats, situation, world, spot, &after);
    if (step == NO_CELL) {
        trap_give_up(traps, situation->now);
        return intent_wait(situation);
    }
    if (!step_leaves_cell(world, situation_self(situation), step)) {
        traps->next_plan_at = situation->now + 2 * (step != spot);
        return (Intent){.step = step, .is_checked = true};
    }
    return drop_if_safe(traps, threats, situation, step);
}

Intent trap_spring(TrapPlanner *traps, const Threats *threats, const Situation *situation)
{
    return traps->chosen.kind == TRAP_SEAL ? spring_seal(traps, threats, situation)
                                           : spring_snipe(traps, threats, situation);
}
