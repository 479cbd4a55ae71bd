#include "core/ai/tactics/race.h"

#include "core/ai/tactics/hold_up.h"
#include "core/ai/tactics/paint_plan.h"

enum {
    SPARE_TICKS = TICKS_PER_SECOND,
    DIGGING_STEPS = 12, /* a guess at what crates add to the way to an item */
    FARTHEST_DETOUR = 10,
    FULL_USE_TICKS = 120 * TICKS_PER_SECOND, /* with less to play, an item is worth less */
    /* The worth of an item, in steps of walking. */
    WORTH_TO_PAINTER = 8,
    WORTH_OF_SPEED = 12,
    WORTH_OF_OTHERS = 2,
    WORTHLESS = -UNREACHABLE,
};

/* Caution still has the last word on every step. */
static bool has_time_to_spare(const Situation *situation)
{
    return situation->map.wet_at[situation->cell] - situation->now > SPARE_TICKS;
}

static int steps_to_item(const Situation *situation, Cell cell)
{
    return int_min(situation->steps[cell], cell_distance(situation->cell, cell) + DIGGING_STEPS);
}

/* All three stats paint more floor. A saucer's rider can pick up none of them. */
static int rate_item_for_paint(const Situation *situation, Cell cell, ItemKind item, Cell goal)
{
    (void)goal;
    if (item == ITEM_SAUCER) {
        return WORTHLESS;
    }
    bool is_power = item <= ITEM_SPEED || item == ITEM_MAX_RANGE || item == ITEM_MAX_SPEED;
    int worth = is_power ? WORTH_TO_PAINTER : WORTH_OF_OTHERS;
    return (situation_is_closing(situation) ? 0 : worth) - steps_to_item(situation, cell);
}

/* Speed pays on every trip that is left. The price is the way round, twice over with a pearl. */
static int rate_item_for_treasure(const Situation *situation, Cell cell, ItemKind item, Cell goal)
{
    int steps = steps_to_item(situation, cell);
    if (steps > FARTHEST_DETOUR) {
        return -FARTHEST_DETOUR - steps;
    }
    bool is_fast = item == ITEM_MAX_SPEED || item == ITEM_OWL || item == ITEM_SAUCER;
    int worth = item == ITEM_SPEED ? WORTH_OF_SPEED : WORTH_OF_OTHERS;
    worth = is_fast ? 2 * WORTH_OF_SPEED : worth;
    worth = worth * int_clamp(situation_ticks_left(situation), 0, FULL_USE_TICKS) / FULL_USE_TICKS;
    /* With its base nearly bare, there may be no more trips. */
    if (situation_world(situation)->scores[situation_self(situation)->team] <= 1) {
        worth /= 2;
    }
    int detour = steps;
    if (goal != NO_CELL) {
        int direct = int_min(situation->steps[goal], cell_distance(situation->cell, goal));
        detour += cell_distance(cell, goal) - direct;
    }
    return worth - detour * (situation_self(situation)->has_pearl ? 2 : 1) - steps / 2;
}

/* A pop brings the enemy back sooner, so it is worth one step at most, to forestall a rescue. */
static bool leaves_in_bubble(const Situation *situation, int trapped)
{
    if (situation_is_shamming(situation, trapped)) {
        return true;
    }
    const Player *enemy = situation_player(situation, trapped);
    for (int seat = 0; seat < situation_world(situation)->seat_count; seat++) {
        const Player *rescuer = situation_player(situation, seat);
        if (rescuer->team == enemy->team && rescuer->state == PLAYER_FREE) {
            return situation->steps[player_cell(enemy)] > 1;
        }
    }
    return true;
}

void race_add_hooks(Hooks *hooks, const Situation *situation)
{
    const Traits *traits = situation->traits;
    int mode = situation_world(situation)->rules.mode;
    if (mode == MODE_PAINT && traits->races) {
        hooks->has_time_to_spare = has_time_to_spare;
        hooks->rate_spots = paint_plan_rate_spots;
        hooks->rate_item = rate_item_for_paint;
    }
    if (mode == MODE_TREASURE && traits->races) {
        hooks->has_time_to_spare = has_time_to_spare;
        hooks->would_hold_up = hold_up_pays;
    }
    if (mode == MODE_TREASURE && traits->watches_clock) {
        hooks->rate_item = rate_item_for_treasure;
        hooks->leaves_in_bubble = leaves_in_bubble;
    }
}
