/* The search for the balloons that would leave someone the least room. It is a beam search on a
 * sketch: try a balloon on each cell that the hunter could walk to, keep the few that squeeze the
 * prey most, and try one more after each of those. The agent can be either side, so one search
 * finds both its traps and the traps that could be laid for it. */
#ifndef SOAK_HUNT_HUNT_H
#define SOAK_HUNT_HUNT_H

#include "core/ai/hunt/line.h"
#include "core/ai/hunt/runner.h"

enum { CATCH_WORTH = 1000, WIDEST_BEAM = 8 };

/* How hard to look. These counts are all that bound the work. */
typedef struct {
    int first_steps; /* how far the hunter may go to drop the first */
    int balloons;
    int beam;
    bool may_trade;  /* a catch counts even if the hunter gets wet too */
    int victim_lead; /* for hunt_enemy: a catch must hold if they set off this many ticks early */
} HuntEffort;

typedef struct {
    const World *world;
    const Sketch *sketch;
    HuntEffort effort;

    Walker hunter;
    int range;
    CellSet spots;              /* where a balloon may be dropped */
    int armed_at[SKETCH_DROPS]; /* when they have one balloon in hand, two, and so on */
    int immune_until;           /* the hunter's */
    bool is_feared;             /* they may wait for water to dry, and may not mind going too */

    Runner prey;
    int notice_ticks;       /* from a drop until they set off, */
    int runs_from, runs_by; /* which they do within these ticks in any case */
    /* If they have yet to get to their cell: when they will, and where they are if it is barred. */
    int enters_at;
    Runner turned_back;
} Hunt;

typedef struct {
    Line line;
    int room;  /* that it leaves the prey */
    int worth; /* 0 for no line */
    bool wets_hunter;
} TrapLine;

typedef struct {
    int room; /* that the prey has if the hunter does nothing */
    TrapLine best;
    TrapLine by_opening[OPENING_COUNT];
    int tries; /* the work that it took */
} HuntResult;

/* What it is worth to leave someone that little room. */
int room_worth(int room);
/* What it is worth to take them from one room to another, by that many balloons and ticks. */
int squeeze_worth(int room_before, int room_after, int balloons, int ticks);
void hunt_run(const Hunt *hunt, HuntResult *result);
/* The agent as the hunter, and that enemy as the prey. */
void hunt_enemy(const Situation *situation, const Sketch *sketch, int enemy, HuntEffort effort,
                HuntResult *result);

#endif
