/* What sets one level of bot apart from another. All levels run the same agent; a level is a row
 * of these. Those from `knows_intervals` on are off for `easy` and `normal`. */
#ifndef SOAK_SENSE_TRAITS_H
#define SOAK_SENSE_TRAITS_H

#include <stdbool.h>

/* The weakest first. */
typedef enum {
    LEVEL_EASY,
    LEVEL_NORMAL,
    LEVEL_HARD,
    LEVEL_EXPERT,
    LEVEL_MASTER,
    LEVEL_COUNT
} Level;

enum { SLOWEST_REACTION = 31 };

typedef struct {
    int reaction_ticks;    /* before it notices what others do */
    int pause_percent;     /* chance each second of stopping to think, when safe */
    int attack_rest_ticks; /* between one attack and the next, as a round opens */
    int tide_lead_ticks;   /* how long before its cell floods it heads for the island */
    bool has_quirks;       /* it wanders, is slow to fight, and makes mistakes: see quirks/ */
    bool knows_intervals;  /* when each cell is wet and dry, not only when it first gets wet */
    int caution_cells;     /* how far it supposes that an enemy may walk and then drop */
    bool keeps_clear;      /* of teammates who are bots, as all do of people */
    bool fears_chains;     /* it supposes that such a drop may join a chain, too */
    bool uses_items;       /* all of them, not only the needle */
    bool forages;          /* it breaks crates for their items, not only to get past */
    int trap_balloons;     /* how many it will plan ahead, to shut an enemy in */
    int trap_beam;         /* and how many ways of starting it follows up */
    int trap_room;         /* the most that a trap may leave its victim: see hunt/runner.h */
    int victim_lead;       /* it counts on a trap's victim to set off this many ticks early */
    int trap_period;       /* ticks from one search for a trap to the next */
    bool stays_wary;       /* even on the way to a trap, and of enemies who seem harmless */
    bool vets_drops;       /* it asks what an enemy could make of its own balloon */
    bool times_chains;     /* it drops into a chain at the last moment */
    bool grows_first;      /* it digs with several balloons, and wants speed before a fight */
    bool plays_as_team;    /* it shares out targets and guards trapped enemies */
    bool races;            /* in paint and treasure, it works on until the water is near */
    bool watches_clock;    /* it weighs what it does there, or far from the island, against time */
    bool looks_ahead;      /* near an enemy, it searches for the best of its plans */
} Traits;

const Traits *traits_of(Level level);

#endif
