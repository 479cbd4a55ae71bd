#include "game/draw/art/icons.h"
#include "game/draw/hud/hud_parts.h"

#include <math.h>

static const struct {
    const char *name;
    Mood mood;
    const char *sign;
} EMOTES[] = {
    {"nice", MOOD_HAPPY, "ui/star"},
    {"oops", MOOD_SAD, "fx/droplet"},
    {"help", MOOD_SAD, "ui/warning"},
    {"good-game", MOOD_HAPPY, "ui/trophy"},
};

void hud_draw_emote(Gfx *gfx, const MatchHud *hud, int seat, Rect card)
{
    HudEmote emote = hud->emotes[seat];
    if (!emote.is_shown) {
        return;
    }
    int which = emote.number % COUNT_OF(EMOTES);
    float height = fminf(card.h - 44, 66);
    float rise = 10 * (1 - ease_back((float)emote.age / 12));
    Rect bubble = {card.x + 8, card.y + card.h - height - 7 + rise, card.w - 16, height};
    gfx_panel(gfx, bubble, height / 2, COLOR_WHITE);
    Rect face = {bubble.x + 10, bubble.y + 4, height - 8, height - 8};
    icon_seat(gfx, &hud->lineup->roster, seat, EMOTES[which].mood, face);
    gfx_icon(gfx, EMOTES[which].sign,
             rect_around((Vec2){face.x + face.w, face.y + 0.2f * face.h}, 0.45f * height,
                         0.45f * height),
             (SpriteStyle){.angle = 14 * sinf((float)emote.age / 6)});
    float left = face.x + 1.25f * face.w;
    gfx_text_fit(
        gfx, lang_name(hud->lang, "emote", EMOTES[which].name),
        (Rect){left, bubble.y, bubble.x + bubble.w - 14 - left, height},
        (TextStyle){.size = fminf(24, height * 0.5f), .color = COLOR_NAVY, .align = ALIGN_CENTRE});
}
