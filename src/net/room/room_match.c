#include "net/room/room_match.h"

#include <string.h>

static void begin_round(RoomMatch *match)
{
    match->round_seed = match_next_seed(&match->local->match, match->local->setup.seed);
    match->steps = 0;
    match->stand_ins = 0;
    memset(match->queues, 0, sizeof match->queues);
}

bool room_match_open(RoomMatch *match, const Lineup *lineup, const Rules *rules,
                     const MapPicker *maps, uint64_t seed, int64_t date)
{
    match->maps = *maps;
    LocalSetup setup = {.lineup = *lineup,
                        .rules = *rules,
                        .seed = seed,
                        .maps = map_picker_source(&match->maps),
                        .is_recorded = true,
                        .date = date};
    match->local = (LocalSession *)local_session_open(&setup);
    if (!match->local || !room_match_can_go_on(match)) {
        room_match_close(match);
        return false;
    }
    begin_round(match);
    return true;
}

void room_match_close(RoomMatch *match)
{
    session_close((Session *)match->local);
    match->local = NULL;
}

void room_match_next_round(RoomMatch *match)
{
    session_next_round(&match->local->session);
    begin_round(match);
}

bool room_match_can_go_on(const RoomMatch *match)
{
    return match->local->is_recording;
}

void room_match_step(RoomMatch *match, SeatMask absent)
{
    LocalSession *local = match->local;
    Input people[MAX_SEATS];
    for (int seat = 0; seat < local->match.world.seat_count; seat++) {
        people[seat] = input_queue_take(&match->queues[seat], match->steps);
        if (seat_in(absent ^ match->stand_ins, seat)) {
            bots_hand_over(&local->bots, &local->match.world, seat,
                           seat_in(absent, seat) ? SEAT_NORMAL : SEAT_HUMAN, match->round_seed);
        }
    }
    match->stand_ins = absent;
    session_tick(&local->session, people);
    if (room_match_can_go_on(match) && ++match->steps % CHECK_PERIOD == 0) {
        match->checks[match->steps / CHECK_PERIOD % KEPT_CHECKS] = match_check(&local->match);
    }
}

void room_match_fixed_inputs(const RoomMatch *match, int first, SeatMask forwarded,
                             FixedInputs *fixed)
{
    const LocalSession *local = match->local;
    int end = int_max(match->steps, first);
    fixed->seat_count = local->match.world.seat_count;
    fixed->first = first;
    fixed->count = end - first;
    for (int step = first; step < end; step++) {
        Input inputs[MAX_SEATS];
        replay_inputs(&local->replay, local->match.round, step - COUNTDOWN_TICKS, inputs);
        for (int seat = 0; seat < fixed->seat_count; seat++) {
            fixed->codes[seat][step - first] = input_to_code(inputs[seat]);
        }
        if ((step + 1) % CHECK_PERIOD == 0) {
            fixed->checks[fixed_inputs_check_index(fixed, step + 1)] =
                match->checks[(step + 1) / CHECK_PERIOD % KEPT_CHECKS];
        }
    }
    for (int seat = 0; seat < fixed->seat_count; seat++) {
        const InputQueue *queue = &match->queues[seat];
        fixed->early[seat] =
            seat_in(forwarded, seat) ? int_clamp(queue->received - end, 0, MOST_EARLY_STEPS) : 0;
        for (int i = 0; i < fixed->early[seat]; i++) {
            fixed->codes[seat][fixed->count + i] = queue->codes[(end + i) % QUEUE_STEPS];
        }
    }
    fixed->ends_round = local->match.world.is_over && room_match_can_go_on(match);
    fixed->last_check = fixed->ends_round ? match_check(&local->match) : 0;
}
