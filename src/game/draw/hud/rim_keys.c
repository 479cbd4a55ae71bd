#include "game/draw/hud/rim_keys.h"

#include <math.h>

#include "game/draw/art/icons.h"
#include "game/draw/hud/hud_parts.h"
#include "game/draw/scene/rim.h"

enum { SHOWN_TICKS = 6 * TICKS_PER_SECOND };

void hud_draw_rim_keys(Gfx *gfx, const MatchHud *hud, int seat, Rect card)
{
    const World *world = &hud->scene->world;
    int ridden =
        world->tick - world->players[seat].state_since - world->rules.tuning.rim_wait_ticks;
    bool is_full = card.h >= SHORTEST_FULL_CARD;
    if (!seat_in(hud_people(hud), seat) || !scene_is_riding(hud->scene, seat) || world->is_over ||
        ridden >= SHOWN_TICKS) {
        return;
    }
    float head = is_full ? roundf(card.h * 0.4f) : 0;
    Rect panel = rect_inset((Rect){card.x, card.y + head, card.w, card.h - head}, 3);
    gfx_round_rect(gfx, panel, 13, COLOR_NAVY);
    gfx_round_outline(gfx, rect_inset(card, -4), 20, 6,
                      color_faded(COLOR_GOLD, 0.65f + 0.35f * cosf((float)ridden * 0.15f)));
    const SeatKeys *keys = &hud->keys[seat];
    const KeyHint hints[] = {{keys->move, lang_text(hud->lang, "hud.rim.move")},
                             {keys->drop, lang_text(hud->lang, "hud.rim.drop")},
                             {keys->use, lang_text(hud->lang, "hud.rim.use")}};
    float row = fminf((panel.h - 4) / 2, 26);
    float pitch = (panel.w - 8) / 3;
    for (int i = 0; i < COUNT_OF(hints); i++) {
        Rect box = {panel.x + 6 + pitch * (float)i, rect_centre(panel).y - row + 1, pitch - 4, row};
        icon_key(gfx, hints[i].key, box);
        gfx_text_fit(gfx, hints[i].action, rect_moved(box, 0, row),
                     (TextStyle){.size = 16, .color = COLOR_WHITE, .align = ALIGN_CENTRE});
    }
}
