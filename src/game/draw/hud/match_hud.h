/* The whole screen of a match: the backdrop, the board, the clock and the standings, a card for
 * each seat, key hints, the countdown, banners, the feed and the bot-mind overlay. It keeps no
 * state. */
#ifndef SOAK_HUD_MATCH_HUD_H
#define SOAK_HUD_MATCH_HUD_H

#include "core/ai/bots/mind.h"
#include "core/match/lineup.h"
#include "core/match/match.h"
#include "game/draw/scene/scene.h"
#include "game/text/lang.h"

/* Left free round the board, in cells: for heads in the top row. Riders get more. */
#define HEAD_ROOM 0.5f
/* A whole number, so that a cell is still a whole number of pixels. */
#define CLOSEST_ZOOM 2.0f

enum { HUD_MAX_HINTS = 6, HUD_LABEL_SIZE = 48 };

/* The labels of a person's keys or buttons, such as "WASD", "Space" and "E". */
typedef struct {
    char move[HUD_LABEL_SIZE], drop[HUD_LABEL_SIZE], use[HUD_LABEL_SIZE];
} SeatKeys;

typedef struct {
    const char *key;    /* "Esc" */
    const char *action; /* "pause", already translated */
} KeyHint;

typedef struct {
    int number; /* which, from 0 */
    int age;    /* in ticks */
    bool is_shown;
} HudEmote;

typedef struct {
    bool is_on;   /* from before it starts, so that no banner is put where it will go */
    int seat;     /* whom it follows, or NO_SEAT */
    float amount; /* 0 shows the whole board, and 1 is all the way in */
} HudZoom;

typedef struct {
    const Lang *lang;
    const Scene *scene;
    const Lineup *lineup;
    const Scoreboard *scoreboard;
    const char *map_title; /* already translated; NULL for none */
    int countdown;         /* ticks left of it, as in MatchState */
    float fraction;        /* as in SceneLook */
    bool shake;
    bool wet_aid;
    HudZoom zoom;
    Vec2 zoom_place; /* where a zoom that follows nobody looks, in cells */

    SeatKeys keys[MAX_SEATS];     /* empty for a seat that nobody here is playing */
    KeyHint hints[HUD_MAX_HINTS]; /* up to the first with a NULL key */

    /* These are for a match online. */
    SeatMask away; /* people for whom a bot stands in */
    HudEmote emotes[MAX_SEATS];
    bool has_ping;
    int ping_ms;

    const Mind *mind; /* NULL hides the overlay */
    int mind_seat;

    bool is_replay;    /* bushes hide nothing */
    bool hide_banners; /* no countdown, and no "wins the round": for use under a dialog */
    bool hide_top_bar; /* for a screen with a heading of its own */
    bool hide_feed;
    const char *caption; /* a pill below the board, such as "Slow motion"; or NULL */
    float bottom_margin; /* height kept clear across the foot of the canvas, up to 100 */
} MatchHud;

/* Who plays a seat, such as "Player 2" or the level of its bot. */
Phrase seat_title(const Lang *lang, const Lineup *lineup, int seat);

/* Returns where the board lies when it is not zoomed. */
Board match_hud_draw(Gfx *gfx, const MatchHud *hud);

/* The board and its rim. A zoom fills it. */
static inline Rect hud_stage(const Board *board)
{
    return rect_inset(board->rect, -board->cell * board->rim);
}

/* Where the zoom has taken that board. */
Board hud_zoomed_board(const MatchHud *hud, Board board);

#endif
