#include "core/coach/incident.h"

#include <string.h>

/* Whoever drowns in a bubble was caught by the trap before. */
static bool was_in_bubble(const ReplayPlayer *player, int nth)
{
    const ReplayMark *mark = &player->marks[nth];
    for (int i = nth - 1; i >= 0 && player->marks[i].round == mark->round; i--) {
        if (player->marks[i].event.seat == mark->event.seat) {
            return player->marks[i].event.type == EVENT_PLAYER_TRAPPED;
        }
    }
    return false;
}

bool catch_of_mark(const ReplayPlayer *player, int nth, Catch *found)
{
    const ReplayMark *mark = &player->marks[nth];
    const Event *event = &mark->event;
    bool is_sea = event->type == EVENT_PLAYER_OUT && event->detail == OUT_DROWNED;
    *found = (Catch){mark->round, mark->tick, event->seat, is_sea ? NO_SEAT : event->other, is_sea};
    return is_sea ? !was_in_bubble(player, nth) : event->type == EVENT_PLAYER_TRAPPED;
}

void incident_cut(Incident *incident, const ReplayPlayer *player, const Catch *caught)
{
    ReplayPlayer reader = *player;
    const World *world = &reader.match.world;
    replay_player_seek(&reader, caught->round, caught->tick - 1);
    const Player *victim = &world->players[caught->seat];
    int free_since = victim->state == PLAYER_FREE ? victim->state_since : world->tick;
    replay_player_seek(&reader, caught->round,
                       int_max(caught->tick - COACH_WINDOW_TICKS, free_since));

    incident->first = *world;
    incident->seat = caught->seat;
    incident->caught_at = caught->tick;
    incident->clear_until =
        caught->tick + (caught->is_sea ? CLEAR_OF_SEA_TICKS : CLEAR_OF_WATER_TICKS);
    memset(incident->inputs, 0, sizeof incident->inputs);
    int end = int_min(incident->clear_until, player->replay->rounds[caught->round].tick_count);
    for (int tick = world->tick; tick < end; tick++) {
        replay_inputs(player->replay, caught->round, tick, incident->inputs[tick - world->tick]);
    }
}

const Input *incident_inputs(const Incident *incident, int tick)
{
    return incident->inputs[tick - incident->first.tick];
}

void incident_world_at(const Incident *incident, int tick, World *world)
{
    Events events;
    *world = incident->first;
    while (world->tick < tick && !world->is_over) {
        world_tick(world, incident_inputs(incident, world->tick), &events);
    }
}
