/* The parts of a match's screen round and over the board, for the files of this folder. */
#ifndef SOAK_DRAW_HUD_H
#define SOAK_DRAW_HUD_H

#include "game/draw/match_view.h"
#include "game/draw/shot.h"

#define TOP_BAR_HEIGHT 48.0f
#define CLOCK_BOTTOM 44.0f
/* How far someone on foot stands out above their cell, in cells. */
#define HEAD_OVERHANG 0.48f
#define HINT_ROW_HEIGHT 28.0f
#define HINT_PADDING 9.0f
/* A card shorter than this gives its stats as numbers in one row, not as rows of pips. */
#define SHORTEST_FULL_CARD 112.0f

enum { MAX_KEY_ROWS = 4 };

/* A part that is not on show has no height. */
typedef struct {
    Rect board;
    Rect cards[MAX_SEATS];
    Rect keys, hints, mind;
} HudLayout;

HudLayout hud_layout(const MatchView *view);
/* The seats that have keys. */
SeatMask hud_people(const MatchView *view);
/* Several people's keys have a row of headings, unless the mind panel has the room. */
int hud_heading_rows(const MatchView *view);
int hud_hint_count(const MatchView *view);

static inline int seconds_in(int ticks)
{
    return int_divide_up(int_max(ticks, 0), TICKS_PER_SECOND);
}

static inline const char *hud_team_name(const MatchView *view, int team)
{
    return lang_name(view->lang, "team", phrase_number(team).text);
}

static inline const char *hud_seat_name(const MatchView *view, int seat)
{
    return lang_name(view->lang, "character",
                     character_name(view->scene->world.players[seat].character));
}

/* The line under a card's name: what is happening to the player, or else who plays. */
Phrase hud_status(const MatchView *view, int seat);
/* A panel with the seat's portrait, name, status and badge on a header of that height. */
void hud_draw_card_head(Gfx *gfx, const MatchView *view, int seat, Rect card, float height);
void hud_draw_card(Gfx *gfx, const MatchView *view, int seat, Rect card);

void hud_draw_top_bar(const Shot *shot, const MatchView *view);
void hud_draw_keys(Gfx *gfx, const MatchView *view, Rect box);
void hud_draw_hints(Gfx *gfx, const MatchView *view, Rect box);
/* In the countdown: a tag with their keys by each person. */
void hud_draw_name_tags(const Shot *shot, const MatchView *view);
void hud_draw_banners(const Shot *shot, const MatchView *view);

#endif
