#include "game/draw/hud/match_hud.h"

#include "core/sim/player.h"
#include "game/draw/hud/hud_parts.h"
#include "game/draw/hud/minds.h"

/* People who share a screen see the same picture, so a bush can hide rivals from each other only
 * by hiding each from themselves too. */
static bool are_all_allies(const World *world, SeatMask people)
{
    return people != 0 &&
           (people & ~team_seats(world, world->players[bits_lowest(people)].team)) == 0;
}

static bool shows_plan(const MatchHud *hud)
{
    const World *world = &hud->scene->world;
    return hud->mind && !world->is_over && world->players[hud->mind_seat].state != PLAYER_OUT;
}

static SceneLook look_of(const MatchHud *hud)
{
    SeatMask people = hud_people(hud);
    SeatMask revealed = are_all_allies(&hud->scene->world, people) ? people : 0;
    if (hud->mind) {
        revealed |= seat_bit(hud->mind_seat);
    }
    return (SceneLook){.fraction = hud->fraction,
                       .shake = hud->shake && !hud->mind,
                       .people = people,
                       .view = hud->is_replay ? view_of_everything() : view_on_screen(revealed),
                       .paint_ground = shows_plan(hud) ? minds_paint_ground : NULL,
                       .context = hud->mind};
}

/* Takes enough off the top of the board's area for a head in the top row to clear the clock. */
static Rect with_headroom(const Gfx *gfx, const Map *map, Rect area)
{
    Board full = board_fit(gfx, map, area);
    float head = full.rect.y - full.cell * HEAD_OVERHANG;
    if (head >= CLOCK_BOTTOM) {
        return area;
    }
    float cut = CLOCK_BOTTOM + full.cell * HEAD_OVERHANG - full.frame - area.y;
    return (Rect){area.x, area.y + cut, area.w, area.h - cut};
}

Board match_hud_draw(Gfx *gfx, const MatchHud *hud)
{
    HudLayout layout = hud_layout(hud);
    Rect area = with_headroom(gfx, &hud->scene->map, layout.board);
    SceneFrame frame = scene_frame_of(gfx, hud->scene, area, look_of(hud));
    gfx_backdrop(gfx, frame.seconds);
    for (int seat = 0; seat < frame.world->seat_count; seat++) {
        hud_draw_card(gfx, hud, seat, layout.cards[seat]);
        hud_draw_emote(gfx, hud, seat, layout.cards[seat]);
    }
    hud_draw_keys(gfx, hud, layout.keys);
    hud_draw_hints(gfx, hud, layout.hints);
    if (hud->mind) {
        minds_draw_panel(gfx, hud, layout.mind);
    }

    scene_draw(gfx, hud->scene, area, frame.look);
    if (shows_plan(hud)) {
        minds_draw_plan(&frame, hud->mind, hud->mind_seat);
    }

    /* Over the board, since a rider or a bubble in the top row does reach this high. */
    hud_draw_top_bar(&frame, hud);
    hud_draw_banners(&frame, hud);
    return frame.board;
}
