#include "core/ai/search/risk.h"

#include "core/ai/hunt/target_estimate.h"
#include "core/ai/hunt/trick.h"
#include "core/sim/items/item.h"

#include <string.h>

enum {
    NEAR_CELLS = 11,
    FAR_STEPS = 10, /* from here in, a lack of room matters more with each step */
    CLOSE_STEPS = 4,
    BOOT_CELLS = 3,
    HEAD_START_TICKS = 4, /* that an enemy is given, as it sees them late */
    MARGIN_TICKS = 2,
    POCKET_STEPS = 7,
    ARMING_TICKS = TICKS_PER_SECOND,

    DOOMED_RISK = 2500,
    POCKET_RISK = 300,
    CUT_OFF_RISK = 100,
    BOOT_RISK = 120,
    CATCH_PERCENT = 240,
    FURTHER_BALLOON_PERCENT = 30, /* off that: the more that a catch takes, the rarer it is */
    SQUEEZE_PERCENT = 25,
    CRAMPED_PERCENT = 30,
    UPSET_NOW_PERCENT = 70,
    UPSET_SOON_PERCENT = 40,
    DART_NOW_RISK = 1450,
    DART_SOON_RISK = 650,
    DART_LATER_RISK = 30,
};

static const HuntEffort FULL_REPLY = {.first_steps = 6, .balloons = 3, .beam = 4};
static const HuntEffort BRIEF_REPLY = {.first_steps = 1, .balloons = 1, .beam = 1};

static int distance_to(const Situation *situation, int seat)
{
    return pipes_distance(&situation->terrain.pipes, situation->cell,
                          player_cell(situation_player(situation, seat)));
}

int risk_list_enemies(const Situation *situation, int seats[MAX_SEATS])
{
    int count = 0;
    for (int seat = 0; seat < situation_world(situation)->seat_count; seat++) {
        int distance = distance_to(situation, seat);
        if ((situation_is_free_enemy(situation, seat) || situation_is_shamming(situation, seat)) &&
            (distance <= NEAR_CELLS || situation_player(situation, seat)->held == ITEM_DART)) {
            int at = count++;
            for (; at > 0 && distance_to(situation, seats[at - 1]) > distance; at--) {
                seats[at] = seats[at - 1];
            }
            seats[at] = seat;
        }
    }
    return count;
}

/* The enemy as they would strike: one who shams comes out of the bubble immune. */
static Player striker_of(const Situation *situation, int seat)
{
    Player player = *situation_player(situation, seat);
    if (situation_is_shamming(situation, seat)) {
        player.state = PLAYER_FREE;
        player.immune_until = player.state_until;
    }
    return player;
}

static Enemy enemy_of(const Situation *situation, int seat)
{
    const World *world = situation_world(situation);
    Enemy enemy = {.seat = seat, .player = striker_of(situation, seat)};
    enemy.walker = walker_of(world, &situation->terrain, &enemy.player);
    enemy.walker.tick -= HEAD_START_TICKS;
    for (int i = player_balloons_left(world, seat); i < SKETCH_DROPS; i++) {
        enemy.armed_at[i] = world->tick + FUSE_TICKS;
    }
    for (const Balloon *b = world->balloons; b < world->balloons + world->balloon_count; b++) {
        int back_at = int_min(b->burst_at, situation->map.wet_at[b->cell]);
        for (int i = 0; i < SKETCH_DROPS && b->owner == seat; i++) {
            int later = int_max(enemy.armed_at[i], back_at);
            enemy.armed_at[i] = int_min(enemy.armed_at[i], back_at);
            back_at = later;
        }
    }
    return enemy;
}

/* Where an enemy was last noticed, and where they probably are by now. */
static CellSet whereabouts(const Situation *situation, int seat)
{
    return cellset_or(cellset_of(player_cell(situation_player(situation, seat))),
                      cellset_of(target_estimate(situation, seat).cell));
}

static CellSet within_a_step(const Situation *situation, const World *world, CellSet cells)
{
    return cellset_spread(cells, cellset_minus(situation->terrain.ground, world->balloon_cells));
}

static void add_dart_sights(Dangers *dangers, int seat)
{
    const World *world = situation_world(dangers->situation);
    CellSet there = whereabouts(dangers->situation, seat);
    dangers->any_dart = true;
    FOR_EACH_CELL (from, within_a_step(dangers->situation, world, there)) {
        FOR_EACH_DIRECTION (dir) {
            for (Cell cell = from, stop = dart_stop(world, from, dir); cell != stop;) {
                cell = cell_step(cell, dir);
                cellset_add(&dangers->dart_sights[!cellset_has(&there, from)], cell);
            }
        }
    }
}

void risk_survey(Dangers *dangers, const Situation *situation, const Threats *threats)
{
    const Terrain *terrain = &situation->terrain;
    int seats[MAX_SEATS];
    dangers->situation = situation;
    dangers->enemy_count = risk_list_enemies(situation, seats);
    dangers->upsets[0].is_built = dangers->upsets[1].is_built = dangers->any_dart =
        dangers->any_boot = false;
    dangers->dart_sights[0] = dangers->dart_sights[1] = CELLSET_EMPTY;
    dangers->tries = 0;
    CellSet cells = CELLSET_EMPTY;
    for (int i = 0; i < dangers->enemy_count; i++) {
        Enemy *enemy = &dangers->enemies[i];
        *enemy = enemy_of(situation, seats[i]);
        const Player *player = &enemy->player;
        dangers->rivals[i] =
            (Rival){runner_of(&enemy->walker, player->immune_until), enemy->armed_at[0]};
        cellset_add(&cells, player_cell(player));
        dangers->any_boot |= player->can_kick && distance_to(situation, seats[i]) <= BOOT_CELLS;
        if (player->held == ITEM_DART) {
            add_dart_sights(dangers, seats[i]);
        }
    }
    int steps = steps_by_pipes(situation->cell, cells, terrain->ground, &terrain->pipes);
    dangers->closeness = CRAMPED_PERCENT *
                         int_clamp(FAR_STEPS - steps, 0, FAR_STEPS - CLOSE_STEPS) /
                         (FAR_STEPS - CLOSE_STEPS);

    Forecast feared = situation->map.forecast;
    threats_imagine_bushes(threats, situation, &situation->map.forecast, &feared);
    sketch_start(&dangers->sketches[0], &feared);
    CellSet reach = situation_reach_from(situation, situation->cell);
    sketch_drop(&dangers->sketches[1], &dangers->sketches[0],
                (SketchDrop){situation->cell, situation->now + 1}, &reach);
    sketch_settle(&dangers->sketches[1]);
}

/* The worst that one enemy's balloons could do. */
static int reply_risk(Dangers *dangers, const Sketch *sketch, const Outcome *outcome, int index,
                      HuntEffort effort)
{
    const Situation *situation = dangers->situation;
    const World *world = situation_world(situation);
    const Enemy *enemy = &dangers->enemies[index];
    const Player *player = &enemy->player;
    const Runner *me = &outcome->runner;
    effort.balloons = int_min(effort.balloons, player_stat(world, player, STAT_BALLOONS));
    /* One who is caught anyway has nothing to lose. */
    effort.may_trade =
        outcome->catches || runner_room(&dangers->rivals[index].runner, sketch, world->tick) == 0;
    bool has_margin = runner_room(me, sketch, me->tick + MARGIN_TICKS) > 0;
    int runs_at = me->tick + (has_margin ? MARGIN_TICKS : 0);
    Hunt hunt = {
        .world = world,
        .sketch = sketch,
        .effort = effort,
        .hunter = enemy->walker,
        .range = player_stat(world, player, STAT_RANGE),
        .spots = cellset_or(situation->terrain.ground, situation->terrain.wood),
        .immune_until = player->immune_until,
        .is_feared = true,
        .prey = *me,
        .runs_from = runs_at,
        .runs_by = runs_at,
        .enters_at = outcome->entered_at,
        .turned_back = runner_of(&situation->walker, me->immune_until),
    };
    memcpy(hunt.armed_at, enemy->armed_at, sizeof hunt.armed_at);
    HuntResult result;
    hunt_run(&hunt, &result);
    dangers->tries += result.tries;
    if (result.room == 0) {
        return DOOMED_RISK;
    }
    if (result.best.room > 0) {
        return result.best.worth * SQUEEZE_PERCENT / 100;
    }
    int further_balloons = int_max(bits_count(result.best.line.drops) - 1, 0);
    return result.best.worth * CATCH_PERCENT / 100 *
           (100 - FURTHER_BALLOON_PERCENT * further_balloons) / 100;
}

/* Whether the ground that the agent gets to before the nearest enemy has one way on at most, and
 * water from there would fill all of it that is still dry. This warns of a dead end long before a
 * hunt does. */
static bool is_in_pocket(const Dangers *dangers, const Sketch *sketch, const Runner *me)
{
    const World *world = situation_world(dangers->situation);
    const Enemy *enemy = &dangers->enemies[0];
    CellSet open = cellset_minus(me->open, sketch->balloons);
    CellSet own = runner_own_ground(me, &dangers->rivals[0].runner, open, POCKET_STEPS);
    CellSet ways_out = cellset_minus(pipes_step(&me->pipes, own, open), own);
    if (cellset_count(ways_out) > (enemy->armed_at[0] < world->tick + ARMING_TICKS ? 1 : 0)) {
        return false;
    }
    CellSet dry = cellset_minus(own, sketch->threatened);
    FOR_EACH_CELL (cell, ways_out) {
        int range = player_stat(world, &enemy->player, STAT_RANGE);
        dry = cellset_minus(dry, water_reach(world, cell, range));
    }
    return cellset_is_empty(dry);
}

static void add_upset(Upsets *upsets, World *scratch, int enemy, int percent)
{
    Forecast forecast;
    Upset *upset = &upsets->list[upsets->count++];
    forecast_run(&forecast, scratch);
    sketch_start(&upset->sketch, &forecast);
    upset->enemy = enemy;
    upset->percent = percent;
}

static void imagine_tricks(const Dangers *dangers, Upsets *upsets, const World *world, int index)
{
    const Situation *situation = dangers->situation;
    int seat = dangers->enemies[index].seat;
    CellSet there = whereabouts(situation, seat);
    FOR_EACH_CELL (from, within_a_step(situation, world, there)) {
        bool is_there = cellset_has(&there, from);
        bool may_lay = is_there && world->players[seat].has_glove && world_is_open(world, from) &&
                       player_balloons_left(world, seat) > 0;
        for (int i = 0; i < 2 * 4 && upsets->count < MOST_UPSETS; i++) {
            Trick trick = i < 4 ? TRICK_KICK : TRICK_THROW;
            Direction dir = walker_direction(&situation->walker, i % 4);
            bool lays = may_lay && trick == TRICK_THROW;
            if (!lays && !trick_is_open(world, seat, from, trick, dir)) {
                continue;
            }
            World scratch = *world;
            if (lays) {
                scratch_drop(&scratch, seat, from, FUSE_TICKS);
            }
            if (trick_is_open(&scratch, seat, from, trick, dir) &&
                trick_play(&scratch, seat, from, trick, dir)) {
                add_upset(upsets, &scratch, index,
                          is_there ? UPSET_NOW_PERCENT : UPSET_SOON_PERCENT);
            }
        }
    }
}

static const Upsets *upsets_after(Dangers *dangers, bool has_dropped)
{
    const Situation *situation = dangers->situation;
    Upsets *upsets = &dangers->upsets[has_dropped];
    if (!upsets->is_built) {
        World world = *situation_world(situation);
        if (has_dropped) {
            scratch_drop(&world, situation->seat, situation->cell, FUSE_TICKS);
        }
        upsets->is_built = true;
        upsets->count = 0;
        for (int i = 0; i < int_min(dangers->enemy_count, MOST_FEARED); i++) {
            imagine_tricks(dangers, upsets, &world, i);
        }
    }
    return upsets;
}

/* A kick or a throw, and then one more balloon. */
static int upset_risk(Dangers *dangers, const Outcome *outcome)
{
    const Upsets *upsets = upsets_after(dangers, outcome->has_dropped);
    Outcome stopped = {.runner = runner_of(&dangers->situation->walker, 0)};
    stopped.runner.tick += QUICKEST_NOTICE;
    int risk = 0;
    for (const Upset *upset = upsets->list; upset < upsets->list + upsets->count; upset++) {
        bool is_stopped =
            outcome->entered_at > 0 && cellset_has(&upset->sketch.balloons, outcome->runner.cell);
        int reply = reply_risk(dangers, &upset->sketch, is_stopped ? &stopped : outcome,
                               upset->enemy, BRIEF_REPLY);
        risk = int_max(risk, reply * upset->percent / 100);
    }
    return risk;
}

/* A dart gives no notice at all, so the only answer is to keep out of the water's way. */
static int dart_risk(const Dangers *dangers, const Sketch *sketch, Cell cell)
{
    int risk = 0;
    for (const Chain *c = sketch->chains; c < sketch->chains + sketch->chain_count; c++) {
        if (cellset_has(&c->water, cell) && !cellset_is_empty(c->balloons)) {
            int soon = cellset_meets(c->balloons, dangers->dart_sights[1]) ? DART_SOON_RISK
                                                                           : DART_LATER_RISK;
            bool is_now = cellset_meets(c->balloons, dangers->dart_sights[0]);
            risk = int_max(risk, is_now ? DART_NOW_RISK : soon);
        }
    }
    return risk;
}

int risk_of(Dangers *dangers, const Outcome *outcome, int enough)
{
    const Sketch *sketch = &dangers->sketches[outcome->has_dropped];
    const Runner *me = &outcome->runner;
    int room = runner_room(me, sketch, me->tick);
    if (room == 0) {
        return DOOMED_RISK * (2 + outcome->has_dropped);
    }
    int risk = room_worth(room) * dangers->closeness / 100;
    if (dangers->enemy_count > 0 && is_in_pocket(dangers, sketch, me)) {
        risk += POCKET_RISK;
    }
    /* A hunt has the enemy move first. One who waits to see which way the agent goes does better.
     */
    if (!runner_outruns(me, sketch, dangers->rivals, dangers->enemy_count)) {
        risk += CUT_OFF_RISK;
    }
    risk += outcome->has_dropped && dangers->any_boot ? BOOT_RISK : 0;
    if (dangers->any_dart) {
        risk += dart_risk(dangers, sketch, me->cell);
    }
    for (int i = 0; i < int_min(dangers->enemy_count, MOST_FEARED) && risk < enough; i++) {
        risk += reply_risk(dangers, sketch, outcome, i, FULL_REPLY);
    }
    return risk < enough ? risk + upset_risk(dangers, outcome) : risk;
}
