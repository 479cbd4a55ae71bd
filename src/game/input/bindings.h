/* Which key works each control of the four keyboard layouts. Keys are scancodes, that is, places
 * on the keyboard, so WASD keeps its shape on AZERTY. No key is ever bound twice. */
#ifndef SOAK_INPUT_BINDINGS_H
#define SOAK_INPUT_BINDINGS_H

#include "core/base/error.h"
#include "game/input/device.h"

#include <SDL.h>

typedef struct {
    SDL_Scancode keys[LAYOUT_COUNT][CONTROL_COUNT];
} Bindings;

Bindings bindings_default(void);
/* What pressing the key does: NO_CHANGE if it is not bound. */
ControlChange bindings_find(const Bindings *bindings, SDL_Scancode key);
/* Whatever had the key gets the control's old one in exchange. Returns what that was. */
ControlChange bindings_assign(Bindings *bindings, int layout, Control control, SDL_Scancode key);
/* How many of a layout's keys are not the ones that it comes with. */
int bindings_count_changed(const Bindings *bindings, int layout);
/* Alone, one drops with Space and uses with Enter, whichever hand moves. That ends once the player
 * has chosen either of those controls' keys on the right-hand layout. */
bool bindings_enter_uses_alone(const Bindings *bindings);
/* The game keeps a few keys for itself, such as Esc. */
bool key_is_bindable(SDL_Scancode key);

/* A key in the settings file: its name on a US keyboard, or else its number, as in "code 100". */
enum { KEY_WORD_SIZE = 32 };
void key_to_word(SDL_Scancode key, char word[KEY_WORD_SIZE]);
bool key_from_word(const char *word, SDL_Scancode *key, Error *error);

const char *control_name(int control);

#endif
