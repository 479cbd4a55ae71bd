/* Who is ahead as the time limit nears, on what, and what those behind can do about it. */
#ifndef SOAK_HUD_LEAD_H
#define SOAK_HUD_LEAD_H

#include "core/sim/modes/tiebreak.h"
#include "game/draw/hud/match_hud.h"

enum { LEAD_SHOWN_SECONDS = 60 };

typedef struct {
    Lead lead;       /* its merit is the one on which someone at this screen trails, if any does */
    Phrase headline; /* "Red leads on catches" */
    const char *advice;
    int advised; /* the one team that the advice is for, or NO_TEAM */
} LeadNews;

/* In the last minute and in overtime, unless the limit can only bring a draw. */
bool lead_is_shown(const World *world);
/* Whether the lead that is on show has gone to another team, or to none, in this tick. */
bool lead_has_changed(const World *before, const World *now);
/* `people` are the seats that are played at this screen. */
LeadNews lead_news(const Lang *lang, const World *world, SeatMask people);

void merit_draw_icon(Gfx *gfx, Merit merit, Rect box);
/* What settled the round; NULL unless it was won on merit. */
const char *lead_verdict(const Lang *lang, const World *world);
/* That, in a pill for under the result. */
void lead_draw_verdict(Gfx *gfx, const Lang *lang, const World *world, Vec2 centre);

#endif
