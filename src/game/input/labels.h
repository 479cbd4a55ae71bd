/* The names of keys and devices as they are shown: what is printed on this keyboard, in the
 * player's language. */
#ifndef SOAK_INPUT_LABELS_H
#define SOAK_INPUT_LABELS_H

#include "game/input/bindings.h"
#include "game/text/lang.h"

/* `printed` is what the keyboard's layout makes of the key. */
Phrase label_of_keycode(const Lang *lang, SDL_Scancode key, SDL_Keycode printed);
Phrase label_of_key(const Lang *lang, SDL_Scancode key);
/* A control's key or button. Any direction gives all four, such as "WASD" or "Arrows". */
Phrase label_of_control(const Lang *lang, const Bindings *bindings, int device, Control control);
/* Such as "WASD" or "Gamepad 2". */
Phrase label_of_device(const Lang *lang, const Bindings *bindings, int device);

#endif
