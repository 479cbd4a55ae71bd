/* Everyone comes back, and the team that has put out the most when time is up wins. */
#include "core/sim/modes/mode.h"
#include "core/sim/player.h"

static void went_out(World *world, int seat, OutCause cause, Events *events)
{
    player_book_return(world, seat, cause, events);
    const Player *victim = &world->players[seat];
    int team = world->players[victim->trapped_by].team;
    bool is_won = team != victim->team;
    world->scores[team] = (int16_t)(world->scores[team] + (is_won ? 1 : -1));
    events_add(events, EVENT_POINT_SCORED, victim->trapped_by, player_cell(victim), is_won);
}

const ModeRules SCORE_MODE = {.name = "score",
                              .fewest_teams = 2,
                              .has_points = true,
                              .went_out = went_out,
                              .decide = round_finish_on_points};
