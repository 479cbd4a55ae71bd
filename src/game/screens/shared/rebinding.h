/* Changes the keys of the four layouts: pick a key on its card, then press the new one. */
#ifndef SOAK_SHARED_REBINDING_H
#define SOAK_SHARED_REBINDING_H

#include "game/app/screen.h"

void rebinding_open(App *app);

#endif
