#include "core/ai/plan/in_bubble.h"

#include "core/sim/player.h"

static Cell crawl_towards_help(const Agent *agent)
{
    const Situation *situation = &agent->situation;
    Cell best = situation->cell;
    int least = UNREACHABLE;
    for (int seat = 0; seat < agent_world(agent)->seat_count; seat++) {
        const Player *helper = agent_player(agent, seat);
        if (!seat_in(agent->team, seat) || helper->state != PLAYER_FREE ||
            situation->steps[player_cell(helper)] > least) {
            continue;
        }
        for (int nth = 0; nth < 4; nth++) {
            Cell next = cell_step(situation->cell, walker_direction(&situation->walker, nth));
            int steps = cellset_has(&situation->walkable, next)
                            ? steps_between(next, player_cell(helper), situation->walkable)
                            : UNREACHABLE;
            if (steps < least) {
                least = steps;
                best = next;
            }
        }
    }
    return best;
}

Intent in_bubble_decide(const Agent *agent)
{
    const Player *self = agent_self(agent);
    if (self->state != PLAYER_TRAPPED) {
        return agent_wait(agent);
    }
    bool has_reacted = agent->situation.now >= self->state_since + agent->traits->reaction_ticks;
    return (Intent){.step = crawl_towards_help(agent),
                    .use = self->held == ITEM_NEEDLE && has_reacted};
}
