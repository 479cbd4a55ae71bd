#include "game/screens/editor/name_field.h"

#include "game/input/shortcut.h"
#include "game/screens/editor/map_name.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define TEXT_SIZE 24.0f

static Rect text_box(const NameField *field)
{
    return (Rect){field->rect.x + 54, field->rect.y, field->rect.w - 72, field->rect.h};
}

void name_field_start(NameField *field, const App *app, const char *name)
{
    field->is_active = true;
    field->composing[0] = '\0';
    field->caret = snprintf(field->text, sizeof field->text, "%s", name);

    /* The input method puts its list of candidates under this. */
    Rect box = text_box(field);
    SDL_Point from = gfx_canvas_to_window(app->gfx, (Vec2){box.x, box.y});
    SDL_Point to = gfx_canvas_to_window(app->gfx, (Vec2){box.x + box.w, box.y + box.h});
    SDL_Rect place = {from.x, from.y, to.x - from.x, to.y - from.y};
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_StartTextInput();
    SDL_SetTextInputRect(&place);
}

void name_field_stop(NameField *field)
{
    field->is_active = false;
    map_name_trim(field->text);
    SDL_StopTextInput();
}

static void paste(NameField *field)
{
    char *text = SDL_GetClipboardText();
    if (text) {
        field->caret = map_name_insert(field->text, field->caret, text);
        SDL_free(text);
    }
}

static NameOutcome press_key(NameField *field, const UiEvent *event)
{
    SDL_Keysym key = event->sdl->key.keysym;
    switch (key.sym) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
    case SDLK_TAB:
        return NAME_ACCEPTED;
    case SDLK_ESCAPE:
        return NAME_CANCELLED;
    case SDLK_BACKSPACE:
    case SDLK_DELETE:
        field->caret = map_name_erase(field->text, field->caret, key.sym == SDLK_DELETE ? 1 : -1);
        break;
    case SDLK_LEFT:
    case SDLK_RIGHT:
        field->caret = map_name_step(field->text, field->caret, key.sym == SDLK_RIGHT ? 1 : -1);
        break;
    case SDLK_HOME:
    case SDLK_END:
        field->caret = key.sym == SDLK_HOME ? 0 : (int)strlen(field->text);
        break;
    default:
        if (shortcut_chord(event) == SDLK_v) {
            paste(field);
        }
        break;
    }
    return NAME_TYPING;
}

NameOutcome name_field_event(NameField *field, const UiEvent *event)
{
    const SDL_Event *sdl = event->sdl;
    switch (sdl->type) {
    case SDL_TEXTINPUT:
        field->composing[0] = '\0';
        field->caret = map_name_insert(field->text, field->caret, sdl->text.text);
        return NAME_TYPING;
    case SDL_TEXTEDITING:
        field->composing[0] = '\0';
        map_name_insert(field->composing, 0, sdl->edit.text);
        return NAME_TYPING;
    case SDL_KEYDOWN:
        /* While it composes, Enter, Esc and Backspace are the input method's. */
        if (field->composing[0] != '\0' || (event->is_repeat && event->action == UI_CONFIRM)) {
            return NAME_TYPING;
        }
        return press_key(field, event);
    case SDL_MOUSEBUTTONDOWN:
        return rect_contains(field->rect, event->point) ? NAME_TYPING : NAME_ACCEPTED;
    default:
        return event->action == UI_CONFIRM || event->action == UI_BACK ? NAME_ACCEPTED
                                                                       : NAME_TYPING;
    }
}

/* A long name slides left to keep the caret in the box. */
static void draw_typing(const NameField *field, App *app)
{
    Gfx *gfx = app->gfx;
    Rect box = text_box(field);
    char line[2 * MAP_NAME_SIZE];
    (void)snprintf(line, sizeof line, "%.*s", field->caret, field->text);
    float composing_at = gfx_text_width(gfx, line, TEXT_SIZE);
    float caret_at = composing_at + gfx_text_width(gfx, field->composing, TEXT_SIZE);
    (void)snprintf(line, sizeof line, "%.*s%s%s", field->caret, field->text, field->composing,
                   field->text + field->caret);

    Vec2 start = {box.x - fmaxf(0, caret_at + 4 - box.w), rect_centre(box).y};
    gfx_push_clip(gfx, box);
    gfx_text(gfx, line, start, (TextStyle){.size = TEXT_SIZE, .color = COLOR_NAVY});
    gfx_rect(gfx, (Rect){start.x + composing_at, start.y + 14, caret_at - composing_at, 2},
             COLOR_BLUE);
    if (fmodf(app->seconds, 1) < 0.65f) {
        gfx_rect(gfx, (Rect){start.x + caret_at + 1, start.y - 14, 2, 28}, COLOR_BLUE);
    }
    gfx_pop_clip(gfx);
}

void name_field_draw(const NameField *field, App *app, const char *name)
{
    Rect rect = field->rect;
    gfx_panel(app->gfx, rect, rect.h / 2, field->is_active ? COLOR_WHITE : COLOR_CREAM);
    gfx_sprite(app->gfx, "ui/pencil",
               rect_around((Vec2){rect.x + 30, rect.y + rect.h / 2}, 30, 30));
    if (field->is_active) {
        gfx_round_outline(app->gfx, rect_inset(rect, -4), rect.h, 4, COLOR_GOLD);
        draw_typing(field, app);
        return;
    }
    bool is_named = name[0] != '\0';
    gfx_text_fit(app->gfx, is_named ? name : lang_text(app->lang, "editor.name_it"),
                 text_box(field),
                 (TextStyle){.size = TEXT_SIZE,
                             .color = color_faded(COLOR_NAVY, is_named ? 1 : 0.5f),
                             .may_cut = is_named});
}
