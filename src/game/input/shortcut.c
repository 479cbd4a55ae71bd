#include "game/input/shortcut.h"

/* Unicode's Latin letters end here. A layout that has an accented one has A to Z elsewhere. */
enum { LAST_LATIN = 0x2ff };

static SDL_Keycode letter_of(SDL_Keysym key)
{
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        return key.sym;
    }
    bool is_other_alphabet = key.sym > LAST_LATIN && !(key.sym & SDLK_SCANCODE_MASK);
    if (is_other_alphabet && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
        return SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A);
    }
    return SDLK_UNKNOWN;
}

bool shortcut_is_chord(const UiEvent *event)
{
    return event->sdl->type == SDL_KEYDOWN && (event->sdl->key.keysym.mod & (KMOD_CTRL | KMOD_GUI));
}

SDL_Keycode shortcut_chord(const UiEvent *event)
{
    /* Ctrl with Alt is AltGr on Windows, which types a letter. */
    return shortcut_is_chord(event) && !(event->sdl->key.keysym.mod & KMOD_ALT)
               ? letter_of(event->sdl->key.keysym)
               : SDLK_UNKNOWN;
}

SDL_Keycode shortcut_letter(const UiEvent *event)
{
    bool is_plain = ui_event_key(event) != SDL_SCANCODE_UNKNOWN && event->action == UI_NONE &&
                    !shortcut_is_chord(event);
    return is_plain ? letter_of(event->sdl->key.keysym) : SDLK_UNKNOWN;
}
