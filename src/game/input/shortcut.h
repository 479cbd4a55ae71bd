/* Shortcuts that are named for a letter, such as Ctrl+S or T. They go with the letter wherever the
 * keyboard's layout puts it, and in another alphabet with its place on a US keyboard. */
#ifndef SOAK_INPUT_SHORTCUT_H
#define SOAK_INPUT_SHORTCUT_H

#include "game/input/ui_event.h"

/* Whether a key went down, or repeats, with Ctrl or Command. */
bool shortcut_is_chord(const UiEvent *event);
/* The letter of such a chord, SDLK_a to SDLK_z, or else SDLK_UNKNOWN. */
SDL_Keycode shortcut_chord(const UiEvent *event);
/* The same for a fresh press of a letter alone, unless menus use that key as a direction. */
SDL_Keycode shortcut_letter(const UiEvent *event);

#endif
