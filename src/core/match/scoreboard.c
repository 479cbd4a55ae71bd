#include "core/match/scoreboard.h"

static void count_trap(Scoreboard *board, const World *world, const Event *event)
{
    bool by_enemy = world->players[event->other].team != world->players[event->seat].team;
    board->seats[event->seat].trapped++;
    board->seats[event->seat].self_trapped += event->detail;
    board->seats[event->seat].trapped_by_enemy += by_enemy;
    board->seats[event->other].traps += by_enemy;
}

static void count_event(Scoreboard *board, const World *world, const Event *event)
{
    switch (event->type) {
    case EVENT_BALLOON_DROPPED:
        board->seats[event->seat].drops++;
        break;
    case EVENT_ITEM_TAKEN:
        board->seats[event->seat].items++;
        break;
    case EVENT_PLAYER_TRAPPED:
        count_trap(board, world, event);
        break;
    case EVENT_PLAYER_FREED:
        board->seats[event->other].rescues += event->other != event->seat;
        break;
    case EVENT_PLAYER_OUT:
        if (event->detail == OUT_POPPED) {
            board->seats[event->other].pops++;
        }
        break;
    case EVENT_ROUND_OVER:
        board->rounds++;
        ++*(world->winner == NO_TEAM ? &board->draws : &board->wins[world->winner]);
        break;
    default:
        break;
    }
}

void scoreboard_count(Scoreboard *board, const World *world, const Events *events)
{
    for (int i = 0; i < events->count; i++) {
        count_event(board, world, &events->list[i]);
    }
}

int scoreboard_champion(const Scoreboard *board, const Rules *rules)
{
    for (int team = 0; team < MAX_TEAMS; team++) {
        if (board->wins[team] >= rules->rounds_to_win) {
            return team;
        }
    }
    return NO_TEAM;
}
