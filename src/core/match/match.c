#include "core/match/match.h"

uint64_t match_next_seed(const MatchState *match, uint64_t match_seed)
{
    return match_seed + (uint64_t)match->score.rounds;
}

void match_start_round(MatchState *match, const Map *map, const Roster *roster, const Rules *rules,
                       uint64_t round_seed)
{
    match->round = match->score.rounds;
    match->countdown = COUNTDOWN_TICKS;
    world_start(&match->world, map, roster, rules, round_seed);
}

bool match_step(MatchState *match, const Input inputs[], Events *events)
{
    if (match->countdown > 0 || match->world.is_over) {
        match->countdown = int_max(match->countdown - 1, 0);
        events->count = 0;
        return false;
    }
    world_tick(&match->world, inputs, events);
    scoreboard_count(&match->score, &match->world, events);
    return true;
}

MatchPhase match_phase(const MatchState *match)
{
    if (!match->world.is_over) {
        return match->countdown > 0 ? MATCH_COUNTDOWN : MATCH_PLAYING;
    }
    return scoreboard_champion(&match->score, &match->world.rules) == NO_TEAM ? MATCH_ROUND_OVER
                                                                              : MATCH_OVER;
}
