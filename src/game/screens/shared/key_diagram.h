/* A card that shows one device's controls as they lie under the hand. */
#ifndef SOAK_SHARED_KEY_DIAGRAM_H
#define SOAK_SHARED_KEY_DIAGRAM_H

#include "game/app/screen.h"

/* `lit` has the bit `1 << control` set for each control to light up. */
void key_diagram_draw(App *app, int device, Rect card, unsigned lit);
/* Where a control's key lies on such a card. */
Rect key_diagram_key(Rect card, Control control);

#endif
