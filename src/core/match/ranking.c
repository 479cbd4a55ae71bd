#include "core/match/ranking.h"

#include "core/sim/modes/mode.h"
#include "core/sim/modes/tiebreak.h"

/* What a team is ranked by, the weightiest first. */
typedef struct {
    int counts[1 + MERIT_COUNT];
} Claim;

static bool beats(const Claim *claim, const Claim *other)
{
    int i = 0;
    while (i < COUNT_OF(claim->counts) - 1 && claim->counts[i] == other->counts[i]) {
        i++;
    }
    return claim->counts[i] > other->counts[i];
}

static Ranking rank(const World *world, const Claim claims[MAX_TEAMS])
{
    Ranking ranking = {0};
    for (int team = 0; team < MAX_TEAMS; team++) {
        for (int other = 0; other < MAX_TEAMS && world_has_team(world, team); other++) {
            bool is_above = world_has_team(world, other) && beats(&claims[other], &claims[team]);
            ranking.places[team] += is_above || other == team;
        }
    }
    for (int place = 1; place <= MAX_TEAMS; place++) {
        for (int team = 0; team < MAX_TEAMS; team++) {
            if (ranking.places[team] == place) {
                ranking.teams[ranking.count++] = team;
            }
        }
    }
    return ranking;
}

int team_out_at(const World *world, int team)
{
    const ModeRules *mode = mode_of(&world->rules);
    if (!mode->standing || (mode->standing(world) >> team) & 1) {
        return STILL_IN;
    }
    int tick = 0;
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (world->players[seat].team == team) {
            tick = int_max(tick, world->players[seat].state_since);
        }
    }
    return tick;
}

Ranking ranking_of_round(const World *world)
{
    Claim claims[MAX_TEAMS] = {0};
    for (int team = 0; team < MAX_TEAMS; team++) {
        claims[team].counts[0] =
            mode_of(&world->rules)->has_points ? world->scores[team] : team_out_at(world, team);
    }
    Ranking ranking = rank(world, claims);
    if (!world->rules.tiebreak || (world->winner != NO_TEAM && world->settled_by == NO_MERIT)) {
        return ranking;
    }
    unsigned tied = 0;
    for (int team = 0; team < MAX_TEAMS; team++) {
        for (int merit = 0; merit < MERIT_COUNT && ranking.places[team] == 1; merit++) {
            tied |= 1U << team;
            claims[team].counts[1 + merit] = team_merit(world, team, (Merit)merit);
        }
    }
    ranking = rank(world, claims);
    ranking.tied = tied;
    return ranking;
}

int match_points(const MatchState *match, int team)
{
    return match->score.points[team] + (match->world.is_over ? 0 : match->world.scores[team]);
}

Ranking ranking_of_match(const MatchState *match)
{
    Claim claims[MAX_TEAMS];
    for (int team = 0; team < MAX_TEAMS; team++) {
        claims[team] = (Claim){{match->score.wins[team], match_points(match, team)}};
    }
    return rank(&match->world, claims);
}
