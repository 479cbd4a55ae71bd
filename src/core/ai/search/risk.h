/* What enemies could do to the agent after one of its moves: the balloons that each could lay,
 * found by the same hunt that finds its own traps, and what they could kick, throw or dart. A catch
 * counts for one or two times CATCH_WORTH, and a squeeze for very little. */
#ifndef SOAK_SEARCH_RISK_H
#define SOAK_SEARCH_RISK_H

#include "core/ai/hunt/hunt.h"
#include "core/ai/tactics/threats.h"

enum { MOST_UPSETS = 6, MOST_FEARED = 3 };

/* The board after an enemy's kick or throw. */
typedef struct {
    Sketch sketch;
    int enemy;   /* an index into Dangers.enemies */
    int percent; /* how likely */
} Upset;

typedef struct {
    bool is_built;
    int count;
    Upset list[MOST_UPSETS];
} Upsets;

typedef struct {
    int seat;
    Player player;
    Walker walker;
    int armed_at[SKETCH_DROPS];
} Enemy;

/* What is the same for all the moves of one decision. */
typedef struct {
    const Situation *situation;
    int enemy_count;
    Enemy enemies[MAX_SEATS]; /* the nearest first */
    Rival rivals[MAX_SEATS];  /* the same */
    int closeness;            /* percent: how much it matters to have little room */
    Sketch sketches[2];       /* with what may lie in bushes; then with the agent's drop too */
    Upsets upsets[2];         /* likewise */
    bool any_boot;            /* near enough to kick a balloon from under the agent */
    bool any_dart;
    CellSet dart_sights[2]; /* what a dart could hit from where it is, and from a step away */
    int tries;
} Dangers;

/* Where a move has left the agent. */
typedef struct {
    Runner runner;
    int entered_at; /* 0 if it has not left its cell */
    bool has_dropped;
    bool catches; /* with that drop, it hopes */
} Outcome;

/* The enemies who could strike and are near enough to, the nearest first. Returns how many. */
int risk_list_enemies(const Situation *situation, int seats[MAX_SEATS]);
void risk_survey(Dangers *dangers, const Situation *situation, const Threats *threats);
/* It stops adding once the risk is `enough` to rule the move out. */
int risk_of(Dangers *dangers, const Outcome *outcome, int enough);

#endif
