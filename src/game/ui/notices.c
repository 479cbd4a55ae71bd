#include "game/ui/notices.h"

#include <math.h>
#include <string.h>

enum { FADE_TICKS = 12, SEEN_TICKS = 90, SHORTEST_TICKS = 150, TICKS_A_BYTE = 3 };

static void remove_at(Notices *notices, int index)
{
    notices->count--;
    memmove(&notices->list[index], &notices->list[index + 1],
            (size_t)(notices->count - index) * sizeof(Notice));
}

void notices_add(Notices *notices, const char *text)
{
    Notice notice = {phrase_of(text), 0, 0};
    notice.lifetime = SHORTEST_TICKS + TICKS_A_BYTE * (int)strlen(notice.phrase.text);
    for (int i = 0; i < notices->count; i++) {
        if (strcmp(notices->list[i].phrase.text, notice.phrase.text) == 0) {
            notices->list[i].age = int_min(notices->list[i].age, FADE_TICKS);
            return;
        }
    }
    if (notices->count == MAX_NOTICES) {
        remove_at(notices, 0);
    }
    notices->list[notices->count++] = notice;
}

void notices_dismiss_old(Notices *notices)
{
    for (int i = 0; i < notices->count; i++) {
        Notice *notice = &notices->list[i];
        if (notice->age >= SEEN_TICKS) {
            notice->age = int_max(notice->age, notice->lifetime - FADE_TICKS);
        }
    }
}

void notices_tick(Notices *notices)
{
    for (int i = notices->count - 1; i >= 0; i--) {
        if (++notices->list[i].age >= notices->list[i].lifetime) {
            remove_at(notices, i);
        }
    }
}

void notices_draw(const Notices *notices, Gfx *gfx)
{
    TextStyle style = {.size = 20, .color = COLOR_WHITE, .may_cut = true};
    float top = 14;
    for (int i = 0; i < notices->count; i++) {
        const Notice *notice = &notices->list[i];
        const char *text = notice->phrase.text;
        float width = fminf(gfx_text_width(gfx, text, style.size) + 4, 860);
        float height = gfx_text_wrap_height(gfx, text, width, style.size);
        float drop = mixf(-40, 0, ease_back((float)notice->age / FADE_TICKS));
        Rect box = {(CANVAS_WIDTH - width - 88) / 2, top + drop, width + 88, height + 24};
        gfx_set_opacity(gfx, clamp01((float)(notice->lifetime - notice->age) / FADE_TICKS));
        gfx_round_rect(gfx, box, 24, COLOR_NAVY);
        gfx_round_outline(gfx, box, 24, 3, COLOR_WHITE);
        gfx_icon(gfx, "fx/balloon", (Rect){box.x + 18, box.y + 10, 30, 30}, (SpriteStyle){0});
        gfx_text_wrap(gfx, text, (Rect){box.x + 60, box.y + 12, width, height + 1}, style);
        top += box.h + 8;
    }
    gfx_set_opacity(gfx, 1);
}
