/* A bot that knows none of the rules. It makes up short plans, plays each on a copy of what it sees
 * with everyone else standing still, and follows the one that turns out best.
 *
 *     lookahead [TEAMS [ROUNDS]]     such as: lookahead remote,easy 10
 */
#include <soakabout.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SEAT = 0, MOVES = 8, MOVE_TICKS = 8, HORIZON = 210, TRIES = 40 };

typedef struct {
    int keys[MOVES];
} Plan;

static long long steps_played;

static int dice(int sides)
{
    static uint32_t state = 1;
    state = state * 1664525U + 1013904223U;
    return (int)((state >> 16) % (uint32_t)sides);
}

/* A drop is a press, so it belongs to the first tick of its move. */
static int keys_at(const Plan *plan, int tick)
{
    int keys = tick < MOVES * MOVE_TICKS ? plan->keys[tick / MOVE_TICKS] : SOAK_STAY;
    return tick % MOVE_TICKS == 0 ? keys : keys & ~SOAK_DROP;
}

static int gap(const SoakPosition *position, int seat, SoakPlayerFact axis)
{
    return abs(soak_ask_player(position, seat, axis) - soak_ask_player(position, SEAT, axis));
}

static int judge(const SoakPosition *position)
{
    if (soak_ask_player(position, SEAT, SOAK_PLAYER_STATE) != SOAK_FREE) {
        return -1000000 + soak_ask(position, SOAK_TICK);
    }
    int worth = 2000 * (soak_ask_player(position, SEAT, SOAK_PLAYER_RANGE) +
                        soak_ask_player(position, SEAT, SOAK_PLAYER_BALLOONS_LEFT));
    int team = soak_ask_player(position, SEAT, SOAK_PLAYER_TEAM);
    for (int seat = 0; seat < soak_ask(position, SOAK_SEATS); seat++) {
        int state = soak_ask_player(position, seat, SOAK_PLAYER_STATE);
        if (soak_ask_player(position, seat, SOAK_PLAYER_TEAM) != team && state != SOAK_OUT) {
            worth -= gap(position, seat, SOAK_PLAYER_X) + gap(position, seat, SOAK_PLAYER_Y);
            worth -= state == SOAK_FREE ? 20000 : 10000;
        }
    }
    for (int y = 0; y < soak_ask(position, SOAK_HEIGHT); y++) {
        for (int x = 0; x < soak_ask(position, SOAK_WIDTH); x++) {
            worth -= soak_ask_cell(position, x, y, SOAK_CELL_SIGN) == 'x' ? 900 : 0;
        }
    }
    return worth;
}

static int try_plan(const Plan *plan, const SoakPosition *view, SoakPosition *scratch)
{
    int keys[SOAK_MAX_SEATS] = {0};
    soak_position_copy(scratch, view);
    for (int tick = 0; tick < MOVES * MOVE_TICKS + HORIZON; tick++, steps_played++) {
        if (soak_ask_player(scratch, SEAT, SOAK_PLAYER_STATE) != SOAK_FREE) {
            break;
        }
        keys[SEAT] = keys_at(plan, tick);
        soak_position_step(scratch, keys);
    }
    return judge(scratch);
}

/* Starts from what is left of the last plan, and keeps each change that does better. */
static Plan improve(Plan last, const SoakPosition *view, SoakPosition *scratch)
{
    Plan best = {{SOAK_STAY}};
    for (int move = 1; move < MOVES; move++) {
        best.keys[move - 1] = last.keys[move];
    }
    int most = try_plan(&best, view, scratch);
    for (int i = 0; i < TRIES; i++) {
        Plan plan = best;
        for (int move = dice(MOVES) * dice(2), way = dice(5); move < MOVES; move++) {
            way = dice(3) == 0 ? dice(5) : way;
            plan.keys[move] = way | (dice(move == 0 ? 3 : 12) == 0 ? SOAK_DROP : 0);
        }
        int worth = try_plan(&plan, view, scratch);
        if (worth > most) {
            most = worth;
            best = plan;
        }
    }
    return best;
}

static int wins_round(SoakRound *round, SoakPosition *view, SoakPosition *scratch)
{
    Plan plan = {{SOAK_STAY}};
    int keys[SOAK_MAX_SEATS] = {0};
    while (soak_round_view(round, SEAT, view) && !soak_ask(view, SOAK_IS_OVER)) {
        int tick = soak_ask(view, SOAK_TICK) % MOVE_TICKS;
        plan = tick == 0 ? improve(plan, view, scratch) : plan;
        keys[SEAT] = keys_at(&plan, tick);
        soak_round_step(round, keys);
    }
    return soak_ask(view, SOAK_WINNER) == soak_ask_player(view, SEAT, SOAK_PLAYER_TEAM);
}

int main(int count, char **arguments)
{
    const char *teams = count > 1 ? arguments[1] : "remote,easy";
    long rounds = count > 2 ? strtol(arguments[2], NULL, 10) : 5;
    if (rounds < 1) {
        (void)fputs("usage: lookahead [TEAMS [ROUNDS]]\n", stderr);
        return 2;
    }
    char error[SOAK_ERROR_SIZE] = "out of memory";
    SoakPosition *view = soak_position_create();
    SoakPosition *scratch = soak_position_create();
    int wins = 0;
    long played = 0;
    for (; view && scratch && played < rounds; played++) {
        SoakRound *round = soak_round_start(teams, NULL, NULL, (uint64_t)played, error);
        if (!round || !soak_round_view(round, SEAT, view)) {
            (void)fprintf(stderr, "%s\n", round ? "the first seat must be remote" : error);
            soak_round_free(round);
            break;
        }
        wins += wins_round(round, view, scratch);
        soak_round_free(round);
    }
    printf("won %d of %ld, looking %lld ticks ahead in %.1f s\n", wins, played, steps_played,
           (double)clock() / CLOCKS_PER_SEC);
    soak_position_free(view);
    soak_position_free(scratch);
    return played == rounds ? 0 : 1;
}
