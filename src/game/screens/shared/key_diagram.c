#include "game/screens/shared/key_diagram.h"

#include "game/app/app.h"
#include "game/input/labels.h"
#include "game/ui/page.h"

#define KEY 62.0f
#define PITCH (KEY + 6)

Rect key_diagram_key(Rect card, Control control)
{
    Vec2 down = {card.x + 18 + PITCH, card.y + card.h / 2 + 14};
    if (!control_is_direction(control)) {
        float y = control == CONTROL_DROP ? down.y - PITCH - 22 : down.y + 8;
        return (Rect){card.x + card.w - 160, y, 140, KEY - 8};
    }
    float x = down.x + PITCH * (float)direction_dx((Direction)control);
    return (Rect){x, down.y - (control == CONTROL_UP ? PITCH : 0), KEY, KEY};
}

static void draw_key(App *app, int device, Control control, Rect rect, bool is_lit)
{
    static const Symbol ARROWS[DIR_COUNT] = {[DIR_UP] = SYMBOL_UP,
                                             [DIR_RIGHT] = SYMBOL_RIGHT,
                                             [DIR_DOWN] = SYMBOL_DOWN,
                                             [DIR_LEFT] = SYMBOL_LEFT};
    Gfx *gfx = app->gfx;
    Rect face = {rect.x + 3, rect.y + (is_lit ? 7.0f : 3.0f), rect.w - 6, rect.h - 13};
    gfx_round_rect(gfx, rect, 13, is_lit ? 0x2b9444ffu : 0xb9c1dcffu);
    gfx_round_rect(gfx, face, 10, is_lit ? 0x7be08fffu : COLOR_WHITE);
    gfx_round_outline(gfx, rect, 13, 3, COLOR_NAVY);
    if (control_is_direction(control)) {
        bool has_label = !device_is_pad(device);
        Vec2 at = {rect_centre(face).x, has_label ? face.y + 11 : rect_centre(face).y};
        gfx_symbol(gfx, ARROWS[control], at, has_label ? 5.0f : 12.0f,
                   has_label ? COLOR_BLUE : COLOR_NAVY, COLOR_NONE);
        if (!has_label) {
            return;
        }
        face = (Rect){face.x, face.y + 16, face.w, face.h - 18};
    }
    Phrase label = device_is_pad(device)
                       ? label_of_control(app->lang, &app->settings.bindings, &app->pads,
                                          device_of_pad(pads_foremost(&app->pads)), control)
                       : label_of_key(app->lang, app->settings.bindings.keys[device][control]);
    bool is_long = control_is_direction(control) && SDL_utf8strlen(label.text) > 2;
    TextStyle style = {.size = is_long ? 16.0f : 23.0f,
                       .color = COLOR_NAVY,
                       .align = ALIGN_CENTRE,
                       .may_cut = true};
    gfx_text_fit(gfx, label.text, rect_inset(face, 2), style);
}

void key_diagram_draw(App *app, int device, Rect card, unsigned lit)
{
    static const Color BANDS[] = {COLOR_RED, COLOR_BLUE, COLOR_GREEN, COLOR_PURPLE, 0x18b5b0ffu};
    Phrase heading = device_is_pad(device)
                         ? phrase_of(lang_text(app->lang, "keys.gamepad"))
                         : LANG_FILL(app->lang, "keys.layout", phrase_number(device + 1).text);
    page_card(app->gfx, card, BANDS[int_min(device, LAYOUT_COUNT)], heading.text);
    gfx_icon(app->gfx, device_is_pad(device) ? "ui/gamepad" : "ui/keyboard",
             (Rect){card.x + 16, card.y + 6, 42, 42}, (SpriteStyle){0});
    static const char *const CAPTIONS[CONTROL_COUNT] = {
        [CONTROL_DOWN] = "hud.move", [CONTROL_DROP] = "hud.drop", [CONTROL_USE] = "hud.use"};
    for (Control control = CONTROL_UP; control < CONTROL_COUNT; control++) {
        Rect key = key_diagram_key(card, control);
        draw_key(app, device, control, key, lit >> control & 1);
        if (CAPTIONS[control]) {
            gfx_text_fit(app->gfx, lang_text(app->lang, CAPTIONS[control]),
                         rect_around((Vec2){rect_centre(key).x, key.y + key.h + 14}, 150, 24),
                         (TextStyle){.size = 17, .color = 0x6b7599ffu, .align = ALIGN_CENTRE});
        }
    }
}
