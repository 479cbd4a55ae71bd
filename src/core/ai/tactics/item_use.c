#include "core/ai/tactics/item_use.h"

#include "core/ai/plan/drop_check.h"
#include "core/ai/tactics/target_estimate.h"
#include "core/sim/balloon.h"
#include "core/sim/items/item.h"
#include "core/sim/player.h"

enum { TRY_PERIOD = 3, SHIELD_LEAD_TICKS = 3, PURSUER_STEPS = 3, NEAR_CELLS = 12 };

/* Something to do to a balloon in one direction. `apply` does it to a scratch world, if it can. */
typedef struct {
    bool (*apply)(World *scratch, int seat, Direction dir);
    bool drop, use; /* the keys, once facing that way; with neither, it is done by walking */
} Trick;

static bool apply_dart(World *scratch, int seat, Direction dir)
{
    Cell from = player_cell(&scratch->players[seat]);
    Cell stop = dart_stop(scratch, from, dir);
    int index = stop != from ? balloon_find(scratch, stop) : -1;
    if (index >= 0) {
        scratch->balloons[index].lit_by = seat_bit(seat);
    }
    return index >= 0;
}

static bool apply_kick(World *scratch, int seat, Direction dir)
{
    int index = balloon_find(scratch, cell_step(player_cell(&scratch->players[seat]), dir));
    return index >= 0 && balloon_kick(scratch, &scratch->balloons[index], seat, dir);
}

static bool apply_throw(World *scratch, int seat, Direction dir)
{
    int index = balloon_find(scratch, player_cell(&scratch->players[seat]));
    if (index < 0 || scratch->balloons[index].owner != seat) {
        return false;
    }
    balloon_throw(scratch, &scratch->balloons[index], seat, dir);
    return true;
}

static int list_tricks(const Agent *agent, Trick tricks[3])
{
    const Player *self = agent_self(agent);
    const World *world = agent_world(agent);
    CellSet here = cellset_of(agent->situation.cell);
    int count = 0;
    if (self->held == ITEM_DART && world->balloon_count > 0) {
        tricks[count++] = (Trick){apply_dart, false, true};
    }
    if (self->can_kick && cellset_meets(cellset_neighbours(here), world->balloon_cells)) {
        tricks[count++] = (Trick){apply_kick, false, false};
    }
    if (self->has_glove && cellset_meets(here, world->balloon_cells)) {
        tricks[count++] = (Trick){apply_throw, true, false};
    }
    return count;
}

static bool catches_someone(const Agent *agent, const Forecast *after)
{
    const Situation *situation = &agent->situation;
    int runs_at = situation->now + TARGET_REACTION;
    for (int seat = 0; seat < agent_world(agent)->seat_count; seat++) {
        if (target_is_exposed(agent, seat, situation->now) &&
            cell_distance(situation->cell, player_cell(agent_player(agent, seat))) <= NEAR_CELLS) {
            TargetEstimate target = target_estimate(agent, seat);
            if (target_room(&target, after, NULL, situation->now, runs_at) == 0 &&
                target_room(&target, &situation->map.forecast, NULL, situation->now, runs_at) > 0) {
                return true;
            }
        }
    }
    return false;
}

/* A kicked balloon clears its own cell, though the forecast counts all its track as blocked. */
static bool survives(const Agent *agent, VirtualMap *after, const World *scratch, Outlook outlook)
{
    const Situation *situation = &agent->situation;
    Survival table;
    after->forecast.balloons = cellset_and(after->forecast.balloons, scratch->balloon_cells);
    caution_foresee(agent, &after->forecast, outlook, &table);
    int delay = walker_step_ticks(&situation->walker) / 2;
    return forecast_next_wet(&after->forecast, situation->cell, 0) > situation->now + delay &&
           survival_holds(&table, situation->cell, situation->now + delay);
}

static bool try_trick(const Agent *agent, const Trick *trick, Direction dir, bool must_catch)
{
    const World *world = agent_world(agent);
    World scratch = *world;
    if (!trick->apply(&scratch, agent->seat, dir)) {
        return false;
    }
    VirtualMap after;
    virtual_map_build(&after, &scratch, 0);
    if (must_catch &&
        !(catches_someone(agent, &after.forecast) &&
          drop_spares_teammates(&after, world, &agent->situation.terrain, agent->seat))) {
        return false;
    }
    if (!trick->drop && !trick->use) {
        cellset_remove(&scratch.balloon_cells, cell_step(agent->situation.cell, dir));
    }
    return survives(agent, &after, &scratch, must_catch ? OUTLOOK_PLAIN : OUTLOOK_DESPERATE);
}

static bool find_trick(Agent *agent, bool must_catch, Intent *intent)
{
    Trick tricks[3];
    int count = list_tricks(agent, tricks);
    for (int i = 0; i < 4 * count; i++) {
        const Trick *trick = &tricks[i / 4];
        Direction dir = walker_direction(&agent->situation.walker, i % 4);
        if (try_trick(agent, trick, dir, must_catch)) {
            bool is_aimed = agent_self(agent)->facing == dir;
            bool presses = is_aimed && (trick->drop || trick->use);
            *intent = (Intent){.step = agent->situation.cell,
                               .face = presses ? DIR_NONE : dir,
                               .drop = presses && trick->drop,
                               .use = presses && trick->use,
                               .is_checked = true};
            agent->next_trick_at = 0;
            return true;
        }
    }
    agent->next_trick_at = agent->situation.now + TRY_PERIOD;
    return false;
}

/* A peel goes down behind the agent, in the way of an enemy who is close behind. */
static bool is_pursued(const Agent *agent, Cell next)
{
    const Situation *situation = &agent->situation;
    if (next == situation->cell || agent_world(agent)->tiles[situation->cell] != TILE_FLOOR ||
        virtual_map_threatens(&situation->map, next)) {
        return false;
    }
    CellSet ahead = cells_within(next, PURSUER_STEPS + 2,
                                 cellset_minus(situation->walkable, cellset_of(situation->cell)));
    for (int seat = 0; seat < agent_world(agent)->seat_count; seat++) {
        Cell enemy = player_cell(agent_player(agent, seat));
        if (agent_faces_free_enemy(agent, seat) && situation->steps[enemy] <= PURSUER_STEPS &&
            cell_distance(enemy, next) > cell_distance(enemy, situation->cell)) {
            return cellset_count(ahead) > 2 * PURSUER_STEPS; /* not into a corner of its own */
        }
    }
    return false;
}

void item_use_to_attack(Agent *agent, Intent *intent)
{
    if (intent->drop ||
        (agent->situation.now >= agent->next_trick_at && find_trick(agent, true, intent))) {
        return;
    }
    intent->use = agent_self(agent)->held == ITEM_BANANA && is_pursued(agent, intent->step);
}

void item_use_to_survive(Agent *agent, Intent *intent)
{
    const Situation *situation = &agent->situation;
    if (find_trick(agent, false, intent)) {
        return;
    }
    if (agent_self(agent)->held == ITEM_SHIELD &&
        situation->map.wet_at[situation->cell] <= situation->now + SHIELD_LEAD_TICKS) {
        intent->use = true;
    }
}
