#include "game/draw/match_view.h"

#include "core/sim/player.h"
#include "game/draw/hud.h"
#include "game/draw/minds.h"

/* People who share a screen see the same picture, so a bush can hide rivals from each other only
 * by hiding each from themselves too. */
static bool are_all_allies(const World *world, SeatMask people)
{
    return people != 0 &&
           (people & ~team_seats(world, world->players[bits_lowest(people)].team)) == 0;
}

static bool shows_plan(const MatchView *view)
{
    const World *world = &view->scene->world;
    return view->mind && !world->is_over && world->players[view->mind_seat].state != PLAYER_OUT;
}

static SceneLook look_of(const MatchView *view)
{
    SeatMask people = hud_people(view);
    SeatMask revealed = are_all_allies(&view->scene->world, people) ? people : 0;
    if (view->mind) {
        revealed |= seat_bit(view->mind_seat);
    }
    return (SceneLook){.fraction = view->fraction,
                       .shake = view->shake && !view->mind,
                       .people = people,
                       .revealed = revealed,
                       .see_hidden = view->is_replay,
                       .paint_ground = shows_plan(view) ? minds_paint_ground : NULL,
                       .context = view->mind};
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

Board match_view_draw(Gfx *gfx, const MatchView *view)
{
    HudLayout layout = hud_layout(view);
    Rect area = with_headroom(gfx, &view->scene->map, layout.board);
    Shot shot = shot_of(gfx, view->scene, area, look_of(view));
    gfx_backdrop(gfx, shot.seconds);
    for (int seat = 0; seat < shot.world->seat_count; seat++) {
        hud_draw_card(gfx, view, seat, layout.cards[seat]);
    }
    hud_draw_keys(gfx, view, layout.keys);
    hud_draw_hints(gfx, view, layout.hints);
    if (view->mind) {
        minds_draw_panel(gfx, view, layout.mind);
    }

    scene_draw(gfx, view->scene, area, shot.look);
    if (shows_plan(view)) {
        minds_draw_plan(&shot, view->mind, view->mind_seat);
    }

    /* Over the board, since a rider or a bubble in the top row does reach this high. */
    hud_draw_top_bar(&shot, view);
    hud_draw_banners(&shot, view);
    return shot.board;
}
