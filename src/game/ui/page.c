#include "game/ui/page.h"

void page_backdrop(Ui ui)
{
    audio_play_music(ui.audio, AUDIO_MENU_MUSIC, false);
    gfx_backdrop(ui.gfx, ui.seconds);
}

Rect page_draw(Ui ui, const char *icon, const char *heading)
{
    Gfx *gfx = ui.gfx;
    page_backdrop(ui);
    TextStyle style = {.size = 40, .color = COLOR_WHITE, .outline = 4.5f};
    float width = SDL_min(gfx_text_width(gfx, heading, style.size) + 12, 760);
    float left = (CANVAS_WIDTH - width - 62) / 2;
    gfx_icon(gfx, icon, (Rect){left, 16, 50, 50}, (SpriteStyle){0});
    gfx_text_fit(gfx, heading, (Rect){left + 62, 12, width, 60}, style);
    return (Rect){left, 12, width + 62, 60};
}

void page_add_back(Menu *menu, Ui ui)
{
    menu_button(menu, PAGE_BACK, (Rect){24, 18, 140, 48}, "ui/door",
                lang_text(ui.lang, "menu.back"));
}

MenuPick page_handle(Menu *menu, Ui ui, const UiEvent *event)
{
    if (event->action == UI_BACK) {
        audio_play(ui.audio, SOUND_MENU_BACK);
        return (MenuPick){PAGE_BACK, 1, 0};
    }
    return menu_handle(menu, ui, event);
}

void page_banded_panel(Gfx *gfx, Rect rect, Color band, float band_height)
{
    const float corner = 20;
    gfx_panel(gfx, rect, corner, COLOR_CREAM);
    gfx_round_rect(gfx, (Rect){rect.x + 2, rect.y + 2, rect.w - 4, band_height - 2}, corner - 2,
                   band);
    gfx_rect(gfx, (Rect){rect.x + 2, rect.y + band_height - corner, rect.w - 4, corner}, band);
    gfx_round_outline(gfx, rect, corner, 3, COLOR_NAVY);
}

Rect page_card(Gfx *gfx, Rect rect, Color band, const char *heading)
{
    const float band_height = 50;
    page_banded_panel(gfx, rect, band, band_height);
    TextStyle style = {.size = 26, .color = COLOR_WHITE, .align = ALIGN_CENTRE, .outline = 2.5f};
    gfx_text_fit(gfx, heading, (Rect){rect.x + 16, rect.y + 2, rect.w - 32, band_height - 2},
                 style);
    return rect_inset((Rect){rect.x, rect.y + band_height, rect.w, rect.h - band_height}, 14);
}

Rect page_cell(Rect area, int columns, int rows, int index)
{
    const float gap = 12;
    int row = index / columns;
    Vec2 pitch = {(area.w + gap) / (float)columns, (area.h + gap) / (float)rows};
    return (Rect){area.x + pitch.x * (float)(index % columns), area.y + pitch.y * (float)row,
                  pitch.x - gap, pitch.y - gap};
}

void page_footnote(Ui ui, const char *text)
{
    Rect strip = {PAGE_BODY.x, 662, PAGE_BODY.w, 42};
    gfx_round_rect(ui.gfx, strip, 21, COLOR_GLASS);
    gfx_text_fit(ui.gfx, text, rect_inset(strip, 8),
                 (TextStyle){.size = 20, .color = COLOR_WHITE, .align = ALIGN_CENTRE});
}

void page_speaker(Gfx *gfx, const Figure *figure, Rect area, const char *text)
{
    float width = area.h * 0.36f;
    Vec2 feet = {rect_centre(area).x, area.y + area.h - 0.1f * width};
    figure_draw_ring(gfx, figure->team, feet, width);
    figure_draw(gfx, figure, feet, width);

    TextStyle style = {.size = 22, .color = COLOR_NAVY, .align = ALIGN_CENTRE};
    float foot = feet.y - 1.2f * width - 40;
    float height =
        SDL_min(gfx_text_wrap_height(gfx, text, area.w - 44, style.size) + 46, foot - area.y);
    Rect bubble = {area.x, foot - height, area.w, height};
    gfx_panel(gfx, bubble, 28, COLOR_WHITE);
    gfx_symbol(gfx, SYMBOL_DOWN, (Vec2){feet.x, foot + 4}, 18, COLOR_WHITE, COLOR_NAVY);
    gfx_rect(gfx, (Rect){feet.x - 30, foot - 20, 60, 17}, COLOR_WHITE);
    gfx_text_wrap(gfx, text, rect_inset(bubble, 22), style);
}

void page_dim(Ui ui, int age)
{
    gfx_rect(ui.gfx, gfx_window_rect(ui.gfx), color_faded(0x14204aa8u, ease_out((float)age / 10)));
}

void page_drop_in(Ui ui, int age)
{
    float t = (float)age / 14;
    gfx_set_offset(ui.gfx, (Vec2){0, -50 * (1 - ease_back(t))});
    gfx_set_opacity(ui.gfx, ease_out(2 * t));
}

void page_drop_done(Ui ui)
{
    gfx_set_offset(ui.gfx, (Vec2){0, 0});
    gfx_set_opacity(ui.gfx, 1);
}
