#include "core/ai/tactics/growth.h"

#include "core/ai/tactics/race.h"

enum {
    FIT_BALLOONS = 2,
    UNFIT_PENALTY = 40,
    ITEM_STEPS = 5,   /* how much farther than others it will go for an item, */
    PRIZE_STEPS = 13, /* and for speed or a second life */
    FORAGE_STEPS = 12,
    SPARE_TICKS = 70,
    UNDISTURBED_CELLS = 6,
};

/* A race has its own ways: see race.h. */
static bool grows_first(const Situation *situation)
{
    return situation->traits->grows_first && !race_is_on(situation);
}

int growth_attack_penalty(const Situation *situation, int enemy)
{
    const World *world = situation_world(situation);
    const Player *self = situation_self(situation);
    bool is_fit = self->stats[STAT_BALLOONS] >= FIT_BALLOONS &&
                  player_speed(world, self) >= player_speed(world, &world->players[enemy]);
    return is_fit || !grows_first(situation) ? 0 : UNFIT_PENALTY;
}

static int rate_item(const Situation *situation, Cell cell, ItemKind item, Cell goal)
{
    (void)goal;
    bool is_prize = item == ITEM_SPEED || item == ITEM_MAX_SPEED || item == ITEM_OWL ||
                    item == ITEM_SAUCER || item == ITEM_NEEDLE;
    return (is_prize ? PRIZE_STEPS : ITEM_STEPS) - cell_distance(situation->cell, cell);
}

/* With nobody near, it lays its next balloon before it takes cover from the last. */
static bool has_time_to_spare(const Situation *situation)
{
    return situation->map.wet_at[situation->cell] - situation->now > SPARE_TICKS &&
           !situation_has_enemy_within(situation, UNDISTURBED_CELLS);
}

void growth_add_hooks(Hooks *hooks, const Situation *situation)
{
    if (grows_first(situation)) {
        hooks->rate_item = rate_item;
        hooks->forage_steps = FORAGE_STEPS;
        hooks->has_time_to_spare = has_time_to_spare;
    }
}
