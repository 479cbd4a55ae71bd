/* All that menus and page furniture need of the running game. */
#ifndef SOAK_UI_UI_H
#define SOAK_UI_UI_H

#include "game/audio/audio.h"
#include "game/gfx/gfx.h"
#include "game/text/lang.h"

typedef struct {
    Gfx *gfx;
    Audio *audio;
    const Lang *lang;
    float seconds; /* since launch, for animation */
} Ui;

#endif
