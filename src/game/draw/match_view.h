/* The whole screen of a match: the backdrop, the board, the clock and the standings, a card for
 * each seat, key hints, the countdown, banners, and the bot-mind overlay. It keeps no state. */
#ifndef SOAK_DRAW_MATCH_VIEW_H
#define SOAK_DRAW_MATCH_VIEW_H

#include "core/ai/mind.h"
#include "core/match/match.h"
#include "game/draw/scene.h"
#include "game/lang.h"

enum { VIEW_MAX_HINTS = 6, VIEW_LABEL_SIZE = 48 };

/* The labels of a person's keys or buttons, such as "WASD", "Space" and "E". */
typedef struct {
    char move[VIEW_LABEL_SIZE], drop[VIEW_LABEL_SIZE], use[VIEW_LABEL_SIZE];
} SeatKeys;

typedef struct {
    const char *key;    /* "Esc" */
    const char *action; /* "pause", already translated */
} KeyHint;

typedef struct {
    const Lang *lang;
    const Scene *scene;
    const Lineup *lineup;
    const Scoreboard *scoreboard;
    const char *map_title; /* already translated; NULL for none */
    int countdown;         /* ticks left of it, as in Match */
    float fraction;        /* as in SceneLook */
    bool shake;

    SeatKeys keys[MAX_SEATS];      /* empty for a seat that nobody here is playing */
    KeyHint hints[VIEW_MAX_HINTS]; /* up to the first with a NULL key */

    const Mind *mind; /* NULL hides the overlay */
    int mind_seat;

    bool is_replay;      /* bushes hide nothing */
    bool hide_banners;   /* no countdown, and no "wins the round": for use under a dialog */
    const char *caption; /* a pill at the foot of the board, such as "Slow motion"; or NULL */
    float bottom_margin; /* height kept clear across the foot of the canvas, up to 100 */
} MatchView;

/* Who plays a seat, such as "Player 2" or the level of its bot. */
Phrase seat_title(const Lang *lang, const Lineup *lineup, int seat);

/* Returns where the board lies. */
Board match_view_draw(Gfx *gfx, const MatchView *view);

#endif
