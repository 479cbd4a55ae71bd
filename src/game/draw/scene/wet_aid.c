/* The aid that tints the cells about to be wet. It is the bots' forecast, run on what the viewer
 * can see. */
#include "core/ai/plan/forecast.h"
#include "game/draw/scene/scene_frame.h"

/* Water that is any farther off gets the faintest tint. */
enum { HORIZON_TICKS = 3 * TICKS_PER_SECOND };

#define TINT 0xff2a55ffu

/* A hidden balloon would show by its tint or its chain, and a hidden player by stopping a kick. */
static void forget_the_hidden(World *world, View view)
{
    for (int i = world->balloon_count - 1; i >= 0; i--) {
        if (!view_shows_balloon(view, world, &world->balloons[i])) {
            balloon_remove(world, i);
        }
    }
    for (int seat = 0; seat < world->seat_count; seat++) {
        if (!view_shows_player(view, world, seat)) {
            world->players[seat].state = PLAYER_OUT;
        }
    }
}

/* It grows as it darkens, and has a drop on it, so that it does not rest on colour alone and is not
 * taken for a team's paint. */
static void draw_tint(const SceneFrame *frame, Cell cell, float nearness)
{
    float size = frame->board.cell;
    Rect patch =
        rect_inset(board_cell_rect(&frame->board, cell), size * mixf(0.2f, 0.03f, nearness));
    Color tint = frame->world->rules.mode == MODE_PAINT ? COLOR_NAVY : TINT; /* no team's colour */
    gfx_round_rect(frame->gfx, patch, size * 0.16f, color_faded(tint, mixf(0.3f, 0.72f, nearness)));
    gfx_round_outline(frame->gfx, patch, size * 0.16f, size * 0.045f,
                      color_faded(COLOR_WHITE, mixf(0.45f, 1, nearness)));
    draw_fx(frame->gfx, "fx/droplet", rect_centre(patch), size * 0.5f,
            (SpriteStyle){.fade = mixf(0.5f, 0, nearness)});
}

void frame_draw_wet_aid(const SceneFrame *frame)
{
    if (!frame->look.wet_aid || frame->world->is_over) {
        return;
    }
    World seen = *frame->world;
    forget_the_hidden(&seen, frame->look.view);
    Forecast forecast;
    forecast_run(&forecast, &seen);
    CellSet tinted = CELLSET_EMPTY;
    /* The bursts come in order, after the water that is there and the tide, which show anyway. */
    for (const Wave *wave = forecast.waves; wave < forecast.waves + forecast.count; wave++) {
        if (wave->from <= frame->world->tick || wave->until == NEVER) {
            continue;
        }
        float nearness = clamp01(1 - ((float)wave->from - frame->tick) / HORIZON_TICKS);
        FOR_EACH_CELL (cell, wave->cells) {
            if (!cellset_has(&tinted, cell)) {
                cellset_add(&tinted, cell);
                draw_tint(frame, cell, nearness * nearness);
            }
        }
    }
}
