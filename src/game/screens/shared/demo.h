/* A little scene for the how-to-play pages: a scripted moment that the real rules play out, over
 * and over, so the pictures can never disagree with the game. */
#ifndef SOAK_SHARED_DEMO_H
#define SOAK_SHARED_DEMO_H

#include "game/playback/presenter.h"

enum { DEMO_MAX_SEATS = 3, DEMO_BEAT_TICKS = 15 };

typedef struct {
    const char *name;
    const char *map;
    const char *teams; /* a digit for each seat */
    /* For each seat, a sign for each beat: u, r, d or l walks a cell, h walks half a cell to the
     * right, * drops a balloon, e presses use, and . waits. The first seat's sets the length. */
    const char *moves[DEMO_MAX_SEATS];
    ItemKind in_crates;
    Mode mode;            /* left at survival, it is score if there is only one team */
    int pearls;           /* in each base, if not the usual number */
    bool has_loose_pearl; /* one of the first team's lies in the middle */
    bool has_rider;       /* the first seat is out, and on the rim above its spawn */
    bool has_tide;        /* the scene opens as the tide starts */
} DemoScript;

typedef struct {
    const DemoScript *script;
    MapEntry map;
    Presenter presenter;
    int tick;
} Demo;

enum { DEMOS_A_PAGE = 6, DEMOS_A_MODE = 4 };

enum { TERRAIN_DEMO_COUNT = 8, MOST_DEMOS = TERRAIN_DEMO_COUNT };

extern const DemoScript BASIC_DEMOS[DEMOS_A_PAGE];
extern const DemoScript TERRAIN_DEMOS[TERRAIN_DEMO_COUNT];
extern const DemoScript PAINT_DEMOS[DEMOS_A_MODE];
extern const DemoScript TREASURE_DEMOS[DEMOS_A_MODE];
extern const DemoScript REVENGE_DEMO;

/* On a zeroed Demo, or one that was started before. Close its presenter when done. */
void demo_start(Demo *demo, const DemoScript *script);
void demo_tick(Demo *demo);

#endif
