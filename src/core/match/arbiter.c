#include "core/match/arbiter.h"

#include "core/sim/player.h"

_Static_assert((int)SEAT_EASY == (int)LEVEL_EASY && (int)SEAT_EXPERT == (int)LEVEL_EXPERT,
               "an agent's seat kind is its level");

static SeatMask agent_seats(const Arbiter *arbiter)
{
    SeatMask seats = 0;
    for (int seat = 0; seat < arbiter->world.seat_count; seat++) {
        if (seat_kind_is_agent(arbiter->lineup.kinds[seat])) {
            seats |= seat_bit(seat);
        }
    }
    return seats;
}

static Message message_of(MessageType type, int seat, Cell cell, int item)
{
    return (Message){(uint8_t)type, (uint8_t)seat, (uint8_t)cell, (uint8_t)item};
}

/* The messages that would have led to this world, had the agent been there all along. */
static void brief(Agent *agent, const World *world)
{
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (world->players[seat].state != PLAYER_OUT) {
            agent_tell(agent, message_of(MESSAGE_PLAYER_BACK, seat, NO_CELL, ITEM_NONE));
        }
        if (world->players[seat].state == PLAYER_TRAPPED) {
            agent_tell(agent, message_of(MESSAGE_PLAYER_TRAPPED, seat, NO_CELL, ITEM_NONE));
        }
    }
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (world->items[cell] != ITEM_NONE) {
            agent_tell(agent, message_of(MESSAGE_ITEM_APPEARED, NO_SEAT, cell, world->items[cell]));
        }
    }
}

void arbiter_start(Arbiter *arbiter, const Map *map, const Lineup *lineup, const Rules *rules,
                   uint64_t seed)
{
    World world;
    world_start(&world, map, &lineup->roster, rules, seed);
    arbiter_resume(arbiter, &world, lineup, seed);
}

void arbiter_resume(Arbiter *arbiter, const World *world, const Lineup *lineup, uint64_t seed)
{
    arbiter->world = *world;
    arbiter->lineup = *lineup;
    arbiter->events.count = 0;
    SeatMask agents = agent_seats(arbiter);
    for (int seat = 0; seat < world->seat_count; seat++) {
        arbiter->random_bots[seat] = random_bot_start(seed, seat);
        if (seat_in(agents, seat)) {
            SeatMask bot_allies = agents & team_seats(world, world->players[seat].team);
            agent_start(&arbiter->agents[seat], world, seat, (Level)lineup->kinds[seat], bot_allies,
                        seed);
            brief(&arbiter->agents[seat], world);
        }
    }
}

/* Teammates who have yet to decide this tick hear of the drop first. The rest see it next tick. */
static void call_out_drop(Arbiter *arbiter, int seat)
{
    Cell cell = player_cell(&arbiter->world.players[seat]);
    for (int other = seat + 1; other < arbiter->world.seat_count; other++) {
        if (seat_in(agent_bot_allies(&arbiter->agents[seat]), other)) {
            agent_tell(&arbiter->agents[other],
                       message_of(MESSAGE_TEAMMATE_DROPS, seat, cell, ITEM_NONE));
        }
    }
}

void arbiter_gather(Arbiter *arbiter, const Input outside[])
{
    const World *world = &arbiter->world;
    SeatMask agents = agent_seats(arbiter);
    for (int seat = 0; agents && seat < world->seat_count; seat++) {
        if (seat_in(agents, seat) && world->players[seat].state == PLAYER_OUT &&
            world->players[seat].state_until == 0) {
            agents &= (SeatMask)~seat_bit(seat); /* out for good: nothing left to decide */
        } else if (seat_in(agents, seat)) {
            agent_look(&arbiter->agents[seat], world);
        }
    }
    for (int seat = 0; seat < world->seat_count; seat++) {
        SeatKind kind = arbiter->lineup.kinds[seat];
        Input *input = &arbiter->inputs[seat];
        if (kind == SEAT_RANDOM) {
            *input = random_bot_decide(&arbiter->random_bots[seat]);
        } else if (seat_in(agents, seat)) {
            *input = agent_decide(&arbiter->agents[seat]);
            if (input->drop) {
                call_out_drop(arbiter, seat);
            }
        } else {
            bool is_outside = kind == SEAT_HUMAN || kind == SEAT_REMOTE;
            *input = is_outside ? outside[seat] : (Input){DIR_NONE, false, false};
        }
    }
}

/* False for events that no task depends on. */
static bool translate(const Event *event, Message *message)
{
    static const struct {
        EventType event;
        MessageType message;
    } NEWS[] = {
        {EVENT_ITEM_APPEARED, MESSAGE_ITEM_APPEARED},
        {EVENT_ITEM_TAKEN, MESSAGE_ITEM_GONE},
        {EVENT_ITEM_DESTROYED, MESSAGE_ITEM_GONE},
        {EVENT_PLAYER_TRAPPED, MESSAGE_PLAYER_TRAPPED},
        {EVENT_PLAYER_FREED, MESSAGE_PLAYER_FREED},
        {EVENT_PLAYER_OUT, MESSAGE_PLAYER_OUT},
        {EVENT_PLAYER_BACK, MESSAGE_PLAYER_BACK},
        {EVENT_BUSH_RUSTLED, MESSAGE_RUSTLE},
    };
    for (int i = 0; i < COUNT_OF(NEWS); i++) {
        if (NEWS[i].event == event->type) {
            int item = event->type == EVENT_ITEM_APPEARED ? event->detail : ITEM_NONE;
            *message = message_of(NEWS[i].message, event->seat, event->cell, item);
            return true;
        }
    }
    return false;
}

void arbiter_play(Arbiter *arbiter)
{
    world_tick(&arbiter->world, arbiter->inputs, &arbiter->events);
    for (int i = 0; i < arbiter->events.count; i++) {
        Message message;
        if (!translate(&arbiter->events.list[i], &message)) {
            continue;
        }
        for (int seat = 0; seat < arbiter->world.seat_count; seat++) {
            if (seat_kind_is_agent(arbiter->lineup.kinds[seat])) {
                agent_post(&arbiter->agents[seat], message, arbiter->world.tick);
            }
        }
    }
}

void arbiter_tick(Arbiter *arbiter, const Input outside[])
{
    arbiter_gather(arbiter, outside);
    arbiter_play(arbiter);
}
