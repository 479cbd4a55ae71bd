#include "game/ui/text_field.h"

#include "game/input/shortcut.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static float text_size(const TextField *field)
{
    return fminf(24, field->rect.h * 0.55f);
}

static Rect text_box(const TextField *field)
{
    float size = text_size(field);
    return (Rect){field->rect.x + 2.25f * size, field->rect.y, field->rect.w - 3 * size,
                  field->rect.h};
}

void text_field_start(TextField *field, Ui ui, const char *text)
{
    field->is_active = true;
    field->is_selected = false;
    field->composing[0] = '\0';
    memmove(field->text, text, strlen(text) + 1);
    field->caret = (int)strlen(field->text);

    /* The input method puts its list of candidates under this. */
    Rect box = text_box(field);
    SDL_Point from = gfx_canvas_to_window(ui.gfx, (Vec2){box.x, box.y});
    SDL_Point to = gfx_canvas_to_window(ui.gfx, (Vec2){box.x + box.w, box.y + box.h});
    SDL_Rect place = {from.x, from.y, to.x - from.x, to.y - from.y};
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_StartTextInput();
    SDL_SetTextInputRect(&place);
}

void text_field_stop(TextField *field)
{
    field->is_active = false;
    typing_trim(field->text);
    SDL_StopTextInput();
}

static void erase_selection(TextField *field)
{
    if (field->is_selected) {
        field->text[0] = '\0';
        field->caret = 0;
        field->is_selected = false;
    }
}

void text_field_paste(TextField *field)
{
    char *text = SDL_GetClipboardText();
    if (text) {
        erase_selection(field);
        field->caret = typing_insert(field->text, field->limit, field->caret, text);
        SDL_free(text);
    }
}

static FieldOutcome press_key(TextField *field, const UiEvent *event)
{
    SDL_Keysym key = event->sdl->key.keysym;
    switch (key.sym) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
    case SDLK_TAB:
        return FIELD_ACCEPTED;
    case SDLK_ESCAPE:
        return FIELD_CANCELLED;
    case SDLK_BACKSPACE:
    case SDLK_DELETE:
        erase_selection(field);
        field->caret = typing_erase(field->text, field->caret, key.sym == SDLK_DELETE ? 1 : -1);
        break;
    case SDLK_LEFT:
    case SDLK_RIGHT:
        field->is_selected = false;
        field->caret = typing_step(field->text, field->caret, key.sym == SDLK_RIGHT ? 1 : -1);
        break;
    case SDLK_HOME:
    case SDLK_END:
        field->is_selected = false;
        field->caret = key.sym == SDLK_HOME ? 0 : (int)strlen(field->text);
        break;
    default:
        if (shortcut_chord(event) == SDLK_v) {
            text_field_paste(field);
        } else if (shortcut_chord(event) == SDLK_a) {
            field->is_selected = true;
        }
        break;
    }
    return FIELD_TYPING;
}

FieldOutcome text_field_event(TextField *field, const UiEvent *event)
{
    const SDL_Event *sdl = event->sdl;
    switch (sdl->type) {
    case SDL_TEXTINPUT:
        erase_selection(field);
        field->composing[0] = '\0';
        field->caret = typing_insert(field->text, field->limit, field->caret, sdl->text.text);
        return FIELD_TYPING;
    case SDL_TEXTEDITING:
        field->composing[0] = '\0';
        typing_insert(field->composing, field->limit, 0, sdl->edit.text);
        return FIELD_TYPING;
    case SDL_KEYDOWN:
        /* While it composes, Enter, Esc and Backspace are the input method's. */
        if (field->composing[0] != '\0' || (event->is_repeat && event->action == UI_CONFIRM)) {
            return FIELD_TYPING;
        }
        return press_key(field, event);
    case SDL_MOUSEBUTTONDOWN:
        return rect_contains(field->rect, event->point) ? FIELD_TYPING : FIELD_ACCEPTED;
    default:
        return event->action == UI_CONFIRM || event->action == UI_BACK ? FIELD_ACCEPTED
                                                                       : FIELD_TYPING;
    }
}

FieldTurn text_field_take(TextField *field, const UiEvent *event)
{
    if (!field->is_active) {
        return (FieldTurn){FIELD_TYPING, true};
    }
    FieldOutcome outcome = text_field_event(field, event);
    if (outcome != FIELD_TYPING) {
        text_field_stop(field);
    }
    return (FieldTurn){outcome, outcome != FIELD_TYPING && event->action == UI_CLICK};
}

/* A long line slides left to keep the caret in the box. */
static void draw_typing(const TextField *field, Ui ui)
{
    Gfx *gfx = ui.gfx;
    Rect box = text_box(field);
    float size = text_size(field);
    float reach = size * 7 / 12;
    char line[2 * TEXT_FIELD_SIZE];
    (void)snprintf(line, sizeof line, "%.*s", field->caret, field->text);
    float composing_at = gfx_text_width(gfx, line, size);
    float caret_at = composing_at + gfx_text_width(gfx, field->composing, size);
    (void)snprintf(line, sizeof line, "%.*s%s%s", field->caret, field->text, field->composing,
                   field->text + field->caret);

    Vec2 start = {box.x - fmaxf(0, caret_at + 4 - box.w), rect_centre(box).y};
    gfx_push_clip(gfx, box);
    if (field->is_selected) {
        gfx_rect(gfx, (Rect){start.x, start.y - reach, gfx_text_width(gfx, line, size), 2 * reach},
                 color_faded(COLOR_BLUE, 0.3f));
    }
    gfx_text(gfx, line, start, (TextStyle){.size = size, .color = COLOR_NAVY});
    gfx_rect(gfx, (Rect){start.x + composing_at, start.y + reach, caret_at - composing_at, 2},
             COLOR_BLUE);
    if (fmodf(ui.seconds, 1) < 0.65f) {
        gfx_rect(gfx, (Rect){start.x + caret_at + 1, start.y - reach, 2, 2 * reach}, COLOR_BLUE);
    }
    gfx_pop_clip(gfx);
}

void text_field_draw(const TextField *field, Ui ui, const char *text, const char *prompt)
{
    Rect rect = field->rect;
    float size = text_size(field);
    gfx_panel(ui.gfx, rect, rect.h / 2, field->is_active ? COLOR_WHITE : COLOR_CREAM);
    gfx_sprite(ui.gfx, field->icon,
               rect_around((Vec2){rect.x + 1.25f * size, rect.y + rect.h / 2}, 1.25f * size,
                           1.25f * size));
    if (field->is_active) {
        gfx_round_outline(ui.gfx, rect_inset(rect, -4), rect.h, 4, COLOR_GOLD);
        draw_typing(field, ui);
        if (field->text[0] != '\0' || field->composing[0] != '\0') {
            return;
        }
    }
    bool is_filled = !field->is_active && text[0] != '\0';
    gfx_text_fit(ui.gfx, is_filled ? text : prompt, text_box(field),
                 (TextStyle){.size = size,
                             .color = color_faded(COLOR_NAVY, is_filled ? 1 : 0.5f),
                             .may_cut = is_filled});
}
