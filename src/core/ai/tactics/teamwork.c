#include "core/ai/tactics/teamwork.h"

enum { CLEARLY_NEARER = 2, HERDING_CELLS = 5, LONE_ATTACK_PENALTY = 2 };

static bool is_free_partner(const Agent *agent, int seat)
{
    return seat != agent->seat && seat_in(agent->team, seat) &&
           agent_player(agent, seat)->state == PLAYER_FREE;
}

static Cell cell_of(const Agent *agent, int seat)
{
    return player_cell(agent_player(agent, seat));
}

bool teamwork_leaves_it(const Agent *agent, Cell cell)
{
    const Situation *situation = &agent->situation;
    for (int seat = 0; agent->traits->plays_as_team && seat < MAX_SEATS; seat++) {
        if (is_free_partner(agent, seat) && seat_in(agent->perception.bot_allies, seat) &&
            cell_distance(cell_of(agent, seat), cell) + CLEARLY_NEARER < situation->steps[cell] &&
            steps_between(cell_of(agent, seat), cell, situation->walkable) + CLEARLY_NEARER <
                situation->steps[cell]) {
            return true;
        }
    }
    return false;
}

int teamwork_attack_penalty(const Agent *agent, int enemy)
{
    if (!agent->traits->plays_as_team || agent->team == seat_bit(agent->seat)) {
        return 0;
    }
    for (int seat = 0; seat < agent_world(agent)->seat_count; seat++) {
        const Player *other = agent_player(agent, seat);
        bool needs_rescue =
            other->state == PLAYER_TRAPPED && other->team == agent_player(agent, enemy)->team;
        if (needs_rescue ||
            (is_free_partner(agent, seat) &&
             cell_distance(cell_of(agent, seat), cell_of(agent, enemy)) <= HERDING_CELLS)) {
            return 0;
        }
    }
    return LONE_ATTACK_PENALTY;
}

CellSet teamwork_taken_lanes(const Agent *agent, Cell goal)
{
    CellSet lanes = CELLSET_EMPTY;
    for (int seat = 0; agent->traits->plays_as_team && seat < MAX_SEATS; seat++) {
        if (is_free_partner(agent, seat) && cell_distance(cell_of(agent, seat), goal) <
                                                cell_distance(agent->situation.cell, goal)) {
            cellset_add(&lanes, cell_of(agent, seat));
        }
    }
    return lanes;
}

bool teamwork_should_guard(const Agent *agent, int trapped)
{
    const Situation *situation = &agent->situation;
    Cell bubble = cell_of(agent, trapped);
    CellSet blocked = cellset_minus(situation->walkable, cellset_of(situation->cell));
    for (int seat = 0; agent->traits->plays_as_team && seat < agent_world(agent)->seat_count;
         seat++) {
        const Player *rescuer = agent_player(agent, seat);
        if (rescuer->state != PLAYER_FREE || rescuer->team != agent_player(agent, trapped)->team) {
            continue;
        }
        int steps = steps_between(cell_of(agent, seat), bubble, situation->walkable);
        int arrival =
            situation->now + steps * CELL_UNITS / player_speed(agent_world(agent), rescuer);
        bool must_wait = virtual_map_threatens(&situation->map, bubble) &&
                         situation->map.dry_at[bubble] > situation->now + WATER_TICKS;
        bool is_too_slow = arrival <= situation_arrival(situation, bubble);
        if ((must_wait || is_too_slow || teamwork_leaves_it(agent, bubble)) &&
            steps_between(cell_of(agent, seat), bubble, blocked) > steps) {
            return true;
        }
    }
    return false;
}
