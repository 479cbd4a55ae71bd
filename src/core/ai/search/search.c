#include "core/ai/search/search.h"

#include "core/ai/hunt/target_estimate.h"
#include "core/ai/plan/team_room.h"
#include "core/ai/search/heed.h"
#include "core/ai/search/rehearsal.h"
#include "core/ai/tactics/race.h"
#include "core/ai/tactics/teamwork.h"

#include <limits.h>

enum {
    MOST_HUNTED = 2,
    LEAST_RISK = 15, /* an option must promise this much more than the best, to be worth weighing */

    WISH_LEANING = 80,
    BOLD_WISH_LEANING = 150, /* a race to a bubble */
    OTHER_DROP_LEANING = 20, /* for the drop that the task wishes for, with another step */
    TURN_BACK_LEANING = -10,
    RESTLESS_TICKS = 150, /* after this long in two cells, staying costs more with every tick */
    RESTLESS_LEANING = -5,
    QUIET_TICKS = 9 * TICKS_PER_SECOND, /* after this long without a drop, it leans to one, */
    QUIET_LEANING = 150,
    STALLING_TICKS = 13 * TICKS_PER_SECOND, /* and after this long it takes nearly any */
    STALLING_LEANING = 1200,

    TRAP_PERCENT = 90, /* of a trap's worth, since lines fail more often than they promise */
    CATCH_GAIN = 400,  /* more than any squeeze, though perhaps a slow or doubtful catch */
};

static const HuntEffort TRAP_EFFORT = {.first_steps = 8, .balloons = 3, .beam = 6};
static const HuntEffort LAST_EFFORT = {.first_steps = 8, .balloons = 6, .beam = WIDEST_BEAM};

typedef struct {
    Lookahead *ahead;
    Tactics *tactics;
    const Situation *situation;
    Dangers dangers;
    int heed; /* the percentage of a risk that it minds */
    bool has_drop_table, may_drop, leaves_room;
    Survival drop_table;
} Decision;

static int leaning_of(const Line *line, const Situation *situation, const StuckDetector *stuck,
                      Intent wish)
{
    const Player *self = situation_self(situation);
    Cell step = line_first_step(line);
    bool drops = line_drops_on(line, 0);
    int leaning = 0;
    if (drops == wish.drop && step == wish.step) {
        leaning = wish.is_bold ? BOLD_WISH_LEANING : WISH_LEANING;
    } else if (drops && wish.drop) {
        leaning = OTHER_DROP_LEANING;
    }
    if (self->is_walking && step == cell_step(situation->cell, direction_opposite(self->facing))) {
        leaning += TURN_BACK_LEANING;
    }
    if (step == stuck->recent_cells[0] || step == stuck->recent_cells[1]) {
        leaning +=
            RESTLESS_LEANING * int_max(situation->now - stuck->confined_since - RESTLESS_TICKS, 0);
    }
    int quiet = situation->now - stuck->dropped_at;
    if (drops && wish.drop && quiet > QUIET_TICKS) {
        leaning += quiet > STALLING_TICKS ? STALLING_LEANING : QUIET_LEANING;
    }
    return leaning;
}

static void list_moves(Decision *decision, const StuckDetector *stuck, Intent wish)
{
    const Situation *situation = decision->situation;
    for (int opening = 0; opening < OPENING_COUNT; opening++) {
        Line line = line_of_opening(situation->cell, opening);
        decision->ahead->options[opening] = (Option){
            .line = line,
            .is_wish = line_first_step(&line) == wish.step && line_drops_on(&line, 0) == wish.drop,
            .victim = NO_SEAT,
            .leaning = leaning_of(&line, situation, stuck, wish),
        };
    }
}

/* How many soakings they can shrug off. */
static int spare_lives(const Situation *situation, int seat)
{
    const Player *player = situation_player(situation, seat);
    bool is_protected = player->held == ITEM_SHIELD ||
                        (player->held == ITEM_NEEDLE && situation_world(situation)->rules.bubbles);
    return (player->mount != ITEM_NONE) + (is_protected ? player->held_count : 0);
}

/* Water that takes both is a good bargain for whoever has more lives to spare. Nothing else will
 * catch someone who keeps to the agent's own cell, and so shares its every refuge. */
static HuntEffort effort_against(const Decision *decision, int enemy)
{
    const Situation *situation = decision->situation;
    HuntEffort effort = decision->heed == LAST_HEED ? LAST_EFFORT : TRAP_EFFORT;
    effort.victim_lead = situation->traits->victim_lead;
    effort.may_trade = !race_is_on(situation) &&
                       spare_lives(situation, situation->seat) > spare_lives(situation, enemy);
    return effort;
}

static void add_traps(Decision *decision, const Sketch *sketch, int enemy)
{
    HuntResult result;
    hunt_enemy(decision->situation, sketch, enemy, effort_against(decision, enemy), &result);
    decision->ahead->tries += result.tries;
    const TrapLine *one_drop = &result.by_opening[opening_of(DIR_NONE, true)];
    for (int opening = 0; opening < OPENING_COUNT; opening++) {
        Option *option = &decision->ahead->options[opening];
        TrapLine find = result.by_opening[opening];
        /* A trap of one balloon, here, goes with any step away from it. */
        if (line_drops_on(&option->line, 0) && one_drop->worth > find.worth) {
            find = *one_drop;
            find.line = line_of_opening(decision->situation->cell, opening);
        }
        /* In a race for floor or pearls only a catch is worth the time. */
        if (find.worth > option->gain && (find.room == 0 || !race_is_on(decision->situation))) {
            option->line = find.line;
            option->gain = find.worth;
            option->is_trade = find.wets_hunter;
            option->victim = enemy;
            option->victim_room = result.room;
        }
    }
}

static void find_traps(Decision *decision)
{
    const Situation *situation = decision->situation;
    Sketch sketch;
    sketch_start(&sketch, &situation->map.forecast);
    /* A carrier is too slow to lay a trap, and has too much to lose. */
    int most =
        situation_self(situation)->has_pearl || teamwork_owes_rescue(situation) ? 0 : MOST_HUNTED;
    for (int i = 0; i < int_min(decision->dangers.enemy_count, most); i++) {
        int enemy = decision->dangers.enemies[i].seat;
        if (target_is_exposed(situation, enemy, situation->now + FUSE_TICKS)) {
            add_traps(decision, &sketch, enemy);
        }
    }
}

static const Survival *plain_table(Tactics *tactics, const Situation *situation)
{
    return caution_table(&tactics->caution, &tactics->threats, situation, OUTLOOK_PLAIN);
}

/* Like every drop check, this is on the board as it is. NULL if it must not drop. */
static const Survival *table_with_drop(Decision *decision)
{
    const Situation *situation = decision->situation;
    if (!decision->has_drop_table) {
        const World *board = &situation->perception.board;
        VirtualMap after;
        virtual_map_build_with_drop(&after, board, situation->seat, situation->cell);
        caution_foresee(NULL, situation, &after.forecast, OUTLOOK_PLAIN, &decision->drop_table);
        decision->has_drop_table = true;
        decision->may_drop =
            world_is_open(board, situation->cell) && drop_spares_team(situation, &after);
        decision->leaves_room = decision->may_drop && drop_leaves_room(situation, &after);
    }
    return decision->may_drop ? &decision->drop_table : NULL;
}

/* As long as a step, so that the two compare fairly, unless the water comes first. */
static int end_of_wait(const Situation *situation, const Survival *table)
{
    int last = situation->now + walker_step_ticks(&situation->walker);
    int tick = situation->now + 1;
    while (tick < last && survival_holds(table, situation->cell, tick + 1)) {
        tick++;
    }
    return tick;
}

/* The sketch's victim makes no mistake, and the rehearsal's runs for the nearest cover. A real one
 * is somewhere between. */
static int rehearsed_gain(Decision *decision, const Option *option)
{
    int ticks = 0;
    int room = rehearse_trap(decision->situation, &option->line, option->victim, &ticks);
    decision->ahead->ticks += ticks;
    if (room < 0) {
        return 0;
    }
    int gain = squeeze_worth(option->victim_room, room, bits_count(option->line.drops), ticks);
    return int_max((option->gain + gain) * TRAP_PERCENT / 100 / 2, 0);
}

static void weigh_trade(Decision *decision, Option *option)
{
    bool works = (!line_drops_on(&option->line, 0) || table_with_drop(decision)) &&
                 rehearse_trap(decision->situation, &option->line, option->victim,
                               &decision->ahead->ticks) == 0;
    option->verdict = works ? VERDICT_WEIGHED : VERDICT_UNSAFE;
}

static void weigh(Decision *decision, Option *option, int to_beat)
{
    const Situation *situation = decision->situation;
    const Survival *table = line_drops_on(&option->line, 0)
                                ? table_with_drop(decision)
                                : plain_table(decision->tactics, situation);
    Outcome outcome;
    if (!table || !survival_allows(table, &situation->walker, line_first_step(&option->line)) ||
        !rehearse_opening(situation, &option->line, end_of_wait(situation, table), &outcome,
                          &decision->ahead->ticks)) {
        option->verdict = VERDICT_UNSAFE;
        return;
    }
    option->verdict = VERDICT_WEIGHED;
    if (option->gain > 0) {
        option->gain = rehearsed_gain(decision, option);
    }
    if (outcome.has_dropped && !decision->leaves_room && option->gain < CATCH_WORTH / 2) {
        option->verdict = VERDICT_UNSAFE; /* only a catch is worth crowding a friend */
        return;
    }
    outcome.catches = outcome.has_dropped && option->gain > CATCH_GAIN;
    int enough = int_min(option_score(option) - to_beat, INT_MAX / 100) * 100 / decision->heed;
    option->risk = risk_of(&decision->dangers, &outcome, enough) * decision->heed / 100;
}

/* NULL if none is left. To drop and stay is never an option, as it only puts off the choice of a
 * way out; nor is a drop that nothing calls for. */
static Option *most_promising(Lookahead *ahead, Intent wish)
{
    Option *best = NULL;
    for (Option *option = ahead->options; option < ahead->options + OPENING_COUNT; option++) {
        bool is_pointless = line_drops_on(&option->line, 0) &&
                            (option->line.length == 1 || (option->gain == 0 && !wish.drop));
        if (option->verdict == VERDICT_UNTRIED && !is_pointless &&
            (!best || option_score(option) > option_score(best))) {
            best = option;
        }
    }
    return best;
}

static void decide(Lookahead *ahead, Tactics *tactics, const Situation *situation,
                   const StuckDetector *stuck, Intent wish)
{
    Decision decision;
    decision.ahead = ahead;
    decision.tactics = tactics;
    decision.situation = situation;
    decision.heed = heed_of(situation, ahead->provoked_at);
    decision.has_drop_table = false;
    ahead->has_chosen = false;
    ahead->decided_at = situation->now;
    ahead->tries = ahead->ticks = 0;
    risk_survey(&decision.dangers, situation, &tactics->threats);
    list_moves(&decision, stuck, wish);
    find_traps(&decision);

    int best = INT_MIN / 2;
    for (Option *option; (option = most_promising(ahead, wish)) != NULL;) {
        int work = lookahead_work(ahead) + decision.dangers.tries;
        if (ahead->has_chosen &&
            (option_score(option) - LEAST_RISK * decision.heed / 100 <= best || work > MOST_WORK)) {
            break;
        }
        if (option->is_trade) {
            weigh_trade(&decision, option);
        } else {
            weigh(&decision, option, best);
        }
        if (option->verdict == VERDICT_WEIGHED && option_score(option) > best) {
            best = option_score(option);
            ahead->has_chosen = true;
            ahead->chosen = (int)(option - ahead->options);
            ahead->line = option->line;
        }
    }
    ahead->tries += decision.dangers.tries;
}

/* A decision stands for a few ticks, unless the board, the cell or the wish to drop has changed. */
static void decide_if_due(Lookahead *ahead, Tactics *tactics, const Situation *situation,
                          const StuckDetector *stuck, Intent wish)
{
    uint64_t key = (uint64_t)situation->revision << 32 | (uint64_t)situation->cell << 1 | wish.drop;
    if (key != ahead->decided_for || !ahead->has_chosen ||
        situation->now >= ahead->decided_at + DECISION_TICKS ||
        !survival_allows(plain_table(tactics, situation), &situation->walker,
                         line_first_step(&ahead->line))) {
        decide(ahead, tactics, situation, stuck, wish);
        ahead->decided_for = key;
    }
}

bool search_choose(Lookahead *ahead, Tactics *tactics, const Situation *situation,
                   const StuckDetector *stuck, Intent *intent)
{
    const World *world = situation_world(situation);
    for (const Balloon *b = world->balloons; b < world->balloons + world->balloon_count; b++) {
        ahead->provoked_at = seat_in(situation->team, b->owner) ? ahead->provoked_at : world->tick;
    }
    int enemies[MAX_SEATS];
    if (risk_list_enemies(situation, enemies) == 0) {
        return false;
    }
    bool lays_balloon = intent->drop;
    item_use_to_attack(&tactics->items, situation, intent);
    spacing_review(&tactics->spacing, situation, intent);
    if (intent->is_checked && !lays_balloon) {
        return true; /* a kick, a throw or a dart that catches someone, or a step onto a peel */
    }
    decide_if_due(ahead, tactics, situation, stuck, *intent);
    if (ahead->has_chosen) {
        bool uses = intent->use && ahead->options[ahead->chosen].is_wish;
        *intent = line_follow(&ahead->line, world, situation->seat);
        intent->use = uses;
    }
    return ahead->has_chosen;
}
