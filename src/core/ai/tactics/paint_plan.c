#include "core/ai/tactics/paint_plan.h"

#include "core/sim/modes/paint.h"

#include <string.h>

enum {
    DROP_TICKS = 20, /* less than for `normal`, since it gets clear on the way to the next */
    ITEM_LOSS = 6,   /* in cells of paint */
    CHAIN_TICKS = FUSE_TICKS + TICKS_PER_SECOND, /* before the limit */
    CHAIN_MARGIN = 20,
    ELBOW_CELLS = 6,
    ELBOW_TICKS = 6, /* for each cell nearer to a teammate than that */
};

/* The floor once the balloons on the board have burst. */
typedef struct {
    uint8_t paint[CELL_COUNT];
    Tick painted_at[CELL_COUNT]; /* 0 where none of them reaches */
    int worth[CELL_COUNT];       /* of painting over it */
} Floor;

/* The last tick whose water counts, as far as the agent cares. */
static int find_deadline(const Situation *situation)
{
    int left = situation_ticks_left(situation);
    return situation->traits->watches_clock && left > 0 ? situation->now + left : NEVER;
}

static void foresee_paint(Floor *floor, const Situation *situation)
{
    const World *world = situation_world(situation);
    memcpy(floor->paint, world->paint, sizeof floor->paint);
    for (const Balloon *b = world->balloons; b < world->balloons + world->balloon_count; b++) {
        int burst = int_min(b->burst_at, situation->map.wet_at[b->cell]);
        int colour = world->players[b->owner].team + 1;
        if (burst > find_deadline(situation)) {
            continue;
        }
        FOR_EACH_CELL (cell, water_reach(world, b->cell, b->range)) {
            if (burst > floor->painted_at[cell]) {
                floor->painted_at[cell] = (Tick)burst;
                floor->paint[cell] = (uint8_t)colour;
            } else if (burst == floor->painted_at[cell] && floor->paint[cell] != colour) {
                floor->paint[cell] = PAINT_BARE;
            }
        }
    }
}

/* A crate may hold an item, and a second wave would wash away what the first one brings out. */
static int rate_items(const Situation *situation, Cell cell)
{
    const World *world = situation_world(situation);
    bool is_threatened = virtual_map_threatens(&situation->map, cell);
    if (cellset_has(&situation->terrain.wood, cell)) {
        return is_threatened ? -ITEM_LOSS : 1;
    }
    bool is_prize = world->items[cell] != ITEM_NONE && !item_is_harmful(world->items[cell]);
    return (is_prize && !is_threatened) || cellset_has(&world->drying, cell) ? -ITEM_LOSS : 0;
}

static int ticks_to_reload(const Situation *situation)
{
    const World *world = situation_world(situation);
    int soonest = player_balloons_left(world, situation->seat) > 0 ? 0 : FUSE_TICKS;
    for (const Balloon *b = world->balloons; b < world->balloons + world->balloon_count; b++) {
        if (b->owner == situation->seat) {
            soonest = int_min(soonest, b->burst_at - world->tick);
        }
    }
    return soonest;
}

/* When a balloon dropped on the spot at that tick would burst; NEVER if it is no use. At the very
 * end a whole fuse is too long, so it goes into a chain that bursts in time. */
static int find_burst(const Situation *situation, Cell spot, int dropped_at)
{
    int deadline = find_deadline(situation);
    int burst = dropped_at + FUSE_TICKS;
    if (virtual_map_threatens(&situation->map, spot)) {
        int clear_at = dropped_at + 2 * walker_step_ticks(&situation->walker) + CHAIN_MARGIN;
        burst = situation->map.wet_at[spot];
        if (deadline > situation->now + CHAIN_TICKS || burst < clear_at) {
            return NEVER;
        }
    }
    return burst > deadline ? NEVER : burst;
}

/* Two who paint side by side get in each other's way. */
static int crowding_ticks(const Situation *situation, Cell spot)
{
    int ticks = 0;
    for (int seat = 0; seat < MAX_SEATS && situation->traits->plays_as_team; seat++) {
        const Player *player = situation_player(situation, seat);
        if (seat != situation->seat && seat_in(situation->team, seat) &&
            player->state == PLAYER_FREE) {
            ticks +=
                ELBOW_TICKS * int_max(ELBOW_CELLS - cell_distance(spot, player_cell(player)), 0);
        }
    }
    return ticks;
}

void paint_plan_rate_spots(const Situation *situation, CellSet spots, int rates[CELL_COUNT])
{
    Floor floor = {0};
    foresee_paint(&floor, situation);
    int team = situation_self(situation)->team;
    FOR_EACH_CELL (cell, situation->routable) {
        floor.worth[cell] = paint_gain(situation_world(situation), team, floor.paint[cell]) +
                            (situation_is_closing(situation) ? 0 : rate_items(situation, cell));
    }
    int reload = ticks_to_reload(situation);
    FOR_EACH_CELL (spot, spots) {
        int ticks = int_max(situation_arrival(situation, spot) - situation->now, reload);
        int burst = find_burst(situation, spot, situation->now + ticks);
        if (burst == NEVER) {
            continue;
        }
        int worth = 0;
        FOR_EACH_CELL (cell, situation_reach_from(situation, spot)) {
            worth += floor.painted_at[cell] < burst ? floor.worth[cell] : 0;
        }
        rates[spot] = 1000 * worth / (ticks + crowding_ticks(situation, spot) + DROP_TICKS);
    }
}
