#include "core/match/match.h"

#include <string.h>

void match_init(Match *match, const Lineup *lineup, const Rules *rules, uint64_t seed)
{
    match->lineup = *lineup;
    match->rules = *rules;
    match->seed = seed;
    memset(&match->scoreboard, 0, sizeof match->scoreboard);
}

uint64_t match_round_seed(const Match *match)
{
    return match->seed + (uint64_t)match->scoreboard.rounds;
}

void match_start_round(Match *match, const Map *map)
{
    match->map = *map;
    match->countdown = COUNTDOWN_TICKS;
    arbiter_start(&match->arbiter, map, &match->lineup, &match->rules, match_round_seed(match));
}

void match_resume_round(Match *match, const Map *map, const World *world, const Scoreboard *totals)
{
    match->map = *map;
    match->countdown = COUNTDOWN_TICKS;
    match->scoreboard = *totals;
    arbiter_resume(&match->arbiter, world, &match->lineup, match_round_seed(match));
}

bool match_tick(Match *match, const Input outside[])
{
    if (match_phase(match) != MATCH_PLAYING) {
        match->countdown = int_max(match->countdown - 1, 0);
        match->arbiter.events.count = 0;
        return false;
    }
    arbiter_tick(&match->arbiter, outside);
    scoreboard_count(&match->scoreboard, &match->arbiter.world, &match->arbiter.events);
    return true;
}

MatchPhase match_phase(const Match *match)
{
    if (!match->arbiter.world.is_over) {
        return match->countdown > 0 ? MATCH_COUNTDOWN : MATCH_PLAYING;
    }
    return scoreboard_champion(&match->scoreboard, &match->rules) == NO_TEAM ? MATCH_ROUND_OVER
                                                                             : MATCH_OVER;
}
