#include "game/draw/hud/lead.h"

#include <math.h>

#include "core/sim/modes/mode.h"

bool lead_is_shown(const World *world)
{
    return world->tick > 0 && !world->is_over &&
           world_time_limit(world) - world->tick <= LEAD_SHOWN_SECONDS * TICKS_PER_SECOND &&
           (world->rules.tiebreak || mode_of(&world->rules)->has_points);
}

static Lead lead_of(const World *world)
{
    return tiebreak_lead(world, round_contenders(world));
}

bool lead_has_changed(const World *before, const World *now)
{
    return lead_is_shown(before) && lead_is_shown(now) && lead_of(before).team != lead_of(now).team;
}

/* A bit each, of those that can still win. */
static unsigned teams_of(const World *world, SeatMask seats)
{
    unsigned teams = 0;
    for (int seat = 0; seat < world->seat_count; seat++) {
        teams |= seat_in(seats, seat) ? 1U << world->players[seat].team : 0;
    }
    return mode_of(&world->rules)->has_points ? teams : teams & round_contenders(world);
}

static bool anyone_carries(const World *world, SeatMask seats)
{
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (seat_in(seats, seat) && world->players[seat].has_pearl) {
            return true;
        }
    }
    return false;
}

static Phrase headline_of(const Lang *lang, const World *world, Lead lead)
{
    if (lead.team == NO_TEAM) {
        return phrase_of(lang_text(lang, "lead.level"));
    }
    const char *team = lang_team(lang, lead.team);
    if (lead.merit == NO_MERIT) {
        return LANG_FILL(lang, "lead.ahead", team);
    }
    return LANG_FILL(lang, mode_of(&world->rules)->has_points ? "lead.tied" : "lead.on", team,
                     lang_name(lang, "lead.merit", merit_name((int)lead.merit)));
}

LeadNews lead_news(const Lang *lang, const World *world, SeatMask people)
{
    LeadNews news = {.lead = lead_of(world), .advised = NO_TEAM};
    bool has_points = mode_of(&world->rules)->has_points;
    unsigned leader = news.lead.team == NO_TEAM ? 0 : 1U << news.lead.team;
    unsigned here = teams_of(world, people);
    unsigned behind = (here ? here : teams_of(world, UINT8_MAX)) & ~leader;
    if (here && behind && leader && !has_points) {
        news.lead = tiebreak_lead(world, leader | behind);
    }
    news.headline = headline_of(lang, world, news.lead);
    if (has_points && (behind || anyone_carries(world, people) || news.lead.merit != NO_MERIT)) {
        news.advice = lang_name(lang, "lead.advice", mode_name(world->rules.mode));
    } else if (behind) {
        /* From level, an aimed balloon is the quickest way ahead. */
        Merit merit = news.lead.merit == NO_MERIT ? MERIT_ATTACKS : news.lead.merit;
        news.advice = lang_name(lang, "lead.advice", merit_name((int)merit));
    } else {
        news.advice = lang_text(lang, "lead.advice.ahead");
    }
    unsigned advised = behind ? behind : leader;
    news.advised = bits_count(advised) == 1 ? bits_lowest(advised) : NO_TEAM;
    return news;
}

void merit_draw_icon(Gfx *gfx, Merit merit, Rect box)
{
    static const char *const ICONS[MERIT_COUNT] = {[MERIT_PLAYERS] = "characters/frog-front",
                                                   [MERIT_CATCHES] = "fx/bubble",
                                                   [MERIT_ATTACKS] = "fx/balloon",
                                                   [MERIT_CRATES] = "themes/village/crate-0"};
    if (merit == MERIT_CATCHES) {
        gfx_icon(gfx, "characters/cat-sad", rect_inset(box, box.w * 0.16f), (SpriteStyle){0});
    }
    gfx_icon(gfx, ICONS[merit], box, (SpriteStyle){0});
}

const char *lead_verdict(const Lang *lang, const World *world)
{
    bool is_on_merit = world->winner != NO_TEAM && world->settled_by != NO_MERIT;
    return is_on_merit ? lang_name(lang, "lead.won", merit_name(world->settled_by)) : NULL;
}

void lead_draw_verdict(Gfx *gfx, const Lang *lang, const World *world, Vec2 centre)
{
    const char *text = lead_verdict(lang, world);
    if (!text) {
        return;
    }
    TextStyle style = {.size = 22, .color = COLOR_NAVY};
    float width = fminf(gfx_text_width(gfx, text, style.size), 480) + 2;
    Rect pill = rect_around(centre, width + 72, 42);
    gfx_panel(gfx, pill, pill.h / 2, COLOR_CREAM);
    merit_draw_icon(gfx, (Merit)world->settled_by, (Rect){pill.x + 14, pill.y + 7, 28, 28});
    gfx_text_fit(gfx, text, (Rect){pill.x + 50, pill.y, width, pill.h}, style);
}
